#include "base/json.h"

#include "base/conflict.h"
#include "base/i18n.h"
#include "base/limits.h"

typedef struct Parser {
    TsJsonFile *json;
    const char *path;
    TsReport *report;
    const char *at, *end; /* the text ends in a NUL */
    int32_t line;
    int depth;
    TsBuffer decoded;
} Parser;

static bool refuse(const Parser *parser, const char *cause)
{
    if (ts_report_conflict(parser->report, parser->path, ts_buffer_text(&parser->json->source))) {
        return false;
    }
    if (parser->at >= parser->end) {
        return ts_fail(parser->report, parser->path, parser->line, _("the file is cut off"));
    }
    return ts_fail(parser->report, parser->path, parser->line, _("malformed JSON: %s"), cause);
}

static void *take(const Parser *parser, size_t size)
{
    void *piece = ts_arena_try_alloc(&parser->json->arena, size, 1);
    if (!piece) {
        ts_report_add(parser->report, TS_ERROR, parser->path, parser->line, _("out of memory"));
    }
    return piece;
}

static bool keep(const Parser *parser, TsSlice text, const char **kept)
{
    char *copy = take(parser, text.size + 1);
    if (copy) {
        ts_copy(copy, text.data, text.size);
    }
    *kept = copy;
    return copy != NULL;
}

static TsSlice take_space(Parser *parser)
{
    const char *start = parser->at;
    for (; ts_is_space(*parser->at); parser->at++) {
        parser->line += *parser->at == '\n';
    }
    return ts_slice_between(start, parser->at);
}

static bool take_mark(Parser *parser, const char *mark)
{
    bool found = ts_starts_with(parser->at, mark);
    parser->at += found ? strlen(mark) : 0;
    return found;
}

static bool take_code_unit(Parser *parser, uint32_t *unit)
{
    char digits[5] = {0};
    strncpy(digits, parser->at, 4);
    if (strspn(digits, "0123456789abcdefABCDEF") < 4) {
        return false;
    }
    *unit = (uint32_t)strtoul(digits, NULL, 16);
    parser->at += 4;
    return true;
}

/* After the backslash. What a C string cannot hold becomes U+FFFD. */
static bool take_escape(Parser *parser)
{
    static const char LETTERS[] = "\"\\/bfnrt";
    const char *letter = *parser->at ? strchr(LETTERS, *parser->at) : NULL;
    if (letter) {
        ts_buffer_putc(&parser->decoded, "\"\\/\b\f\n\r\t"[letter - LETTERS]);
        parser->at++;
        return true;
    }
    uint32_t character = 0;
    if (!take_mark(parser, "u") || !take_code_unit(parser, &character)) {
        return refuse(parser, _("a string has an unknown escape after a backslash"));
    }
    const char *after = parser->at;
    uint32_t low = 0;
    if (character >> 10 == 0x36 && take_mark(parser, "\\u") && take_code_unit(parser, &low) &&
        low >> 10 == 0x37) {
        character = 0x10000 + ((character & 0x3ff) << 10 | (low & 0x3ff));
    } else {
        parser->at = after;
    }
    ts_utf8_append(&parser->decoded, !character || character >> 11 == 0x1b ? 0xfffd : character);
    return true;
}

static bool parse_string(Parser *parser, const char **text)
{
    ts_buffer_truncate(&parser->decoded, 0);
    for (parser->at++; !take_mark(parser, "\"");) {
        const char *start = parser->at;
        while (*parser->at >= ' ' && *parser->at < 0x7f && *parser->at != '"' &&
               *parser->at != '\\') {
            parser->at++;
        }
        ts_slice_append(&parser->decoded, ts_slice_between(start, parser->at));
        if (take_mark(parser, "\\")) {
            if (!take_escape(parser)) {
                return false;
            }
        } else if (!*parser->at || *parser->at == '\n') {
            return refuse(parser, _("a string is not closed on its line"));
        } else if (*parser->at != '"') {
            ts_utf8_append(&parser->decoded, ts_utf8_next(&parser->at));
        }
    }
    if (parser->decoded.failed) {
        return ts_fail(parser->report, parser->path, parser->line, _("out of memory"));
    }
    return keep(parser, (TsSlice){parser->decoded.data, parser->decoded.size}, text);
}

static bool take_digits(Parser *parser)
{
    const char *start = parser->at;
    while (ts_is_digit(*parser->at)) {
        parser->at++;
    }
    return parser->at > start;
}

static bool take_number(Parser *parser)
{
    parser->at += *parser->at == '-';
    if (!take_digits(parser) || (take_mark(parser, ".") && !take_digits(parser))) {
        return false;
    }
    if (take_mark(parser, "e") || take_mark(parser, "E")) {
        parser->at += *parser->at == '-' || *parser->at == '+';
        return take_digits(parser);
    }
    return true;
}

/* False, with nothing taken, unless the array holds whole numbers and nothing else. */
static bool take_integers(Parser *parser)
{
    Parser ahead = *parser;
    do {
        ahead.at++;
        take_space(&ahead);
        ahead.at += *ahead.at == '-';
        if (!take_digits(&ahead)) {
            return false;
        }
        take_space(&ahead);
    } while (*ahead.at == ',');
    if (!take_mark(&ahead, "]")) {
        return false;
    }
    *parser = ahead;
    return true;
}

