/* Selects tiles for the inspector, and changes which tiles there are. */
#include "base/i18n.h"
#include "editor/document/aseprite.h"
#include "editor/document/renumbering.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/tileset/tileset_dialogs.h"
#include "editor/ui/tileset/tileset_parts.h"

static bool has_sheet(gpointer page, int wanted)
{
    return (TS_TILESET_PAGE(page)->tileset->sheet.image != NULL) == wanted;
}

static void cut_sheet(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTilesetPage *self = page;
    ts_ask_for_cut(page, self->workbench, TS_TILESET_DOCUMENT(self->document));
}

static void on_images_chosen(const char *const *paths, gpointer page)
{
    g_autoptr(TsTilesetPage) self = page;
    TsTileset *tileset = self->tileset;
    TsReport report = {0};
    if (!tileset->sheet.image) {
        ts_edit_add_images(self->document, tileset, paths, &report);
    } else if (paths[0] &&
               !ts_assets_image(tileset->file->assets, paths[0], 0, &report, paths[0], 0)
                    ->missing) {
        ts_edit_cut(self->document, tileset, paths[0],
                    (TsCut){tileset->tile_width, tileset->tile_height, tileset->margin,
                            tileset->spacing, tileset->sheet.color_key});
    }
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
}

static void choose_images(gpointer page, int for_sheet)
{
    TsFileQuestion question = {for_sheet ? _("Choose a Sheet of Tiles") : _("Choose the Images"),
                               _("_Choose"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               .filter_name = _("Images"),
                               ts_file_patterns(TS_FILE_TYPE_IMAGE),
                               !for_sheet};
    ts_choose_files(page, &question, on_images_chosen, g_object_ref(page));
}

static bool can_remove(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTilesetPage *self = page;
    return self->mode == &TS_TILES_MODE && has_sheet(page, false) && self->selection->len > 0;
}

static void remove_tiles(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTilesetPage *self = page;
    g_autoptr(GArray) ids = g_array_copy(self->selection);
    ts_document_begin(self->document, _("Remove Tiles"));
    for (guint i = 0; i < ids->len; i++) {
        ts_edit_remove_tile(self->document, self->tileset, g_array_index(ids, int32_t, i));
    }
    ts_document_commit(self->document);
}

static void on_json_chosen(const char *path, gpointer page)
{
    g_autoptr(TsTilesetPage) self = page;
    TsReport report = {0};
    int count = path ? ts_edit_import_clips(self->document, self->tileset, path, &report) : 0;
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    if (count < 0) {
        ts_explain_failure(page, self->workbench, _("No Clips Were Imported"));
    } else if (path) {
        g_autofree char *text = g_strdup_printf(
            ts_ngettext("Imported %d clip", "Imported %d clips", (unsigned long)count), count);
        ts_toast(page, text);
    }
}

static void import_clips(gpointer page, int value G_GNUC_UNUSED)
{
    TsFileQuestion question = {_("Choose Aseprite’s JSON File"), _("_Import"),
                               GTK_FILE_CHOOSER_ACTION_OPEN, .filter_name = _("JSON Files"),
                               "*.json"};
    ts_choose_file(page, &question, on_json_chosen, g_object_ref(page));
}

static bool can_renumber(gpointer page, int value G_GNUC_UNUSED)
{
    return ts_tileset_former_columns(TS_TILESET_PAGE(page)->tileset) != 0;
}

static void renumber(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTilesetPage *self = page;
    ts_ask_about_renumbering(page, self->workbench, self->document, self->tileset);
}

static const TsUiAction ACTIONS[] = {
    {"cut-sheet", N_("Cut the Sheet…"), NULL, TS_MENU_TILESET, 2, cut_sheet, has_sheet,
     .value = true, .help = N_("Changes the size, margin and spacing of the tiles")},
    {"replace-image", N_("Replace Image…"), NULL, TS_MENU_TILESET, 2, choose_images, has_sheet,
     .value = true},
    {"renumber", N_("Renumber Tiles…"), NULL, TS_MENU_TILESET, 2, renumber, can_renumber},
    {"import-clips", N_("Import Clips from Aseprite…"), NULL, TS_MENU_TILESET, 2, import_clips,
     has_sheet, .value = true},
    {"add-images", N_("Add Images…"), NULL, TS_MENU_TILESET, 3, choose_images, has_sheet},
    {"remove-tiles", N_("Remove Tiles"), "Delete", TS_MENU_TILESET, 3, remove_tiles, can_remove},
};

static gpointer start(TsTilesetPage *page, GtkBox *bar, GtkBox *panel G_GNUC_UNUSED)
{
    TsActions *actions = ts_page_actions(TS_PAGE(page));
    bool is_sheet = has_sheet(page, true);
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), page);
    gtk_box_append(bar, ts_actions_button(actions, is_sheet ? "cut-sheet" : "add-images"));
    gtk_box_append(bar, ts_actions_button(actions, is_sheet ? "replace-image" : "remove-tiles"));
    return page;
}

static const char *hint(gpointer page G_GNUC_UNUSED)
{
    return _("Click or drag to select tiles, with Ctrl to add more.");
}

static void fill(gpointer page, TsForm *form)
{
    const TsTilesetPage *self = page;
    ts_form_add_tiles(form, self->tileset, self->selection, true);
    ts_form_add_tileset(form, self->tileset);
}

/* A corner in its material's colour. */
static void draw_tile(gpointer page, TsDrawList *list, int32_t id, double scale)
{
    const TsTilesetPage *self = page;
    const TsProject *project = ts_workbench_project(self->workbench);
    TsPropertyScope scope = ts_tile_scope((TsTileRef){self->tileset, id});
    const TsProperty *material = ts_scope_find(&scope, "material");
    int index = material ? ts_project_material(project, material->value) : -1;
    if (index >= 0) {
        double side = ts_min(12 / scale, self->tileset->largest_tile.x / 2);
        const TsVec corner[] = {{0, 0}, {side, 0}, {0, side}};
        ts_draw_fill(list, corner, 3, project->materials.items[index].color | 0xff000000);
        ts_draw_lines(list, corner, 3, true, 1, TS_WHITE);
    }
}

const TsSheetMode TS_TILES_MODE = {start, .hint = hint, .fill = fill, .draw_tile = draw_tile};
