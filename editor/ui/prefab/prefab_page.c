#include "editor/ui/prefab/prefab_page.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/guides.h"
#include "editor/document/prefab_edits.h"
#include "editor/ui/brain/new_brain_dialog.h"
#include "editor/ui/common/usages.h"
#include "editor/ui/prefab/cue_list.h"
#include "editor/ui/prefab/new_prefab_dialog.h"
#include "editor/ui/prefab/part_picker.h"
#include "editor/ui/prefab/socket_dialog.h"
#include "editor/ui/prefab/variable_dialog.h"
#include "sim/vocabulary.h"

enum { FORM_WIDTH = 420 };

#define PREFAB_ACTION(name) void name(gpointer page, int value G_GNUC_UNUSED)

struct _TsPrefabPage {
    TsPage parent;
    TsPrefabStage *stage;
    TsInspector *inspector;
    GtkWidget *form, *play, *fault;
};

G_DEFINE_FINAL_TYPE(TsPrefabPage, ts_prefab_page, TS_TYPE_PAGE)

static TsDesignDocument *prefab_of(TsPage *page)
{
    return TS_DESIGN_DOCUMENT(ts_page_document(page));
}

static TsLineage *lineage_of(TsPage *page)
{
    return ts_lineage_new(ts_page_workbench(page), prefab_of(page), NULL);
}

static bool prepare(TsPage *page)
{
    return ts_prepare_edit(GTK_WIDGET(page), ts_page_workbench(page), ts_page_document(page));
}

static void focus_on(TsPage *page, const char *part, const char *field)
{
    g_autofree char *row = g_strconcat(part, ".", field, NULL);
    ts_inspector_focus(TS_PREFAB_PAGE(page)->inspector, row);
}

static void take_component(TsPage *page, const char *name)
{
    const TsSchema *schema =
        &TS_VOCABULARY.components[ts_registry_component(&TS_VOCABULARY, name)]->schema;
    if (prepare(page)) {
        ts_prefab_add_component(prefab_of(page), name);
        focus_on(page, name, schema->field_count ? schema->fields[0].name : "");
    }
}

static void take_child(TsPage *page, const char *name)
{
    if (prepare(page)) {
        ts_prefab_add_child(prefab_of(page), name);
        g_autoptr(TsLineage) lineage = lineage_of(page);
        g_autofree char *part =
            ts_child_part(lineage->whole ? lineage->whole->children.count - 1 : 0);
        focus_on(page, part, "name");
    }
}

static void take_brain(GtkWidget *widget, const char *path)
{
    TsPage *page = TS_PAGE(widget);
    if (prepare(page)) {
        g_autofree char *source = ts_design_document_reference(prefab_of(page), path);
        ts_edit_component(prefab_of(page), "brain", "source", source);
    }
}

static PREFAB_ACTION(add_component)
{
    ts_pick_component(page, TS_PREFAB_PAGE(page)->form, take_component);
}

static PREFAB_ACTION(add_child)
{
    ts_pick_child(page, TS_PREFAB_PAGE(page)->form, take_child);
}

static PREFAB_ACTION(add_variable)
{
    ts_ask_for_variable(page, TS_PREFAB_PAGE(page)->inspector);
}

static PREFAB_ACTION(new_brain)
{
    g_autofree char *name = ts_path_stem(ts_page_document(page)->path);
    ts_ask_for_brain_of(page, ts_page_workbench(page), name, take_brain);
}

static PREFAB_ACTION(add_socket)
{
    g_autofree char *sheet =
        ts_showcase_sheet(ts_prefab_stage_showcase(TS_PREFAB_PAGE(page)->stage));
    ts_ask_for_socket(page, ts_page_workbench(page), sheet);
}

static PREFAB_ACTION(find_usages)
{
    ts_show_usages(page, ts_page_workbench(page),
                   (TsSymbol){TS_SYMBOL_FILE, ts_page_document(page)->path});
}

static PREFAB_ACTION(rename_prefab)
{
    ts_ask_to_rename(page, ts_page_workbench(page),
                     (TsSymbol){TS_SYMBOL_FILE, ts_page_document(page)->path});
}

static bool is_own(gpointer page, int value G_GNUC_UNUSED)
{
    return !ts_path_is_standard(ts_page_document(page)->path);
}

static void derive(gpointer page, int origin)
{
    g_autofree char *name = ts_path_stem(ts_page_document(page)->path);
    ts_ask_for_new_prefab(page, ts_page_workbench(page), (TsPrefabOrigin)origin, name);
}

static bool is_switched_on(gpointer page, int which)
{
    return ts_prefab_stage_is(TS_PREFAB_PAGE(page)->stage, (TsStageSwitch)which);
}

