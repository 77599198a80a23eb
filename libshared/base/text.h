/* Small operations on UTF-8 strings. Letter case means ASCII letter case, in every locale. */
#ifndef TS_BASE_TEXT_H
#define TS_BASE_TEXT_H

#include "base/buffer.h"

static inline bool ts_is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static inline bool ts_is_space(char c)
{
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static inline const char *ts_skip_space(const char *text)
{
    while (ts_is_space(*text)) {
        text++;
    }
    return text;
}

/* NULL equals only NULL. */
static inline bool ts_equal(const char *a, const char *b)
{
    return a && b ? strcmp(a, b) == 0 : a == b;
}

bool ts_equal_any_case(const char *a, const char *b);

/* Whether `text` is `word`, in any letter case and with any white space around it. */
bool ts_is_word(const char *text, const char *word);

bool ts_starts_with(const char *text, const char *prefix);

/* Takes the next item of a list that is divided by commas or white space, to free(). NULL at the
 * end. */
char *ts_next_word(const char **list);

/* Takes one character from a string. A damaged sequence gives U+FFFD and skips one byte. */
uint32_t ts_utf8_next(const char **text);
void ts_utf8_append(TsBuffer *out, uint32_t character);

/* Replaces UTF-16 that starts with a byte order mark by UTF-8, and drops a UTF-8 mark. */
void ts_text_to_utf8(TsBuffer *text);

/* Appends `text` as a quoted JSON string. */
void ts_json_append_string(TsBuffer *out, const char *text);

/* Finds the name that was probably meant: set `wanted`, offer each known name, read `best`. */
typedef struct TsNearest {
    const char *wanted;
    const char *best; /* NULL while nothing offered is close */
    size_t distance;
} TsNearest;

void ts_nearest_offer(TsNearest *nearest, const char *name);

typedef struct TsHint {
    char text[160];
} TsHint;

/* `; did you mean "best"?`, or nothing, to end a message with. */
TsHint ts_nearest_hint(const TsNearest *nearest);

#endif
