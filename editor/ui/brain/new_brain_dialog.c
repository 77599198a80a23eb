#include "editor/ui/brain/new_brain_dialog.h"

#include "base/i18n.h"
#include "editor/document/brain_creation.h"
#include "editor/ui/common/dialogs.h"

typedef struct Plan {
    TsWorkbench *workbench;
    GtkEditable *name;
    GtkDropDown *form;
    GtkWidget *asker;
    TsBrainAnswer answer; /* or NULL */
} Plan;

static const char *review(gpointer data)
{
    const Plan *plan = data;
    return ts_brain_name_objection(plan->workbench, gtk_editable_get_text(plan->name));
}

static void accepted(gpointer data, GtkWidget *window)
{
    const Plan *plan = data;
    TsDesignDocument *brain = ts_create_brain(plan->workbench, gtk_editable_get_text(plan->name),
                                              gtk_drop_down_get_selected(plan->form));
    if (plan->answer) {
        plan->answer(plan->asker, TS_DOCUMENT(brain)->path);
    }
    ts_open_path(window, TS_DOCUMENT(brain)->path);
}

void ts_ask_for_new_brain(GtkWidget *widget, TsWorkbench *workbench)
{
    ts_ask_for_brain_of(widget, workbench, _("enemy"), NULL);
}

void ts_ask_for_brain_of(GtkWidget *widget, TsWorkbench *workbench, const char *name,
                         TsBrainAnswer answer)
{
    static const TsDialogKind KIND = {N_("New Brain"), N_("Create"), review, accepted, g_free};
    static const char *const FORMS[] = {N_("States and arrows"), N_("One behaviour tree"), NULL};
    if (!ts_workbench_project(workbench)->folder) {
        gtk_widget_activate_action(widget, "win.offer-project", NULL);
        return;
    }
    Plan *plan = g_new0(Plan, 1);
    TsDialog *dialog = ts_dialog_new(widget, &KIND, plan);
    *plan = (Plan){workbench, .asker = widget, answer};
    plan->name = ts_dialog_add_text(dialog, _("Name"), name);
    plan->form = ts_dialog_add_choice(dialog, _("Made of"), FORMS, TS_BRAIN_OF_STATES);
    ts_dialog_show(dialog);
}
