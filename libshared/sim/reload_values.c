#include "sim/reload_values.h"

#include "sim/systems/systems.h"
#include "sim/vocabulary.h"

static bool is_listed(const TsField *field)
{
    return field->referent == TS_REFERS_TO_MATERIAL || field->referent == TS_REFERS_TO_ACTION;
}

/* Materials and actions are kept as their places in the project's lists. NAN for one that is gone.
 */
static double relisted(const TsCarrying *carrying, const TsField *field, size_t place)
{
    const TsProject *from = carrying->old->content->project;
    const TsProject *to = carrying->world->content->project;
    int now = field->referent == TS_REFERS_TO_MATERIAL
                  ? ts_project_material(to, from->materials.items[place - 1].name)
                  : ts_project_action(to, from->actions.items[place - 1].name);
    return now < 0 ? (double)NAN : now + 1;
}

static bool is_loaded(const TsContent *content, const TsField *field, uint32_t value)
{
    if (field->type == TS_FIELD_OBJECT) {
        return field->referent == TS_REFERS_TO_ROUTE ? ts_content_route(content, value) != NULL
                                                     : ts_content_landmark(content, value) != NULL;
    }
    return field->referent == TS_REFERS_TO_PREFAB     ? ts_content_prefab(content, value) != NULL
           : field->referent == TS_REFERS_TO_DIALOGUE ? ts_content_dialogue(content, value) != NULL
                                                      : true;
}

/* A value of the old content as the new one holds it, or NAN when it has lost its meaning. */
static double translated(const TsCarrying *carrying, const TsField *field, double value)
{
    if (value == 0 || (field->type != TS_FIELD_NAME && field->type != TS_FIELD_OBJECT)) {
        return value;
    }
    if (is_listed(field)) {
        return relisted(carrying, field, (size_t)value);
    }
    return is_loaded(carrying->world->content, field, (uint32_t)value) ? value : (double)NAN;
}

/* Its slot among `variables`, or -1. */
static int slot_of(const TsVariables *variables, const TsVariable *variable)
{
    for (size_t i = 0; i < variables->count; i++) {
        if (variables->items[i]->key == variable->key) {
            return ts_fields_agree(&variables->items[i]->field, &variable->field) ? (int)i : -1;
        }
    }
    return -1;
}

/* The variables of an entity, or with a zeroed handle the globals. */
typedef struct Holder {
    const TsVariables *variables;
    const double *starts;
    double *values, *saved; /* the latter may be NULL */
} Holder;

static Holder holder_of(const TsWorld *world, TsEntity entity)
{
    const TsContent *content = world->content;
    double *saved = world->values.items + content->globals.count;
    if (!entity.generation) {
        return (Holder){&content->globals, content->global_starts, world->values.items, saved};
    }
    const TsArchetype *archetype = ts_archetype_of(world, entity);
    const TsPlayer *player = MAYBE(TsPlayer, TS_PLAYER, entity);
    return (Holder){&archetype->variables, ts_archetype_get(content, archetype, TS_VARIABLES),
                    ts_ecs_get(&world->ecs, entity, TS_VARIABLES),
                    player && player->number ? saved + content->globals.count +
                                                   (size_t)(player->number - 1) * TS_MOST_VARIABLES
                                             : NULL};
}

static void carry_variables(const TsCarrying *carrying, TsEntity entity)
{
    Holder from = holder_of(carrying->old, entity);
    Holder to = holder_of(carrying->world, entity);
    for (size_t i = 0; i < to.variables->count; i++) {
        const TsField *field = &to.variables->items[i]->field;
        int slot = slot_of(from.variables, to.variables->items[i]);
        double value = slot < 0 ? (double)NAN : translated(carrying, field, from.values[slot]);
        double saved =
            slot < 0 || !from.saved ? (double)NAN : translated(carrying, field, from.saved[slot]);
        bool stays =
            !isnan(value) && translated(carrying, field, from.starts[slot]) == to.starts[i];
        to.values[i] = isnan(value) ? to.starts[i] : ts_field_limit(field, value);
        if (!stays) {
            ts_spot_set(carrying->world, (TsSpot){entity, TS_VARIABLES, (int32_t)i}, to.starts[i]);
        }
        if (to.saved) {
            to.saved[i] = stays && !isnan(saved) ? saved : to.starts[i];
        }
    }
    for (size_t i = to.variables->count; entity.generation && to.values && i < TS_MOST_VARIABLES;) {
        to.values[i++] = 0;
    }
}

