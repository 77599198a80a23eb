#include "editor/document/tileset_creation.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/aseprite.h"
#include "editor/document/part_copy.h"
#include "editor/document/tileset_edits.h"

char *ts_tileset_plan_path(TsWorkbench *workbench, const TsTilesetPlan *plan)
{
    const char *project = ts_workbench_project(workbench)->folder;
    g_autofree char *name = g_strconcat(project ? "tilesets/" : "", plan->name, ".tsx", NULL);
    return project ? ts_path_join(project, name) : ts_path_resolve(plan->files[0], name);
}

const char *ts_tileset_plan_objection(TsWorkbench *workbench, const TsTilesetPlan *plan)
{
    const char *name = plan->name;
    if (!*name || *name == '.' || strpbrk(name, "/\\")) {
        return _("A name cannot be empty, start with a dot or hold a slash.");
    }
    g_autofree char *path = ts_tileset_plan_path(workbench, plan);
    if (ts_workbench_find(workbench, path) || ts_disk_kind(path) != TS_FILE_NONE) {
        return _("There is already a tileset of that name.");
    }
    return NULL;
}

void ts_edit_cut(TsDocument *document, TsTileset *tileset, const char *sheet_path, TsCut cut)
{
    TsEdits *edits =
        ts_edits_begin_tileset(document, sheet_path ? _("Replace Image") : _("Cut Sheet"), tileset);
    if (sheet_path) {
        ts_edits_set(edits, tileset->sheet.source, ts_tiled_reference(tileset->file, sheet_path));
    }
    ts_edits_set(edits, tileset->tile_width, cut.width);
    ts_edits_set(edits, tileset->tile_height, cut.height);
    ts_edits_set(edits, tileset->margin, cut.margin);
    ts_edits_set(edits, tileset->spacing, cut.spacing);
    ts_edits_set(edits, tileset->sheet.color_key, cut.color_key);
    if (!sheet_path) {
        ts_edits_count_tiles(edits, tileset);
    }
    ts_edits_commit(edits);
}

static bool holds_bytes(const char *path, const TsBuffer *content)
{
    TsBuffer other = {0};
    bool same = !ts_disk_read(path, &other) && other.size == content->size &&
                memcmp(ts_buffer_text(&other), ts_buffer_text(content), other.size) == 0;
    ts_buffer_free(&other);
    return same;
}

/* Another file of the same name is never replaced: the copy gets a number. */
static bool copy_in(TsTiledFile *file, TsImageLink *link, const char *project, TsReport *report)
{
    g_autofree char *source = ts_path_resolve(file->path, link->source);
    if (!*link->source || ts_path_inside(project, source)) {
        return true;
    }
    g_autofree char *stem = ts_path_stem(source);
    g_autofree char *copy = ts_path_resolve(file->path, ts_path_name(source));
    TsBuffer content = {0};
    bool copied = ts_files_read(ts_assets_files(file->assets), source, &content, report);
    for (int number = 2; ts_disk_kind(copy) != TS_FILE_NONE && !holds_bytes(copy, &content);
         number++) {
        g_autofree char *name = g_strdup_printf("%s-%d%s", stem, number, ts_path_extension(source));
        g_free(copy);
        copy = ts_path_resolve(file->path, name);
    }
    copied = copied && ts_disk_write_buffer(copy, &content, report);
    ts_buffer_free(&content);
    link->source = ts_tiled_reference(file, copy);
    return copied;
}

static TsDocument *make_document(TsAssets *assets, const TsTilesetPlan *plan, const char *path,
                                 TsReport *report)
{
    if (plan->source == TS_FROM_ASEPRITE) {
        return ts_aseprite_tileset(assets, plan->files[0], path, report);
    }
    bool is_sheet = plan->source == TS_FROM_SHEET;
    TsTileset *tileset =
        ts_tileset_new(assets, path, is_sheet ? plan->files[0] : NULL, 1, 1, report);
    TsDocument *document = TS_DOCUMENT(ts_tileset_document_new(tileset));
    if (is_sheet) {
        ts_edit_cut(document, tileset, NULL, plan->cut);
    } else {
        ts_edit_add_images(document, tileset, plan->files, report);
    }
    return document;
}

bool ts_create_tileset(TsWorkbench *workbench, const TsTilesetPlan *plan)
{
    const char *project = ts_workbench_project(workbench)->folder;
    g_autofree char *path = ts_tileset_plan_path(workbench, plan);
    g_autofree char *folder = ts_path_folder(path);
    TsReport report = {0};
    g_autoptr(TsDocument) document =
        make_document(ts_workbench_assets(workbench), plan, path, &report);
    ts_report_make_strict(&report);
    bool made = document && !ts_report_errors(&report) && ts_disk_make_folder(folder, &report);
    if (made && project && plan->copies_images) {
        TsTileset *tileset = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(document));
        made = copy_in(tileset->file, &tileset->sheet, project, &report);
        for (size_t i = 0; made && i < tileset->tiles.count; i++) {
            made = copy_in(tileset->file, &tileset->tiles.items[i]->picture, project, &report);
        }
    }
    made = made && ts_document_store(document, path, &report);
    ts_messages_take(ts_workbench_messages(workbench), &report);
    ts_workbench_notice_new_files(workbench);
    return made;
}

