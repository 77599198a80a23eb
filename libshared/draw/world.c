#include "draw/world.h"

#include "base/text.h"
#include "draw/map.h"
#include "physics/collision_map.h"
#include "sim/look.h"

/* Farther than anything travels in one step without being put there. */
#define LEAP 64.0

typedef struct Sprite {
    TsLook look; /* placed in the map */
    uint32_t tint;
    bool flashing;
} Sprite;

/* What is sorted instead of a sprite, being a quarter of its size. */
typedef struct Rank {
    int32_t layer, order;
    float feet;
    uint32_t sprite;
} Rank;

typedef struct Pass {
    const TsScene *scene;
    const TsWorld *world;
    const TsView *view;
    double blend;
    TsVec camera_rounding;
    TS_ARRAY(Sprite) sprites; /* those in view */
    TS_ARRAY(Rank) ranks;     /* in drawing order */
    size_t sprites_drawn;
    int32_t layers_drawn;
} Pass;

void ts_scene_remember(TsScene *scene, const TsWorld *world)
{
    const TsEcs *ecs = &world->ecs;
    scene->remembers = true;
    scene->camera = ts_world_view(world).min;
    ts_array_reserve(&scene->places, ecs->slots.count);
    scene->places.count = ecs->slots.count;
    memset(scene->places.items, 0, scene->places.count * sizeof(TsPastPlace));
    TsEcsRows rows = ts_ecs_holders(ecs, TS_POSITION);
    const TsVec *positions = ts_ecs_column(ecs, TS_POSITION);
    for (uint32_t i = 0; i < rows.count; i++) {
        TsEntity entity = rows.entities[i];
        scene->places.items[entity.index] = (TsPastPlace){entity.generation, positions[i]};
    }
}

void ts_scene_free(TsScene *scene)
{
    ts_array_free(&scene->places);
    *scene = (TsScene){0};
}

/* To the target's pixels, of which there are `scale` to one of the map. */
static TsVec rounded(TsVec point, double scale)
{
    return (TsVec){floor(point.x * scale + 0.5) / scale, floor(point.y * scale + 0.5) / scale};
}

static TsVec between(TsVec then, TsVec now, double blend)
{
    return ts_vec_distance(then, now) > LEAP ? now
                                             : ts_vec_along(now, ts_vec_sub(then, now), 1 - blend);
}

static TsVec camera_corner(const TsScene *scene, const TsWorld *world, double blend)
{
    TsVec now = ts_world_view(world).min;
    now = scene->remembers ? between(scene->camera, now, blend) : now;
    return ts_vec_along(now, ts_world_camera(world)->shaken, !scene->steady);
}

TsView ts_scene_view(const TsScene *scene, const TsWorld *world, double blend)
{
    return ts_scene_scaled_view(scene, world, blend, 1);
}

TsView ts_scene_scaled_view(const TsScene *scene, const TsWorld *world, double blend, double scale)
{
    const TsProject *project = world->content->project;
    return (TsView){
        .corner = rounded(camera_corner(scene, world, blend), scale),
        .size = {project->width * scale, project->height * scale},
        .scale = scale,
        .milliseconds = (int64_t)ts_world_game(world)->tick * 1000 / TS_TICKS_PER_SECOND,
        .parallax = true,
    };
}

/* What stands still is rounded as the map is, so that it keeps its place among the tiles. What
 * moves is rounded as the camera is, so that it does not tremble while being followed. */
static TsVec placed_origin(const Pass *pass, TsEntity entity, TsVec position, TsVec offset)
{
    const TsScene *scene = pass->scene;
    bool known = entity.index < scene->places.count &&
                 scene->places.items[entity.index].generation == entity.generation;
    TsVec then = known ? scene->places.items[entity.index].position : position;
    TsVec origin = ts_vec_add(between(then, position, pass->blend), offset);
    origin.x += then.x == position.x ? 0 : pass->camera_rounding.x;
    origin.y += then.y == position.y ? 0 : pass->camera_rounding.y;
    return rounded(origin, pass->view->scale);
}

/* The layer after which to draw sprites that come from no object layer. */
static int32_t default_layer(const TsContent *content)
{
    size_t above = 1;
    while (above < content->layers.count && !ts_layer_is_overhead(content->layers.items[above])) {
        above++;
    }
    return (int32_t)above - 1;
}

static int compare_sprites(const void *first, const void *second)
{
    const Rank *a = first;
    const Rank *b = second;
    if (a->layer != b->layer) {
        return a->layer < b->layer ? -1 : 1;
    }
    if (a->order != b->order) {
        return a->order < b->order ? -1 : 1;
    }
    return (a->feet > b->feet) - (a->feet < b->feet);
}

static bool in_view(const TsView *view, const TsLook *look)
{
    TsBox frame = {{0, 0}, look->frame->size};
    return ts_box_touches(ts_affine_bounds(look->place, frame), ts_view_box(view));
}

static void gather_sprites(Pass *pass)
{
    const TsWorld *world = pass->world;
    int32_t fallback = default_layer(world->content);
    for (uint32_t index = 0; index < world->ecs.slots.count; index++) {
        TsEntity entity = {index, world->ecs.slots.items[index].generation};
        const TsSprite *sprite = ts_ecs_get(&world->ecs, entity, TS_SPRITE);
        const TsVec *position = ts_ecs_get(&world->ecs, entity, TS_POSITION);
        TsLook look;
        if (!sprite || !position || !sprite->visible || !ts_look_of_entity(world, entity, &look)) {
            continue;
        }
        look.place.origin = placed_origin(pass, entity, *position, look.place.origin);
        if (in_view(pass->view, &look)) {
            ts_array_push(&pass->ranks,
                          (Rank){sprite->layer < 0 ? fallback : sprite->layer, sprite->order,
                                 (float)ts_world_bounds(world, entity).max.y,
                                 (uint32_t)pass->sprites.count});
            ts_array_push(&pass->sprites, (Sprite){look, sprite->tint, sprite->flash > 0});
        }
    }
    ts_sort(pass->ranks.items, pass->ranks.count, sizeof(Rank), compare_sprites);
}

