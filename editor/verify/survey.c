#include "editor/verify/survey.h"

#include "base/i18n.h"
#include "base/path.h"
#include "brain/brain.h"
#include "editor/verify/scripts.h"
#include "map/map.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

/* The names in a sheet or a map. */
typedef struct Names {
    TsTable of[TS_WORD_KINDS];
    TsTable namesakes; /* those that several objects have */
} Names;

/* One entity as it starts, or a dialogue, which any entity may hold. */
typedef struct Visit {
    TsSurvey *survey;
    const TsContent *content;
    const TsArchetype *archetype; /* NULL for a dialogue */
    const TsBrain *brain;
    const Names *sheet; /* may be NULL */
    TsTable timers;
} Visit;

static void add(TsTable *words, const char *text)
{
    if (text && *text) {
        ts_table_set(words, text, NULL);
    }
}

static void add_all(TsTable to[TS_WORD_KINDS], const Names *names)
{
    for (size_t kind = 0; names && kind < TS_WORD_KINDS; kind++) {
        for (size_t i = 0; i < names->of[kind].entries.count; i++) {
            add(&to[kind], names->of[kind].entries.items[i].key);
        }
    }
}

static void note_list(TsLedger *ledger, const TsMention *mention)
{
    TsWordKind kind =
        mention->field->referent == TS_REFERS_TO_TAGS ? TS_WORD_TAG : TS_WORD_BODY_LAYER;
    const char *list = mention->text;
    for (char *word = NULL; (word = ts_next_word(&list)); free(word)) {
        if (mention->field->gives) {
            add(&ledger->given[kind], word);
        } else if (kind == TS_WORD_TAG || !ts_equal(word, "all")) {
            ts_ledger_want(ledger, kind, (TsWord){word, mention->file, mention->line}, NULL);
        }
    }
}

void ts_survey_mention(TsSurvey *survey, const TsMention *mention)
{
    const TsField *field = mention->field;
    if (field->type == TS_FIELD_NAME_SET) {
        note_list(&survey->ledger, mention);
    } else if (field->translated) {
        /* So is every text that a variable holds, which a brain may send. */
        add(&survey->ledger.possible[TS_WORD_SENT], mention->text);
    } else if (field->names == TS_NAMES_SOCKET &&
               !ts_registry_node(&TS_VOCABULARY, mention->schema->name)) {
        ts_array_push(&survey->sockets,
                      (TsWord){ts_arena_strdup(&survey->arena, mention->text),
                               ts_arena_strdup(&survey->arena, mention->file), mention->line});
    }
}

static Names *read_sheet(const TsSheet *sheet, const TsNames *texts)
{
    Names *names = TS_NEW(Names);
    for (const TsClip *clip = sheet->clips; clip < sheet->clips + sheet->clip_count; clip++) {
        add(&names->of[TS_WORD_CLIP], ts_names_text(texts, clip->name));
        for (uint32_t i = 0; i < clip->frame_count; i++) {
            const TsFrame *frame = &clip->frames[i];
            add(&names->of[TS_WORD_MARKER], ts_names_text(texts, frame->marker));
            for (uint32_t j = 0; j < frame->socket_count; j++) {
                add(&names->of[TS_WORD_SOCKET], ts_names_text(texts, frame->sockets[j].name));
            }
        }
    }
    return names;
}

/* NULL for one that was not loaded. */
static const Names *sheet_names(const Visit *visit, TsName name)
{
    const TsSheet *sheet = ts_content_sheet(visit->content, name);
    char *path = ts_content_path(visit->content, name);
    Names *names = ts_table_get(&visit->survey->sheets, path);
    if (sheet && !names) {
        names = read_sheet(sheet, &visit->content->names);
        ts_table_set(&visit->survey->sheets, path, names);
        add_all(visit->survey->ledger.given, names);
    }
    free(path);
    return names;
}

