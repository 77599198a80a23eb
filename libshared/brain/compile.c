/* Compiles a brain's states and transitions. */
#include "brain/compiler.h"

static const TsState *find_state(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                                 const char *name)
{
    const TsState *state = ts_table_get(&unit->states, name);
    if (!state) {
        TsNearest nearest = {.wanted = name};
        for (size_t i = 0; i < unit->states.entries.count; i++) {
            ts_nearest_offer(&nearest, unit->states.entries.items[i].key);
        }
        TS_COMPLAIN(compiler, unit, element, _("there is no state \"%s\"%s"), name,
                    ts_nearest_hint(&nearest).text);
    }
    return state;
}

/* Its conditions come first, and from the first action on the rest is done when it fires. */
static void compile_transition(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                               TsTransition *transition)
{
    ts_compile_fields(compiler, unit, element, &transition->node);
    const TsTransitionFields *fields = transition->node.settings;
    const char *to = fields->to ? fields->to : "";
    transition->leads_back = fields->back;
    transition->to = *to || !fields->back ? find_state(compiler, unit, element, to) : NULL;
    transition->is_timed = fields->after > 0 || transition->node.bindings;
    compiler->brain->events |= 1U << fields->event.on;

    uint32_t no_words = 0;
    TsNodes all =
        ts_compile_nodes(compiler, unit, element, (TsNodeList){TS_NODE_ACTION}, &no_words);
    uint32_t conditions = 0;
    while (conditions < all.count && all.items[conditions].role == TS_NODE_CONDITION) {
        conditions++;
    }
    transition->node.children = (TsNodes){all.items, conditions};
    transition->actions = (TsNodes){all.items + conditions, all.count - conditions};
    for (uint32_t i = conditions; i < all.count; i++) {
        if (all.items[i].role == TS_NODE_CONDITION) {
            TS_COMPLAIN(compiler, unit, &all.items[i],
                        _("a transition's conditions must stand before its actions"));
        }
    }
}

static TsTransitions compile_transitions(TsCompiler *compiler, const TsUnit *unit,
                                         const TsXmlNode *parent)
{
    TsTransition *items =
        TS_ARENA_NEW(&compiler->brain->arena, TsTransition, ts_count_children(parent));
    uint32_t count = 0;
    TS_EACH_ENABLED (child, parent) {
        if (!ts_element_is(child, TS_TRANSITION_SCHEMA.name)) {
            if (ts_element_is(parent, "any")) {
                TS_COMPLAIN(compiler, unit, child, _("<%s> cannot stand in <%s>"), child->name,
                            "any");
            }
        } else if (ts_compiler_grow(compiler, unit, child)) {
            compile_transition(compiler, unit, child, &items[count++]);
        }
    }
    return (TsTransitions){items, count};
}

/* The one child of that name, or NULL. */
static const TsXmlNode *only_child(TsCompiler *compiler, const TsUnit *unit,
                                   const TsXmlNode *parent, const char *name)
{
    const TsXmlNode *first = NULL;
    TS_EACH_ENABLED (child, parent) {
        if (ts_element_is(child, name) && first) {
            TS_COMPLAIN(compiler, unit, child, _("<%s> can hold only one <%s>"), parent->name,
                        name);
        }
        first = !first && ts_element_is(child, name) ? child : first;
    }
    return first;
}

static const TsState *declare_state(TsCompiler *compiler, TsUnit *unit, const TsXmlNode *element,
                                    const TsState *parent);

static void choose_initial(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *machine,
                           TsState *owner)
{
    const char *name = ts_xml_get(machine, "initial");
    if (!name || !*name) {
        return;
    }
    owner->initial = find_state(compiler, unit, machine, name);
    if (owner->initial && owner->initial->path[owner->initial->depth - 1] != owner) {
        owner->initial = NULL;
        TS_COMPLAIN(compiler, unit, machine,
                    _("the initial state \"%s\" belongs to another machine"), name);
    }
}

