/* Brain files that use other brain files, and the parameters that they pass. */
#include "base/path.h"
#include "brain/compiler.h"

enum { MOST_ELEMENTS = 10000, MOST_USES = 32, LONGEST_TEXT = 1 << 16 };

bool ts_compiler_grow(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element)
{
    if (++compiler->size == MOST_ELEMENTS + 1) {
        TS_COMPLAIN(compiler, unit, element,
                    _("with the files that it uses, the brain has more than the limit of %d nodes "
                      "and states"),
                    MOST_ELEMENTS);
    }
    return compiler->size <= MOST_ELEMENTS;
}

uint16_t ts_compiler_reserve(TsCompiler *compiler, uint32_t words)
{
    compiler->lasting += words;
    return (uint16_t)(compiler->lasting < TS_BRAIN_WORDS ? TS_BRAIN_WORDS - compiler->lasting : 1);
}

static const TsXmlNode *child_named(const TsXmlNode *parent, const char *kind, const char *name,
                                    size_t length)
{
    TS_EACH_ENABLED (child, parent) {
        const char *own = ts_xml_get(child, "name");
        if (ts_element_is(child, kind) && own && strlen(own) == length &&
            memcmp(own, name, length) == 0) {
            return child;
        }
    }
    return NULL;
}

static bool spell_parameter(const TsUnit *unit, const char *name, size_t length, bool is_number,
                            TsSpelling *spelling)
{
    const TsXmlNode *usual = child_named(unit->root, "parameter", name, length);
    const TsXmlNode *given = usual ? child_named(unit->usage, "with", name, length) : NULL;
    const char *value = usual ? ts_xml_get(given ? given : usual, "value") : NULL;
    value = value ? value : "";
    if (given) {
        *spelling = ts_unit_spell(unit->user, value, given->line, is_number);
    } else if (usual) {
        *spelling = (TsSpelling){ts_strdup(value), unit->file, usual->line};
    }
    return usual != NULL;
}

/* The longest parameter name at `name`, since a hyphen may also be a minus. Returns its end. */
static const char *spell_longest(const TsUnit *unit, const char *name, bool is_number,
                                 TsSpelling *spelling)
{
    const char *end = ts_name_end(name, false);
    for (const char *cut = end; cut > name; cut--) {
        if ((cut == end || *cut == '-') &&
            spell_parameter(unit, name, (size_t)(cut - name), is_number, spelling)) {
            return cut;
        }
    }
    return NULL;
}

TsSpelling ts_unit_spell(const TsUnit *unit, const char *text, int line, bool is_number)
{
    TsBuffer out = {0};
    for (const char *at = text; *at;) {
        TsSpelling part = {0};
        bool may_grow = *at == '$' && out.size < LONGEST_TEXT;
        const char *end = may_grow ? spell_longest(unit, at + 1, is_number, &part) : NULL;
        if (!end) {
            ts_buffer_putc(&out, *at++);
            continue;
        }
        if (at == text && !*end) {
            return part;
        }
        ts_buffer_printf(&out, is_number && *end != '.' ? "(%s)" : "%s", part.text);
        free(part.text);
        at = end;
    }
    return (TsSpelling){ts_buffer_take(&out), unit->file, line};
}

static void check_parameter(TsCompiler *compiler, const TsUnit *unit, const TsXmlNode *element,
                            const TsSchema *schema)
{
    TsFieldReader reader = {compiler->host->reader.report, unit->file, element->line,
                            .schema = schema};
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const char *attribute = element->attributes[i].name;
        compiler->good &= ts_brain_is_remark(attribute) || ts_field_named(&reader, attribute);
    }
    const char *name = ts_xml_get(element, "name");
    if (!name || !*name || *ts_name_end(name, false)) {
        TS_COMPLAIN(compiler, unit, element,
                    _("a parameter needs a name of letters, digits, underscores and hyphens"));
    }
}

