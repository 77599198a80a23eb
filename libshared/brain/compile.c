#include "brain/brain.h"

#include "base/i18n.h"
#include "base/text.h"
#include "brain/memory.h"

typedef struct Compiler {
    TsBrain *brain;
    const TsRegistry *registry;
    const TsFieldReader *host;
    TS_ARRAY(const TsXmlNode *) elements; /* of each state */
    TsTable states;
    uint32_t node_count;
    bool good;
} Compiler;

#define COMPLAIN(compiler, element, ...)                                                           \
    ((compiler)->good =                                                                            \
         ts_fail((compiler)->host->report, (compiler)->brain->path, (element)->line, __VA_ARGS__))

static bool is(const TsXmlNode *element, const char *name)
{
    return ts_equal(element->name, name);
}

static bool resolve(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    Compiler *compiler = reader->context;
    if (field->type == TS_FIELD_EXPRESSION) {
        return ts_expression_compile(reader, field, text, compiler->registry,
                                     &compiler->brain->code, slot);
    }
    if (field->type == TS_FIELD_TEXT) {
        *(const char **)slot = ts_arena_strdup(&compiler->brain->arena, text);
        return true;
    }
    TsFieldReader host = *reader;
    host.resolve = compiler->host->resolve;
    host.context = compiler->host->context;
    return host.resolve(&host, field, text, slot);
}

static void read_fields(Compiler *compiler, const TsSchema *schema, const TsXmlNode *element,
                        void *object)
{
    TsFieldReader reader = {compiler->host->report, compiler->brain->path, element->line,
                            .schema = schema,       .resolve = resolve,    .context = compiler};
    compiler->good &= ts_field_read_defaults(&reader, object);
    compiler->good &= ts_design_read_fields(&reader, element, object);
}

/* Which of an element's children become nodes, and what they may be. */
typedef struct Selection {
    TsNodeRole least, most; /* roles below `least` are left out; above `most` they are errors */
    bool skips_higher;      /* ... or left out too */
    bool together;          /* they run at once, and cannot share words */
} Selection;

static TsNodes compile_nodes(Compiler *compiler, const TsXmlNode *parent, Selection selection,
                             uint32_t *word);

static void compile_node(Compiler *compiler, const TsXmlNode *element, TsNode *node, uint32_t *word)
{
    const TsNodeKind *kind = node->kind;
    void *settings = ts_arena_alloc(&compiler->brain->arena, 1, kind->schema.size);
    read_fields(compiler, &kind->schema, element, settings);
    node->settings = settings;
    node->id = ++compiler->node_count;
    node->word = *word;
    *word += kind->role == TS_NODE_TASK ? 1U + kind->memory_words : 0;
    compiler->brain->needs |= kind->needs;
    if (kind->children == TS_NO_CHILDREN && element->first) {
        COMPLAIN(compiler, element->first, _("<%s> cannot hold other nodes"), element->name);
        return;
    }
    Selection children = {.most = kind->role, .together = kind->children == TS_CHILDREN_TOGETHER};
    node->children = compile_nodes(compiler, element, children, word);
}

/* The kind of a selected element, or NULL. */
static const TsNodeKind *select_kind(Compiler *compiler, const TsXmlNode *element,
                                     Selection selection)
{
    const TsXmlNode *parent = element->parent;
    if (!ts_brain_is_node(element) && (is(parent, "state") || !parent->parent)) {
        return NULL;
    }
    const TsNodeKind *kind = ts_registry_node(compiler->registry, element->name);
    if (!kind) {
        TsNearest nearest = {.best = ts_registry_nearest_node(compiler->registry, element->name)};
        COMPLAIN(compiler, element, _("there is no node \"%s\"%s"), element->name,
                 ts_nearest_hint(&nearest).text);
        return NULL;
    }
    if (kind->role > selection.most && !selection.skips_higher) {
        COMPLAIN(compiler, element,
                 selection.most == TS_NODE_CONDITION
                     ? _("<%s> is not a condition, so it cannot stand in <%s>")
                     : _("<%s> takes time, so it cannot stand in <%s>"),
                 element->name, parent->name);
    }
    return kind->role >= selection.least && kind->role <= selection.most ? kind : NULL;
}

static size_t count_children(const TsXmlNode *parent)
{
    size_t count = 0;
    for (const TsXmlNode *child = parent ? parent->first : NULL; child; child = child->next) {
        count++;
    }
    return count;
}

