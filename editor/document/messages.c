#include "editor/document/messages.h"

enum { MOST_MESSAGES = 200 };

struct _TsMessage {
    GObject parent;
    TsMessageLevel level;
    char *text;
};

G_DEFINE_FINAL_TYPE(TsMessage, ts_message, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_free(TS_MESSAGE(object)->text);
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

void ts_messages_add(GListStore *messages, TsMessageLevel level, const char *text)
{
    g_autoptr(TsMessage) message = g_object_new(ts_message_get_type(), NULL);
    message->level = level;
    message->text = g_utf8_make_valid(text, -1);
    guint place = 0;
    if (g_list_store_find_with_equal_func(messages, message, has_same_text, &place)) {
        g_list_store_remove(messages, place);
    } else if (g_list_model_get_n_items(G_LIST_MODEL(messages)) == MOST_MESSAGES) {
        g_list_store_remove(messages, 0);
    }
    g_list_store_append(messages, message);
}

void ts_messages_add_problem(GListStore *messages, const TsProblem *problem)
{
    g_autofree char *text = ts_problem_text(problem);
    ts_messages_add(messages, problem->severity == TS_ERROR ? TS_MESSAGE_ERROR : TS_MESSAGE_WARNING,
                    text);
}

void ts_messages_take(GListStore *messages, TsReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        ts_messages_add_problem(messages, &report->problems.items[i]);
    }
    ts_report_free(report);
}
