/* Asks how a map is to be resized or offset. */
#include "base/i18n.h"
#include "editor/document/whole_map_edits.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/layers/structure_parts.h"
#include "editor/ui/world/world_maps.h"

enum { PREVIEW_WIDTH = 400, PREVIEW_HEIGHT = 320, MARGIN = 12 };

typedef struct Resizing {
    TsPage *page; /* kept, and with it the structure */
    const TsStructure *structure;
    GtkSpinButton *size[2], *offset[2];
    GtkCheckButton *removes;
    GtkToggleButton *anchors[9];
    int last_offset[2];
    int anchor; /* -1 once the offsets are the designer's own */
    TsCell offset_at_press;
    double scale, scale_at_press; /* of the preview */
} Resizing;

typedef struct Offsetting {
    TsPage *page;
    const TsStructure *structure;
    GtkSpinButton *by[2];
    GtkCheckButton *wraps[2];
    GtkDropDown *layers;
} Offsetting;

/* Both kinds of data start with the page. */
static void free_with_page(gpointer data)
{
    g_object_unref(*(TsPage **)data);
    g_free(data);
}

static TsRect new_cells(const Resizing *self)
{
    return (TsRect){-ts_number_of(self->offset[0]), -ts_number_of(self->offset[1]),
                    ts_number_of(self->size[0]), ts_number_of(self->size[1])};
}

static void count_cut_objects(const Resizing *self)
{
    int count = (int)ts_objects_cut_off(self->structure->map, new_cells(self));
    g_autofree char *label =
        g_strdup_printf(ts_ngettext("Remove the %d object that is cut off",
                                    "Remove the %d objects that are cut off", (unsigned long)count),
                        count);
    const char *text = count ? label : _("No objects are cut off");
    gtk_check_button_set_label(self->removes, text);
    gtk_widget_set_sensitive(ts_named(GTK_WIDGET(self->removes), text), count > 0);
}

static const char *review_size(gpointer data)
{
    Resizing *self = data;
    const int old[] = {self->structure->map->width, self->structure->map->height};
    for (int axis = 0; axis < 2; axis++) {
        self->anchor =
            ts_number_of(self->offset[axis]) == self->last_offset[axis] ? self->anchor : -1;
    }
    for (int axis = 0; axis < 2; axis++) {
        int halves = axis ? self->anchor / 3 : self->anchor % 3;
        int offset = (ts_number_of(self->size[axis]) - old[axis]) * halves / 2;
        if (self->anchor >= 0) {
            gtk_spin_button_set_value(self->offset[axis], offset);
        }
        self->last_offset[axis] = ts_number_of(self->offset[axis]);
    }
    for (int i = 0; i < 9; i++) {
        gtk_toggle_button_set_active(self->anchors[i], i == self->anchor);
    }
    count_cut_objects(self);
    return NULL;
}

static void resize(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Resizing *self = data;
    ts_edit_resize(self->structure->document, new_cells(self),
                   gtk_check_button_get_active(self->removes));
}

static void draw_preview(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                         gpointer data)
{
    Resizing *self = data;
    const TsMap *map = self->structure->map;
    TsRect cells = new_cells(self);
    TsBox kept = ts_cells_box(map, cells);
    TsBox all = ts_box_union(kept, ts_map_bounds(map));
    TsVec size = ts_box_size(all);
    self->scale = ts_min((width - 2 * MARGIN) / size.x, (height - 2 * MARGIN) / size.y);
    TsView view = {ts_vec_along(ts_box_centre(all), (TsVec){width, height}, -0.5 / self->scale),
                   {width, height},
                   self->scale};
    TsBox frame = ts_affine_bounds(ts_view_transform(&view), kept);
    TsVec frame_size = ts_box_size(frame);
    cairo_rectangle(cairo, frame.min.x, frame.min.y, frame_size.x, frame_size.y);
    ts_paint_set_color(cairo, 0x303584e4);
    cairo_fill(cairo);
    ts_paint_whole_map(self->structure->workbench, cairo, map, &view);
    cairo_rectangle(cairo, 0, 0, width, height);
    cairo_rectangle(cairo, frame.min.x, frame.min.y, frame_size.x, frame_size.y);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    ts_paint_set_color(cairo, ts_is_dark() ? 0xb0242424 : 0xb0fafafa);
    cairo_fill(cairo);
    cairo_rectangle(cairo, frame.min.x, frame.min.y, frame_size.x, frame_size.y);
    ts_paint_set_color(cairo, 0xff3584e4);
    cairo_stroke(cairo);
}

static void on_drag_begin(Resizing *self)
{
    self->offset_at_press = (TsCell){ts_number_of(self->offset[0]), ts_number_of(self->offset[1])};
    self->scale_at_press = self->scale;
}

static void on_drag(Resizing *self, double x, double y)
{
    const TsMap *map = self->structure->map;
    TsVec home = ts_box_centre(ts_cell_box(map, (TsCell){0, 0}));
    TsCell way = ts_cell_at(map, ts_vec_along(home, (TsVec){x, y}, 1 / self->scale_at_press));
    gtk_spin_button_set_value(self->offset[0], self->offset_at_press.x + way.x);
    gtk_spin_button_set_value(self->offset[1], self->offset_at_press.y + way.y);
}

