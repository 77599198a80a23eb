/* Finds the references in Tiled's files, XML and JSON alike. It reads their text and not their
 * model, which would decode every cell and picture and forget how the values are spelled. */
#include "base/i18n.h"
#include "base/json.h"
#include "base/path.h"
#include "editor/document/references_parts.h"
#include "editor/document/workbench_parts.h"
#include "map/map.h"
#include "sim/vocabulary.h"

typedef struct Walk {
    TsScan scan;
    struct Model *model;
    bool is_in_tileset; /* where objects are shapes of tiles */
} Walk;

/* Only for objects whose class comes from a template or a tile. */
typedef struct Model {
    TsFiles *files;
    TsAssets *assets;
    TsTiledFile *file;
} Model;

static const char *inherited_class(const Walk *walk, const char *id)
{
    Model *model = walk->model;
    const TsSource *source = walk->scan.source;
    if (!model->files) {
        model->files = ts_files_new(walk->scan.findings->workbench->standard_folder);
        model->assets = ts_assets_new(model->files);
        TsBuffer bytes = {0};
        ts_buffer_append(&bytes, source->text.data, source->text.size);
        ts_xml_encode(&bytes, 0, source->encoding);
        ts_files_overlay(model->files, source->path, bytes.data, bytes.size);
        ts_buffer_free(&bytes);
        model->file = ts_tiled_load(model->assets, source->path, TS_TILED_MAP, NULL);
    }
    const TsMap *map = model->file && id ? model->file->root : NULL;
    const TsObject *object =
        map ? ts_map_object(map, (int32_t)g_ascii_strtoll(id, NULL, 10)) : NULL;
    return object ? ts_object_class(map, object) : "";
}

/* An object or a tile, as either format describes it. */
typedef struct Thing {
    TsSpelled class_name;
    const char *id, *name;
    const char *brain; /* that a property gives it */
    bool is_tile, has_properties;
} Thing;

static void enter_thing(Walk *walk, const Thing *thing)
{
    TsScan *scan = &walk->scan;
    const char *id = thing->id ? thing->id : "";
    g_autofree char *context = thing->name && *thing->name ? g_strdup(thing->name)
                               : thing->is_tile            ? g_strdup_printf(_("tile %s"), id)
                                                           : g_strdup_printf(_("object %s"), id);
    scan->context = ts_arena_strdup(&scan->findings->arena, g_strchomp(context));
    const char *class_name = thing->class_name.text;
    if (class_name && *class_name) {
        TsSpelled spelled = thing->class_name;
        spelled.label = _("class");
        TsReference *noted =
            ts_scan_name(scan, &spelled, ts_slice(class_name), TS_REFERS_TO_PREFAB);
        if (noted) {
            noted->is_tile_class = thing->is_tile;
        }
    } else {
        class_name =
            thing->has_properties && !thing->is_tile ? inherited_class(walk, thing->id) : "";
    }
    scan->holder = (TsHolder){ts_table_get(&scan->findings->project->prefabs, class_name)};
    if (thing->brain && scan->holder.path) {
        g_autofree char *brain = ts_path_resolve(scan->base, thing->brain);
        scan->holder.brain = ts_arena_strdup(&scan->findings->arena, brain);
    }
}

static const TsField *overridden_field(const char *name)
{
    const char *dot = strchr(name, '.');
    g_autofree char *owner = dot ? g_strndup(name, (gsize)(dot - name)) : NULL;
    int component = owner ? ts_registry_component(&TS_VOCABULARY, owner) : -1;
    return component < 0 ? NULL
                         : ts_schema_field(&TS_VOCABULARY.components[component]->schema, dot + 1);
}

static void scan_property(TsScan *scan, TsSpelled name, const char *type, TsSpelled value)
{
    static const TsField MATERIAL = {"material", TS_FIELD_NAME, .referent = TS_REFERS_TO_MATERIAL};
    const char *text = name.text ? name.text : "";
    const TsField *field = ts_equal(text, MATERIAL.name) ? &MATERIAL : overridden_field(text);
    if (ts_starts_with(text, TS_VARIABLE_PREFIX)) {
        name.label = NULL;
        ts_scan_variable(scan, &name, ts_slice(text + strlen(TS_VARIABLE_PREFIX)));
        field = ts_scan_field_of(scan, text + strlen(TS_VARIABLE_PREFIX));
    }
    value.label = text;
    if (ts_equal(type, "file")) {
        ts_scan_path(scan, &value, field ? field->referent : TS_REFERS_TO_NOTHING);
    } else {
        ts_scan_constant(scan, &value, field);
    }
}

static void scan_custom_type(TsScan *scan, TsSpelled name)
{
    if (name.text) {
        ts_scan_name(scan, &name, ts_slice(name.text), TS_REFERS_TO_PREFAB);
    }
}

