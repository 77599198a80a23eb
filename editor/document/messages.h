/* What the editor and the game have to tell the designer, as a GListStore of TsMessage. */
#ifndef TS_EDITOR_DOCUMENT_MESSAGES_H
#define TS_EDITOR_DOCUMENT_MESSAGES_H

#include <gio/gio.h>

#include "base/report.h"

typedef enum TsMessageLevel {
    TS_MESSAGE_NOTE,
    TS_MESSAGE_WARNING,
    TS_MESSAGE_ERROR
} TsMessageLevel;

G_DECLARE_FINAL_TYPE(TsMessage, ts_message, TS, MESSAGE, GObject)

TsMessageLevel ts_message_level(TsMessage *self);

/* Always valid UTF-8. */
const char *ts_message_text(TsMessage *self);

/* The file that it is about, or NULL, and the line, or 0. */
const char *ts_message_place(TsMessage *self, int *line);

/* A message that is there already moves to the end, and the oldest of very many are dropped. */
void ts_messages_add(GListStore *messages, TsMessageLevel level, const char *text);
void ts_messages_add_problem(GListStore *messages, const TsProblem *problem);

/* Adds each problem, and empties the report. */
void ts_messages_take(GListStore *messages, TsReport *report);

/* The same for problems that end once the document at `path` is saved. */
void ts_messages_take_until_saved(GListStore *messages, TsReport *report, const char *path);

/* Removes those. */
void ts_messages_withdraw(GListStore *messages, const char *path);

/* The faults of the project as it is being edited, and those that the running game has found. */
#define TS_TOPIC_EDITS "edits"
#define TS_TOPIC_PLAY "play"

/* What has gone wrong in the steps of a level since it was last loaded. */
#define TS_TOPIC_STEPS "steps"
void ts_messages_take_from_steps(GListStore *messages, TsReport *report);

/* Turns those into notes which say that they are from before an edit. */
void ts_messages_outdate_steps(GListStore *messages);

/* Makes the report's problems, and a note that may be NULL, all that there is on a topic. Those
 * that are there already keep their place. Empties the report. */
void ts_messages_replace(GListStore *messages, const char *topic, TsReport *report,
                         const char *note);
bool ts_message_is_about(TsMessage *self, const char *topic);

/* Whether it belongs on the list of problems, and need not be shown as a message: it is a fault of
 * the project as it is being edited, or it has been found on that list. */
bool ts_message_is_listed(TsMessage *self);

/* Looks for it among the keys of `listed`, which come from ts_problem_identity. */
void ts_message_compare(TsMessage *self, const TsTable *listed);

/* Its place and cause, to g_free. */
char *ts_problem_identity(const TsProblem *problem);

#endif
