/* JSON as a read-only tree in which every value knows its line and the bytes that spelled it, so
 * that a writer can give back what it does not change. Everything lives as long as its file. */
#ifndef TS_BASE_JSON_H
#define TS_BASE_JSON_H

#include "base/arena.h"
#include "base/report.h"
#include "base/slice.h"

typedef enum TsJsonType {
    TS_JSON_NULL,
    TS_JSON_BOOL,
    TS_JSON_NUMBER,
    TS_JSON_STRING,
    TS_JSON_INTEGERS, /* an array of whole numbers, which may be millions, left as its spelling */
    TS_JSON_ARRAY,
    TS_JSON_OBJECT,
} TsJsonType;

typedef struct TsJson TsJson;

/* Within its container a value is spelled: lead, label, spelling, trail, and perhaps a comma. */
struct TsJson {
    TsJsonType type;
    int32_t line;
    const char *key;  /* NULL outside an object */
    const char *text; /* a string decoded, or a number or boolean as spelled; else NULL */
    TsJson *first, *next;

    TsSlice lead;  /* white space */
    TsSlice label; /* from the key to just before the value */
    TsSlice spelling;
    TsSlice trail; /* white space */
};

typedef struct TsJsonFile {
    TsJson *root;        /* its lead includes any byte order mark */
    const char *newline; /* the file's line ending */
    TsBuffer source;
    TsArena arena;
} TsJsonFile;

/* Takes over `source`, even on failure. `path` is for messages. UTF-16 becomes UTF-8. */
TsJsonFile *ts_json_parse(TsBuffer *source, const char *path, TsReport *report);
void ts_json_free(TsJsonFile *json);

/* NULL when the key is absent, and for anything but an object. Of two equal keys, the first. */
const TsJson *ts_json_get(const TsJson *object, const char *key);

/* The `text` of that value, or "". */
const char *ts_json_text(const TsJson *object, const char *key);

/* What stands between the brackets of an array or object. */
TsSlice ts_json_inside(const TsJson *container);

#endif
