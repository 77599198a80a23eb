/* Reads the three maps, runs the steps of the merge, and reads the result again to be sure of it.
 */
#include <glib.h>

#include "base/path.h"
#include "editor/tools/merge_parts.h"

const char *ts_merge_text(TsMerge *merge, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *text = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    return ts_arena_strdup(&merge->arena, text);
}

TsMergeSpot ts_merge_spot_within(TsMerge *merge, TsMergeSpot spot, const char *title)
{
    return (TsMergeSpot){spot.anchor,
                         spot.title ? ts_merge_text(merge, "%s: %s", spot.title, title) : title};
}

void ts_merge_note(TsMerge *merge, TsSeverity severity, TsMergeSpot spot, const char *cause)
{
    cause = ts_merge_spot_within(merge, spot, cause).title;
    ts_array_push(&merge->notes, (TsMergeNote){severity, spot.anchor, cause});
}

/* Where the maps are read: all at the same path, so that their references mean the same. */
typedef struct Home {
    TsFiles *files;
    TsAssets *assets;
    const char *path;
} Home;

/* Only what makes the map itself unreadable is reported, and under `name`. */
static TsMap *load(const Home *home, const TsBuffer *bytes, const char *name, TsReport *report)
{
    TsReport problems = {0};
    ts_files_overlay(home->files, home->path, ts_buffer_text(bytes), bytes->size);
    TsMap *map = ts_map_load(home->assets, home->path, &problems);
    ts_files_drop_overlay(home->files, home->path);
    for (size_t i = 0; !map && i < problems.problems.count; i++) {
        const TsProblem *problem = &problems.problems.items[i];
        if (problem->severity == TS_ERROR && ts_equal(problem->file, home->path)) {
            ts_report_add(report, TS_ERROR, name, problem->line, "%s", problem->cause);
        }
    }
    ts_report_free(&problems);
    return map;
}

static bool same_bytes(const TsBuffer *a, const TsBuffer *b)
{
    return a->size == b->size && memcmp(ts_buffer_text(a), ts_buffer_text(b), a->size) == 0;
}

/* Their text will stand among ours. UTF-16, which has zero bytes, is left as it is. */
static TsBuffer with_line_ends_of(const TsBuffer *model, const TsBuffer *bytes)
{
    const char *text = ts_buffer_text(bytes);
    const char *first_end = strpbrk(ts_buffer_text(model), "\r\n");
    TsBuffer copy = {0};
    if (!first_end || strlen(text) < bytes->size) {
        ts_buffer_append(&copy, text, bytes->size);
        return copy;
    }
    for (const char *end = NULL; (end = strchr(text, '\n')); text = end + 1) {
        ts_slice_append(&copy, ts_slice_between(text, end - (end > text && end[-1] == '\r')));
        ts_buffer_puts(&copy, *first_end == '\r' ? "\r\n" : "\n");
    }
    ts_buffer_puts(&copy, text);
    return copy;
}

static bool load_sides(TsMerge *merge, const Home *home, const TsBuffer *bytes,
                       const char *const *inputs, TsReport *report)
{
    merge->has_base = bytes[TS_BASE].size > 0;
    merge->maps[TS_BASE] = merge->has_base ? load(home, &bytes[TS_BASE], inputs[TS_BASE], report)
                                           : ts_map_new(home->assets, home->path, 0, 0, 1, 1);
    merge->maps[TS_OURS] = load(home, &bytes[TS_OURS], inputs[TS_OURS], report);
    TsBuffer theirs = with_line_ends_of(&bytes[TS_OURS], &bytes[TS_THEIRS]);
    merge->maps[TS_THEIRS] = load(home, &theirs, inputs[TS_THEIRS], report);
    ts_buffer_free(&theirs);
    return merge->maps[TS_BASE] && merge->maps[TS_OURS] && merge->maps[TS_THEIRS];
}

static void compare_formats(TsMerge *merge)
{
    const TsXml *ours = merge->maps[TS_OURS]->file->xml;
    const TsXml *theirs = merge->maps[TS_THEIRS]->file->xml;
    merge->same_format = !ours == !theirs;
    merge->same_spelling =
        ours && theirs ? (ours->encoding == TS_XML_LEGACY) == (theirs->encoding == TS_XML_LEGACY)
                       : merge->same_format;
    if (!merge->same_format && (!merge->has_base || !merge->maps[TS_BASE]->file->xml == !ours)) {
        ts_merge_warning(merge, (TsMergeSpot){0}, _("their format, %s, is not taken"),
                         theirs ? "XML" : "JSON");
    }
}

static void merge_models(TsMerge *merge)
{
    TsMap *const *maps = merge->maps;
    ts_merge_share_gids(merge);
    if (merge->fault) {
        return;
    }
    ts_merge_identify(merge);
    ts_merge_note_links(merge);
    ts_merge_frame(merge);
    void *parts[] = {merge->has_base ? maps[TS_BASE] : NULL, maps[TS_OURS], maps[TS_THEIRS]};
    ts_merge_part(merge, &TS_MAP_ELEMENT, parts, (TsMergeSpot){NULL, _("the map")});
    ts_merge_layers(merge);
    ts_merge_tilesets(merge);
    ts_merge_cut_links(merge);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&maps[TS_OURS]->root, layer));) {
        if (layer->kind == TS_LAYER_TILES) {
            ts_merge_storage(merge, ts_match_of(merge, layer));
        }
    }
}