static void on_anchor(GtkWidget *button, Resizing *self)
{
    self->anchor = GPOINTER_TO_INT(g_object_get_data(G_OBJECT(button), "anchor"));
    ts_dialog_review(TS_DIALOG(gtk_widget_get_root(button)));
}

static GtkWidget *anchors_new(Resizing *self)
{
    static const char *const ARROWS[] = {"↖", "↑", "↗", "←", "•", "→", "↙", "↓", "↘"};
    static const char *const NAMES[] = {
        N_("Top left"), N_("Top"),         N_("Top right"), N_("Left"),         N_("Middle"),
        N_("Right"),    N_("Bottom left"), N_("Bottom"),    N_("Bottom right"),
    };
    GtkWidget *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 2, "column-spacing", 2,
                                   "column-homogeneous", TRUE, NULL);
    for (int i = 0; i < 9; i++) {
        GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new(ARROWS[i]),
                                         "tooltip-text", _(NAMES[i]), NULL);
        self->anchors[i] = GTK_TOGGLE_BUTTON(ts_named(button, _(NAMES[i])));
        g_object_set_data(G_OBJECT(button), "anchor", GINT_TO_POINTER(i));
        g_signal_connect(button, "clicked", G_CALLBACK(on_anchor), self);
        gtk_grid_attach(GTK_GRID(grid), button, i % 3, i / 3, 1, 1);
    }
    return grid;
}

TS_STRUCTURE_ACTION(ts_ask_for_size)
{
    static const TsDialogKind KIND = {N_("Resize Map"), N_("Resize"), review_size, resize,
                                      free_with_page};
    const TsStructure *owner = ts_structure_settled(structure);
    const TsMap *map = owner->map;
    int most = MAX(TS_LONGEST_MAP_SIDE, MAX(map->width, map->height));
    Resizing *self = g_new(Resizing, 1);
    *self = (Resizing){g_object_ref(owner->page), owner};
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(owner->page), &KIND, self);
    self->size[0] = ts_dialog_add_number(dialog, _("Width in tiles"), 1, most, map->width);
    self->size[1] = ts_dialog_add_number(dialog, _("Height in tiles"), 1, most, map->height);
    ts_dialog_add(dialog, _("Keep the map at"), anchors_new(self));
    self->offset[0] = ts_dialog_add_number(dialog, _("Added on the left"), -most, most, 0);
    self->offset[1] = ts_dialog_add_number(dialog, _("Added at the top"), -most, most, 0);
    self->removes = ts_dialog_add_check(dialog, _("No objects are cut off"), true);

    GtkWidget *preview =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", PREVIEW_WIDTH, "content-height",
                     PREVIEW_HEIGHT, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "tooltip-text",
                     _("Drag the map to place it"), NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(preview), draw_preview, self, NULL);
    GtkGesture *drag = gtk_gesture_drag_new();
    g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
    gtk_widget_add_controller(preview, GTK_EVENT_CONTROLLER(drag));
    ts_dialog_set_preview(dialog, ts_named(preview, _("The map in its new size")));
    ts_dialog_show(dialog);
}

static TsRect bounds_for(const TsStructure *structure)
{
    TsRect selected = ts_area_bounds(ts_map_document_area(structure->document));
    return !ts_rect_is_empty(selected) || structure->map->infinite ? selected
                                                                   : ts_map_cells(structure->map);
}

static void offset(gpointer data, GtkWidget *parent G_GNUC_UNUSED)
{
    const Offsetting *self = data;
    TsMapDocument *document = self->structure->document;
    TsOffset how = {{ts_number_of(self->by[0]), ts_number_of(self->by[1])},
                    bounds_for(self->structure),
                    gtk_check_button_get_active(self->wraps[0]),
                    gtk_check_button_get_active(self->wraps[1]),
                    gtk_drop_down_get_selected(self->layers) ? ts_map_document_layer(document)
                                                             : NULL};
    ts_edit_offset(document, &how);
}

TS_STRUCTURE_ACTION(ts_ask_for_offset)
{
    static const TsDialogKind KIND = {N_("Offset Map"), N_("Offset"), NULL, offset, free_with_page};
    static const char *const LAYERS[] = {N_("All unlocked"), N_("The current one"), NULL};
    const TsStructure *owner = ts_structure_settled(structure);
    const int most = TS_LONGEST_MAP_SIDE;
    Offsetting *self = g_new(Offsetting, 1);
    *self = (Offsetting){g_object_ref(owner->page), owner};
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(owner->page), &KIND, self);
    self->by[0] = ts_dialog_add_number(dialog, _("Tiles to the right"), -most, most, 0);
    self->by[1] = ts_dialog_add_number(dialog, _("Tiles down"), -most, most, 0);
    self->layers = ts_dialog_add_choice(dialog, _("Layers"), LAYERS, 0);
    self->wraps[0] = ts_dialog_add_check(dialog, _("Wrap from side to side"), false);
    self->wraps[1] = ts_dialog_add_check(dialog, _("Wrap from bottom to top"), false);
    for (int axis = 0; axis < 2; axis++) {
        gtk_widget_set_sensitive(GTK_WIDGET(self->wraps[axis]),
                                 !ts_rect_is_empty(bounds_for(owner)));
    }
    if (!ts_area_is_empty(ts_map_document_area(owner->document))) {
        ts_dialog_add(dialog, NULL,
                      ts_styled(ts_label_new(_("Only the selected cells move")), "dim-label"));
    }
    ts_dialog_show(dialog);
}
