#include "base/field.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

const char *ts_term(const char *word)
{
    char key[64];
    snprintf(key, sizeof key, "term\004%s", word);
    const char *found = ts_gettext(key);
    return found == key ? word : found;
}

const char *ts_field_label(const TsField *field)
{
    return field->built_in ? ts_term(field->name) : field->name;
}

const char *ts_field_value_label(const TsField *field, const char *value)
{
    return field->built_in && field->type == TS_FIELD_CHOICE ? ts_term(value) : value;
}

const TsField *ts_schema_field(const TsSchema *schema, const char *name)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        if (strcmp(schema->fields[i].name, name) == 0) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static bool fail_with_owner(const TsFieldReader *reader, char *cause)
{
    ts_report_add(reader->report, TS_ERROR, reader->file, reader->line, "%s%s%s",
                  reader->owner ? reader->owner : "", reader->owner ? ": " : "", cause);
    free(cause);
    return false;
}

const TsField *ts_field_named(const TsFieldReader *reader, const char *name)
{
    const TsSchema *schema = reader->schema;
    const TsField *field = ts_schema_field(schema, name);
    if (field && !field->state) {
        return field;
    }
    if (field) {
        ts_field_fail(reader, field, _("the game keeps this value, and it cannot be set"));
        return NULL;
    }
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < schema->field_count; i++) {
        if (!schema->fields[i].state) {
            ts_nearest_offer(&nearest, schema->fields[i].name);
        }
    }
    fail_with_owner(reader, ts_format(_("%s has no field \"%s\"%s"), schema->name, name,
                                      ts_nearest_hint(&nearest).text));
    return NULL;
}

bool ts_field_fail(const TsFieldReader *reader, const TsField *field, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *cause = ts_vformat(format, arguments);
    va_end(arguments);
    fail_with_owner(reader, ts_format("%s.%s: %s", reader->schema->name, field->name, cause));
    free(cause);
    return false;
}

/* The parsers below return NULL, or an objection. */
static char *parse_in_range(const TsField *field, const char *text, double *number)
{
    double value = 0;
    if (!ts_parse_number(text, &value)) {
        return ts_format(_("\"%s\" is not a number"), text);
    }
    if (value < field->min || value > field->max) {
        return ts_format(_("%s is out of range, which is %s to %s"), ts_number_text(value).text,
                         ts_number_text(field->min).text, ts_number_text(field->max).text);
    }
    *number = value;
    return NULL;
}

static char *parse_whole(const TsField *field, const char *text, int32_t *whole)
{
    double value = 0;
    char *objection = parse_in_range(field, text, &value);
    if (!objection && value != floor(value)) {
        objection = ts_format(_("%s is not a whole number"), ts_number_text(value).text);
    }
    if (!objection) {
        *whole = (int32_t)value;
    }
    return objection;
}

int ts_field_choice(const TsField *field, const char *text)
{
    static const char *const SPELLINGS[][2] = {{"centre", "center"}, {"color", "colour"}};
    for (int i = 0; field->choices[i]; i++) {
        bool is_meant = ts_is_word(text, field->choices[i]);
        for (size_t j = 0; j < TS_COUNT(SPELLINGS); j++) {
            is_meant |=
                ts_equal(field->choices[i], SPELLINGS[j][0]) && ts_is_word(text, SPELLINGS[j][1]);
        }
        if (is_meant) {
            return i;
        }
    }
    return -1;
}

static char *parse_choice(const TsField *field, const char *text, uint8_t *choice)
{
    int found = ts_field_choice(field, text);
    if (found >= 0) {
        *choice = (uint8_t)found;
        return NULL;
    }
    TsBuffer all = {0};
    for (const char *const *name = field->choices; *name; name++) {
        ts_buffer_printf(&all, "%s%s", all.size ? ", " : "", *name);
    }
    char *objection = ts_format(_("\"%s\" is not one of: %s"), text, ts_buffer_text(&all));
    ts_buffer_free(&all);
    return objection;
}

