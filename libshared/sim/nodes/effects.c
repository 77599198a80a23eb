/* Nodes that change what is seen and heard, and the map's tiles. */
#include "base/text.h"
#include "sim/look.h"
#include "sim/nodes/nodes.h"

enum { MOST_PARTICLES = 10000, MOST_SOUNDS = 256 };

typedef struct Animate {
    TsName clip;
    bool restart;
} Animate;

static const TsField ANIMATE[] = {
    {TS_NAME(Animate, clip, "clip", CLIP), "idle", .help = N_("A clip of the sprite's sheet.")},
    {TS_BOOL(Animate, restart, "restart"), "false",
     .help = N_("Starts it from the beginning even if it is playing already.")},
};

static void start_clip(TsSprite *sprite, TsName clip)
{
    sprite->clip = clip;
    sprite->time = 0;
    sprite->frame = -1;
}

static TsStatus animate(TsAgent *agent, const TsNode *node)
{
    const Animate *settings = node->settings;
    TsSprite *sprite = OWN(TsSprite, TS_SPRITE);
    if (sprite->clip != settings->clip || settings->restart) {
        start_clip(sprite, settings->clip);
    }
    return TS_SUCCESS;
}

typedef struct Sound {
    TsName source;
    double volume, pitch;
    bool everywhere;
} Sound;

static const TsField SOUND[] = {
    {TS_NAME(Sound, source, "source", SOUND), .help = N_("A WAV or Ogg Vorbis file."),
     .needed = true},
    {TS_NUMBER(Sound, volume, "volume"), "1", 0, 4, .help = N_("Multiplies its loudness.")},
    {TS_NUMBER(Sound, pitch, "pitch"), "1", 0.1, 10,
     .help = N_("Multiplies its speed. 2 is an octave higher.")},
    {TS_BOOL(Sound, everywhere, "everywhere"), "false",
     .help = N_("It is heard alike wherever the entity is.")},
};

static TsStatus sound(TsAgent *agent, const TsNode *node)
{
    const Sound *settings = node->settings;
    TsWorld *world = agent->host;
    if (settings->source && world->sounds.count < MOST_SOUNDS) {
        ts_array_push(&world->sounds,
                      (TsSoundCue){settings->source, *OWN(TsVec, TS_POSITION), settings->volume,
                                   settings->pitch, settings->everywhere});
    }
    return TS_SUCCESS;
}

static TsStatus music(TsAgent *agent, const TsNode *node)
{
    *ts_world_music(agent->host, TS_MUSIC) = *(const TsMusic *)node->settings;
    return TS_SUCCESS;
}

static TsStatus ambience(TsAgent *agent, const TsNode *node)
{
    *ts_world_music(agent->host, TS_AMBIENCE) = *(const TsMusic *)node->settings;
    return TS_SUCCESS;
}

typedef struct Particles {
    TsName sheet, clip;
    int32_t count;
    uint32_t tint;
    double x, y, angle, spread, speed, gravity, seconds;
} Particles;

static const TsField PARTICLES[] = {
    {TS_NAME(Particles, sheet, "sheet", SHEET), ":/art/spark.tsx",
     .help = N_("The tileset that holds their frames.")},
    {TS_NAME(Particles, clip, "clip", CLIP), "idle", .help = N_("Each plays it once in its life.")},
    {TS_INTEGER(Particles, count, "count"), "8", 1, 1000, .help = N_("How many.")},
    {TS_COLOR(Particles, tint, "tint"), "#ffffff", .help = N_("Multiplies their colours.")},
    {TS_NUMBER(Particles, x, "x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far ahead of the centre they start.")},
    {TS_NUMBER(Particles, y, "y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the centre they start.")},
    {TS_NUMBER(Particles, angle, "angle"), "-90", -360, 360, N_("°"),
     N_("Their direction, clockwise from ahead.")},
    {TS_NUMBER(Particles, spread, "spread"), "360", 0, 360, N_("°"),
     N_("The fan in which they scatter.")},
    {TS_NUMBER(Particles, speed, "speed"), "160", 0, TS_FAST, N_("px/s"),
     N_("How fast the fastest leave.")},
    {TS_NUMBER(Particles, gravity, "gravity"), "500", -TS_FAST, TS_FAST, N_("px/s²"),
     N_("How they fall.")},
    {TS_NUMBER(Particles, seconds, "seconds"), "0.4", 0, 60, N_("s"),
     N_("How long the longest last.")},
};

static TsStatus particles(TsAgent *agent, const TsNode *node)
{
    const Particles *settings = node->settings;
    TsWorld *world = agent->host;
    TsRandom *random = &ts_world_game(world)->cosmetic;
    TsAffine ahead = ts_look_forward(world, agent->entity);
    TsVec start = ts_vec_add(*OWN(TsVec, TS_POSITION),
                             ts_affine_apply(ahead, (TsVec){settings->x, settings->y}));
    for (int32_t i = 0; i < settings->count && world->particles.count < MOST_PARTICLES; i++) {
        double angle = settings->angle + settings->spread * ts_random_between(random, -0.5, 0.5);
        double speed = settings->speed * ts_random_between(random, 0.4, 1);
        double seconds = settings->seconds * ts_random_between(random, 0.6, 1);
        TsVec velocity = ts_affine_apply(ahead, ts_vec_scale(ts_vec_from_angle(angle), speed));
        ts_array_push(&world->particles,
                      (TsParticle){start, velocity, settings->gravity, settings->sheet,
                                   settings->clip, settings->tint, 0, ts_ticks(seconds)});
    }
    return TS_SUCCESS;
}

