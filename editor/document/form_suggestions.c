/* Words that the project already uses, for the fields of a prefab in which any word will do. */
#include "base/text.h"
#include "editor/document/form_prefab.h"

static void offer(GPtrArray *words, const char *word)
{
    if (*word && !g_ptr_array_find_with_equal_func(words, word, g_str_equal, NULL)) {
        g_ptr_array_add(words, g_strdup(word));
    }
}

static void offer_names(GPtrArray *words, const TsContent *content, const TsNameList *names)
{
    for (size_t i = 0; i < names->count; i++) {
        offer(words, ts_names_text(&content->names, names->items[i]));
    }
}

static void offer_teams(GPtrArray *words, const TsContent *content)
{
    for (size_t i = 0; i < content->archetypes.count; i++) {
        const TsTeam *team = ts_archetype_get(content, content->archetypes.items[i], TS_TEAM);
        offer(words, team ? ts_names_text(&content->names, team->name) : "");
    }
}

static void offer_sockets(GPtrArray *words, const TsTile *tile)
{
    for (size_t i = 0; tile->shapes && i < tile->shapes->objects.count; i++) {
        const TsObject *shape = tile->shapes->objects.items[i];
        offer(words, shape->shape == TS_OBJECT_POINT ? shape->name : "");
    }
}

static GPtrArray *words_for(const TsContent *content, const TsTileset *sheet, const TsFormRow *row)
{
    GPtrArray *words = g_ptr_array_new_with_free_func(g_free);
    const TsField *field = row->field;
    if (field->referent == TS_REFERS_TO_TAGS) {
        offer_names(words, content, &content->tags);
    } else if (field->referent == TS_REFERS_TO_LAYERS) {
        offer(words, field->gives ? "" : "all");
        offer_names(words, content, &content->body_layers);
    } else if (ts_equal(row->owner, "team")) {
        offer_teams(words, content);
    }
    for (size_t i = 0; sheet && i < sheet->tiles.count; i++) {
        if (field->referent == TS_REFERS_TO_CLIP) {
            offer(words, sheet->tiles.items[i]->class_name);
        } else if (field->names == TS_NAMES_SOCKET) {
            offer_sockets(words, sheet->tiles.items[i]);
        }
    }
    return words;
}

void ts_form_add_suggestions(TsForm *form)
{
    const TsFormRow *source = ts_form_find(form, "sprite.sheet");
    TsTileset *sheet =
        source && *source->text
            ? ts_tileset_load(ts_workbench_assets(form->workbench), source->text, NULL)
            : NULL;
    for (guint i = 0; i < form->sections->len; i++) {
        const GPtrArray *rows = ((TsFormSection *)form->sections->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            TsFormRow *row = rows->pdata[j];
            g_autoptr(GPtrArray) words =
                words_for(ts_workbench_content(form->workbench), sheet, row);
            if (words->len && !row->options) {
                row->options = g_steal_pointer(&words);
                row->open = true;
            }
        }
    }
    g_clear_pointer(&sheet, ts_tileset_free);
}