/* Their words start at `*word`, which is raised past them. */
static TsNodes compile_nodes(Compiler *compiler, const TsXmlNode *parent, Selection selection,
                             uint32_t *word)
{
    TsNode *nodes = TS_ARENA_NEW(&compiler->brain->arena, TsNode, count_children(parent));
    uint32_t count = 0;
    uint32_t first_word = *word;
    for (const TsXmlNode *child = parent ? parent->first : NULL; child; child = child->next) {
        nodes[count].kind = select_kind(compiler, child, selection);
        if (nodes[count].kind) {
            uint32_t end = selection.together ? *word : first_word;
            compile_node(compiler, child, &nodes[count++], &end);
            *word = end > *word ? end : *word;
        }
    }
    return (TsNodes){nodes, count};
}

static const TsState *find_state(Compiler *compiler, const TsXmlNode *element, const char *name)
{
    const TsState *state = ts_table_get(&compiler->states, name);
    if (!state) {
        TsNearest nearest = {.wanted = name};
        for (size_t i = 0; i < compiler->states.entries.count; i++) {
            ts_nearest_offer(&nearest, compiler->states.entries.items[i].key);
        }
        COMPLAIN(compiler, element, _("there is no state \"%s\"%s"), name,
                 ts_nearest_hint(&nearest).text);
    }
    return state;
}

static TsTransitions compile_transitions(Compiler *compiler, const TsXmlNode *parent)
{
    TsTransition *items =
        TS_ARENA_NEW(&compiler->brain->arena, TsTransition, count_children(parent));
    uint32_t count = 0;
    for (const TsXmlNode *child = parent ? parent->first : NULL; child; child = child->next) {
        if (!is(child, TS_TRANSITION_SCHEMA.name)) {
            if (is(parent, "any")) {
                COMPLAIN(compiler, child, _("<%s> cannot stand in <%s>"), child->name, "any");
            }
            continue;
        }
        TsTransition *transition = &items[count++];
        read_fields(compiler, &TS_TRANSITION_SCHEMA, child, &transition->fields);
        transition->to =
            find_state(compiler, child, transition->fields.to ? transition->fields.to : "");
        uint32_t no_words = 0;
        transition->conditions =
            compile_nodes(compiler, child, (Selection){.skips_higher = true}, &no_words);
        transition->actions = compile_nodes(
            compiler, child, (Selection){TS_NODE_ACTION, TS_NODE_ACTION, false, false}, &no_words);
        compiler->brain->events |= 1U << transition->fields.on;
    }
    return (TsTransitions){items, count};
}

/* The one child of that name, or NULL. */
static const TsXmlNode *only_child(Compiler *compiler, const TsXmlNode *parent, const char *name)
{
    const TsXmlNode *first = parent ? ts_xml_child(parent, name) : NULL;
    for (const TsXmlNode *other = first ? first->next : NULL; other; other = other->next) {
        if (is(other, name)) {
            COMPLAIN(compiler, other, _("<%s> can hold only one <%s>"), parent->name, name);
        }
    }
    return first;
}

static void declare_state(Compiler *compiler, const TsXmlNode *element, const TsState *parent);

static void declare_machine(Compiler *compiler, const TsXmlNode *machine, const TsState *owner)
{
    for (const TsXmlNode *child = machine->first; child; child = child->next) {
        if (is(child, "any")) {
            continue;
        }
        const char *name = ts_xml_get(child, "name");
        if (!is(child, "state")) {
            COMPLAIN(compiler, child, _("<%s> cannot stand in <%s>"), child->name, machine->name);
        } else if (!name || !*name) {
            COMPLAIN(compiler, child, _("a state needs a name"));
        } else if (ts_table_get(&compiler->states, name)) {
            COMPLAIN(compiler, child, _("there is already a state \"%s\""), name);
        } else if (owner->depth + 1 == TS_BRAIN_MOST_DEPTH) {
            COMPLAIN(compiler, child, _("states are nested deeper than the limit of %d levels"),
                     TS_BRAIN_MOST_DEPTH - 1);
        } else {
            declare_state(compiler, child, owner);
        }
    }
}

/* Names come first, since a transition may lead to a state further down the file. */
static void declare_state(Compiler *compiler, const TsXmlNode *element, const TsState *parent)
{
    TsBrain *brain = compiler->brain;
    TsState *state = TS_ARENA_NEW(&brain->arena, TsState, 1);
    state->name = parent ? ts_arena_strdup(&brain->arena, ts_xml_get(element, "name")) : "";
    state->line = element->line;
    state->index = (uint32_t)brain->states.count;
    if (parent) {
        state->depth = parent->depth + 1;
        memcpy(state->path, parent->path, sizeof state->path);
        ts_table_set(&compiler->states, state->name, state);
    }
    state->path[state->depth] = state;
    ts_array_push(&brain->states, state);
    ts_array_push(&compiler->elements, element);
    const TsXmlNode *machine = only_child(compiler, element, "machine");
    if (machine) {
        declare_machine(compiler, machine, state);
    }
}

