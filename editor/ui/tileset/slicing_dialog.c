#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/map_edits.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/tileset/tileset_dialogs.h"

enum { PREVIEW_WIDTH = 480, PREVIEW_HEIGHT = 420, LARGEST = 4096 };

typedef struct Slicing {
    GtkWidget *parent;
    TsWorkbench *workbench;
    TsTilesetSource source;
    GStrv files;
    TsTilesetDocument *document; /* the one being cut anew, or NULL */
    const TsImage *sheet;        /* NULL unless there is one to cut */
    uint32_t color_key;
    GtkEditable *name;
    GtkSpinButton *width, *height, *margin, *spacing;
    GtkCheckButton *keys_color, *copies;
    GtkLabel *summary;
} Slicing;

static void free_slicing(gpointer data)
{
    Slicing *self = data;
    g_strfreev(self->files);
    g_clear_object(&self->document);
    g_free(self);
}

static TsCut cut_of(const Slicing *self)
{
    if (!self->sheet) {
        return (TsCut){0};
    }
    return (TsCut){ts_number_of(self->width), ts_number_of(self->height),
                   ts_number_of(self->margin), ts_number_of(self->spacing),
                   gtk_check_button_get_active(self->keys_color) ? self->color_key : 0};
}

static TsCell tiles_of(const Slicing *self)
{
    TsCut cut = cut_of(self);
    return (TsCell){
        MAX(self->sheet->width - cut.margin + cut.spacing, 0) / (cut.width + cut.spacing),
        MAX(self->sheet->height - cut.margin + cut.spacing, 0) / (cut.height + cut.spacing)};
}

static TsTilesetPlan plan_of(const Slicing *self)
{
    return (TsTilesetPlan){gtk_editable_get_text(self->name), self->source,
                           (const char *const *)self->files, cut_of(self),
                           self->copies && gtk_check_button_get_active(self->copies)};
}

static const char *review(gpointer data)
{
    const Slicing *self = data;
    if (self->sheet) {
        TsCell tiles = tiles_of(self);
        g_autofree char *summary =
            g_strdup_printf(_("%d × %d tiles, from %d × %d pixels"), tiles.x, tiles.y,
                            self->sheet->width, self->sheet->height);
        gtk_label_set_text(self->summary, summary);
        if (tiles.x == 0 || tiles.y == 0) {
            return _("Not one tile of that size fits on the sheet.");
        }
    }
    if (self->document) {
        return NULL;
    }
    TsTilesetPlan plan = plan_of(self);
    return ts_tileset_plan_objection(self->workbench, &plan);
}

/* What is no part of a tile is shaded red. */
static void draw_preview(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                         gpointer data)
{
    const Slicing *self = data;
    TsCut cut = cut_of(self);
    TsCell tiles = tiles_of(self);
    TsVec size = {self->sheet->width, self->sheet->height};
    double scale = ts_min((width - 2) / size.x, (height - 2) / size.y);
    scale = scale > 1 ? floor(scale) : scale;
    TsVec corner = {floor((width - size.x * scale) / 2), floor((height - size.y * scale) / 2)};
    const TsImage *image = ts_assets_image(ts_workbench_assets(self->workbench), self->files[0],
                                           cut.color_key, NULL, NULL, 0);
    TsDrawList list = {0};
    ts_draw_begin(&list, (TsAffine){{scale, 0}, {0, scale}, corner});
    ts_draw_fill_box(&list, (TsBox){{0, 0}, size}, 0x40808080);
    ts_draw_quad(&list, image, ts_image_rect(image), ts_affine_at((TsVec){0, 0}), TS_WHITE);
    ts_paint(self->workbench, cairo, &list);

    bool is_fine = MIN(cut.width, cut.height) * scale < 4;
    TsCell shown = is_fine ? (TsCell){1, 1} : tiles;
    TsVec tile = {is_fine ? tiles.x * (cut.width + cut.spacing) : cut.width,
                  is_fine ? tiles.y * (cut.height + cut.spacing) : cut.height};
    cairo_translate(cairo, corner.x, corner.y);
    cairo_rectangle(cairo, 0, 0, round(size.x * scale), round(size.y * scale));
    for (int32_t i = 0; i < shown.x * shown.y; i++) {
        div_t place = div(i, shown.x);
        TsVec min = {cut.margin + place.rem * (cut.width + cut.spacing),
                     cut.margin + place.quot * (cut.height + cut.spacing)};
        TsVec max = ts_vec_add(min, tile);
        cairo_rectangle(cairo, round(min.x * scale), round(min.y * scale),
                        round(max.x * scale) - round(min.x * scale),
                        round(max.y * scale) - round(min.y * scale));
    }
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    ts_paint_set_color(cairo, 0x90e01b24);
    cairo_fill_preserve(cairo);
    ts_paint_set_color(cairo, 0xb0ff2d95);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static void accept(gpointer data, GtkWidget *parent)
{
    const Slicing *self = data;
    if (self->document) {
        ts_edit_cut(TS_DOCUMENT(self->document), ts_tileset_document_tileset(self->document), NULL,
                    cut_of(self));
        return;
    }
    TsTilesetPlan plan = plan_of(self);
    TsDocument *front = ts_workbench_front(self->workbench);
    g_autofree char *path = ts_tileset_plan_path(self->workbench, &plan);
    if (!ts_create_tileset(self->workbench, &plan)) {
        ts_explain_failure(parent, self->workbench, _("The Tileset Was Not Made"));
    } else if (front && TS_IS_MAP_DOCUMENT(front) && self->source != TS_FROM_ASEPRITE) {
        ts_edit_add_tileset(TS_MAP_DOCUMENT(front), path, NULL);
    } else {
        ts_open_path(parent, path);
    }
}

static void add_cut(Slicing *self, TsDialog *dialog, TsCut cut)
{
    self->color_key = cut.color_key ? cut.color_key : self->sheet->pixels[0] | 0xff000000;
    self->width = ts_dialog_add_number(dialog, _("Tile width"), 1, LARGEST, cut.width);
    self->height = ts_dialog_add_number(dialog, _("Tile height"), 1, LARGEST, cut.height);
    self->margin = ts_dialog_add_number(dialog, _("Margin"), 0, LARGEST, cut.margin);
    self->spacing = ts_dialog_add_number(dialog, _("Spacing"), 0, LARGEST, cut.spacing);
    g_autofree char *label =
        g_strdup_printf(_("Make #%06x transparent"), self->color_key & 0xffffff);
    self->keys_color = ts_dialog_add_check(dialog, label, cut.color_key != 0);
    gtk_widget_set_visible(GTK_WIDGET(self->keys_color),
                           cut.color_key || self->sheet->pixels[0] >> 24 == 0xff);
    GtkWidget *preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height",
                     PREVIEW_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview), draw_preview, self, NULL);
    ts_dialog_set_preview(dialog, ts_named(preview, _("The sheet as it is cut")));
    self->summary = ts_dialog_add(dialog, NULL, ts_styled(ts_label_new(NULL), "dim-label"));
}

