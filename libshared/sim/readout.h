/* Values by name, for what shows them: a HUD, the {placeholders} of dialogue, a debugger. The name
 * may be any expression, such as `coins` or `player2.health < 20`. Reading never changes a world.
 */
#ifndef TS_SIM_READOUT_H
#define TS_SIM_READOUT_H

#include "sim/values.h"

typedef struct TsReadout {
    double number;
    const char *text; /* for a name or a choice, else NULL; it lasts as long as the content */
} TsReadout;

/* For a HUD: bare names are the first player's. */
TsSubject ts_subject_of_players(const TsWorld *world);

/* For the line of dialogue that is shown. */
TsSubject ts_subject_of_line(const TsWorld *world);

/* False when the expression has a fault, or is the name of something that is not there now, such as
 * the health of a player who has not joined. */
bool ts_readout(const TsWorld *world, TsSubject subject, const char *expression, TsReadout *value);

/* Reports the faults of an expression, for content that has loaded anything. The reader brings the
 * report, the file, the line and the schema of `field`. */
bool ts_readout_check(const TsContent *content, const char *expression, const TsFieldReader *reader,
                      const TsField *field);

/* Warns of the faults of a text's {placeholders}, as draw/wording.h knows them. */
void ts_readout_check_text(const TsContent *content, const char *text, const TsFieldReader *reader);

#endif