static Names *read_map(const TsMap *map)
{
    Names *names = TS_NEW(Names);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        add(&names->of[TS_WORD_TILE_LAYER], layer->kind == TS_LAYER_TILES ? layer->name : NULL);
        for (size_t i = 0; i < layer->objects.count; i++) {
            const char *name = layer->objects.items[i]->name;
            add(ts_table_find(&names->of[TS_WORD_ARRIVAL], name) ? &names->namesakes
                                                                 : &names->of[TS_WORD_ARRIVAL],
                name);
        }
    }
    return names;
}

/* NULL for one that cannot be read. */
static const Names *map_names(TsSurvey *survey, const TsContent *content, TsName name)
{
    char *path = ts_content_path(content, name);
    if (!ts_table_find(&survey->maps, path)) {
        TsMap *other = name == content->map_name ? NULL : ts_map_load(content->assets, path, NULL);
        const TsMap *map = name == content->map_name ? content->map : other;
        Names *names = map ? read_map(map) : NULL;
        ts_table_set(&survey->maps, path, names);
        add_all(survey->ledger.given, names);
        if (other) {
            ts_map_free(other);
        }
    }
    const Names *names = ts_table_get(&survey->maps, path);
    free(path);
    return names;
}

/* The entity's own variable at that place, if its brain never changes it. */
static const TsVariable *steady_variable(const Visit *visit, const TsPlace *place)
{
    if (!visit->archetype || !place->variable || place->who.kind != TS_WHO_SELF) {
        return NULL;
    }
    for (size_t i = 0; i < visit->brain->nodes.count; i++) {
        const TsPlace *changed = ts_node_place(visit->brain->nodes.items[i]);
        if (changed && changed->variable && changed->variable->key == place->variable->key) {
            return NULL;
        }
    }
    return ts_variables_find(&visit->archetype->variables, place->variable->field.name);
}

/* A field's value, with the place where it is written. It is empty when only play can tell. */
typedef struct Value {
    TsName name;
    TsWord word;
    bool is_default; /* of a prefab's variable, which its objects may replace */
} Value;

static Value value_of(const Visit *visit, const TsNode *node, const TsField *field)
{
    Value value = {.word = {"", node->file, node->line}};
    if (field->type == TS_FIELD_TEXT) {
        value.word.text = *(const char *const *)((const char *)node->settings + field->offset);
        return value;
    }
    const TsBoundField *binding = node->bindings;
    while (binding && binding->field != field) {
        binding = binding->next;
    }
    const TsVariable *variable =
        binding ? steady_variable(visit, &binding->expression.code[0].place) : NULL;
    if (variable) {
        const TsValues *values = ts_archetype_get(visit->content, visit->archetype, TS_VARIABLES);
        value = (Value){(TsName)values->slots[variable->slot],
                        {"", variable->file, variable->line},
                        !ts_tiled_has_extension(variable->file)};
    } else if (!binding) {
        value.name = (TsName)ts_field_number(field, node->settings);
    }
    value.word.text = ts_names_text(&visit->content->names, value.name);
    return value;
}

static const TsField *field_for(const TsNode *node, TsReferent referent)
{
    const TsSchema *schema = ts_node_schema(node);
    for (size_t i = 0; i < schema->field_count; i++) {
        if (schema->fields[i].referent == referent) {
            return &schema->fields[i];
        }
    }
    return NULL;
}

static void want_of_sheet(const Visit *visit, const Names *sheet, TsWordKind kind, TsWord word)
{
    if (sheet || !visit->archetype) {
        ts_ledger_want(&visit->survey->ledger, kind, word, sheet ? &sheet->of[kind] : NULL);
    }
}

/* The usual clip need not exist: the first one stands in. */
static void visit_clip(const Visit *visit, const TsNode *node, const TsField *field,
                       const char *usual)
{
    const TsField *own_sheet = field_for(node, TS_REFERS_TO_SHEET);
    TsWord word = value_of(visit, node, field).word;
    if (!ts_equal(word.text, usual)) {
        want_of_sheet(visit,
                      own_sheet ? sheet_names(visit, value_of(visit, node, own_sheet).name)
                                : visit->sheet,
                      TS_WORD_CLIP, word);
    }
}

