#include "editor/ui/settings/binding_dialog.h"

#include "base/i18n.h"
#include "editor/document/settings_controls.h"
#include "editor/ui/common/widgets.h"
#include "editor/ui/settings/pads.h"

enum { WIDTH = 400, AREA_HEIGHT = 130, POLL_MILLISECONDS = 30 };

typedef struct Listening {
    GtkWidget *window, *asker, *heard, *pads_note;
    char *field;
    TsBindingAnswer answer;
    TsBinding chord;
    bool pads_were_idle, pad_is_held, is_done;
    guint timer;
} Listening;

static void press(Listening *self, TsControl control)
{
    for (size_t i = 0; control && i < TS_MOST_IN_CHORD && !ts_binding_uses(&self->chord, control);
         i++) {
        self->chord.controls[i] = self->chord.controls[i] ? self->chord.controls[i] : control;
    }
    TsBuffer text = {0};
    ts_bindings_write(&(TsBindings){{self->chord}, 1}, &text);
    if (text.size) {
        gtk_label_set_text(GTK_LABEL(self->heard), text.data);
    }
    ts_buffer_free(&text);
}

/* The chord is all that is down when the first of it comes up. */
static void release(Listening *self)
{
    if (self->chord.controls[0] && !self->is_done) {
        self->is_done = true;
        self->answer(self->asker, self->field, &self->chord);
        gtk_window_close(GTK_WINDOW(self->window));
    }
}

static gboolean on_key(Listening *self, guint key, guint code)
{
    if (key == GDK_KEY_Escape && !self->chord.controls[0]) {
        gtk_window_close(GTK_WINDOW(self->window));
    } else {
        press(self, ts_control_of_keycode(code));
    }
    return TRUE;
}

static void on_key_up(Listening *self, guint key G_GNUC_UNUSED, guint code)
{
    if (ts_binding_uses(&self->chord, ts_control_of_keycode(code))) {
        release(self);
    }
}

static void on_button(Listening *self, int presses G_GNUC_UNUSED, double x G_GNUC_UNUSED,
                      double y G_GNUC_UNUSED, GtkGestureSingle *gesture)
{
    static const TsControl BUTTONS[] = {[1] = TS_MOUSE_LEFT,
                                        TS_MOUSE_MIDDLE,
                                        TS_MOUSE_RIGHT,
                                        [8] = TS_MOUSE_BACK,
                                        TS_MOUSE_FORWARD};
    guint button = gtk_gesture_single_get_current_button(gesture);
    press(self, button < TS_COUNT(BUTTONS) ? BUTTONS[button] : 0);
}

static gboolean on_wheel(Listening *self, double across, double down)
{
    if (across != 0 || down != 0) {
        press(self,
              fabs(down) >= fabs(across) ? TS_WHEEL_UP + (down > 0) : TS_WHEEL_LEFT + (across > 0));
        release(self);
    }
    return TRUE;
}

/* What is held from the start, such as a stick that drifts, does not count. */
static gboolean poll_pads(gpointer data)
{
    Listening *self = data;
    TsBinding held;
    int count = ts_pads_read(&held);
    gtk_label_set_text(GTK_LABEL(self->pads_note), count ? _("A controller is plugged in.")
                                                         : _("No controller is plugged in."));
    for (size_t i = 0; self->pads_were_idle && i < TS_MOST_IN_CHORD; i++) {
        press(self, held.controls[i]);
    }
    bool was_held = self->pad_is_held;
    self->pad_is_held = self->pads_were_idle && held.controls[0];
    self->pads_were_idle |= !held.controls[0];
    if (was_held && !held.controls[0]) {
        release(self);
    }
    return G_SOURCE_CONTINUE;
}

static void stop_listening(Listening *self)
{
    if (self->timer) {
        g_clear_handle_id(&self->timer, g_source_remove);
        ts_pads_stop();
    }
}

static void free_listening(gpointer listening)
{
    g_free(((Listening *)listening)->field);
    g_free(listening);
}

static GtkWidget *content_new(Listening *self)
{
    self->heard = g_object_new(GTK_TYPE_LABEL, "label", _("Press a key or a button, or click here"),
                               "height-request", AREA_HEIGHT, NULL);
    GtkGesture *click = g_object_new(GTK_TYPE_GESTURE_CLICK, "button", 0, NULL);
    GtkEventController *wheel =
        gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
    g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_button), self);
    g_signal_connect_swapped(click, "released", G_CALLBACK(release), self);
    g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_wheel), self);
    gtk_widget_add_controller(self->heard, GTK_EVENT_CONTROLLER(click));
    gtk_widget_add_controller(self->heard, wheel);
    self->pads_note = ts_styled(ts_paragraph_new(NULL), "dim-label");
    GtkWidget *body = ts_styled(gtk_box_new(GTK_ORIENTATION_VERTICAL, 8), "dialog-form");
    gtk_box_append(GTK_BOX(body), ts_styled(ts_styled(self->heard, "card"), "heading"));
    gtk_box_append(GTK_BOX(body),
                   ts_styled(ts_paragraph_new(_("Hold several for a chord. Esc cancels, so to bind "
                                                "it, type its name in the field.")),
                             "dim-label"));
    gtk_box_append(GTK_BOX(body), self->pads_note);
    GtkWidget *content = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(content), adw_header_bar_new());
    gtk_box_append(GTK_BOX(content), body);
    return content;
}

void ts_ask_for_binding(GtkWidget *widget, const char *action, const char *field,
                        TsBindingAnswer answer)
{
    Listening *self = g_new(Listening, 1);
    *self = (Listening){.asker = widget, .field = g_strdup(field), answer};
    g_autofree char *title = g_strdup_printf(_("Bind %s"), action);
    self->window =
        g_object_new(ADW_TYPE_WINDOW, "title", title, "transient-for", gtk_widget_get_root(widget),
                     "modal", TRUE, "destroy-with-parent", TRUE, "resizable", FALSE,
                     "default-width", WIDTH, "content", content_new(self), NULL);
    GtkEventController *keys = gtk_event_controller_key_new();
    gtk_event_controller_set_propagation_phase(keys, GTK_PHASE_CAPTURE);
    g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key), self);
    g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_up), self);
    gtk_widget_add_controller(self->window, keys);
    g_signal_connect_swapped(self->window, "unrealize", G_CALLBACK(stop_listening), self);
    g_object_set_data_full(G_OBJECT(self->window), "listening", self, free_listening);
    if (ts_pads_start()) {
        poll_pads(self);
        self->timer = g_timeout_add(POLL_MILLISECONDS, poll_pads, self);
    }
    gtk_window_present(GTK_WINDOW(self->window));
}
