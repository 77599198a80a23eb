/* Marks the corners and edges of tiles with the terrains of a Wang set. */
#include "base/i18n.h"
#include "editor/ui/tileset/tileset_parts.h"

enum { ALL_PLACES = 0xff, SWATCH = 16 };

/* Clockwise from the top edge, as parts of a tile's size. */
static const TsVec PLACES[TS_WANG_PLACES] = {{0.5, 0}, {1, 0}, {1, 0.5}, {1, 1},
                                             {0.5, 1}, {0, 1}, {0, 0.5}, {0, 0}};

typedef struct Terrains {
    TsTilesetPage *page;
    TsWangSet *set;  /* or NULL */
    int32_t terrain; /* from 1; 0 only when the set has none */
    GtkWidget *controls;
    GtkDropDown *sets;
    GtkListBox *list;
    TsSpot hovered;
    unsigned places; /* under the pointer */
    bool drags, erases, refreshing;
} Terrains;

static bool has_set(gpointer mode, int value G_GNUC_UNUSED)
{
    const Terrains *self = mode;
    return self->page->state == mode && self->set;
}

static bool has_terrain(gpointer mode, int value)
{
    return has_set(mode, value) && ((const Terrains *)mode)->terrain > 0;
}

static bool has_room(gpointer mode, int value)
{
    return has_set(mode, value) && ((const Terrains *)mode)->set->colors.count < TS_MOST_TERRAINS;
}

static void add_set(gpointer mode, int type)
{
    Terrains *self = mode;
    gtk_widget_activate_action(GTK_WIDGET(self->page), "win.mode-terrain", NULL);
    self->set = ts_edit_add_wang_set(self->page->document, self->page->tileset, (TsWangType)type);
    ts_tileset_page_refresh(self->page);
}

static void remove_set(gpointer mode, int value G_GNUC_UNUSED)
{
    const Terrains *self = mode;
    ts_page_settle(TS_PAGE(self->page));
    ts_edit_remove_wang_set(self->page->document, self->page->tileset, self->set);
}

static void add_terrain(gpointer mode, int value G_GNUC_UNUSED)
{
    Terrains *self = mode;
    self->terrain = (int32_t)self->set->colors.count + 1;
    ts_edit_add_terrain(self->page->document, self->page->tileset, self->set);
}

static void remove_terrain(gpointer mode, int value G_GNUC_UNUSED)
{
    const Terrains *self = mode;
    ts_page_settle(TS_PAGE(self->page));
    ts_edit_remove_terrain(self->page->document, self->page->tileset, self->set, self->terrain);
}

static const TsUiAction ACTIONS[] = {
    {"add-corner-set", N_("New Corner Set"), NULL, TS_MENU_TILESET, 4, add_set,
     .value = TS_WANG_CORNER, .help = N_("For patches, such as grass on sand"), N_("Terrain")},
    {"add-edge-set", N_("New Edge Set"), NULL, TS_MENU_TILESET, 4, add_set, .value = TS_WANG_EDGE,
     .help = N_("For roads, fences and platforms"), N_("Terrain")},
    {"add-mixed-set", N_("New Mixed Set"), NULL, TS_MENU_TILESET, 4, add_set,
     .value = TS_WANG_MIXED, .help = N_("For blobs, whose corners and edges both count"),
     N_("Terrain")},
    {"remove-set", N_("Delete Set"), NULL, TS_MENU_TILESET, 4, remove_set, has_set,
     .icon = "user-trash-symbolic", .submenu = N_("Terrain")},
    {"add-terrain", N_("Add Terrain"), NULL, TS_MENU_TILESET, 4, add_terrain, has_room,
     .icon = "list-add-symbolic", .submenu = N_("Terrain")},
    {"remove-terrain", N_("Delete Terrain"), NULL, TS_MENU_TILESET, 4, remove_terrain, has_terrain,
     .icon = "list-remove-symbolic", .submenu = N_("Terrain")},
};

static void draw_swatch(GtkDrawingArea *area, cairo_t *cairo, int width, int height,
                        gpointer data G_GNUC_UNUSED)
{
    ts_trace_rounded_box(cairo, (TsBox){{0, 0}, {width, height}}, 4);
    ts_paint_set_color(cairo, GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(area), "color")));
    cairo_fill(cairo);
}

static void show_terrain(const Terrains *self, int index, const TsTerrain *terrain)
{
    if (!gtk_list_box_get_row_at_index(self->list, index)) {
        GtkWidget *swatch = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SWATCH,
                                         "content-height", SWATCH, "valign", GTK_ALIGN_CENTER,
                                         "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, NULL, NULL);
        GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 10);
        gtk_box_append(GTK_BOX(line), swatch);
        gtk_box_append(GTK_BOX(line), ts_label_new(NULL));
        gtk_list_box_append(self->list, line);
    }
    GtkListBoxRow *row = gtk_list_box_get_row_at_index(self->list, index);
    GtkWidget *swatch = gtk_widget_get_first_child(gtk_list_box_row_get_child(row));
    const char *name = *terrain->name ? terrain->name : _("Unnamed");
    g_object_set_data(G_OBJECT(swatch), "color", GUINT_TO_POINTER(terrain->color));
    gtk_widget_queue_draw(swatch);
    gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(swatch)), name);
    ts_named(GTK_WIDGET(row), name);
}