static void visit_assignment(const Visit *visit, const TsNode *node, const TsField *field)
{
    const TsPlace *place = ts_node_place(node);
    if (place->field->referent == TS_REFERS_TO_SHEET) {
        add_all(visit->survey->ledger.possible,
                sheet_names(visit, value_of(visit, node, field).name));
    } else if (place->field->referent == TS_REFERS_TO_CLIP && !place->variable &&
               place->who.kind == TS_WHO_SELF) {
        visit_clip(visit, node, field, place->field->fallback);
    }
}

static void visit_event(const Visit *visit, const TsNode *node, TsWord word)
{
    TsLedger *ledger = &visit->survey->ledger;
    uint8_t on = ((const TsEventFilter *)node->settings)->on;
    if (on == TS_ON_SIGNAL) {
        add(&ledger->given[TS_WORD_HEARD], word.text);
        ledger->is_open[TS_WORD_HEARD] |= !*word.text;
        ts_ledger_want(ledger, TS_WORD_SENT, word, NULL);
    } else if (on == TS_ON_TIMER) {
        ts_ledger_want(ledger, TS_WORD_TIMER, word, &visit->timers);
    } else if (on == TS_ON_MARKER) {
        want_of_sheet(visit, visit->sheet, TS_WORD_MARKER, word);
    }
}

static void visit_arrival(const Visit *visit, const TsNode *node, TsWord word)
{
    Value map = value_of(visit, node, field_for(node, TS_REFERS_TO_MAP));
    const Names *names =
        map.name && *word.text ? map_names(visit->survey, visit->content, map.name) : NULL;
    if (names) {
        word.map = map.word.text;
        ts_ledger_want(&visit->survey->ledger, TS_WORD_ARRIVAL, word, &names->of[TS_WORD_ARRIVAL]);
    }
    if (names && word.file && ts_table_find(&names->namesakes, word.text)) {
        ts_warn(&visit->survey->problems, word.file, word.line,
                _("%s has more than one object \"%s\", and the players arrive at the first"),
                word.map, word.text);
    }
}

static void visit_name(const Visit *visit, const TsNode *node, const TsField *field)
{
    TsLedger *ledger = &visit->survey->ledger;
    Value value = value_of(visit, node, field);
    switch (field->names) {
    case TS_NAMES_SIGNAL:
        add(&ledger->given[TS_WORD_SENT], value.word.text);
        value.word.is_offer = value.is_default;
        ts_ledger_want(ledger, TS_WORD_HEARD, value.word, NULL);
        break;
    case TS_NAMES_EVENT:
        visit_event(visit, node, value.word);
        break;
    case TS_NAMES_SOCKET:
        want_of_sheet(visit, visit->sheet, TS_WORD_SOCKET, value.word);
        break;
    case TS_NAMES_TILE_LAYER:
        ts_ledger_want(ledger, TS_WORD_TILE_LAYER, value.word, NULL);
        break;
    case TS_NAMES_ARRIVAL:
        visit_arrival(visit, node, value.word);
        break;
    default:
        break;
    }
}

static void visit_field(Visit *visit, const TsNode *node, const TsField *field)
{
    if (field->names) {
        visit_name(visit, node, field);
    } else if (field->as_first) {
        visit_assignment(visit, node, field);
    } else if (field->referent == TS_REFERS_TO_CLIP) {
        visit_clip(visit, node, field, field->fallback);
    } else if (field->referent == TS_REFERS_TO_SCRIPT) {
        ts_check_script(visit->content, value_of(visit, node, field).name, visit->archetype,
                        &visit->survey->ledger, &visit->survey->problems);
    }
}

static void note_timer(Visit *visit, const TsNode *node, const TsField *field)
{
    if (field->names == TS_NAMES_TIMER) {
        add(&visit->timers, value_of(visit, node, field).word.text);
    }
}

