#include "game/program.h"

#include <SDL.h>

#include "base/i18n.h"
#include "game/host.h"
#include "game/liaison.h"
#include "game/pipe.h"
#include "game/rewind.h"
#include "game/screenshot.h"
#include "game/stage.h"

enum { HEADLESS_STEPS_PER_FRAME = 600, LONGEST_WAIT_FOR_EDITOR_MS = 1000, ERRORS_IN_BOX = 8 };

struct TsProgram {
    const TsSettings *settings;
    TsSettings replaying; /* what that points to, once the editor has named a run */
    TsFiles *files;
    TsReport report;
    TsLiaison *editor; /* NULL outside a playtest */
    TsLevel *level;    /* NULL until it has begun */
    TsFlow *flow;      /* NULL when headless, like the stage */
    TsStage *stage;
    TsIndex told;                          /* hashes of the problems that were passed on */
    TS_ARRAY(TsProject *) former_projects; /* which a recording speaker may still read */
    TsStrings errors;                      /* the last few */
    bool quitting, failed, broken;
};

static void pass_on(TsProgram *program, const TsProblem *problem, const char *text)
{
    bool is_error = problem->severity == TS_ERROR;
    if (program->editor) {
        ts_liaison_send_problem(program->editor, program->level ? TS_LINK_PROBLEM : TS_LINK_FAULT,
                                problem);
    } else {
        ts_log(is_error ? TS_LOG_ERROR : TS_LOG_WARNING, "%s", text);
    }
    if (is_error && program->errors.count == ERRORS_IN_BOX) {
        free(program->errors.items[0]);
        ts_array_remove(&program->errors, 0);
    }
    if (is_error) {
        ts_array_push(&program->errors, ts_strdup(text));
    }
}

static void pass_on_problems(TsProgram *program)
{
    TsReport *report = &program->report;
    program->failed |= ts_report_errors(report) > 0;
    for (size_t i = 0; i < report->problems.count; i++) {
        char *text = ts_problem_text(&report->problems.items[i]);
        uint64_t hash = ts_hash_text(TS_HASH_SEED, text);
        if (!ts_index_find(&program->told, hash)) {
            ts_index_set(&program->told, hash, 0);
            pass_on(program, &report->problems.items[i], text);
        }
        free(text);
    }
    ts_report_free(report);
}

static void start(TsProgram *program)
{
    TsReport *report = &program->report;
    bool headless = program->settings->headless;
    TsLevel *level = ts_level_load(program->settings, program->files, report);
    TsFlow *flow = level && !headless ? ts_flow_new(level, true, report) : NULL;
    TsStage *stage =
        flow ? ts_stage_open(
                   flow, program->editor ? ts_liaison_window_place(program->editor) : NULL, report)
             : NULL;
    bool begun = level && (stage || headless) && ts_level_begin(level, report);
    pass_on_problems(program);
    if (begun) {
        program->level = level;
        program->flow = flow;
        program->stage = stage;
        if (program->editor) {
            level->probe = ts_liaison_probe(program->editor);
            ts_rewind_begin(level);
            ts_liaison_send(program->editor, (TsLinkMessage){TS_LINK_STARTED});
        }
    } else {
        ts_stage_close(stage);
        ts_flow_free(flow);
        ts_level_free(level);
        program->quitting = program->failed = program->broken = true;
    }
}

TsProgram *ts_program_init(const TsSettings *settings, TsFiles *files)
{
    TsProgram *program = TS_NEW(TsProgram);
    program->settings = settings;
    ts_log_start(settings->log_level);
    program->files = files;
    if (settings->linked) {
        program->editor = ts_liaison_open(files, &program->report);
        program->quitting = !program->editor;
    } else {
        start(program);
    }
    return program;
}

/* The window stays, unless the resolution is another. */
static void take_new_settings(TsProgram *program)
{
    TsProject *former = program->level->project;
    program->level->project = ts_project_share(program->level->world->content->project);
    if (program->flow) {
        program->flow = ts_flow_renew(program->flow);
        program->broken = !ts_stage_change_flow(program->stage, program->flow, &program->report);
        program->quitting = program->broken;
    }
    ts_array_push(&program->former_projects, former);
}

/* A problem that outlasts an edit is told again, so that the editor can tell it from a mended one.
 */
