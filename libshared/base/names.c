#include "base/names.h"

#include "base/hash.h"

/* The number that `text` has, or would get. */
static TsName number_for(const TsNames *names, const char *text, bool *known)
{
    for (TsName name = (TsName)ts_hash_text(TS_HASH_SEED, text);; name++) {
        const uint32_t *at = ts_index_find(&names->by_name, name);
        *known = at && strcmp(names->texts.items[*at], text) == 0;
        if (name && (!at || *known)) {
            return name;
        }
    }
}

TsName ts_names_add(TsNames *names, const char *text)
{
    bool known = true;
    TsName name = *text ? number_for(names, text, &known) : 0;
    if (!known) {
        ts_index_set(&names->by_name, name, (uint32_t)names->texts.count);
        ts_array_push(&names->texts, ts_strdup(text));
    }
    return name;
}

TsName ts_names_find(const TsNames *names, const char *text)
{
    bool known = false;
    TsName name = number_for(names, text, &known);
    return known ? name : 0;
}

const char *ts_names_text(const TsNames *names, TsName name)
{
    const uint32_t *at = ts_index_find(&names->by_name, name);
    return at ? names->texts.items[*at] : "";
}

void ts_names_free(TsNames *names)
{
    ts_strings_free(&names->texts);
    ts_index_free(&names->by_name);
}
