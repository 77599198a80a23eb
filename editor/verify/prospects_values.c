/* What nodes and scripts may read, change and send. */
#include "brain/script.h"
#include "editor/verify/prospects_parts.h"
#include "sim/vocabulary.h"

/* Stands among the signals for being taken out of the way by another entity. */
#define FORCE ((uint64_t)UINT32_MAX << 32)

static bool is_own(const TsPlace *place)
{
    return place->who.kind == TS_WHO_SELF && !ts_variable_is_global(place->variable);
}

static TsRange read_variable(void *context, const TsPlace *place)
{
    const TsAct *act = context;
    const TsProspects *prospects = act->prospects;
    const TsArchetype *archetype = act->actor->archetype;
    uint64_t key = place->variable->key;
    TsRange anyones = ts_ranges_get(&prospects->values, key);
    if (prospects->changes_anything) {
        return TS_ANY_VALUE;
    }
    if (ts_variable_is_global(place->variable)) {
        return anyones;
    }
    const TsVariable *own = ts_variables_find(&archetype->variables, place->variable->field.name);
    if (!own || !is_own(place)) {
        return ts_range_union(anyones, ts_range_of(0));
    }
    if (archetype->mask & TS_BIT(TS_PLAYER)) {
        return anyones;
    }
    const TsValues *starts = ts_archetype_get(prospects->content, archetype, TS_VARIABLES);
    return ts_range_union(ts_range_of(starts->slots[own->slot]),
                          ts_range_union(ts_ranges_get(&act->actor->changes, key),
                                         ts_ranges_get(&prospects->imposed, key)));
}

static TsRange range_of_field(TsAct act, const TsNode *node, const TsField *field)
{
    for (const TsBoundField *binding = node->bindings; binding; binding = binding->next) {
        if (binding->field == field) {
            return ts_range_of_expression(&binding->expression, read_variable, &act);
        }
    }
    return ts_range_of(ts_field_number(field, node->settings));
}

TsRange ts_prospects_field(TsAct act, const TsNode *node, const char *field)
{
    return range_of_field(act, node, ts_schema_field(ts_node_schema(node), field));
}

static const void *setting(const TsNode *node, const char *field)
{
    return (const char *)node->settings + ts_schema_field(ts_node_schema(node), field)->offset;
}

void ts_prospects_lack(TsAct act, TsLackKind kind, const char *name)
{
    if (kind > act.actor->lack.kind) {
        act.actor->lack = (TsLack){kind, name};
    }
}

/* Supposes that one variable could be anything. */
typedef struct Supposition {
    TsAct act;
    const TsPlace *place;
} Supposition;

static TsRange read_supposing(void *context, const TsPlace *place)
{
    Supposition *supposition = context;
    return place->variable->key == supposition->place->variable->key
               ? TS_ANY_VALUE
               : read_variable(&supposition->act, place);
}

void ts_prospects_blame(TsAct act, const TsNode *node)
{
    for (const TsBoundField *binding = node->bindings; binding; binding = binding->next) {
        for (const TsInstruction *at = binding->expression.code; at->operation != TS_OP_END; at++) {
            if (at->operation == TS_OP_PLACE && at->place.variable && !is_own(&at->place) &&
                ts_range_may_hold(ts_range_of_expression(&binding->expression, read_supposing,
                                                         &(Supposition){act, &at->place}))) {
                ts_prospects_lack(act, TS_LACKS_VALUE, at->place.variable->field.name);
            }
        }
    }
}

static void note_signal(TsProspects *prospects, uint64_t key)
{
    prospects->has_grown |= !ts_index_find(&prospects->signals, key);
    ts_index_set(&prospects->signals, key, 0);
}

/* An actor that stands for several objects hears what is sent to any, so that is noted too. */
static void send(TsAct act, uint64_t signal, const TsWho *to)
{
    TsRange objects = TS_ANY_VALUE;
    if (to && to->kind == TS_WHO_VARIABLE) {
        objects = read_variable(&act, &(TsPlace){{TS_WHO_SELF}, .variable = to->variable});
    }
    if (ts_range_may_hold(objects)) {
        note_signal(act.prospects,
                    signal | (ts_range_is_known(objects) ? (uint32_t)objects.least : 0));
        note_signal(act.prospects, signal | UINT32_MAX);
    }
}