static void draw_look(TsDrawList *list, const TsLook *look, uint32_t color)
{
    ts_draw_tile(list, look->sheet->tileset, (int32_t)look->frame->tile, look->place, color);
}

static void draw_sprites_up_to(TsDrawList *list, Pass *pass, int32_t layer)
{
    for (; pass->sprites_drawn < pass->sprites.count; pass->sprites_drawn++) {
        const Rank *rank = &pass->ranks.items[pass->sprites_drawn];
        const Sprite *sprite = &pass->sprites.items[rank->sprite];
        if (rank->layer > layer) {
            return;
        }
        list->blend = TS_BLEND_NORMAL;
        draw_look(list, &sprite->look, sprite->tint);
        if (sprite->flashing) {
            list->blend = TS_BLEND_ADD;
            draw_look(list, &sprite->look, sprite->tint);
            list->blend = TS_BLEND_NORMAL;
        }
    }
}

static void draw_particle(TsDrawList *list, const Pass *pass, const TsParticle *particle)
{
    const TsSheet *sheet = ts_content_sheet(pass->world->content, particle->sheet);
    if (!sheet || particle->life <= 0) {
        return;
    }
    const TsClip *clip = ts_sheet_clip(sheet, particle->clip);
    double time = ts_clip_length(clip) * particle->age / particle->life;
    const TsFrame *frame = &clip->frames[ts_clip_frame_at(clip, time)];
    double seconds_early = particle->age > 0 ? (1 - pass->blend) * TS_STEP_SECONDS : 0;
    TsVec centre = ts_vec_along(particle->position, particle->velocity, -seconds_early);
    TsLook look = {
        sheet, frame,
        ts_affine_at(rounded(ts_vec_along(centre, frame->size, -0.5), pass->view->scale))};
    if (in_view(pass->view, &look)) {
        draw_look(list, &look, particle->tint);
    }
}

static void finish_pass(TsDrawList *list, Pass *pass)
{
    draw_sprites_up_to(list, pass, INT32_MAX);
    for (size_t i = 0; i < pass->world->particles.count; i++) {
        draw_particle(list, pass, &pass->world->particles.items[i]);
    }
    ts_array_free(&pass->sprites);
    ts_array_free(&pass->ranks);
}

static bool has_spawned(const TsObject *object, void *context)
{
    const TsContent *content = ((const Pass *)context)->world->content;
    TsName prefab = ts_names_find(&content->names, ts_object_class(content->map, object));
    return prefab && ts_content_prefab(content, prefab);
}

static uint32_t edited_cell(const TsLayer *layer, TsCell cell, uint32_t gid, void *context)
{
    const Pass *pass = context;
    (void)layer;
    return ts_tile_edits_get(&pass->world->tiles, pass->layers_drawn, cell.x, cell.y, gid);
}

void ts_draw_world(TsDrawList *list, const TsScene *scene, const TsWorld *world, const TsView *view,
                   double blend)
{
    const TsContent *content = world->content;
    TsVec corner = camera_corner(scene, world, blend);
    Pass pass = {.scene = scene, .world = world, .view = view, .blend = blend};
    pass.camera_rounding = ts_vec_sub(rounded(corner, view->scale), corner);
    gather_sprites(&pass);

    TsMapDrawOptions options = {
        .skip_object = has_spawned,
        .change_cell = world->tiles.count ? edited_cell : NULL,
        .context = &pass,
    };
    if (content->map->background) {
        ts_draw_fill_box(list, ts_view_box(view), content->map->background);
    }
    for (; (size_t)pass.layers_drawn < content->layers.count; pass.layers_drawn++) {
        const TsLayer *layer = content->layers.items[pass.layers_drawn];
        if (!ts_layer_is_collision(layer)) {
            ts_draw_layer(list, content->map, layer, view, &options);
        }
        draw_sprites_up_to(list, &pass, pass.layers_drawn);
    }
    finish_pass(list, &pass);
}

void ts_draw_sprites(TsDrawList *list, const TsWorld *world, const TsView *view)
{
    Pass pass = {.scene = &(TsScene){0}, .world = world, .view = view, .blend = 1};
    gather_sprites(&pass);
    finish_pass(list, &pass);
}

static int compare_orders(const void *first, const void *second)
{
    int32_t a = ((const TsFamilyLook *)first)->sprite->order;
    int32_t b = ((const TsFamilyLook *)second)->sprite->order;
    return (a > b) - (a < b);
}

bool ts_draw_archetype(TsDrawList *list, const TsContent *content, const TsArchetype *archetype,
                       TsVec feet, double opacity)
{
    TsFamilyLooks looks = {0};
    ts_look_of_family(content, archetype, &looks);
    ts_sort(looks.items, looks.count, sizeof *looks.items, compare_orders);
    TsVec centre = {feet.x, feet.y - ts_archetype_size(content, archetype).y / 2};
    for (size_t i = 0; i < looks.count; i++) {
        TsLook *look = &looks.items[i].look;
        look->place.origin = ts_vec_add(look->place.origin, centre);
        draw_look(list, look, ts_color_faded(looks.items[i].sprite->tint, opacity));
    }
    bool shown = looks.count > 0;
    ts_array_free(&looks);
    return shown;
}
