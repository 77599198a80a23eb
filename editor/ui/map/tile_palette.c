#include "editor/ui/map/tile_palette.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/creation.h"
#include "editor/document/whole_map_edits.h"
#include "editor/ui/common/file_chooser.h"
#include "editor/ui/tileset/tileset_dialogs.h"
#include "editor/ui/tileset/tileset_view.h"

struct _TsTilePalette {
    GtkBox parent;
    TsToolbox *toolbox;
    GtkDropDown *tilesets;
    TsTilesetView *view;
    GtkWidget *notice;
    guint marked;  /* the toolbox's count of stamps, when one was last marked */
    bool choosing; /* the stamp is coming from this palette */
};

G_DEFINE_FINAL_TYPE(TsTilePalette, ts_tile_palette, GTK_TYPE_BOX)

static const TsMap *map_of(const TsTilePalette *self)
{
    return ts_map_document_map(self->toolbox->document);
}

static const TsTilesetLink *shown_link(const TsTilePalette *self)
{
    guint index = gtk_drop_down_get_selected(self->tilesets);
    return index < map_of(self)->tilesets.count ? map_of(self)->tilesets.items[index] : NULL;
}

static void show_link(TsTilePalette *self, const TsTilesetLink *link)
{
    gtk_drop_down_set_selected(self->tilesets, (guint)ts_list_find(&map_of(self)->tilesets, link));
}

static void on_tileset_selected(TsTilePalette *self)
{
    const TsTilesetLink *link = shown_link(self);
    ts_tileset_view_show(self->view, link ? link->tileset : NULL);
    gtk_widget_set_visible(self->notice, !link || link->tileset->missing);
    gtk_label_set_text(GTK_LABEL(self->notice),
                       link ? _("This tileset could not be read. Its tiles show as placeholders, "
                                "and are saved as they are.")
                            : _("This map has no tileset yet. Add one with the + button."));
}

static void list_tilesets(TsTilePalette *self)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    for (size_t i = 0; i < map_of(self)->tilesets.count; i++) {
        const TsTilesetLink *link = map_of(self)->tilesets.items[i];
        g_ptr_array_add(names, g_strdup(*link->tileset->name ? link->tileset->name
                                                             : ts_path_name(link->source)));
    }
    g_ptr_array_set_free_func(names, g_free);
    GListModel *listed = gtk_drop_down_get_model(self->tilesets);
    guint before = g_list_model_get_n_items(listed);
    ts_string_list_update(GTK_STRING_LIST(listed), names);
    if (before > 0 && names->len > before) {
        gtk_drop_down_set_selected(self->tilesets, names->len - 1);
    }
    gtk_widget_action_set_enabled(GTK_WIDGET(self), "tiles.edit", names->len > 0);
    gtk_widget_set_sensitive(GTK_WIDGET(self->tilesets), names->len > 0);
    on_tileset_selected(self);
}

/* Shows where a stamp that was captured comes from, if it is a block of one tileset. */
static void mark_stamp(TsTilePalette *self)
{
    const TsStamp *stamp = &self->toolbox->stamp;
    size_t count = stamp->source ? 0 : stamp->tiles.count;
    TsTileRef first = ts_map_tile(map_of(self), count ? stamp->tiles.items[0].gid : 0);
    int32_t columns = first.tileset && first.tileset->columns ? first.tileset->columns : INT32_MAX;
    bool is_block = first.tileset != NULL;
    TsRect block = {0};
    for (size_t i = 0; is_block && i < count; i++) {
        TsTileRef tile = ts_map_tile(map_of(self), stamp->tiles.items[i].gid);
        is_block = tile.tileset == first.tileset;
        block = ts_rect_union(block, (TsRect){tile.id % columns, tile.id / columns, 1, 1});
    }
    if (!is_block || (size_t)block.width * (size_t)block.height != count) {
        ts_tileset_view_mark(self->view, -1, -1);
        return;
    }
    show_link(self, ts_map_link_of(map_of(self), stamp->tiles.items[0].gid));
    ts_tileset_view_mark(self->view, block.y * columns + block.x,
                         (block.y + block.height - 1) * columns + block.x + block.width - 1);
}

static void on_tiles_chosen(TsTilePalette *self)
{
    const TsTilesetLink *link = shown_link(self);
    TsTileBlock block = ts_tileset_view_block(self->view, link->first_gid);
    for (int32_t i = 0; i < block.width * block.height; i++) {
        if (block.gids[i] && ts_map_link_of(map_of(self), block.gids[i]) != link) {
            ts_edit_make_room(self->toolbox->document, link);
        }
    }
    self->choosing = true;
    ts_toolbox_choose_stamp(self->toolbox, ts_stamp_of_block(map_of(self), block));
    self->marked = self->toolbox->stamps_chosen;
    self->choosing = false;
    g_free(block.gids);
}

static void follow_document(TsTilePalette *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_TILESETS) {
        list_tilesets(self);
    } else if (change->kind == TS_CHANGE_TOOL && !self->choosing &&
               self->marked != self->toolbox->stamps_chosen) {
        self->marked = self->toolbox->stamps_chosen;
        mark_stamp(self);
    }
}

static void add_tileset(const char *path, gpointer data)
{
    TsTilePalette *self = data;
    TsReport report = {0};
    const TsTilesetLink *link =
        path ? ts_edit_add_tileset(self->toolbox->document, path, &report) : NULL;
    ts_messages_take(ts_workbench_messages(self->toolbox->workbench), &report);
    if (link) {
        show_link(self, link);
    }
}