static bool gets(TsAct act, uint64_t signal)
{
    const TsIndex *signals = &act.prospects->signals;
    return ts_index_find(signals, signal) ||
           ts_index_find(signals, signal | (act.actor->is_door ? act.actor->object : UINT32_MAX));
}

bool ts_prospects_is_forced(TsAct act)
{
    return gets(act, FORCE);
}

bool ts_prospects_may_hear(TsAct act, const TsEventFilter *filter)
{
    const TsContent *content = act.prospects->content;
    if (filter->tag && !(filter->tag & act.prospects->tags)) {
        size_t bit = 0;
        while (!(filter->tag >> bit & 1)) {
            bit++;
        }
        ts_prospects_lack(act, TS_LACKS_TAG,
                          ts_names_text(&content->names, content->tags.items[bit]));
        return false;
    }
    if (filter->on != TS_ON_SIGNAL || !filter->name || gets(act, 0) ||
        gets(act, (uint64_t)filter->name << 32)) {
        return true;
    }
    ts_prospects_lack(act, TS_LACKS_SIGNAL, ts_names_text(&content->names, filter->name));
    return false;
}

static bool is_solidity(const TsPlace *place)
{
    return !place->variable && place->component == TS_BODY && ts_equal(place->field->name, "solid");
}

static void take_out_of_the_way(TsAct act, const TsWho *who)
{
    if (who->kind == TS_WHO_SELF) {
        act.actor->opens = true;
    } else {
        send(act, FORCE, who);
    }
}

static void change(TsAct act, const TsPlace *place, TsRange values)
{
    TsProspects *prospects = act.prospects;
    ts_prospects_summon(
        act, place->field->referent == TS_REFERS_TO_PREFAB ? TS_REFERS_TO_PREFAB : 0, values);
    if (place->variable) {
        uint64_t key = place->variable->key;
        TsRanges *changes = is_own(place) ? &act.actor->changes : &prospects->imposed;
        prospects->has_grown |= ts_ranges_widen(changes, key, values);
        prospects->has_grown |= ts_ranges_widen(&prospects->values, key, values);
    } else if (is_solidity(place) && ts_range_may_fail(values)) {
        take_out_of_the_way(act, &place->who);
    }
}

/* A node may run any number of times, so what is added has no end, and a value that is not certain
 * might follow from itself. */
static TsRange values_given(TsAct act, const TsNode *node)
{
    const char *name = node->kind->schema.name;
    if (ts_equal(name, "add")) {
        TsRange amount = ts_prospects_field(act, node, "amount");
        return ts_range_union(amount.least < 0 ? ts_range_of(-INFINITY) : TS_NO_VALUE,
                              amount.most > 0 ? ts_range_of(INFINITY) : TS_NO_VALUE);
    }
    TsRange value = ts_equal(name, "set") ? ts_prospects_field(act, node, "value") : TS_ANY_VALUE;
    return ts_range_is_known(value)
               ? ts_range_of(ts_field_limit(ts_node_place(node)->field, value.least))
               : TS_ANY_VALUE;
}

