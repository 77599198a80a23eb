#include "map/writer.h"

#include "base/i18n.h"
#include "base/json.h"
#include "base/limits.h"
#include "base/path.h"
#include "base/xml.h"
#include "map/elements.h"

static const char *const XML_EXTENSIONS[] = {".tmx", ".tsx", ".tx", NULL};
static const char *const JSON_EXTENSIONS[] = {".tmj",   ".tsj",           ".tj",
                                              ".world", ".tiled-project", NULL};

static bool has_one_of(const char *path, const char *const *extensions)
{
    while (*extensions && !ts_path_has_extension(path, *extensions)) {
        extensions++;
    }
    return *extensions != NULL;
}

bool ts_tiled_has_extension(const char *path)
{
    return has_one_of(path, XML_EXTENSIONS) || has_one_of(path, JSON_EXTENSIONS);
}

bool ts_tiled_is_json_name(const char *path)
{
    return has_one_of(path, JSON_EXTENSIONS) || ts_path_has_extension(path, ".json");
}

static bool means_json(const TsTiledFile *file, const char *path)
{
    if (file->kind >= TS_TILED_WORLD || ts_tiled_is_json_name(path)) {
        return true;
    }
    return file->json && !has_one_of(path, XML_EXTENSIONS) && !ts_path_has_extension(path, ".xml");
}

void ts_writer_heed(TsWriter *writer)
{
    if (writer->cancelled && *writer->cancelled) {
        writer->fault = _("that was cancelled");
        writer->out->failed = true;
    }
}

void ts_writer_reach(TsWriter *writer, int depth)
{
    if (depth >= TS_LIMIT_NESTING) {
        writer->fault = _("it would be nested deeper than the limit of 256 levels");
    }
}

const void *ts_writer_source(const TsWriter *writer, const void *part)
{
    const TsOrigin *origin = part;
    return writer->keeps_source && origin->file == writer->file->path ? origin->node : NULL;
}

static bool is_relative_path(const TsMember *member, const void *part)
{
    bool path =
        member->type == TS_MEMBER_PATH || (member->type == TS_MEMBER_PROPERTY_VALUE &&
                                           ((const TsProperty *)part)->type == TS_PROPERTY_FILE);
    const char *text = path ? *(const char *const *)ts_member_value(member, part) : "";
    size_t scheme = strcspn(text, ":/\\");
    bool url = text[scheme] == ':' && (text[scheme + 1] == '/' || ts_starts_with(text, "ext:"));
    return *text && !url && !ts_path_is_absolute(text);
}

const void *ts_writer_value(TsWriter *writer, const TsMember *member, const void *part,
                            TsMemberValue *room)
{
    const void *value = ts_member_value(member, part);
    if (!writer->new_folder || !is_relative_path(member, part)) {
        return value;
    }
    char *target = ts_path_join(writer->old_folder, *(const char *const *)value);
    char *reference = ts_path_relative(writer->new_folder, target);
    room->text = ts_arena_strdup(&writer->scratch, reference);
    free(reference);
    free(target);
    return room;
}

bool ts_writer_is_spelled(TsWriter *writer, const TsElement *element, const TsMember *member,
                          const void *part, const char *text)
{
    if (member->flags & TS_QUIET &&
        !(((const TsOrigin *)part)->spelled & ts_member_bit(element, member))) {
        return true;
    }
    TsMemberValue room;
    const void *value = ts_member_value(member, part);
    if (ts_member_is_text(member)) {
        value = writer->new_folder ? ts_writer_value(writer, member, part, &room) : value;
        const char *own = *(const char *const *)value;
        return own == text || strcmp(own, text) == 0;
    }
    TsMemberValue read;
    ts_value_parse(member, text, &writer->scratch, &read);
    return ts_value_equal(member, &read, value);
}

static const TsObject *model_of(const TsMember *member, const void *part)
{
    const TsTemplate *model =
        member->flags & TS_INHERITED ? ((const TsObject *)part)->from_template : NULL;
    return model ? model->object : NULL;
}

static bool has_shape(const TsMember *member, const void *part)
{
    return ((const TsObject *)part)->shape == (TsObjectShape)member->fallback &&
           ts_member_part(member, part);
}

/* An instance overrides what it spells, even with the template's own value. */
static bool is_override(const TsElement *element, const TsMember *member, const void *part)
{
    const TsObject *object = part;
    return member->flags & TS_INHERITED && *object->template_source &&
           object->origin.spelled & ts_member_bit(element, member);
}

