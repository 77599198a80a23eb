#include "design/project_sections.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/controls.h"

/* Any TS_ARRAY. Those of a project live in its arena. */
typedef TS_ARRAY(char) AnyArray;

static bool are_controls(const TsFieldReader *reader, const TsField *field, const char *text)
{
    char *objection = ts_bindings_parse(text, &(TsBindings){0});
    bool good = !objection || ts_field_fail(reader, field, "%s", objection);
    free(objection);
    return good;
}

static bool is_offered(const TsFieldReader *reader, const TsField *field, const char *text)
{
    TsField choice = {.type = TS_FIELD_CHOICE, .choices = field->choices};
    char *objection = ts_field_objection(&choice, text);
    bool good = !objection || ts_field_fail(reader, field, "%s", objection);
    free(objection);
    return good;
}

static bool keep_text(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    TsProject *project = reader->context;
    if ((field->referent == TS_REFERS_TO_CONTROLS && !are_controls(reader, field, text)) ||
        (field->choices && !is_offered(reader, field, text))) {
        return false;
    }
    bool is_path = ts_field_is_path(field);
    char *path = is_path && *text ? ts_path_resolve(reader->file, text) : NULL;
    const char *kept = ts_arena_strdup(&project->arena, is_path ? path : text);
    free(path);
    *(const char **)slot = kept;
    if (kept && *kept && (field->referent || field->translated)) {
        ts_array_push(&project->mentions,
                      (TsMention){kept, reader->schema, field, reader->file, reader->line});
    }
    return true;
}

/* Runs and lists must be able to spell it. */
static const char *item_name(const TsFieldReader *reader, const TsXmlNode *element)
{
    const char *name = ts_xml_get(element, "name");
    if (!name || !*name || strpbrk(name, " \t\r\n,.#")) {
        ts_report_add(reader->report, TS_ERROR, reader->file, element->line,
                      _("<%s> needs a name that is one word"), element->name);
        return NULL;
    }
    return name;
}

static void *add_item(TsFieldReader *reader, const TsSection *section, AnyArray *array)
{
    TsProject *project = reader->context;
    size_t size = section->schema.size;
    if (array->count == array->capacity) {
        array->capacity = 2 * array->capacity + 4;
        char *items = ts_arena_alloc(&project->arena, array->capacity, size);
        ts_copy(items, array->items, array->count * size);
        array->items = items;
    }
    void *item = array->items + array->count++ * size;
    if (section->initial) {
        memcpy(item, section->initial, size);
    }
    ts_field_read_defaults(reader, item);
    return item;
}

static void *find_item(TsFieldReader *reader, const TsSection *section, const TsXmlNode *element,
                       AnyArray *array)
{
    const char *name = section->kind == TS_SECTION_NAMED ? item_name(reader, element) : "";
    for (size_t i = 0; name && *name && i < array->count; i++) {
        void *item = array->items + i * section->schema.size;
        if (ts_is_word(name, *(const char **)item)) {
            return item;
        }
    }
    if (name && array->count >= (size_t)section->most) {
        const TsField *first = section->schema.fields;
        if (!first->choices || first->type != TS_FIELD_TEXT || is_offered(reader, first, name)) {
            ts_report_add(reader->report, TS_ERROR, reader->file, element->line,
                          _("a project has at most %d of <%s>, the standard ones included"),
                          section->most, element->name);
        }
        return NULL;
    }
    return name ? add_item(reader, section, array) : NULL;
}

static bool read_children(TsFieldReader reader, const TsSection *const *sections,
                          const TsXmlNode *parent, void *object);