static void run_script(TsAct act, const TsScript *script)
{
    TsProspects *prospects = act.prospects;
    const TsContent *content = prospects->content;
    TsScope scope = {&TS_VOCABULARY, &act.actor->archetype->variables, &content->variables};
    TsArena arena = {0};
    TsScriptCalls calls = ts_script_calls(script, "set", &arena);
    for (size_t i = 0; i < calls.count; i++) {
        TsPlace place;
        if (!calls.items[i].literal) {
            prospects->has_grown |= !prospects->changes_anything;
            prospects->changes_anything = true;
            send(act, FORCE, NULL);
        } else if (ts_place_find(&scope, calls.items[i].literal, &place, &(TsHint){0})) {
            change(act, &place, TS_ANY_VALUE);
        }
    }
    calls = ts_script_calls(script, "signal", &arena);
    for (size_t i = 0; i < calls.count; i++) {
        const char *name = calls.items[i].literal;
        send(act, name ? (uint64_t)ts_names_find(&content->names, name) << 32 : 0, NULL);
    }
    calls = ts_script_calls(script, "emit", &arena);
    for (size_t i = 0; i < calls.count; i++) {
        const char *name = calls.items[i].literal;
        ts_prospects_summon(act, TS_REFERS_TO_PREFAB,
                            name ? ts_range_of(ts_names_find(&content->names, name))
                                 : TS_ANY_VALUE);
    }
    ts_arena_free(&arena);
}

static void leave(TsAct act, const TsNode *node)
{
    TsProspects *prospects = act.prospects;
    TsRange map = ts_prospects_field(act, node, "map");
    if (!ts_range_may_hold(map)) {
        act.actor->leads_nowhere = true;
        return;
    }
    act.actor->leaves = true;
    if (!ts_range_is_known(map) || !*ts_names_text(&prospects->content->names, (TsName)map.least)) {
        prospects->leads_anywhere = true;
        return;
    }
    TsWayOut way = {(TsName)map.least, ts_range_may_hold(ts_prospects_field(act, node, "at")),
                    act.actor};
    for (size_t i = 0; i < prospects->ways_out.count; i++) {
        const TsWayOut *known = &prospects->ways_out.items[i];
        if (known->map == way.map && known->names_arrival == way.names_arrival &&
            known->actor == way.actor) {
            return;
        }
    }
    ts_array_push(&prospects->ways_out, way);
}

static void use_field(TsAct act, const TsNode *node, const TsField *field)
{
    TsProspects *prospects = act.prospects;
    if (field->gives && field->referent == TS_REFERS_TO_TAGS) {
        uint64_t tags = *(const uint64_t *)setting(node, field->name);
        prospects->has_grown |= (tags & ~prospects->tags) != 0;
        prospects->tags |= tags;
    }
    if (field->type != TS_FIELD_NAME) {
        return;
    }
    TsRange names = range_of_field(act, node, field);
    TsName name = ts_range_is_known(names) ? (TsName)names.least : 0;
    const TsScript *script = ts_content_script(prospects->content, name);
    ts_prospects_summon(act, field->referent, names);
    if (field->names == TS_NAMES_SIGNAL && ts_range_may_hold(names)) {
        send(act, (uint64_t)name << 32, setting(node, "to"));
    } else if (field->referent == TS_REFERS_TO_SCRIPT && script) {
        run_script(act, script);
    }
}

/* Whom it takes off the map, or NULL. */
static const TsWho *victim_of(const TsNode *node)
{
    static const TsWho SELF = {TS_WHO_SELF};
    const TsSchema *schema = ts_node_schema(node);
    if (!ts_equal(schema->name, "destroy")) {
        return NULL;
    }
    return ts_schema_field(schema, "who") ? setting(node, "who") : &SELF;
}

bool ts_node_may_open(const TsNode *node)
{
    const TsPlace *place = ts_node_place(node);
    const TsWho *who = place && is_solidity(place) ? &place->who : victim_of(node);
    return who && who->kind == TS_WHO_SELF;
}

void ts_prospects_perform(TsAct act, const TsNode *node)
{
    const TsSchema *schema = ts_node_schema(node);
    const TsPlace *place = ts_node_place(node);
    const TsWho *victim = victim_of(node);
    for (size_t i = 0; i < schema->field_count; i++) {
        use_field(act, node, &schema->fields[i]);
    }
    if (place && place->field) {
        change(act, place, values_given(act, node));
    } else if (victim) {
        take_out_of_the_way(act, victim);
    } else if (ts_equal(schema->name, "change-map")) {
        leave(act, node);
    }
    act.actor->wins |= ts_equal(schema->name, "win");
    act.prospects->may_lose |= ts_equal(schema->name, "lose");
}
