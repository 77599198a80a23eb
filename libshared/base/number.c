#include "base/number.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

#include "base/text.h"

enum { EXACT_DIGITS = 15, EXACT_EXPONENT = 22, KEPT_DIGITS = 64, LARGEST_EXPONENT = 99999 };

/* A number as its significant digits and a power of ten. */
typedef struct Decimal {
    char digits[KEPT_DIGITS + 16];
    int count;
    long exponent;
    bool any;
} Decimal;

static const char *scan_digits(const char *at, Decimal *decimal, bool fraction)
{
    for (; ts_is_digit(*at); at++) {
        decimal->any = true;
        if (decimal->count == KEPT_DIGITS) {
            decimal->exponent += !fraction;
            continue;
        }
        if (decimal->count || *at != '0') {
            decimal->digits[decimal->count++] = *at;
        }
        decimal->exponent -= fraction;
    }
    return at;
}

static const char *scan_sign(const char *at, bool *negative)
{
    *negative = *at == '-';
    return at + (*at == '-' || *at == '+');
}

static const char *scan_exponent(const char *at, Decimal *decimal)
{
    if (*at != 'e' && *at != 'E') {
        return at;
    }
    bool negative = false;
    const char *digit = scan_sign(at + 1, &negative);
    if (!ts_is_digit(*digit)) {
        return at;
    }
    long exponent = 0;
    for (; ts_is_digit(*digit); digit++) {
        exponent = exponent > LARGEST_EXPONENT ? exponent : exponent * 10 + (*digit - '0');
    }
    decimal->exponent += negative ? -exponent : exponent;
    return digit;
}

static double value_of(Decimal *decimal)
{
    if (decimal->count == 0) {
        return 0;
    }
    if (decimal->count <= EXACT_DIGITS && labs(decimal->exponent) <= EXACT_EXPONENT) {
        /* Both operands are exact, so the one rounding is the right one. */
        int64_t whole = 0;
        for (int i = 0; i < decimal->count; i++) {
            whole = whole * 10 + (decimal->digits[i] - '0');
        }
        double power = 1;
        for (long i = labs(decimal->exponent); i > 0; i--) {
            power *= 10;
        }
        return decimal->exponent < 0 ? (double)whole / power : (double)whole * power;
    }
    /* Without a decimal point, strtod has no use for the locale. */
    snprintf(decimal->digits + decimal->count, sizeof decimal->digits - (size_t)decimal->count,
             "e%ld", decimal->exponent);
    return strtod(decimal->digits, NULL);
}

const char *ts_scan_number(const char *text, double *value)
{
    Decimal decimal;
    decimal.count = 0;
    decimal.exponent = 0;
    decimal.any = false;
    bool negative = false;
    const char *at = scan_digits(scan_sign(text, &negative), &decimal, false);
    if (*at == '.') {
        at = scan_digits(at + 1, &decimal, true);
    }
    if (!decimal.any) {
        return NULL;
    }
    at = scan_exponent(at, &decimal);
    double magnitude = value_of(&decimal);
    if (!isfinite(magnitude)) {
        return NULL;
    }
    *value = negative ? -magnitude : magnitude;
    return at;
}

bool ts_parse_number(const char *text, double *value)
{
    double parsed = 0;
    const char *end = ts_scan_number(ts_skip_space(text), &parsed);
    if (!end || *ts_skip_space(end)) {
        return false;
    }
    *value = parsed;
    return true;
}

bool ts_parse_integer(const char *text, int64_t *value)
{
    bool negative = false;
    const char *at = scan_sign(ts_skip_space(text), &negative);
    if (!ts_is_digit(*at)) {
        return false;
    }
    int64_t sum = 0;
    for (; ts_is_digit(*at); at++) {
        int digit = negative ? '0' - *at : *at - '0';
        if (__builtin_mul_overflow(sum, 10, &sum) || __builtin_add_overflow(sum, digit, &sum)) {
            return false;
        }
    }
    if (*ts_skip_space(at)) {
        return false;
    }
    *value = sum;
    return true;
}

bool ts_parse_bool(const char *text, bool *value)
{
    bool yes = ts_is_word(text, "true") || ts_is_word(text, "1");
    if (!yes && !ts_is_word(text, "false") && !ts_is_word(text, "0")) {
        return false;
    }
    *value = yes;
    return true;
}

bool ts_parse_color(const char *text, uint32_t *argb)
{
    const char *digits = ts_skip_space(text);
    digits += *digits == '#';
    size_t count = strspn(digits, "0123456789abcdefABCDEF");
    if ((count != 6 && count != 8) || *ts_skip_space(digits + count)) {
        return false;
    }
    *argb = (uint32_t)strtoul(digits, NULL, 16) | (count == 6 ? 0xff000000U : 0);
    return true;
}

TsNumberText ts_integer_text(int64_t value)
{
    char reversed[24];
    size_t count = 0;
    uint64_t magnitude = value < 0 ? 0 - (uint64_t)value : (uint64_t)value;
    do {
        reversed[count++] = (char)('0' + magnitude % 10);
        magnitude /= 10;
    } while (magnitude);

    TsNumberText result = {{0}};
    char *out = result.text;
    if (value < 0) {
        *out++ = '-';
    }
    while (count) {
        *out++ = reversed[--count];
    }
    return result;
}

TsNumberText ts_number_rounded(double value, int digits)
{
    char local[48];
    snprintf(local, sizeof local, "%.*g", digits < 17 ? digits : 17, value);

    /* The locale's decimal point may be several bytes long. */
    TsNumberText result = {{0}};
    size_t length = 0;
    for (const char *at = local; *at; at++) {
        if (ts_is_digit(*at) || strchr("+-einfa", *at)) {
            result.text[length++] = *at;
        } else if (length && result.text[length - 1] != '.') {
            result.text[length++] = '.';
        }
    }
    return result;
}

TsNumberText ts_number_text(double value)
{
    if (fabs(value) < 1e15 && value == floor(value)) {
        return ts_integer_text((int64_t)value);
    }
    for (int digits = EXACT_DIGITS; digits < 17; digits++) {
        TsNumberText candidate = ts_number_rounded(value, digits);
        double read_back = 0;
        if (ts_parse_number(candidate.text, &read_back) && read_back == value) {
            return candidate;
        }
    }
    return ts_number_rounded(value, 17);
}

TsNumberText ts_color_text(uint32_t argb)
{
    TsNumberText result;
    if (argb >> 24 == 0xff) {
        snprintf(result.text, sizeof result.text, "#%06" PRIx32, argb & 0xffffff);
    } else {
        snprintf(result.text, sizeof result.text, "#%08" PRIx32, argb);
    }
    return result;
}
