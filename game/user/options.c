#include "game/user/options.h"

#include "base/number.h"
#include "game/host.h"

#define FILE_NAME "options.xml"

enum { VERSION_WRITTEN = 1 };

static const TsField DISPLAY_FIELDS[] = {
    {TS_BOOL(TsDisplayOptions, full_screen, "full-screen")},
    {TS_BOOL(TsDisplayOptions, whole_scale, "whole-scale")},
    {TS_BOOL(TsDisplayOptions, vsync, "vsync")},
    {TS_BOOL(TsDisplayOptions, shake, "shake")},
    {TS_INTEGER(TsDisplayOptions, frame_cap, "frame-cap"), .max = 1000},
};

static const TsField BUS_FIELDS[] = {
    {TS_NUMBER(TsBusOptions, volume, "volume"), .max = 1},
    {TS_BOOL(TsBusOptions, mute, "mute")},
};

static const TsSchema DISPLAY = TS_SCHEMA("display", TsDisplayOptions, DISPLAY_FIELDS, NULL);
static const TsSchema BUS = TS_SCHEMA("bus", TsBusOptions, BUS_FIELDS, NULL);

void ts_options_start(TsOptions *options, const TsProject *project)
{
    /* Nobody sizes a browser to suit a game, and whole pixels could leave most of it black. */
    bool whole_scale = project->whole_scale && !ts_host_is_browser();
    *options = (TsOptions){.display = {project->full_screen, whole_scale, true, true}};
    for (size_t bus = 0; bus < TS_BUS_COUNT; bus++) {
        options->buses[bus].volume = 1;
    }
    for (size_t i = 0; i < project->actions.count; i++) {
        free(ts_bindings_parse(project->actions.items[i].controls, &options->keymap.first[i]));
        free(ts_bindings_parse(project->actions.items[i].second, &options->keymap.second[i]));
    }
}

/* With a NULL `name`, the first of that kind. */
static TsXmlNode *find_element(const TsXml *xml, const char *kind, const char *name)
{
    TsXmlNode *element = xml->root->first;
    while (element && !(ts_equal(element->name, kind) &&
                        (!name || ts_equal(ts_xml_get(element, "name"), name)))) {
        element = element->next;
    }
    return element;
}

static const char *find_value(const TsXml *xml, const char *kind, const char *name, const char *key)
{
    const TsXmlNode *element = find_element(xml, kind, name);
    return element ? ts_xml_get(element, key) : NULL;
}

static bool read_fields(const TsXml *xml, const TsSchema *schema, const char *name, void *object,
                        TsReport *report)
{
    const TsXmlNode *element = find_element(xml, schema->name, name);
    bool good = true;
    for (size_t i = 0; element && i < schema->field_count; i++) {
        TsFieldReader reader = {report, xml->path, element->line, .schema = schema};
        const char *text = ts_xml_get(element, schema->fields[i].name);
        good &= !text || ts_field_read(&reader, &schema->fields[i], text, object);
    }
    return good;
}

static bool read_bindings(const TsXml *xml, const char *action, const char *key,
                          TsBindings *bindings, TsReport *report)
{
    const char *text = find_value(xml, "action", action, key);
    char *objection = text ? ts_bindings_parse(text, bindings) : NULL;
    bool good = !objection || ts_fail(report, xml->path, find_element(xml, "action", action)->line,
                                      "%s", objection);
    free(objection);
    return good;
}

typedef struct Loading {
    TsOptions *options;
    const TsProject *project;
} Loading;

