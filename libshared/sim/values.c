/* Variables and fields by their spots, and the modifiers on them. A modified value is stored with
 * its modifiers applied, so that systems need not know of them. */
#include "sim/values.h"

#include "sim/systems/systems.h"
#include "sim/vocabulary.h"

enum { MOST_MODIFIERS = 4096 };

bool ts_spot_find(const TsWorld *world, TsSubject subject, const TsPlace *place, TsSpot *spot)
{
    const TsVariable *variable = place->variable;
    if (variable && ts_variable_is_global(variable)) {
        *spot = (TsSpot){{0}, TS_VARIABLES, (int32_t)variable->slot};
        return true;
    }
    TsEntity entity = ts_who_is(world, subject, &place->who);
    if (!variable) {
        const TsComponentKind *kind = TS_VOCABULARY.components[place->component];
        *spot = (TsSpot){kind->single ? (TsEntity){0} : entity, place->component,
                         (int32_t)(place->field - kind->schema.fields)};
        return kind->single || ts_ecs_has(&world->ecs, entity, (uint32_t)place->component);
    }
    if (!ts_ecs_has(&world->ecs, entity, TS_VARIABLES)) {
        return false;
    }
    const TsVariables *variables = &ts_archetype_of(world, entity)->variables;
    for (size_t i = 0; i < variables->count; i++) {
        if (variables->items[i]->key == variable->key) {
            *spot = (TsSpot){entity, TS_VARIABLES, (int32_t)i};
            return ts_fields_agree(&variables->items[i]->field, &variable->field);
        }
    }
    return false;
}

static const TsField *field_of(const TsWorld *world, TsSpot spot)
{
    if (spot.component != TS_VARIABLES) {
        return &TS_VOCABULARY.components[spot.component]->schema.fields[spot.index];
    }
    const TsVariables *variables = spot.entity.generation
                                       ? &ts_archetype_of(world, spot.entity)->variables
                                       : &world->content->globals;
    return &variables->items[spot.index]->field;
}

static void *holder_of(const TsWorld *world, TsSpot spot)
{
    if (spot.entity.generation) {
        return ts_ecs_at(&world->ecs, spot.entity, (uint32_t)spot.component);
    }
    return spot.component == TS_VARIABLES ? world->values.items
                                          : ts_ecs_column(&world->ecs, (uint32_t)spot.component);
}

double ts_spot_get(const TsWorld *world, TsSpot spot)
{
    const void *holder = holder_of(world, spot);
    return spot.component == TS_VARIABLES ? ((const double *)holder)[spot.index]
                                          : ts_field_number(field_of(world, spot), holder);
}

/* Keeps up what the systems take for granted. */
static void follow_up(TsWorld *world, TsSpot spot, const TsField *field, double before)
{
    TsEntity entity = spot.entity;
    if (spot.component == TS_HEALTH) {
        TsHealth *health = COMPONENT(TsHealth, TS_HEALTH, entity);
        health->current =
            ts_ecs_has(&world->ecs, entity, TS_DEAD) ? 0 : ts_min(health->current, health->max);
        ts_ecs_changed(&world->ecs, entity, TS_HEALTH);
    } else if (spot.component == TS_BODY) {
        TsBody *body = COMPONENT(TsBody, TS_BODY, entity);
        const TsShape *polygon = ts_content_polygon(world->content, body->points);
        body->height = body->shape == TS_BODY_CIRCLE ? body->width : body->height;
        if (body->shape == TS_BODY_POLYGON) {
            body->width = ts_box_size(polygon->bounds).x;
            body->height = ts_box_size(polygon->bounds).y;
        }
    } else if (ts_spot_get(world, spot) != before && field->referent == TS_REFERS_TO_ROUTE) {
        ts_start_on_path(world, entity);
    } else if (spot.component == TS_POSE && field->type == TS_FIELD_CHOICE) {
        TsPose *pose = COMPONENT(TsPose, TS_POSE, entity);
        pose->aim = pose->facing == before ? pose->aim : ts_angle_wrap(180 - pose->aim);
    }
}

