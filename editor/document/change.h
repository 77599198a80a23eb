/* The one way in which the editor announces that something changed. Documents and the workbench
 * emit the signal "changed" with a TsChange, and the workbench passes on those of its documents:
 *
 *     static void follow(MyView *view, const TsChange *change);
 *     ts_follow(document, follow, view); */
#ifndef TS_EDITOR_DOCUMENT_CHANGE_H
#define TS_EDITOR_DOCUMENT_CHANGE_H

#include <glib-object.h>

#include "base/maths.h"

typedef struct TsDocument TsDocument;

typedef enum TsChangeKind {
    /* Of a document. */
    TS_CHANGE_CELLS,   /* within `area` */
    TS_CHANGE_OBJECTS, /* within `area` */
    TS_CHANGE_LAYERS,
    TS_CHANGE_TILESETS,
    TS_CHANGE_ELEMENTS, /* of a prefab or brain, whose tree is now another */
    TS_CHANGE_SELECTION,
    TS_CHANGE_TOOL,
    TS_CHANGE_HISTORY,  /* a step was made, undone or redone */
    TS_CHANGE_FILE,     /* it was saved, or has another path */
    TS_CHANGE_CONFLICT, /* another program changed its file, and it has unsaved edits */
    TS_CHANGE_OPENED,
    TS_CHANGE_CLOSED,
    TS_CHANGE_REVEAL, /* it is to come to the front, and show its selection or `line` */
    /* Of the workbench. */
    TS_CHANGE_PROJECT, /* the project and its prefabs were read again */
    TS_CHANGE_PLAYTEST,
    TS_CHANGE_LIVE,   /* the debugger has news of the game, or other breakpoints */
    TS_CHANGE_HALTED, /* at a breakpoint, which has been revealed */
    TS_CHANGE_TAKE,   /* what editor/document/review.h knows of the last playtest */
    TS_CHANGE_FRONT,  /* another document is in front */
    TS_CHANGE_RENUMBERED,
    TS_CHANGE_FAULTS, /* a check of the project has changed those of an open brain */
} TsChangeKind;

typedef struct TsChange {
    TsChangeKind kind;
    TsDocument *document; /* NULL for a change of the workbench */
    TsBox area;           /* in map pixels */
    TsDocument *former;   /* the one whose place an opened document takes, or NULL */
    const struct TsRenumbering *renumbering;
    int line;
} TsChange;

/* Calls `handler(follower, change)` for as long as the follower, a GObject, lives. */
#define ts_follow(source, handler, follower)                                                       \
    g_signal_connect_object(source, "changed", G_CALLBACK(handler), follower, G_CONNECT_SWAPPED)

static inline guint ts_change_signal_new(gpointer class)
{
    return g_signal_new("changed", G_TYPE_FROM_CLASS(class), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                        G_TYPE_NONE, 1, G_TYPE_POINTER);
}

#endif