typedef struct SetTile {
    const char *layer;
    double x, y;
    int32_t gid;
} SetTile;

static const TsField SET_TILE[] = {
    {TS_TEXT(SetTile, layer, "layer", NOTHING), "", .names = TS_NAMES_TILE_LAYER,
     .help = N_("The name of a tile layer."), .needed = true},
    {TS_NUMBER(SetTile, x, "x"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far ahead of the centre the cell is.")},
    {TS_NUMBER(SetTile, y, "y"), "0", -TS_FAR, TS_FAR, N_("px"),
     N_("How far below the centre the cell is.")},
    {TS_INTEGER(SetTile, gid, "gid"), "0", 0, ~TS_FLIP_BITS,
     .help = N_("The tile, as the map numbers it. 0 empties the cell.")},
};

static TsStatus set_tile(TsAgent *agent, const TsNode *node)
{
    const SetTile *settings = node->settings;
    TsWorld *world = agent->host;
    const TsContent *content = world->content;
    TsVec offset = {settings->x, settings->y};
    TsVec place =
        ts_vec_add(*OWN(TsVec, TS_POSITION), ts_look_socket(world, agent->entity, 0, offset));
    for (size_t i = 0; i < content->layers.count; i++) {
        const TsLayer *layer = content->layers.items[i];
        if (layer->kind == TS_LAYER_TILES && ts_equal(layer->name, settings->layer)) {
            TsCell cell =
                ts_cell_at(content->map, ts_vec_sub(place, ts_layer_offset(content->map, layer)));
            ts_tile_edits_set(&world->tiles,
                              (TsTileEdit){(int32_t)i, cell.y, cell.x, (uint32_t)settings->gid});
            world->work->space.has_added_tiles |= settings->gid != 0;
            return TS_SUCCESS;
        }
    }
    TS_EXPLAIN(agent, node, _("the map has no tile layer \"%s\""), settings->layer);
    return TS_FAILURE;
}

static TsStatus play_through(TsAgent *agent, const TsNode *node)
{
    TsSprite *sprite = OWN(TsSprite, TS_SPRITE);
    TsName clip = ((const Animate *)node->settings)->clip;
    if (ts_node_is_starting(agent, node)) {
        start_clip(sprite, clip);
    }
    const TsSheet *sheet = ts_content_sheet(((TsWorld *)agent->host)->content, sprite->sheet);
    const TsClip *playing =
        sheet && sprite->clip == clip ? ts_look_clip(sheet, sprite, OWN(TsPose, TS_POSE)) : NULL;
    /* A clip that loops starts its time again. */
    uint32_t *longest = ts_node_memory(agent, node);
    bool is_over = !playing || sprite->time >= ts_clip_length(playing) || sprite->time < *longest;
    *longest = (uint32_t)ts_floor(sprite->time);
    return is_over ? TS_SUCCESS : TS_RUNNING;
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("animate", Animate, ANIMATE, N_("Plays a clip.")), N_("play {clip}"), TS_NODE_ACTION,
     animate, .needs = TS_BIT(TS_SPRITE)},
    {{"play", N_("Plays a clip from its beginning, and waits until it has played once."), ANIMATE,
      1, sizeof(Animate)},
     N_("play {clip} through"),
     TS_NODE_TASK,
     play_through,
     .memory_words = 1,
     .needs = TS_BIT(TS_SPRITE)},
    {TS_SCHEMA("music", TsMusic, TS_MUSIC_FIELDS, N_("Fades over to other music, or to silence.")),
     N_("music {source}"), TS_NODE_ACTION, music, .cosmetic = true},
    {TS_SCHEMA("ambience", TsMusic, TS_MUSIC_FIELDS,
               N_("Fades over to another sound of the place.")),
     N_("ambience {source}"), TS_NODE_ACTION, ambience, .cosmetic = true},
    {TS_SCHEMA("sound", Sound, SOUND, N_("Plays a sound where the entity is.")),
     N_("sound {source}"), TS_NODE_ACTION, sound, .cosmetic = true},
    {TS_SCHEMA("particles", Particles, PARTICLES,
               N_("Throws off particles, which never affect the game.")),
     N_("particles"), TS_NODE_ACTION, particles, .cosmetic = true},
    {TS_SCHEMA("set-tile", SetTile, SET_TILE,
               N_("Changes a cell of the map. It fails when the map has no such layer.")),
     N_("set a tile of {layer}"), TS_NODE_ACTION, set_tile},
};

const TsNodeGroup TS_EFFECT_NODES = {KINDS, TS_COUNT(KINDS), N_("Effects")};
