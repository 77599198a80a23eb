#include "design/brain_file.h"

#include "base/number.h"
#include "base/path.h"
#include "base/text.h"

const char *const TS_EVENT_NAMES[] = {
    "step",    "done",       "entered", "left",   "touching", "hit",
    "damaged", "died",       "jumped",  "landed", "marker",   "animation-end",
    "spawned", "interacted", "timer",   "signal", NULL,
};

static const char *const EVENT_PHRASES[] = {
    [TS_ON_DONE] = N_("when done"),
    [TS_ON_ENTERED] = N_("on a touch"),
    [TS_ON_LEFT] = N_("when a touch ends"),
    [TS_ON_TOUCHING] = N_("while touched"),
    [TS_ON_HIT] = N_("on landing a hit"),
    [TS_ON_DAMAGED] = N_("when damaged"),
    [TS_ON_DIED] = N_("on death"),
    [TS_ON_JUMPED] = N_("on jumping"),
    [TS_ON_LANDED] = N_("on landing"),
    [TS_ON_MARKER] = N_("at a marker"),
    [TS_ON_ANIMATION_END] = N_("when the animation ends"),
    [TS_ON_SPAWNED] = N_("at the start"),
    [TS_ON_INTERACTED] = N_("when a player interacts"),
    [TS_ON_TIMER] = N_("on a timer"),
    [TS_ON_SIGNAL] = N_("on a signal"),
};

static const TsField TRANSITION_FIELDS[] = {
    {TS_TEXT(TsTransitionFields, to, "to", STATE), .help = N_("The state that it leads to.")},
    TS_EVENT_FIELDS(TsTransitionFields, "step"),
    {TS_NUMBER(TsTransitionFields, after, "after"), "0", 0, 1e6, N_("s"),
     N_("The least time in the state before it can fire.")},
    {TS_BOOL(TsTransitionFields, back, "back"), "false",
     .help = N_("It returns to the state that was active before this one. When there was none, it "
                "leads to the state in \"to\", or without one does not fire."),
     .fixed = true},
};

const TsSchema TS_TRANSITION_SCHEMA = TS_SCHEMA("transition", TsTransitionFields, TRANSITION_FIELDS,
                                                N_("An arrow from one state to another."));

const TsField TS_INCLUDE_FIELDS[] = {
    {TS_TEXT(TsIncludeFields, source, "source", BRAIN),
     .help = N_("Another brain file, which runs in this place.")},
    {TS_TEXT(TsIncludeFields, initial, "initial", STATE),
     .help = N_("The state that it starts in. The first, when empty.")},
};
const TsSchema TS_MACHINE_SCHEMA =
    TS_SCHEMA("machine", TsIncludeFields, TS_INCLUDE_FIELDS,
              N_("States of which one is active. It holds them, or names a file that does."));

static const TsField PARAMETER_FIELDS[] = {
    {TS_TEXT(TsParameterFields, name, "name", NOTHING),
     .help = N_("$name stands for its value in any field of the file.")},
    {TS_TEXT(TsParameterFields, value, "value", NOTHING),
     .help = N_("Whatever those fields accept.")},
};
const TsSchema TS_PARAMETER_SCHEMA =
    TS_SCHEMA("parameter", TsParameterFields, PARAMETER_FIELDS,
              N_("A setting of a brain file, with its usual value."));
const TsSchema TS_WITH_SCHEMA =
    TS_SCHEMA("with", TsParameterFields, PARAMETER_FIELDS,
              N_("Within <use> or <machine>, sets a parameter of the file that is used."));

bool ts_brain_is_remark(const char *attribute)
{
    return ts_equal(attribute, "note") || ts_equal(attribute, "collapsed") ||
           ts_equal(attribute, "disabled");
}

static bool is_true(const TsXmlNode *element, const char *attribute)
{
    const char *text = ts_xml_get(element, attribute);
    bool value = false;
    return text && ts_parse_bool(text, &value) && value;
}

bool ts_brain_leads_back(const TsXmlNode *transition)
{
    return is_true(transition, "back");
}

bool ts_brain_is_enabled(const TsXmlNode *element)
{
    return !is_true(element, "disabled");
}