static int distance(uint32_t a, uint32_t b)
{
    int sum = 0;
    for (int shift = 0; shift < 32 && (a | b) >> 24; shift += 8) {
        sum += abs((int)(a >> shift & 0xff) - (int)(b >> shift & 0xff));
    }
    return sum;
}

/* How much each column, or each row, differs from the one before it. To g_free. */
static double *changes_of(const TsImage *sheet, bool down)
{
    enum { SAMPLES = 512 };
    int32_t length = down ? sheet->height : sheet->width;
    int32_t breadth = down ? sheet->width : sheet->height;
    ptrdiff_t along = down ? sheet->width : 1;
    ptrdiff_t across = down ? 1 : sheet->width;
    double *changes = g_new0(double, (gsize)length);
    for (int32_t j = 0; j < breadth; j += breadth / SAMPLES + 1) {
        for (int32_t i = 1; i < length; i++) {
            const uint32_t *pixel = sheet->pixels + i * along + j * across;
            changes[i] += distance(pixel[0], pixel[-along]);
        }
    }
    return changes;
}

/* How much sharper the changes are at the tiles' edges than elsewhere. 0 for a cut that is uneven.
 */
static double sharpness(const double *changes, int32_t length, int32_t side, TsCut cut)
{
    int32_t pitch = side + cut.spacing;
    int32_t count = (length - 2 * cut.margin + cut.spacing) / pitch;
    if (count < 1 || count * pitch != length - 2 * cut.margin + cut.spacing) {
        return 0;
    }
    double all = 1;
    double edges = 0;
    for (int32_t i = 1; i < length; i++) {
        all += changes[i];
    }
    for (int32_t i = 1; i < count; i++) {
        edges += changes[cut.margin + i * pitch];
    }
    return count == 1 ? 1 : 0.01 + edges / (count - 1) / (all / length);
}

TsCut ts_guess_cut(const TsImage *sheet)
{
    static const int32_t SIDES[] = {8, 12, 16, 18, 20, 24, 32, 40, 48, 64, 70, 96, 128};
    static const int32_t GAPS[][2] = {{0, 0}, {0, 1}, {1, 1}, {0, 2}, {1, 2}, {2, 2}};
    /* Twice the true size has edges as sharp, so a later cut must be clearly better. */
    const double clearly = 1.25;
    g_autofree double *across = changes_of(sheet, false);
    g_autofree double *down = changes_of(sheet, true);
    TsCut best = {MIN(sheet->width, 32), MIN(sheet->height, 32)};
    double best_score = 0;
    for (size_t i = 0; i < TS_COUNT(SIDES) * TS_COUNT(GAPS); i++) {
        const int32_t *gaps = GAPS[i % TS_COUNT(GAPS)];
        int32_t side = SIDES[i / TS_COUNT(GAPS)];
        TsCut cut = {side, side, gaps[0], gaps[1]};
        double score = sqrt(sharpness(across, sheet->width, side, cut) *
                            sharpness(down, sheet->height, side, cut));
        if (score > best_score * clearly) {
            best = cut;
            best_score = score;
        }
    }
    return best;
}

char *ts_path_to_extract_to(TsWorkbench *workbench, TsMapDocument *map, const TsTileset *tileset)
{
    g_autofree char *stem =
        g_strdelimit(g_strdup(*tileset->name ? tileset->name : "tiles"), "/\\:.", '-');
    /* A map that has no place yet can only have got the tileset with its sheet from elsewhere. */
    g_autofree char *sheet = ts_path_resolve(tileset->file->path, tileset->sheet.source);
    const char *const beside[] = {TS_DOCUMENT(map)->untitled ? sheet : TS_DOCUMENT(map)->path,
                                  NULL};
    TsTilesetPlan plan = {stem, .files = beside};
    g_autofree char *numbered = NULL;
    for (int number = 2; ts_tileset_plan_objection(workbench, &plan); number++) {
        g_free(numbered);
        plan.name = numbered = g_strdup_printf("%s-%d", stem, number);
    }
    return ts_tileset_plan_path(workbench, &plan);
}

bool ts_edit_extract_tileset(TsMapDocument *document, TsTilesetLink *link, const char *path,
                             TsReport *report)
{
    TsMap *map = ts_map_document_map(document);
    TsTileset *copy = ts_tileset_new(map->file->assets, path, NULL, 1, 1, NULL);
    const char *version = copy->version;
    ts_copy_tileset(&(TsCopier){map->file, copy->file, false, report}, copy, link->tileset);
    copy->version = version;
    g_autofree char *folder = ts_path_folder(path);
    bool saved = ts_disk_make_folder(folder, report) && ts_tiled_save(copy->file, path, report);
    ts_tileset_free(copy);
    TsTilesetLink *outer = saved ? ts_tileset_link_new(map, path, report) : NULL;
    if (outer) {
        size_t index = ts_list_find(&map->tilesets, link);
        outer->first_gid = link->first_gid;
        TsEdits *edits =
            ts_edits_begin(TS_DOCUMENT(document), _("Extract Tileset"), TS_CHANGE_TILESETS);
        ts_edits_remove(edits, map->file, &map->tilesets, index);
        ts_edits_insert(edits, map->file, &map->tilesets, index, outer);
        ts_edits_commit(edits);
    }
    return outer != NULL;
}
