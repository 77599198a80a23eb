#include "editor/document/aseprite.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/tileset_document.h"
#include "editor/document/tileset_edits.h"

typedef struct Frame {
    TsRect place;
    int32_t milliseconds, line;
    int32_t id; /* of its tile */
} Frame;

typedef struct Tag {
    const char *name, *direction;
    int32_t from, to, line;
} Tag;

typedef struct Sheet {
    const char *path;
    TsReport *report;
    TsJsonFile *json;
    TS_ARRAY(Frame) frames;
    TS_ARRAY(Tag) tags;
} Sheet;

static void clear_sheet(Sheet *sheet)
{
    ts_json_free(sheet->json);
    ts_array_free(&sheet->frames);
    ts_array_free(&sheet->tags);
}

static bool read_number(const Sheet *sheet, const TsJson *owner, const char *key, int32_t least,
                        int32_t most, int32_t *result)
{
    const TsJson *value = ts_json_get(owner, key);
    double number = 0;
    if (!value || value->type != TS_JSON_NUMBER || !ts_parse_number(value->text, &number) ||
        number < least || number > most || number != floor(number)) {
        return ts_fail(sheet->report, sheet->path, value ? value->line : owner->line,
                       _("\"%s\" must be a whole number from %d to %d"), key, least, most);
    }
    *result = (int32_t)number;
    return true;
}

static bool read_frame(Sheet *sheet, const TsJson *entry)
{
    const TsJson *place = ts_json_get(entry, "frame");
    Frame frame = {.line = entry->line};
    if (!place) {
        return ts_fail(sheet->report, sheet->path, entry->line, _("a frame needs a \"frame\""));
    }
    bool good = read_number(sheet, place, "x", 0, TS_LIMIT_IMAGE_SIDE, &frame.place.x) &&
                read_number(sheet, place, "y", 0, TS_LIMIT_IMAGE_SIDE, &frame.place.y) &&
                read_number(sheet, place, "w", 1, TS_LIMIT_IMAGE_SIDE, &frame.place.width) &&
                read_number(sheet, place, "h", 1, TS_LIMIT_IMAGE_SIDE, &frame.place.height) &&
                read_number(sheet, entry, "duration", 0, INT32_MAX, &frame.milliseconds);
    const Frame *first = sheet->frames.count ? &sheet->frames.items[0] : &frame;
    if (good &&
        (ts_equal(ts_json_text(entry, "rotated"), "true") ||
         frame.place.width != first->place.width || frame.place.height != first->place.height)) {
        return ts_fail(sheet->report, sheet->path, entry->line,
                       _("the frames must be upright and of one size; export them without Trim "
                         "Cels"));
    }
    ts_array_push(&sheet->frames, frame);
    return good;
}

static bool read_tag(Sheet *sheet, const TsJson *entry)
{
    Tag tag = {ts_json_text(entry, "name"), ts_json_text(entry, "direction"), .line = entry->line};
    int32_t last = (int32_t)sheet->frames.count - 1;
    bool good = read_number(sheet, entry, "from", 0, last, &tag.from) &&
                read_number(sheet, entry, "to", tag.from, last, &tag.to);
    if (good && !*tag.name) {
        return ts_fail(sheet->report, sheet->path, entry->line, _("a tag needs a name"));
    }
    ts_array_push(&sheet->tags, tag);
    return good;
}

