#include "base/i18n.h"
#include "editor/ui/inspector/inspector.h"
#include "editor/ui/tileset/tileset_parts.h"

/* On the screen, for a tile whose shapes are to be edited. */
enum { COMFORTABLE_SIDE = 96 };

static const TsSheetMode *const MODES[TS_SHEET_MODE_COUNT] = {&TS_TILES_MODE, &TS_SHAPES_MODE,
                                                              &TS_ANIMATION_MODE, &TS_TERRAIN_MODE};

G_DEFINE_FINAL_TYPE(TsTilesetPage, ts_tileset_page, TS_TYPE_PAGE)

int32_t ts_tileset_page_current(const TsTilesetPage *self)
{
    return self->selection->len ? g_array_index(self->selection, int32_t, 0) : -1;
}

void ts_tileset_page_refresh(TsTilesetPage *self)
{
    if (self->mode->refresh) {
        self->mode->refresh(self->state);
    }
    ts_inspector_refresh(TS_INSPECTOR(self->inspector));
    ts_actions_refresh(ts_page_actions(TS_PAGE(self)));
    gtk_widget_queue_draw(GTK_WIDGET(self->sheet));
}

void ts_tileset_page_select(TsTilesetPage *self, const int32_t *ids, size_t count)
{
    GArray *selection = self->selection;
    if (count != selection->len ||
        (count && memcmp(ids, selection->data, count * sizeof *ids) != 0)) {
        g_array_set_size(selection, 0);
        g_array_append_vals(selection, ids, (guint)count);
        ts_tileset_page_refresh(self);
    }
}

static void come_closer(TsTilesetPage *self)
{
    TsViewport *viewport = TS_VIEWPORT(self->sheet);
    double side = ts_max(ts_max(self->tileset->largest_tile.x, self->tileset->largest_tile.y), 1);
    int32_t current = ts_tileset_page_current(self);
    if (current >= 0 && side * ts_viewport_view(viewport)->scale < COMFORTABLE_SIDE) {
        ts_viewport_show(viewport, ts_box_centre(ts_sheet_view_tile_box(self->sheet, current)),
                         ceil(COMFORTABLE_SIDE / side));
    }
}

static void show_child(GtkStack *stack, int index)
{
    GtkWidget *child = gtk_widget_get_first_child(GTK_WIDGET(stack));
    while (index-- > 0) {
        child = gtk_widget_get_next_sibling(child);
    }
    gtk_stack_set_visible_child(stack, child);
}

static void choose_mode(gpointer page, int index)
{
    TsTilesetPage *self = page;
    ts_page_settle(page);
    self->mode = MODES[index];
    self->state = self->states[index];
    show_child(self->bars, index);
    show_child(self->panels, index);
    ts_tileset_page_refresh(self);
    ts_page_tell(GTK_WIDGET(self->sheet), self->mode->hint(self->state));
    if (self->mode == &TS_SHAPES_MODE) {
        come_closer(self);
    }
}

static bool has_mode(gpointer page, int index)
{
    return TS_TILESET_PAGE(page)->mode == MODES[index];
}

static void select_all(gpointer page, int value G_GNUC_UNUSED)
{
    const TsTileset *tileset = TS_TILESET_PAGE(page)->tileset;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int32_t));
    size_t count = tileset->sheet.image ? (size_t)tileset->id_end : tileset->by_id.count;
    for (size_t i = 0; i < count; i++) {
        int32_t id = tileset->sheet.image ? (int32_t)i : tileset->by_id.items[i]->id;
        g_array_append_val(ids, id);
    }
    ts_tileset_page_select(page, (const void *)ids->data, ids->len);
}

static void escape(gpointer page, int value G_GNUC_UNUSED)
{
    TsTilesetPage *self = page;
    if (self->mode->cancel && self->mode->cancel(self->state)) {
        ts_page_settle(page);
    } else {
        ts_tileset_page_select(self, NULL, 0);
    }
    ts_tileset_page_refresh(self);
}

