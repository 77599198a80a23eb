#include "editor/document/messages.h"

#include "base/i18n.h"

enum { MOST_MESSAGES = 200 };

struct _TsMessage {
    GObject parent;
    TsMessageLevel level;
    char *text;
    char *topic; /* with which it is withdrawn, or NULL */
    char *file;  /* or NULL */
    int line;
    char *identity; /* of its problem, or NULL */
    bool is_listed;
};

G_DEFINE_FINAL_TYPE(TsMessage, ts_message, G_TYPE_OBJECT)

static void finalize(GObject *object)
{
    g_free(TS_MESSAGE(object)->text);
    g_free(TS_MESSAGE(object)->topic);
    g_free(TS_MESSAGE(object)->file);
    g_free(TS_MESSAGE(object)->identity);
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

const char *ts_message_place(TsMessage *self, int *line)
{
    *line = self->line;
    return self->file;
}

bool ts_message_is_about(TsMessage *self, const char *topic)
{
    return g_strcmp0(self->topic, topic) == 0;
}

bool ts_message_is_listed(TsMessage *self)
{
    return self->is_listed || ts_message_is_about(self, TS_TOPIC_EDITS);
}

void ts_message_compare(TsMessage *self, const TsTable *listed)
{
    self->is_listed |= self->identity && ts_table_find(listed, self->identity);
}

char *ts_problem_identity(const TsProblem *problem)
{
    return g_strdup_printf("%s\n%d\n%s", problem->file ? problem->file : "", problem->line,
                           problem->cause);
}

static TsMessage *message_new(TsMessageLevel level, const char *text, const char *topic)
{
    TsMessage *message = g_object_new(ts_message_get_type(), NULL);
    message->level = level;
    message->text = g_utf8_make_valid(text, -1);
    message->topic = g_strdup(topic);
    return message;
}

/* Takes over the message. */
static void add(GListStore *messages, TsMessage *message)
{
    guint place = 0;
    if (g_list_store_find_with_equal_func(messages, message, has_same_text, &place)) {
        g_list_store_remove(messages, place);
    } else if (g_list_model_get_n_items(G_LIST_MODEL(messages)) == MOST_MESSAGES) {
        g_list_store_remove(messages, 0);
    }
    g_list_store_append(messages, message);
    g_object_unref(message);
}

void ts_messages_add(GListStore *messages, TsMessageLevel level, const char *text)
{
    add(messages, message_new(level, text, NULL));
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

static TsMessage *message_of(const TsProblem *problem, const char *topic)
{
    g_autofree char *text = text_of(problem);
    TsMessage *message = message_new(
        problem->severity == TS_ERROR ? TS_MESSAGE_ERROR : TS_MESSAGE_WARNING, text, topic);
    message->file = g_strdup(problem->file);
    message->line = problem->line;
    message->identity = ts_problem_identity(problem);
    return message;
}

void ts_messages_add_problem(GListStore *messages, const TsProblem *problem)
{
    add(messages, message_of(problem, NULL));
}

void ts_messages_take_until_saved(GListStore *messages, TsReport *report, const char *path)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        add(messages, message_of(&report->problems.items[i], path));
    }
    ts_report_free(report);
}

void ts_messages_take(GListStore *messages, TsReport *report)
{
    ts_messages_take_until_saved(messages, report, NULL);
}

static TsMessage *outdated_copy(const TsMessage *message)
{
    g_autofree char *text = g_strdup_printf(_("Before an edit: %s"), message->text);
    TsMessage *note = message_new(TS_MESSAGE_NOTE, text, NULL);
    note->file = g_strdup(message->file);
    note->line = message->line;
    return note;
}

void ts_messages_take_from_steps(GListStore *messages, TsReport *report)
{
    for (size_t i = 0; i < report->problems.count; i++) {
        g_autoptr(TsMessage) message = message_of(&report->problems.items[i], NULL);
        g_autoptr(TsMessage) note = outdated_copy(message);
        guint place = 0;
        if (g_list_store_find_with_equal_func(messages, note, has_same_text, &place)) {
            g_list_store_remove(messages, place);
        }
    }
    ts_messages_take_until_saved(messages, report, TS_TOPIC_STEPS);
}

void ts_messages_outdate_steps(GListStore *messages)
{
    for (guint i = 0; i < g_list_model_get_n_items(G_LIST_MODEL(messages)); i++) {
        g_autoptr(TsMessage) old = g_list_model_get_item(G_LIST_MODEL(messages), i);
        if (ts_message_is_about(old, TS_TOPIC_STEPS)) {
            g_autoptr(TsMessage) note = outdated_copy(old);
            g_list_store_splice(messages, i, 1, (gpointer[]){note}, 1);
        }
    }
}

void ts_messages_replace(GListStore *messages, const char *topic, TsReport *report,
                         const char *note)
{
    g_autoptr(GPtrArray) now = g_ptr_array_new_with_free_func(g_object_unref);
    for (size_t i = 0; i < report->problems.count && i < MOST_MESSAGES; i++) {
        g_ptr_array_add(now, message_of(&report->problems.items[i], topic));
    }
    if (note) {
        g_ptr_array_add(now, message_new(TS_MESSAGE_NOTE, note, topic));
    }
    ts_report_free(report);
    for (guint i = g_list_model_get_n_items(G_LIST_MODEL(messages)); i-- > 0;) {
        g_autoptr(TsMessage) message = g_list_model_get_item(G_LIST_MODEL(messages), i);
        guint place = 0;
        if (g_ptr_array_find_with_equal_func(now, message, has_same_text, &place)) {
            g_ptr_array_remove_index(now, place);
        } else if (ts_message_is_about(message, topic)) {
            g_list_store_remove(messages, i);
        }
    }
    for (guint i = 0; i < now->len; i++) {
        add(messages, g_object_ref(now->pdata[i]));
    }
}

void ts_messages_withdraw(GListStore *messages, const char *path)
{
    ts_messages_replace(messages, path, &(TsReport){0}, NULL);
}
