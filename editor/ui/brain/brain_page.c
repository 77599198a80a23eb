#include "editor/ui/brain/brain_page.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/brain_text.h"
#include "editor/ui/brain/brain_outline.h"
#include "editor/ui/brain/graph_view.h"
#include "editor/ui/inspector/inspector.h"

struct _TsBrainPage {
    TsPage parent;
    GtkBox *trail;
};

G_DEFINE_FINAL_TYPE(TsBrainPage, ts_brain_page, TS_TYPE_PAGE)

static TsDesignDocument *document_of(gpointer page)
{
    return TS_DESIGN_DOCUMENT(ts_page_document(page));
}

static void add_crumbs(TsBrainPage *self, const TsXmlNode *machine)
{
    const TsXmlNode *state =
        ts_brain_part(machine->parent) == TS_PART_STATE ? machine->parent : NULL;
    if (state) {
        add_crumbs(self, state->parent);
        gtk_box_append(self->trail, ts_icon_new("go-next-symbolic"));
    }
    g_autofree char *name =
        state ? ts_brain_title(state) : ts_path_stem(ts_page_document(TS_PAGE(self))->path);
    g_autofree char *shown = g_utf8_make_valid(name, -1);
    g_autofree char *help = g_strdup_printf(_("Show the states of %s"), shown);
    GtkWidget *crumb = g_object_new(GTK_TYPE_BUTTON, "child", ts_label_new(shown), "has-frame",
                                    FALSE, "tooltip-text", help, "focus-on-click", FALSE, NULL);
    gtk_actionable_set_action_target(GTK_ACTIONABLE(crumb), "i",
                                     ts_design_document_id(document_of(self), machine));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(crumb), "brain.select");
    gtk_box_append(self->trail, ts_named(ts_styled(crumb, "crumb"), help));
}

static void show_trail(TsBrainPage *self)
{
    const TsXmlNode *machine = ts_shown_machine(document_of(self));
    ts_box_clear(self->trail);
    if (machine) {
        add_crumbs(self, machine);
    } else {
        gtk_box_append(self->trail, ts_label_new(_("This brain has no states.")));
    }
}

static void select_element(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *id)
{
    ts_design_document_select(document_of(page), g_variant_get_int32(id));
}

static void ts_brain_page_class_init(TsBrainPageClass *klass)
{
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "brain.select", "i", select_element);
}

static void ts_brain_page_init(TsBrainPage *self)
{
    self->trail = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL);
}

TsPage *ts_brain_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsBrainPage *self = ts_page_new(ts_brain_page_get_type(), workbench, document);
    GtkWidget *toolbar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
    gtk_box_append(GTK_BOX(toolbar), GTK_WIDGET(self->trail));
    TsGraphView *view = ts_graph_view_new(workbench, document_of(self));
    GtkWidget *main = ts_page_frame_viewport(TS_PAGE(self), TS_VIEWPORT(view), toolbar);
    adw_bin_set_child(ADW_BIN(self),
                      ts_beside_new(main, ts_scroller_new(ts_inspector_new(workbench, document))));
    ts_page_set_outline(TS_PAGE(self), ts_brain_outline_new(document_of(self)));
    ts_follow(document, show_trail, self);
    show_trail(self);
    return TS_PAGE(self);
}
