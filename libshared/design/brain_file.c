#include "design/brain_file.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"

static const char *const EVENT_NAMES[] = {
    "step", "done",   "entered", "left",   "touching",      "hit", "damaged",
    "died", "jumped", "landed",  "marker", "animation-end", NULL,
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
};

static const TsField TRANSITION_FIELDS[] = {
    {TS_TEXT(TsTransitionFields, to, "to", STATE), .help = N_("The state that it leads to.")},
    {TS_CHOICE(TsTransitionFields, on, "on"), "step", .choices = EVENT_NAMES,
     .help = N_("The event that it waits for. With \"step\" it is tried on every step.")},
    {TS_NAME_SET(TsTransitionFields, tag, "tag", TAGS),
     .help = N_("The event must involve another entity that has one of these tags.")},
    {TS_NAME(TsTransitionFields, marker, "marker", NOTHING),
     .help = N_("The animation marker that it waits for. Any, when empty.")},
    {TS_EXPRESSION(TsTransitionFields, after, "after"), "0", 0, 1e6, N_("s"),
     N_("The least time in the state before it can fire.")},
};

const TsSchema TS_TRANSITION_SCHEMA = TS_SCHEMA("transition", TsTransitionFields, TRANSITION_FIELDS,
                                                N_("An arrow from one state to another."));

bool ts_brain_is_node(const TsXmlNode *element)
{
    static const char *const PARTS[] = {"enter", "exit", "transition", "machine"};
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
    for (const TsXmlNode *child = element->first; child; child = child->next) {
        ts_brain_describe(registry, child, out);
        ts_buffer_puts(out, child->next ? _(", ") : "");
    }
}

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
            ts_buffer_puts(out, ts_field_is_path(field) ? ts_path_name(value) : value);
        } else {
            describe_children(registry, element, out);
        }
        free(name);
        at = end;
    }
}

static void describe_transition(const TsRegistry *registry, const TsXmlNode *element, TsBuffer *out)
{
    size_t start = out->size;
    const char *on = ts_xml_get(element, "on");
    for (size_t event = TS_ON_DONE; on && EVENT_NAMES[event]; event++) {
        ts_buffer_puts(out, ts_is_word(on, EVENT_NAMES[event]) ? _(EVENT_PHRASES[event]) : "");
    }
    static const char *const DETAILS[] = {"tag", "marker"};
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
    } else {
        ts_buffer_puts(out, element->name);
    }
}
