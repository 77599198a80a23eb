/* Compiles behaviour trees, and lays out the words that their tasks keep. */
#include "base/limits.h"
#include "brain/compiler.h"

size_t ts_count_children(const TsXmlNode *parent)
{
    size_t count = 0;
    TS_EACH_ENABLED (child, parent) {
        count++;
    }
    return count;
}

static bool holds_state_parts(const TsXmlNode *element)
{
    return ts_element_is(element, "state") || !element->parent;
}

static TsNodes compile_used(TsCompiler *compiler, const TsUnit *user, const TsXmlNode *usage,
                            TsNodeList list, uint32_t *word)
{
    const TsUnit *unit = ts_unit_include(compiler, user, usage);
    if (!unit) {
        return (TsNodes){0};
    }
    TS_EACH_ENABLED (child, unit->root) {
        if (!ts_brain_is_node(child) && !ts_element_is(child, "variable") &&
            !ts_element_is(child, "parameter")) {
            TS_COMPLAIN(compiler, user, usage,
                        _("a brain with <%s> is used by <machine source>, not by <use>"),
                        child->name);
        }
    }
    return ts_compile_nodes(compiler, unit, unit->root, list, word);
}

static void compile_children(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                             TsNode *node, uint32_t *word)
{
    const TsNodeKind *kind = node->kind;
    TsNodeList list = {kind->role, kind->children == TS_CHILDREN_TOGETHER};
    if (kind->children == TS_NO_CHILDREN) {
        TS_EACH_ENABLED (child, element) {
            TS_COMPLAIN(compiler, unit, child, _("<%s> cannot hold other nodes"), element->name);
        }
        return;
    }
    TS_EACH_ENABLED (child, kind->child ? element : NULL) {
        if (!ts_element_is(child, kind->child)) {
            TS_COMPLAIN(compiler, unit, child, _("<%s> cannot stand in <%s>"), child->name,
                        element->name);
        }
    }
    if (compiler->depth == TS_LIMIT_NESTING) {
        TS_COMPLAIN(compiler, unit, element,
                    _("nodes are nested deeper than the limit of 256 levels"));
        return;
    }
    compiler->depth++;
    node->children = ts_element_is(element, "use")
                         ? compile_used(compiler, unit, element, list, word)
                         : ts_compile_nodes(compiler, unit, element, list, word);
    compiler->depth--;
}

static TsNodeRole highest_role(TsNodes nodes)
{
    TsNodeRole role = TS_NODE_CONDITION;
    for (uint32_t i = 0; i < nodes.count; i++) {
        role = nodes.items[i].role > role ? nodes.items[i].role : role;
    }
    return role;
}

static void enlist(TsCompiler *compiler, TsNode *node)
{
    TsBrain *brain = compiler->brain;
    const TsNodeKind *kind = node->kind;
    node->tick = kind->tick;
    node->care |= kind->needs;
    node->lasting = kind->lasting_words ? ts_compiler_reserve(compiler, kind->lasting_words) : 0;
    brain->needs |= kind->needs;
    brain->brings |= kind->brings;
    if (kind->hear) {
        ts_array_push(&brain->listeners, (TsDuty){node, compiler->state});
        brain->events |= 1U << ((const TsEventFilter *)node->settings)->on;
    }
    if (kind->watch_clock) {
        ts_array_push(&brain->clock_watchers, (TsDuty){node, compiler->state});
    }
}

/* A node's own words follow those of its children, since only then is its role known. */
static void finish(TsCompiler *compiler, TsNode *node, uint32_t *word)
{
    node->role = node->kind->as_children ? highest_role(node->children) : node->kind->role;
    node->has_dice &= node->role == TS_NODE_TASK;
    if (node->role == TS_NODE_TASK) {
        node->word = (uint16_t)*word;
        node->words = (uint8_t)(1 + node->kind->memory_words + node->has_dice);
        *word += node->words;
    }
    enlist(compiler, node);
}

static const TsNodeKind *find_kind(TsCompiler *compiler, const TsUnit *unit,
                                   const TsXmlNode *element)
{
    const TsRegistry *registry = compiler->brain->registry;
    const TsNodeKind *kind = ts_registry_node(registry, element->name);
    if (!kind && !ts_brain_is_node(element)) {
        TS_COMPLAIN(compiler, unit, element, _("<%s> cannot stand in <%s>"), element->name,
                    element->parent->name);
    } else if (!kind) {
        TsNearest nearest = {.best = ts_registry_nearest_node(registry, element->name)};
        TS_COMPLAIN(compiler, unit, element, _("there is no node \"%s\"%s"), element->name,
                    ts_nearest_hint(&nearest).text);
    } else if (kind->parent &&
               !(ts_equal(kind->parent, "state") ? holds_state_parts(element->parent) &&
                                                       (element->parent->parent || !unit->usage ||
                                                        !ts_element_is(unit->usage, "use"))
                                                 : ts_element_is(element->parent, kind->parent))) {
        TS_COMPLAIN(compiler, unit, element, _("<%s> can stand only in <%s>"), element->name,
                    kind->parent);
    }
    return kind;
}

TsNodes ts_compile_nodes(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *parent,
                         TsNodeList list, uint32_t *word)
{
    TsNode *nodes = TS_ARENA_NEW(&compiler->brain->arena, TsNode, ts_count_children(parent));
    uint32_t count = 0;
    uint32_t first_word = *word;
    TS_EACH_ENABLED (child, parent) {
        if (!ts_brain_is_node(child) && holds_state_parts(parent)) {
            continue;
        }
        TsNode *node = &nodes[count];
        node->kind = find_kind(compiler, unit, child);
        if (!node->kind || !ts_compiler_grow(compiler, unit, child)) {
            continue;
        }
        count++;
        uint32_t end = list.together ? *word : first_word;
        ts_compile_fields(compiler, unit, child, node);
        compile_children(compiler, unit, child, node, &end);
        finish(compiler, node, &end);
        *word = end > *word ? end : *word;
        if (node->role > list.most) {
            TS_COMPLAIN(compiler, unit, child,
                        list.most == TS_NODE_CONDITION
                            ? _("<%s> is not a condition, so it cannot stand in <%s>")
                            : _("<%s> takes time, so it cannot stand in <%s>"),
                        child->name, parent->name);
        }
    }
    return (TsNodes){nodes, count};
}

TsNodes ts_compile_as_sequence(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *parent,
                               uint32_t *word)
{
    TsNode *node = TS_ARENA_NEW(&compiler->brain->arena, TsNode, 1);
    TsXmlNode bare = {"sequence", .line = parent->line, parent->place};
    node->kind = ts_registry_node(compiler->brain->registry, bare.name);
    ts_compile_fields(compiler, unit, &bare, node);
    node->children = ts_compile_nodes(compiler, unit, parent, (TsNodeList){TS_NODE_TASK}, word);
    finish(compiler, node, word);
    return (TsNodes){node, 1};
}