static void add_offered(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *path)
{
    add_tileset(g_variant_get_bytestring(path), widget);
}

static void add_other(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                      GVariant *parameter G_GNUC_UNUSED)
{
    const TsDocument *document = TS_DOCUMENT(TS_TILE_PALETTE(widget)->toolbox->document);
    g_autofree char *folder = document->untitled ? NULL : ts_path_folder(document->path);
    TsFileQuestion question = {_("Add Tileset"),
                               _("_Add"),
                               GTK_FILE_CHOOSER_ACTION_OPEN,
                               folder,
                               .filter_name = _("Tilesets"),
                               "*.tsx *.tsj *.json"};
    ts_choose_file(widget, &question, add_tileset, widget);
}

static void edit_shown(GtkWidget *widget, const char *action G_GNUC_UNUSED,
                       GVariant *parameter G_GNUC_UNUSED)
{
    const TsTilePalette *self = TS_TILE_PALETTE(widget);
    ts_open_tileset_of(widget, self->toolbox->workbench, self->toolbox->document,
                       map_of(self)->tilesets.items[gtk_drop_down_get_selected(self->tilesets)]);
}

static void fill_menu(GtkMenuButton *button, gpointer data)
{
    g_autoptr(GPtrArray) paths = ts_tilesets_on_offer(TS_TILE_PALETTE(data)->toolbox->workbench);
    g_autoptr(GMenu) offered = g_menu_new();
    for (guint i = 0; i < paths->len; i++) {
        g_autofree char *name = ts_file_label(paths->pdata[i]);
        /* In a menu, a single underscore would mark a mnemonic. */
        g_autoptr(GString) label = g_string_new(name);
        g_string_replace(label, "_", "__", 0);
        g_autoptr(GMenuItem) item = g_menu_item_new(label->str, NULL);
        g_menu_item_set_action_and_target(item, "tiles.add", "^ay", paths->pdata[i]);
        g_menu_append_item(offered, item);
    }
    g_autoptr(GMenu) menu = g_menu_new();
    g_menu_append_section(menu, NULL, G_MENU_MODEL(offered));
    g_menu_append(menu, _("Other File…"), "tiles.add-other");
    g_menu_append(menu, _("New from a Sheet…"), "win.new-tileset");
    g_menu_append(menu, _("New from Images…"), "win.new-collection");
    gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

static void finalize(GObject *object)
{
    ts_toolbox_unref(TS_TILE_PALETTE(object)->toolbox);
    G_OBJECT_CLASS(ts_tile_palette_parent_class)->finalize(object);
}

static void ts_tile_palette_class_init(TsTilePaletteClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tiles.add", "ay", add_offered);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tiles.add-other", NULL, add_other);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "tiles.edit", NULL, edit_shown);
}

static void ts_tile_palette_init(TsTilePalette *self)
{
    self->tilesets = GTK_DROP_DOWN(ts_named(ts_drop_down_new(), _("Tileset")));
    g_object_set(self->tilesets, "hexpand", TRUE, "focus-on-click", FALSE, NULL);
    GtkWidget *adder =
        ts_iconic(gtk_menu_button_new(), "list-add-symbolic", _("Add Tileset"), NULL, NULL);
    gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(adder), fill_menu, self, NULL);
    GtkWidget *bar = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "palette-bar");
    gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->tilesets));
    gtk_box_append(GTK_BOX(bar), ts_iconic(gtk_button_new(), "document-edit-symbolic",
                                           _("Edit Tileset"), NULL, "tiles.edit"));
    gtk_box_append(GTK_BOX(bar), adder);
    gtk_box_append(GTK_BOX(self), bar);
    self->notice = ts_styled(ts_styled(ts_paragraph_new(NULL), "dim-label"), "palette-bar");
    gtk_label_set_max_width_chars(GTK_LABEL(self->notice), 1);
    gtk_box_append(GTK_BOX(self), self->notice);
}

GtkWidget *ts_tile_palette_new(TsToolbox *toolbox)
{
    TsTilePalette *self =
        g_object_new(ts_tile_palette_get_type(), "orientation", GTK_ORIENTATION_VERTICAL, NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    self->view = ts_tileset_view_new(toolbox->workbench);
    gtk_box_append(GTK_BOX(self),
                   ts_styled(ts_viewport_scroller(TS_VIEWPORT(self->view)), "palette-bar"));
    g_signal_connect_swapped(self->view, "chosen", G_CALLBACK(on_tiles_chosen), self);
    g_signal_connect_object(self->tilesets, "notify::selected", G_CALLBACK(on_tileset_selected),
                            self, G_CONNECT_SWAPPED);
    ts_follow(toolbox->document, follow_document, self);
    list_tilesets(self);
    const TsTilesetLink *most_used = ts_map_document_main_tileset(toolbox->document);
    if (most_used) {
        show_link(self, most_used);
    }
    const TsTilesetLink *link = shown_link(self);
    if (link && ts_tileset_has(link->tileset, 0)) { /* so that the first stroke paints */
        TsTileBlock first = {1, 1, (uint32_t[]){link->first_gid}};
        ts_toolbox_choose_stamp(toolbox, ts_stamp_of_block(map_of(self), first));
    }
    return GTK_WIDGET(self);
}