static void declare_machine(TsCompiler *compiler, TsUnit *unit, const TsXmlNode *machine,
                            TsState *owner)
{
    TsFieldReader reader = {compiler->host->reader.report, unit->file, machine->line,
                            .schema = &TS_MACHINE_SCHEMA};
    for (uint32_t i = 0; i < machine->attribute_count; i++) {
        const char *name = machine->attributes[i].name;
        compiler->good &= ts_brain_is_remark(name) || ts_field_named(&reader, name);
    }
    if (owner->depth + 1 == TS_BRAIN_MOST_DEPTH) {
        TS_COMPLAIN(compiler, unit, machine,
                    _("states are nested deeper than the limit of %d levels"),
                    TS_BRAIN_MOST_DEPTH - 1);
        return;
    }
    if (ts_xml_get(machine, "source")) {
        TsUnit *used = ts_unit_include(compiler, unit, machine);
        owner->initial = used ? declare_state(compiler, used, used->root, owner) : NULL;
        return;
    }
    TS_EACH_ENABLED (child, machine) {
        const char *name = ts_xml_get(child, "name");
        if (ts_element_is(child, "any")) {
            continue;
        }
        if (!ts_element_is(child, "state")) {
            TS_COMPLAIN(compiler, unit, child, _("<%s> cannot stand in <%s>"), child->name,
                        machine->name);
        } else if (!name || !*name) {
            TS_COMPLAIN(compiler, unit, child, _("a state needs a name"));
        } else if (ts_table_get(&unit->states, name)) {
            TS_COMPLAIN(compiler, unit, child, _("there is already a state \"%s\""), name);
        } else if (ts_compiler_grow(compiler, unit, child)) {
            const TsState *state = declare_state(compiler, unit, child, owner);
            owner->initial = owner->initial ? owner->initial : state;
        }
    }
}

static TsState *add_state(TsCompiler *compiler, TsUnit *unit, const TsXmlNode *element,
                          const TsState *parent)
{
    TsBrain *brain = compiler->brain;
    TsState *state = TS_ARENA_NEW(&brain->arena, TsState, 1);
    state->name = "";
    state->file = unit->file;
    state->line = element->line;
    state->place = element->place;
    state->index = (uint32_t)brain->states.count;
    if (parent) {
        state->depth = parent->depth + 1;
        memcpy(state->path, parent->path, sizeof state->path);
    }
    state->path[state->depth] = state;
    ts_array_push(&brain->states, state);
    ts_array_push(&compiler->sources, (TsStateSource){unit, element});
    return state;
}

/* Names come first, since a transition may lead to a state further down the file. */
static const TsState *declare_state(TsCompiler *compiler, TsUnit *unit, const TsXmlNode *element,
                                    const TsState *parent)
{
    TsState *state = add_state(compiler, unit, element, parent);
    if (element != unit->root) {
        state->name = ts_arena_strdup(&compiler->brain->arena, ts_xml_get(element, "name"));
        ts_table_set(&unit->states, state->name, state);
    }
    const TsXmlNode *machine = only_child(compiler, unit, element, "machine");
    if (machine) {
        declare_machine(compiler, unit, machine, state);
    }
    return state;
}

static bool has_way_back(TsTransitions transitions)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        if (transitions.items[i].leads_back) {
            return true;
        }
    }
    return false;
}

/* A state's words follow its parent's. Returns where its own end. */
static uint32_t compile_state(TsCompiler *compiler, TsState *state, uint32_t word)
{
    const TsUnit *unit = compiler->sources.items[state->index].unit;
    const TsXmlNode *element = compiler->sources.items[state->index].element;
    const TsXmlNode *machine = only_child(compiler, unit, element, "machine");
    TsNodeList at_once = {TS_NODE_ACTION};
    compiler->state = state;
    state->word = word++;
    state->enter = ts_compile_nodes(compiler, unit, only_child(compiler, unit, element, "enter"),
                                    at_once, &word);
    state->exit = ts_compile_nodes(compiler, unit, only_child(compiler, unit, element, "exit"),
                                   at_once, &word);
    state->body =
        ts_compile_nodes(compiler, unit, element, (TsNodeList){TS_NODE_TASK, true}, &word);
    state->transitions = compile_transitions(compiler, unit, element);
    if (machine && !ts_xml_get(machine, "source")) {
        state->from_any =
            compile_transitions(compiler, unit, only_child(compiler, unit, machine, "any"));
        choose_initial(compiler, unit, machine, state);
    }
    if (has_way_back(state->transitions) ||
        (state->depth && has_way_back(state->path[state->depth - 1]->from_any))) {
        state->came_from = ts_compiler_reserve(compiler, 1);
    }
    TS_EACH_ENABLED (child, element == unit->root ? NULL : element) {
        if (ts_element_is(child, "variable") || ts_element_is(child, "parameter")) {
            TS_COMPLAIN(compiler, unit, child, _("<%s> can stand only in <%s>"), child->name,
                        "brain");
        }
    }
    return word;
}

