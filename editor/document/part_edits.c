#include "editor/document/part_edits.h"

#include "base/text.h"

typedef TS_LIST(void) Parts;

/* Either bytes to exchange with a place, or an item that comes into a list or leaves it. */
typedef struct Edit {
    void *place;
    size_t size, index; /* `index` is among the bytes, or in the list */
    TsTiledFile *file;  /* of a list */
    void *absent;       /* the item, while the list does not have it */
} Edit;

struct TsEdits {
    TsEditCommand command;
    TsDocument *document;
    const char *label;
    TsChangeKind kind;
    TsTileset *tileset;
    GArray *list;
    GByteArray *bytes;
    bool in_effect, applied;
};

static void swap_edit(const TsEdits *edits, Edit *edit)
{
    if (!edit->file) {
        guint8 *place = edit->place;
        guint8 *kept = edits->bytes->data + edit->index;
        for (size_t i = 0; i < edit->size; i++) {
            guint8 old = place[i];
            place[i] = kept[i];
            kept[i] = old;
        }
        return;
    }
    Parts parts;
    memcpy(&parts, edit->place, sizeof parts);
    if (edit->absent) {
        ts_list_insert(edit->file, &parts, edit->index, edit->absent);
        edit->absent = NULL;
    } else {
        edit->absent = parts.items[edit->index];
        ts_array_remove(&parts, edit->index);
    }
    memcpy(edit->place, &parts, sizeof parts);
}

static void swap_edits(TsEditCommand *command, TsDocument *document)
{
    TsEdits *edits = (TsEdits *)command;
    guint count = edits->applied ? edits->list->len : 0;
    for (guint i = 0; i < count; i++) {
        swap_edit(edits, &g_array_index(edits->list, Edit, edits->in_effect ? count - 1 - i : i));
    }
    edits->in_effect = !edits->in_effect;
    edits->applied = true;
    if (edits->tileset) {
        TsReport ignored = {0};
        ts_tileset_refresh(edits->tileset, &ignored);
        ts_report_free(&ignored);
    }
    /* Where the objects are is not known here, so all of the map counts as changed. */
    ts_document_announce_area(document, edits->kind,
                              (TsBox){{-INFINITY, -INFINITY}, {INFINITY, INFINITY}});
}

static void clear_edits(TsEditCommand *command)
{
    g_array_unref(((TsEdits *)command)->list);
    g_byte_array_unref(((TsEdits *)command)->bytes);
}

TsEdits *ts_edits_begin(TsDocument *document, const char *label, TsChangeKind kind)
{
    TsEdits *edits = g_new(TsEdits, 1);
    *edits = (TsEdits){{swap_edits, clear_edits}, document, label, kind};
    edits->list = g_array_new(FALSE, FALSE, sizeof(Edit));
    edits->bytes = g_byte_array_new();
    return edits;
}

TsEdits *ts_edits_begin_tileset(TsDocument *document, const char *label, TsTileset *tileset)
{
    TsEdits *edits = ts_edits_begin(document, label, TS_CHANGE_TILESETS);
    edits->tileset = tileset;
    return edits;
}

bool ts_edits_commit(TsEdits *edits)
{
    if (edits->list->len == 0) {
        clear_edits(&edits->command);
        g_free(edits);
        return false;
    }
    TsDocument *document = edits->document;
    ts_document_begin(document, edits->label);
    ts_document_apply(document, &edits->command);
    ts_document_commit(document);
    return true;
}

static void record(TsEdits *edits, Edit edit)
{
    swap_edit(edits, &edit);
    g_array_append_val(edits->list, edit);
}

void ts_edits_assign(TsEdits *edits, void *place, const void *value, size_t size)
{
    if (memcmp(place, value, size) != 0) {
        g_byte_array_append(edits->bytes, value, (guint)size);
        record(edits, (Edit){place, size, edits->bytes->len - size});
    }
}

void ts_edits_set_text(TsEdits *edits, TsTiledFile *file, const char **place, const char *text)
{
    if (!ts_equal(*place, text)) {
        ts_edits_set(edits, *place, ts_tiled_text(file, text));
    }
}

void ts_edits_insert(TsEdits *edits, TsTiledFile *file, void *list, size_t index, void *part)
{
    record(edits, (Edit){list, .index = index, file, part});
}

void ts_edits_remove(TsEdits *edits, TsTiledFile *file, void *list, size_t index)
{
    record(edits, (Edit){list, .index = index, file});
}
