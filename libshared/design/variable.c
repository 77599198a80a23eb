#include "design/variable.h"

#include "base/hash.h"
#include "base/i18n.h"
#include "base/maths.h"
#include "base/text.h"

#define HUGE_VALUE 1e15

static const char *const TYPES[] = {"number", "whole", "flag", "text",     "object", "prefab",
                                    "sound",  "clip",  "map",  "dialogue", "color",  NULL};
static const struct {
    TsFieldType type;
    TsReferent referent;
} STORAGE[] = {
    {TS_FIELD_NUMBER},
    {TS_FIELD_INTEGER},
    {TS_FIELD_BOOL},
    {TS_FIELD_NAME},
    {TS_FIELD_OBJECT},
    {TS_FIELD_NAME, TS_REFERS_TO_PREFAB},
    {TS_FIELD_NAME, TS_REFERS_TO_SOUND},
    {TS_FIELD_NAME, TS_REFERS_TO_CLIP},
    {TS_FIELD_NAME, TS_REFERS_TO_MAP},
    {TS_FIELD_NAME, TS_REFERS_TO_DIALOGUE},
    {TS_FIELD_COLOR},
};
static const char *const SCOPES[] = {"game", "map", "player", "entity", NULL};
static const char *const ON_DEATH[] = {"keep", "reset", "checkpoint", NULL};
static const char *const KEEP_OR_RESET[] = {"keep", "reset", NULL};

#define NUMERIC .only_for = (1U << 0 | 1U << 1)

enum { GIVES_TYPE = 1 << 0, GIVES_VALUE = 1 << 2 };

static const TsField FIELDS[] = {
    {TS_CHOICE(TsVariable, type, "type"), "number", .choices = TYPES,
     .help = N_("What it holds. An object is one on the map, by id or by name.")},
    {TS_TEXT(TsVariable, field.name, "name", NOTHING),
     .help = N_("Letters, digits, underscores and hyphens, starting with a letter.")},
    {TS_TEXT(TsVariable, field.fallback, "value", NOTHING),
     .help =
         N_("What it starts with. A property variable.NAME of an object or a map replaces it.")},
    {TS_CHOICE(TsVariable, scope, "scope"), .choices = SCOPES,
     .help = N_("In a project: one for the game, which is usual, one for each map, or one for each "
                "player. In a prefab or a brain: one for each entity.")},
    {TS_NUMBER(TsVariable, field.min, "min"), "-1e15", -HUGE_VALUE, HUGE_VALUE,
     .help = N_("It never goes below this."), NUMERIC},
    {TS_NUMBER(TsVariable, field.max, "max"), "1e15", -HUGE_VALUE, HUGE_VALUE,
     .help = N_("It never goes above this."), NUMERIC},
    {TS_CHOICE(TsVariable, on_death, "on-death"), .choices = ON_DEATH,
     .help = N_("When its entity respawns, or for the game and the map when the last player does: "
                "keep it, reset it, or go back to its value at the last checkpoint. Usually an "
                "entity's is reset and the others are kept.")},
    {TS_CHOICE(TsVariable, on_checkpoint, "on-checkpoint"), "keep", .choices = KEEP_OR_RESET,
     .help = N_("What becomes of it when a player reaches a checkpoint.")},
    {TS_CHOICE(TsVariable, on_leave, "on-leave"), "keep", .choices = KEEP_OR_RESET,
     .help = N_("What becomes of it when the players leave the map. Of entities, only players and "
                "those with <persistence> keep anything.")},
    {TS_TEXT(TsVariable, field.help, "help", NOTHING), .help = N_("What it is for.")},
};

const TsSchema TS_VARIABLE_SCHEMA =
    TS_SCHEMA("variable", TsVariable, FIELDS,
              N_("A value of the designer's own, in a project, a prefab or a brain."));

const char *ts_name_end(const char *text, bool dotted)
{
    const char *end = text;
    while (ts_is_name_letter(*end) ||
           (end > text && (ts_is_digit(*end) || ((*end == '-' || (*end == '.' && dotted)) &&
                                                 ts_is_name_letter(end[1]))))) {
        end++;
    }
    return end;
}

const TsVariable *ts_variables_find(const TsVariables *variables, const char *name)
{
    for (size_t i = 0; variables && i < variables->count; i++) {
        if (ts_equal(variables->items[i]->field.name, name)) {
            return variables->items[i];
        }
    }
    return NULL;
}

const char *ts_variable_type_name(const TsVariable *variable)
{
    return TYPES[variable->type];
}

static bool keep_text(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    (void)field;
    *(const char **)slot = ts_arena_strdup(reader->context, text);
    return true;
}

/* These mean something else wherever a variable can stand. */
static bool is_reserved(const char *name)
{
    static const char *const WORDS[] = {"and",     "or",      "not",    "true",    "false",
                                        "time",    "health",  "self",   "other",   "target",
                                        "parent",  "owner",   "player", "player1", "player2",
                                        "player3", "player4", "home",   "away"};
    for (size_t i = 0; i < TS_COUNT(WORDS); i++) {
        if (ts_equal(WORDS[i], name)) {
            return true;
        }
    }
    return false;
}

const char *ts_variable_name_objection(const char *name)
{
    if (!*name || *ts_name_end(name, false)) {
        return _("a name is letters, digits, underscores and hyphens, and starts with a letter");
    }
    return is_reserved(name) ? _("that word already has a meaning in expressions") : NULL;
}