static const TsUiAction ACTIONS[] = {
    {"mode-tiles", N_("Tiles"), "1", TS_MENU_TILESET, 1, choose_mode, NULL, has_mode, 0,
     .help = N_("Materials, classes and properties")},
    {"mode-shapes", N_("Collision"), "2", TS_MENU_TILESET, 1, choose_mode, NULL, has_mode, 1,
     .help = N_("The shapes that stop bodies, and a sprite’s hit boxes")},
    {"mode-animation", N_("Animation"), "3", TS_MENU_TILESET, 1, choose_mode, NULL, has_mode, 2,
     .help = N_("Animated tiles, and a sprite’s clips")},
    {"mode-terrain", N_("Terrain"), "4", TS_MENU_TILESET, 1, choose_mode, NULL, has_mode, 3,
     .help = N_("Tells the terrain brush which tiles fit together")},
    {"select-all", N_("Select All"), "<Control>a", TS_MENU_EDIT, 2, select_all},
    {"escape", N_("Cancel or Deselect"), "Escape", TS_MENU_EDIT, TS_UNLISTED, escape},
};

static void follow_document(TsTilesetPage *self, const TsChange *change)
{
    if (change->kind != TS_CHANGE_TILESETS) {
        return;
    }
    for (guint i = self->selection->len; i-- > 0;) {
        if (!ts_tileset_has(self->tileset, g_array_index(self->selection, int32_t, i))) {
            g_array_remove_index(self->selection, i);
        }
    }
    ts_sheet_view_measure(self->sheet);
    if (self->mode->refresh) {
        self->mode->refresh(self->state);
    }
    ts_inspector_refresh(TS_INSPECTOR(self->inspector));
}

static void fill_form(TsForm *form, gpointer page)
{
    TS_TILESET_PAGE(page)->mode->fill(TS_TILESET_PAGE(page)->state, form);
}

static void finalize(GObject *object)
{
    TsTilesetPage *self = TS_TILESET_PAGE(object);
    for (int i = 0; i < TS_SHEET_MODE_COUNT; i++) {
        if (MODES[i]->free) {
            MODES[i]->free(self->states[i]);
        }
    }
    g_array_unref(self->selection);
    G_OBJECT_CLASS(ts_tileset_page_parent_class)->finalize(object);
}

static void ts_tileset_page_class_init(TsTilesetPageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_tileset_page_init(TsTilesetPage *self)
{
    self->selection = g_array_new(FALSE, FALSE, sizeof(int32_t));
    self->bars = g_object_new(GTK_TYPE_STACK, "hhomogeneous", FALSE, "hexpand", TRUE, NULL);
    self->panels = g_object_new(GTK_TYPE_STACK, "vhomogeneous", FALSE, "vexpand", FALSE, NULL);
}

TsPage *ts_tileset_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsTilesetPage *self = ts_page_new(ts_tileset_page_get_type(), workbench, document);
    TsActions *actions = ts_page_actions(TS_PAGE(self));
    self->workbench = workbench;
    self->document = document;
    self->tileset = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document));
    self->sheet = ts_sheet_view_new(self);
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *modes =
        ts_styled(g_object_new(GTK_TYPE_BOX, "homogeneous", FALSE, NULL), "panel-tabs");
    for (int i = 0; i < TS_SHEET_MODE_COUNT; i++) {
        GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 2);
        GtkWidget *panel = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
        self->states[i] = MODES[i]->start(self, GTK_BOX(bar), GTK_BOX(panel));
        gtk_stack_add_child(self->bars, bar);
        gtk_stack_add_child(self->panels, panel);
        gtk_box_append(GTK_BOX(modes), ts_actions_button(actions, ACTIONS[i].name));
    }
    self->mode = MODES[0];
    self->state = self->states[0];
    /* Before the inspector does, since what a mode has selected may be gone. */
    ts_follow(document, follow_document, self);
    self->inspector = ts_inspector_new_filled(workbench, document, fill_form, self);

    GtkWidget *side = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(side), modes);
    gtk_box_append(GTK_BOX(side), GTK_WIDGET(self->panels));
    gtk_box_append(GTK_BOX(side), ts_scroller_new(self->inspector));
    GtkWidget *toolbar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(toolbar), GTK_WIDGET(self->bars));
    GtkWidget *main = ts_page_frame_viewport(TS_PAGE(self), TS_VIEWPORT(self->sheet), toolbar);
    adw_bin_set_child(ADW_BIN(self), ts_beside_new(main, side));
    return TS_PAGE(self);
}