static void refresh(gpointer mode)
{
    Terrains *self = mode;
    const TsTileset *tileset = self->page->tileset;
    size_t index = ts_list_find(&tileset->wang_sets, self->set);
    index = index < tileset->wang_sets.count ? index : 0;
    self->set = tileset->wang_sets.count ? tileset->wang_sets.items[index] : NULL;
    int count = self->set ? (int)self->set->colors.count : 0;
    self->terrain = MIN(MAX(self->terrain, 1), count);

    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; self->set && i < tileset->wang_sets.count; i++) {
        g_ptr_array_add(names, g_strdup(tileset->wang_sets.items[i]->name));
    }
    self->refreshing = true;
    ts_string_list_update(GTK_STRING_LIST(gtk_drop_down_get_model(self->sets)), names);
    gtk_drop_down_set_selected(self->sets, (guint)index);
    for (GtkListBoxRow *row; (row = gtk_list_box_get_row_at_index(self->list, count));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    for (int i = 0; i < count; i++) {
        show_terrain(self, i, self->set->colors.items[i]);
    }
    ts_select_row(self->list, gtk_list_box_get_row_at_index(self->list, self->terrain - 1));
    gtk_widget_set_visible(self->controls, self->set != NULL);
    self->refreshing = false;
}

static void on_set_chosen(Terrains *self)
{
    guint index = gtk_drop_down_get_selected(self->sets);
    if (!self->refreshing && index < self->page->tileset->wang_sets.count) {
        self->set = self->page->tileset->wang_sets.items[index];
        ts_tileset_page_refresh(self->page);
    }
}

static void on_terrain_chosen(Terrains *self, GtkListBoxRow *row)
{
    if (!self->refreshing && row) {
        self->terrain = gtk_list_box_row_get_index(row) + 1;
        ts_tileset_page_refresh(self->page);
    }
}

static gpointer start(TsTilesetPage *page, GtkBox *bar, GtkBox *panel)
{
    Terrains *self = g_new(Terrains, 1);
    *self = (Terrains){page, .hovered.id = -1};
    TsActions *actions = ts_page_actions(TS_PAGE(page));
    ts_actions_add(actions, ACTIONS, TS_COUNT(ACTIONS), self);
    for (size_t i = 0; !ACTIONS[i].icon; i++) {
        gtk_box_append(bar, ts_actions_button(actions, ACTIONS[i].name));
    }
    self->sets = GTK_DROP_DOWN(ts_named(ts_drop_down_new(), _("Terrain set")));
    gtk_widget_set_hexpand(GTK_WIDGET(self->sets), TRUE);
    GtkWidget *line = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "palette-bar");
    gtk_box_append(GTK_BOX(line), GTK_WIDGET(self->sets));
    gtk_box_append(GTK_BOX(line), ts_actions_button(actions, "remove-set"));
    GtkWidget *heading = ts_heading_new(_("Terrains"));
    gtk_box_append(GTK_BOX(heading), ts_actions_button(actions, "add-terrain"));
    gtk_box_append(GTK_BOX(heading), ts_actions_button(actions, "remove-terrain"));
    self->list =
        GTK_LIST_BOX(ts_named(ts_styled(gtk_list_box_new(), "navigation-sidebar"), _("Terrains")));
    GtkWidget *scroller = ts_styled(ts_scroller_new(GTK_WIDGET(self->list)), "side");
    gtk_widget_set_size_request(scroller, -1, 120);
    self->controls = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(self->controls), line);
    gtk_box_append(GTK_BOX(self->controls), heading);
    gtk_box_append(GTK_BOX(self->controls), scroller);
    gtk_box_append(panel, self->controls);
    g_signal_connect_swapped(self->sets, "notify::selected", G_CALLBACK(on_set_chosen), self);
    g_signal_connect_swapped(self->list, "row-selected", G_CALLBACK(on_terrain_chosen), self);
    return self;
}

static const char *hint(gpointer mode)
{
    return has_terrain(mode, 0)
               ? _("Drag over the parts of tiles that show the terrain, with Shift "
                   "whole tiles. The right button clears.")
               : _("Add a set of terrains first.");
}

static void fill(gpointer mode, TsForm *form)
{
    const Terrains *self = mode;
    if (self->set) {
        ts_form_add_terrain(form, self->page->tileset, self->set, self->terrain);
    } else {
        form->summary = g_strdup(_("Add a set with a button over the sheet, and mark which parts "
                                   "of its tiles show each terrain. The terrain brush then "
                                   "chooses the tiles that fit."));
    }
}

