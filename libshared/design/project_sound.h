/* What a project says of sound. project_sound.c describes each member. */
#ifndef TS_DESIGN_PROJECT_SOUND_H
#define TS_DESIGN_PROJECT_SOUND_H

#include "base/array.h"

/* Every other bus passes through the master. */
typedef enum TsBus {
    TS_BUS_EFFECTS,
    TS_BUS_MUSIC,
    TS_BUS_AMBIENT,
    TS_BUS_VOICE,
    TS_BUS_MASTER,
    TS_BUS_COUNT,
} TsBus;

/* Ends with NULL. */
extern const char *const TS_BUS_NAMES[TS_BUS_COUNT + 1];

typedef struct TsAudioSettings {
    double volumes[TS_BUS_COUNT];
    double full_range, silent_range;
} TsAudioSettings;

typedef struct TsSoundVariant {
    const char *source;
} TsSoundVariant;

typedef struct TsSoundSettings {
    const char *name;
    const char *source;
    uint8_t bus;
    double volume, volume_spread, pitch, pitch_spread, pan, loop_start;
    int32_t priority, voices;
    bool placed, pauses;
    TS_ARRAY(TsSoundVariant) variants;
} TsSoundSettings;

#endif
