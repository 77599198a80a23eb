#include "editor/ui/brain/brain_page.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/brain_text.h"
#include "editor/ui/brain/brain_actions.h"
#include "editor/ui/brain/brain_outline.h"
#include "editor/ui/brain/graph_view.h"
#include "editor/ui/brain/tree_editor.h"
#include "editor/ui/inspector/inspector.h"

enum { GRAPH, TREE, PANES };

struct _TsBrainPage {
    TsPage parent;
    GtkBox *trail;
    GtkWidget *split, *panes[PANES];
    TsBoard *boards[PANES];
    guint pending;
};

G_DEFINE_FINAL_TYPE(TsBrainPage, ts_brain_page, TS_TYPE_PAGE)

static void add_crumbs(TsBrainPage *self, const TsXmlNode *machine)
{
    const TsXmlNode *state =
        machine && ts_brain_part(machine->parent) == TS_PART_STATE ? machine->parent : NULL;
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
                                     ts_design_document_id(ts_page_design(TS_PAGE(self)), machine));
    gtk_actionable_set_action_name(GTK_ACTIONABLE(crumb), "trail.select");
    gtk_box_append(self->trail, ts_named(ts_styled(crumb, "crumb"), help));
}

static void select_element(GtkWidget *page, const char *action G_GNUC_UNUSED, GVariant *id)
{
    ts_design_document_select(ts_page_design(TS_PAGE(page)), g_variant_get_int32(id));
    gtk_widget_grab_focus(GTK_WIDGET(TS_BRAIN_PAGE(page)->boards[GRAPH]));
}

static TS_BRAIN_QUESTION(shows)
{
    return gtk_widget_get_visible(TS_BRAIN_PAGE(page)->panes[value]);
}

/* The graph has less room now, and what is selected or active there should stay in sight. */
static gboolean settle_split(GtkWidget *graph, GdkFrameClock *clock G_GNUC_UNUSED, gpointer page)
{
    const TsBrainPage *self = page;
    if (gtk_widget_get_mapped(self->panes[TREE]) && !gtk_widget_get_height(self->panes[TREE])) {
        return G_SOURCE_CONTINUE;
    }
    ts_board_show_selected_states(TS_BOARD(graph), true);
    return G_SOURCE_REMOVE;
}

static void show_pane(TsBrainPage *self, int pane)
{
    if (shows(self, pane)) {
        return;
    }
    int height = gtk_widget_get_height(self->split);
    gtk_widget_show(self->panes[pane]);
    if (height) {
        gtk_paned_set_position(GTK_PANED(self->split), height * 46 / 100);
    }
    gtk_widget_add_tick_callback(GTK_WIDGET(self->boards[GRAPH]), settle_split, self, NULL);
    ts_actions_refresh(ts_page_actions(TS_PAGE(self)));
}

static void use_pane(TsBrainPage *self, int pane)
{
    show_pane(self, pane);
    ts_page_set_viewport(TS_PAGE(self), TS_VIEWPORT(self->boards[pane]));
    gtk_widget_grab_focus(GTK_WIDGET(self->boards[pane]));
}

static void open_pane(gpointer page, int pane)
{
    use_pane(page, pane);
}

static void toggle_pane(gpointer page, int pane)
{
    bool hides = shows(page, pane);
    use_pane(page, hides ? !pane : pane);
    gtk_widget_set_visible(TS_BRAIN_PAGE(page)->panes[pane], !hides);
}

/* A node that is selected from elsewhere brings the tree up, and takes the keyboard there. */
static gboolean catch_up(gpointer page)
{
    TsBrainPage *self = page;
    TsBoard *graph = self->boards[GRAPH];
    const TsXmlNode *element =
        ts_board_element(graph, ts_design_document_selected(graph->document));
    TsBrainPart part = ts_brain_part(element);
    self->pending = 0;
    ts_box_clear(self->trail);
    add_crumbs(self, ts_board_element(graph, graph->subject));
    if (part > TS_PART_ROOT && part != TS_PART_VALUE) {
        bool has_keys = gtk_widget_get_state_flags(GTK_WIDGET(graph)) & GTK_STATE_FLAG_FOCUS_WITHIN;
        (has_keys ? use_pane : show_pane)(self, TREE);
    }
    return G_SOURCE_REMOVE;
}