static bool is_sound(const TsFieldReader *reader, const TsVariable *variable, TsVariableScope scope)
{
    const char *name = variable->field.name ? variable->field.name : "";
    const char *cause = ts_variable_name_objection(name);
    if (!cause && (scope == TS_SCOPE_ENTITY) != (variable->scope == TS_SCOPE_ENTITY)) {
        cause = _("a project declares variables of the game, of maps and of players; prefabs and "
                  "brains declare those of entities");
    } else if (!cause && variable->field.min > variable->field.max) {
        cause = _("its min is above its max");
    }
    return !cause || ts_fail(reader->report, reader->file, reader->line, _("variable \"%s\": %s"),
                             name, cause);
}

static void describe_storage(TsVariable *variable)
{
    TsField *field = &variable->field;
    field->type = STORAGE[variable->type].type;
    field->referent = STORAGE[variable->type].referent;
    field->size = field->type == TS_FIELD_NUMBER ? sizeof(double)
                  : field->type == TS_FIELD_BOOL ? sizeof(bool)
                                                 : sizeof(uint32_t);
    if (field->type == TS_FIELD_INTEGER) {
        field->min = ceil(ts_clamp(field->min, -INT32_MAX, INT32_MAX));
        field->max = floor(ts_clamp(field->max, -INT32_MAX, INT32_MAX));
    }
    field->translated = field->type == TS_FIELD_NAME && !field->referent;
    variable->key = ts_hash_text(TS_HASH_SEED, field->name);
}

bool ts_variables_declare(TsVariables *variables, const TsXmlNode *element, const char *file,
                          TsVariableScope scope, TsArena *arena, TsReport *report)
{
    TsFieldReader reader = {
        report,          file, element->line, .schema = &TS_VARIABLE_SCHEMA, .resolve = keep_text,
        .context = arena};
    const TsVariable *earlier = ts_variables_find(variables, ts_xml_get(element, "name"));
    TsVariable *variable = TS_ARENA_NEW(arena, TsVariable, 1);
    if (earlier) {
        *variable = *earlier;
    } else {
        ts_field_read_defaults(&reader, variable);
        variable->scope = (uint8_t)scope;
        variable->on_death = scope == TS_SCOPE_ENTITY ? TS_RESET_START : TS_RESET_KEEP;
        variable->slot = (uint32_t)variables->count;
    }
    /* With a bad field it is still declared, so that its uses are no further errors. */
    bool good = ts_design_read_fields(&reader, element, variable);
    if (!is_sound(&reader, variable, scope)) {
        return false;
    }
    if (!earlier || ts_xml_get(element, "value")) {
        variable->file = ts_arena_strdup(arena, file);
        variable->line = element->line;
    }
    for (size_t i = 0; i < TS_COUNT(FIELDS); i++) {
        variable->given |= (uint32_t)(ts_xml_get(element, FIELDS[i].name) != NULL) << i;
    }
    describe_storage(variable);
    if (!earlier) {
        ts_array_push(variables, variable);
    }
    variables->items[variable->slot] = variable;
    return good;
}

TsVariable *ts_variable_over(const TsVariable *base, const TsVariable *variable, TsArena *arena)
{
    TsVariable *merged = ts_arena_copy(arena, base ? base : variable, 1, sizeof *merged);
    for (size_t i = 0; i < TS_COUNT(FIELDS); i++) {
        char *slot = (char *)merged + FIELDS[i].offset;
        if (variable->given >> i & 1) {
            memcpy(slot, (const char *)variable + FIELDS[i].offset, FIELDS[i].size);
        }
        if (FIELDS[i].type == TS_FIELD_TEXT) {
            *(const char **)slot = ts_arena_strdup(arena, *(const char **)slot);
        }
    }
    const TsVariable *origin = variable->given & GIVES_VALUE ? variable : merged;
    merged->line = origin->line;
    merged->file = ts_arena_strdup(arena, origin->file);
    merged->given |= variable->given;
    describe_storage(merged);
    return merged;
}

TsVariable *ts_variable_with_value(const TsVariable *variable, const char *value, const char *file,
                                   int line, TsArena *arena)
{
    TsVariable change = {.field.fallback = value, .given = GIVES_VALUE, .file = file, .line = line};
    return ts_variable_over(variable, &change, arena);
}

bool ts_variable_is_typed(const TsVariable *variable)
{
    return variable->given & GIVES_TYPE;
}

uint64_t ts_variable_hash(const TsVariable *variable, uint64_t hash)
{
    uint8_t choices[] = {variable->type, variable->scope, variable->on_death,
                         variable->on_checkpoint, variable->on_leave};
    hash = ts_hash_bytes(ts_hash_integer(hash, variable->key), choices, sizeof choices);
    return ts_hash_number(ts_hash_number(hash, variable->field.min), variable->field.max);
}

void ts_variables_merge(TsVariables *variables, const TsVariable *variable, TsArena *arena)
{
    const TsVariable *base = ts_variables_find(variables, variable->field.name);
    TsVariable *merged = ts_variable_over(base, variable, arena);
    if (!base) {
        merged->slot = (uint32_t)variables->count;
        ts_array_push(variables, merged);
    }
    variables->items[merged->slot] = merged;
}