static bool read_file(TsBuffer *content, const char *path, void *context, TsReport *report)
{
    TsOptions *options = ((Loading *)context)->options;
    const TsProject *project = ((Loading *)context)->project;
    const TsXml *xml = options->xml =
        ts_store_parse(content, path, "options", VERSION_WRITTEN, report);
    if (!xml) {
        return false;
    }
    bool good = read_fields(xml, &DISPLAY, NULL, &options->display, report);
    for (size_t bus = 0; bus < TS_BUS_COUNT; bus++) {
        good &= read_fields(xml, &BUS, TS_BUS_NAMES[bus], &options->buses[bus], report);
    }
    for (size_t i = 0; i < project->actions.count; i++) {
        const char *name = project->actions.items[i].name;
        good &= read_bindings(xml, name, "controls", &options->keymap.first[i], report);
        good &= read_bindings(xml, name, "second", &options->keymap.second[i], report);
    }
    options->language = find_value(xml, "language", NULL, "name");
    return good;
}

void ts_options_load(TsOptions *options, const TsProject *project, TsStore *store, TsReport *report)
{
    ts_options_start(options, project);
    if (!ts_store_read(store, FILE_NAME, read_file, &(Loading){options, project}, report)) {
        ts_options_free(options);
        ts_options_start(options, project);
        options->xml = ts_xml_new(FILE_NAME, "options");
        ts_xml_set(options->xml, options->xml->root, "version",
                   ts_integer_text(VERSION_WRITTEN).text);
    }
}

/* A NULL value removes it. True when that changes the file. */
static bool put(TsXml *xml, const char *kind, const char *name, const char *key, const char *value)
{
    if (ts_equal(find_value(xml, kind, name, key), value)) {
        return false;
    }
    TsXmlNode *element = find_element(xml, kind, name);
    if (!element) {
        element = ts_xml_add(xml, xml->root, NULL, kind);
        ts_xml_set(xml, element, "name", name);
    }
    ts_xml_set(xml, element, key, value);
    return true;
}

static bool put_fields(TsXml *xml, const TsSchema *schema, const char *name, const void *object,
                       const void *usual)
{
    bool changed = false;
    for (const TsField *field = schema->fields; field < schema->fields + schema->field_count;
         field++) {
        double value = ts_field_number(field, object);
        TsNumberText number = ts_number_text(value);
        const char *truth = value != 0 ? "true" : "false";
        const char *text = field->type == TS_FIELD_BOOL ? truth : number.text;
        changed |= put(xml, schema->name, name, field->name,
                       value == ts_field_number(field, usual) ? NULL : text);
    }
    return changed;
}

static bool put_bindings(TsXml *xml, const char *action, const char *key,
                         const TsBindings *bindings, const TsBindings *usual)
{
    TsBuffer text = {0};
    ts_bindings_write(bindings, &text);
    bool same = bindings->count == usual->count &&
                memcmp(bindings->items, usual->items, usual->count * sizeof(TsBinding)) == 0;
    bool changed = put(xml, "action", action, key, same ? NULL : ts_buffer_text(&text));
    ts_buffer_free(&text);
    return changed;
}

void ts_options_save(TsOptions *options, const TsProject *project, TsStore *store, TsReport *report)
{
    TsXml *xml = options->xml;
    TsOptions usual;
    ts_options_start(&usual, project);
    bool changed = put_fields(xml, &DISPLAY, NULL, &options->display, &usual.display);
    changed |= put(xml, "language", NULL, "name", options->language);
    for (size_t bus = 0; bus < TS_BUS_COUNT; bus++) {
        changed |=
            put_fields(xml, &BUS, TS_BUS_NAMES[bus], &options->buses[bus], &usual.buses[bus]);
    }
    for (size_t i = 0; i < project->actions.count; i++) {
        const char *name = project->actions.items[i].name;
        changed |=
            put_bindings(xml, name, "controls", &options->keymap.first[i], &usual.keymap.first[i]);
        changed |=
            put_bindings(xml, name, "second", &options->keymap.second[i], &usual.keymap.second[i]);
    }
    if (changed) {
        ts_store_write(store, FILE_NAME, xml, report);
    }
}

void ts_options_free(TsOptions *options)
{
    ts_xml_free(options->xml);
    options->xml = NULL;
}
