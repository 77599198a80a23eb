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

/* A message that is there already moves to the end, and the oldest of very many are dropped. */
void ts_messages_add(GListStore *messages, TsMessageLevel level, const char *text);
void ts_messages_add_problem(GListStore *messages, const TsProblem *problem);

/* Adds each problem, and empties the report. */
void ts_messages_take(GListStore *messages, TsReport *report);

/* The same for problems that end once the document at `path` is saved. */
void ts_messages_take_until_saved(GListStore *messages, TsReport *report, const char *path);

/* Removes those. */
void ts_messages_withdraw(GListStore *messages, const char *path);

#endif
