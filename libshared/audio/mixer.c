#include "audio/mixer.h"

#include "audio/limiter.h"

#define LOUDEST_VOLUME 16.0
/* A sound in the world never leaves the far ear altogether. */
#define WIDEST_PLACED_PAN 0.8
/* From full volume to silence in under seven milliseconds. */
#define GAIN_STEP_PER_BLOCK 0.25

/* A voice that was taken over fades out beside its successor, so there are slots for both. */
enum { SLOT_COUNT = 2 * TS_MIXER_VOICES };

typedef struct Slot {
    TsVoice voice;
    TsVoiceDef def;
    uint64_t serial;
    bool stopping;
} Slot;

struct TsMixer {
    Slot slots[SLOT_COUNT];
    uint64_t next_serial;
    TsListener listener;
    bool paused;
    TsLimiter limiter;
    int16_t ready[TS_BLOCK_FRAMES][TS_MIXER_CHANNELS];
    size_t ready_left;
};

TsMixer *ts_mixer_new(void)
{
    TsMixer *mixer = TS_NEW(TsMixer);
    mixer->listener = (TsListener){.full_range = HUGE_VAL, .silent_range = HUGE_VAL};
    return mixer;
}

void ts_mixer_free(TsMixer *mixer)
{
    free(mixer);
}

static double nearness(const TsListener *listener, TsVec position)
{
    double distance = ts_vec_distance(position, listener->position);
    if (distance <= listener->full_range) {
        return 1;
    }
    if (distance < listener->silent_range) {
        return (listener->silent_range - distance) /
               (listener->silent_range - listener->full_range);
    }
    return 0;
}

static TsGains heard_gains(const TsMixer *mixer, const TsVoiceDef *def)
{
    double volume = ts_clamp(def->volume, 0, LOUDEST_VOLUME);
    double pan = def->pan;
    if (def->placed) {
        const TsListener *listener = &mixer->listener;
        double aside = (def->position.x - listener->position.x) / ts_max(listener->full_range, 1);
        volume *= nearness(listener, def->position);
        pan += WIDEST_PLACED_PAN * ts_clamp(aside, -1, 1);
    }
    return (TsGains){
        {volume * sqrt(ts_clamp(1 - pan, 0, 1)), volume * sqrt(ts_clamp(1 + pan, 0, 1))}};
}

static bool matters_less(const Slot *a, const Slot *b)
{
    return a->def.priority == b->def.priority ? a->serial < b->serial
                                              : a->def.priority < b->def.priority;
}

static bool make_room(TsMixer *mixer, int priority)
{
    Slot *least = NULL;
    int busy = 0;
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        if (slot->voice.sound && !slot->stopping) {
            busy++;
            least = !least || matters_less(slot, least) ? slot : least;
        }
    }
    if (busy < TS_MIXER_VOICES) {
        return true;
    }
    least->stopping = least->def.priority <= priority;
    return least->stopping;
}

/* What would be heard if the slot were reused at once: nothing, unless it has begun to sound. */
static double cost_of_reuse(const Slot *slot)
{
    if (!slot->voice.sound) {
        return 0;
    }
    if (!slot->stopping) {
        return HUGE_VAL;
    }
    return slot->voice.cursor > 0 ? ts_gains_loudest(slot->voice.gains) : 0;
}

bool ts_mixer_play(TsMixer *mixer, const TsSound *sound, TsVoiceDef def)
{
    TsGains gains = heard_gains(mixer, &def);
    if (sound->frames == 0 || ts_gains_loudest(gains) == 0 || !make_room(mixer, def.priority)) {
        return false;
    }
    Slot *best = mixer->slots;
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        best = cost_of_reuse(slot) < cost_of_reuse(best) ? slot : best;
    }
    TsVoice voice = ts_voice_start(sound, def.pitch, mixer->paused ? (TsGains){{0}} : gains);
    *best = (Slot){.voice = voice, .def = def, .serial = mixer->next_serial++};
    return true;
}

void ts_mixer_listen(TsMixer *mixer, TsListener listener)
{
    mixer->listener = listener;
}

void ts_mixer_pause(TsMixer *mixer, bool paused)
{
    mixer->paused = paused;
}

void ts_mixer_stop_all(TsMixer *mixer)
{
    for (size_t i = 0; i < SLOT_COUNT; i++) {
        mixer->slots[i].stopping = true;
    }
}

static void mix_slot(const TsMixer *mixer, Slot *slot, TsBlock *block)
{
    TsVoice *voice = &slot->voice;
    bool silent = ts_gains_loudest(voice->gains) == 0;
    if (slot->stopping && (silent || voice->cursor == 0)) {
        voice->sound = NULL;
        return;
    }
    if (mixer->paused && silent) {
        return;
    }
    TsGains gains =
        slot->stopping || mixer->paused ? (TsGains){{0}} : heard_gains(mixer, &slot->def);
    for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
        gains.of[channel] =
            ts_approach(voice->gains.of[channel], gains.of[channel], GAIN_STEP_PER_BLOCK);
    }
    ts_voice_mix(voice, gains, block);
}

static void mix_block(TsMixer *mixer)
{
    TsBlock block = {{{0}}};
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        if (slot->voice.sound) {
            mix_slot(mixer, slot, &block);
        }
    }
    ts_limiter_pass(&mixer->limiter, &block, mixer->ready);
    mixer->ready_left = TS_BLOCK_FRAMES;
}

void ts_mixer_render(TsMixer *mixer, int16_t *samples, size_t frames)
{
    for (size_t i = 0; i < frames; i++) {
        if (mixer->ready_left == 0) {
            mix_block(mixer);
        }
        const int16_t *frame = mixer->ready[TS_BLOCK_FRAMES - mixer->ready_left--];
        memcpy(samples + i * TS_MIXER_CHANNELS, frame, sizeof mixer->ready[0]);
    }
}