static char *parse_plain(const TsField *field, const char *text, void *slot)
{
    switch (field->type) {
    case TS_FIELD_BOOL:
        return ts_parse_bool(text, slot) ? NULL
                                         : ts_format(_("\"%s\" is neither true nor false"), text);
    case TS_FIELD_INTEGER:
        return parse_whole(field, text, slot);
    case TS_FIELD_NUMBER:
        return parse_in_range(field, text, slot);
    case TS_FIELD_CHOICE:
        return parse_choice(field, text, slot);
    case TS_FIELD_COLOR:
        return ts_parse_color(text, slot)
                   ? NULL
                   : ts_format(_("\"%s\" is not a colour such as #ff8800"), text);
    default:
        return NULL;
    }
}

char *ts_field_objection(const TsField *field, const char *text)
{
    union {
        double number;
        int32_t whole;
        uint32_t color;
        uint8_t choice;
        bool flag;
    } scratch;
    return parse_plain(field, text, &scratch);
}

bool ts_field_read(TsFieldReader *reader, const TsField *field, const char *text, void *object)
{
    void *slot = (char *)object + field->offset;
    if (field->type >= TS_FIELD_TEXT) {
        return reader->resolve(reader, field, text, slot);
    }
    char *objection = parse_plain(field, text, slot);
    bool good = !objection || ts_field_fail(reader, field, "%s", objection);
    free(objection);
    return good;
}

bool ts_field_read_defaults(TsFieldReader *reader, void *object)
{
    bool good = true;
    for (size_t i = 0; i < reader->schema->field_count; i++) {
        const TsField *field = &reader->schema->fields[i];
        good &= !field->fallback || ts_field_read(reader, field, field->fallback, object);
    }
    return good;
}

double ts_field_limit(const TsField *field, double value)
{
    value = isnan(value) ? 0 : value;
    switch (field->type) {
    case TS_FIELD_BOOL:
        return value != 0;
    case TS_FIELD_INTEGER:
        return floor(ts_clamp(value, field->min, field->max));
    case TS_FIELD_NUMBER:
        return ts_clamp(value, field->min, field->max);
    default:
        return floor(ts_clamp(value, 0, field->size == 1 ? UINT8_MAX : UINT32_MAX));
    }
}

void ts_field_put(const TsField *field, void *object, double value)
{
    void *slot = (char *)object + field->offset;
    value = ts_field_limit(field, value);
    if (field->type == TS_FIELD_NUMBER) {
        *(double *)slot = value;
    } else if (field->type == TS_FIELD_INTEGER) {
        *(int32_t *)slot = (int32_t)value;
    } else if (field->size == 1) {
        *(uint8_t *)slot = (uint8_t)value;
    } else {
        *(uint32_t *)slot = (uint32_t)value;
    }
}

bool ts_field_read_scalar(TsFieldReader *reader, const TsField *field, const char *text,
                          double *value)
{
    union {
        double number;
        int32_t whole;
        uint32_t word;
        uint8_t byte;
    } scratch = {0};
    TsField alone = *field;
    alone.offset = 0;
    if (!ts_field_read(reader, &alone, text, &scratch)) {
        return false;
    }
    *value = ts_field_number(&alone, &scratch);
    return true;
}

static uint64_t hash_field(const TsField *field, const char *slot, uint64_t hash)
{
    if (field->type == TS_FIELD_NUMBER) {
        return ts_hash_number(hash, *(const double *)slot);
    }
    if (field->type == TS_FIELD_NAME_SET) {
        return ts_hash_integer(hash, *(const uint64_t *)slot);
    }
    if (field->type == TS_FIELD_TEXT) {
        return ts_hash_text(hash, *(const char *const *)slot);
    }
    if (field->size == 1) {
        return ts_hash_integer(hash, (uint8_t)*slot);
    }
    for (size_t at = 0; at < field->size; at += sizeof(uint32_t)) {
        uint32_t word = 0;
        memcpy(&word, slot + at, sizeof word);
        hash = ts_hash_integer(hash, word);
    }
    return hash;
}

uint64_t ts_schema_hash(const TsSchema *schema, const void *object, uint64_t hash)
{
    for (size_t i = 0; i < schema->field_count; i++) {
        const TsField *field = &schema->fields[i];
        if (!field->cosmetic) {
            hash = hash_field(field, (const char *)object + field->offset, hash);
        }
    }
    return hash;
}
