/* Reads the fields of nodes and transitions. What is not a constant becomes a binding. */
#include "base/number.h"
#include "brain/compiler.h"

typedef struct Reading {
    TsCompiler *compiler;
    TsFieldReader reader;
    TsScope scope;
    TsNode *node;
    char *settings;
} Reading;

static void note_use(const Reading *reading, const TsVariable *variable)
{
    TsBrain *brain = reading->compiler->brain;
    if (!variable || ts_variable_is_global(variable)) {
        return;
    }
    for (size_t i = 0; i < brain->uses.count; i++) {
        if (brain->uses.items[i].variable == variable) {
            return;
        }
    }
    ts_array_push(&brain->uses,
                  (TsVariableUse){variable, reading->reader.file, reading->reader.line});
}

static void note_place(const Reading *reading, const TsPlace *place)
{
    note_use(reading, place->who.kind == TS_WHO_SELF ? place->variable : place->who.variable);
}

static bool find_place(const Reading *reading, const TsField *field, const char *text,
                       TsPlace *place)
{
    TsHint hint;
    if (!ts_place_find(&reading->scope, text + (*text == '$'), place, &hint)) {
        return ts_field_fail(&reading->reader, field, _("there is no variable or field \"%s\"%s"),
                             text + (*text == '$'), hint.text);
    }
    note_place(reading, place);
    return true;
}

static bool read_who(const Reading *reading, const TsField *field, const char *text, TsWho *who)
{
    TsHint hint;
    *who = (TsWho){TS_WHO_NOBODY};
    if (*text && !ts_who_find(&reading->scope, text, field->referent == TS_REFERS_TO_DESTINATION,
                              who, &hint)) {
        return ts_field_fail(
            &reading->reader, field,
            _("\"%s\" is neither self, other, target, parent, owner or player, nor "
              "a variable of type object%s"),
            text, hint.text);
    }
    note_use(reading, who->variable);
    return true;
}

static bool resolve(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    Reading *reading = reader->context;
    TsCompiler *compiler = reading->compiler;
    if (field->type == TS_FIELD_TEXT) {
        *(const char **)slot = ts_arena_strdup(&compiler->brain->arena, text);
        return true;
    }
    if (field->type == TS_FIELD_WHO) {
        return read_who(reading, field, text, slot);
    }
    if (field->type == TS_FIELD_PLACE) {
        return find_place(reading, field, text, slot) &&
               (ts_place_is_writable(slot) ||
                ts_field_fail(reader, field, _("\"%s\" cannot be changed during play"), text));
    }
    TsFieldReader host = *reader;
    host.resolve = compiler->host->reader.resolve;
    host.context = compiler->host->reader.context;
    return host.resolve(&host, field, text, slot);
}

static void add_binding(const Reading *reading, const TsField *field, TsExpression expression)
{
    TsNode *node = reading->node;
    TsBoundField binding = {field, expression, node->bindings};
    node->bindings = ts_arena_copy(&reading->compiler->brain->arena, &binding, 1, sizeof binding);
    node->care |= TS_CARE_BOUND;
    node->has_dice |= expression.is_random;
    for (const TsInstruction *next = expression.code; next->operation != TS_OP_END; next++) {
        note_place(reading, &next->place);
    }
}

/* `type` is the field itself, or the place that its value is meant for. */
static bool bind(Reading *reading, const TsField *field, const TsField *type, const char *text)
{
    TsArena *arena = &reading->compiler->brain->arena;
    TsExpression expression;
    TsPlace place = {0};
    if (ts_field_is_numeric(type)) {
        if (!ts_expression_compile(&reading->reader, type, text, &reading->scope, arena,
                                   &expression)) {
            return false;
        }
    } else if (!find_place(reading, field, text, &place)) {
        return false;
    } else if (place.field->cosmetic || !ts_fields_agree(type, place.field)) {
        return ts_field_fail(&reading->reader, field, _("\"%s\" holds another type of value"),
                             text);
    } else {
        expression = ts_expression_of_place(&place, text, arena);
    }
    add_binding(reading, field, expression);
    return true;
}

static bool is_constant(const TsField *field, const char *text)
{
    double number = 0;
    bool flag = false;
    if (ts_field_is_numeric(field)) {
        return field->type == TS_FIELD_BOOL ? ts_parse_bool(text, &flag)
                                            : ts_parse_number(text, &number);
    }
    return *text != '$' || !ts_is_name_letter(text[1]) || *ts_name_end(text + 1, true);
}

