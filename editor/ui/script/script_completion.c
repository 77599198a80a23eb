#include "editor/ui/script/script_completion.h"

#include "editor/document/script_words.h"

G_DECLARE_FINAL_TYPE(TsScriptProposal, ts_script_proposal, TS, SCRIPT_PROPOSAL, GObject)
G_DECLARE_FINAL_TYPE(TsScriptProvider, ts_script_provider, TS, SCRIPT_PROVIDER, GObject)

struct _TsScriptProposal {
    GObject parent;
    GArray *all;
    const TsSuggestion *suggestion;
};

struct _TsScriptProvider {
    GObject parent;
    TsWorkbench *workbench;
};

static void provide(GtkSourceCompletionProviderInterface *interface);

G_DEFINE_FINAL_TYPE_WITH_CODE(TsScriptProposal, ts_script_proposal, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))
G_DEFINE_FINAL_TYPE_WITH_CODE(TsScriptProvider, ts_script_provider, G_TYPE_OBJECT,
                              G_IMPLEMENT_INTERFACE(GTK_SOURCE_TYPE_COMPLETION_PROVIDER, provide))

static void finalize_proposal(GObject *object)
{
    g_array_unref(TS_SCRIPT_PROPOSAL(object)->all);
    G_OBJECT_CLASS(ts_script_proposal_parent_class)->finalize(object);
}

static void ts_script_proposal_class_init(TsScriptProposalClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize_proposal;
}

static void ts_script_proposal_init(TsScriptProposal *self G_GNUC_UNUSED)
{
}

static void ts_script_provider_class_init(TsScriptProviderClass *klass G_GNUC_UNUSED)
{
}

static void ts_script_provider_init(TsScriptProvider *self G_GNUC_UNUSED)
{
}

/* The text before the cursor, to g_free. */
static char *text_before(GtkTextBuffer *buffer, GtkTextIter *cursor)
{
    GtkTextIter start;
    gtk_text_buffer_get_start_iter(buffer, &start);
    gtk_text_buffer_get_iter_at_mark(buffer, cursor, gtk_text_buffer_get_insert(buffer));
    return gtk_text_iter_get_text(&start, cursor);
}

static void refilter(GtkSourceCompletionProvider *provider, GtkSourceCompletionContext *context,
                     GListModel *model)
{
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    g_autofree char *before = text_before(buffer, &(GtkTextIter){0});
    g_autofree char *text = NULL;
    g_object_get(buffer, "text", &text, NULL);
    g_autoptr(GArray) all =
        ts_script_suggest(TS_SCRIPT_PROVIDER(provider)->workbench, text, strlen(before));
    g_autoptr(GPtrArray) proposals = g_ptr_array_new_with_free_func(g_object_unref);
    for (guint i = 0; i < all->len; i++) {
        TsScriptProposal *proposal = g_object_new(ts_script_proposal_get_type(), NULL);
        proposal->all = g_array_ref(all);
        proposal->suggestion = &g_array_index(all, TsSuggestion, i);
        g_ptr_array_add(proposals, proposal);
    }
    g_list_store_splice(G_LIST_STORE(model), 0, g_list_model_get_n_items(model), proposals->pdata,
                        proposals->len);
}

static GListModel *populate(GtkSourceCompletionProvider *provider,
                            GtkSourceCompletionContext *context, GError **error G_GNUC_UNUSED)
{
    GListModel *model = G_LIST_MODEL(g_list_store_new(GTK_SOURCE_TYPE_COMPLETION_PROPOSAL));
    refilter(provider, context, model);
    return model;
}

static gboolean is_trigger(GtkSourceCompletionProvider *provider G_GNUC_UNUSED,
                           const GtkTextIter *place G_GNUC_UNUSED, gunichar typed)
{
    return typed == '"' || typed == '\'' || typed == '.' || typed == '-';
}

static void display(GtkSourceCompletionProvider *provider G_GNUC_UNUSED,
                    GtkSourceCompletionContext *context G_GNUC_UNUSED,
                    GtkSourceCompletionProposal *proposal, GtkSourceCompletionCell *cell)
{
    const TsSuggestion *suggestion = TS_SCRIPT_PROPOSAL(proposal)->suggestion;
    GtkSourceCompletionColumn column = gtk_source_completion_cell_get_column(cell);
    gtk_source_completion_cell_set_text(
        cell, column == GTK_SOURCE_COMPLETION_COLUMN_TYPED_TEXT ? suggestion->word
              : column == GTK_SOURCE_COMPLETION_COLUMN_AFTER    ? suggestion->detail
              : column == GTK_SOURCE_COMPLETION_COLUMN_COMMENT  ? suggestion->help
                                                                : NULL);
}

static void activate(GtkSourceCompletionProvider *provider G_GNUC_UNUSED,
                     GtkSourceCompletionContext *context, GtkSourceCompletionProposal *proposal)
{
    const TsSuggestion *suggestion = TS_SCRIPT_PROPOSAL(proposal)->suggestion;
    GtkTextBuffer *buffer = GTK_TEXT_BUFFER(gtk_source_completion_context_get_buffer(context));
    g_autofree char *word = g_strdup(suggestion->word);
    GtkTextIter cursor;
    g_autofree char *before = text_before(buffer, &cursor);
    /* More may have been typed since it was proposed. */
    size_t typed = strlen(word);
    while (typed > 0 &&
           (typed > strlen(before) || strncmp(before + strlen(before) - typed, word, typed) != 0)) {
        typed--;
    }
    gtk_text_buffer_begin_user_action(buffer);
    gtk_text_buffer_insert(buffer, &cursor, word + typed, -1);
    gtk_text_buffer_end_user_action(buffer);
}

static void provide(GtkSourceCompletionProviderInterface *interface)
{
    interface->populate = populate;
    interface->refilter = refilter;
    interface->is_trigger = is_trigger;
    interface->display = display;
    interface->activate = activate;
}

void ts_add_script_completion(GtkSourceView *view, TsWorkbench *workbench)
{
    g_autoptr(TsScriptProvider) provider = g_object_new(ts_script_provider_get_type(), NULL);
    provider->workbench = workbench;
    g_object_set(gtk_source_view_get_completion(view), "show-icons", FALSE, "page-size", 8, NULL);
    gtk_source_completion_add_provider(gtk_source_view_get_completion(view),
                                       GTK_SOURCE_COMPLETION_PROVIDER(provider));
}
