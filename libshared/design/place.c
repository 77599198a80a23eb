#include "design/place.h"

#include <stdio.h>

enum { LONGEST_NAME = 200 };

static const char *const WHO_NAMES[] = {"",        "self",   "other",   "target",  "parent",
                                        "owner",   "player", "player1", "player2", "player3",
                                        "player4", "home",   "away"};

const char *ts_who_name(const TsWho *who)
{
    return who->kind == TS_WHO_VARIABLE ? who->variable->field.name : WHO_NAMES[who->kind];
}

static const TsVariable *find_variable(const TsScope *scope, const char *name, bool only_objects,
                                       TsNearest *nearest)
{
    const TsVariables *lists[] = {scope->own, scope->known};
    for (size_t list = 0; list < TS_COUNT(lists); list++) {
        for (size_t i = 0; lists[list] && i < lists[list]->count; i++) {
            const TsVariable *variable = lists[list]->items[i];
            if (only_objects && variable->field.type != TS_FIELD_OBJECT) {
                continue;
            }
            if (ts_equal(variable->field.name, name)) {
                return variable;
            }
            if (nearest) {
                ts_nearest_offer(nearest, variable->field.name);
            }
        }
    }
    return NULL;
}

static bool find_who(const TsScope *scope, const char *name, TsWhoKind end, TsWho *who,
                     TsNearest *nearest)
{
    for (TsWhoKind kind = TS_WHO_SELF; kind < end; kind++) {
        if (ts_equal(WHO_NAMES[kind], name)) {
            *who = (TsWho){kind};
            return true;
        }
        ts_nearest_offer(nearest, WHO_NAMES[kind]);
    }
    const TsVariable *variable = find_variable(scope, name, true, nearest);
    if (variable) {
        *who = (TsWho){TS_WHO_VARIABLE, variable};
    }
    return variable != NULL;
}

bool ts_who_find(const TsScope *scope, const char *name, bool destination, TsWho *who, TsHint *hint)
{
    TsNearest nearest = {.wanted = name};
    bool found = find_who(scope, name + (*name == '$'), destination ? TS_WHO_VARIABLE : TS_WHO_HOME,
                          who, &nearest);
    *hint = ts_nearest_hint(&nearest);
    return found;
}

static bool find_field(const TsRegistry *registry, int component, const char *name, TsPlace *place,
                       TsNearest *nearest)
{
    const TsSchema *schema = &registry->components[component]->schema;
    for (size_t i = 0; name && i < schema->field_count; i++) {
        const TsField *field = &schema->fields[i];
        if (ts_field_is_scalar(field) && ts_equal(field->name, name)) {
            *place = (TsPlace){place->who, field, NULL, component};
            return true;
        }
        if (ts_field_is_scalar(field) && (field->help || !field->state)) {
            ts_nearest_offer(nearest, field->name);
        }
    }
    return false;
}

static bool find_bare(const TsScope *scope, const char *name, TsPlace *place, TsNearest *nearest)
{
    const TsVariable *variable = find_variable(scope, name, false, NULL);
    if (variable) {
        *place = (TsPlace){place->who, &variable->field, variable, -1};
        return true;
    }
    int component = ts_registry_component(scope->registry, name);
    const char *value = component < 0 ? NULL : scope->registry->components[component]->value;
    if (value) {
        return find_field(scope->registry, component, value, place, nearest);
    }
    find_variable(scope, name, false, nearest);
    for (size_t i = 0; i < scope->registry->component_count; i++) {
        if (scope->registry->components[i]->value) {
            ts_nearest_offer(nearest, scope->registry->components[i]->schema.name);
        }
    }
    return false;
}

/* Cuts `name` at its dots. An own field comes first, so `target.x` is where the target was last
 * seen, and `target.position.x` where it is. */
static bool find(const TsScope *scope, char *name, bool may_redirect, TsPlace *place,
                 TsNearest *nearest)
{
    char *rest = strchr(name, '.');
    *nearest = (TsNearest){.wanted = name};
    if (!rest) {
        return find_bare(scope, name, place, nearest);
    }
    *rest++ = '\0';
    int component = ts_registry_component(scope->registry, name);
    TsNearest of_field = {.wanted = rest};
    if (component >= 0 && find_field(scope->registry, component, rest, place, &of_field)) {
        return true;
    }
    if (may_redirect && find_who(scope, name, TS_WHO_HOME, &place->who, nearest)) {
        bool found = find(scope, rest, false, place, nearest);
        nearest->best = nearest->best ? nearest->best : of_field.best;
        return found;
    }
    for (size_t i = 0; i < scope->registry->component_count; i++) {
        ts_nearest_offer(nearest, scope->registry->components[i]->schema.name);
    }
    nearest->best = component >= 0 ? of_field.best : nearest->best;
    return false;
}

bool ts_place_find(const TsScope *scope, const char *name, TsPlace *place, TsHint *hint)
{
    char parts[LONGEST_NAME + 1];
    TsNearest nearest = {0};
    TsPlace found = {{TS_WHO_SELF}};
    if (snprintf(parts, sizeof parts, "%s", name) <= LONGEST_NAME &&
        find(scope, parts, true, &found, &nearest)) {
        *place = found;
        return true;
    }
    *hint = ts_nearest_hint(&nearest);
    return false;
}

/* Of what the game keeps, only a field that is given a range can be written. */
bool ts_place_is_writable(const TsPlace *place)
{
    const TsField *field = place->field;
    return !field->fixed && (!field->state || field->min < field->max);
}

bool ts_fields_agree(const TsField *a, const TsField *b)
{
    if (ts_field_is_numeric(a) || ts_field_is_numeric(b)) {
        return ts_field_is_numeric(a) && ts_field_is_numeric(b);
    }
    return a->type == b->type && a->choices == b->choices &&
           (a->referent == b->referent || a->type == TS_FIELD_OBJECT);
}