bool ts_writer_must_state(const TsElement *element, const TsMember *member, const void *part)
{
    const TsObject *model = model_of(member, part);
    if (member->type == TS_MEMBER_SHAPE && !has_shape(member, part)) {
        return false;
    }
    if (is_override(element, member, part)) {
        return true;
    }
    if (model) {
        return !ts_member_equal(member, part, model);
    }
    if (ts_member_is_value(member)) {
        return !ts_value_is_default(member, ts_member_value(member, part));
    }
    if (!ts_member_applies(member, part)) {
        return false;
    }
    if (member->type == TS_MEMBER_LIST || member->type == TS_MEMBER_STRINGS) {
        return ts_member_list(member, part).count > 0;
    }
    if (member->type != TS_MEMBER_PART) {
        return member->type != TS_MEMBER_TAG;
    }
    const void *inner = ts_member_part(member, part);
    return member->flags & TS_POINTER ? inner != NULL : !ts_part_is_default(member->element, inner);
}

bool ts_writer_would_state(const TsWriter *writer, const TsElement *element, const TsMember *member,
                           const void *part)
{
    return (member->flags & (writer->json ? TS_JSON_ALWAYS : TS_XML_ALWAYS) &&
            ts_member_applies(member, part)) ||
           ts_writer_must_state(element, member, part);
}

bool ts_writer_adds(const TsWriter *writer, const TsElement *element, const TsMember *member,
                    const void *part, const void *source)
{
    if (!source) {
        return ts_writer_would_state(writer, element, member, part);
    }
    return !(member->flags & TS_QUIET) && ts_writer_must_state(element, member, part);
}

static int32_t beyond(int32_t next, int32_t last)
{
    return next > last ? next : last + (last < INT32_MAX);
}

/* In another format every part is written with its id, so the counters must lie beyond them. */
const void *ts_prepare_map(TsWriter *writer, const void *part)
{
    if (writer->keeps_source) {
        return part;
    }
    TsMap *map = ts_arena_copy(&writer->scratch, part, 1, sizeof *map);
    map->next_layer_id = beyond(map->next_layer_id, map->last_loaded_layer_id);
    map->next_object_id = beyond(map->next_object_id, map->last_loaded_object_id);
    return map;
}

static char *absolute_folder(const char *path)
{
    char *absolute = ts_disk_absolute(path);
    char *folder = ts_path_folder(absolute);
    free(absolute);
    return folder;
}

static bool write_file(const TsTiledFile *file, const char *path, TsBuffer *out,
                       const atomic_bool *cancelled, TsReport *report)
{
    size_t start = out->size;
    char *old_folder = absolute_folder(file->path);
    char *new_folder = absolute_folder(path);
    bool moved = !ts_equal(old_folder, new_folder);
    TsWriter writer = {
        .file = file,
        .map = file->kind == TS_TILED_MAP ? file->root : NULL,
        .out = out,
        .cancelled = cancelled,
        .json = means_json(file, path),
        .newline = file->xml ? file->xml->newline : "\n",
        .old_folder = moved ? old_folder : NULL,
        .new_folder = moved ? new_folder : NULL,
    };
    writer.newline = file->json ? file->json->newline : writer.newline;
    writer.keeps_source = writer.json ? file->json != NULL : file->xml != NULL;
    writer.packer.level = writer.map ? writer.map->compression_level : -1;
    if (writer.keeps_source) {
        size_t expected = writer.json ? file->json->source.size : file->xml->source.size;
        ts_memory_will_fill(ts_buffer_reserve(out, expected), expected);
    }
    (writer.json ? ts_write_json : ts_write_xml)(&writer, ts_root_element(file->kind));
    ts_writer_heed(&writer);
    out->failed |= writer.text.failed;
    ts_buffer_free(&writer.text);
    ts_arena_free(&writer.scratch);
    ts_packer_free(&writer.packer);
    free(new_folder);
    free(old_folder);
    if (out->size - start > TS_LIMIT_FILE_BYTES) {
        writer.fault =
            _("it would be larger than the limit of 512 MiB for a file; compress its layers");
    }
    if (writer.untyped) {
        ts_warn(report, file->path, writer.untyped->origin.line,
                _("JSON does not store the type of the member \"%s\", and no Tiled project defines "
                  "its class"),
                writer.untyped->name);
    }
    return !writer.fault || ts_fail(report, path, 0, _("not saved, since %s"), writer.fault);
}

bool ts_tiled_write(const TsTiledFile *file, const char *path, TsBuffer *out)
{
    return write_file(file, path, out, NULL, NULL);
}

bool ts_tiled_save(const TsTiledFile *file, const char *path, TsReport *report)
{
    return ts_tiled_save_unless(file, path, NULL, report);
}

bool ts_tiled_save_unless(const TsTiledFile *file, const char *path, const atomic_bool *cancelled,
                          TsReport *report)
{
    TsBuffer content = {0};
    bool saved = write_file(file, path, &content, cancelled, report) &&
                 ts_disk_write_buffer(path, &content, report);
    ts_buffer_free(&content);
    return saved;
}
