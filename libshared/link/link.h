/* Messages between the editor and a game that it started with --link, as bytes for their pipes.
 * Nothing here reads, writes or waits: append messages to a buffer and send that, and feed a reader
 * whatever has arrived, in pieces of any size.
 *
 * The editor sends each unsaved document as FILE, then START. The game answers with any PROBLEMs,
 * then STARTED, or else it exits with status 1. It quits on QUIT, or when its input closes. Later
 * edits are more FILEs and a RELOAD. link/probe.h obeys the messages of the debugger.
 *
 *     message: "TS"  version:1  kind:1  size:4  fields        (integers are little-endian)
 *     field:   tag:1  size:4  bytes  NUL
 *
 * Unknown kinds and tags are passed over and absent fields are zero, so both can be added without
 * a new version. */
#ifndef TS_LINK_LINK_H
#define TS_LINK_LINK_H

#include "base/buffer.h"
#include "base/maths.h"
#include "base/report.h"

/* The numbers are sent: add at the end. */
typedef enum TsLinkKind {
    TS_LINK_FILE,     /* to the game: `path` has `bytes` as its content, whatever the disk says */
    TS_LINK_START,    /* to the game, once: load and play */
    TS_LINK_QUIT,     /* to the game */
    TS_LINK_PROBLEM,  /* to the editor: `severity`, `path` (or NULL), `line` and `text` */
    TS_LINK_STARTED,  /* to the editor: the level is loaded, also after a restart */
    TS_LINK_OUTCOME,  /* to the editor: `text` is "won" or "lost", after `tick` steps */
    TS_LINK_FORGET,   /* to the game: `path` is what the disk says again */
    TS_LINK_RELOAD,   /* to the game: read the files again; `number` counts these from 1 */
    TS_LINK_RELOADED, /* to the editor: the files of that `number` run, unless `severity` is set */
    TS_LINK_FAULT, /* to the editor: a PROBLEM of the files, until the next STARTED or RELOADED */
    TS_LINK_PACE,  /* to the game: `number` is percent of real time, or 0 to pause */
    TS_LINK_STEP,  /* to the game: pause after one more step */
    TS_LINK_WATCH, /* to the game: `entity`, or else that of the object `number` */
    TS_LINK_SET,   /* to the game: the variable or field `text` of `entity` becomes `bytes` */
    /* To the game: `bytes` are the places, 4 bytes each, of all breakpoints in `path`. With
     * `number` they are for the files that were sent last, else for those that run. */
    TS_LINK_BREAKPOINTS,
    /* To the game: answer with one SIGHT. `bytes` is a box as ts_link_box writes it, and `path` a
     * brain that the designer is looking at. */
    TS_LINK_LOOK,
    TS_LINK_SIGHT,  /* to the editor: `bytes` are as link/sight.h writes them */
    TS_LINK_WINDOW, /* to the game: it is to open at the box `bytes`, and with `number` stay on top
                     */
    TS_LINK_SEEK,   /* to the game: pause, and go to `tick` */
    TS_LINK_REPLAY, /* to the game, before START: the run `path` plays until a person takes over */
    /* To the editor, before a SIGHT: `bytes` are as link/take.h writes them, from `tick` on and
     * after `number` bytes of the run. */
    TS_LINK_TAKE,
    TS_LINK_KIND_COUNT,
} TsLinkKind;

/* In a message that was read, the fields which its kind needs are not NULL. */
typedef struct TsLinkMessage {
    TsLinkKind kind;
    const char *path;
    const char *text;
    const void *bytes;
    size_t size;
    int64_t severity; /* a TsSeverity */
    int64_t line;
    int64_t tick;
    int64_t number;
    int64_t entity; /* its generation times 2^32, plus its index */
} TsLinkMessage;

enum { TS_LINK_BOX_SIZE = 16, TS_SLOW_PACE = 25 };

/* In whole pixels. A message without a box gives an empty one. */
void ts_link_box(unsigned char bytes[TS_LINK_BOX_SIZE], TsBox box);
TsBox ts_link_box_of(const TsLinkMessage *message);

/* Appends to `out`. */
void ts_link_write(TsBuffer *out, const TsLinkMessage *message);

/* A zeroed reader is ready. */
typedef struct TsLinkReader {
    TsBuffer received;
    size_t taken;
    const char *fault; /* the translated reason why nothing more can be read, or NULL */
} TsLinkReader;

void ts_link_feed(TsLinkReader *reader, const void *bytes, size_t size);

/* Takes the next whole message, which points into the reader until it is next fed. False when none
 * has arrived, and for ever once `fault` is set. */
bool ts_link_next(TsLinkReader *reader, TsLinkMessage *message);

void ts_link_reader_free(TsLinkReader *reader);

#endif