static bool read_sheet(Sheet *sheet, const TsFiles *files)
{
    TsBuffer source = {0};
    if (!ts_files_read(files, sheet->path, &source, sheet->report) ||
        !(sheet->json = ts_json_parse(&source, sheet->path, sheet->report))) {
        return false;
    }
    const TsJson *frames = ts_json_get(sheet->json->root, "frames");
    const TsJson *meta = ts_json_get(sheet->json->root, "meta");
    const TsJson *tags = meta ? ts_json_get(meta, "frameTags") : NULL;
    if (!frames || !frames->first || !meta) {
        return ts_fail(sheet->report, sheet->path, sheet->json->root->line,
                       _("this is not an Aseprite sheet: it needs \"frames\" and \"meta\""));
    }
    bool good = true;
    for (const TsJson *entry = frames->first; good && entry; entry = entry->next) {
        good = read_frame(sheet, entry);
    }
    for (const TsJson *entry = tags ? tags->first : NULL; good && entry; entry = entry->next) {
        good = read_tag(sheet, entry);
    }
    if (good && sheet->tags.count == 0) {
        ts_warn(sheet->report, sheet->path, meta->line,
                _("there are no tags, so no clips; export with Tags ticked"));
    }
    return good;
}

static bool find_tiles(Sheet *sheet, const TsTileset *tileset)
{
    int32_t across = tileset->tile_width + tileset->spacing;
    int32_t down = tileset->tile_height + tileset->spacing;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        Frame *frame = &sheet->frames.items[i];
        frame->id = (frame->place.y - tileset->margin) / MAX(down, 1) * tileset->columns +
                    (frame->place.x - tileset->margin) / MAX(across, 1);
        TsRect cut = ts_tileset_picture(tileset, frame->id).source;
        if (!ts_tileset_has(tileset, frame->id) || memcmp(&cut, &frame->place, sizeof cut) != 0) {
            return ts_fail(sheet->report, sheet->path, frame->line,
                           _("the frame at %d, %d is not one of the sheet's tiles of %d by %d; "
                             "export it by rows or by columns"),
                           frame->place.x, frame->place.y, tileset->tile_width,
                           tileset->tile_height);
        }
    }
    return true;
}

static GArray *frames_of(const Sheet *sheet, const Tag *tag)
{
    GArray *frames = g_array_new(FALSE, FALSE, sizeof(TsTileFrame));
    int32_t length = tag->to - tag->from + 1;
    int32_t count = g_str_has_prefix(tag->direction, "pingpong") ? MAX(2 * length - 2, 1) : length;
    for (int32_t i = 0; i < count; i++) {
        int32_t step = i < length ? i : 2 * length - 2 - i;
        const Frame *frame =
            &sheet->frames.items[g_str_has_suffix(tag->direction, "reverse") ? tag->to - step
                                                                             : tag->from + step];
        g_array_append_val(frames, ((TsTileFrame){.tile_id = frame->id, frame->milliseconds}));
    }
    return frames;
}

static void set_class(TsDocument *document, TsTileset *tileset, int32_t id, const char *name)
{
    TsEdits *edits = ts_edits_begin_tileset(document, NULL, tileset);
    ts_edits_set_text(edits, tileset->file, &ts_edits_tile(edits, tileset, id)->class_name, name);
    ts_edits_commit(edits);
}

/* Tags may overlap, and a tile has but one class. So any tile that is free will do for a clip. */
static int32_t home_for(const TsTileset *tileset, const GArray *frames)
{
    for (int32_t i = 0; i < (int32_t)frames->len + tileset->id_end; i++) {
        int32_t id = i < (int32_t)frames->len ? g_array_index(frames, TsTileFrame, i).tile_id
                                              : i - (int32_t)frames->len;
        const TsTile *tile = ts_tileset_tile(tileset, id);
        if (!tile || !*tile->class_name) {
            return id;
        }
    }
    return -1;
}