static void choose_initial(Compiler *compiler, TsState *state, const TsXmlNode *machine)
{
    const TsXmlNode *first = ts_xml_child(machine, "state");
    const char *name = ts_xml_get(machine, "initial");
    name = name || !first ? name : ts_xml_get(first, "name");
    const TsState *initial = name ? find_state(compiler, machine, name) : NULL;
    if (initial && initial->path[initial->depth - 1] != state) {
        COMPLAIN(compiler, machine, _("the initial state \"%s\" belongs to another machine"), name);
        return;
    }
    state->initial = initial;
}

/* A state's words follow its parent's. Returns where its own end. */
static uint32_t compile_state(Compiler *compiler, TsState *state, uint32_t word)
{
    const TsXmlNode *element = compiler->elements.items[state->index];
    const TsXmlNode *machine = ts_xml_child(element, "machine");
    Selection at_once = {.most = TS_NODE_ACTION};
    state->word = word++;
    state->enter = compile_nodes(compiler, only_child(compiler, element, "enter"), at_once, &word);
    state->exit = compile_nodes(compiler, only_child(compiler, element, "exit"), at_once, &word);
    state->body = compile_nodes(compiler, element,
                                (Selection){.most = TS_NODE_TASK, .together = true}, &word);
    state->transitions = compile_transitions(compiler, element);
    state->from_any = compile_transitions(compiler, only_child(compiler, machine, "any"));
    if (machine) {
        choose_initial(compiler, state, machine);
    }
    if (word > TS_BRAIN_WORDS) {
        COMPLAIN(compiler, element,
                 _("too many tasks can run here at once: they need %u words of memory, and an "
                   "agent has %d"),
                 (unsigned)word, TS_BRAIN_WORDS);
    }
    return word;
}

static void reach(const TsState *state, bool *reached)
{
    for (; state->initial; state = state->initial) {
    }
    for (uint32_t depth = 0; depth <= state->depth; depth++) {
        reached[state->path[depth]->index] = true;
    }
}

static void follow(TsTransitions transitions, bool *reached)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        reach(transitions.items[i].to, reached);
    }
}

static void warn_of_unreachable(const TsBrain *brain, TsReport *report)
{
    size_t count = brain->states.count;
    bool *reached = ts_alloc(count, sizeof *reached);
    bool *followed = ts_alloc(count, sizeof *followed);
    reach(brain->states.items[0], reached);
    for (bool more = true; more;) {
        more = false;
        for (size_t i = 0; i < count; i++) {
            if (reached[i] && !followed[i]) {
                follow(brain->states.items[i]->transitions, reached);
                follow(brain->states.items[i]->from_any, reached);
                more = followed[i] = true;
            }
        }
    }
    for (size_t i = 0; i < count; i++) {
        if (!reached[i]) {
            ts_warn(report, brain->path, brain->states.items[i]->line,
                    _("nothing leads to the state \"%s\""), brain->states.items[i]->name);
        }
    }
    free(followed);
    free(reached);
}

TsBrain *ts_brain_compile(const TsXml *xml, const TsRegistry *registry, const TsFieldReader *host)
{
    TsBrain *brain = TS_NEW(TsBrain);
    brain->path = ts_arena_strdup(&brain->arena, xml->path);
    Compiler compiler = {brain, registry, host, .good = true};
    declare_state(&compiler, xml->root, NULL);

    uint32_t ends[TS_BRAIN_MOST_DEPTH] = {0}; /* parents come before their children */
    for (size_t i = 0; i < brain->states.count; i++) {
        TsState *state = brain->states.items[i];
        ends[state->depth] = compile_state(&compiler, state, i ? ends[state->depth - 1] : 0);
    }
    ts_array_free(&compiler.elements);
    ts_table_free(&compiler.states, NULL);
    if (!compiler.good) {
        ts_brain_free(brain);
        return NULL;
    }
    warn_of_unreachable(brain, host->report);
    return brain;
}

void ts_brain_free(TsBrain *brain)
{
    if (brain) {
        ts_array_free(&brain->states);
        ts_array_free(&brain->code);
        ts_arena_free(&brain->arena);
        free(brain);
    }
}