bool ts_brain_is_collapsed(const TsXmlNode *element)
{
    return is_true(element, "collapsed");
}

bool ts_brain_is_node(const TsXmlNode *element)
{
    static const char *const PARTS[] = {"enter",   "exit",     "transition",
                                        "machine", "variable", "parameter"};
    for (size_t i = 0; i < TS_COUNT(PARTS); i++) {
        if (ts_equal(element->name, PARTS[i])) {
            return false;
        }
    }
    return true;
}

bool ts_brain_place(const TsXmlNode *element, TsVec *at)
{
    const char *text = ts_xml_get(element, "at");
    const char *rest = text ? ts_scan_number(ts_skip_space(text), &at->x) : NULL;
    rest = rest ? ts_skip_space(rest) : "";
    return *rest == ',' && ts_parse_number(rest + 1, &at->y);
}

static void describe_children(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out)
{
    const char *separator = "";
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        if (ts_brain_is_enabled(child)) {
            ts_buffer_puts(out, separator);
            ts_brain_describe(registry, child, out);
            separator = _(", ");
        }
    }
}

/* Without a registry, the children are left out. */
static void describe_node(const TsRegistry *registry, const TsNodeKind *kind,
                          const TsXmlNode *element, TsBuffer *out)
{
    for (const char *at = _(kind->sentence); *at; at++) {
        const char *end = *at == '{' ? strchr(at, '}') : NULL;
        if (!end) {
            ts_buffer_putc(out, *at);
            continue;
        }
        char *name = ts_strndup(at + 1, (size_t)(end - at - 1));
        const TsField *field = ts_schema_field(&kind->schema, name);
        if (field) {
            const char *value = ts_design_value(element, field);
            bool is_lacking = !*value && (field->type == TS_FIELD_PLACE || field->as_first);
            ts_buffer_puts(out, ts_field_is_path(field) ? ts_path_name(value)
                                                        : ts_field_value_label(field, value));
            ts_buffer_puts(out, is_lacking ? "?" : "");
        } else if (registry) {
            describe_children(registry, element, out);
        }
        free(name);
        at = end;
    }
}

void ts_brain_describe_alone(const TsNodeKind *kind, const TsXmlNode *element, TsBuffer *out)
{
    describe_node(NULL, kind, element, out);
}

void ts_brain_describe_occasion(const TsXmlNode *element, const char *on, TsBuffer *out)
{
    size_t start = out->size;
    for (size_t event = TS_ON_DONE; on && TS_EVENT_NAMES[event]; event++) {
        ts_buffer_puts(out, ts_is_word(on, TS_EVENT_NAMES[event]) ? _(EVENT_PHRASES[event]) : "");
    }
    static const char *const DETAILS[] = {"tag", "name"};
    for (size_t i = 0; i < TS_COUNT(DETAILS); i++) {
        const char *detail = ts_xml_get(element, DETAILS[i]);
        if (detail && *detail) {
            ts_buffer_printf(out, " (%s)", detail);
        }
    }
    const char *after = ts_xml_get(element, "after");
    if (after && !ts_is_word(after, "0")) {
        ts_buffer_puts(out, out->size > start ? _(", ") : "");
        ts_buffer_printf(out, _("after %s s"), after);
    }
}

static void describe_transition(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out)
{
    size_t start = out->size;
    ts_brain_describe_occasion(element, ts_xml_get(element, "on"), out);
    ts_buffer_puts(out, out->size > start && element->first ? _(", ") : "");
    describe_children(registry, element, out);
    ts_buffer_puts(out, out->size > start ? "" : _("at once"));
}

void ts_brain_describe(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out)
{
    const TsNodeKind *kind = ts_registry_node(registry, element->name);
    if (kind) {
        describe_node(registry, kind, element, out);
    } else if (ts_equal(element->name, TS_TRANSITION_SCHEMA.name)) {
        describe_transition(registry, element, out);
    } else if (ts_equal(element->name, TS_WITH_SCHEMA.name)) {
        ts_buffer_printf(out, "%s = %s", ts_design_value(element, &PARAMETER_FIELDS[0]),
                         ts_design_value(element, &PARAMETER_FIELDS[1]));
    } else {
        ts_buffer_puts(out, element->name);
    }
}
