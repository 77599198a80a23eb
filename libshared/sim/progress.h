/* What players take from one map to the next, and what a saved game holds: named values as text, so
 * that it outlives an update of the game. A value whose variable or object is gone is skipped.
 *
 *     <progress version="1" map="maps/cave.tmx" arrival="west" tick="5400" random="77">
 *      <value name="coins" value="12"/>
 *      <value player="1" name="health.current" value="70"/>
 *      <value map="maps/field.tmx" object="31" name="object.gone" value="1"/>
 *     </progress>
 *
 * sim/progress_take.h takes it from a world, and TsStart brings it into one. */
#ifndef TS_SIM_PROGRESS_H
#define TS_SIM_PROGRESS_H

#include "base/random.h"
#include "base/xml.h"

/* The names that are not those of variables. A player's home is the id of the map's object that
 * stands there, so that it moves with that object, or else the place of its feet. */
#define TS_RECORD_PREFAB "player.prefab"
#define TS_RECORD_NAME "player.name"
#define TS_RECORD_HOME "home.object"
#define TS_RECORD_X "home.x"
#define TS_RECORD_Y "home.y"
#define TS_RECORD_HEALTH "health.current"
#define TS_RECORD_GONE "object.gone"

typedef struct TsRecord {
    const char *map; /* NULL for the game's and the players' */
    int32_t object, player;
    const char *name, *value;
} TsRecord;

typedef struct TsProgress {
    const char *map;     /* relative to the project */
    const char *arrival; /* an object's name, or NULL */
    int32_t tick;
    TsRandom random;
    TS_ARRAY(TsRecord) records;
    TsArena arena;
} TsProgress;

/* Copies the texts. */
void ts_progress_add(TsProgress *progress, TsRecord record);

/* NULL when it is not recorded. */
const char *ts_progress_get(const TsProgress *progress, const char *map, int32_t object,
                            int32_t player, const char *name);

/* These accept NULL. */
TsProgress *ts_progress_copy(const TsProgress *progress);
void ts_progress_free(TsProgress *progress);

/* Makes an empty element hold it, be that a file's root or a part of a larger file. */
void ts_progress_write(const TsProgress *progress, TsXml *xml, TsXmlNode *element);

/* NULL after an error. `file` is for messages. */
TsProgress *ts_progress_read(const TsXmlNode *element, const char *file, TsReport *report);

#endif
