#include "audio/mixer.h"

#include "audio/limiter.h"

#define LOUDEST_VOLUME 16.0
/* A sound in the world never leaves the far ear altogether. */
#define WIDEST_PLACED_PAN 0.8
/* From full volume to silence in under seven milliseconds. */
#define GAIN_STEP_PER_BLOCK 0.25
#define BLOCK_SECONDS ((double)TS_BLOCK_FRAMES / TS_MIXER_RATE)

/* A feed that is this near to running dry is faded out, to wait for more. */
enum { STARVING_BLOCKS = 6 };

/* A voice that was taken over fades out beside its successor, so there are slots for both. */
enum { SLOT_COUNT = 2 * TS_MIXER_VOICES };

typedef struct Slot {
    TsVoice voice;
    TsVoiceDef def;
    TsVoiceId id;
    double fade, fade_step; /* from 0 to 1, and its change in each block */
    bool stopping;
} Slot;

struct TsMixer {
    Slot slots[SLOT_COUNT];
    TsVoiceId last_id;
    double volumes[TS_BUS_COUNT];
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
    for (int bus = 0; bus < TS_BUS_COUNT; bus++) {
        mixer->volumes[bus] = 1;
    }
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
    double bus = def->bus == TS_BUS_MASTER ? 1 : mixer->volumes[def->bus];
    double volume = ts_clamp(def->volume * bus * mixer->volumes[TS_BUS_MASTER], 0, LOUDEST_VOLUME);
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
    return a->def.priority == b->def.priority ? a->id < b->id : a->def.priority < b->def.priority;
}

static void thin_out_kin(TsMixer *mixer, const TsVoiceDef *def)
{
    Slot *oldest = NULL;
    int count = 0;
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        if (slot->voice.sound && !slot->stopping && slot->def.kin == def->kin) {
            count++;
            oldest = !oldest || slot->id < oldest->id ? slot : oldest;
        }
    }
    if (oldest && def->most_kin > 0 && count >= def->most_kin) {
        oldest->stopping = true;
    }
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

static bool waits(const TsMixer *mixer, const TsVoiceDef *def)
{
    return def->paused || (mixer->paused && !def->plays_on);
}

static TsVoiceId start(TsMixer *mixer, TsVoice voice, const TsVoiceDef *def)
{
    thin_out_kin(mixer, def);
    if (!make_room(mixer, def->priority)) {
        return 0;
    }
    Slot *best = mixer->slots;
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        best = cost_of_reuse(slot) < cost_of_reuse(best) ? slot : best;
    }
    bool fades = def->fade_in > 0;
    voice.gains = fades || waits(mixer, def) ? (TsGains){{0}} : heard_gains(mixer, def);
    *best = (Slot){voice, *def, ++mixer->last_id, .fade = fades ? 0 : 1,
                   .fade_step = fades ? BLOCK_SECONDS / def->fade_in : 0};
    return best->id;
}

TsVoiceId ts_mixer_play(TsMixer *mixer, const TsSound *sound, TsVoiceDef def)
{
    bool audible = sound->frames > 0 && ts_gains_loudest(heard_gains(mixer, &def)) > 0;
    return audible ? start(mixer, (TsVoice){.sound = sound}, &def) : 0;
}

TsVoiceId ts_mixer_stream(TsMixer *mixer, TsFeed *feed, TsVoiceDef def)
{
    return start(mixer, (TsVoice){.sound = &feed->ring, .feed = feed}, &def);
}

static Slot *slot_of(TsMixer *mixer, TsVoiceId id)
{
    for (Slot *slot = mixer->slots; slot < mixer->slots + SLOT_COUNT; slot++) {
        if (slot->voice.sound && slot->id == id) {
            return slot;
        }
    }
    return NULL;
}

TsVoiceDef *ts_mixer_voice(TsMixer *mixer, TsVoiceId id)
{
    Slot *slot = slot_of(mixer, id);
    return slot ? &slot->def : NULL;
}

void ts_mixer_stop(TsMixer *mixer, TsVoiceId id, double seconds)
{
    Slot *slot = slot_of(mixer, id);
    if (slot) {
        slot->fade_step = -BLOCK_SECONDS / ts_max(seconds, BLOCK_SECONDS);
    }
}

void ts_mixer_set_volume(TsMixer *mixer, TsBus bus, double volume)
{
    mixer->volumes[bus] = volume;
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
        mixer->slots[i].stopping |= !mixer->slots[i].def.plays_on;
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
    bool waiting =
        waits(mixer, &slot->def) || ts_voice_is_starving(voice, slot->def.pitch, STARVING_BLOCKS);
    if (waiting && silent) {
        slot->stopping = slot->fade_step < 0;
        return;
    }
    slot->fade = ts_clamp(slot->fade + slot->fade_step, 0, 1);
    slot->stopping |= slot->fade == 0 && slot->fade_step < 0;
    double level = slot->stopping || waiting ? 0 : ts_vec_from_angle(90 * slot->fade).y;
    TsGains gains = heard_gains(mixer, &slot->def);
    double most = GAIN_STEP_PER_BLOCK * ts_max(ts_gains_loudest(gains), 1);
    for (int channel = 0; channel < TS_MIXER_CHANNELS; channel++) {
        gains.of[channel] = ts_approach(voice->gains.of[channel], gains.of[channel] * level, most);
    }
    ts_voice_mix(voice, slot->def.pitch, gains, block);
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
