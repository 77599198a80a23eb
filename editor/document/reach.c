#include "editor/document/reach.h"

#include "base/i18n.h"
#include "physics/collision_map.h"
#include "sim/workspace.h"

enum { MOST_OBJECTS = 12, RAYS = 240 };

/* In steps. One who has not moved for a while has met a wall or a ledge. */
enum { LONGEST_FALL = 120, LONGEST_JUMP = 600, LONGEST_WALK = 3600, STANDSTILL = 10 };

struct _TsReach {
    GObject parent;
    TsWorkbench *workbench;
    TsMapDocument *document;
    TsCollisionMap *collision; /* both are NULL until they are wanted again */
    GPtrArray *figures;
    uint64_t shapes; /* the digest of those that the collision was made with */
};

G_DEFINE_FINAL_TYPE(TsReach, ts_reach, G_TYPE_OBJECT)

TsFigure *ts_figure_new(TsFigureKind kind, bool closed)
{
    return g_memdup2(&(TsFigure){kind, g_array_new(FALSE, FALSE, sizeof(TsVec)), closed},
                     sizeof(TsFigure));
}

void ts_figure_free(TsFigure *figure)
{
    g_array_unref(figure->points);
    g_free(figure->label);
    g_free(figure);
}

static void extend(TsFigure *figure, TsVec point)
{
    g_array_append_val(figure->points, point);
}

static char *label_of(const TsRange *range)
{
    if (range->kind == TS_RANGE_SENSE) {
        return g_strdup_printf(_("%s %.0f px"), ts_term(ts_node_schema(range->node)->name),
                               range->radius);
    }
    return g_strdup_printf(range->kind == TS_RANGE_SIGHT ? _("sees %.0f px") : _("patrols %.0f px"),
                           range->radius);
}

TsBox ts_place_label(GArray *taken, TsBox label, bool downwards)
{
    for (guint i = 0, moves = 0; i < taken->len && moves < taken->len;) {
        TsBox other = g_array_index(taken, TsBox, i++);
        if (ts_box_touches(label, other)) {
            double way = downwards ? other.max.y + 1 - label.min.y : other.min.y - 1 - label.max.y;
            label = ts_box_moved(label, (TsVec){0, way});
            moves++;
            i = 0;
        }
    }
    g_array_append_val(taken, label);
    return label;
}

void ts_figure_add_fan(TsFigure *figure, TsVec centre, double radius, double aim, double cone)
{
    if (cone < 360) {
        extend(figure, centre);
    }
    for (int i = 0; i <= RAYS; i++) {
        double angle = aim + cone * ((double)i / RAYS - 0.5);
        extend(figure, ts_vec_along(centre, ts_vec_from_angle(angle), radius));
    }
}

static TsFigure *limit_of(const TsRange *range, TsVec centre, double aim)
{
    static const TsFigureKind KINDS[] = {TS_FIGURE_SIGHT, TS_FIGURE_SENSE, TS_FIGURE_PATROL};
    TsFigure *figure = ts_figure_new(KINDS[range->kind], true);
    ts_figure_add_fan(figure, centre, range->radius, aim, range->cone);
    double side = range->kind == TS_RANGE_SENSE ? 90 : -90;
    figure->label = label_of(range);
    figure->label_at =
        ts_vec_along(centre, ts_vec_from_angle(range->cone < 360 ? aim : side), range->radius);
    return figure;
}

static TsFigure *seen_part(const TsRehearsal *rehearsal, const TsFigure *limit, TsVec eye)
{
    TsFigure *seen = ts_figure_new(TS_FIGURE_SEEN, true);
    TsFilter filter = TS_FILTER_SIGHT;
    filter.self = rehearsal->entity;
    for (guint i = 0; i < limit->points->len; i++) {
        TsVec end = g_array_index(limit->points, TsVec, i);
        TsHit hit;
        bool hidden = ts_vec_distance(eye, end) > 0 &&
                      ts_space_ray(&rehearsal->world->work->space, &filter, eye, end, &hit);
        extend(seen, hidden ? ts_vec_lerp(eye, end, hit.impact.fraction) : end);
    }
    return seen;
}

