/* The words by which the files of a project find each other, such as tags and signals. A word is
 * given in some places and wanted in others. At the end, each that is wanted and was not found is a
 * warning. A zeroed ledger is empty. */
#ifndef TS_EDITOR_VERIFY_LEDGER_H
#define TS_EDITOR_VERIFY_LEDGER_H

#include "base/report.h"

typedef enum TsWordKind {
    TS_WORD_TAG,
    TS_WORD_BODY_LAYER,
    TS_WORD_SENT,  /* a signal, which its senders give and its listeners want */
    TS_WORD_HEARD, /* the reverse */
    TS_WORD_TIMER,
    TS_WORD_CLIP,
    TS_WORD_SOCKET,
    TS_WORD_MARKER,
    TS_WORD_TILE_LAYER,
    TS_WORD_ARRIVAL,
    TS_WORD_KINDS,
} TsWordKind;

typedef struct TsWord {
    const char *text;
    const char *file;
    int line;
    const char *map; /* of an arrival */
    bool is_offer;   /* it may well go unanswered, so only a near miss is reported */
} TsWord;

typedef struct TsLedger {
    TsTable given[TS_WORD_KINDS];
    TsTable possible[TS_WORD_KINDS]; /* found wherever they are wanted, and never suggested */
    bool is_open[TS_WORD_KINDS];     /* any word may be given */
    TsTable wants;
} TsLedger;

/* Looks for it among the keys of `among`, or with NULL among all that is ever given. A place that
 * is asked about several times needs to find its word only once. Standard files want nothing. */
void ts_ledger_want(TsLedger *ledger, TsWordKind kind, TsWord word, const TsTable *among);

/* Unless `is_complete`, words may be given in files that could not be read, and only near misses
 * are reported. */
void ts_ledger_report(const TsLedger *ledger, bool is_complete, TsReport *report);

void ts_ledger_free(TsLedger *ledger);

#endif
