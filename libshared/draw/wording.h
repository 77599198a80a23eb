/* Turns a designer's text into what a player reads: translated, and with its values filled in.
 *
 *     {coins}    {score:000000}    {speed:0.0}    {timer:time}    {@jump}    {{
 *
 * These are a value, one with leading zeros, one with a decimal, seconds as m:ss, the control that
 * is bound to an action, and a brace. */
#ifndef TS_DRAW_WORDING_H
#define TS_DRAW_WORDING_H

#include "asset/catalog.h"

typedef struct TsWordingValue {
    double number;
    const char *text; /* for one that is a name; it is translated too */
} TsWordingValue;

/* Every member may be NULL. The functions are false for a name that means nothing now. */
typedef struct TsWording {
    const TsCatalog *catalog;
    bool (*read)(const char *name, TsWordingValue *value, void *context);
    bool (*name_control)(const char *action, TsBuffer *out, void *context);
    void *context;
} TsWording;

/* The text itself when it has no translation, and "" for NULL. */
TS_NEVER_NULL const char *ts_wording_translate(const TsWording *wording, const char *text);

/* A number as it is written, or else a value by name. */
bool ts_wording_value(const TsWording *wording, const char *name, double *value);

/* `format` is what follows the colon, or NULL. */
void ts_wording_append_value(TsBuffer *out, double value, const char *format);

/* Appends the text, translated and filled in. False when a value is missing: its place is then
 * left as it was written. */
bool ts_wording_fill(const TsWording *wording, const char *text, TsBuffer *out);

#endif
