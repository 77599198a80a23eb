#include "editor/document/messages.h"

enum { MOST_MESSAGES = 200 };

struct _TsMessage {
    GObject parent;
    TsMessageLevel level;
    char *text;
    char *unsaved; /* the path of the document whose saving settles it, or NULL */
};

G_DEFINE_FINAL_TYPE(TsMessage, ts_message, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_free(TS_MESSAGE(object)->text);
    g_free(TS_MESSAGE(object)->unsaved);
    G_OBJECT_CLASS(ts_message_parent_class)->finalize(object);
}

static void ts_message_class_init(TsMessageClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_message_init(TsMessage *self G_GNUC_UNUSED)
{
}

TsMessageLevel ts_message_level(TsMessage *self)
{
    return self->level;
}

const char *ts_message_text(TsMessage *self)
{
    return self->text;
}

static gboolean has_same_text(gconstpointer a, gconstpointer b)
{
    return g_str_equal(((const TsMessage *)a)->text, ((const TsMessage *)b)->text);
}

static void add(GListStore *messages, TsMessageLevel level, const char *text, const char *unsaved)
{
    g_autoptr(TsMessage) message = g_object_new(ts_message_get_type(), NULL);
    message->level = level;
    message->text = g_utf8_make_valid(text, -1);
    message->unsaved = g_strdup(unsaved);
    guint place = 0;
    if (g_list_store_find_with_equal_func(messages, message, has_same_text, &place)) {
        g_list_store_remove(messages, place);
    } else if (g_list_model_get_n_items(G_LIST_MODEL(messages)) == MOST_MESSAGES) {
        g_list_store_remove(messages, 0);
    }
    g_list_store_append(messages, message);
}

void ts_messages_add(GListStore *messages, TsMessageLevel level, const char *text)
{
    add(messages, level, text, NULL);
}

/* Only tools need a line number where the whole file is meant. */
static char *text_of(const TsProblem *problem)
{
    if (!problem->file || problem->line > 0) {
        return ts_problem_text(problem);
    }
    g_autofree char *cause =
        ts_problem_text(&(TsProblem){problem->severity, .cause = problem->cause});
    return g_strdup_printf("%s: %s", problem->file, cause);
}

static void add_problem(GListStore *messages, const TsProblem *problem, const char *unsaved)
{
    g_autofree char *text = text_of(problem);
    add(messages, problem->severity == TS_ERROR ? TS_MESSAGE_ERROR : TS_MESSAGE_WARNING, text,
        unsaved);
}

void ts_messages_add_problem(GListStore *messages, const TsProblem *problem)
{
    add_problem(messages, problem, NULL);
}

void ts_messages_take_until_saved(GListStore *messages, TsReport *report, const char *path)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        add_problem(messages, &report->problems.items[i], path);
    }
    ts_report_free(report);
}

void ts_messages_take(GListStore *messages, TsReport *report)
{
    ts_messages_take_until_saved(messages, report, NULL);
}

void ts_messages_withdraw(GListStore *messages, const char *path)
{
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(messages)); i-- > 0;) {
        g_autoptr(TsMessage) message = g_list_model_get_item(G_LIST_MODEL(messages), i);
        if (g_strcmp0(message->unsaved, path) == 0) {
            g_list_store_remove(messages, i);
        }
    }
}
