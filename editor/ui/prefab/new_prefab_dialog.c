#include "editor/ui/prefab/new_prefab_dialog.h"

#include "base/i18n.h"
#include "editor/document/prefab_creation.h"
#include "editor/ui/common/dialogs.h"

/* The choices are the recipes, then an extension, then a copy. */
typedef struct Plan {
    TsWorkbench *workbench;
    GPtrArray *models;
    guint recipes;
    GtkEditable *name;
    GtkDropDown *start, *model;
    GtkLabel *summary;
} Plan;

static TsPrefabOrigin origin_of(const Plan *plan)
{
    guint chosen = gtk_drop_down_get_selected(plan->start);
    return chosen < plan->recipes ? TS_FROM_RECIPE : TS_AS_EXTENSION + (chosen - plan->recipes);
}

static const TsPrefabRecipe *recipe_of(const Plan *plan)
{
    return &TS_PREFAB_RECIPES[gtk_drop_down_get_selected(plan->start)];
}

static char *name_of(const Plan *plan)
{
    return g_strstrip(g_strdup(gtk_editable_get_text(plan->name)));
}

static const char *review(gpointer data)
{
    static const char *const SUMMARIES[] = {
        [TS_AS_EXTENSION] = N_("It sets only what differs, and follows changes of its base."),
        [TS_AS_COPY] = N_("It starts alike, and later changes of the original leave it alone."),
    };
    const Plan *plan = data;
    TsPrefabOrigin origin = origin_of(plan);
    g_autofree char *name = name_of(plan);
    gtk_widget_set_sensitive(GTK_WIDGET(plan->model), origin != TS_FROM_RECIPE);
    gtk_label_set_text(plan->summary, origin ? _(SUMMARIES[origin]) : _(recipe_of(plan)->summary));
    return ts_prefab_name_objection(plan->workbench, name);
}

static void accepted(gpointer data, GtkWidget *window)
{
    const Plan *plan = data;
    TsPrefabOrigin origin = origin_of(plan);
    g_autofree char *name = name_of(plan);
    const char *model = plan->models->pdata[gtk_drop_down_get_selected(plan->model)];
    TsDesignDocument *prefab =
        origin == TS_FROM_RECIPE ? ts_create_prefab(plan->workbench, name, recipe_of(plan))
                                 : (origin == TS_AS_COPY ? ts_duplicate_prefab : ts_extend_prefab)(
                                       plan->workbench, name, model);
    if (prefab) {
        ts_open_path(window, TS_DOCUMENT(prefab)->path);
    } else {
        ts_explain_failure(window, plan->workbench, _("The Prefab Cannot Be Copied"));
    }
}

static void free_plan(gpointer plan)
{
    g_ptr_array_unref(((Plan *)plan)->models);
    g_free(plan);
}

static void add_starts(TsDialog *dialog, Plan *plan, TsPrefabOrigin origin)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    for (; TS_PREFAB_RECIPES[plan->recipes].title; plan->recipes++) {
        g_strv_builder_add(builder, TS_PREFAB_RECIPES[plan->recipes].title);
    }
    g_strv_builder_add_many(builder, N_("Extension of a Prefab"), N_("Copy of a Prefab"), NULL);
    g_auto(GStrv) titles = g_strv_builder_end(builder);
    plan->start = ts_dialog_add_choice(dialog, _("Start as"), (const char *const *)titles,
                                       origin ? plan->recipes + origin - TS_AS_EXTENSION : 0);
}

static void add_models(TsDialog *dialog, Plan *plan, const char *model)
{
    plan->model = ts_dialog_add(dialog, _("Prefab"), ts_drop_down_new());
    for (guint i = 0; i < plan->models->len; i++) {
        g_autofree char *shown = g_utf8_make_valid(plan->models->pdata[i], -1);
        gtk_string_list_append(GTK_STRING_LIST(gtk_drop_down_get_model(plan->model)), shown);
        if (g_strcmp0(plan->models->pdata[i], model) == 0) {
            gtk_drop_down_set_selected(plan->model, i);
        }
    }
}

void ts_ask_for_new_prefab(GtkWidget *widget, TsWorkbench *workbench, TsPrefabOrigin origin,
                           const char *model)
{
    static const TsDialogKind KIND = {N_("New Prefab"), N_("Create"), review, accepted, free_plan};
    if (!ts_workbench_project(workbench)->folder) {
        gtk_widget_activate_action(widget, "win.offer-project", NULL);
        return;
    }
    Plan *plan = g_new(Plan, 1);
    *plan = (Plan){workbench, ts_prefab_names(workbench)};
    TsDialog *dialog = ts_dialog_new(widget, &KIND, plan);
    g_autofree char *stem = g_utf8_make_valid(model ? model : _("enemy"), -1);
    g_autofree char *name = ts_unused_prefab_name(workbench, stem);
    plan->name = ts_dialog_add_text(dialog, _("Name"), name);
    add_starts(dialog, plan, origin);
    add_models(dialog, plan, model);
    plan->summary = ts_dialog_add(dialog, NULL, ts_styled(ts_paragraph_new(NULL), "dim-label"));
    g_object_set(plan->summary, "max-width-chars", 1, "width-request", 340, "height-request", 40,
                 "yalign", 0.0, NULL);
    ts_dialog_show(dialog);
}
