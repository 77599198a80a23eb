#include "base/i18n.h"
#include "design/project_sections.h"

enum { MOST_SOUNDS = 4096, MOST_VARIANTS = 32 };

const char *const TS_BUS_NAMES[] = {"effects", "music", "ambient", "voice", "master", NULL};

static const TsField AUDIO_FIELDS[] = {
    {TS_NUMBER(TsAudioSettings, volumes[TS_BUS_MASTER], "master"), "1", 0, 4,
     .help = N_("Multiplies the volume of everything.")},
    {TS_NUMBER(TsAudioSettings, volumes[TS_BUS_MUSIC], "music"), "1", 0, 4,
     .help = N_("Multiplies the volume of music.")},
    {TS_NUMBER(TsAudioSettings, volumes[TS_BUS_EFFECTS], "effects"), "1", 0, 4,
     .help = N_("Multiplies the volume of effects.")},
    {TS_NUMBER(TsAudioSettings, volumes[TS_BUS_AMBIENT], "ambient"), "1", 0, 4,
     .help = N_("Multiplies the volume of ambient sound.")},
    {TS_NUMBER(TsAudioSettings, volumes[TS_BUS_VOICE], "voice"), "1", 0, 4,
     .help = N_("Multiplies the volume of speech.")},
    {TS_NUMBER(TsAudioSettings, full_range, "near"), "1", 0, 1000,
     .help = N_("Sounds are heard in full within this distance from the middle of the screen, "
                "where 1 reaches its corners.")},
    {TS_NUMBER(TsAudioSettings, silent_range, "far"), "2.5", 0, 1000,
     .help = N_("They fade to nothing at this distance, and are dropped beyond it.")},
};

const TsSection TS_AUDIO_SECTION = {
    TS_SCHEMA("audio", TsAudioSettings, AUDIO_FIELDS,
              N_("The balance of the buses, which players' own volumes multiply.")),
    TS_SECTION_SINGLE,
    offsetof(TsProject, audio),
};

static const TsField VARIANT_FIELDS[] = {
    {TS_TEXT(TsSoundVariant, source, "source", SOUND), .help = N_("The recording.")},
};

static const TsSection VARIANT = {
    TS_SCHEMA("variant", TsSoundVariant, VARIANT_FIELDS,
              N_("Another recording of a sound. One is picked at random, never twice running.")),
    TS_SECTION_LISTED,
    offsetof(TsSoundSettings, variants),
    MOST_VARIANTS,
};

static const TsField SOUND_FIELDS[] = {
    {TS_TEXT(TsSoundSettings, name, "name", NOTHING), .help = N_("What it is called.")},
    {TS_TEXT(TsSoundSettings, source, "source", SOUND),
     .help = N_("The recording. Whatever plays this file gets these settings.")},
    {TS_CHOICE(TsSoundSettings, bus, "bus"), "effects",
     .help = N_("Which of the player's volumes it obeys."), .choices = TS_BUS_NAMES},
    {TS_NUMBER(TsSoundSettings, volume, "volume"), "1", 0, 16, .help = N_("1 is as recorded.")},
    {TS_NUMBER(TsSoundSettings, volume_spread, "volume-spread"), "0", 0, 1,
     .help = N_("The share by which each playing may be louder or softer.")},
    {TS_NUMBER(TsSoundSettings, pitch, "pitch"), "1", 0.0625, 16,
     .help = N_("2 is an octave higher, and twice as fast.")},
    {TS_NUMBER(TsSoundSettings, pitch_spread, "pitch-spread"), "0", 0, 0.9,
     .help = N_("The share by which each playing may be higher or lower.")},
    {TS_NUMBER(TsSoundSettings, pan, "pan"), "0", -1, 1,
     .help = N_("From the left ear alone to the right ear alone.")},
    {TS_INTEGER(TsSoundSettings, priority, "priority"), "0", -1000, 1000,
     .help = N_("When every voice is busy, the oldest sound of the lowest priority gives way.")},
    {TS_INTEGER(TsSoundSettings, voices, "voices"), "0", 0, 64,
     .help = N_("How many of it can play at once. One more replaces the oldest. 0 is no limit.")},
    {TS_BOOL(TsSoundSettings, placed, "placed"), "true",
     .help = N_("Whether it fades and pans by where it happens.")},
    {TS_BOOL(TsSoundSettings, pauses, "pauses"), "true",
     .help = N_("Whether it waits while the game is paused. Music plays on.")},
    {TS_NUMBER(TsSoundSettings, loop_start, "loop-start"), "0", 0, 1e5, N_("s"),
     N_("As music, where it goes on from each time that it ends.")},
};

const TsSection TS_SOUND_SECTION = {
    TS_SCHEMA("sound", TsSoundSettings, SOUND_FIELDS,
              N_("How a sound is played. One for each that needs more than the defaults.")),
    TS_SECTION_NAMED,
    offsetof(TsProject, sounds),
    MOST_SOUNDS,
    .children = (const TsSection *const[]){&VARIANT, NULL},
};