/* `starts` holds the component as the old and the new content start it. */
static void carry_fields(const TsCarrying *carrying, TsEntity entity, TsComponent component,
                         const void *const starts[2])
{
    TsWorld *world = carrying->world;
    const TsSchema *schema = &TS_VOCABULARY.components[component]->schema;
    char *value = entity.generation ? ts_ecs_at(&world->ecs, entity, component)
                                    : ts_ecs_column(&world->ecs, component);
    for (const TsField *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        const char *start = (const char *)starts[1] + field->offset;
        if (field->state) {
            continue;
        }
        if (!ts_field_is_scalar(field)) {
            bool edited = memcmp((const char *)starts[0] + field->offset, start, field->size) != 0;
            ts_copy(value + field->offset, start, edited ? field->size : 0);
            continue;
        }
        double fresh = ts_field_number(field, starts[1]);
        double now = translated(carrying, field, ts_field_number(field, value));
        if (!isnan(now) &&
            translated(carrying, field, ts_field_number(field, starts[0])) == fresh) {
            if (is_listed(field)) {
                ts_field_put(field, value, now);
            }
        } else if (field->fixed || isnan(now)) {
            ts_field_put(field, value, fresh);
        } else {
            ts_spot_set(world,
                        (TsSpot){entity, (int32_t)component, (int32_t)(field - schema->fields)},
                        fresh);
        }
    }
}

void ts_carry_modifiers(const TsCarrying *carrying)
{
    TsWorld *world = carrying->world;
    for (size_t i = world->modifiers.count; i-- > 0;) {
        TsSpot *spot = &world->modifiers.items[i].spot;
        bool stays = !spot->entity.generation ||
                     ts_ecs_has(&world->ecs, spot->entity, (uint32_t)spot->component);
        if (stays && spot->component == TS_VARIABLES) {
            const TsVariables *from = holder_of(carrying->old, spot->entity).variables;
            const TsVariables *to = spot->entity.generation
                                        ? &ts_archetype_of(world, spot->entity)->variables
                                        : &world->content->globals;
            spot->index = slot_of(to, from->items[spot->index]);
        }
        if (!stays || spot->index < 0) {
            ts_array_remove(&world->modifiers, i);
        }
    }
}

void ts_carry_globals(const TsCarrying *carrying)
{
    const TsContent *from = carrying->old->content;
    const TsContent *to = carrying->world->content;
    carry_variables(carrying, (TsEntity){0});
    for (TsComponent single = TS_GAME; single < TS_COMPONENT_COUNT; single++) {
        carry_fields(carrying, (TsEntity){0}, single,
                     (const void *[]){ts_archetype_get(from, from->settings, single),
                                      ts_archetype_get(to, to->settings, single)});
    }
}

/* One that was unhurt stays so, and a start of 0 stands for all of it. */
static void mend_health(const TsCarrying *carrying, TsEntity entity)
{
    TsWorld *world = carrying->world;
    const TsHealth *before = ts_ecs_get(&carrying->old->ecs, entity, TS_HEALTH);
    TsHealth *health = MAYBE(TsHealth, TS_HEALTH, entity);
    if (before && health && before->current > 0 &&
        (health->current == 0 || (before->current == before->max && health->max != before->max))) {
        health->current = health->max;
    }
}

/* A body that has grown keeps its feet where they were. */
static void mend_body(const TsCarrying *carrying, TsEntity entity, const TsBody *start)
{
    TsWorld *world = carrying->world;
    const TsBody *before = ts_ecs_get(&carrying->old->ecs, entity, TS_BODY);
    TsBody *body = MAYBE(TsBody, TS_BODY, entity);
    if (!before || !body) {
        return;
    }
    body->listens = start->listens;
    if (body->height != before->height) {
        COMPONENT(TsVec, TS_POSITION, entity)->y -= (body->height - before->height) / 2;
    }
    if (world->content->project->materials.count !=
        carrying->old->content->project->materials.count) {
        body->footing = (TsFooting){.sides = body->footing.sides};
    }
}

void ts_carry_values(const TsCarrying *carrying, TsEntity entity)
{
    const TsContent *from = carrying->old->content;
    const TsContent *to = carrying->world->content;
    const TsArchetype *old = ts_archetype_of(carrying->old, entity);
    const TsArchetype *fresh = ts_archetype_of(carrying->world, entity);
    TsEcsMask shared = old->mask & fresh->mask & ts_ecs_mask(&carrying->world->ecs, entity);
    TsBody *body = ts_ecs_get(&carrying->world->ecs, entity, TS_BODY);
    const TsBody *start = ts_archetype_get(to, fresh, TS_BODY);
    if (body) { /* the other fields follow from these */
        body->shape = start->shape;
        body->points = start->points;
    }
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        if (shared & TS_BIT(component) && to->layout.sizes[component]) {
            carry_fields(carrying, entity, component,
                         (const void *[]){ts_archetype_get(from, old, component),
                                          ts_archetype_get(to, fresh, component)});
        }
    }
    carry_variables(carrying, entity);
    mend_health(carrying, entity);
    mend_body(carrying, entity, start);
}