/* A copy of the rehearsal's entity, which is steered as a player would be. */
typedef struct Puppet {
    TsWorld *world;
    TsEntity entity;
    TsVec feet;
    bool grounded;
} Puppet;

/* False once it is gone, or has fallen out of the map. */
static bool steer(Puppet *puppet, int side, bool jumping)
{
    TsCommands commands = {0};
    commands.players[0].actions[side < 0 ? TS_ACTION_LEFT : TS_ACTION_RIGHT] =
        side ? TS_FULLY_PRESSED : 0;
    commands.players[0].actions[TS_ACTION_JUMP] = jumping ? TS_FULLY_PRESSED : 0;
    ts_world_step(puppet->world, &commands, NULL, NULL);
    const TsBody *body = ts_ecs_get(&puppet->world->ecs, puppet->entity, TS_BODY);
    if (!body || ts_ecs_has(&puppet->world->ecs, puppet->entity, TS_DEAD)) {
        return false;
    }
    TsBox bounds = ts_world_bounds(puppet->world, puppet->entity);
    puppet->feet = (TsVec){ts_box_centre(bounds).x, bounds.max.y};
    puppet->grounded = body->footing.sides & TS_SIDE_GROUND;
    return true;
}

/* One that was placed in the air comes down first. */
static Puppet puppet_new(const TsRehearsal *rehearsal)
{
    Puppet puppet = {ts_world_clone(rehearsal->world), rehearsal->entity};
    TsEcs *ecs = &puppet.world->ecs;
    ts_ecs_add(ecs, puppet.entity, TS_PLAYER, &(TsPlayer){1});
    ts_ecs_remove(ecs, puppet.entity, TS_LIFETIME);
    while (ts_ecs_holders(ecs, TS_EMITTER).count) {
        ts_ecs_remove(ecs, ts_ecs_holders(ecs, TS_EMITTER).entities[0], TS_EMITTER);
    }
    int steps = 0;
    while (steer(&puppet, 0, false) && !puppet.grounded && steps < LONGEST_FALL) {
        steps++;
    }
    return puppet;
}

/* It uses any jumps in the air at the top of the one before. NULL with nothing to jump from. */
static TsFigure *jump_to(const TsRehearsal *rehearsal, int side, bool labelled)
{
    const TsMover *mover = ts_rehearsal_get(rehearsal, TS_MOVER);
    Puppet puppet = puppet_new(rehearsal);
    if (!puppet.grounded) {
        ts_world_free(puppet.world);
        return NULL;
    }
    TsFigure *arc = ts_figure_new(TS_FIGURE_JUMP, false);
    TsVec start = arc->label_at = puppet.feet;
    extend(arc, start);
    ((TsVec *)ts_ecs_at(&puppet.world->ecs, puppet.entity, TS_VELOCITY))->x = side * mover->speed;
    int32_t spare = mover->air_jumps;
    bool held = true;
    for (int i = 0; i < LONGEST_JUMP && steer(&puppet, side, held); i++) {
        extend(arc, puppet.feet);
        arc->label_at = puppet.feet.y < arc->label_at.y ? puppet.feet : arc->label_at;
        if (puppet.grounded) {
            break;
        }
        const TsVec *velocity = ts_ecs_at(&puppet.world->ecs, puppet.entity, TS_VELOCITY);
        held = !(held && spare > 0 && velocity->y >= 0);
        spare -= !held;
    }
    arc->label = labelled
                     ? g_strdup_printf(_("jumps %.0f px up, %.0f px across"),
                                       start.y - arc->label_at.y, fabs(puppet.feet.x - start.x))
                     : NULL;
    ts_world_free(puppet.world);
    return arc;
}

/* Adds the way of its feet at the figure's one end or the other. */
static void walk_to(const TsRehearsal *rehearsal, int side, double radius, TsFigure *figure)
{
    double home = ((const TsIdentity *)ts_rehearsal_get(rehearsal, TS_IDENTITY))->home.x;
    Puppet puppet = puppet_new(rehearsal);
    for (int i = 0, still = 0; i < LONGEST_WALK && still < STANDSTILL; i++) {
        TsVec feet = {ts_clamp(puppet.feet.x, home - radius, home + radius), puppet.feet.y};
        g_array_insert_val(figure->points, side < 0 ? 0 : figure->points->len, feet);
        if (fabs(puppet.feet.x - home) >= radius || !steer(&puppet, side, false)) {
            break;
        }
        still = ts_vec_distance(feet, puppet.feet) > TS_SLOP ? 0 : still + 1;
    }
    ts_world_free(puppet.world);
}

