/* Edits the frames of the first selected tile, and plays them. */
#include "base/i18n.h"
#include "draw/map.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/tileset/tileset_parts.h"

enum { PREVIEW_HEIGHT = 112, THUMBNAIL = 28, USUAL_MILLISECONDS = 100, MOST_ROWS = 256 };

typedef struct Animation {
    TsTilesetPage *page;
    GtkWidget *preview, *timing;
    GtkListBox *list;
    GtkSpinButton *duration;
    bool picks, refreshing, is_playing;
    int32_t shown; /* the tile that the preview last drew */
} Animation;

static const TsTile *tile_of(const Animation *self)
{
    return ts_tileset_tile(self->page->tileset, ts_tileset_page_current(self->page));
}

static GArray *frames_of(const Animation *self)
{
    const TsTile *tile = tile_of(self);
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(TsTileFrame));
    for (size_t i = 0; tile && i < tile->frames.count; i++) {
        g_array_append_vals(frames, tile->frames.items[i], 1);
    }
    return frames;
}

static void set_frames(const Animation *self, const GArray *frames)
{
    ts_edit_frames(self->page->document, self->page->tileset, ts_tileset_page_current(self->page),
                   (const void *)frames->data, frames->len);
}

static void append_frame(const Animation *self, GArray *frames, int32_t id)
{
    g_array_append_vals(frames, &(TsTileFrame){.tile_id = id, ts_number_of(self->duration)}, 1);
}

static bool is_row_selected(const Animation *self, guint index)
{
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, (int)index);
    return row && gtk_list_box_row_is_selected(row);
}

static int first_selected(const Animation *self)
{
    g_autoptr(GList) rows = gtk_list_box_get_selected_rows(self->list);
    return rows ? gtk_list_box_row_get_index(rows->data) : -1;
}

static bool has_selection(gpointer mode, int least)
{
    const Animation *self = mode;
    return self->page->state == mode && self->page->selection->len >= (guint)least;
}

static bool has_frames(gpointer mode, int value G_GNUC_UNUSED)
{
    return has_selection(mode, 1) && tile_of(mode) && tile_of(mode)->frames.count > 0;
}

static void animate(gpointer mode, int value G_GNUC_UNUSED)
{
    const Animation *self = mode;
    g_autoptr(GArray) frames = g_array_new(FALSE, FALSE, sizeof(TsTileFrame));
    for (guint i = 0; i < self->page->selection->len; i++) {
        append_frame(self, frames, g_array_index(self->page->selection, int32_t, i));
    }
    set_frames(self, frames);
    ts_tileset_page_select(self->page, &g_array_index(frames, TsTileFrame, 0).tile_id, 1);
}

static void toggle_picking(gpointer mode, int value G_GNUC_UNUSED)
{
    ((Animation *)mode)->picks ^= true;
}

static bool is_picking(gpointer mode, int value G_GNUC_UNUSED)
{
    return ((const Animation *)mode)->picks;
}

static void remove_frames(gpointer mode, int value G_GNUC_UNUSED)
{
    const Animation *self = mode;
    g_autoptr(GArray) frames = frames_of(self);
    bool removes_all = first_selected(self) < 0;
    for (guint i = frames->len; i-- > 0;) {
        if (removes_all || is_row_selected(self, i)) {
            g_array_remove_index(frames, i);
        }
    }
    gtk_list_box_unselect_all(self->list);
    set_frames(self, frames);
}

static bool can_shift(gpointer mode, int way)
{
    int index = first_selected(mode);
    return has_frames(mode, 0) && index >= 0 &&
           gtk_list_box_get_row_at_index(((const Animation *)mode)->list, index + way);
}

static void shift_frame(gpointer mode, int way)
{
    const Animation *self = mode;
    g_autoptr(GArray) frames = frames_of(self);
    int index = first_selected(self);
    TsTileFrame moved = g_array_index(frames, TsTileFrame, index);
    g_array_insert_val(g_array_remove_index(frames, (guint)index), (guint)(index + way), moved);
    set_frames(self, frames);
    gtk_list_box_unselect_all(self->list);
    ts_select_row(self->list, gtk_list_box_get_row_at_index(self->list, index + way));
}

static void on_duration(Animation *self)
{
    g_autoptr(GArray) frames = frames_of(self);
    bool sets_all = first_selected(self) < 0;
    for (guint i = 0; i < frames->len; i++) {
        if (sets_all || is_row_selected(self, i)) {
            g_array_index(frames, TsTileFrame, i).milliseconds = ts_number_of(self->duration);
        }
    }
    if (!self->refreshing && frames->len > 0) {
        set_frames(self, frames);
    }
}

