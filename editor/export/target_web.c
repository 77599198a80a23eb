/* Fills in the page of build-aux/runtimes/web. */
#include <glib.h>
#include <inttypes.h>

#include "base/hash.h"
#include "base/i18n.h"
#include "base/pack.h"
#include "base/text.h"
#include "design/languages.h"
#include "editor/export/targets.h"

/* Players read these, so it is the game's own translations that count. */
static const struct {
    const char *key, *text;
} WORDS[] = {
    {"loading", N_("Loading…")},
    {"failed", N_("The game cannot start")},
    {"unserved", N_("A browser plays this game only from a web server. Upload it, or run "
                    "python3 -m http.server in its folder.")},
    {"damaged", N_("The game's data is damaged. Reload the page to try again.")},
};

static void append_words(TsBuffer *json, const TsProject *project, TsLanguages *languages)
{
    for (size_t i = 0; i < languages->count; i++) {
        ts_languages_choose(languages, i, project->files, NULL);
        ts_buffer_puts(json, i ? ",{\"code\":" : "{\"code\":");
        ts_json_append_string(json, languages->items[i].name);
        for (size_t j = 0; j < TS_COUNT(WORDS); j++) {
            const char *text = ts_catalog_find(&languages->catalog, WORDS[j].text);
            ts_buffer_printf(json, ",\"%s\":", WORDS[j].key);
            ts_json_append_string(json, text ? text : WORDS[j].text);
        }
        ts_buffer_putc(json, '}');
    }
}

/* In one pass, so that no value is taken for a mark. */
static void fill_in(TsBuffer *page, const char *const (*values)[2], size_t count)
{
    g_autofree char *text = ts_buffer_take(page);
    for (const char *at = text; *at;) {
        size_t i = 0;
        while (i < count && !ts_starts_with(at, values[i][0])) {
            i++;
        }
        if (i < count) {
            g_autofree char *escaped = g_markup_escape_text(values[i][1], -1);
            ts_buffer_puts(page, escaped);
            at += strlen(values[i][0]);
        } else {
            ts_buffer_putc(page, *at++);
        }
    }
}

static void write_page(const TsAssembly *assembly, TsBuffer *page)
{
    const TsBranding *branding = assembly->branding;
    const TsProject *project = assembly->project;
    const TsBuffer *pack = ts_parcel_add(assembly->parcel, TS_PACK_FILE);
    const TsBuffer *code = ts_parcel_add(assembly->parcel, "runtime.wasm");
    /* A browser that has cached an earlier upload must not mix the two. */
    g_autofree char *digest = g_strdup_printf(
        "%016" PRIx64,
        ts_hash_bytes(ts_hash_bytes(TS_HASH_SEED, pack->data, pack->size), code->data, code->size));
    TsLanguages languages;
    ts_languages_init(&languages, project);
    TsBuffer game = {0};
    ts_buffer_printf(&game, "{\"digest\":\"%s\",\"size\":%zu,\"id\":", digest,
                     pack->size + code->size);
    ts_json_append_string(&game, project->id ? project->id : branding->title);
    ts_buffer_puts(&game, ",\"words\":[");
    append_words(&game, project, &languages);
    ts_buffer_puts(&game, "]}");
    g_autofree char *language = g_strdelimit(g_strdup(languages.items[0].name), "_", '-');
    const char *const values[][2] = {{"@TITLE@", branding->title},
                                     {"@VERSION@", branding->version},
                                     {"@LANGUAGE@", language},
                                     {"@DIGEST@", digest},
                                     {"@GAME@", ts_buffer_text(&game)}};
    fill_in(page, values, TS_COUNT(values));
    ts_buffer_free(&game);
    ts_languages_free(&languages);
}

bool ts_assemble_web(const TsAssembly *assembly)
{
    static const char *const FILES[] = {"runtime.js", "runtime.wasm", "player.js", "index.html"};
    TsParcelFile *file = NULL;
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        file = ts_assembly_take(assembly, FILES[i], FILES[i]);
        if (!file) {
            return false;
        }
    }
    assembly->parcel->start = file->path;
    write_page(assembly, &file->content);
    ts_branding_write_icon(assembly->branding, ts_parcel_add(assembly->parcel, "icon.png"));
    return true;
}
