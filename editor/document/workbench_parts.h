/* What the files of the workbench share. */
#ifndef TS_EDITOR_DOCUMENT_WORKBENCH_PARTS_H
#define TS_EDITOR_DOCUMENT_WORKBENCH_PARTS_H

#include "editor/document/workbench.h"

struct _TsWorkbench {
    GObject parent;
    char *standard_folder;
    TsFiles *files;
    TsAssets *assets;
    TsContent *content;
    GHashTable *prefabs; /* name to TsArchetype, of those that compiled */
    GPtrArray *documents;
    TsDocument *front;
    GPtrArray *overlaid; /* the paths that unsaved documents hide */
    GPtrArray *listing;  /* every file of the project, then every standard one */
    GListStore *messages;

    /* Path to the state of each file that a game may read, as far as its changes have been told. */
    GHashTable *stock;
    guint disk_changes; /* counts the changes of files that no document announces */

    /* Path to the TsTilesetDocument, open or not, that maps show instead of what they loaded. */
    GHashTable *tilesets;

    TsJobRunner runner;
    gpointer runner_data;
    bool busy;
    bool is_behind;       /* a script has changed since the prefabs were compiled */
    bool is_half_changed; /* documents are being changed together, so nothing is compiled yet */
};

/* To free(). */
char *ts_full_path(const char *path);

/* For a file whose new state is no news, since what it holds has been announced. */
void ts_workbench_restock(TsWorkbench *self, const TsDocument *document);
bool ts_workbench_has_in_stock(TsWorkbench *self, const TsDocument *document);

void ts_workbench_overlay_unsaved(TsWorkbench *self);
void ts_workbench_pass_on(TsWorkbench *self, const TsChange *change);

/* workbench_tilesets.c: sees each change of a document before the window does. */
void ts_workbench_share_tilesets(TsWorkbench *self, const TsChange *change);

/* Whether the step of that revision was made from the document that is in front. */
bool ts_workbench_made_from_front(TsWorkbench *self, guint step);

#endif
