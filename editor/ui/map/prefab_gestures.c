#include "editor/ui/map/prefab_gestures.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/ui/common/actions.h"
#include "editor/ui/common/usages.h"
#include "editor/ui/map/canvas_input.h"
#include "editor/ui/prefab/new_prefab_dialog.h"

typedef struct Tile {
    GtkWidget *button;
    TsCanvas *canvas;
    char *name;
} Tile;

static TsToolbox *toolbox_of(const Tile *tile)
{
    return ts_canvas_toolbox(tile->canvas);
}

static void take_in_hand(const Tile *tile)
{
    if (ts_path_is_absolute(tile->name)) {
        ts_toolbox_choose_template(toolbox_of(tile), tile->name);
    } else {
        ts_toolbox_choose_prefab(toolbox_of(tile), tile->name);
    }
}

/* False outside the canvas. */
static bool find_pointer(const Tile *tile, GtkGestureDrag *drag, TsVec way, TsPointer *pointer)
{
    const TsView *view = ts_viewport_view(TS_VIEWPORT(tile->canvas));
    TsVec at = {0, 0};
    gtk_gesture_drag_get_start_point(drag, &at.x, &at.y);
    gtk_widget_translate_coordinates(tile->button, GTK_WIDGET(tile->canvas), at.x + way.x,
                                     at.y + way.y, &at.x, &at.y);
    GdkModifierType held = gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag));
    *pointer = (TsPointer){ts_view_to_map(view, (TsVec){round(at.x), round(at.y)}),
                           TS_CLICK_SLACK / view->scale, .exact = held & GDK_CONTROL_MASK};
    return ts_box_contains(ts_view_box(view), pointer->at);
}

/* The tool draws the prefab where it would land, which no drag icon could. */
static void on_drag_update(Tile *tile, double x, double y, GtkGestureDrag *drag)
{
    TsToolbox *box = toolbox_of(tile);
    if (!box->carried && gtk_drag_check_threshold(tile->button, 0, 0, (int)x, (int)y)) {
        gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
        gtk_widget_set_cursor_from_name(tile->button, "grabbing");
        gtk_widget_grab_focus(GTK_WIDGET(tile->canvas));
        take_in_hand(tile);
        box->carried = true;
    }
    TsPointer pointer;
    if (box->carried && find_pointer(tile, drag, (TsVec){x, y}, &pointer)) {
        ts_toolbox_move(box, pointer);
    } else {
        ts_toolbox_leave(box);
    }
    ts_canvas_tell_status(tile->canvas);
}

/* Esc has put the tool down. */
static void on_drag_end(Tile *tile, double x, double y, GtkGestureDrag *drag)
{
    TsToolbox *box = toolbox_of(tile);
    TsPointer pointer;
    if (!box->carried) {
        return;
    }
    if (box->kind == TS_TOOL_PLACE && find_pointer(tile, drag, (TsVec){x, y}, &pointer)) {
        TsViewportClass *input = TS_VIEWPORT_GET_CLASS(tile->canvas);
        input->press(TS_VIEWPORT(tile->canvas), pointer);
        input->release(TS_VIEWPORT(tile->canvas));
    }
    box->carried = false;
    gtk_widget_set_cursor(tile->button, NULL);
    ts_toolbox_choose(box, TS_TOOL_SELECT);
}

static void on_chosen(GSimpleAction *action, GVariant *parameter G_GNUC_UNUSED, gpointer data)
{
    const Tile *tile = data;
    TsWorkbench *workbench = toolbox_of(tile)->workbench;
    const char *name = g_action_get_name(G_ACTION(action));
    const char *path = ts_table_get(&ts_workbench_project(workbench)->prefabs, tile->name);
    GtkWidget *widget = GTK_WIDGET(tile->canvas);
    if (path && g_str_equal(name, "open")) {
        ts_open_path(widget, path);
    } else if (path && g_str_equal(name, "usages")) {
        ts_show_usages(widget, workbench, (TsSymbol){TS_SYMBOL_FILE, path});
    } else if (path) {
        ts_ask_for_new_prefab(widget, workbench,
                              g_str_equal(name, "extend") ? TS_AS_EXTENSION : TS_AS_COPY,
                              tile->name);
    }
}

static gboolean show_menu(GtkWidget *button, GVariant *argument G_GNUC_UNUSED, gpointer tile)
{
    static const GActionEntry ENTRIES[] = {{"open", on_chosen},
                                           {"extend", on_chosen},
                                           {"duplicate", on_chosen},
                                           {"usages", on_chosen}};
    g_autoptr(GSimpleActionGroup) actions = g_simple_action_group_new();
    g_action_map_add_action_entries(G_ACTION_MAP(actions), ENTRIES, TS_COUNT(ENTRIES), tile);
    g_autoptr(GMenu) model = g_menu_new();
    g_menu_append(model, _("Open Prefab"), "tile.open");
    g_menu_append(model, _("Extend Prefab…"), "tile.extend");
    g_menu_append(model, _("Duplicate Prefab…"), "tile.duplicate");
    g_menu_append(model, _("Find Usages"), "tile.usages");
    g_menu_append(model, _("New Prefab…"), "win.new-prefab");
    GtkWidget *menu = gtk_popover_menu_new_from_model(G_MENU_MODEL(model));
    gtk_widget_insert_action_group(menu, "tile", G_ACTION_GROUP(actions));
    g_object_set_data_full(G_OBJECT(menu), "button", g_object_ref(button), g_object_unref);
    ts_pop_up(menu, button,
              (GdkRectangle){0, 0, gtk_widget_get_width(button), gtk_widget_get_height(button)});
    return TRUE;
}

static void on_right_click(Tile *tile)
{
    show_menu(tile->button, NULL, tile);
}

static void add_menu(Tile *tile)
{
    GtkGesture *click = gtk_gesture_click_new();
    gtk_gesture_single_set_button(GTK_GESTURE_SINGLE(click), GDK_BUTTON_SECONDARY);
    g_signal_connect_swapped(click, "released", G_CALLBACK(on_right_click), tile);
    gtk_widget_add_controller(tile->button, GTK_EVENT_CONTROLLER(click));
    GtkEventController *keys = gtk_shortcut_controller_new();
    gtk_shortcut_controller_add_shortcut(
        GTK_SHORTCUT_CONTROLLER(keys),
        gtk_shortcut_new(gtk_shortcut_trigger_parse_string("Menu|<Shift>F10"),
                         gtk_callback_action_new(show_menu, tile, NULL)));
    gtk_widget_add_controller(tile->button, keys);
}

static void free_tile(gpointer tile)
{
    g_free(((Tile *)tile)->name);
    g_free(tile);
}

void ts_add_prefab_gestures(GtkWidget *button, TsCanvas *canvas, const char *name)
{
    Tile *tile = g_memdup2(&(Tile){button, canvas, g_strdup(name)}, sizeof(Tile));
    g_object_set_data_full(G_OBJECT(button), "tile", tile, free_tile);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(take_in_hand), tile);
    GtkEventController *drag = GTK_EVENT_CONTROLLER(gtk_gesture_drag_new());
    gtk_event_controller_set_propagation_phase(drag, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), tile);
    g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), tile);
    gtk_widget_add_controller(button, drag);
    if (!ts_path_is_absolute(name)) {
        add_menu(tile);
    }
}
