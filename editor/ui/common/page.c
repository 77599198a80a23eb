#include "editor/ui/common/page.h"

#include "base/i18n.h"

enum { STATUS = 1 };

typedef struct TsPagePrivate {
    TsWorkbench *workbench;
    TsDocument *document;
    TsActions *actions;
    GtkWidget *outline;
    TsViewport *viewport;
    char *status;
    TsVec wanted_centre;
    double wanted_scale; /* 0 when no view is waiting for the viewport to get a size */
} TsPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE(TsPage, ts_page, ADW_TYPE_BIN)

static TsPagePrivate *state_of(TsPage *self)
{
    return ts_page_get_instance_private(self);
}

static void get_property(GObject *object, guint id G_GNUC_UNUSED, GValue *value,
                         GParamSpec *spec G_GNUC_UNUSED)
{
    g_value_set_string(value, state_of(TS_PAGE(object))->status);
}

static void finalize(GObject *object)
{
    TsPagePrivate *state = state_of(TS_PAGE(object));
    g_clear_object(&state->outline);
    g_object_unref(state->actions);
    g_object_unref(state->document);
    g_object_unref(state->workbench);
    g_free(state->status);
    G_OBJECT_CLASS(ts_page_parent_class)->finalize(object);
}

static void ts_page_class_init(TsPageClass *klass)
{
    G_OBJECT_CLASS(klass)->get_property = get_property;
    G_OBJECT_CLASS(klass)->finalize = finalize;
    g_object_class_install_property(
        G_OBJECT_CLASS(klass), STATUS,
        g_param_spec_string("status", NULL, NULL, NULL, G_PARAM_READABLE));
}

static void ts_page_init(TsPage *self G_GNUC_UNUSED)
{
}

gpointer ts_page_new(GType type, TsWorkbench *workbench, TsDocument *document)
{
    TsPage *self = g_object_new(type, NULL);
    state_of(self)->workbench = g_object_ref(workbench);
    state_of(self)->document = g_object_ref(document);
    state_of(self)->actions = ts_actions_new();
    ts_actions_set_outer(state_of(self)->actions, ts_shared_actions(workbench));
    return self;
}

TsWorkbench *ts_page_workbench(TsPage *self)
{
    return state_of(self)->workbench;
}

TsDocument *ts_page_document(TsPage *self)
{
    return state_of(self)->document;
}

TsActions *ts_page_actions(TsPage *self)
{
    return state_of(self)->actions;
}

void ts_page_share_actions(TsWorkbench *workbench, TsActions *actions)
{
    g_object_set_data_full(G_OBJECT(workbench), "actions", actions, g_object_unref);
}

TsActions *ts_shared_actions(TsWorkbench *workbench)
{
    return g_object_get_data(G_OBJECT(workbench), "actions");
}

GtkWidget *ts_page_outline(TsPage *self)
{
    return state_of(self)->outline;
}

void ts_page_set_outline(TsPage *self, GtkWidget *outline)
{
    state_of(self)->outline = g_object_ref_sink(outline);
}

/* One that the page has hidden must not get the keyboard, or no key would arrive anywhere. */
TsViewport *ts_page_viewport(TsPage *self)
{
    for (GtkWidget *part = GTK_WIDGET(state_of(self)->viewport); part && part != GTK_WIDGET(self);
         part = gtk_widget_get_parent(part)) {
        if (!gtk_widget_get_visible(part)) {
            return NULL;
        }
    }
    return state_of(self)->viewport;
}

void ts_page_set_viewport(TsPage *self, TsViewport *viewport)
{
    state_of(self)->viewport = viewport;
}

static void show_wanted_view(TsPage *self)
{
    TsPagePrivate *state = state_of(self);
    if (state->wanted_scale > 0 && ts_viewport_view(state->viewport)->size.x > 0) {
        ts_viewport_show(state->viewport, state->wanted_centre, state->wanted_scale);
        state->wanted_scale = 0;
    }
}

void ts_page_look_at(TsPage *self, TsVec centre, double scale)
{
    state_of(self)->wanted_centre = centre;
    state_of(self)->wanted_scale = state_of(self)->viewport ? scale : 0;
    show_wanted_view(self);
}

static gboolean zoom_to_text(GBinding *binding G_GNUC_UNUSED, const GValue *zoom, GValue *text,
                             gpointer data G_GNUC_UNUSED)
{
    g_value_take_string(text, g_strdup_printf(_("%.0f%%"), g_value_get_double(zoom) * 100));
    return TRUE;
}

GtkWidget *ts_page_frame_viewport(TsPage *self, TsViewport *viewport, GtkWidget *toolbar)
{
    state_of(self)->viewport = viewport;
    g_signal_connect_object(viewport, "resize", G_CALLBACK(show_wanted_view), self,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    GtkWidget *level =
        g_object_new(GTK_TYPE_BUTTON, "has-frame", FALSE, "focus-on-click", FALSE, "action-name",
                     "win.zoom-reset", "tooltip-text", _("Actual Size (Ctrl+0)"), NULL);
    g_object_bind_property_full(viewport, "zoom", ts_styled(level, "zoom-level"), "label",
                                G_BINDING_SYNC_CREATE, zoom_to_text, NULL, NULL, NULL);
    GtkBox *bar = GTK_BOX(ts_styled(toolbar, "tools"));
    gtk_box_append(bar, ts_actions_button(ts_page_actions(self), "zoom-out"));
    gtk_box_append(bar, level);
    gtk_box_append(bar, ts_actions_button(ts_page_actions(self), "zoom-in"));
    gtk_box_append(bar, ts_actions_button(ts_page_actions(self), "zoom-fit"));

    GtkWidget *column = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
    gtk_box_append(GTK_BOX(column), toolbar);
    gtk_box_append(GTK_BOX(column), ts_viewport_scroller(viewport));
    return column;
}

void ts_page_tell(GtkWidget *widget, const char *status)
{
    TsPage *self = (TsPage *)gtk_widget_get_ancestor(widget, TS_TYPE_PAGE);
    if (self && g_strcmp0(status, state_of(self)->status) != 0) {
        g_free(state_of(self)->status);
        state_of(self)->status = g_strdup(status);
        g_object_notify(G_OBJECT(self), "status");
    }
}

void ts_page_settle(TsPage *self)
{
    TsViewport *viewport = ts_page_viewport(self);
    GtkRoot *root = gtk_widget_get_root(GTK_WIDGET(self));
    if (viewport && TS_VIEWPORT_GET_CLASS(viewport)->cancel) {
        TS_VIEWPORT_GET_CLASS(viewport)->cancel(viewport);
    }
    if (root && GTK_IS_EDITABLE(gtk_root_get_focus(root))) {
        ts_give_focus(root, GTK_WIDGET(viewport));
    }
}