static int add_clips(const Sheet *sheet, TsDocument *document, TsTileset *tileset)
{
    int count = 0;
    ts_document_begin(document, _("Import Clips"));
    for (size_t i = 0; i < sheet->tags.count * tileset->tiles.count; i++) {
        const TsTile *tile = tileset->tiles.items[i / sheet->tags.count];
        if (ts_equal(tile->class_name, sheet->tags.items[i % sheet->tags.count].name)) {
            set_class(document, tileset, tile->id, "");
            ts_edit_frames(document, tileset, tile->id, NULL, 0);
        }
    }
    for (size_t i = 0; i < sheet->tags.count; i++) {
        const Tag *tag = &sheet->tags.items[i];
        g_autoptr(GArray) frames = frames_of(sheet, tag);
        int32_t id = home_for(tileset, frames);
        if (id < 0) {
            ts_warn(sheet->report, sheet->path, tag->line,
                    _("every tile names a clip already, so \"%s\" is left out"), tag->name);
            continue;
        }
        set_class(document, tileset, id, tag->name);
        ts_edit_frames(document, tileset, id, (const void *)frames->data, frames->len);
        count++;
    }
    ts_document_commit(document);
    return count;
}

int ts_edit_import_clips(TsDocument *document, TsTileset *tileset, const char *json_path,
                         TsReport *report)
{
    Sheet sheet = {json_path, report};
    bool fits =
        read_sheet(&sheet, ts_assets_files(tileset->file->assets)) && find_tiles(&sheet, tileset);
    int count = fits ? add_clips(&sheet, document, tileset) : -1;
    clear_sheet(&sheet);
    return count;
}

/* The name is as it was on the artist's machine, so it may only be right without its folders. */
static char *image_of(const Sheet *sheet, const TsFiles *files)
{
    const char *name = ts_json_text(ts_json_get(sheet->json->root, "meta"), "image");
    g_autofree char *named = ts_path_resolve(sheet->path, name);
    g_autofree char *stem = ts_path_stem(sheet->path);
    g_autofree char *twin = g_strconcat(stem, ".png", NULL);
    if (ts_files_kind(files, named) == TS_FILE_REGULAR) {
        return g_steal_pointer(&named);
    }
    return ts_path_resolve(sheet->path, *name ? ts_path_name(named) : twin);
}

static void guess_cut(const Sheet *sheet, TsTileset *tileset)
{
    TsCell least = {INT32_MAX, INT32_MAX};
    for (size_t i = 0; i < sheet->frames.count; i++) {
        TsRect place = sheet->frames.items[i].place;
        least = (TsCell){MIN(least.x, place.x), MIN(least.y, place.y)};
    }
    int32_t spacing = INT32_MAX;
    for (size_t i = 0; i < sheet->frames.count; i++) {
        TsRect place = sheet->frames.items[i].place;
        spacing = place.x > least.x ? MIN(spacing, place.x - least.x - place.width) : spacing;
        spacing = place.y > least.y ? MIN(spacing, place.y - least.y - place.height) : spacing;
    }
    tileset->margin = MIN(least.x, least.y);
    tileset->spacing = spacing == INT32_MAX ? 0 : MAX(spacing, 0);
    ts_tileset_refresh(tileset, NULL);
    tileset->stored_columns = tileset->columns;
    tileset->stored_tile_count = tileset->id_end;
}

TsDocument *ts_aseprite_tileset(TsAssets *assets, const char *json_path, const char *path,
                                TsReport *report)
{
    Sheet sheet = {json_path, report};
    g_autoptr(TsDocument) document = NULL;
    bool good = read_sheet(&sheet, ts_assets_files(assets));
    if (good) {
        g_autofree char *image = image_of(&sheet, ts_assets_files(assets));
        TsRect first = sheet.frames.items[0].place;
        good = !ts_assets_image(assets, image, 0, report, json_path,
                                ts_json_get(sheet.json->root, "meta")->line)
                    ->missing;
        TsTileset *tileset = ts_tileset_new(assets, path, image, first.width, first.height, NULL);
        document = TS_DOCUMENT(ts_tileset_document_new(tileset));
        guess_cut(&sheet, tileset);
        good = good && find_tiles(&sheet, tileset) && add_clips(&sheet, document, tileset) >= 0;
    }
    clear_sheet(&sheet);
    return good ? g_steal_pointer(&document) : NULL;
}
