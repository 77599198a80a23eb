#include "base/text.h"

#include <stdio.h>

#include "base/i18n.h"

enum { REPLACEMENT = 0xfffd, LONGEST_COMPARED = 64 };

static int lower(char c)
{
    return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c;
}

/* What follows `prefix` in `text`, or NULL. */
static const char *after_any_case(const char *text, const char *prefix)
{
    for (; *prefix; text++, prefix++) {
        if (lower(*text) != lower(*prefix)) {
            return NULL;
        }
    }
    return text;
}

bool ts_equal_any_case(const char *a, const char *b)
{
    const char *rest = after_any_case(a, b);
    return rest && !*rest;
}

bool ts_is_word(const char *text, const char *word)
{
    const char *rest = after_any_case(ts_skip_space(text), word);
    return rest && !*ts_skip_space(rest);
}

bool ts_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

char *ts_next_word(const char **list)
{
    static const char dividers[] = ", \t\r\n";
    const char *word = *list + strspn(*list, dividers);
    size_t length = strcspn(word, dividers);
    *list = word + length;
    return length ? ts_strndup(word, length) : NULL;
}

static bool is_surrogate(uint32_t character)
{
    return character >= 0xd800 && character <= 0xdfff;
}

uint32_t ts_utf8_next(const char **text)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const uint8_t *at = (const uint8_t *)(*text)++;
    if (at[0] < 0x80) {
        return at[0];
    }
    if (at[0] < 0xc0 || at[0] >= 0xf8) {
        return REPLACEMENT;
    }
    int following = 1 + (at[0] >= 0xe0) + (at[0] >= 0xf0);
    uint32_t character = at[0] & (0x3fU >> following);
    for (int i = 1; i <= following; i++) {
        if ((at[i] & 0xc0) != 0x80) {
            return REPLACEMENT;
        }
        character = character << 6 | (at[i] & 0x3fU);
    }
    if (character < smallest[following] || character > 0x10ffff || is_surrogate(character)) {
        return REPLACEMENT;
    }
    *text += following;
    return character;
}

void ts_utf8_append(TsBuffer *out, uint32_t character)
{
    static const uint8_t lead[] = {0, 0xc0, 0xe0, 0xf0};
    int following = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    ts_buffer_putc(out, (char)(lead[following] | character >> (6 * following)));
    while (following--) {
        ts_buffer_putc(out, (char)(0x80 | (character >> (6 * following) & 0x3f)));
    }
}

static uint32_t utf16_unit(const TsBuffer *text, size_t at)
{
    const uint8_t *bytes = (const uint8_t *)text->data;
    bool big_endian = bytes[0] == 0xfe;
    return (uint32_t)bytes[at + !big_endian] << 8 | bytes[at + big_endian];
}

void ts_text_to_utf8(TsBuffer *text)
{
    const char *start = ts_buffer_text(text);
    if (ts_starts_with(start, "\xef\xbb\xbf")) {
        memmove(text->data, text->data + 3, text->size - 3);
        ts_buffer_truncate(text, text->size - 3);
        return;
    }
    if (!ts_starts_with(start, "\xff\xfe") && !ts_starts_with(start, "\xfe\xff")) {
        return;
    }
    TsBuffer out = {0};
    for (size_t at = 2; at + 1 < text->size; at += 2) {
        uint32_t character = utf16_unit(text, at);
        uint32_t next = at + 3 < text->size ? utf16_unit(text, at + 2) : 0;
        if ((character & 0xfc00) == 0xd800 && (next & 0xfc00) == 0xdc00) {
            character = 0x10000 + ((character & 0x3ff) << 10 | (next & 0x3ff));
            at += 2;
        }
        ts_utf8_append(&out, is_surrogate(character) ? REPLACEMENT : character);
    }
    ts_buffer_free(text);
    *text = out;
}

void ts_json_append_string(TsBuffer *out, const char *text)
{
    ts_buffer_putc(out, '"');
    while (*text) {
        uint32_t character = ts_utf8_next(&text);
        if (character == '"' || character == '\\') {
            ts_buffer_printf(out, "\\%c", (char)character);
        } else if (character == '\n') {
            ts_buffer_puts(out, "\\n");
        } else if (character < ' ') {
            ts_buffer_printf(out, "\\u%04x", (unsigned)character);
        } else {
            ts_utf8_append(out, character);
        }
    }
    ts_buffer_putc(out, '"');
}

static size_t smaller(size_t a, size_t b)
{
    return a < b ? a : b;
}

/* Insertions, deletions, replacements and swaps of neighbours. */
static size_t edit_distance(const char *a, size_t a_length, const char *b, size_t b_length)
{
    uint8_t cost[LONGEST_COMPARED + 1][LONGEST_COMPARED + 1];
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t best = i + j;
            if (i && j) {
                best = smaller(cost[i - 1][j], cost[i][j - 1]) + 1;
                size_t differs = lower(a[i - 1]) != lower(b[j - 1]);
                best = smaller(best, cost[i - 1][j - 1] + differs);
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                best = smaller(best, cost[i - 2][j - 2] + 1U);
            }
            cost[i][j] = (uint8_t)best;
        }
    }
    return cost[a_length][b_length];
}

void ts_nearest_offer(TsNearest *nearest, const char *name)
{
    size_t wanted_length = strlen(nearest->wanted);
    size_t length = strlen(name);
    if (wanted_length > LONGEST_COMPARED || length > LONGEST_COMPARED) {
        return;
    }
    size_t distance = edit_distance(nearest->wanted, wanted_length, name, length);
    if (distance <= (wanted_length + 1) / 3 && (!nearest->best || distance < nearest->distance)) {
        nearest->best = name;
        nearest->distance = distance;
    }
}

TsHint ts_nearest_hint(const TsNearest *nearest)
{
    TsHint hint = {{0}};
    if (nearest->best) {
        snprintf(hint.text, sizeof hint.text, _("; did you mean \"%s\"?"), nearest->best);
    }
    return hint;
}