static bool load_sheet(Slicing *self)
{
    TsReport report = {0};
    self->sheet = ts_assets_image(ts_workbench_assets(self->workbench), self->files[0], 0, &report,
                                  self->files[0], 0);
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
    if (self->sheet->missing) {
        ts_explain_failure(self->parent, self->workbench, _("The Image Is Unusable"));
        free_slicing(self);
        return false;
    }
    return true;
}

static void on_files_chosen(const char *const *paths, gpointer data)
{
    static const TsDialogKind KIND = {N_("New Tileset"), N_("Create"), review, accept,
                                      free_slicing};
    Slicing *self = data;
    if (!paths[0]) {
        free_slicing(self);
        return;
    }
    self->files = g_new0(char *, 1);
    for (size_t i = 0; paths[i]; i++) {
        self->files = g_renew(char *, self->files, i + 2);
        self->files[i] = g_strdup(paths[i]);
        self->files[i + 1] = NULL;
        /* It may have been redrawn since it was last looked at. */
        ts_assets_reload(ts_workbench_assets(self->workbench), paths[i], NULL);
    }
    if (self->source == TS_FROM_SHEET && !load_sheet(self)) {
        return;
    }
    g_autofree char *folder = ts_path_folder(paths[0]);
    g_autofree char *stem = ts_path_stem(paths[1] ? folder : paths[0]);
    g_autofree char *name = g_filename_display_name(stem);
    TsDialog *dialog = ts_dialog_new(self->parent, &KIND, self);
    self->name = ts_dialog_add_text(dialog, _("Name"), name);
    if (self->sheet) {
        add_cut(self, dialog, ts_guess_cut(self->sheet));
    }
    const char *project = ts_workbench_project(self->workbench)->folder;
    if (project && !ts_path_inside(project, paths[0])) {
        self->copies = ts_dialog_add_check(dialog, _("Copy the art into the project"), true);
    }
    ts_dialog_show(dialog);
}

void ts_ask_for_new_tileset(GtkWidget *widget, TsWorkbench *workbench, TsTilesetSource source)
{
    static const char *const TITLES[] = {N_("Choose a Sheet of Tiles"), N_("Choose the Images"),
                                         N_("Choose Aseprite’s JSON File")};
    bool is_json = source == TS_FROM_ASEPRITE;
    Slicing *self = g_new(Slicing, 1);
    *self = (Slicing){GTK_WIDGET(gtk_widget_get_root(widget)), workbench, source};
    TsFileQuestion question = {_(TITLES[source]),
                               _("_Choose"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               .filter_name = is_json ? _("JSON Files") : _("Images"),
                               is_json ? "*.json" : ts_file_patterns(TS_FILE_TYPE_IMAGE),
                               source == TS_FROM_IMAGES};
    ts_choose_files(widget, &question, on_files_chosen, self);
}

void ts_ask_for_cut(GtkWidget *widget, TsWorkbench *workbench, TsTilesetDocument *document)
{
    static const TsDialogKind KIND = {N_("Cut the Sheet"), N_("Cut"), review, accept, free_slicing};
    const TsTileset *tileset = ts_tileset_document_tileset(document);
    Slicing *self = g_new(Slicing, 1);
    *self = (Slicing){widget, workbench, TS_FROM_SHEET, g_new0(char *, 2), g_object_ref(document)};
    self->files[0] = ts_path_resolve(tileset->file->path, tileset->sheet.source);
    if (load_sheet(self)) {
        TsDialog *dialog = ts_dialog_new(widget, &KIND, self);
        add_cut(self, dialog,
                (TsCut){tileset->tile_width, tileset->tile_height, tileset->margin,
                        tileset->spacing, tileset->sheet.color_key});
        ts_dialog_show(dialog);
    }
}
