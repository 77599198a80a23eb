#include "editor/ui/window/new_project_dialog.h"

#include "base/i18n.h"
#include "editor/document/project_templates.h"
#include "editor/ui/common/dialogs.h"

typedef struct Choice {
    GtkDropDown *list;
    GtkLabel *summary;
} Choice;

static const TsProjectTemplate *chosen(const Choice *choice)
{
    return &TS_PROJECT_TEMPLATES[gtk_drop_down_get_selected(choice->list)];
}

static const char *review(gpointer data)
{
    const Choice *choice = data;
    gtk_label_set_text(choice->summary, _(chosen(choice)->summary));
    return NULL;
}

static void accepted(gpointer choice, GtkWidget *window)
{
    gtk_widget_activate_action(window, "win.new-project-from", "s", chosen(choice)->name);
}

void ts_new_project_dialog_show(GtkWidget *window)
{
    static const TsDialogKind KIND = {N_("New Project"), N_("Next"), review, accepted, g_free};
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (const TsProjectTemplate *model = TS_PROJECT_TEMPLATES; model->name; model++) {
        g_strv_builder_add(builder, model->title);
    }
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    Choice *choice = g_new0(Choice, 1);
    TsDialog *dialog = ts_dialog_new(window, &KIND, choice);
    choice->list = ts_dialog_add_choice(dialog, _("Template"), (const char *const *)titles, 0);
    choice->summary = ts_dialog_add(dialog, NULL, ts_styled(ts_paragraph_new(NULL), "dim-label"));
    ts_dialog_show(dialog);
    gtk_widget_grab_focus(gtk_window_get_default_widget(GTK_WINDOW(dialog)));
}
