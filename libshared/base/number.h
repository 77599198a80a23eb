/* Numbers as text, the same in every locale. */
#ifndef TS_BASE_NUMBER_H
#define TS_BASE_NUMBER_H

#include "base/buffer.h"

/* Reads a finite decimal number such as `-1.5e+06` at the start of `text`. Returns where it ends,
 * or NULL when there is none. */
const char *ts_scan_number(const char *text, double *value);

/* These take the whole of `text`, but for white space around it, and leave `*value` alone when it
 * is anything else. */
bool ts_parse_number(const char *text, double *value);
bool ts_parse_integer(const char *text, int64_t *value);

/* true, false, 1 or 0, in any letter case. */
bool ts_parse_bool(const char *text, bool *value);

/* `#RRGGBB` or `#AARRGGBB`, with or without the `#`, as 0xAARRGGBB. */
bool ts_parse_color(const char *text, uint32_t *argb);

typedef struct TsNumberText {
    char text[32];
} TsNumberText;

/* The shortest text that reads back as `value`. Use it in place: `ts_number_text(x).text`. */
TsNumberText ts_number_text(double value);

/* As printf's %g with that many significant digits. */
TsNumberText ts_number_rounded(double value, int digits);

TsNumberText ts_integer_text(int64_t value);

/* `#rrggbb` when opaque, else `#aarrggbb`. */
TsNumberText ts_color_text(uint32_t argb);

#endif