static TsCompiler begin(const char *file, const TsBrainHost *host)
{
    TsBrain *brain = TS_NEW(TsBrain);
    brain->path = ts_arena_strdup(&brain->arena, file);
    brain->registry = host->registry;
    return (TsCompiler){brain, host, .good = true};
}

static void free_document(void *xml)
{
    ts_xml_free(xml);
}

/* `fullest` is the state in which the most `words` are in use. */
static TsBrain *finish(TsCompiler *compiler, const TsState *fullest, uint32_t words)
{
    TsBrain *brain = compiler->brain;
    if (words + compiler->lasting > TS_BRAIN_WORDS) {
        TS_COMPLAIN(compiler, fullest, fullest,
                    _("too many tasks can run here at once: with the brain's timers and cooldowns "
                      "they need %u words of memory, and an agent has %d"),
                    (unsigned)(words + compiler->lasting), TS_BRAIN_WORDS);
    }
    for (size_t i = 0; i < compiler->units.count; i++) {
        ts_table_free(&compiler->units.items[i]->states, NULL);
        free(compiler->units.items[i]);
    }
    ts_array_free(&compiler->units);
    ts_array_free(&compiler->sources);
    ts_table_free(&compiler->documents, free_document);
    if (!compiler->good) {
        ts_brain_free(brain);
        return NULL;
    }
    ts_brain_plan(brain);
    ts_brain_warn_of_unreachable(brain, compiler->host->reader.report);
    return brain;
}

TsBrain *ts_brain_compile(const TsXml *xml, const TsBrainHost *host)
{
    TsCompiler compiler = begin(xml->path, host);
    const TsState *fullest =
        declare_state(&compiler, ts_unit_new(&compiler, xml->root, xml->path), xml->root, NULL);
    uint32_t most = 0;
    uint32_t ends[TS_BRAIN_MOST_DEPTH] = {0}; /* parents come before their children */
    for (size_t i = 0; i < compiler.brain->states.count; i++) {
        TsState *state = compiler.brain->states.items[i];
        ends[state->depth] = compile_state(&compiler, state, i ? ends[state->depth - 1] : 0);
        fullest = ends[state->depth] > most ? state : fullest;
        most = ends[state->depth] > most ? ends[state->depth] : most;
    }
    return finish(&compiler, fullest, most);
}

TsBrain *ts_brain_compile_sequence(const TsXmlNode *element, const char *file,
                                   const TsBrainHost *host)
{
    TsCompiler compiler = begin(file, host);
    TsUnit *unit = ts_unit_new(&compiler, NULL, file);
    TsState *root = add_state(&compiler, unit, element, NULL);
    uint32_t word = 1;
    compiler.state = root;
    root->body = ts_compile_as_sequence(&compiler, unit, element, &word);
    return finish(&compiler, root, word);
}

void ts_brain_free(TsBrain *brain)
{
    if (brain) {
        ts_array_free(&brain->states);
        ts_array_free(&brain->clock_watchers);
        ts_array_free(&brain->listeners);
        ts_array_free(&brain->nodes);
        ts_array_free(&brain->variables);
        ts_array_free(&brain->uses);
        ts_arena_free(&brain->arena);
        free(brain);
    }
}

const char *ts_state_name(const TsState *state)
{
    while (state->depth && !*state->name) {
        state = state->path[state->depth - 1];
    }
    return state->name;
}
