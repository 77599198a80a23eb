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

#endif
