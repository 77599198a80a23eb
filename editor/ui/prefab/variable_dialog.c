#include "editor/ui/prefab/variable_dialog.h"

#include "base/i18n.h"
#include "editor/document/prefab_edits.h"
#include "editor/ui/common/dialogs.h"

typedef struct Plan {
    TsPage *page;
    TsInspector *inspector;
    TsLineage *lineage;
    GtkEditable *name;
    GtkDropDown *type;
    char *objection;
} Plan;

static const char *const *types(void)
{
    return ts_schema_field(&TS_VARIABLE_SCHEMA, "type")->choices;
}

static const char *review(gpointer data)
{
    Plan *plan = data;
    const char *name = gtk_editable_get_text(plan->name);
    g_free(plan->objection);
    plan->objection = *name ? ts_prefab_variable_objection(plan->lineage, name) : g_strdup("");
    return plan->objection;
}

static void accepted(gpointer data, GtkWidget *window)
{
    const Plan *plan = data;
    const char *name = gtk_editable_get_text(plan->name);
    g_autofree char *row = g_strconcat(TS_VARIABLE_PREFIX, name, NULL);
    if (ts_prepare_edit(window, plan->lineage->workbench, ts_page_document(plan->page))) {
        ts_prefab_add_variable(plan->lineage->document, name,
                               types()[gtk_drop_down_get_selected(plan->type)]);
        ts_inspector_focus(plan->inspector, row);
    }
}

static void free_plan(gpointer data)
{
    Plan *plan = data;
    ts_lineage_free(plan->lineage);
    g_object_unref(plan->page);
    g_free(plan->objection);
    g_free(plan);
}

void ts_ask_for_variable(TsPage *page, TsInspector *inspector)
{
    static const TsDialogKind KIND = {N_("Add Variable"), N_("Add"), review, accepted, free_plan};
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){
        g_object_ref(page), inspector,
        ts_lineage_new(ts_page_workbench(page), TS_DESIGN_DOCUMENT(ts_page_document(page)), NULL)};
    TsDialog *dialog = ts_dialog_new(GTK_WIDGET(page), &KIND, plan);
    plan->name = ts_dialog_add_text(dialog, _("Name"), "");
    plan->type = ts_dialog_add_choice(dialog, _("Type"), types(), 0);
    ts_dialog_show(dialog);
}
