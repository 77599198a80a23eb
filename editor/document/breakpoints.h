/* For the debugger: the breakpoints of each file, and which element of an open document each place
 * in a file that the game has stands for. The document may have been edited since. */
#ifndef TS_EDITOR_DOCUMENT_BREAKPOINTS_H
#define TS_EDITOR_DOCUMENT_BREAKPOINTS_H

#include "editor/document/workbench.h"
#include "link/link.h"

typedef struct TsBreakpointBook TsBreakpointBook;

TsBreakpointBook *ts_breakpoint_book_new(TsWorkbench *workbench);
void ts_breakpoint_book_free(TsBreakpointBook *book);

/* Keeps the breakpoints of a file that is closed or read again, while it has as many elements. */
void ts_breakpoint_book_follow(TsBreakpointBook *book, const TsChange *change);

bool ts_breakpoint_book_has(TsDesignDocument *document, int id);
void ts_breakpoint_book_set(TsDesignDocument *document, int id, bool on);
bool ts_breakpoint_book_is_empty(const TsBreakpointBook *book);
void ts_breakpoint_book_clear(TsBreakpointBook *book);

/* As for the debugger. */
void ts_breakpoint_book_note_sent(const TsBreakpointBook *book);
void ts_breakpoint_book_note_running(const TsBreakpointBook *book);

/* The id of the element at a place of the file that runs, or -1. */
int ts_running_element(TsDesignDocument *document, int64_t place);

/* Sends them all, for the files that run and for those that were sent last. */
void ts_breakpoint_book_send(TsBreakpointBook *book,
                             void (*send)(gpointer data, const TsLinkMessage *message),
                             gpointer data);

#endif
