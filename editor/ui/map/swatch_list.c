#include "editor/ui/map/swatch_list.h"

#include "base/i18n.h"
#include "editor/ui/common/portrait.h"

enum { TILE_SIDE = 32, SWATCH_SIDE = 18 };

struct _TsSwatchList {
    AdwBin parent;
    TsToolbox *toolbox;
    GtkListBox *list;
    GArray *terrains; /* a TsTerrainChoice for each row; NULL in the list of materials */
    bool stale, marking;
};

G_DEFINE_FINAL_TYPE(TsSwatchList, ts_swatch_list, ADW_TYPE_BIN)

static void draw_swatch(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                        gpointer color)
{
    ts_trace_rounded_box(cairo, (TsBox){{0.5, 0.5}, {width - 0.5, height - 0.5}}, 4);
    ts_paint_set_color(cairo, GPOINTER_TO_UINT(color));
    cairo_fill_preserve(cairo);
    ts_paint_set_color(cairo, 0x80808080);
    cairo_set_line_width(cairo, 1);
    cairo_stroke(cairo);
}

static GtkWidget *swatch_new(uint32_t color, int side)
{
    GtkWidget *swatch =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "valign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(swatch), draw_swatch, GUINT_TO_POINTER(color),
                                   NULL);
    return swatch;
}

