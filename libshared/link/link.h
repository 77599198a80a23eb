/* Messages between the editor and a game that it started with --link, as bytes for their pipes.
 * Nothing here reads, writes or waits: append messages to a buffer and send that, and feed a reader
 * whatever has arrived, in pieces of any size.
 *
 * The editor sends each unsaved document as FILE, then START. The game answers with any PROBLEMs,
 * then STARTED, or else it exits with status 1. It quits on QUIT, or when its input closes.
 *
 *     message: "TS"  version:1  kind:1  size:4  fields        (integers are little-endian)
 *     field:   tag:1  size:4  bytes  NUL
 *
 * Unknown kinds and tags are passed over and absent fields are zero, so both can be added without
 * a new version. */
#ifndef TS_LINK_LINK_H
#define TS_LINK_LINK_H

#include "base/buffer.h"
#include "base/report.h"

/* The numbers are sent: add at the end. */
typedef enum TsLinkKind {
    TS_LINK_FILE,    /* to the game: `path` has `bytes` as its content, whatever the disk says */
    TS_LINK_START,   /* to the game, once: load and play */
    TS_LINK_QUIT,    /* to the game */
    TS_LINK_PROBLEM, /* to the editor: `severity`, `path` (or NULL), `line` and `text` */
    TS_LINK_STARTED, /* to the editor: the level is loaded, also after a restart */
    TS_LINK_OUTCOME, /* to the editor: `text` is "won" or "lost", after `tick` steps */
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
} TsLinkMessage;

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
