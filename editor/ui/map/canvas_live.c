#include "editor/ui/map/canvas_live.h"

#include "base/hash.h"
#include "editor/tools/objects.h"
#include "editor/ui/common/figures.h"

#define WATCHED_COLOR 0xffffc933U
#define WATCHED_PLATE 0xff9c6a00U
#define STATE_PLATE 0xb0202028U
#define CAMERA_COLOR 0xa0ffffffU
#define WAY_COLOR 0xffbce66aU

enum { MOST_TAGS = 24, MARGIN = 96 };

const TsSight *ts_canvas_sight(const TsToolbox *box)
{
    TsDebugger *debugger = ts_workbench_debugger(box->workbench);
    return ts_debugger_shows(debugger, TS_DOCUMENT(box->document)) ? ts_debugger_sight(debugger)
                                                                   : NULL;
}

static void draw_sprites(const TsToolbox *box, const TsSight *sight, TsDrawList *list)
{
    const TsImage **images = g_new(const TsImage *, sight->images.count + 1);
    for (size_t i = 0; i < sight->images.count; i++) {
        images[i] =
            ts_assets_image_named(ts_workbench_assets(box->workbench), sight->images.items[i]);
    }
    for (size_t i = 0; i < sight->sprites.count; i++) {
        const TsSeenSprite *sprite = &sight->sprites.items[i];
        TsVec size = ts_box_size(sprite->source);
        list->blend = sprite->adds ? TS_BLEND_ADD : TS_BLEND_NORMAL;
        ts_draw_quad(list, images[sprite->image],
                     (TsRect){ts_floor(sprite->source.min.x), ts_floor(sprite->source.min.y),
                              ts_floor(size.x), ts_floor(size.y)},
                     sprite->place, (uint32_t)sprite->color);
    }
    list->blend = TS_BLEND_NORMAL;
    g_free(images);
}

static void draw_watched(const TsSight *sight, TsDrawList *list)
{
    const TsSeenEntity *watched = ts_sight_entity(sight, sight->watched);
    if (!watched) {
        return;
    }
    TsVec from = ts_box_centre(watched->box);
    for (size_t i = 0; i < sight->way.count; from = sight->way.items[i++]) {
        ts_draw_lines(list, (TsVec[]){from, sight->way.items[i]}, 2, false, 2, WAY_COLOR);
    }
    ts_draw_outline_box(list, ts_box_grown(watched->box, 2), 2, WATCHED_COLOR);
}

/* A coin's or a door's one state tells nothing, so only what has moved or is watched gets a tag. */
static bool deserves_tag(const TsToolbox *box, const TsSight *sight, const TsSeenEntity *entity)
{
    const TsArchetype *prefab = ts_workbench_prefab(box->workbench, entity->prefab);
    return *entity->state && (entity->handle == sight->watched ||
                              (prefab && prefab->mask & (TS_BIT(TS_MOVER) | TS_BIT(TS_HEALTH)) &&
                               !entity->is_player));
}

static void draw_tags(const TsToolbox *box, const TsSight *sight, GtkWidget *canvas, cairo_t *cairo,
                      const TsView *view)
{
    int tags = 0;
    for (size_t i = 0; i < sight->entities.count; i++) {
        const TsSeenEntity *entity = &sight->entities.items[i];
        bool is_watched = entity->handle == sight->watched;
        if (ts_box_touches(entity->box, ts_view_box(view)) && deserves_tag(box, sight, entity) &&
            (tags++ < MOST_TAGS || is_watched)) {
            TsBox shown = ts_affine_bounds(ts_view_transform(view), entity->box);
            g_autofree char *state = g_utf8_make_valid(entity->state, -1);
            ts_draw_tag(canvas, cairo, state, (TsVec){ts_box_centre(shown).x, shown.max.y + 5},
                        (TsVec){0.5, 0}, is_watched ? WATCHED_PLATE : STATE_PLATE);
        }
    }
}

void ts_canvas_draw_live(const TsToolbox *box, GtkWidget *canvas, cairo_t *cairo,
                         const TsView *view)
{
    const TsSight *sight = ts_canvas_sight(box);
    ts_debugger_look_at(ts_workbench_debugger(box->workbench),
                        ts_box_grown(ts_view_box(view), MARGIN));
    if (!sight) {
        return;
    }
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    draw_sprites(box, sight, &list);
    ts_draw_outline_box(&list, sight->camera, 1, CAMERA_COLOR);
    draw_watched(sight, &list);
    ts_paint(box->workbench, cairo, &list);
    draw_tags(box, sight, canvas, cairo, view);
}

uint32_t ts_live_cell(const TsLayer *layer, TsCell cell, uint32_t gid, void *sight)
{
    const TsSight *seen = sight;
    for (size_t i = 0; i < seen->cells.count; i++) {
        const TsSeenCell *changed = &seen->cells.items[i];
        if (changed->x == cell.x && changed->y == cell.y && changed->layer == layer->id) {
            return (uint32_t)changed->gid;
        }
    }
    return gid;
}

uint64_t ts_canvas_live_stamp(const TsToolbox *box)
{
    const TsSight *sight = ts_canvas_sight(box);
    if (!sight) {
        return 0;
    }
    return sight->cells.count ? ts_hash_bytes(TS_HASH_SEED, sight->cells.items,
                                              sight->cells.count * sizeof *sight->cells.items)
                              : 1;
}

bool ts_canvas_pick_live(const TsToolbox *box, TsPointer pointer)
{
    const TsSight *sight = ts_canvas_sight(box);
    const TsSeenEntity *entity =
        sight && box->kind == TS_TOOL_SELECT && !pointer.secondary && !box->asked_field
            ? ts_sight_entity_at(sight, pointer.at, pointer.slack + 2)
            : NULL;
    if (!entity) {
        return false;
    }
    ts_debugger_order(ts_workbench_debugger(box->workbench),
                      (TsLinkMessage){TS_LINK_WATCH, .entity = entity->handle});
    const TsObject *object = ts_object_at(box, pointer, NULL);
    TsVec size = ts_box_size(entity->box);
    /* A room or a trigger lies under much that is to be selected. */
    return object ? object->id != entity->object && size.x + size.y < 2 * MARGIN : true;
}