TsUnit *ts_unit_new(TsCompiler *compiler, const TsXmlNode *root, const char *file)
{
    TsBrain *brain = compiler->brain;
    TsUnit *unit = TS_NEW(TsUnit);
    *unit = (TsUnit){ts_arena_strdup(&brain->arena, file), root};
    ts_array_push(&compiler->units, unit);
    TS_EACH_ENABLED (child, root) {
        if (ts_element_is(child, "parameter")) {
            check_parameter(compiler, unit, child, &TS_PARAMETER_SCHEMA);
        } else if (ts_element_is(child, "variable") &&
                   !ts_variables_find(&brain->variables, ts_xml_get(child, "name"))) {
            compiler->good &= ts_variables_declare(&brain->variables, child, file, TS_SCOPE_ENTITY,
                                                   &brain->arena, compiler->host->reader.report);
        }
    }
    return unit;
}

static void check_arguments(TsCompiler *compiler, const TsUnit *unit)
{
    TS_EACH_ENABLED (with, unit->usage) {
        if (!ts_element_is(with, "with")) {
            TS_COMPLAIN(compiler, unit->user, with, _("<%s> cannot stand in <%s>"), with->name,
                        unit->usage->name);
            continue;
        }
        check_parameter(compiler, unit->user, with, &TS_WITH_SCHEMA);
        const char *name = ts_xml_get(with, "name");
        if (!name || child_named(unit->root, "parameter", name, strlen(name))) {
            continue;
        }
        TsNearest nearest = {.wanted = name};
        TS_EACH_ENABLED (known, unit->root) {
            if (ts_element_is(known, "parameter") && ts_xml_get(known, "name")) {
                ts_nearest_offer(&nearest, ts_xml_get(known, "name"));
            }
        }
        TS_COMPLAIN(compiler, unit->user, with, _("%s has no parameter \"%s\"%s"),
                    ts_path_name(unit->file), name, ts_nearest_hint(&nearest).text);
    }
}

static void put_trail(const TsUnit *unit, const TsUnit *first, TsBuffer *out)
{
    if (unit != first) {
        put_trail(unit->user, first, out);
    }
    ts_buffer_printf(out, "%s → ", ts_path_name(unit->file));
}

static bool is_finite(TsCompiler *compiler, const TsUnit *user, const TsXmlNode *usage,
                      const char *path)
{
    int depth = 0;
    for (const TsUnit *outer = user; outer; outer = outer->user) {
        char *clean = ts_path_clean(outer->file);
        bool is_same = ts_equal(clean, path);
        free(clean);
        if (is_same) {
            TsBuffer trail = {0};
            put_trail(user, outer, &trail);
            TS_COMPLAIN(compiler, user, usage, _("brains use each other in a cycle: %s%s"),
                        ts_buffer_text(&trail), ts_path_name(path));
            ts_buffer_free(&trail);
            return false;
        }
        depth++;
    }
    return depth < MOST_USES ||
           TS_COMPLAIN(compiler, user, usage,
                       _("brains use each other deeper than the limit of %d levels"), MOST_USES);
}

static const TsXml *load(TsCompiler *compiler, const TsUnit *user, const TsXmlNode *usage,
                         const char *path)
{
    if (!ts_table_find(&compiler->documents, path)) {
        TsSchema schema = {usage->name};
        TsFieldReader reader = compiler->host->reader;
        reader.file = user->file;
        reader.line = usage->line;
        reader.schema = &schema;
        ts_table_set(&compiler->documents, path,
                     compiler->host->load(&reader, &TS_INCLUDE_FIELDS[0], path));
    }
    const TsXml *xml = ts_table_get(&compiler->documents, path);
    compiler->good &= xml != NULL;
    return xml;
}

TsUnit *ts_unit_include(TsCompiler *compiler, const TsUnit *user, const TsXmlNode *usage)
{
    const char *source = ts_xml_get(usage, "source");
    if (!source || !*source) {
        TS_COMPLAIN(compiler, user, usage, _("<%s> needs a source"), usage->name);
        return NULL;
    }
    TsSpelling spelling = ts_unit_spell(user, source, usage->line, false);
    char *path = ts_path_resolve(spelling.file, spelling.text);
    const TsXml *xml =
        is_finite(compiler, user, usage, path) && ts_compiler_grow(compiler, user, usage)
            ? load(compiler, user, usage, path)
            : NULL;
    TsUnit *unit = xml ? ts_unit_new(compiler, xml->root, path) : NULL;
    if (unit) {
        unit->user = user;
        unit->usage = usage;
        check_arguments(compiler, unit);
    }
    free(path);
    free(spelling.text);
    return unit;
}
