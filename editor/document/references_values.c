/* Finds the references within one value: a path, a name, an expression or a text for players. */
#include "base/path.h"
#include "editor/document/references_parts.h"

void ts_scan_path(TsScan *scan, const TsSpelled *value, TsReferent referent)
{
    if (!value->text || !*value->text || strstr(value->text, "://")) {
        return;
    }
    g_autofree char *path = ts_path_resolve(scan->base, value->text);
    TsReference *reference = ts_scan_note(scan, value, ts_slice(value->text), TS_SYMBOL_FILE);
    reference->name = NULL;
    reference->referent = referent;
    reference->path = ts_arena_strdup(&scan->findings->arena, path);
    reference->base = scan->base;
}

static TsSlice trimmed(TsSlice text)
{
    size_t blank = MIN(text.size, (size_t)(ts_skip_space(text.data) - text.data));
    return ts_slice_trim_end((TsSlice){text.data + blank, text.size - blank});
}

TsReference *ts_scan_name(TsScan *scan, const TsSpelled *value, TsSlice part, TsReferent referent)
{
    static const struct {
        TsReferent referent;
        TsSymbolKind kind;
        bool is_loose; /* white space around it does not count */
    } KINDS[] = {
        {TS_REFERS_TO_PREFAB, TS_SYMBOL_FILE},
        {TS_REFERS_TO_STATE, TS_SYMBOL_STATE},
        {TS_REFERS_TO_DIALOGUE, TS_SYMBOL_DIALOGUE},
        {TS_REFERS_TO_ACTION, TS_SYMBOL_ACTION, true},
        {TS_REFERS_TO_MATERIAL, TS_SYMBOL_MATERIAL, true},
    };
    for (size_t i = 0; value->text && part.size && !scan->only_paths && i < TS_COUNT(KINDS); i++) {
        if (KINDS[i].referent == referent && KINDS[i].kind == scan->findings->symbol.kind) {
            TsReference *reference =
                ts_scan_note(scan, value, KINDS[i].is_loose ? trimmed(part) : part, KINDS[i].kind);
            reference->referent = referent;
            reference->path = referent == TS_REFERS_TO_STATE ? scan->states : NULL;
            return reference;
        }
    }
    return NULL;
}

void ts_scan_variable(TsScan *scan, const TsSpelled *value, TsSlice part)
{
    if (value->text && part.size && !scan->only_paths &&
        scan->findings->symbol.kind == TS_SYMBOL_VARIABLE) {
        ts_scan_note(scan, value, part, TS_SYMBOL_VARIABLE);
    }
}

static bool find_place(const TsScan *scan, TsSlice name, TsPlace *place)
{
    g_autofree char *text = g_strndup(name.data, name.size);
    TsScope scope = ts_glossary_scope(&scan->findings->glossary, scan->holder);
    return ts_place_find(&scope, text, place, &(TsHint){0});
}

const TsField *ts_scan_field_of(const TsScan *scan, const char *name)
{
    TsPlace place;
    return name && find_place(scan, ts_slice(name + (*name == '$')), &place) ? place.field : NULL;
}

const TsField *ts_scan_place(TsScan *scan, const TsSpelled *value, TsSlice part)
{
    TsPlace place;
    if (!find_place(scan, part, &place)) {
        return NULL;
    }
    if (place.who.variable) {
        ts_scan_variable(scan, value, (TsSlice){part.data, strlen(place.who.variable->field.name)});
    }
    if (place.variable) {
        size_t length = strlen(place.field->name);
        TsScan within = *scan;
        within.holder = place.who.kind == TS_WHO_SELF ? scan->holder : (TsHolder){0};
        ts_scan_variable(&within, value, (TsSlice){part.data + part.size - length, length});
    }
    return place.field;
}

const char *ts_parameter_end(const TsXmlNode *brain, const char *at)
{
    if (!brain || *at++ != '$') {
        return NULL;
    }
    const char *end = ts_name_end(at, false);
    for (const char *cut = end; cut > at; cut--) {
        for (const TsXmlNode *child = brain->first; child && (cut == end || *cut == '-');
             child = child->next) {
            const char *name = ts_xml_get(child, "name");
            if (ts_equal(child->name, "parameter") && name &&
                ts_slice_is(ts_slice_between(at, cut), name)) {
                return cut;
            }
        }
    }
    return NULL;
}

