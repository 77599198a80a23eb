#include "editor/ui/play/stray_keys.h"

#include <stdbool.h>

/* Longer than a held key takes to start repeating, and than a busy desktop takes to raise us. */
enum { REST_MS = 700, RAISING_MS = 3000 };

typedef struct StrayKeys {
    guint rest; /* 0 while keys are the window's own */
} StrayKeys;

static void take_keys_again(StrayKeys *self)
{
    g_clear_handle_id(&self->rest, g_source_remove);
}

static gboolean on_rest(gpointer data)
{
    ((StrayKeys *)data)->rest = 0;
    return G_SOURCE_REMOVE;
}

/* The timer yields to waiting events, so that a slow redraw does not pass for a rest. */
static void wait_for_rest(StrayKeys *self, guint milliseconds)
{
    take_keys_again(self);
    self->rest = g_timeout_add_full(G_PRIORITY_DEFAULT + 1, milliseconds, on_rest, self, NULL);
}

static void prolong(StrayKeys *self)
{
    if (self->rest) {
        wait_for_rest(self, REST_MS);
    }
}

static gboolean on_key(StrayKeys *self, guint key, guint code G_GNUC_UNUSED,
                       GdkModifierType modifiers)
{
    bool is_stray =
        self->rest && !(modifiers & GDK_CONTROL_MASK) && (key < GDK_KEY_F1 || key > GDK_KEY_F12);
    (is_stray ? prolong : take_keys_again)(self);
    return is_stray;
}

static void free_stray_keys(gpointer data)
{
    take_keys_again(data);
    g_free(data);
}

void ts_stray_keys_watch(GtkWindow *window)
{
    StrayKeys *self = g_new0(StrayKeys, 1);
    g_object_set_data_full(G_OBJECT(window), "stray-keys", self, free_stray_keys);
    g_signal_connect_swapped(window, "notify::is-active", G_CALLBACK(prolong), self);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    gtk_widget_add_controller(GTK_WIDGET(window), keys);
    GtkEventController *click = GTK_EVENT_CONTROLLER(gtk_gesture_click_new());
    gtk_event_controller_set_propagation_phase(click, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(take_keys_again), self);
    gtk_widget_add_controller(GTK_WIDGET(window), click);
}

void ts_stray_keys_expect(GtkWindow *window)
{
    wait_for_rest(g_object_get_data(G_OBJECT(window), "stray-keys"), RAISING_MS);
}
