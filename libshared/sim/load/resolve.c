/* Turns the names and paths in files into what a world holds, loading what they refer to. */
#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "brain/brain.h"
#include "map/geometry.h"
#include "physics/polygon.h"
#include "sim/load/load.h"
#include "sim/vocabulary.h"

enum { MOST_SET_NAMES = 64 };

static bool resolve_set(TsFieldReader *reader, const TsField *field, const char *text,
                        uint64_t *set)
{
    TsContent *content = reader->context;
    bool of_tags = field->referent == TS_REFERS_TO_TAGS;
    TsNameList *known = of_tags ? &content->tags : &content->body_layers;
    uint64_t bits = 0;
    for (char *word = NULL; (word = ts_next_word(&text));) {
        TsName name = ts_names_add(&content->names, word);
        bool is_all = !of_tags && ts_equal(word, "all");
        free(word);
        size_t bit = 0;
        while (bit < known->count && known->items[bit] != name) {
            bit++;
        }
        if (bit == MOST_SET_NAMES) {
            return ts_field_fail(reader, field, _("a level can use at most %d such names"),
                                 MOST_SET_NAMES);
        }
        if (bit == known->count && !is_all) {
            ts_array_push(known, name);
        }
        bits |= is_all ? UINT64_MAX : UINT64_C(1) << bit;
    }
    *set = bits;
    return true;
}

static size_t scan_points(const char *text, TsVec points[TS_SHAPE_MOST_POINTS])
{
    size_t count = 0;
    for (; *(text = ts_skip_space(text)); count++) {
        TsVec point;
        text = ts_scan_number(text, &point.x);
        text = text ? ts_skip_space(text) : "";
        text = *text == ',' ? ts_scan_number(ts_skip_space(text + 1), &point.y) : NULL;
        if (!text || count == TS_SHAPE_MOST_POINTS || ts_vec_length(point) > 1e6) {
            return 0;
        }
        points[count] = point;
    }
    return count;
}

static bool resolve_points(TsFieldReader *reader, const TsField *field, const char *text,
                           TsName *name)
{
    TsContent *content = reader->context;
    TsVec points[TS_SHAPE_MOST_POINTS];
    size_t count = scan_points(text, points);
    if (count < 3) {
        return ts_field_fail(reader, field, _("\"%s\" is not 3 to 8 points such as 0,0 32,0 16,24"),
                             text);
    }
    if (!ts_polygon_is_convex(points, count)) {
        TsShapes pieces = {0};
        bool has_area = ts_polygon_split(points, count, &pieces);
        ts_array_free(&pieces);
        return ts_field_fail(reader, field,
                             has_area ? _("the polygon is not convex, or has a needless point")
                                      : _("the polygon has no area"));
    }
    TsShape *shape = TS_ARENA_NEW(&content->arena, TsShape, 1);
    ts_shape_polygon(shape, points, count);
    TsVec centre = ts_box_centre(shape->bounds);
    ts_shape_transform(shape, (TsAffine){{1, 0}, {0, 1}, ts_vec_scale(centre, -1)});
    *name = ts_names_add(&content->names, text);
    ts_resource_set(content, TS_RESOURCE_POLYGON, *name, shape);
    return true;
}

static TsPath *make_route(TsContent *content, const TsObject *object)
{
    TsOutline outline = {0};
    ts_object_outline(content->map, object, &outline);
    bool closed = object->shape != TS_OBJECT_POLYLINE;
    size_t count = outline.count ? outline.count + closed : 0;
    TsVec offset = ts_layer_offset(content->map, object->layer);
    TsVec *points = TS_ARENA_NEW(&content->arena, TsVec, count);
    double *distances = TS_ARENA_NEW(&content->arena, double, count);
    for (size_t i = 0; i < count; i++) {
        points[i] = ts_vec_add(outline.items[i % outline.count], offset);
        distances[i] = i ? distances[i - 1] + ts_vec_distance(points[i - 1], points[i]) : 0;
        content->digest = ts_vec_hash(content->digest, points[i]);
    }
    ts_array_free(&outline);
    if (!count || !(distances[count - 1] > 0) || !isfinite(distances[count - 1])) {
        return NULL;
    }
    TsPath route = {points, distances, (uint32_t)count, closed};
    return ts_arena_copy(&content->arena, &route, 1, sizeof route);
}

static bool resolve_object(TsFieldReader *reader, const TsField *field, const char *text,
                           uint32_t *id)
{
    TsContent *content = reader->context;
    int64_t number = 0;
    if (*text && (!ts_parse_integer(text, &number) || number < 0 || number > INT32_MAX)) {
        return ts_field_fail(reader, field, _("\"%s\" is not the id of an object"), text);
    }
    if (number && content->map && !ts_content_route(content, (uint32_t)number)) {
        const TsObject *object = ts_map_object(content->map, (int32_t)number);
        TsPath *route = object ? make_route(content, object) : NULL;
        if (!route) {
            return ts_field_fail(reader, field,
                                 object ? _("object %s has no length to follow")
                                        : _("the map has no object %s"),
                                 text);
        }
        ts_resource_set(content, TS_RESOURCE_ROUTE, (uint32_t)number, route);
    }
    *id = (uint32_t)number;
    return true;
}

