#include "editor/document/brain_words.h"

#include "base/text.h"
#include "brain/brain.h"

#include "editor/document/brain_rules.h"
#include "sim/vocabulary.h"

typedef struct Search {
    TsWorkbench *workbench;
    TsDesignDocument *document;
    const TsContent *content;
    GPtrArray *words;
} Search;

static void add_affixed(const Search *search, const char *prefix, const char *word,
                        const char *suffix)
{
    g_autofree char *whole = word && *word ? g_strconcat(prefix, word, suffix, NULL) : NULL;
    if (whole && !g_ptr_array_find_with_equal_func(search->words, whole, g_str_equal, NULL)) {
        g_ptr_array_add(search->words, g_steal_pointer(&whole));
    }
}

static void add(const Search *search, const char *word)
{
    add_affixed(search, "", word, "");
}

static void add_name(const Search *search, TsName name)
{
    add(search, ts_names_text(&search->content->names, name));
}

/* Those whose values suit `like`, or with NULL all: the file's own, then the project's. */
static void add_variables(const Search *search, const TsField *like, const char *prefix,
                          const char *suffix)
{
    TsVariables variables = {0};
    TsArena arena = {0};
    for (const TsXmlNode *child = ts_design_document_element(search->document, 0)->first; child;
         child = child->next) {
        if (ts_equal(child->name, "variable")) {
            ts_variables_declare(&variables, child, "", TS_SCOPE_ENTITY, &arena, NULL);
        }
    }
    for (size_t i = 0; i < search->content->variables.count; i++) {
        ts_array_push(&variables, search->content->variables.items[i]);
    }
    for (size_t i = 0; i < variables.count; i++) {
        if (!like || ts_fields_agree(like, &variables.items[i]->field)) {
            add_affixed(search, prefix, variables.items[i]->field.name, suffix);
        }
    }
    ts_array_free(&variables);
    ts_arena_free(&arena);
}

static void add_who(const Search *search, bool destination, const char *suffix)
{
    for (TsWhoKind kind = TS_WHO_SELF; kind < (destination ? TS_WHO_VARIABLE : TS_WHO_HOME);
         kind++) {
        add_affixed(search, "", ts_who_name(&(TsWho){kind}), suffix);
    }
    add_variables(search, &(TsField){.type = TS_FIELD_OBJECT}, "", suffix);
}

static void add_places(const Search *search, bool writable)
{
    add_variables(search, NULL, "", "");
    for (size_t i = 0; i < TS_VOCABULARY.component_count; i++) {
        const TsComponentKind *kind = TS_VOCABULARY.components[i];
        g_autofree char *prefix = g_strconcat(kind->schema.name, ".", NULL);
        add(search, kind->value ? kind->schema.name : NULL);
        for (size_t j = 0; j < kind->schema.field_count; j++) {
            const TsField *field = &kind->schema.fields[j];
            if (ts_field_is_scalar(field) && field->help &&
                (!writable || ts_place_is_writable(&(TsPlace){.field = field}))) {
                add_affixed(search, prefix, field->name, "");
            }
        }
    }
    add_who(search, false, ".");
}

static void add_expression_words(const Search *search)
{
    static const char *const WORDS[] = {"time", "and", "or", "not", "true", "false"};
    add_places(search, false);
    for (size_t i = 0; ts_expression_function(i); i++) {
        add_affixed(search, "", ts_expression_function(i), "(");
    }
    for (size_t i = 0; i < TS_COUNT(WORDS); i++) {
        add(search, WORDS[i]);
    }
    add_who(search, true, "");
}

typedef enum SheetWord { CLIPS, MARKERS, SOCKETS } SheetWord;

static void add_of_sheet(const Search *search, const TsSheet *sheet, SheetWord sort)
{
    for (const TsClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        add_name(search, sort == CLIPS ? clip->name : 0);
        for (const TsFrame *frame = clip->frames; frame < clip->frames + clip->frame_count;
             frame++) {
            add_name(search, sort == MARKERS ? frame->marker : 0);
            for (uint32_t i = 0; sort == SOCKETS && i < frame->socket_count; i++) {
                add_name(search, frame->sockets[i].name);
            }
        }
    }
}

/* Of the prefabs that have the brain, or else of all. */
static void add_of_sheets(const Search *search, SheetWord sort)
{
    const TsContent *content = search->content;
    for (int any = 0; any < 2 && !search->words->len; any++) {
        for (size_t i = 0; i < content->archetypes.count; i++) {
            const TsArchetype *archetype = content->archetypes.items[i];
            const TsSprite *sprite = ts_archetype_get(content, archetype, TS_SPRITE);
            const TsSheet *sheet = sprite ? ts_content_sheet(content, sprite->sheet) : NULL;
            const TsBrain *brain = ts_archetype_brain(content, archetype);
            if (sheet &&
                (any || (brain && ts_equal(brain->path, TS_DOCUMENT(search->document)->path)))) {
                add_of_sheet(search, sheet, sort);
            }
        }
    }
}

static TsNaming naming_of(const TsXmlNode *element, const TsField *field)
{
    const TsSchema *schema = field->names == TS_NAMES_EVENT ? ts_brain_schema(element) : NULL;
    const char *on = schema ? ts_design_value(element, ts_schema_field(schema, "on")) : "";
    return ts_equal(on, "signal")  ? TS_NAMES_SIGNAL
           : ts_equal(on, "timer") ? TS_NAMES_TIMER
                                   : field->names;
}

