/* Records a game as a run. A zeroed recording is empty. */
#ifndef TS_SIM_RUN_RECORD_H
#define TS_SIM_RUN_RECORD_H

#include "sim/run.h"

typedef struct TsRecording {
    TsBuffer start; /* the header lines about the first map */
    TsBuffer lines;
    int32_t arrived; /* on the map of the last step */
    TsCommands held;
    bool is_altered; /* set it when more than the steps has changed the world: hashes then end */
} TsRecording;

/* Call after every step, from the first, with the commands that it took. */
void ts_recording_add(TsRecording *recording, const TsCommands *commands, const TsWorld *world);

/* Appends the whole run up to the world's present. A game that has ended is expected to end so. */
void ts_recording_write(const TsRecording *recording, const TsWorld *world, const TsLaunch *launch,
                        TsBuffer *out);

/* The same up to the last step that was added, without an expectation or a last hash. */
void ts_recording_write_input(const TsRecording *recording, const TsLaunch *launch, TsBuffer *out);

/* Forgets the steps that followed an earlier world. `held` are those of the step that led to it. */
void ts_recording_cut(TsRecording *recording, const TsWorld *world, const TsCommands *held);

/* Leaves the recording empty and usable. */
void ts_recording_free(TsRecording *recording);

#endif
