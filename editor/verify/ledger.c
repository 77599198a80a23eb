#include "editor/verify/ledger.h"

#include "base/disk.h"
#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"

typedef struct Want {
    TsWordKind kind;
    char *text, *file, *map;
    int line;
    bool is_offer, is_anywhere, is_found;
    char *nearest;
} Want;

static void look_among(Want *want, const TsTable *among)
{
    want->is_found |= ts_table_find(among, want->text) != NULL;
    TsNearest nearest = {.wanted = want->text};
    if (want->nearest) {
        ts_nearest_offer(&nearest, want->nearest);
    }
    for (size_t i = 0; !want->is_found && i < among->entries.count; i++) {
        ts_nearest_offer(&nearest, among->entries.items[i].key);
    }
    char *best = ts_strdup(nearest.best);
    free(want->nearest);
    want->nearest = best;
}

void ts_ledger_want(TsLedger *ledger, TsWordKind kind, TsWord word, const TsTable *among)
{
    if (!word.text || !*word.text || !word.file || ts_path_is_standard(word.file)) {
        return;
    }
    char *absolute = ts_disk_absolute(word.file);
    char *key = ts_format("%d %d %s\n%s\n%s", (int)kind, word.line, absolute,
                          word.map ? word.map : "", word.text);
    Want *want = ts_table_get(&ledger->wants, key);
    if (!want) {
        want = TS_NEW(Want);
        *want = (Want){kind,      ts_strdup(word.text), ts_strdup(word.file), ts_strdup(word.map),
                       word.line, word.is_offer};
        ts_table_set(&ledger->wants, key, want);
    }
    want->is_anywhere |= !among;
    if (among) {
        look_among(want, among);
    }
    free(key);
    free(absolute);
}

static char *describe(const Want *want)
{
    const char *text = want->text;
    switch (want->kind) {
    case TS_WORD_TAG:
        return ts_format(_("no prefab or object has the tag \"%s\""), text);
    case TS_WORD_BODY_LAYER:
        return ts_format(_("no body is on the collision layer \"%s\""), text);
    case TS_WORD_SENT:
        return ts_format(_("nothing sends the signal \"%s\""), text);
    case TS_WORD_HEARD:
        return ts_format(_("nothing hears the signal \"%s\""), text);
    case TS_WORD_TIMER:
        return ts_format(_("the brain starts no timer \"%s\""), text);
    case TS_WORD_CLIP:
        return ts_format(_("no sheet that is used here has the clip \"%s\""), text);
    case TS_WORD_SOCKET:
        return ts_format(_("no sheet that is used here has the socket \"%s\""), text);
    case TS_WORD_MARKER:
        return ts_format(_("no sheet that is used here has the marker \"%s\""), text);
    case TS_WORD_TILE_LAYER:
        return ts_format(_("no map has the tile layer \"%s\""), text);
    default:
        return ts_format(_("%s has no object \"%s\" for the players to arrive at"), want->map,
                         text);
    }
}

void ts_ledger_report(const TsLedger *ledger, bool is_complete, TsReport *report)
{
    for (size_t i = 0; i < ledger->wants.entries.count; i++) {
        Want *want = ledger->wants.entries.items[i].value;
        if (want->is_anywhere) {
            look_among(want, &ledger->given[want->kind]);
        }
        bool is_sure = want->map || (is_complete && !want->is_offer);
        if (want->is_found || ledger->is_open[want->kind] || !(is_sure || want->nearest) ||
            ts_table_find(&ledger->possible[want->kind], want->text)) {
            continue;
        }
        char *cause = describe(want);
        ts_warn(report, want->file, want->line, "%s%s", cause,
                ts_nearest_hint(&(TsNearest){.best = want->nearest}).text);
        free(cause);
    }
}

static void free_want(void *data)
{
    Want *want = data;
    free(want->text);
    free(want->file);
    free(want->map);
    free(want->nearest);
    free(want);
}

void ts_ledger_free(TsLedger *ledger)
{
    for (size_t kind = 0; kind < TS_WORD_KINDS; kind++) {
        ts_table_free(&ledger->given[kind], NULL);
        ts_table_free(&ledger->possible[kind], NULL);
    }
    ts_table_free(&ledger->wants, free_want);
}