/* A hyphen is part of a name or else a minus, so the longest known name wins. Returns its end. */
static const char *scan_word(TsScan *scan, const TsSpelled *value, const char *start,
                             const TsField **type)
{
    const char *end = ts_name_end(start, true);
    if (*ts_skip_space(end) == '(' && !memchr(start, '-', (size_t)(end - start))) {
        return end;
    }
    for (const char *cut = end; cut > start; cut--) {
        const TsField *field = cut == end || *cut == '-'
                                   ? ts_scan_place(scan, value, ts_slice_between(start, cut))
                                   : NULL;
        if (field) {
            *type = field;
            return cut;
        }
    }
    return MIN(end, start + strcspn(start, "-"));
}

/* A name in quotes has the type of what it is compared with. */
static const char *scan_quoted(TsScan *scan, const TsSpelled *value, const char *at,
                               const TsField *type)
{
    const char *closing = strchr(at + 1, *at);
    if (!closing) {
        return at + strlen(at);
    }
    TsSlice name = ts_slice_between(at + 1, closing);
    if (type && ts_field_is_path(type) && name.size) {
        g_autofree char *text = g_strndup(name.data, name.size);
        g_autofree char *path = ts_path_resolve(scan->base, text);
        TsReference *reference = ts_scan_note(scan, value, name, TS_SYMBOL_FILE);
        reference->name = NULL;
        reference->path = ts_arena_strdup(&scan->findings->arena, path);
        reference->base = scan->base;
    } else if (type) {
        ts_scan_name(scan, value, name, type->referent);
    }
    return closing + 1;
}

void ts_scan_expression(TsScan *scan, const TsSpelled *value, TsSlice part)
{
    const TsField *type = NULL;
    for (const char *at = part.data; value->text && at < part.data + part.size;) {
        const char *past = ts_parameter_end(scan->brain, at);
        if (past && *past == '.' && ts_is_name_letter(past[1])) {
            TsScan of_another = *scan;
            of_another.holder = (TsHolder){0};
            at = scan_word(&of_another, value, past + 1, &type);
        } else if (past) {
            at = past;
        } else if (*at == '\'' || *at == '"') {
            at = scan_quoted(scan, value, at, type);
        } else if (ts_is_name_letter(*at)) {
            at = scan_word(scan, value, at, &type);
        } else {
            at += ts_is_digit(at[0]) && g_ascii_tolower(at[1]) == 'e' ? 2 : 1;
        }
    }
}

void ts_scan_placeholders(TsScan *scan, const TsSpelled *value)
{
    TsScan within = *scan;
    within.original = scan->original ? scan->original : value->text;
    for (const char *at = value->text; at && (at = strchr(at, '{')); at += at[1] == '{' ? 2 : 1) {
        if (at[1] == '@' && strchr(at, '}')) {
            ts_scan_name(&within, value, (TsSlice){at + 2, strcspn(at + 2, "}")},
                         TS_REFERS_TO_ACTION);
        } else if (at[1] != '{' && strchr(at, '}')) {
            ts_scan_expression(&within, value, (TsSlice){at + 1, strcspn(at + 1, ":}")});
        }
    }
}

void ts_scan_constant(TsScan *scan, const TsSpelled *value, const TsField *field)
{
    static const char DIVIDERS[] = " \t\r\n,";
    if (!value->text || !field) {
        return;
    }
    if (ts_field_is_path(field)) {
        ts_scan_path(scan, value, field->referent);
    } else if (field->translated) {
        ts_scan_placeholders(scan, value);
    } else if (field->referent == TS_REFERS_TO_READOUT) {
        ts_scan_expression(scan, value, ts_slice(value->text));
    } else if (field->referent == TS_REFERS_TO_ACTION) {
        for (const char *at = value->text; *(at += strspn(at, DIVIDERS));) {
            TsSlice word = {at, strcspn(at, DIVIDERS)};
            ts_scan_name(scan, value, word, field->referent);
            at += word.size;
        }
    } else {
        ts_scan_name(scan, value, ts_slice(value->text), field->referent);
    }
}
