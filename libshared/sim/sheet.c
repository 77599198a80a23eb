#include "sim/sheet.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/text.h"
#include "physics/collision_map.h"

typedef struct Reader {
    TsSheet *sheet;
    TsNames *names;
    TsReport *report;
} Reader;

static const TsShape *shapes_of_class(const Reader *reader, const TsLayer *layer,
                                      const char *class_name, uint32_t *count)
{
    TsShapes shapes = {0};
    for (size_t i = 0; i < layer->objects.count; i++) {
        const TsObject *object = layer->objects.items[i];
        if (ts_is_word(ts_object_class(NULL, object), class_name)) {
            ts_object_shapes(NULL, object, &shapes, reader->report);
        }
    }
    *count = (uint32_t)shapes.count;
    const TsShape *kept =
        ts_arena_copy(&reader->sheet->arena, shapes.items, shapes.count, sizeof *shapes.items);
    ts_array_free(&shapes);
    return kept;
}

static TsFrame read_frame(const Reader *reader, int32_t id, double ends)
{
    const TsTileset *tileset = reader->sheet->tileset;
    TsFrame frame = {(uint32_t)id, ends, ts_tileset_picture(tileset, id).size};
    TsPropertyScope scope = ts_tile_scope((TsTileRef){tileset, id, 0});
    const TsProperty *marker = ts_scope_find(&scope, "marker");
    frame.marker = marker ? ts_names_add(reader->names, marker->value) : 0;
    const TsTile *tile = ts_tileset_tile(tileset, id);
    if (!tile || !tile->shapes) {
        return frame;
    }
    frame.hit = shapes_of_class(reader, tile->shapes, "hit", &frame.hit_count);
    frame.hurt = shapes_of_class(reader, tile->shapes, "hurt", &frame.hurt_count);
    TsSocket *sockets = TS_ARENA_NEW(&reader->sheet->arena, TsSocket, tile->shapes->objects.count);
    for (size_t i = 0; i < tile->shapes->objects.count; i++) {
        const TsObject *object = tile->shapes->objects.items[i];
        if (object->shape == TS_OBJECT_POINT) {
            sockets[frame.socket_count++] =
                (TsSocket){ts_names_add(reader->names, object->name), object->position};
        }
    }
    frame.sockets = sockets;
    return frame;
}

static TsClip read_clip(const Reader *reader, int32_t id)
{
    const TsTileset *tileset = reader->sheet->tileset;
    const TsTile *tile = ts_tileset_tile(tileset, id);
    size_t count = tile && tile->frames.count ? tile->frames.count : 1;
    TsFrame *frames = TS_ARENA_NEW(&reader->sheet->arena, TsFrame, count);
    double ends = 0;
    for (size_t i = 0; i < count; i++) {
        const TsTileFrame *frame = tile && tile->frames.count ? tile->frames.items[i] : NULL;
        ends += frame ? ts_max(frame->milliseconds, 0) : 0;
        frames[i] = read_frame(reader, frame ? frame->tile_id : id, ends);
    }
    TsPropertyScope scope = ts_tile_scope((TsTileRef){tileset, id, 0});
    const TsProperty *loop = ts_scope_find(&scope, "loop");
    return (TsClip){ts_names_add(reader->names, tile ? tile->class_name : ""),
                    .loops = !loop || ts_property_is_true(loop), .frames = frames,
                    .frame_count = (uint32_t)count};
}

static TsName variant_of(const Reader *reader, const TsClip *clip, const char *suffix)
{
    char *text = ts_format("%s%s", ts_names_text(reader->names, clip->name), suffix);
    TsName name = ts_names_find(reader->names, text);
    free(text);
    return name && ts_sheet_find(reader->sheet, name) ? name : 0;
}

TsSheet *ts_sheet_new(TsTileset *tileset, TsNames *names, TsReport *report)
{
    TsSheet *sheet = TS_NEW(TsSheet);
    Reader reader = {sheet, names, report};
    TsClip *clips = TS_ARENA_NEW(&sheet->arena, TsClip, tileset->tiles.count + 1);
    sheet->tileset = tileset;
    sheet->offset = (TsVec){tileset->offset.x, tileset->offset.y};
    sheet->clips = clips;
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        if (*tileset->tiles.items[i]->class_name) {
            clips[sheet->clip_count++] = read_clip(&reader, tileset->tiles.items[i]->id);
        }
    }
    if (!sheet->clip_count) {
        bool is_collection = !tileset->columns && tileset->tiles.count;
        clips[sheet->clip_count++] =
            read_clip(&reader, is_collection ? tileset->tiles.items[0]->id : 0);
    }
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        clips[i].upward = variant_of(&reader, &clips[i], "-up");
        clips[i].downward = variant_of(&reader, &clips[i], "-down");
    }
    return sheet;
}

void ts_sheet_free(TsSheet *sheet)
{
    if (sheet) {
        ts_tileset_free(sheet->tileset);
        ts_arena_free(&sheet->arena);
        free(sheet);
    }
}

const TsClip *ts_sheet_find(const TsSheet *sheet, TsName name)
{
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        if (sheet->clips[i].name == name) {
            return &sheet->clips[i];
        }
    }
    return NULL;
}

const TsClip *ts_sheet_clip(const TsSheet *sheet, TsName name)
{
    const TsClip *clip = ts_sheet_find(sheet, name);
    return clip ? clip : &sheet->clips[0];
}

uint32_t ts_clip_frame_at(const TsClip *clip, double milliseconds)
{
    /* Steps of 1000/60 ms add up to a hair under the whole numbers that they should reach. */
    milliseconds += TS_CLIP_TOLERANCE;
    uint32_t frame = 0;
    while (frame + 1 < clip->frame_count && clip->frames[frame].ends <= milliseconds) {
        frame++;
    }
    return frame;
}

static uint64_t hash_frame(const TsFrame *frame, uint64_t hash)
{
    hash = ts_hash_integer(ts_hash_number(hash, frame->ends), frame->marker);
    hash = ts_vec_hash(hash, frame->size);
    for (uint32_t i = 0; i < frame->socket_count; i++) {
        hash = ts_vec_hash(ts_hash_integer(hash, frame->sockets[i].name), frame->sockets[i].at);
    }
    for (uint32_t i = 0; i < frame->hit_count; i++) {
        hash = ts_shape_hash(hash, &frame->hit[i]);
    }
    hash = ts_hash_integer(hash, frame->hurt_count);
    for (uint32_t i = 0; i < frame->hurt_count; i++) {
        hash = ts_shape_hash(hash, &frame->hurt[i]);
    }
    return hash;
}

uint64_t ts_sheet_hash(const TsSheet *sheet, uint64_t hash)
{
    hash = ts_vec_hash(hash, sheet->offset);
    for (uint32_t i = 0; i < sheet->clip_count; i++) {
        const TsClip *clip = &sheet->clips[i];
        hash = ts_hash_integer(ts_hash_integer(hash, clip->name), clip->loops);
        for (uint32_t j = 0; j < clip->frame_count; j++) {
            hash = hash_frame(&clip->frames[j], hash);
        }
    }
    return hash;
}