/* A name without an extension keeps the format, and one in the same folder keeps the paths. */
static bool write_ours(const TsMerge *merge, TsBuffer *result)
{
    const TsTiledFile *file = merge->maps[TS_OURS]->file;
    g_autofree char *path = ts_path_resolve(file->path, "merged");
    return ts_tiled_write(file, path, result) && !result->failed;
}

static void note_line(TsIndex *lines, const void *part, const TsOrigin *written)
{
    ts_index_set(lines, (uintptr_t)part, (uint32_t)written->line);
}

/* The two maps have the same parts in the same order. */
static TsIndex lines_of(const TsMap *map, const TsMap *written)
{
    TsIndex lines = {0};
    for (size_t i = 0; i < MIN(map->tilesets.count, written->tilesets.count); i++) {
        note_line(&lines, map->tilesets.items[i], &written->tilesets.items[i]->embedded.origin);
    }
    const TsLayer *twin = NULL;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer)) &&
                                      (twin = ts_layer_next(&written->root, twin));) {
        note_line(&lines, layer, &twin->origin);
        for (size_t i = 0; i < MIN(layer->objects.count, twin->objects.count); i++) {
            note_line(&lines, layer->objects.items[i], &twin->objects.items[i]->origin);
        }
    }
    return lines;
}

/* Only the writer knows what it can keep, so its work is looked at. */
static void check_storage(TsMerge *merge, const TsMap *written)
{
    const TsLayer *twin = NULL;
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&merge->maps[TS_OURS]->root, layer)) &&
                                      (twin = ts_layer_next(&written->root, twin));) {
        ts_merge_check_storage(merge, ts_match_of(merge, layer), twin);
    }
}

static TsMergeOutcome report_notes(const TsMerge *merge, const TsMap *written, TsReport *report)
{
    TsMergeOutcome outcome = TS_MERGE_CLEAN;
    TsIndex lines = lines_of(merge->maps[TS_OURS], written);
    for (size_t i = 0; i < merge->notes.count; i++) {
        const TsMergeNote *note = &merge->notes.items[i];
        const uint32_t *line = ts_index_find(&lines, (uintptr_t)note->anchor);
        ts_report_add(report, note->severity, written->file->path,
                      line ? (int)*line : written->origin.line, "%s", note->cause);
        outcome = note->severity == TS_ERROR ? TS_MERGE_CONFLICTED : outcome;
    }
    ts_index_free(&lines);
    return outcome;
}

static TsMergeOutcome merge_sides(TsMerge *merge, const Home *home, TsBuffer *result,
                                  TsReport *report)
{
    merge_models(merge);
    TsMap *written =
        !merge->fault && write_ours(merge, result) ? load(home, result, home->path, report) : NULL;
    if (written && ts_merge_comments(merge, written->file->xml)) {
        ts_buffer_truncate(result, 0);
        ts_xml_write(written->file->xml, result);
        ts_map_free(written);
        written = load(home, result, home->path, report);
    }
    if (!written) {
        ts_report_add(report, TS_ERROR, home->path, 0, _("not saved, since %s"),
                      merge->fault ? merge->fault : _("the merged map would not be a valid file"));
        return TS_MERGE_REFUSED;
    }
    check_storage(merge, written);
    TsMergeOutcome outcome = report_notes(merge, written, report);
    ts_map_free(written);
    return outcome;
}

/* The side that is the whole answer, or NULL. */
static const TsBuffer *only_change(const TsMerge *merge, const TsBuffer *bytes)
{
    if (merge->same_format && same_bytes(&bytes[TS_BASE], &bytes[TS_OURS])) {
        return &bytes[TS_THEIRS];
    }
    bool nothing_new = same_bytes(&bytes[TS_THEIRS], &bytes[TS_BASE]) ||
                       same_bytes(&bytes[TS_THEIRS], &bytes[TS_OURS]);
    return nothing_new ? &bytes[TS_OURS] : NULL;
}

static void free_merge(TsMerge *merge)
{
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_map_free(merge->maps[side]);
        ts_index_free(&merge->links[side]);
    }
    ts_array_free(&merge->notes);
    ts_array_free(&merge->layers);
    ts_array_free(&merge->objects);
    ts_array_free(&merge->tilesets);
    ts_array_free(&merge->all);
    ts_index_free(&merge->new_layer_ids);
    ts_index_free(&merge->new_object_ids);
    ts_index_free(&merge->our_targets);
    ts_index_free(&merge->first_uses);
    ts_index_free(&merge->by_part);
    ts_arena_free(&merge->arena);
    ts_buffer_free(&merge->scratch);
}

TsMergeOutcome ts_merge_maps(TsFiles *files, const char *const inputs[TS_MERGE_SIDES],
                             const char *home, TsBuffer *result, TsReport *report)
{
    TsBuffer bytes[TS_MERGE_SIDES] = {0};
    bool read = true;
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        read &= ts_files_read(files, inputs[side], &bytes[side], report);
    }
    Home place = {files, ts_assets_new(files), home};
    TsMerge merge = {0};
    TsMergeOutcome outcome = TS_MERGE_REFUSED;
    if (read && load_sides(&merge, &place, bytes, inputs, report)) {
        compare_formats(&merge);
        const TsBuffer *whole = only_change(&merge, bytes);
        if (whole) {
            ts_buffer_append(result, whole->data, whole->size);
        }
        outcome = whole ? TS_MERGE_CLEAN : merge_sides(&merge, &place, result, report);
    }
    free_merge(&merge);
    ts_assets_free(place.assets);
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_buffer_free(&bytes[side]);
    }
    return outcome;
}
