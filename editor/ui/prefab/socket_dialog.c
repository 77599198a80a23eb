#include "editor/ui/prefab/socket_dialog.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/guides.h"
#include "editor/ui/common/dialogs.h"

typedef struct Plan {
    TsWorkbench *workbench;
    const char *sheet; /* interned */
    GtkEditable *name;
} Plan;

static const char *review(gpointer plan)
{
    return *gtk_editable_get_text(((Plan *)plan)->name) ? NULL : _("A socket needs a name.");
}

static void accepted(gpointer data, GtkWidget *window G_GNUC_UNUSED)
{
    const Plan *plan = data;
    TsDocument *sheet = ts_workbench_open(plan->workbench, plan->sheet);
    if (sheet && TS_IS_TILESET_DOCUMENT(sheet)) {
        ts_add_socket(plan->workbench, TS_TILESET_DOCUMENT(sheet),
                      gtk_editable_get_text(plan->name));
    }
}

void ts_ask_for_socket(GtkWidget *widget, TsWorkbench *workbench, const char *sheet)
{
    static const TsDialogKind KIND = {N_("Add Socket"), N_("Add"), review, accepted, g_free};
    if (ts_path_is_standard(sheet)) {
        ts_toast(widget,
                 _("A standard sheet cannot get sockets. Drag a child or an emitter instead."));
        return;
    }
    Plan *plan = g_memdup2(&(Plan){workbench, g_intern_string(sheet)}, sizeof(Plan));
    TsDialog *dialog = ts_dialog_new(widget, &KIND, plan);
    plan->name = ts_dialog_add_text(dialog, _("Name"), _("hand"));
    ts_dialog_show(dialog);
}
