/* Finds the files of a project that nothing uses. Show it what each file names, and it follows
 * those names from the project's own file. A zeroed one is empty. */
#ifndef TS_EDITOR_VERIFY_UNUSED_H
#define TS_EDITOR_VERIFY_UNUSED_H

#include "map/file.h"
#include "sim/content.h"

typedef struct TsUses {
    TsTable files; /* by their absolute paths */
} TsUses;

void ts_uses_mention(TsUses *uses, const TsProject *project, const TsMention *mention);
void ts_uses_content(TsUses *uses, const TsContent *content);
void ts_uses_tiled(TsUses *uses, const TsTiledFile *file);

/* `paths` are all of the project's files. Of an unused file and those that only it uses, the first
 * is warned of. Unless `is_complete`, some could not be read to the end, and only images, sounds
 * and fonts whose names stand in no file are. None is while the game names a file that is lost and
 * could have named others. */
void ts_uses_report(TsUses *uses, const TsProject *project, const TsStrings *paths,
                    bool is_complete, TsReport *report);

void ts_uses_free(TsUses *uses);

/* Whether it holds rules for automapping. */
bool ts_map_is_of_rules(const TsMap *map);

#endif