static bool read_value(Reading *reading, const TsField *field, const char *text)
{
    const TsField *first = &reading->reader.schema->fields[0];
    const TsPlace *place = field->as_first ? (TsPlace *)(reading->settings + first->offset) : NULL;
    if (place && !place->field) {
        return true;
    }
    TsField type = place ? *place->field : *field;
    type.name = field->name;
    if (ts_field_is_scalar(field) && !field->fixed && !is_constant(&type, text)) {
        return bind(reading, field, &type, text);
    }
    return place ? ts_field_read_scalar(&reading->reader, &type, text,
                                        (double *)(reading->settings + field->offset))
                 : ts_field_read(&reading->reader, field, text, reading->settings);
}

/* Whether it is the first of the needed fields, and none of them has a value. */
static bool is_lacking(const TsSchema *schema, const TsXmlNode *element, const TsField *field)
{
    bool lacks = field->needed;
    for (size_t i = 0; lacks && i < schema->field_count; i++) {
        const TsField *other = &schema->fields[i];
        const char *text = ts_xml_get(element, other->name);
        text = text ? text : other->fallback;
        lacks = !other->needed || (other >= field && (!text || !*text));
    }
    return lacks;
}

static bool read_attribute(Reading *reading, const TsUnit *unit, const TsXmlNode *element,
                           const TsField *field)
{
    const char *text = ts_xml_get(element, field->name);
    reading->reader.file = unit->file;
    reading->reader.line = element->line;
    if (!text && (field->type == TS_FIELD_PLACE || field->as_first) && !field->fallback) {
        return ts_field_fail(&reading->reader, field, _("it needs a value"));
    }
    if (is_lacking(reading->reader.schema, element, field)) {
        ts_warn(reading->reader.report, unit->file, element->line,
                _("%s.%s: without a value, the node does nothing"), element->name, field->name);
    }
    if (!text) {
        return !field->fallback || read_value(reading, field, field->fallback);
    }
    TsSpelling spelling = ts_unit_spell(unit, text, element->line, ts_field_is_numeric(field));
    reading->reader.file = spelling.file;
    reading->reader.line = spelling.line;
    bool good = read_value(reading, field, spelling.text);
    free(spelling.text);
    return good;
}

/* Nodes that work out their value, such as <add>, have no use for a name or a colour. */
static bool check_place(const Reading *reading, const TsSchema *schema)
{
    const TsField *first = schema->field_count ? &schema->fields[0] : NULL;
    if (!first || first->type != TS_FIELD_PLACE || (schema->field_count > 1 && first[1].as_first)) {
        return true;
    }
    const TsPlace *place = (const TsPlace *)(reading->settings + first->offset);
    return !place->field || ts_field_is_numeric(place->field) ||
           ts_field_fail(&reading->reader, first, _("\"%s\" is not a number"), place->field->name);
}

static bool is_cosmetic(const TsNode *node)
{
    const TsPlace *place = ts_node_place(node);
    return place ? place->field && place->field->cosmetic : node->kind && node->kind->cosmetic;
}

void ts_compile_fields(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                       TsNode *node)
{
    const TsSchema *schema = ts_node_schema(node);
    TsBrain *brain = compiler->brain;
    Reading reading = {compiler,
                       {compiler->host->reader.report, unit->file, element->line, .schema = schema,
                        .resolve = resolve, .context = &reading},
                       {brain->registry, &brain->variables, compiler->host->variables},
                       node,
                       ts_arena_alloc(&brain->arena, 1, schema->size)};
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *name = element->attributes[i].name;
        compiler->good &= ts_brain_is_remark(name) || ts_field_named(&reading.reader, name);
    }
    for (size_t i = 0; i < schema->field_count; i++) {
        compiler->good &= read_attribute(&reading, unit, element, &schema->fields[i]);
    }
    compiler->good &= check_place(&reading, schema);
    node->settings = reading.settings;
    node->care |= TS_CARE_WATCHED;
    node->file = unit->file;
    node->line = element->line;
    node->place = element->place;
    node->is_cosmetic = is_cosmetic(node);
    if (node->has_dice && !node->is_cosmetic && !brain->seed_word) {
        brain->seed_word = ts_compiler_reserve(compiler, 1);
    }
    ts_array_push(&brain->nodes, node);
    node->id = (uint16_t)brain->nodes.count;
}
