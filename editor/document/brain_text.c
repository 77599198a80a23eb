#include "editor/document/brain_text.h"

#include "base/path.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "sim/vocabulary.h"

static const char *attribute_or(const TsXmlNode *element, const char *name, const char *otherwise)
{
    const char *value = ts_xml_get(element, name);
    return value && *value ? value : otherwise;
}

/* Drops what empty fields and absent children leave behind in a sentence. */
static char *tidied(TsBuffer *buffer)
{
    g_autofree char *taken = ts_buffer_take(buffer);
    GString *text = g_string_new(g_strdelimit(taken, "\n\t", ' '));
    g_string_replace(text, "  ", " ", 0);
    g_string_replace(text, " :", ":", 0);
    if (g_str_has_suffix(text->str, " ()")) {
        g_string_truncate(text, text->len - strlen(" ()"));
    }
    while (text->len && strchr(": ", text->str[text->len - 1])) {
        g_string_truncate(text, text->len - 1);
    }
    return g_strchug(g_string_free(text, FALSE));
}

char *ts_brain_target(const TsXmlNode *transition)
{
    return g_strdup(ts_brain_leads_back(transition) ? _("Previous state")
                                                    : attribute_or(transition, "to", "?"));
}

static char *machine_title(const TsXmlNode *machine)
{
    const char *source = ts_xml_get(machine, "source");
    guint count = 0;
    for (const TsXmlNode *child = machine->first; child; child = child->next) {
        count += ts_brain_part(child) == TS_PART_STATE;
    }
    return source
               ? g_strdup_printf(_("states of %s"), ts_path_name(source))
               : g_strdup_printf(ts_ngettext("%u state within", "%u states within", count), count);
}

static char *occasion_title(const TsXmlNode *element)
{
    const TsNodeKind *kind = ts_brain_kind(element);
    if (!kind) {
        return g_strdup(ts_equal(element->name, "enter") ? _("on entering") : _("on leaving"));
    }
    TsBuffer text = {0};
    ts_brain_describe_occasion(element, ts_design_value(element, &kind->schema.fields[0]), &text);
    ts_buffer_puts(&text, text.size ? "" : _("on every step"));
    return tidied(&text);
}

static char *value_title(const TsXmlNode *element)
{
    const char *value = attribute_or(element, "value", NULL);
    return g_strconcat(ts_equal(element->name, "parameter") ? "$" : "",
                       attribute_or(element, "name", "?"), value ? " = " : NULL, value, NULL);
}

static char *arrow_title(const TsXmlNode *transition)
{
    g_autofree char *from = ts_brain_title(transition->parent);
    g_autofree char *to = ts_brain_target(transition);
    return g_strdup_printf("%s → %s", from, to);
}

char *ts_brain_title(const TsXmlNode *element)
{
    TsBuffer text = {0};
    switch (ts_brain_part(element)) {
    case TS_PART_MACHINE:
        return machine_title(element);
    case TS_PART_STATE:
        return g_strdup(attribute_or(element, "name", "?"));
    case TS_PART_ANY:
        return g_strdup(_("Any state"));
    case TS_PART_TRANSITION:
        return arrow_title(element);
    case TS_PART_ROOT:
        return g_strdup(attribute_or(element, "name", _("Whole brain")));
    case TS_PART_OCCASION:
        return occasion_title(element);
    case TS_PART_VALUE:
        return value_title(element);
    case TS_PART_UNKNOWN:
        return g_strdup(element->name);
    default:
        ts_brain_describe_alone(ts_brain_kind(element), element, &text);
        return tidied(&text);
    }
}

static void describe_nodes(const TsXmlNode *transition, bool conditions, TsBuffer *out)
{
    for (const TsXmlNode *child = transition->first; child; child = child->next) {
        if (ts_brain_is_enabled(child) &&
            (ts_brain_role(child) == TS_NODE_CONDITION) == conditions) {
            ts_buffer_puts(out, out->size ? _(", ") : "");
            ts_brain_describe(&TS_VOCABULARY, child, out);
        }
    }
}

char *ts_brain_sentence(const TsXmlNode *element)
{
    TsBuffer text = {0};
    if (ts_brain_part(element) == TS_PART_TRANSITION) {
        ts_brain_describe_occasion(element, ts_xml_get(element, "on"), &text);
        describe_nodes(element, true, &text);
        ts_buffer_puts(&text, text.size ? "" : _("at once"));
    } else {
        ts_brain_describe(&TS_VOCABULARY, element, &text);
    }
    return tidied(&text);
}

char *ts_brain_consequence(const TsXmlNode *transition)
{
    TsBuffer text = {0};
    describe_nodes(transition, false, &text);
    return tidied(&text);
}

static void describe_field(const TsField *field, const char *value, TsBuffer *out)
{
    ts_buffer_printf(out, "%s%s", out->size ? " · " : "", ts_field_label(field));
    if (field->type != TS_FIELD_BOOL || !ts_is_word(value, "true")) {
        ts_buffer_printf(out, " %s",
                         ts_field_is_path(field) ? ts_path_name(value)
                                                 : ts_field_value_label(field, value));
    }
}

char *ts_brain_details(const TsXmlNode *element)
{
    TsBrainPart part = ts_brain_part(element);
    const TsNodeKind *kind = ts_part_is_node(part) ? ts_brain_kind(element) : NULL;
    TsBuffer text = {0};
    if (part == TS_PART_TRANSITION) {
        ts_brain_describe_occasion(element, ts_xml_get(element, "on"), &text);
    } else if (ts_equal(element->name, "variable")) {
        ts_buffer_puts(&text, ts_term(attribute_or(element, "type", "number")));
    }
    for (size_t i = 0; kind && i < kind->schema.field_count; i++) {
        const TsField *field = &kind->schema.fields[i];
        const char *value = attribute_or(element, field->name, NULL);
        g_autofree char *slot = g_strdup_printf("{%s}", field->name);
        if (value && !strstr(kind->sentence, slot)) {
            describe_field(field, value, &text);
        }
    }
    return tidied(&text);
}

const char *ts_brain_part_name(TsBrainPart part)
{
    static const char *const NAMES[TS_PART_COUNT] = {
        N_("Machine"), N_("State"),    N_("Any state"), N_("Arrow"),  N_("Root"), N_("Occasion"),
        N_("Value"),   N_("Combiner"), N_("Condition"), N_("Action"), N_("Task"), N_("Unknown"),
    };
    return _(NAMES[part]);
}
