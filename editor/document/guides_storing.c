/* Writes a dragged guide into the prefab, sheet or brain that holds its value. */
#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/adoption.h"
#include "editor/document/guides.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/rewrite.h"
#include "editor/document/tileset_edits.h"

enum { DIGITS = 9 };

static const char *const MEASURES[] = {"x", "y", "width", "height"};

/* As the part's fields have them. One that it lacks never changes. */
static void measure(const TsGuide *guide, double values[TS_COUNT(MEASURES)])
{
    TsBox box = {guide->points[0], guide->points[guide->count - 1]};
    bool has_place = guide->kind != TS_FIGURE_BODY;
    values[0] = !has_place ? 0 : guide->kind == TS_FIGURE_HIT ? box.min.x : ts_box_centre(box).x;
    values[1] = has_place ? ts_box_centre(box).y : 0;
    values[2] = ts_box_size(box).x;
    values[3] = guide->form == TS_GUIDE_BALL ? 0 : ts_box_size(box).y;
}

static void store_polygon(const TsLineage *lineage, const TsGuide *guide)
{
    TsBox bounds = {guide->points[0], guide->points[0]};
    for (size_t i = 1; i < guide->count; i++) {
        bounds = ts_box_including(bounds, guide->points[i]);
    }
    g_autoptr(GString) text = g_string_new(NULL);
    for (size_t i = 0; i < guide->count; i++) {
        TsVec point = ts_vec_sub(guide->points[i], bounds.min);
        g_string_append_printf(text, "%s%s,%s", i ? " " : "",
                               ts_number_rounded(point.x, DIGITS).text,
                               ts_number_rounded(point.y, DIGITS).text);
    }
    ts_prefab_set(lineage, guide->name, "points", text->str);
}

static bool store_in_prefab(const TsLineage *lineage, const TsGuide *before, const TsGuide *after)
{
    g_autofree char *objection = ts_prefab_setting_objection(lineage, after->name);
    if (objection) {
        return false;
    }
    if (after->holder == TS_HELD_BY_VARIABLE) {
        ts_prefab_set(lineage, after->name, "value", ts_number_text(after->radius).text);
    } else if (after->form == TS_GUIDE_POLYGON) {
        store_polygon(lineage, after);
    } else {
        double old[TS_COUNT(MEASURES)];
        double now[TS_COUNT(MEASURES)];
        measure(before, old);
        measure(after, now);
        for (size_t i = 0; i < TS_COUNT(MEASURES); i++) {
            if (fabs(now[i] - old[i]) > TS_SLOP) {
                ts_prefab_set(lineage, after->name, MEASURES[i],
                              ts_number_rounded(now[i], DIGITS).text);
            }
        }
    }
    return true;
}

static TsObject *socket_of(const TsTile *tile, const char *name)
{
    for (size_t i = 0; tile && tile->shapes && i < tile->shapes->objects.count; i++) {
        TsObject *shape = tile->shapes->objects.items[i];
        if (shape->shape == TS_OBJECT_POINT && ts_equal(shape->name, name)) {
            return shape;
        }
    }
    return NULL;
}

static void move_sockets(TsDocument *holder, TsTileset *sheet, const char *name, TsVec by)
{
    for (size_t i = 0; i < sheet->tiles.count; i++) {
        TsObject *socket = socket_of(sheet->tiles.items[i], name);
        if (socket) {
            TsObject values = *socket;
            values.position = ts_vec_add(socket->position, by);
            ts_edit_shape(holder, sheet, socket, &values);
        }
    }
}

/* The frames are those that the game would find. */
void ts_add_socket(TsWorkbench *workbench, TsTilesetDocument *sheet, const char *name)
{
    TsTileset *tileset = ts_tileset_document_tileset(sheet);
    TsTileset *copy =
        ts_tileset_load(ts_workbench_assets(workbench), TS_DOCUMENT(sheet)->path, NULL);
    TsNames names = {0};
    TsSheet *read = copy ? ts_sheet_new(copy, &names, NULL) : NULL;
    TsObject socket = ts_blank_shape();
    socket.shape = TS_OBJECT_POINT;
    socket.name = ts_tiled_text(tileset->file, name);
    ts_document_begin(TS_DOCUMENT(sheet), _("Add Socket"));
    for (uint32_t i = 0; read && i < read->clip_count; i++) {
        for (uint32_t j = 0; j < read->clips[i].frame_count; j++) {
            const TsFrame *frame = &read->clips[i].frames[j];
            socket.position = (TsVec){round(frame->size.x / 2), round(frame->size.y / 2)};
            if (!socket_of(ts_tileset_tile(tileset, (int32_t)frame->tile), name)) {
                ts_edit_add_shape(TS_DOCUMENT(sheet), tileset, (int32_t)frame->tile, &socket);
            }
        }
    }
    ts_document_commit(TS_DOCUMENT(sheet));
    ts_workbench_claim_step(workbench, TS_DOCUMENT(sheet));
    ts_sheet_free(read);
    ts_names_free(&names);
}