static const TsUiAction ACTIONS[] = {
    {"animate", N_("Animate Selection"), "a", TS_MENU_TILESET, 4, animate, has_selection,
     .value = 1, .help = N_("Makes the selected tiles, in their order, the frames of the first"),
     N_("Animation")},
    {"pick-frames", N_("Pick Frames"), "f", TS_MENU_TILESET, 4, toggle_picking, has_selection,
     is_picking, 1, .help = N_("Each tile that is clicked becomes the next frame"),
     N_("Animation")},
    {"frame-earlier", N_("Move Frame Earlier"), NULL, TS_MENU_TILESET, 4, shift_frame, can_shift,
     .value = -1, "go-up-symbolic", .submenu = N_("Animation")},
    {"frame-later", N_("Move Frame Later"), NULL, TS_MENU_TILESET, 4, shift_frame, can_shift,
     .value = 1, "go-down-symbolic", .submenu = N_("Animation")},
    {"remove-frames", N_("Remove Frames"), "Delete", TS_MENU_TILESET, 4, remove_frames, has_frames,
     .icon = "user-trash-symbolic", N_("The selected frames, or else all"), N_("Animation")},
};

static void paint_tile(const Animation *self, cairo_t *cairo, int32_t id, TsVec room)
{
    TsVec size = ts_tileset_picture(self->page->tileset, id).size;
    double scale = ts_min(room.x / size.x, room.y / size.y);
    scale = scale > 1 ? floor(scale) : scale;
    TsVec corner = {floor((room.x - size.x * scale) / 2), floor((room.y - size.y * scale) / 2)};
    TsDrawList list = {0};
    ts_draw_begin(&list, (TsAffine){{scale, 0}, {0, scale}, corner});
    ts_draw_tile(&list, self->page->tileset, id, ts_affine_at((TsVec){0, 0}), TS_WHITE);
    ts_paint(self->page->workbench, cairo, &list);
}

static void draw_preview(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                         gpointer mode)
{
    const Animation *self = mode;
    if (self->shown >= 0) {
        paint_tile(self, cairo, self->shown, (TsVec){width, height});
    }
}

static gboolean play(GtkWidget *preview, GdkFrameClock *clock, gpointer mode)
{
    Animation *self = mode;
    int32_t id = ts_tileset_frame(self->page->tileset, ts_tileset_page_current(self->page),
                                  gdk_frame_clock_get_frame_time(clock) / 1000);
    if (id != self->shown) {
        self->shown = id;
        gtk_widget_queue_draw(preview);
    }
    self->is_playing = has_frames(mode, 0) && gtk_widget_get_mapped(preview);
    return self->is_playing;
}

static void start_playing(Animation *self)
{
    if (!self->is_playing) {
        self->is_playing = true;
        gtk_widget_add_tick_callback(self->preview, play, self, NULL);
    }
    gtk_widget_queue_draw(self->preview);
}

static void draw_thumbnail(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                           gpointer mode)
{
    paint_tile(mode, cairo, GPOINTER_TO_INT(g_object_get_data(G_OBJECT(area), "tile")),
               (TsVec){width, height});
}

static void show_frame(Animation *self, int index, const TsTileFrame *frame)
{
    if (!gtk_list_box_get_row_at_index(self->list, index)) {
        GtkWidget *picture =
            g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", THUMBNAIL, "content-height",
                         THUMBNAIL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw_thumbnail, self, NULL);
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
        gtk_box_append(GTK_BOX(line), picture);
        gtk_box_append(GTK_BOX(line), ts_label_new(NULL));
        gtk_list_box_append(self->list, line);
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    GtkWidget *picture = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    g_autofree char *text =
        g_strdup_printf(_("Tile %d, %d ms"), frame->tile_id, frame->milliseconds);
    g_object_set_data(G_OBJECT(picture), "tile", GINT_TO_POINTER(frame->tile_id));
    gtk_widget_queue_draw(picture);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(picture)), text);
    ts_named(GTK_WIDGET(row), text);
}

static void show_duration(Animation *self)
{
    const TsTile *tile = tile_of(self);
    size_t index = (size_t)MAX(first_selected(self), 0);
    self->refreshing = true;
    if (tile && index < tile->frames.count) {
        gtk_spin_button_set_value(self->duration, tile->frames.items[index]->milliseconds);
    }
    self->refreshing = false;
    gtk_label_set_text(GTK_LABEL(self->timing),
                       first_selected(self) < 0 ? _("Every frame, in ms") : _("Selected, in ms"));
    ts_actions_refresh(ts_page_actions(TS_PAGE(self->page)));
}