static void store(TsWorld *world, TsSpot spot, double value)
{
    const TsField *field = field_of(world, spot);
    void *holder = holder_of(world, spot);
    if (spot.component == TS_VARIABLES) {
        /* Adding zero leaves one spelling of zero, since slots are hashed by their bits. */
        ((double *)holder)[spot.index] = ts_field_limit(field, value) + 0.0;
        return;
    }
    double before = ts_field_number(field, holder);
    ts_field_put(field, holder, value);
    follow_up(world, spot, field, before);
}

static bool is_on(const TsModifier *modifier, TsSpot spot)
{
    return ts_entity_equal(modifier->spot.entity, spot.entity) &&
           modifier->spot.component == spot.component && modifier->spot.index == spot.index;
}

/* What a system has changed since the modifiers were applied, as damage does to health, counts as a
 * change of the base. */
double ts_spot_base(const TsWorld *world, TsSpot spot)
{
    double value = ts_spot_get(world, spot);
    for (size_t i = 0; i < world->modifiers.count; i++) {
        const TsModifier *modifier = &world->modifiers.items[i];
        if (is_on(modifier, spot)) {
            return modifier->base + (value - modifier->shown);
        }
    }
    return value;
}

void ts_spot_set(TsWorld *world, TsSpot spot, double value)
{
    double base = ts_field_limit(field_of(world, spot), value);
    double sum = base;
    double factor = 1;
    for (size_t i = 0; i < world->modifiers.count; i++) {
        if (is_on(&world->modifiers.items[i], spot)) {
            sum += world->modifiers.items[i].add;
            factor *= world->modifiers.items[i].multiply;
        }
    }
    store(world, spot, sum * factor);
    for (size_t i = 0; i < world->modifiers.count; i++) {
        if (is_on(&world->modifiers.items[i], spot)) {
            world->modifiers.items[i].base = base;
            world->modifiers.items[i].shown = ts_spot_get(world, spot);
        }
    }
}

void ts_add_modifier(TsWorld *world, TsModifier modifier, bool stacks)
{
    double base = ts_spot_base(world, modifier.spot);
    for (size_t i = world->modifiers.count; !stacks && i-- > 0;) {
        if (is_on(&world->modifiers.items[i], modifier.spot) &&
            world->modifiers.items[i].name == modifier.name) {
            ts_array_remove(&world->modifiers, i);
        }
    }
    if (world->modifiers.count == MOST_MODIFIERS) {
        if (ts_should_warn(world, MOST_MODIFIERS)) {
            ts_warn(world->work->report, world->content->project->path, 0,
                    _("no more modifiers are applied: the limit of %d at a time is reached"),
                    MOST_MODIFIERS);
        }
    } else if (modifier.add != 0 || modifier.multiply != 1) {
        ts_array_push(&world->modifiers, modifier);
    }
    ts_spot_set(world, modifier.spot, base);
}

void ts_drop_modifiers(TsWorld *world, TsEntity entity)
{
    for (size_t i = world->modifiers.count; i-- > 0;) {
        if (ts_entity_equal(world->modifiers.items[i].spot.entity, entity)) {
            ts_array_remove(&world->modifiers, i);
        }
    }
}

void ts_age_modifiers(TsWorld *world)
{
    for (size_t i = world->modifiers.count; i-- > 0;) {
        TsModifier *modifier = &world->modifiers.items[i];
        TsSpot spot = modifier->spot;
        if (spot.entity.generation && !ts_ecs_alive(&world->ecs, spot.entity)) {
            ts_array_remove(&world->modifiers, i);
        } else if (modifier->ticks && !--modifier->ticks) {
            double base = ts_spot_base(world, spot);
            ts_array_remove(&world->modifiers, i);
            ts_spot_set(world, spot, base);
        }
    }
}
