#include "sim/readout.h"

#include "sim/vocabulary.h"
#include "sim/workspace.h"

TsSubject ts_subject_of_players(const TsWorld *world)
{
    return (TsSubject){ts_world_player(world, 1)};
}

TsSubject ts_subject_of_line(const TsWorld *world)
{
    return (TsSubject){ts_world_talk(world)->self, ts_world_talk(world)->other};
}

/* A name that the content lacks equals no value, so it needs no number of its own. */
static bool find_name(TsFieldReader *reader, const TsField *field, const char *text, void *slot)
{
    (void)field;
    TsName name = ts_names_find(reader->context, text);
    *(TsName *)slot = name || !*text ? name : UINT32_MAX;
    return true;
}

static bool compile(const TsContent *content, const TsScope *scope, const char *text,
                    TsFieldReader reader, const char *name, TsArena *arena,
                    TsExpression *expression)
{
    TsNames names = content->names;
    reader.resolve = find_name;
    reader.context = &names;
    return ts_expression_compile(&reader, &(TsField){name, TS_FIELD_BOOL}, text, scope, arena,
                                 expression);
}

static bool read_place(const TsWorld *world, TsSubject subject, const TsPlace *place,
                       TsReadout *value)
{
    TsSpot spot;
    if (!ts_spot_find(world, subject, place, &spot)) {
        return false;
    }
    const TsField *field = place->field;
    *value = (TsReadout){ts_spot_get(world, spot)};
    if (field->type == TS_FIELD_NAME) {
        value->text = ts_names_text(&world->content->names, (TsName)value->number);
    } else if (field->choices) {
        value->text = field->choices[(int)value->number];
    }
    return true;
}

static double run(const TsWorld *world, TsSubject subject, const TsExpression *expression)
{
    static const TsBrain NO_BRAIN = {.registry = &TS_VOCABULARY};
    TsWorld shallow = *world;
    TsBrainMemory memory = {0};
    TsAgent agent = {&NO_BRAIN,
                     &memory,
                     &shallow.ecs,
                     subject.self,
                     ts_agent_lacks(ts_ecs_mask(&world->ecs, subject.self), NULL),
                     &shallow,
                     TS_TICKS_PER_SECOND,
                     .other = subject.other};
    TsRandom dice = ts_random_seeded(ts_world_talk(world)->serial, 0);
    return ts_expression_run(expression, &agent, &dice);
}

bool ts_readout(const TsWorld *world, TsSubject subject, const char *expression, TsReadout *value)
{
    bool exists = ts_ecs_has(&world->ecs, subject.self, TS_IDENTITY);
    TsScope scope = {&TS_VOCABULARY,
                     exists ? &ts_archetype_of(world, subject.self)->variables : NULL,
                     &world->content->variables};
    TsPlace place;
    TsHint hint;
    if (!*ts_name_end(expression, true) && ts_place_find(&scope, expression, &place, &hint)) {
        return read_place(world, subject, &place, value);
    }
    TsArena arena = {0};
    TsExpression compiled;
    TsFieldReader reader = {.schema = &TS_VARIABLE_SCHEMA};
    bool good = compile(world->content, &scope, expression, reader, "", &arena, &compiled);
    if (good) {
        *value = (TsReadout){run(world, subject, &compiled)};
    }
    ts_arena_free(&arena);
    return good;
}

/* The expression of the next placeholder, to free(). NULL at the end. */
static char *next_placeholder(const char **text)
{
    for (const char *at = *text; (at = strchr(at, '{')); at += at[1] == '{' ? 2 : 1) {
        if (at[1] != '{' && at[1] != '@' && strchr(at, '}')) {
            *text = strchr(at, '}');
            return ts_strndup(at + 1, strcspn(at + 1, ":}"));
        }
    }
    return NULL;
}

bool ts_readout_check(const TsContent *content, const char *expression, const TsFieldReader *reader,
                      const TsField *field)
{
    TsArena arena = {0};
    TsExpression compiled;
    bool good = compile(content, &(TsScope){&TS_VOCABULARY, &content->variables}, expression,
                        *reader, field->name, &arena, &compiled);
    ts_arena_free(&arena);
    return good;
}

void ts_readout_check_text(const TsContent *content, const char *text, const TsFieldReader *reader)
{
    TsReport faults = {0};
    TsFieldReader lenient = *reader;
    lenient.report = &faults;
    for (char *name = NULL; (name = next_placeholder(&text)); free(name)) {
        ts_readout_check(content, name, &lenient, &(TsField){"text"});
    }
    ts_report_merge(reader->report, &faults, TS_WARNING);
    ts_report_free(&faults);
}