static void on_row_selected(Animation *self, GtkListBoxRow *row)
{
    if (row) {
        show_duration(self);
    }
}

static void refresh(gpointer mode)
{
    Animation *self = mode;
    const TsTile *tile = tile_of(self);
    int count = tile ? (int)MIN(tile->frames.count, MOST_ROWS) : 0;
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (int i = 0; i < count; i++) {
        show_frame(self, i, tile->frames.items[i]);
    }
    self->picks &= self->page->selection->len > 0;
    show_duration(self);
    start_playing(self);
}

static gpointer start(TsTilesetPage *page, GtkBox *bar, GtkBox *panel)
{
    Animation *self = g_new(Animation, 1);
    *self = (Animation){page, .shown = -1};
    TsActions *actions = ts_page_actions(TS_PAGE(page));
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *heading = ts_heading_new(_("Frames"));
    for (size_t i = 0; i < TS_COUNT(ACTIONS); i++) {
        gtk_box_append(ACTIONS[i].icon ? GTK_BOX(heading) : bar,
                       ts_actions_button(actions, ACTIONS[i].name));
    }
    self->preview = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PREVIEW_HEIGHT,
                                 "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->preview), draw_preview, self, NULL);
    g_signal_connect_swapped(self->preview, "map", G_CALLBACK(start_playing), self);
    self->list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_MULTIPLE,
                              "activate-on-single-click", FALSE, NULL);
    gtk_list_box_set_placeholder(
        self->list,
        ts_styled(ts_paragraph_new(_("Drag over a run of tiles, then Animate Selection.")),
                  "placeholder"));
    GtkWidget *scroller = ts_scroller_new(
        ts_named(ts_styled(GTK_WIDGET(self->list), "navigation-sidebar"), _("Frames")));
    gtk_widget_set_size_request(scroller, -1, 150);
    self->duration = GTK_SPIN_BUTTON(ts_number_new(_("Duration"), 1, 3600000, USUAL_MILLISECONDS));
    gtk_spin_button_set_increments(self->duration, 10, 100);
    self->timing = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, NULL);
    GtkWidget *line = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8), "palette-bar");
    gtk_box_append(GTK_BOX(line), self->timing);
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->duration));
    gtk_box_append(panel, ts_named(ts_styled(self->preview, "stage"), _("The animation, playing")));
    gtk_box_append(panel, heading);
    gtk_box_append(panel, ts_styled(scroller, "side"));
    gtk_box_append(panel, line);
    g_signal_connect_swapped(self->duration, "value-changed", G_CALLBACK(on_duration), self);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_row_selected), self);
    return self;
}

static const char *hint(gpointer mode)
{
    return is_picking(mode, 0) ? _("Click a tile to add it as a frame. Esc ends.")
                               : _("Select the frames in their order, then Animate Selection.");
}

static void fill(gpointer mode, TsForm *form)
{
    const TsTilesetPage *page = ((const Animation *)mode)->page;
    ts_form_add_tiles(form, page->tileset, page->selection, false);
}

/* A sign of play on each animated tile, and a bar under each frame of the current one. */
static void draw_tile(gpointer mode, TsDrawList *list, int32_t id, double scale)
{
    const TsTileset *tileset = ((const Animation *)mode)->page->tileset;
    const TsTile *own = ts_tileset_tile(tileset, id);
    const TsTile *current = tile_of(mode);
    TsVec size = ts_tileset_picture(tileset, id).size;
    for (size_t i = 0; current && i < current->frames.count; i++) {
        if (current->frames.items[i]->tile_id == id) {
            ts_draw_fill_box(list, (TsBox){{0, size.y - 4 / scale}, size}, TS_SHEET_ACCENT);
        }
    }
    if (own && own->frames.count > 0) {
        double unit = ts_min(2 / scale, size.x / 12);
        const TsVec sign[] = {{unit, unit}, {6 * unit, 4 * unit}, {unit, 7 * unit}};
        ts_draw_fill(list, sign, 3, TS_WHITE);
        ts_draw_lines(list, sign, 3, true, 1.5, 0xff000000);
    }
}

static bool press(gpointer mode, TsSpot spot)
{
    const Animation *self = mode;
    if (self->picks && spot.id >= 0) {
        g_autoptr(GArray) frames = frames_of(self);
        append_frame(self, frames, spot.id);
        set_frames(self, frames);
    }
    return self->picks;
}

static bool cancel(gpointer mode)
{
    Animation *self = mode;
    bool picked = self->picks;
    self->picks = false;
    return picked;
}

const TsSheetMode TS_ANIMATION_MODE = {start, g_free,    hint,  refresh,
                                       fill,  draw_tile, press, .cancel = cancel};