static void follow_edits(TsProgram *program)
{
    const TsLevel *level = program->level;
    uint32_t reloads = level->reloads;
    bool has_new_settings = ts_liaison_catch_up(program->editor, program->level, program->flow);
    if (level->reloads != reloads) {
        ts_index_free(&program->told);
    }
    if (has_new_settings) {
        take_new_settings(program);
    }
}

static void obey_editor(TsProgram *program)
{
    TsOrder order = ts_liaison_listen(program->editor, program->level, &program->report);
    if (order == TS_ORDER_START) {
        program->replaying = *program->settings;
        program->replaying.replay = ts_liaison_replay(program->editor);
        program->settings = &program->replaying;
        start(program);
    } else if (order == TS_ORDER_QUIT) {
        program->quitting = true;
    } else if (program->level) {
        follow_edits(program);
    }
}

static void play_unseen(TsProgram *program)
{
    TsLevel *level = program->level;
    ts_rewind_catch_up(level, &program->report);
    for (int i = 0; i < HEADLESS_STEPS_PER_FRAME && !program->broken && !ts_level_is_done(level) &&
                    ts_level_may_step(level);
         i++) {
        program->broken =
            ts_world_is_leaving(level->world) && !ts_level_travel(level, &program->report);
        if (!program->broken) {
            ts_level_step(level, &(TsCommands){0}, &program->report);
        }
    }
}

static void play(TsProgram *program, double now)
{
    if (program->stage) {
        ts_stage_frame(program->stage, now, &program->report);
        program->quitting = program->flow->quitting;
        program->broken = program->flow->broken;
    } else {
        play_unseen(program);
    }
    if (program->editor) {
        ts_liaison_tell(program->editor, program->level, program->stage);
    }
    program->quitting |= program->broken || ts_level_is_done(program->level);
}

const TsFlow *ts_program_flow(const TsProgram *program)
{
    return program->flow;
}

bool ts_program_frame(TsProgram *program, double now)
{
    if (program->editor && !program->quitting) {
        obey_editor(program);
    }
    if (program->level && !program->quitting) {
        play(program, now);
    }
    pass_on_problems(program);
    return !program->quitting;
}

void ts_program_rest(TsProgram *program)
{
    if (program->stage) {
        SDL_Delay((Uint32)ceil(ts_stage_rest(program->stage, ts_now()) * 1000));
    } else if (!program->level ||
               (!ts_level_may_step(program->level) && program->level->probe->sought < 0)) {
        ts_pipe_wait(LONGEST_WAIT_FOR_EDITOR_MS);
    }
}

static void show_errors(const TsProgram *program)
{
    TsBuffer text = {0};
    ts_buffer_printf(&text, "%s\n", _("The game cannot go on."));
    for (size_t i = 0; i < program->errors.count; i++) {
        ts_buffer_printf(&text, "\n%s", program->errors.items[i]);
    }
    ts_host_alert(program->level ? program->level->project->title : PACKAGE_NAME,
                  ts_buffer_text(&text));
    ts_buffer_free(&text);
}

TsExitStatus ts_program_quit(TsProgram *program)
{
    const TsSettings *settings = program->settings;
    if (program->editor && program->level) {
        ts_liaison_send_take(program->editor, program->level);
    }
    ts_stage_close(program->stage);
    if (program->level && settings->screenshot) {
        program->flow =
            program->flow ? program->flow : ts_flow_new(program->level, false, &program->report);
        ts_screenshot_write(program->flow, settings->screenshot, &program->report);
    }
    ts_flow_free(program->flow);
    if (program->level) {
        ts_level_end(program->level, &program->report);
    }
    pass_on_problems(program);
    if (program->broken && !settings->linked && !ts_settings_are_scripted(settings)) {
        show_errors(program);
    }
    TsExitStatus status = program->failed ? TS_EXIT_PROBLEMS : TS_EXIT_DONE;
    ts_level_free(program->level);
    ts_liaison_close(program->editor);
    for (size_t i = 0; i < program->former_projects.count; i++) {
        ts_project_free(program->former_projects.items[i]);
    }
    ts_array_free(&program->former_projects);
    ts_index_free(&program->told);
    ts_strings_free(&program->errors);
    free(program);
    ts_log_stop();
    SDL_Quit();
    return status;
}