static bool read_element(TsFieldReader reader, const TsSection *section, const TsXmlNode *element,
                         void *around)
{
    reader.schema = &section->schema;
    reader.line = element->line;
    char *object = (char *)around + section->offset;
    if (section->kind != TS_SECTION_SINGLE) {
        AnyArray array;
        memcpy(&array, object, sizeof array);
        void *item = find_item(&reader, section, element, &array);
        memcpy(object, &array, sizeof array);
        object = item;
    }
    if (!object) {
        return false;
    }
    for (const TsSection *const *child = section->children; child && *child; child++) {
        memset(object + (*child)->offset, 0, sizeof(AnyArray));
    }
    bool good = ts_design_read_fields(&reader, element, object);
    /* An item whose name was refused must still have one. */
    if (section->kind == TS_SECTION_NAMED && !*(const char **)object) {
        *(const char **)object = "";
    }
    return read_children(reader, section->children, element, object) && good;
}

static bool is_the_simulations(const TsXmlNode *element)
{
    return !element->parent->parent &&
           (ts_equal(element->name, "variable") || ts_equal(element->name, "dialogue") ||
            ts_equal(element->name, "camera"));
}

static void warn_of_stranger(const TsFieldReader *reader, const TsSection *const *sections,
                             const TsXmlNode *element)
{
    TsNearest nearest = {.wanted = element->name};
    for (; sections && *sections; sections++) {
        ts_nearest_offer(&nearest, (*sections)->schema.name);
    }
    if (element->parent->parent) {
        ts_warn(reader->report, reader->file, element->line, _("<%s> means nothing in <%s>%s"),
                element->name, element->parent->name, ts_nearest_hint(&nearest).text);
    } else {
        ts_warn(reader->report, reader->file, element->line, _("<%s> means nothing in a project%s"),
                element->name, ts_nearest_hint(&nearest).text);
    }
}

static bool read_children(TsFieldReader reader, const TsSection *const *sections,
                          const TsXmlNode *parent, void *object)
{
    bool good = true;
    for (const TsXmlNode *element = parent->first; element; element = element->next) {
        const TsSection *const *section = sections;
        while (section && *section && !ts_equal((*section)->schema.name, element->name)) {
            section++;
        }
        if (section && *section) {
            good &= read_element(reader, *section, element, object);
        } else if (!is_the_simulations(element)) {
            warn_of_stranger(&reader, sections, element);
        }
    }
    return good;
}

/* Actions may be declared after the elements that name them. */
static bool names_actions(const TsProject *project, const TsMention *mention, TsReport *report)
{
    TsFieldReader reader = {report, mention->file, mention->line, .schema = mention->schema};
    const char *list = mention->text;
    bool good = true;
    for (char *word = NULL; (word = ts_next_word(&list)); free(word)) {
        if (ts_project_action(project, word) < 0) {
            TsNearest nearest = {.wanted = word};
            for (size_t i = 0; i < project->actions.count; i++) {
                ts_nearest_offer(&nearest, project->actions.items[i].name);
            }
            good = ts_field_fail(&reader, mention->field, _("there is no action \"%s\"%s"), word,
                                 ts_nearest_hint(&nearest).text);
        }
    }
    return good;
}

void ts_sections_start(TsProject *project)
{
    for (const TsSection *const *section = TS_PROJECT_SECTIONS; *section; section++) {
        TsFieldReader reader = {.file = TS_STANDARD_ROOT TS_PROJECT_FILE,
                                .schema = &(*section)->schema,
                                .resolve = keep_text,
                                .context = project};
        if ((*section)->kind == TS_SECTION_SINGLE) {
            ts_field_read_defaults(&reader, (char *)project + (*section)->offset);
        }
    }
}

bool ts_sections_read(TsProject *project, const TsXml *xml, TsReport *report)
{
    TsFieldReader reader = {report, xml->path, .resolve = keep_text, .context = project};
    size_t first = project->mentions.count;
    bool good = read_children(reader, TS_PROJECT_SECTIONS, xml->root, project);
    for (size_t i = first; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        good &= mention->field->referent != TS_REFERS_TO_ACTION ||
                names_actions(project, mention, report);
    }
    return good;
}