static TsFigure *beat_of(const TsRehearsal *rehearsal, const TsRange *range)
{
    TsFigure *beat = ts_figure_new(TS_FIGURE_PATROL, false);
    walk_to(rehearsal, -1, range->radius, beat);
    walk_to(rehearsal, 1, range->radius, beat);
    beat->label = label_of(range);
    beat->label_at = g_array_index(beat->points, TsVec, 0);
    return beat;
}

/* Whether the node is only what the entity falls back on without a route, and it has one. */
static bool gives_way_to_route(const TsRehearsal *rehearsal, const TsNode *node)
{
    for (size_t i = 0; i < rehearsal->brain->nodes.count; i++) {
        TsNodes children = rehearsal->brain->nodes.items[i]->children;
        bool routed = false;
        for (uint32_t j = 0; j < children.count; j++) {
            if (children.items[j].id == node->id) {
                return routed;
            }
            routed |= ts_rehearsal_route(rehearsal, &children.items[j]) != NULL;
        }
    }
    return false;
}

static bool is_repeat(const GArray *ranges, guint index)
{
    const TsRange *all = &g_array_index(ranges, TsRange, 0);
    guint first = 0;
    while (!ts_ranges_coincide(&all[first], &all[index])) {
        first++;
    }
    return first < index;
}

static void add_ranges(const TsRehearsal *rehearsal, bool walks, GPtrArray *figures)
{
    TsVec centre = *(const TsVec *)ts_rehearsal_get(rehearsal, TS_POSITION);
    const TsPose *pose = ts_rehearsal_get(rehearsal, TS_POSE);
    g_autoptr(GArray) ranges = ts_rehearsal_ranges(rehearsal);
    for (guint i = 0; i < ranges->len; i++) {
        const TsRange *range = &g_array_index(ranges, TsRange, i);
        bool patrols = range->kind == TS_RANGE_PATROL;
        if (is_repeat(ranges, i) || (patrols && gives_way_to_route(rehearsal, range->node))) {
            continue;
        }
        TsFigure *figure =
            patrols && walks ? beat_of(rehearsal, range) : limit_of(range, centre, pose->aim);
        if (range->kind == TS_RANGE_SIGHT) {
            g_ptr_array_add(figures, seen_part(rehearsal, figure, centre));
        }
        g_ptr_array_add(figures, figure);
    }
}

static TsFigure *route_along(const TsPath *path, TsVec offset)
{
    TsFigure *route = ts_figure_new(TS_FIGURE_ROUTE, path->closed);
    for (uint32_t i = 0; i < path->count; i++) {
        extend(route, ts_vec_add(path->points[i], offset));
    }
    route->label = g_strdup_printf(_("route of %.0f px"), path->distances[path->count - 1]);
    route->label_at = g_array_index(route->points, TsVec, path->count - 1);
    return route;
}

static void add_routes(const TsRehearsal *rehearsal, const TsMover *mover, GPtrArray *figures)
{
    const TsPath *path = ts_content_route(rehearsal->world->content, mover->path);
    if (path && mover->kind == TS_MOVER_PATH) {
        const TsVec *centre = ts_rehearsal_get(rehearsal, TS_POSITION);
        TsVec offset = ts_vec_sub(*centre, ts_route_point(path, mover->travelled));
        g_ptr_array_add(figures, route_along(path, offset));
        return;
    }
    const TsPath *last = NULL;
    for (size_t i = 0; rehearsal->brain && i < rehearsal->brain->nodes.count; i++) {
        path = ts_rehearsal_route(rehearsal, rehearsal->brain->nodes.items[i]);
        if (path && path != last) {
            g_ptr_array_add(figures, route_along(last = path, (TsVec){0, 0}));
        }
    }
}

