#include "editor/verify/scripts.h"

#include "base/i18n.h"
#include "brain/script.h"
#include "editor/document/script_words.h"
#include "sim/vocabulary.h"

typedef struct Reading {
    const TsProject *project;
    TsScope scope;
    TsLedger *ledger;
    TsReport *report;
    const char *file;
} Reading;

#define WARN(reading, call, ...)                                                                   \
    ts_warn((reading)->report, (reading)->file, (call).line, __VA_ARGS__)

/* Its field is NULL when it is not known. */
static TsPlace find_place(const Reading *reading, TsScriptCall call)
{
    TsPlace place = {0};
    TsHint hint;
    if (call.literal && !ts_place_find(&reading->scope, call.literal, &place, &hint)) {
        WARN(reading, call, _("there is no variable or field \"%s\"%s"), call.literal, hint.text);
    }
    return place;
}

static void check_get(const Reading *reading, TsScriptCall call)
{
    find_place(reading, call);
}

static void check_set(const Reading *reading, TsScriptCall call)
{
    TsPlace place = find_place(reading, call);
    if (place.field && !ts_place_is_writable(&place)) {
        WARN(reading, call, _("\"%s\" cannot be changed during play"), call.literal);
    }
    /* A brain may send whatever a text variable is given. */
    reading->ledger->is_open[TS_WORD_SENT] |=
        !call.literal || (place.field && place.field->translated);
}

static void check_where(const Reading *reading, TsScriptCall call)
{
    TsWho who;
    TsHint hint;
    if (call.literal && !ts_who_find(&reading->scope, call.literal, true, &who, &hint)) {
        WARN(reading, call, _("\"%s\" names no entity or object%s"), call.literal, hint.text);
    }
}

static void check_emit(const Reading *reading, TsScriptCall call)
{
    if (call.literal && !ts_table_get(&reading->project->prefabs, call.literal)) {
        TsNearest nearest = {.best = ts_prefab_nearest(reading->project, call.literal)};
        WARN(reading, call, _("there is no prefab \"%s\"%s"), call.literal,
             ts_nearest_hint(&nearest).text);
    }
}

static void check_signal(const Reading *reading, TsScriptCall call)
{
    TsLedger *ledger = reading->ledger;
    ledger->is_open[TS_WORD_SENT] |= !call.literal;
    if (call.literal) {
        ts_table_set(&ledger->given[TS_WORD_SENT], call.literal, NULL);
        ts_ledger_want(ledger, TS_WORD_HEARD, (TsWord){call.literal, reading->file, call.line},
                       NULL);
    }
}

static void check_calls(const Reading *reading, const TsScript *script)
{
    static const struct {
        const char *name;
        void (*check)(const Reading *reading, TsScriptCall call);
    } FUNCTIONS[] = {{"get", check_get},
                     {"set", check_set},
                     {"where", check_where},
                     {"emit", check_emit},
                     {"signal", check_signal}};
    TsArena arena = {0};
    for (size_t i = 0; i < TS_COUNT(FUNCTIONS); i++) {
        TsScriptCalls calls = ts_script_calls(script, FUNCTIONS[i].name, &arena);
        for (size_t j = 0; j < calls.count; j++) {
            FUNCTIONS[i].check(reading, calls.items[j]);
        }
    }
    ts_arena_free(&arena);
}

void ts_check_script(const TsContent *content, TsName path, const TsArchetype *runner,
                     TsLedger *ledger, TsReport *report)
{
    const TsScript *script = ts_content_script(content, path);
    if (script) {
        TsScope scope = {&TS_VOCABULARY, runner ? &runner->variables : NULL, &content->variables};
        check_calls(&(Reading){content->project, scope, ledger, report, script->path}, script);
    }
}

static void pass_over(void *context, const char *text)
{
    (void)context;
    (void)text;
}

void ts_check_script_text(const TsProject *project, const TsVariables *variables, const char *text,
                          const char *path, TsReport *report)
{
    TsBuffer source = {0};
    TsArena arena = {0};
    TsLedger ledger = {0};
    ts_buffer_puts(&source, text);
    const TsScript *script = ts_script_compile(&source, path, pass_over, NULL, &arena, report);
    if (script) {
        ts_script_check_names(script->code, script->size, path, report);
    }
    if (script && variables) {
        check_calls(&(Reading){project, {&TS_VOCABULARY, variables}, &ledger, report, path},
                    script);
    }
    ts_ledger_free(&ledger);
    ts_arena_free(&arena);
    ts_buffer_free(&source);
}
