#include "editor/ui/map/canvas_input.h"

#include "base/i18n.h"
#include "editor/tools/marquee.h"
#include "editor/tools/objects.h"
#include "editor/ui/common/page.h"
#include "editor/ui/map/canvas_live.h"

/* How far an arrow key pans, in the widget's pixels. */
enum { PAN_STEP = 32 };

static guint released_signal;

static TsToolbox *toolbox_of(gpointer canvas)
{
    return ts_canvas_toolbox(TS_CANVAS(canvas));
}

static void describe_tile(GString *status, const TsToolbox *box, TsCell cell)
{
    const TsLayer *layer = ts_map_document_layer(box->document);
    TsTileRef tile = ts_map_tile(ts_map_document_map(box->document),
                                 layer ? ts_cells_get(&layer->cells, cell.x, cell.y) : 0);
    TsPropertyScope scope = ts_tile_scope(tile);
    const TsProperty *material = ts_scope_find(&scope, "material");
    if (tile.tileset) {
        g_string_append_printf(status, _(" · %s, tile %d"), tile.tileset->name, tile.id);
    }
    if (material) {
        g_string_append_printf(status, " · %s", material->value);
    }
}

static void describe_pointer(GString *status, const TsToolbox *box)
{
    TsCell cell = ts_toolbox_cell(box, box->pointer.at);
    g_string_printf(status, _("Cell %d, %d · %d, %d px"), cell.x, cell.y,
                    ts_floor(box->pointer.at.x), ts_floor(box->pointer.at.y));
    const TsObject *object =
        ts_tool_paints(box->kind) ? NULL : ts_object_at(box, box->pointer, NULL);
    if (box->gesture && box->dragged && ts_tool_paints(box->kind)) {
        TsCell start = ts_toolbox_cell(box, box->start.at);
        g_string_append_printf(status, _(" · %d × %d cells"), abs(cell.x - start.x) + 1,
                               abs(cell.y - start.y) + 1);
    } else if (object && *object->name) {
        g_string_append_printf(status, " · %.80s", object->name);
    } else if (object) {
        g_string_append_printf(status, _(" · object %d"), object->id);
    } else {
        describe_tile(status, box, cell);
    }
    g_string_append(status, " · ");
}

void ts_canvas_tell_status(TsCanvas *self)
{
    const TsToolbox *box = toolbox_of(self);
    g_autoptr(GString) status = g_string_new(NULL);
    if (box->hovering) {
        describe_pointer(status, box);
    }
    bool too_far = (ts_canvas_shows(self, TS_SHOW_MATERIALS) || box->kind == TS_TOOL_MATERIAL) &&
                   !ts_canvas_shows_materials(ts_map_document_map(box->document),
                                              ts_viewport_view(TS_VIEWPORT(self))->scale);
    g_string_append(status, too_far ? _("Zoom in to see the materials.") : ts_toolbox_hint(box));
    g_autofree char *valid = g_utf8_make_valid(status->str, -1);
    ts_page_tell(GTK_WIDGET(self), valid);
    gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void press(TsViewport *viewport, TsPointer pointer)
{
    if (ts_canvas_pick_live(toolbox_of(viewport), pointer)) {
        return;
    }
    const char *obstacle = ts_toolbox_obstacle(toolbox_of(viewport));
    if (obstacle && !pointer.secondary) {
        ts_toast(GTK_WIDGET(viewport), obstacle);
    }
    ts_toolbox_press(toolbox_of(viewport), pointer);
    ts_canvas_tell_status(TS_CANVAS(viewport));
}

static void move(TsViewport *viewport, TsPointer pointer)
{
    ts_toolbox_move(toolbox_of(viewport), pointer);
    ts_canvas_tell_status(TS_CANVAS(viewport));
}

static void release(TsViewport *viewport)
{
    TsToolbox *box = toolbox_of(viewport);
    TsToolKind used = box->gesture && !box->asked_field ? box->kind : TS_TOOL_COUNT;
    const char *confinement =
        box->gesture && !box->start.secondary ? ts_toolbox_confinement(box) : NULL;
    guint revision = ts_document_revision(TS_DOCUMENT(box->document));
    ts_toolbox_release(box);
    if (confinement && revision == ts_document_revision(TS_DOCUMENT(box->document))) {
        ts_toast(GTK_WIDGET(viewport), confinement);
    }
    ts_canvas_tell_status(TS_CANVAS(viewport));
    if (used == box->kind) {
        g_signal_emit(viewport, released_signal, 0);
    }
}

static void cancel(TsViewport *viewport)
{
    ts_toolbox_cancel(toolbox_of(viewport));
    ts_canvas_tell_status(TS_CANVAS(viewport));
}

static void leave(TsViewport *viewport)
{
    ts_toolbox_leave(toolbox_of(viewport));
    ts_canvas_tell_status(TS_CANVAS(viewport));
}

/* To the cell that lies that way on the screen. The opposite key always leads back. */
static TsCell cell_step(const TsMap *map, TsCell way)
{
    TsBox home = ts_cell_box(map, (TsCell){0, 0});
    TsVec reach = {abs(way.x) * ts_box_size(home).x, abs(way.y) * ts_box_size(home).y};
    TsCell step = ts_lattice_step(map, (TsCell){0, 0},
                                  ts_cell_at(map, ts_vec_add(ts_box_centre(home), reach)));
    return way.x + way.y < 0 ? (TsCell){-step.x, -step.y} : step;
}

/* With Shift the way is longer, and objects go a whole cell instead of a pixel. */
static gboolean nudge(GtkWidget *widget, GVariant *argument, gpointer data G_GNUC_UNUSED)
{
    TsToolbox *box = toolbox_of(widget);
    const TsMap *map = ts_map_document_map(box->document);
    const TsView *view = ts_viewport_view(TS_VIEWPORT(widget));
    TsCell given = ts_arrow_key_way(argument);
    TsCell way = {CLAMP(given.x, -1, 1), CLAMP(given.y, -1, 1)};
    TsVec by = ts_cell_equal(given, way)
                   ? (TsVec){way.x, way.y}
                   : (TsVec){way.x * map->tile_width, way.y * map->tile_height};
    if (!box->gesture && ts_points_selected(box)) {
        ts_points_move(box, by);
    } else if (!box->gesture && ts_map_document_selection(box->document)->len > 0) {
        ts_selection_move(box->document, by);
    } else if (!box->gesture && ts_cells_in_hand(box)) {
        ts_cells_move(box, cell_step(map, way));
    } else {
        ts_viewport_show(TS_VIEWPORT(widget),
                         ts_vec_along(ts_box_centre(ts_view_box(view)), (TsVec){given.x, given.y},
                                      PAN_STEP / view->scale),
                         view->scale);
    }
    return TRUE;
}

void ts_canvas_class_add_input(TsViewportClass *klass)
{
    klass->press = press;
    klass->move = move;
    klass->release = release;
    klass->cancel = cancel;
    klass->leave = leave;
    released_signal = g_signal_new("released", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
    /* A toast would take Esc before the window does, and a drag may be made with keys held. */
    const GdkModifierType HELD[] = {0, GDK_SHIFT_MASK, GDK_CONTROL_MASK,
                                    GDK_SHIFT_MASK | GDK_CONTROL_MASK};
    for (size_t i = 0; i < TS_COUNT(HELD); i++) {
        gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(klass), GDK_KEY_Escape, HELD[i],
                                            "win.escape", NULL);
    }
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), 0, nudge, 1);
    ts_bind_arrow_keys(GTK_WIDGET_CLASS(klass), GDK_SHIFT_MASK, nudge, 8);
}