static void add_figures(const TsRehearsal *rehearsal, GPtrArray *figures)
{
    const TsMover *mover = ts_rehearsal_get(rehearsal, TS_MOVER);
    bool walks = mover && mover->kind == TS_MOVER_PLATFORM;
    add_ranges(rehearsal, walks, figures);
    if (mover) {
        add_routes(rehearsal, mover, figures);
    }
    for (int side = -1; walks && mover->jump_speed > 0 && side <= 1; side += 2) {
        bool is_ahead = side == ts_facing_sign(ts_rehearsal_get(rehearsal, TS_POSE));
        TsFigure *arc = jump_to(rehearsal, side, is_ahead);
        if (arc) {
            g_ptr_array_add(figures, arc);
        }
    }
}

/* Of the objects that spawn nothing. An edit replaces their points and properties, and never
 * changes those in place. */
static uint64_t digest_of_shapes(const TsReach *self)
{
    const TsMap *map = ts_map_document_map(self->document);
    uint64_t digest = TS_HASH_SEED;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        for (size_t i = 0; i < layer->objects.count; i++) {
            const TsObject *object = layer->objects.items[i];
            if (!ts_workbench_prefab(self->workbench, ts_object_class(map, object))) {
                digest = ts_hash_bytes(digest, object, sizeof *object);
            }
        }
    }
    return digest;
}

static void add_object(TsReach *self, TsMap *map, const TsObject *object)
{
    const TsArchetype *prefab = ts_workbench_prefab(self->workbench, ts_object_class(map, object));
    if (prefab && !self->collision) {
        TsReport ignored = {0};
        self->collision =
            ts_collision_map_new(map, ts_workbench_project(self->workbench), &ignored);
        self->shapes = digest_of_shapes(self);
        ts_report_free(&ignored);
    }
    g_autoptr(TsRehearsal) rehearsal =
        prefab ? ts_rehearsal_of_object(self->workbench, map, self->collision, object) : NULL;
    if (rehearsal) {
        add_figures(rehearsal, self->figures);
    }
}

const GPtrArray *ts_reach_figures(TsReach *self)
{
    if (!self->figures) {
        TsMap *map = ts_map_document_map(self->document);
        const GArray *ids = ts_map_document_selection(self->document);
        self->figures = g_ptr_array_new_with_free_func((GDestroyNotify)ts_figure_free);
        for (guint i = 0; ids->len <= MOST_OBJECTS && i < ids->len; i++) {
            const TsObject *object = ts_map_object(map, g_array_index(ids, int32_t, i));
            if (object) {
                add_object(self, map, object);
            }
        }
    }
    return self->figures;
}

/* Making the collision reads every cell, so moving or tuning a prefab's object must not ask for it.
 */
static bool changes_ground(const TsReach *self, TsChangeKind kind)
{
    if (kind == TS_CHANGE_HISTORY) {
        return ts_map_document_selection(self->document)->len == 0 ||
               digest_of_shapes(self) != self->shapes;
    }
    return kind != TS_CHANGE_OBJECTS && kind != TS_CHANGE_SELECTION && kind != TS_CHANGE_TOOL;
}

/* Within a step, the figures follow a dragged object, and the ground only once the step ends. */
static void follow_workbench(TsReach *self, const TsChange *change)
{
    if (change->kind != TS_CHANGE_PROJECT && change->document != TS_DOCUMENT(self->document)) {
        return;
    }
    if (self->collision && changes_ground(self, change->kind)) {
        g_clear_pointer(&self->collision, ts_collision_map_free);
    }
    if (change->kind != TS_CHANGE_CELLS) {
        g_clear_pointer(&self->figures, g_ptr_array_unref);
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TS_REACH(object)->collision, ts_collision_map_free);
    g_clear_pointer(&TS_REACH(object)->figures, g_ptr_array_unref);
    G_OBJECT_CLASS(ts_reach_parent_class)->finalize(object);
}

static void ts_reach_class_init(TsReachClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_reach_init(TsReach *self G_GNUC_UNUSED)
{
}

TsReach *ts_reach_new(TsWorkbench *workbench, TsMapDocument *document)
{
    TsReach *self = g_object_new(ts_reach_get_type(), NULL);
    self->workbench = workbench;
    self->document = document;
    ts_follow(workbench, follow_workbench, self);
    return self;
}