static void toggle(gpointer page, int which)
{
    ts_prefab_stage_set(TS_PREFAB_PAGE(page)->stage, (TsStageSwitch)which,
                        !is_switched_on(page, which));
}

static bool can_switch(gpointer page, int which)
{
    const TsRehearsal *rehearsal = ts_prefab_stage_showcase(TS_PREFAB_PAGE(page)->stage)->rehearsal;
    g_autoptr(GArray) ranges = rehearsal ? ts_rehearsal_ranges(rehearsal) : NULL;
    return is_switched_on(page, which) ||
           (rehearsal && (which != TS_STAGE_SHOWS_RANGES || ranges->len));
}

static bool has_frames(gpointer page, int value G_GNUC_UNUSED)
{
    return ts_showcase_clip(ts_prefab_stage_showcase(TS_PREFAB_PAGE(page)->stage), &(uint32_t){0});
}

static void turn_frame(gpointer page, int by)
{
    ts_prefab_stage_turn_frame(TS_PREFAB_PAGE(page)->stage, by);
}

#define SWITCH(name, label, keys, which)                                                           \
    name, label, keys, TS_MENU_PREFAB, 3, toggle, can_switch, is_switched_on, TS_STAGE_##which

static const TsUiAction ACTIONS[] = {
    {"add-component", N_("Add Component…"), "<Control>k", TS_MENU_PREFAB, 1, add_component,
     .while_typing = true},
    {"add-child", N_("Add Child…"), NULL, TS_MENU_PREFAB, 1, add_child},
    {"add-variable", N_("Add Variable…"), NULL, TS_MENU_PREFAB, 1, add_variable},
    {"add-socket", N_("Add Socket…"), NULL, TS_MENU_PREFAB, 1, add_socket, has_frames},
    {"give-brain", N_("Give It a New Brain…"), NULL, TS_MENU_PREFAB, 1, new_brain},
    {"extend-prefab", N_("Extend Prefab…"), NULL, TS_MENU_PREFAB, 2, derive,
     .value = TS_AS_EXTENSION},
    {"duplicate-prefab", N_("Duplicate Prefab…"), "<Control>d", TS_MENU_PREFAB, 2, derive,
     .value = TS_AS_COPY},
    {"rename-prefab", N_("Rename Prefab…"), NULL, TS_MENU_PREFAB, 2, rename_prefab, is_own},
    {"prefab-usages", N_("Find Usages"), "<Shift>F12", TS_MENU_PREFAB, 2, find_usages},
    {SWITCH("play-preview", N_("Play Preview"), "p", PLAYS), "media-playback-pause-symbolic"},
    {"previous-frame", N_("Previous Frame"), "comma", TS_MENU_PREFAB, 3, turn_frame, has_frames,
     .value = -1, "media-skip-backward-symbolic"},
    {"next-frame", N_("Next Frame"), "period", TS_MENU_PREFAB, 3, turn_frame, has_frames,
     .value = 1, "media-skip-forward-symbolic"},
    {SWITCH("let-loose", N_("Let Loose"), "l", THINKS), NULL,
     N_("Lets it move and think as in the game, alone on a floor")},
    {SWITCH("show-boxes", N_("Boxes"), "b", SHOWS_GUIDES), NULL,
     N_("Handles for its body, hit boxes, sockets and children")},
    {SWITCH("show-ranges", N_("Sight"), "s", SHOWS_RANGES), NULL,
     N_("Handles for how far its brain sees and patrols")},
};

/* The form's buttons have the names of the actions. */
static void run_command(GtkWidget *page, const char *action, GVariant *target G_GNUC_UNUSED)
{
    g_autofree char *name = g_strconcat("win", strchr(action, '.'), NULL);
    gtk_widget_activate_action(page, name, NULL);
}

static void remove_part(GtkWidget *widget, const char *action G_GNUC_UNUSED, GVariant *target)
{
    TsPage *page = TS_PAGE(widget);
    const char *part = g_variant_get_string(target, NULL);
    ts_page_settle(page);
    g_autoptr(TsLineage) lineage = lineage_of(page);
    g_autofree char *objection = ts_prefab_removal_objection(lineage, part);
    if (objection) {
        ts_toast(widget, objection);
    } else {
        ts_prefab_remove(lineage, part);
    }
}

static void look_after_variable(GtkWidget *widget, const char *action, GVariant *part)
{
    TsPage *page = TS_PAGE(widget);
    TsSymbol variable = {TS_SYMBOL_VARIABLE, ts_page_document(page)->path,
                         g_variant_get_string(part, NULL) + strlen(TS_VARIABLE_PREFIX)};
    ts_page_settle(page);
    (strstr(action, "rename") ? ts_ask_to_rename : ts_show_usages)(widget, ts_page_workbench(page),
                                                                   variable);
}