static bool store_in_sheet(TsDocument *holder, TsGuide guide)
{
    TsTileset *sheet = ts_tileset_document_tileset(TS_TILESET_DOCUMENT(holder));
    const TsTile *tile = ts_tileset_tile(sheet, guide.tile);
    if (!tile || !tile->shapes || guide.shape >= tile->shapes->objects.count) {
        return false;
    }
    TsObject *shape = tile->shapes->objects.items[guide.shape];
    TsObject values = *shape;
    if (guide.form == TS_GUIDE_POLYGON) {
        values.points = (TsPoints){guide.points, guide.count};
    } else {
        values.position = ts_vec_add(
            shape->position, ts_vec_rotate(guide.points[0], ts_vec_from_angle(shape->rotation)));
        values.size = ts_vec_sub(guide.points[guide.count - 1], guide.points[0]);
    }
    if (guide.form == TS_GUIDE_POINT && guide.in_every_frame) {
        move_sockets(holder, sheet, shape->name, ts_vec_sub(values.position, shape->position));
    } else {
        ts_edit_shape(holder, sheet, shape, &values);
    }
    return true;
}

/* A parameter's value stands wherever the file is used, so that is left alone. */
static void change_number(TsXml *xml, TsXmlNode *node, const char *name, double old, double now)
{
    const char *text = ts_xml_get(node, name);
    double written = old;
    bool changes = old != now && (!text || (ts_parse_number(text, &written) && written == old));
    if (changes) {
        ts_xml_set(xml, node, name, ts_number_text(now).text);
    }
}

static bool store_in_brain(TsDesignDocument *brain, const TsGuide *before, const TsGuide *after)
{
    TsRewrite *edit = ts_rewrite_begin(brain);
    TsXml *xml = edit->xml;
    for (TsXmlNode *node = xml->root; (node = ts_xml_next(xml->root, node));) {
        bool meant = false;
        for (size_t i = 0; i < after->count; i++) {
            meant |= node->line == after->lines[i] && ts_equal(node->name, after->name);
        }
        if (meant) {
            change_number(xml, node, after->field, before->radius, after->radius);
            change_number(xml, node, "cone", before->cone, after->cone);
        }
    }
    return ts_rewrite_finish(edit, NULL);
}

/* Adopting a standard brain takes only the standard prefabs along. */
static void follow_adopted_brain(TsWorkbench *workbench, TsDesignDocument *prefab,
                                 const char *standard, const char *own)
{
    g_autofree char *used = ts_brain_of_prefab(workbench, TS_DOCUMENT(prefab)->path);
    if (ts_equal(used, standard) && !ts_equal(standard, own) &&
        !ts_path_is_standard(TS_DOCUMENT(prefab)->path)) {
        g_autofree char *reference = ts_design_document_reference(prefab, own);
        ts_edit_component(prefab, "brain", "source", reference);
    }
}

bool ts_guide_store(TsWorkbench *workbench, TsDesignDocument *prefab, TsDocument *holder,
                    const TsGuide *before, const TsGuide *after)
{
    g_autofree char *name = g_utf8_make_valid(after->name, -1);
    g_autofree char *label = g_strdup_printf(_("Drag %s"), name);
    bool stored = false;
    if (after->holder == TS_HELD_BY_BRAIN) {
        follow_adopted_brain(workbench, prefab, after->file, holder->path);
    }
    ts_document_begin(holder, label);
    if (after->holder == TS_HELD_BY_BRAIN) {
        stored = store_in_brain(TS_DESIGN_DOCUMENT(holder), before, after);
    } else if (after->holder == TS_HELD_BY_SHEET) {
        stored = TS_IS_TILESET_DOCUMENT(holder) && store_in_sheet(holder, *after);
    } else {
        g_autoptr(TsLineage) lineage = ts_lineage_new(workbench, prefab, NULL);
        stored = store_in_prefab(lineage, before, after);
    }
    ts_document_commit(holder);
    if (stored) {
        ts_workbench_claim_step(workbench, holder);
    }
    return stored;
}
