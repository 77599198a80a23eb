#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/document/rule_creation.h"
#include "editor/ui/common/dialogs.h"
#include "editor/ui/layers/structure_parts.h"

#define WHILE_DRAWING "automap-while-drawing"

typedef struct Run {
    TsJob job;
    TsAutomapping *work;
    TsRect cells;
    const TsLayer *drawn_on;
} Run;

static void run_rules(TsJob *job)
{
    const Run *run = (const Run *)job;
    ts_automapping_run(run->work, run->cells, run->drawn_on, job);
}

static TsAutomapping *prepare(TsStructure *self, const char *path, TsReport *report)
{
    if (self->rules && ts_rules_are_stale(self->rules, path, self->workbench)) {
        g_clear_pointer(&self->rules, ts_rules_free);
    }
    if (!self->rules) {
        self->rules = ts_rules_load(ts_workbench_assets(self->workbench), self->workbench, path,
                                    TS_DOCUMENT(self->document)->path, report);
    }
    return self->rules ? ts_automapping_new(self->rules, self->map, g_random_int(), report) : NULL;
}

static void tell_result(const TsStructure *self, const TsAutomapping *work, bool changed)
{
    const char *locked = ts_automapping_locked_layer(work);
    size_t count = ts_automapping_matches(work);
    g_autofree char *text =
        locked ? g_strdup_printf(_("The layer “%s” is locked, so rules left it alone."), locked)
               : g_strdup_printf(ts_ngettext("Rules matched in %zu place.",
                                             "Rules matched in %zu places.", count),
                                 count);
    ts_toast(GTK_WIDGET(self->page),
             changed || locked || !count ? text : _("The map is as the rules want it already."));
}

static void on_rules_wanted(TsStructure *self)
{
    GtkWidget *page = GTK_WIDGET(self->page);
    if (TS_DOCUMENT(self->document)->untitled) {
        gtk_widget_activate_action(page, "win.save-as", NULL);
        return;
    }
    g_autofree char *path = ts_create_rules(self->workbench, self->document);
    if (path) {
        ts_open_path(page, path);
        ts_toast(page, _("Draw a pattern on the input layer, and over it what it becomes on the "
                         "output layer."));
    } else {
        ts_explain_failure(page, self->workbench, _("The Rules Were Not Made"));
    }
}

static void offer_rules(TsStructure *self)
{
    bool untitled = TS_DOCUMENT(self->document)->untitled;
    AdwMessageDialog *dialog = ts_question_new(
        GTK_WIDGET(self->page), _("There Are No Rules"),
        untitled ? _("Rules are kept beside the map, so save it first.")
                 : _("Automapping follows the maps of rules that a file called rules.txt names. "
                     "That file and a first map of rules, for the current layer, can be made now."),
        "cancel", _("_Cancel"), "accept", untitled ? _("_Save Map…") : _("_Make Rules"), NULL);
    ts_question_suggest(dialog, "accept");
    g_signal_connect_swapped(dialog, "response::accept", G_CALLBACK(on_rules_wanted), self);
    gtk_window_present(GTK_WINDOW(dialog));
}

static TS_STRUCTURE_ACTION(automap)
{
    TsStructure *self = ts_structure_settled(structure);
    GListStore *messages = ts_workbench_messages(self->workbench);
    g_autofree char *path = ts_rules_locate(self->document);
    if (!path) {
        offer_rules(self);
        return;
    }
    TsReport report = {0};
    g_clear_pointer(&self->rules, ts_rules_free);
    g_autoptr(TsAutomapping) work = prepare(self, path, &report);
    ts_messages_take(messages, &report);
    if (!work) {
        ts_explain_failure(GTK_WIDGET(self->page), self->workbench, _("The Rules Are Unusable"));
        return;
    }
    Run run = {{_("Automapping"), run_rules, true},
               work,
               ts_area_bounds(ts_map_document_area(self->document))};
    if (ts_workbench_run(self->workbench, &run.job)) {
        guint before = ts_document_revision(TS_DOCUMENT(self->document));
        ts_automapping_apply(work, self->document, &report);
        ts_messages_take(messages, &report);
        tell_result(self, work, ts_document_revision(TS_DOCUMENT(self->document)) != before);
    }
}

static TS_STRUCTURE_QUESTION(runs_while_drawing)
{
    (void)structure;
    return ts_preference(WHILE_DRAWING, false) != 0;
}

static TS_STRUCTURE_ACTION(toggle_while_drawing)
{
    TsStructure *self = ts_structure_settled(structure);
    g_autofree char *path = ts_rules_locate(self->document);
    ts_preference_set(WHILE_DRAWING, !runs_while_drawing(structure, 0));
    if (!path && runs_while_drawing(structure, 0)) {
        offer_rules(self);
    }
}

/* A fault in the rules is told once, not after every stroke. */
static void after_stroke(TsToolbox *box G_GNUC_UNUSED, const TsLayer *layer, TsRect cells,
                         gpointer structure)
{
    TsStructure *self = structure;
    g_autofree char *path =
        runs_while_drawing(structure, 0) ? ts_rules_locate(self->document) : NULL;
    if (!path || ts_rect_is_empty(cells)) {
        return;
    }
    TsReport report = {0};
    g_autoptr(TsAutomapping) work = prepare(self, path, &report);
    if (work) {
        Run run = {{_("Automapping"), run_rules, true}, work, cells, layer};
        if (ts_workbench_run(self->workbench, &run.job)) {
            ts_automapping_apply(work, self->document, &report);
        }
    } else if (!self->rules_failed) {
        ts_messages_take(ts_workbench_messages(self->workbench), &report);
    }
    self->rules_failed = !work;
    ts_report_free(&report);
}

static TS_STRUCTURE_ACTION(add_rule_tiles)
{
    const TsStructure *self = ts_structure_settled(structure);
    TsReport report = {0};
    ts_edit_add_tileset(self->document, TS_RULE_TILES, &report);
    ts_messages_take(ts_workbench_messages(self->workbench), &report);
}

static const TsUiAction ACTIONS[] = {
    {"automap", N_("Automap"), "<Control>m", TS_MENU_MAP, 2, automap},
    {WHILE_DRAWING, N_("Automap While Drawing"), "<Control><Shift>m", TS_MENU_MAP, 2,
     toggle_while_drawing, .is_on = runs_while_drawing},
    {"add-rule-tiles", N_("Add the Special Tiles for Rules"), NULL, TS_MENU_MAP, 2, add_rule_tiles},
};

void ts_structure_add_automap_actions(TsStructure *self)
{
    ts_actions_add(ts_page_actions(self->page), ACTIONS, TS_COUNT(ACTIONS), self);
    self->toolbox->after_stroke = after_stroke;
    self->toolbox->stroke_data = self;
}