static TsBrain *load_brain(TsFieldReader *reader, const TsField *field, const char *path)
{
    TsContent *content = reader->context;
    TsBuffer source = {0};
    const char *cause = ts_files_try_read(content->project->files, path, &source);
    if (cause) {
        ts_field_fail(reader, field, _("cannot read %s: %s"), path, cause);
        return NULL;
    }
    content->digest = ts_hash_bytes(content->digest, source.data, source.size);
    TsXml *xml = ts_design_parse(&source, path, TS_DESIGN_BRAIN, reader->report);
    TsBrain *brain = xml ? ts_brain_compile(xml, &TS_VOCABULARY, reader) : NULL;
    ts_xml_free(xml);
    return brain;
}

/* A file that only shows or sounds may be missing: the game goes on without it. */
static bool is_there(const TsFieldReader *reader, const char *path)
{
    const TsContent *content = reader->context;
    bool there = ts_files_kind(content->project->files, path) == TS_FILE_REGULAR;
    if (!there) {
        ts_missing(reader->report, reader->file, reader->line, _("there is no file %s"), path);
    }
    return there;
}

static TsSheet *load_sheet(const TsFieldReader *reader, const char *path)
{
    TsContent *content = reader->context;
    TsReport problems = {0};
    TsTileset *tileset = ts_tileset_load(content->assets, path, &problems);
    TsSheet *sheet = tileset ? ts_sheet_new(tileset, &content->names, &problems) : NULL;
    ts_report_merge(reader->report, &problems, TS_MISSING);
    ts_report_free(&problems);
    content->digest = sheet ? ts_sheet_hash(sheet, content->digest) : content->digest;
    return sheet;
}

static bool resolve_path(TsFieldReader *reader, const TsField *field, const char *text,
                         TsName *name)
{
    TsContent *content = reader->context;
    char *path = ts_path_resolve(reader->file, text);
    char *absolute = ts_disk_absolute(path);
    char *portable = ts_path_relative(content->root, absolute);
    TsName key = ts_names_add(&content->names, portable);
    bool good = true;
    if (field->referent == TS_REFERS_TO_BRAIN) {
        if (!ts_content_brain(content, key)) {
            ts_resource_set(content, TS_RESOURCE_BRAIN, key, load_brain(reader, field, path));
        }
        good = ts_content_brain(content, key) != NULL;
    } else if (is_there(reader, path) && field->referent == TS_REFERS_TO_SHEET &&
               !ts_resource_is_known(content, TS_RESOURCE_SHEET, key)) {
        ts_resource_set(content, TS_RESOURCE_SHEET, key, load_sheet(reader, path));
    }
    *name = good ? key : *name;
    free(portable);
    free(absolute);
    free(path);
    return good;
}

static bool resolve_listed(TsFieldReader *reader, const TsField *field, const char *text,
                           uint32_t *place)
{
    const TsProject *project = ((TsContent *)reader->context)->project;
    bool is_material = field->referent == TS_REFERS_TO_MATERIAL;
    int index = is_material ? ts_project_material(project, text) : ts_project_action(project, text);
    if (index >= 0) {
        *place = (uint32_t)index + 1;
        return true;
    }
    TsNearest nearest = {.wanted = text};
    for (size_t i = 0; i < (is_material ? project->materials.count : project->actions.count); i++) {
        ts_nearest_offer(&nearest, is_material ? project->materials.items[i].name
                                               : project->actions.items[i].name);
    }
    return ts_field_fail(reader, field,
                         is_material ? _("there is no material \"%s\"%s")
                                     : _("there is no action \"%s\"%s"),
                         text, ts_nearest_hint(&nearest).text);
}

static bool resolve_name(TsFieldReader *reader, const TsField *field, const char *text,
                         TsName *name)
{
    TsContent *content = reader->context;
    if (ts_field_is_path(field)) {
        return resolve_path(reader, field, text, name);
    }
    if (field->referent == TS_REFERS_TO_MATERIAL || field->referent == TS_REFERS_TO_ACTION) {
        return resolve_listed(reader, field, text, name);
    }
    if (field->referent == TS_REFERS_TO_PREFAB && !ts_table_get(&content->project->prefabs, text)) {
        TsNearest nearest = {.best = ts_prefab_nearest(content->project, text)};
        return ts_field_fail(reader, field, _("there is no prefab \"%s\"%s"), text,
                             ts_nearest_hint(&nearest).text);
    }
    *name = ts_names_add(&content->names, text);
    if (field->referent == TS_REFERS_TO_PREFAB) {
        ts_array_push(&content->wanted_prefabs, *name);
    }
    return true;
}

static bool resolve(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    if (field->type == TS_FIELD_NAME_SET) {
        return resolve_set(reader, field, text, slot);
    }
    if (field->type == TS_FIELD_OBJECT) {
        return resolve_object(reader, field, text, slot);
    }
    if (!*text) {
        *(TsName *)slot = 0;
        return true;
    }
    return field->type == TS_FIELD_POINTS ? resolve_points(reader, field, text, slot)
                                          : resolve_name(reader, field, text, slot);
}

TsFieldReader ts_content_reader(TsContent *content, TsReport *report)
{
    return (TsFieldReader){report, .resolve = resolve, .context = content};
}
