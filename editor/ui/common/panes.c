#include "editor/document/preferences.h"
#include "editor/ui/common/widgets.h"

enum { LARGEST = 1600, HANDLE = 1 };

typedef struct Pane {
    const char *key;
    int first_size;
    bool from_end;
} Pane;

static const Pane *pane_of(GtkPaned *paned)
{
    return g_object_get_data(G_OBJECT(paned), "pane");
}

/* Converts a position to a size, and back. */
static int mirrored(GtkPaned *paned, int length)
{
    int whole = gtk_widget_get_size(GTK_WIDGET(paned),
                                    gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)));
    return pane_of(paned)->from_end ? whole - HANDLE - length : length;
}

static void restore(GtkPaned *paned)
{
    const Pane *pane = pane_of(paned);
    int size = ts_preference(pane->key, pane->first_size);
    gtk_paned_set_position(paned, MAX(mirrored(paned, CLAMP(size, 0, LARGEST)), 0));
}

/* A pane that a small window squeezed is not what the designer chose, so only drags count. */
static void on_dragged(GtkPaned *paned)
{
    ts_preference_set(pane_of(paned)->key, mirrored(paned, gtk_paned_get_position(paned)));
}

static void on_drag_end(GtkPaned *paned, double x, double y, GtkGesture *gesture)
{
    GdkEventSequence *sequence = gtk_gesture_get_last_updated_sequence(gesture);
    if ((x != 0 || y != 0) &&
        gtk_gesture_get_sequence_state(gesture, sequence) == GTK_EVENT_SEQUENCE_CLAIMED) {
        on_dragged(paned);
    }
}

static gboolean restore_once_measured(GtkWidget *paned, GdkFrameClock *clock G_GNUC_UNUSED,
                                      gpointer data G_GNUC_UNUSED)
{
    if (gtk_widget_get_width(paned) == 0) {
        return G_SOURCE_CONTINUE;
    }
    restore(GTK_PANED(paned));
    gtk_widget_set_size_request(gtk_paned_get_end_child(GTK_PANED(paned)), -1, -1);
    return G_SOURCE_REMOVE;
}

/* Until the paned has a size, the last child can only be given its own by asking for it. */
static void on_shown(GtkPaned *paned)
{
    const Pane *pane = pane_of(paned);
    if (!pane->from_end || gtk_widget_get_width(GTK_WIDGET(paned)) > 0) {
        restore(paned);
        return;
    }
    bool across =
        gtk_orientable_get_orientation(GTK_ORIENTABLE(paned)) == GTK_ORIENTATION_HORIZONTAL;
    int size = CLAMP(ts_preference(pane->key, pane->first_size), 0, pane->first_size * 3 / 2);
    gtk_widget_set_size_request(gtk_paned_get_end_child(paned), across ? size : -1,
                                across ? -1 : size);
    gtk_widget_add_tick_callback(GTK_WIDGET(paned), restore_once_measured, NULL, NULL);
}

static GtkEventController *drag_of(GtkWidget *paned)
{
    g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(paned);
    for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
        g_autoptr(GObject) controller = g_list_model_get_item(controllers, i);
        if (G_OBJECT_TYPE(controller) == GTK_TYPE_GESTURE_DRAG) {
            return GTK_EVENT_CONTROLLER(controller);
        }
    }
    return NULL;
}

static void on_child_toggled(GtkPaned *paned)
{
    GtkWidget *start = gtk_paned_get_start_child(paned);
    GtkWidget *end = gtk_paned_get_end_child(paned);
    bool is_split = start && end && gtk_widget_get_visible(start) && gtk_widget_get_visible(end);
    gtk_event_controller_set_propagation_phase(drag_of(GTK_WIDGET(paned)),
                                               is_split ? GTK_PHASE_CAPTURE : GTK_PHASE_NONE);
}

static gboolean ignore_f8(GtkPaned *paned)
{
    g_signal_stop_emission_by_name(paned, "cycle-handle-focus");
    return TRUE;
}

void ts_tame_pane(GtkWidget *paned)
{
    GtkWidget *children[] = {gtk_paned_get_start_child(GTK_PANED(paned)),
                             gtk_paned_get_end_child(GTK_PANED(paned))};
    for (size_t i = 0; i < G_N_ELEMENTS(children); i++) {
        g_signal_connect_object(children[i], "notify::visible", G_CALLBACK(on_child_toggled), paned,
                                G_CONNECT_SWAPPED);
    }
    on_child_toggled(GTK_PANED(paned));
    g_signal_connect(paned, "cycle-handle-focus", G_CALLBACK(ignore_f8), NULL);
}

void ts_remember_pane(GtkWidget *paned, const char *key, int first_size)
{
    Pane pane = {key, first_size, !gtk_paned_get_resize_end_child(GTK_PANED(paned))};
    g_object_set_data_full(G_OBJECT(paned), "pane", g_memdup2(&pane, sizeof pane), g_free);
    g_signal_connect(paned, "map", G_CALLBACK(on_shown), NULL);
    g_signal_connect_swapped(drag_of(paned), "drag-end", G_CALLBACK(on_drag_end), paned);
    ts_tame_pane(paned);
}