static bool parse_value(Parser *parser, TsJson *value);

static bool parse_label(Parser *parser, TsJson *value)
{
    const char *start = parser->at;
    if (*start != '"') {
        return refuse(parser, _("expected a key in quotes"));
    }
    if (!parse_string(parser, &value->key)) {
        return false;
    }
    take_space(parser);
    if (!take_mark(parser, ":")) {
        return refuse(parser, _("expected a colon after the key"));
    }
    take_space(parser);
    value->label = ts_slice_between(start, parser->at);
    return true;
}

static bool parse_container(Parser *parser, TsJson *container)
{
    if (++parser->depth > TS_LIMIT_NESTING) {
        return ts_fail(parser->report, parser->path, parser->line,
                       _("values are nested deeper than the limit of 256 levels"));
    }
    bool keyed = container->type == TS_JSON_OBJECT;
    const char *closing = keyed ? "}" : "]";
    parser->at++;
    bool more = *ts_skip_space(parser->at) != *closing;
    for (TsJson **place = &container->first; more; place = &(*place)->next) {
        TsJson *value = *place = take(parser, sizeof *value);
        if (!value) {
            return false;
        }
        value->lead = take_space(parser);
        if ((keyed && !parse_label(parser, value)) || !parse_value(parser, value)) {
            return false;
        }
        TsSlice space = take_space(parser);
        more = take_mark(parser, ",");
        value->trail = more ? space : value->trail;
    }
    take_space(parser);
    parser->depth--;
    return take_mark(parser, closing) || refuse(parser, _("expected a comma or a closing bracket"));
}

static bool parse_value(Parser *parser, TsJson *value)
{
    const char *start = parser->at;
    value->line = parser->line;
    bool parsed = true;
    if (*start == '"') {
        value->type = TS_JSON_STRING;
        parsed = parse_string(parser, &value->text);
    } else if (*start == '[' && take_integers(parser)) {
        value->type = TS_JSON_INTEGERS;
    } else if (*start == '[' || *start == '{') {
        value->type = *start == '[' ? TS_JSON_ARRAY : TS_JSON_OBJECT;
        parsed = parse_container(parser, value);
    } else if (take_mark(parser, "true") || take_mark(parser, "false")) {
        value->type = TS_JSON_BOOL;
        value->text = *start == 't' ? "true" : "false";
    } else if (!take_mark(parser, "null")) {
        value->type = TS_JSON_NUMBER;
        parsed = take_number(parser)
                     ? keep(parser, ts_slice_between(start, parser->at), &value->text)
                     : refuse(parser, _("expected a value"));
    }
    value->spelling = ts_slice_between(start, parser->at);
    return parsed;
}

static bool parse_file(Parser *parser, TsJson *root)
{
    const char *start = parser->at;
    take_mark(parser, "\xef\xbb\xbf");
    take_space(parser);
    root->lead = ts_slice_between(start, parser->at);
    if (parser->at == parser->end) {
        return ts_fail(parser->report, parser->path, 1, _("the file is empty"));
    }
    if (!parse_value(parser, root)) {
        return false;
    }
    root->trail = take_space(parser);
    return parser->at == parser->end || refuse(parser, _("there is text after the end"));
}

TsJsonFile *ts_json_parse(TsBuffer *source, const char *path, TsReport *report)
{
    TsJsonFile *json = TS_NEW(TsJsonFile);
    json->source = *source;
    *source = (TsBuffer){0};
    if (!ts_starts_with(ts_buffer_text(&json->source), "\xef\xbb\xbf")) {
        ts_text_to_utf8(&json->source);
    }
    const char *text = ts_buffer_text(&json->source);
    json->newline = ts_starts_with(text + strcspn(text, "\r\n"), "\r\n") ? "\r\n" : "\n";
    json->root = TS_ARENA_NEW(&json->arena, TsJson, 1);
    Parser parser = {json, path, report, text, text + json->source.size, .line = 1};
    bool parsed = parse_file(&parser, json->root);
    ts_buffer_free(&parser.decoded);
    if (!parsed) {
        ts_json_free(json);
        return NULL;
    }
    return json;
}

void ts_json_free(TsJsonFile *json)
{
    if (json) {
        ts_buffer_free(&json->source);
        ts_arena_free(&json->arena);
        free(json);
    }
}

const TsJson *ts_json_get(const TsJson *object, const char *key)
{
    const TsJson *value = object && object->type == TS_JSON_OBJECT ? object->first : NULL;
    while (value && strcmp(value->key, key) != 0) {
        value = value->next;
    }
    return value;
}

const char *ts_json_text(const TsJson *object, const char *key)
{
    const TsJson *value = ts_json_get(object, key);
    return value && value->text ? value->text : "";
}

TsSlice ts_json_inside(const TsJson *container)
{
    return (TsSlice){container->spelling.data + 1, container->spelling.size - 2};
}