static void each_field(Visit *visit, void (*call)(Visit *, const TsNode *, const TsField *))
{
    for (size_t i = 0; visit->brain && i < visit->brain->nodes.count; i++) {
        const TsNode *node = visit->brain->nodes.items[i];
        for (size_t j = 0; j < ts_node_schema(node)->field_count; j++) {
            call(visit, node, &ts_node_schema(node)->fields[j]);
        }
    }
}

static void visit_brain(Visit *visit)
{
    each_field(visit, note_timer);
    each_field(visit, visit_field);
    ts_table_free(&visit->timers, NULL);
}

/* An archetype does not keep where its values are written, so they are matched with mentions. */
static void visit_sockets(const Visit *visit, const TsSchema *schema, const void *object)
{
    for (size_t i = 0; object && i < schema->field_count; i++) {
        if (schema->fields[i].names != TS_NAMES_SOCKET) {
            continue;
        }
        const char *text = ts_names_text(&visit->content->names,
                                         (TsName)ts_field_number(&schema->fields[i], object));
        for (size_t j = 0; *text && j < visit->survey->sockets.count; j++) {
            if (ts_equal(visit->survey->sockets.items[j].text, text)) {
                want_of_sheet(visit, visit->sheet, TS_WORD_SOCKET, visit->survey->sockets.items[j]);
            }
        }
    }
}

static void visit_archetype(TsSurvey *survey, const TsContent *content,
                            const TsArchetype *archetype)
{
    Visit visit = {survey, content, archetype, ts_archetype_brain(content, archetype)};
    const TsSprite *sprite = ts_archetype_get(content, archetype, TS_SPRITE);
    visit.sheet = sprite ? sheet_names(&visit, sprite->sheet) : NULL;
    for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
        visit_sockets(&visit, &TS_VOCABULARY.components[component]->schema,
                      ts_archetype_get(content, archetype, component));
    }
    for (uint32_t i = 0; i < archetype->child_count; i++) {
        visit_sockets(&visit, &TS_CHILD_SCHEMA, &archetype->children[i]);
    }
    visit_brain(&visit);
}

void ts_survey_content(TsSurvey *survey, const TsContent *content)
{
    if (content->map) {
        map_names(survey, content, content->map_name);
    }
    for (size_t i = 0; i < content->archetypes.count; i++) {
        visit_archetype(survey, content, content->archetypes.items[i]);
    }
    const TsXml *xml = content->project->xml;
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        const char *name =
            ts_equal(child->name, TS_DIALOGUE_SCHEMA.name) ? ts_xml_get(child, "name") : NULL;
        const TsDialogue *dialogue =
            name ? ts_content_dialogue(content, ts_names_find(&content->names, name)) : NULL;
        visit_brain(&(Visit){survey, content, .brain = dialogue ? dialogue->brain : NULL});
    }
    survey->sockets.count = 0;
}

void ts_survey_report(TsSurvey *survey, const char *only, bool is_complete, TsReport *report)
{
    ts_ledger_report(&survey->ledger, is_complete, &survey->problems);
    char *wanted = only ? ts_disk_absolute(only) : NULL;
    for (size_t i = 0; i < survey->problems.problems.count; i++) {
        const TsProblem *problem = &survey->problems.problems.items[i];
        char *absolute = ts_disk_absolute(problem->file);
        if (!only || ts_equal(absolute, wanted)) {
            ts_warn(report, only ? only : problem->file, problem->line, "%s", problem->cause);
        }
        free(absolute);
    }
    free(wanted);
}

static void free_names(void *data)
{
    Names *names = data;
    for (size_t kind = 0; kind < TS_WORD_KINDS; kind++) {
        ts_table_free(&names->of[kind], NULL);
    }
    ts_table_free(&names->namesakes, NULL);
    free(names);
}

void ts_survey_free(TsSurvey *survey)
{
    ts_ledger_free(&survey->ledger);
    ts_report_free(&survey->problems);
    ts_table_free(&survey->sheets, free_names);
    ts_table_free(&survey->maps, free_names);
    ts_array_free(&survey->sockets);
    ts_arena_free(&survey->arena);
}
