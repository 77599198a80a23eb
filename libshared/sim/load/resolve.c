/* Turns the names and paths in files into what a world holds, loading what they refer to. */
#include "base/hash.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "base/text.h"
#include "brain/script.h"
#include "physics/polygon.h"
#include "sim/load/load.h"
#include "sim/readout.h"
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

/* Whatever is read here can affect a result. */
static bool read_source(TsFieldReader *reader, const TsField *field, const char *path,
                        TsBuffer *source)
{
    TsContent *content = reader->context;
    const char *cause = ts_files_try_read(content->project->files, path, source);
    if (cause) {
        return ts_field_fail(reader, field, _("cannot read %s: %s"), path, cause);
    }
    content->digest = ts_hash_bytes(content->digest, source->data, source->size);
    return true;
}

static TsXml *read_brain(TsFieldReader *reader, const TsField *field, const char *path)
{
    TsBuffer source = {0};
    return read_source(reader, field, path, &source)
               ? ts_design_parse(&source, path, TS_DESIGN_BRAIN, reader->report)
               : NULL;
}

TsBrainHost ts_content_brain_host(TsContent *content, TsReport *report)
{
    return (TsBrainHost){&TS_VOCABULARY, &content->variables, ts_content_reader(content, report),
                         read_brain};
}

static TsBrain *load_brain(TsFieldReader *reader, const TsField *field, const char *path)
{
    TsBrainHost host = ts_content_brain_host(reader->context, reader->report);
    TsXml *xml = read_brain(reader, field, path);
    TsBrain *brain = xml ? ts_brain_compile(xml, &host) : NULL;
    ts_xml_free(xml);
    return brain;
}

/* Nothing can be loaded during play, so a script gets every prefab that it spells out. */
static void note_literal(void *context, const char *text)
{
    TsContent *content = context;
    TsName name = ts_names_add(&content->names, text);
    if (ts_table_get(&content->project->prefabs, text)) {
        ts_array_push(&content->wanted_prefabs, name);
    }
}

static TsScript *load_script(TsFieldReader *reader, const TsField *field, const char *path)
{
    TsContent *content = reader->context;
    TsBuffer source = {0};
    TsScript *script = read_source(reader, field, path, &source)
                           ? ts_script_compile(&source, path, note_literal, content,
                                               &content->arena, reader->report)
                           : NULL;
    ts_buffer_free(&source);
    return script;
}

TsName ts_content_name_path(TsContent *content, const char *path)
{
    char *absolute = ts_disk_absolute(path);
    char *portable = ts_path_relative(content->root, absolute);
    TsName name = ts_names_add(&content->names, portable);
    free(portable);
    free(absolute);
    return name;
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
    TsName key = ts_content_name_path(content, path);
    bool good = true;
    if (field->referent == TS_REFERS_TO_BRAIN) {
        if (!ts_content_brain(content, key)) {
            ts_resource_set(content, TS_RESOURCE_BRAIN, key, load_brain(reader, field, path));
        }
        good = ts_content_brain(content, key) != NULL;
    } else if (field->referent == TS_REFERS_TO_SCRIPT) {
        if (!ts_content_script(content, key)) {
            ts_resource_set(content, TS_RESOURCE_SCRIPT, key, load_script(reader, field, path));
        }
        good = ts_content_script(content, key) != NULL;
    } else if (is_there(reader, path) && field->referent == TS_REFERS_TO_SHEET &&
               !ts_resource_is_known(content, TS_RESOURCE_SHEET, key)) {
        ts_resource_set(content, TS_RESOURCE_SHEET, key, load_sheet(reader, path));
    }
    *name = good ? key : *name;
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
    if (field->referent == TS_REFERS_TO_DIALOGUE) {
        return ts_resolve_dialogue(reader, field, text, name);
    }
    if (field->translated) {
        ts_readout_check_text(content, text, reader);
        ts_array_push(&content->texts,
                      (TsMention){ts_arena_strdup(&content->arena, text),
                                  .file = ts_arena_strdup(&content->arena, reader->file),
                                  reader->line});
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
    const TsContent *content = reader->context;
    if (content->on_mention && *text) {
        content->on_mention(content->observer,
                            &(TsMention){text, reader->schema, field, reader->file, reader->line});
    }
    if (field->type == TS_FIELD_NAME_SET) {
        return resolve_set(reader, field, text, slot);
    }
    if (field->type == TS_FIELD_OBJECT) {
        return ts_resolve_object(reader, field, text, slot);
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
