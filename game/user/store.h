/* The folder in which one game keeps a player's options, saved game and scores. Files are replaced
 * in one step. One that cannot be used is renamed, and so never overwritten. Trouble here is a
 * warning: the game goes on. A zeroed store keeps nothing. */
#ifndef TS_GAME_USER_STORE_H
#define TS_GAME_USER_STORE_H

#include "design/project.h"

typedef struct TsStore {
    char *folder;
    TsStrings set_aside; /* the new paths of the files that were unusable */
    TsTable guarded;     /* those that could not even be renamed */
} TsStore;

void ts_store_open(TsStore *store, const TsProject *project, TsReport *report);
void ts_store_close(TsStore *store);

/* Judges a file's content, whose bytes it may take over, and reports why it is of no use. */
typedef bool TsStoreReader(TsBuffer *content, const char *path, void *context, TsReport *report);

/* False when there is no such file, or it was unusable and has been set aside. */
bool ts_store_read(TsStore *store, const char *name, TsStoreReader *read, void *context,
                   TsReport *report);

bool ts_store_write(TsStore *store, const char *name, const TsXml *xml, TsReport *report);

/* For readers of XML: the file's tree, if its root has that name and a version up to `newest`. */
TsXml *ts_store_parse(TsBuffer *content, const char *path, const char *root, int newest,
                      TsReport *report);

#endif