static void ts_prefab_page_class_init(TsPrefabPageClass *klass)
{
    static const char *const COMMANDS[] = {"prefab.add-component", "prefab.add-child",
                                           "prefab.add-variable",  "prefab.give-brain",
                                           "prefab.prefab-usages", "prefab.duplicate-prefab"};
    for (size_t i = 0; i < TS_COUNT(COMMANDS); i++) {
        gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), COMMANDS[i], "s", run_command);
    }
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "prefab.remove", "s", remove_part);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "prefab.find-variable", "s",
                                    look_after_variable);
    gtk_widget_class_install_action(GTK_WIDGET_CLASS(klass), "prefab.rename-variable", "s",
                                    look_after_variable);
}

static void ts_prefab_page_init(TsPrefabPage *self G_GNUC_UNUSED)
{
}

static void follow_stage(TsPrefabPage *self)
{
    const char *fault = ts_prefab_stage_showcase(self->stage)->fault;
    g_autofree char *shown = g_utf8_make_valid(fault ? fault : "", -1);
    g_object_set(self->fault, "label", shown, "visible", fault != NULL, NULL);
    gtk_button_set_icon_name(GTK_BUTTON(self->play), is_switched_on(self, TS_STAGE_PLAYS)
                                                         ? "media-playback-pause-symbolic"
                                                         : "media-playback-start-symbolic");
    ts_actions_refresh(ts_page_actions(TS_PAGE(self)));
}

/* Such as a click on a message or a usage makes. */
static void follow_document(TsPage *page, const TsChange *change)
{
    const TsXmlNode *element =
        ts_design_document_element(prefab_of(page), ts_design_document_selected(prefab_of(page)));
    if (change->kind == TS_CHANGE_SELECTION) {
        g_autoptr(TsLineage) lineage = lineage_of(page);
        g_autofree char *row = ts_prefab_row_of(lineage, element);
        ts_inspector_focus(TS_PREFAB_PAGE(page)->inspector, row);
    }
}

static GtkWidget *add_button(TsPrefabPage *self, GtkBox *bar, const char *name)
{
    GtkWidget *button = ts_actions_button(ts_page_actions(TS_PAGE(self)), name);
    gtk_box_append(bar, button);
    return button;
}

static GtkWidget *toolbar_new(TsPrefabPage *self)
{
    GtkBox *bar = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
    add_button(self, bar, "previous-frame");
    self->play = add_button(self, bar, "play-preview");
    add_button(self, bar, "next-frame");
    add_button(self, bar, "let-loose");
    g_object_set(add_button(self, bar, "show-boxes"), "hexpand", TRUE, "halign", GTK_ALIGN_END,
                 NULL);
    add_button(self, bar, "show-ranges");
    gtk_box_append(bar, gtk_separator_new(GTK_ORIENTATION_VERTICAL));
    return GTK_WIDGET(bar);
}

TsPage *ts_prefab_page_new(TsWorkbench *workbench, TsDocument *document)
{
    TsPage *page = ts_page_new(ts_prefab_page_get_type(), workbench, document);
    TsPrefabPage *self = TS_PREFAB_PAGE(page);
    self->stage = ts_prefab_stage_new(workbench, document);
    self->inspector = TS_INSPECTOR(ts_inspector_new(workbench, document));
    self->form = ts_scroller_new(GTK_WIDGET(self->inspector));
    self->fault = ts_styled(ts_styled(ts_paragraph_new(NULL), "error"), "prefab-fault");
    ts_actions_add(ts_page_actions(page), ACTIONS, TS_COUNT(ACTIONS), page);
    GtkWidget *column = ts_page_frame_viewport(page, TS_VIEWPORT(self->stage), toolbar_new(self));
    gtk_box_append(GTK_BOX(column), self->fault);
    GtkWidget *paned = g_object_new(GTK_TYPE_PANED, "start-child", column, "end-child", self->form,
                                    "resize-end-child", FALSE, "shrink-start-child", FALSE,
                                    "shrink-end-child", FALSE, NULL);
    ts_remember_pane(paned, "prefab-form-width", FORM_WIDTH);
    adw_bin_set_child(ADW_BIN(self), paned);
    ts_page_set_outline(page, ts_cue_list_new(self->stage));
    g_signal_connect_object(self->stage, "changed", G_CALLBACK(follow_stage), self,
                            G_CONNECT_SWAPPED);
    ts_follow(document, follow_document, page);
    return page;
}