static Thing thing_of_element(const TsXmlNode *element)
{
    const TsXmlNode *properties = ts_xml_child(element, "properties");
    Thing thing = {ts_spelled_attribute(element, ts_xml_get(element, "type") ? "type" : "class"),
                   ts_xml_get(element, "id"), ts_xml_get(element, "name"),
                   .is_tile = ts_equal(element->name, "tile"), properties != NULL};
    for (const TsXmlNode *child = properties ? properties->first : NULL; child;
         child = child->next) {
        if (ts_equal(ts_xml_get(child, "name"), "brain.source")) {
            thing.brain = ts_xml_get(child, "value");
        }
    }
    return thing;
}

/* A value of several lines is the element's content. */
static TsSpelled value_of_element(const TsXmlNode *element, char **text)
{
    if (ts_xml_get(element, "value") || !element->text.size ||
        memchr(element->tail.data, '<', element->tail.size)) {
        return ts_spelled_attribute(element, "value");
    }
    *text = g_strndup(element->text.data, element->text.size);
    return (TsSpelled){*text, element->tail, TS_QUOTING_XML, element->line};
}

static void walk_element(Walk walk, const TsXmlNode *element)
{
    static const char *const PATHS[][2] = {
        {"tileset", "source"}, {"image", "source"}, {"object", "template"}, {"export", "target"}};
    const char *name = element->name;
    g_autofree char *kept = NULL;
    walk.is_in_tileset |= ts_equal(name, "tileset");
    if (ts_equal(name, walk.is_in_tileset ? "tile" : "object")) {
        Thing thing = thing_of_element(element);
        enter_thing(&walk, &thing);
    } else if (ts_equal(name, "property") || ts_equal(name, "item")) {
        const char *type = ts_xml_get(element, "type");
        scan_property(&walk.scan, ts_spelled_attribute(element, "name"), type,
                      value_of_element(element, &kept));
        if (ts_equal(type, "class")) {
            scan_custom_type(&walk.scan, ts_spelled_attribute(element, "propertytype"));
        }
    }
    for (size_t i = 0; i < TS_COUNT(PATHS); i++) {
        if (ts_equal(name, PATHS[i][0])) {
            TsSpelled path = ts_spelled_attribute(element, PATHS[i][1]);
            path.label = ts_equal(path.label, "source") ? name : path.label;
            ts_scan_path(&walk.scan, &path, TS_REFERS_TO_NOTHING);
        }
    }
    for (const TsXmlNode *child = ts_equal(name, "data") ? NULL : element->first; child;
         child = child->next) {
        walk_element(walk, child);
    }
}

static TsSpelled spelled_string(const TsJson *value)
{
    if (!value || value->type != TS_JSON_STRING) {
        return (TsSpelled){0};
    }
    return (TsSpelled){value->text,
                       {value->spelling.data + 1, value->spelling.size - 2},
                       TS_QUOTING_JSON,
                       value->line,
                       value->key};
}

static TsSpelled spelled_key(const TsJson *value)
{
    const char *closing = value->label.data + value->label.size - 1;
    while (*closing != '"') {
        closing--;
    }
    return (TsSpelled){value->key, ts_slice_between(value->label.data + 1, closing),
                       TS_QUOTING_JSON, value->line};
}

/* The members of a class, and the properties of old files, stand under their names. */
static void scan_keyed(TsScan *scan, const TsJson *object, const TsJson *types)
{
    for (const TsJson *member = object->first; member; member = member->next) {
        bool is_file =
            types ? ts_equal(ts_json_text(types, member->key), "file")
                  : ts_table_find(&scan->findings->glossary.file_members, member->key) != NULL;
        scan_property(scan, spelled_key(member), is_file ? "file" : NULL, spelled_string(member));
        if (member->type == TS_JSON_OBJECT) {
            scan_keyed(scan, member, NULL);
        }
    }
}

static void scan_listed(TsScan *scan, const TsJson *list)
{
    for (const TsJson *property = list->first; property; property = property->next) {
        const TsJson *value = ts_json_get(property, "value");
        scan_property(scan, spelled_string(ts_json_get(property, "name")),
                      ts_json_text(property, "type"), spelled_string(value));
        if (value && value->type == TS_JSON_OBJECT) {
            scan_custom_type(scan, spelled_string(ts_json_get(property, "propertytype")));
            scan_custom_type(scan, spelled_string(ts_json_get(property, "propertyType")));
            scan_keyed(scan, value, NULL);
        } else if (value && value->type == TS_JSON_ARRAY) {
            scan_listed(scan, value);
        }
    }
}