static void add_spelled(const Search *search, const TsXmlNode *root, TsNaming naming)
{
    for (const TsXmlNode *at = root; at; at = ts_xml_next(root, at)) {
        const TsSchema *schema = ts_brain_schema(at);
        for (size_t i = 0; schema && i < schema->field_count; i++) {
            if (naming_of(at, &schema->fields[i]) == naming) {
                add(search, ts_design_value(at, &schema->fields[i]));
            }
        }
    }
}

/* A timer is the brain's own, while a signal may come from any. */
static void add_signals(const Search *search, TsNaming naming)
{
    const TsXml *project = ts_workbench_project(search->workbench)->xml;
    add_spelled(search, ts_design_document_element(search->document, 0), naming);
    if (naming == TS_NAMES_TIMER) {
        return;
    }
    add_spelled(search, project ? project->root : NULL, naming);
    g_autoptr(GPtrArray) brains = ts_workbench_list(search->workbench, TS_FILE_TYPE_BRAIN);
    for (guint i = 0; i < brains->len; i++) {
        TsXml *xml = ts_design_load(ts_workbench_files(search->workbench), brains->pdata[i],
                                    TS_DESIGN_BRAIN, NULL);
        add_spelled(search, xml ? xml->root : NULL, naming);
        ts_xml_free(xml);
    }
}

static void add_names(const Search *search, const TsXmlNode *element, const TsField *field)
{
    TsNaming naming = naming_of(element, field);
    if (field->type == TS_FIELD_WHO) {
        add_who(search, field->referent == TS_REFERS_TO_DESTINATION, "");
    } else if (field->referent == TS_REFERS_TO_TAGS) {
        for (size_t i = 0; i < search->content->tags.count; i++) {
            add_name(search, search->content->tags.items[i]);
        }
    } else if (field->referent == TS_REFERS_TO_CLIP || naming == TS_NAMES_SOCKET) {
        add_of_sheets(search, naming == TS_NAMES_SOCKET ? SOCKETS : CLIPS);
    } else if (naming == TS_NAMES_EVENT && ts_equal(ts_xml_get(element, "on"), "marker")) {
        add_of_sheets(search, MARKERS);
    } else if (naming == TS_NAMES_SIGNAL || naming == TS_NAMES_TIMER) {
        add_signals(search, naming);
    }
}

static Search search_new(TsWorkbench *workbench, TsDesignDocument *document)
{
    return (Search){workbench, document, ts_workbench_content(workbench),
                    g_ptr_array_new_with_free_func(g_free)};
}

GPtrArray *ts_brain_names(TsWorkbench *workbench, TsDesignDocument *document,
                          const TsXmlNode *element, const TsField *field)
{
    Search search = search_new(workbench, document);
    add_names(&search, element, field);
    return search.words;
}

GPtrArray *ts_brain_words(TsWorkbench *workbench, TsDesignDocument *document,
                          const TsXmlNode *element, const TsField *field)
{
    Search search = search_new(workbench, document);
    add_names(&search, element, field);
    if (field->type == TS_FIELD_PLACE) {
        add_places(&search, true);
    } else if (ts_field_is_numeric(field) && !field->fixed) {
        add_expression_words(&search);
    } else if (ts_field_is_scalar(field) && !field->fixed) {
        add_variables(&search, field, "$", "");
    }
    for (const TsXmlNode *child = ts_design_document_element(document, 0)->first; child;
         child = child->next) {
        if (ts_equal(child->name, "parameter")) {
            add_affixed(&search, "$", ts_xml_get(child, "name"), "");
        }
    }
    return search.words;
}

size_t ts_word_start(const char *text, size_t end)
{
    size_t start = end;
    while (start && (ts_is_name_letter(text[start - 1]) || ts_is_digit(text[start - 1]) ||
                     strchr("$.-", text[start - 1]))) {
        start--;
    }
    /* A number, or a minus, is no part of it. */
    while (start < end && !ts_is_name_letter(text[start]) && text[start] != '$') {
        start++;
    }
    return start;
}

static void add_matches(GPtrArray *matches, const GPtrArray *words, const char *prefix,
                        const char *typed, bool at_start)
{
    for (guint i = 0; i < words->len; i++) {
        const char *word = words->pdata[i];
        const char *found = strstr(word, typed);
        if (found && (found == word) == at_start &&
            (!*prefix || !strchr(".(", word[strlen(word) - 1]))) {
            g_ptr_array_add(matches, g_strconcat(prefix, word, NULL));
        }
    }
}

GPtrArray *ts_complete_word(GPtrArray *words, const char *typed, guint most)
{
    GPtrArray *matches = g_ptr_array_new_with_free_func(g_free);
    const char *dot = strchr(typed, '.');
    g_autofree char *who = g_strndup(typed, dot ? (size_t)(dot + 1 - typed) : 0);
    bool is_of_another = dot && g_ptr_array_find_with_equal_func(words, who, g_str_equal, 0);
    for (int at_start = 1; at_start >= 0; at_start--) {
        if (is_of_another) {
            add_matches(matches, words, who, dot + 1, at_start);
        } else {
            add_matches(matches, words, "", typed, at_start);
        }
    }
    g_ptr_array_set_size(matches, (int)MIN(matches->len, most));
    return matches;
}
