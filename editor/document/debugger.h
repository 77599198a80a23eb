/* What the editor knows of the game that is running, and where that is to halt. Each workbench has
 * one, and announces TS_CHANGE_LIVE when it has news, at most once for each frame of the game. */
#ifndef TS_EDITOR_DOCUMENT_DEBUGGER_H
#define TS_EDITOR_DOCUMENT_DEBUGGER_H

#include "editor/document/workbench.h"
#include "link/link.h"
#include "link/sight.h"

G_DECLARE_FINAL_TYPE(TsDebugger, ts_debugger, TS, DEBUGGER, GObject)

TsDebugger *ts_workbench_debugger(TsWorkbench *workbench);

/* What the watched entity's brain shows of a state, a transition or a node. */
typedef struct TsLight {
    TsLightKind kind;
    double age; /* seconds since it last ran or was tried; of a state, since it was entered */
    const char
        *reason; /* such as "distance 212, needs under 160", or ""; lasts until the next news */
    int recency; /* 1 for the transition that fired last, 2 for the one before...; or 0 */
    bool halted; /* the game stands at its breakpoint */
} TsLight;

TsLight ts_debugger_light(TsDebugger *self, TsDesignDocument *document, int id);

/* Whether any of its elements has a light. */
bool ts_debugger_watches(TsDebugger *self, TsDesignDocument *document);

/* On a state, a transition or a node. They are no part of the file. */
bool ts_debugger_has_breakpoint(TsDebugger *self, TsDesignDocument *document, int id);
void ts_debugger_set_breakpoint(TsDebugger *self, TsDesignDocument *document, int id, bool on);
void ts_debugger_clear_breakpoints(TsDebugger *self);
bool ts_debugger_has_any_breakpoint(TsDebugger *self);

/* The last that was seen, until the next news. NULL while nothing runs. */
const TsSight *ts_debugger_sight(TsDebugger *self);

/* Whether that is of this map. */
bool ts_debugger_shows(TsDebugger *self, const TsDocument *map);

/* Sends the game one of the messages that link/probe.h obeys. */
void ts_debugger_order(TsDebugger *self, TsLinkMessage message);

/* The part of the map of which sprites are wanted. */
void ts_debugger_look_at(TsDebugger *self, TsBox box);

/* Opens an element of the running brain, as a sight names it, and selects it. */
void ts_debugger_reveal(TsDebugger *self, const char *path, int64_t place);

/* The rest is for what runs the level: a playtest, or a simulation. */
typedef struct TsDebuggee {
    void (*send)(gpointer data, const TsLinkMessage *message);
    void (*end)(gpointer data); /* must detach it */
    gpointer data;
} TsDebuggee;

/* Ends the one before. Detaching does nothing unless `data` is that of the present one. */
void ts_debugger_attach(TsDebugger *self, TsDebuggee debuggee);
void ts_debugger_detach(TsDebugger *self, gpointer data);

/* It has been sent the documents as they are now; it runs those that it was sent last. */
void ts_debugger_note_sent(TsDebugger *self);
void ts_debugger_note_running(TsDebugger *self);

/* Sends a LOOK, and takes the SIGHT that answers it. */
void ts_debugger_ask(TsDebugger *self);
void ts_debugger_see(TsDebugger *self, const void *bytes, size_t size);

#endif
