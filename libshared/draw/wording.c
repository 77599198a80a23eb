#include "draw/wording.h"

#include <inttypes.h>
#include <math.h>

#include "base/number.h"
#include "base/text.h"

enum { MOST_DECIMALS = 6, MOST_DIGITS = 18 };

const char *ts_wording_translate(const TsWording *wording, const char *text)
{
    const char *found = text && wording->catalog ? ts_catalog_find(wording->catalog, text) : NULL;
    text = found ? found : text;
    return text ? text : "";
}

static bool read_value(const TsWording *wording, const char *name, TsWordingValue *value)
{
    return name && (ts_parse_number(name, &value->number) ||
                    (wording->read && wording->read(name, value, wording->context)));
}

bool ts_wording_value(const TsWording *wording, const char *name, double *value)
{
    TsWordingValue read = {0};
    bool found = read_value(wording, name, &read);
    *value = read.number;
    return found;
}

static void append_digits(TsBuffer *out, double value, int digits, int decimals)
{
    int64_t unit = 1;
    for (int i = 0; i < decimals; i++) {
        unit *= 10;
    }
    int64_t units = llround(fabs(value) * (double)unit);
    ts_buffer_printf(out, "%s%0*" PRId64, value < 0 && units ? "-" : "", digits, units / unit);
    if (decimals) {
        ts_buffer_printf(out, ".%0*" PRId64, decimals, units % unit);
    }
}

void ts_wording_append_value(TsBuffer *out, double value, const char *format)
{
    format = format ? format : "";
    if (!(fabs(value) < 1e12)) {
        ts_buffer_puts(out, ts_number_rounded(value, 3).text);
    } else if (ts_is_word(format, "time")) {
        int64_t seconds = value > 0 ? (int64_t)value : 0;
        ts_buffer_printf(out, "%" PRId64 ":%02d", seconds / 60, (int)(seconds % 60));
    } else if (*format == '0') {
        size_t digits = strspn(format, "0");
        size_t decimals = format[digits] == '.' ? strspn(format + digits + 1, "0") : 0;
        append_digits(out, value, digits < MOST_DIGITS ? (int)digits : MOST_DIGITS,
                      decimals < MOST_DECIMALS ? (int)decimals : MOST_DECIMALS);
    } else {
        /* Adding zero turns -0 into 0. */
        ts_buffer_puts(out, ts_number_rounded(round(value * 100) / 100 + 0.0, 15).text);
    }
}

static bool fill_place(const TsWording *wording, const char *start, size_t length, TsBuffer *out)
{
    char *name = ts_strndup(start, length);
    char *colon = strrchr(name, ':');
    if (colon) {
        *colon = '\0';
    }
    TsWordingValue value = {0};
    bool filled = false;
    if (*name == '@') {
        filled = wording->name_control && wording->name_control(name + 1, out, wording->context);
    } else if (read_value(wording, name, &value)) {
        if (value.text) {
            ts_buffer_puts(out, ts_wording_translate(wording, value.text));
        } else {
            ts_wording_append_value(out, value.number, colon ? colon + 1 : NULL);
        }
        filled = true;
    }
    free(name);
    return filled;
}

bool ts_wording_fill(const TsWording *wording, const char *text, TsBuffer *out)
{
    bool complete = true;
    for (const char *at = ts_wording_translate(wording, text); *at; at++) {
        bool doubled = (*at == '{' || *at == '}') && at[1] == *at;
        const char *close = *at == '{' && !doubled ? strchr(at, '}') : NULL;
        if (close && fill_place(wording, at + 1, (size_t)(close - at - 1), out)) {
            at = close;
        } else {
            complete &= !close;
            ts_buffer_putc(out, *at);
            at += doubled;
        }
    }
    return complete;
}
