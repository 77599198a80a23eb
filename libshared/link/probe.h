/* The debugger's end in whatever steps a world: the game, or the editor's own simulation. It obeys
 * the editor's messages, says how fast time may pass, and takes sights.
 *
 *     ts_probe_before_step(probe, world);
 *     ts_world_step(world, commands, report, &probe->profile);
 *     ts_probe_after_step(probe);                        it may have paused at a breakpoint */
#ifndef TS_LINK_PROBE_H
#define TS_LINK_PROBE_H

#include "brain/watch.h"
#include "link/link.h"
#include "link/sight.h"
#include "sim/world.h"

/* The whole step comes first, then each system. */
typedef struct TsStepCosts {
    uint64_t sums[TS_MOST_SYSTEMS + 1], worst[TS_MOST_SYSTEMS + 1];
    uint32_t steps;
} TsStepCosts;

typedef struct TsProbe {
    bool is_paused;
    int pace;       /* percent of real time */
    int steps_owed; /* to be taken although it is paused */

    /* For whoever keeps a history, to reset. */
    int32_t sought;   /* the tick to go to, or -1 */
    bool has_touched; /* it has set a value */

    TsWatch watch;
    TsBreakpoints breakpoints;
    TsTable places[2]; /* path to a TsBuffer: for the files that run, and for those sent last */
    int64_t halts;
    char *halt_file; /* NULL unless it stands at a breakpoint */
    uint32_t halt_place;

    bool is_asked; /* for a sight */
    TsBox seen;
    char *brain; /* that the designer is looking at, or NULL */

    TsProfile profile; /* of the last step */
    double counts_per_second;
    TsStepCosts gathering, costs;
} TsProbe;

/* `now` is a clock for the profile. */
TsProbe *ts_probe_new(uint64_t (*now)(void), double counts_per_second);
void ts_probe_free(TsProbe *probe);

/* False for a message that is not the debugger's. `world` may be NULL until there is one. */
bool ts_probe_obey(TsProbe *probe, TsWorld *world, const TsLinkMessage *message, TsReport *report);

/* Watches what is at a point of the map, if anything is. */
void ts_probe_pick(TsProbe *probe, const TsWorld *world, TsVec point);

void ts_probe_before_step(TsProbe *probe, TsWorld *world);
void ts_probe_after_step(TsProbe *probe);

/* Call before the world that was stepped is freed. `reloaded` is the one that sim/reload.h made of
 * it, or NULL when the next has other entities. */
void ts_probe_leave_world(TsProbe *probe, const TsWorld *reloaded);

/* The files that were sent last are now those that run. */
void ts_probe_take_breakpoints(TsProbe *probe);

/* Fills a zeroed sight, whose texts last only as long as the world's content and the probe's state.
 */
void ts_probe_look(const TsProbe *probe, const TsWorld *world, TsSight *sight);

static inline int64_t ts_handle_of(TsEntity entity)
{
    return (int64_t)(entity.generation & INT32_MAX) << 32 | entity.index;
}

/* The brain that an entity runs, or NULL. */
const TsBrain *ts_brain_of(const TsWorld *world, TsEntity entity);

#endif