static void add_row(TsSwatchList *self, GtkWidget *picture, const char *name, const char *note)
{
    GtkWidget *line = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 8);
    GtkWidget *remark = ts_styled(ts_styled(ts_label_new(note), "dim-label"), "caption");
    g_object_set(remark, "hexpand", TRUE, "xalign", 1.0, "max-width-chars", 1, NULL);
    gtk_box_append(GTK_BOX(line), picture);
    gtk_box_append(GTK_BOX(line), ts_label_new(name));
    gtk_box_append(GTK_BOX(line), remark);
    gtk_list_box_append(self->list,
                        ts_named(g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", line, NULL), name));
}

static void list_terrains(TsSwatchList *self)
{
    const TsMap *map = ts_map_document_map(self->toolbox->document);
    g_array_unref(self->terrains);
    self->terrains = ts_terrain_choices(map);
    for (guint i = 0; i < self->terrains->len; i++) {
        TsTerrainChoice choice = g_array_index(self->terrains, TsTerrainChoice, i);
        const TsTerrain *terrain = ts_terrain_of(map, choice);
        const TsTileset *tileset = ts_map_link_of(map, choice.first_gid)->tileset;
        g_autoptr(GArray) gids = ts_terrain_tiles(map, choice);
        int32_t id = terrain->tile_id < 0 && gids->len
                         ? (int32_t)(g_array_index(gids, uint32_t, 0) - choice.first_gid)
                         : terrain->tile_id;
        add_row(self,
                ts_tileset_has(tileset, id)
                    ? ts_tile_portrait_new(self->toolbox->workbench, tileset, id, TILE_SIDE)
                    : swatch_new(terrain->color, TILE_SIDE),
                *terrain->name ? terrain->name : _("Unnamed"), ts_terrain_set_name(map, choice));
    }
}

static const char *effect_of(const TsMaterial *material)
{
    if (material->damage > 0) {
        return _("harms");
    }
    if (material->one_way) {
        return _("carries from above");
    }
    if (material->stops_bodies) {
        return material->stops_shots ? _("stops everything") : _("stops bodies");
    }
    if (material->climbable) {
        return _("can be climbed");
    }
    return material->speed < 1 ? _("slows") : "";
}

static void list_materials(TsSwatchList *self)
{
    const TsProject *project = ts_workbench_project(self->toolbox->workbench);
    for (size_t i = 0; i < project->materials.count; i++) {
        const TsMaterial *material = &project->materials.items[i];
        add_row(self, swatch_new(material->color | 0xff000000, SWATCH_SIDE), material->name,
                effect_of(material));
    }
    add_row(self, swatch_new(0, SWATCH_SIDE), _("No material"), "");
}

static int chosen_row(const TsSwatchList *self)
{
    const TsToolbox *box = self->toolbox;
    const TsProject *project = ts_workbench_project(box->workbench);
    if (!self->terrains) {
        return *box->material ? ts_project_material(project, box->material)
                              : (int)project->materials.count;
    }
    for (guint i = 0; i < self->terrains->len; i++) {
        TsTerrainChoice choice = g_array_index(self->terrains, TsTerrainChoice, i);
        if (choice.first_gid == box->terrain.first_gid && choice.set == box->terrain.set &&
            choice.color == box->terrain.color) {
            return (int)i;
        }
    }
    return -1;
}

static void update(TsSwatchList *self)
{
    if (!gtk_widget_get_mapped(GTK_WIDGET(self))) {
        return;
    }
    self->marking = true;
    for (GtkListBoxRow *row; self->stale && (row = gtk_list_box_get_row_at_index(self->list, 0));) {
        gtk_list_box_remove(self->list, GTK_WIDGET(row));
    }
    if (self->stale) {
        (self->terrains ? list_terrains : list_materials)(self);
    }
    self->stale = false;
    ts_select_row(self->list, gtk_list_box_get_row_at_index(self->list, chosen_row(self)));
    self->marking = false;
}

static void on_chosen(TsSwatchList *self, GtkListBoxRow *row)
{
    const TsProject *project = ts_workbench_project(self->toolbox->workbench);
    if (!row || self->marking || self->stale) {
        return;
    }
    guint place = (guint)gtk_list_box_row_get_index(row);
    if (self->terrains) {
        ts_toolbox_choose_terrain(self->toolbox,
                                  g_array_index(self->terrains, TsTerrainChoice, place));
    } else {
        ts_toolbox_choose_material(self->toolbox, place < project->materials.count
                                                      ? project->materials.items[place].name
                                                      : "");
    }
}

static void follow_workbench(TsSwatchList *self, const TsChange *change)
{
    if (!change->document || change->document == TS_DOCUMENT(self->toolbox->document)) {
        self->stale |= change->kind == (self->terrains ? TS_CHANGE_TILESETS : TS_CHANGE_PROJECT);
        if (self->stale || change->kind == TS_CHANGE_TOOL) {
            update(self);
        }
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TS_SWATCH_LIST(object)->terrains, g_array_unref);
    ts_toolbox_unref(TS_SWATCH_LIST(object)->toolbox);
    G_OBJECT_CLASS(ts_swatch_list_parent_class)->finalize(object);
}

static void ts_swatch_list_class_init(TsSwatchListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_swatch_list_init(TsSwatchList *self)
{
    self->stale = true;
    self->list =
        GTK_LIST_BOX(ts_styled(ts_styled(gtk_list_box_new(), "navigation-sidebar"), "swatches"));
    g_signal_connect_object(self->list, "row-selected", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_object(self->list, "row-activated", G_CALLBACK(on_chosen), self,
                            G_CONNECT_SWAPPED);
    g_signal_connect_after(self, "map", G_CALLBACK(update), NULL);
    adw_bin_set_child(ADW_BIN(self), ts_scroller_new(GTK_WIDGET(self->list)));
}

static TsSwatchList *swatch_list_new(TsToolbox *toolbox, const char *name)
{
    TsSwatchList *self = g_object_new(ts_swatch_list_get_type(), NULL);
    self->toolbox = ts_toolbox_ref(toolbox);
    ts_named(GTK_WIDGET(self->list), name);
    ts_follow(toolbox->workbench, follow_workbench, self);
    return self;
}

GtkWidget *ts_terrain_palette_new(TsToolbox *toolbox)
{
    TsSwatchList *self = swatch_list_new(toolbox, _("Terrain palette"));
    self->terrains = g_array_new(FALSE, FALSE, sizeof(TsTerrainChoice));
    GtkWidget *notice = ts_paragraph_new(
        _("This map's tilesets have no terrains. Open a tileset to mark its tiles with some."));
    gtk_label_set_max_width_chars(GTK_LABEL(notice), 1);
    gtk_list_box_set_placeholder(self->list,
                                 ts_styled(ts_styled(notice, "dim-label"), "palette-bar"));
    return GTK_WIDGET(self);
}

GtkWidget *ts_material_palette_new(TsToolbox *toolbox)
{
    return GTK_WIDGET(swatch_list_new(toolbox, _("Material palette")));
}