static void follow_document(TsBrainPage *self, const TsChange *change)
{
    if (!self->pending && change->kind != TS_CHANGE_HISTORY) {
        self->pending = g_idle_add_full(G_PRIORITY_HIGH_IDLE, catch_up, self, NULL);
    }
}

static const TsUiAction ACTIONS[] = {
    {"show-graph", N_("States"), "g", TS_MENU_VIEW, 1, toggle_pane, NULL, shows, GRAPH,
     .help = N_("Shows the graph above the tree")},
    {"show-tree", N_("Nodes"), "t", TS_MENU_VIEW, 1, toggle_pane, NULL, shows, TREE,
     .help = N_("Shows what the selected state does, as a tree")},
    {"open-states", N_("Go to the States"), NULL, TS_MENU_BRAIN, TS_UNLISTED, open_pane,
     .value = GRAPH},
    {"open-nodes", N_("Open Its Nodes"), "<Shift>Return", TS_MENU_BRAIN, 3, open_pane,
     .value = TREE},
};

static void dispose(GObject *object)
{
    g_clear_handle_id(&TS_BRAIN_PAGE(object)->pending, g_source_remove);
    G_OBJECT_CLASS(ts_brain_page_parent_class)->dispose(object);
}

static void ts_brain_page_class_init(TsBrainPageClass *klass)
{
    G_OBJECT_CLASS(klass)->dispose = dispose;
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "trail.select", "i", select_element);
}

static void ts_brain_page_init(TsBrainPage *self)
{
    self->trail = g_object_new(GTK_TYPE_BOX, "hexpand", TRUE, NULL);
}

static GtkWidget *graph_pane_new(TsBrainPage *self)
{
    static const char *const BUTTONS[] = {"add-state", "add-any", "connect", "arrange"};
    TsActions *actions = ts_page_actions(TS_PAGE(self));
    GtkBox *toolbar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    self->boards[GRAPH] = ts_graph_view_new(TS_PAGE(self));
    ts_add_state_actions(self->boards[GRAPH]);
    gtk_box_append(toolbar, GTK_WIDGET(self->trail));
    for (size_t i = 0; i < TS_COUNT(BUTTONS); i++) {
        gtk_box_append(toolbar, ts_actions_button(actions, BUTTONS[i]));
    }
    gtk_box_append(toolbar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    GtkWidget *pane = ts_board_frame(self->boards[GRAPH], GTK_WIDGET(toolbar));
    gtk_box_append(toolbar, ts_actions_button(actions, "show-tree"));
    return pane;
}

TsPage *ts_brain_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsBrainPage *self = ts_page_new(ts_brain_page_get_type(), workbench, document);
    TsPage *page = TS_PAGE(self);
    ts_actions_add(ts_page_actions(page), ACTIONS, TS_COUNT(ACTIONS), self);
    self->panes[GRAPH] = graph_pane_new(self);
    self->panes[TREE] = ts_tree_editor_new(page, TS_FOLLOW_SELECTION);
    TsTreeEditor *tree = TS_TREE_EDITOR(self->panes[TREE]);
    self->boards[TREE] = ts_tree_editor_board(tree);
    ts_tree_editor_add_tool(tree, ts_actions_button(ts_page_actions(page), "show-graph"));
    int first = self->boards[GRAPH]->subject == TS_NO_CARD ? TREE : GRAPH;
    gtk_widget_hide(self->panes[!first]);
    ts_page_set_viewport(page, TS_VIEWPORT(self->boards[first]));
    self->split = g_object_new(GTK_TYPE_PANED, "orientation", GTK_ORIENTATION_VERTICAL,
                               "start-child", self->panes[GRAPH], "end-child", self->panes[TREE],
                               "shrink-start-child", FALSE, "shrink-end-child", FALSE, NULL);
    ts_tame_pane(self->split);
    adw_bin_set_child(
        ADW_BIN(self),
        ts_beside_new(self->split, ts_scroller_new(ts_inspector_new(workbench, document))));
    ts_page_set_outline(page, ts_brain_outline_new(ts_page_design(page)));
    ts_follow(document, follow_document, self);
    catch_up(self);
    return page;
}
