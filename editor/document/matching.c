#include "editor/document/matching.h"

#include <glib.h>

enum { SCATTERED = 1, IN_DETAIL = 20, WITHIN = 40, AT_WORD = 80, AT_START = 90, WHOLE = 100 };

static char *folded(const char *text)
{
    g_autofree char *normal = g_utf8_normalize(text, -1, G_NORMALIZE_ALL_COMPOSE);
    return g_utf8_casefold(normal ? normal : "", -1);
}

static bool has_in_order(const char *text, const char *letters)
{
    for (; *letters && text; letters = g_utf8_find_next_char(letters, NULL)) {
        text = g_utf8_strchr(text, -1, g_utf8_get_char(letters));
        text = text ? g_utf8_find_next_char(text, NULL) : NULL;
    }
    return text != NULL;
}

static int match_word(const char *word, const char *title, const char *detail)
{
    int best = 0;
    for (const char *at = title; (at = strstr(at, word)); at++) {
        bool starts_word = at == title || !g_unichar_isalnum(g_utf8_get_char(g_utf8_prev_char(at)));
        int score = starts_word ? AT_WORD : WITHIN;
        best = MAX(best, at == title ? AT_START : score);
    }
    if (!best && strstr(detail, word)) {
        return IN_DETAIL;
    }
    return best ? best : has_in_order(title, word) * SCATTERED;
}

int ts_match(const char *typed, const char *title, const char *detail)
{
    g_autofree char *query = g_strstrip(folded(typed));
    g_autofree char *name = folded(title);
    g_autofree char *place = folded(detail);
    g_auto(GStrv) words = g_strsplit_set(query, " /", -1);
    int total = 1;
    for (char **word = words; *word; word++) {
        int score = **word ? match_word(*word, name, place) : 1;
        if (!score) {
            return 0;
        }
        total += score;
    }
    /* Of titles that start with all that was typed, the shortest is the likeliest. */
    if (*query && g_str_has_prefix(name, query)) {
        total += WHOLE - (int)MIN(strlen(name) - strlen(query), WHOLE / 2);
    }
    return total;
}

bool ts_has_words(const char *text, const char *wanted)
{
    return g_str_match_string(wanted, text, TRUE) ||
           (!g_str_is_ascii(wanted) && strstr(text, wanted));
}