static void draw_place(TsDrawList *list, TsWangType type, int place, TsVec size, uint32_t color)
{
    TsVec at = {PLACES[place].x * size.x, PLACES[place].y * size.y};
    TsVec corners[4] = {ts_vec_scale(size, 0.5)};
    size_t count = 4;
    if (type == TS_WANG_EDGE) {
        for (count = 1; count < 3; count++) {
            TsVec end = PLACES[(place + (count == 1 ? 7 : 1)) % TS_WANG_PLACES];
            corners[count] = (TsVec){end.x * size.x, end.y * size.y};
        }
    } else {
        TsVec side = ts_vec_scale(size, type == TS_WANG_CORNER ? 1. / 2 : 1. / 3);
        TsVec min = {at.x - PLACES[place].x * side.x, at.y - PLACES[place].y * side.y};
        corners[0] = min;
        corners[1] = (TsVec){min.x + side.x, min.y};
        corners[2] = ts_vec_add(min, side);
        corners[3] = (TsVec){min.x, min.y + side.y};
    }
    /* A paler outline, because a terrain's colour is often that of its tiles. */
    ts_draw_fill(list, corners, count, ts_color_faded(color, 0.45));
    ts_draw_lines(list, corners, count, true, 1, color | 0xc0c0c0);
}

static void draw_tile(gpointer mode, TsDrawList *list, int32_t id, double scale G_GNUC_UNUSED)
{
    const Terrains *self = mode;
    const TsWangSet *set = self->set;
    const TsWangTile *tile = set ? ts_wang_set_tile(set, id) : NULL;
    TsVec size = ts_tileset_picture(self->page->tileset, id).size;
    for (int place = 0; set && place < TS_WANG_PLACES; place++) {
        if (!ts_wang_type_has_place(set->type, place)) {
            continue;
        }
        size_t index = tile ? (size_t)tile->colors[place] - 1 : SIZE_MAX;
        if (index < set->colors.count) {
            draw_place(list, set->type, place, size, set->colors.items[index]->color | 0xff000000);
        }
        if (id == self->hovered.id && self->places >> place & 1) {
            draw_place(list, set->type, place, size, 0xc0ffffff);
        }
    }
}

/* The middle of a mixed tile is no place. */
static unsigned places_at(const Terrains *self, TsSpot spot)
{
    TsVec size = ts_tileset_picture(self->page->tileset, spot.id).size;
    TsVec at = {spot.local.x / size.x, spot.local.y / size.y};
    bool is_mixed = self->set->type == TS_WANG_MIXED;
    if (is_mixed) {
        at = (TsVec){floor(ts_clamp(at.x * 3, 0, 2)) / 2, floor(ts_clamp(at.y * 3, 0, 2)) / 2};
    }
    unsigned places = 0;
    double least = is_mixed ? 0.1 : INFINITY;
    for (int place = 0; place < TS_WANG_PLACES; place++) {
        double distance = ts_vec_distance(PLACES[place], at);
        if (ts_wang_type_has_place(self->set->type, place) && distance < least) {
            least = distance;
            places = 1U << place;
        }
    }
    return spot.pointer.extend ? ALL_PLACES : places;
}

static void mark(Terrains *self, TsSpot spot)
{
    self->places = spot.id >= 0 && self->set ? places_at(self, spot) : 0;
    if (self->drags && self->places) {
        ts_edit_mark_terrain(self->page->document, self->page->tileset, self->set, spot.id,
                             self->places, self->erases ? 0 : self->terrain);
    }
}

/* A fast drag marks all that lies between two of its events. */
static void move(gpointer mode, TsSpot spot, bool pressed G_GNUC_UNUSED)
{
    Terrains *self = mode;
    TsVec from = self->hovered.pointer.at;
    TsVec way = ts_vec_sub(spot.pointer.at, from);
    int steps = self->drags ? (int)ts_min(ts_vec_length(way) / spot.pointer.slack, 500) : 0;
    for (int i = 1; i < steps; i++) {
        TsPointer between = spot.pointer;
        between.at = ts_vec_along(from, way, (double)i / steps);
        mark(self, ts_sheet_view_spot(self->page->sheet, between));
    }
    self->hovered = spot;
    mark(self, spot);
}

static bool press(gpointer mode, TsSpot spot)
{
    Terrains *self = mode;
    self->drags = has_terrain(mode, 0);
    self->erases = spot.pointer.secondary;
    self->hovered = spot;
    if (self->drags) {
        ts_document_begin(self->page->document, _("Mark Terrain"));
    }
    return true;
}

static void release(gpointer mode)
{
    Terrains *self = mode;
    if (self->drags) {
        self->drags = false;
        ts_document_commit(self->page->document);
    }
}

static bool cancel(gpointer mode)
{
    bool dragged = ((const Terrains *)mode)->drags;
    if (dragged) {
        ts_document_rewind(((const Terrains *)mode)->page->document);
        release(mode);
    }
    return dragged;
}

const TsSheetMode TS_TERRAIN_MODE = {start,     g_free, hint, refresh, fill,
                                     draw_tile, press,  move, release, cancel};