/* A world's pattern takes the maps beside it whose names match. */
static void scan_pattern(TsScan *scan, const TsSpelled *pattern)
{
    g_autoptr(GRegex) regex = pattern->text ? g_regex_new(pattern->text, 0, 0, NULL) : NULL;
    g_autofree char *folder = ts_path_folder(scan->base);
    TsStrings paths = {0};
    ts_files_list_flat(scan->findings->project->files, folder, NULL, &paths);
    scan->role = TS_ROLE_MATCHED;
    for (size_t i = 0; regex && i < paths.count; i++) {
        TsSpelled name = *pattern;
        name.text = ts_path_name(paths.items[i]);
        if (g_utf8_validate(name.text, -1, NULL) && g_regex_match(regex, name.text, 0, NULL)) {
            ts_scan_path(scan, &name, TS_REFERS_TO_MAP);
        }
    }
    ts_strings_free(&paths);
}

static Thing thing_of_object(const TsJson *object, bool is_tile)
{
    const TsJson *properties = ts_json_get(object, "properties");
    const TsJson *type = ts_json_get(object, "type");
    Thing thing = {spelled_string(type ? type : ts_json_get(object, "class")),
                   ts_json_text(object, "id"), ts_json_text(object, "name"), .is_tile = is_tile,
                   properties != NULL};
    for (const TsJson *child = properties ? properties->first : NULL; child; child = child->next) {
        if (ts_equal(ts_json_text(child, "name"), "brain.source")) {
            thing.brain = ts_json_text(child, "value");
        }
    }
    return thing;
}

/* `key` is that of the value, or of the list in which it stands. */
static void walk_value(Walk walk, const TsJson *value, const char *key)
{
    static const char *const PATHS[] = {"source", "image",    "template",
                                        "target", "fileName", "automappingRulesFile"};
    TsSpelled string = spelled_string(value);
    walk.is_in_tileset |= ts_equal(key, "tiles");
    for (size_t i = 0; i < TS_COUNT(PATHS); i++) {
        if (ts_equal(key, PATHS[i])) {
            ts_scan_path(&walk.scan, &string, TS_REFERS_TO_NOTHING);
        }
    }
    if (ts_equal(key, "regexp")) {
        scan_pattern(&walk.scan, &string);
    } else if (value->type == TS_JSON_OBJECT && ts_equal(key, "propertyTypes") &&
               ts_equal(ts_json_text(value, "type"), "class")) {
        scan_custom_type(&walk.scan, spelled_string(ts_json_get(value, "name")));
    } else if (value->type == TS_JSON_OBJECT &&
               (walk.is_in_tileset ? ts_equal(key, "tiles")
                                   : ts_equal(key, "objects") || ts_equal(key, "object"))) {
        Thing thing = thing_of_object(value, walk.is_in_tileset);
        enter_thing(&walk, &thing);
    }
    for (const TsJson *child = value->first; child; child = child->next) {
        if (!ts_equal(child->key, "properties") && !ts_equal(child->key, "members")) {
            walk_value(walk, child, child->key ? child->key : key);
        } else if (child->type == TS_JSON_OBJECT) {
            scan_keyed(&walk.scan, child, ts_json_get(value, "propertytypes"));
        } else {
            scan_listed(&walk.scan, child);
        }
    }
}

static void walk_xml(Walk walk, TsBuffer *text, bool is_certain, TsReport *report)
{
    TsXml *xml = ts_xml_parse(text, walk.scan.source->path, report);
    const char *root = xml ? xml->root->name : NULL;
    if (xml && (is_certain || ts_equal(root, "map") || ts_equal(root, "tileset") ||
                ts_equal(root, "template"))) {
        walk.scan.source->encoding = xml->encoding;
        walk.scan.start = xml->source.data;
        walk_element(walk, xml->root);
    }
    ts_xml_free(xml);
}

static void walk_json(Walk walk, TsBuffer *text, bool is_certain, TsReport *report)
{
    TsJsonFile *json = ts_json_parse(text, walk.scan.source->path, report);
    if (json && (is_certain || ts_json_get(json->root, "tilewidth") ||
                 ts_equal(ts_json_text(json->root, "type"), "template"))) {
        walk.scan.start = json->source.data;
        walk_value(walk, json->root, NULL);
    }
    ts_json_free(json);
}

/* A file that is only called `.json` or `.xml` may be anything, so its faults do not count. */
void ts_scan_tiled(TsScan *scan, TsReport *report)
{
    const TsSource *source = scan->source;
    bool is_certain = !ts_path_has_extension(source->path, ".json") &&
                      !ts_path_has_extension(source->path, ".xml");
    Model model = {0};
    Walk walk = {*scan, &model};
    walk.scan.holder.path = source->path;
    TsBuffer text = {0};
    ts_buffer_append(&text, source->text.data, source->text.size);
    ts_xml_encode(&text, 0, source->encoding);
    const char *start = ts_buffer_text(&source->text);
    bool is_json = *ts_skip_space(start + (ts_starts_with(start, "\xef\xbb\xbf") ? 3 : 0)) == '{';
    (is_json ? walk_json : walk_xml)(walk, &text, is_certain, is_certain ? report : NULL);
    if (model.files) {
        ts_tiled_free(model.file);
        ts_assets_free(model.assets);
        ts_files_free(model.files);
    }
}
