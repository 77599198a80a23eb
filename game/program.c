#include "game/program.h"

#include <SDL.h>

#include "game/pipe.h"
#include "game/stage.h"

enum { HEADLESS_STEPS_PER_FRAME = 600, LONGEST_WAIT_FOR_EDITOR_MS = 1000 };

struct TsProgram {
    const TsSettings *settings;
    TsFiles *files;
    TsReport report;
    TsPipe *editor; /* NULL outside a playtest */
    TsLevel *level; /* NULL until it has begun */
    TsStage *stage; /* NULL when headless */
    TsOutcome announced;
    bool quitting, failed;
};

static void tell_editor(const TsProgram *program, TsLinkMessage message)
{
    if (program->editor) {
        ts_pipe_send(program->editor, &message);
    }
}

static void pass_on_problems(TsProgram *program)
{
    TsReport *report = &program->report;
    program->failed |= ts_report_errors(report) > 0;
    if (!program->editor) {
        ts_report_flush(report, stderr);
    }
    for (size_t i = 0; i < report->problems.count; i++) {
        const TsProblem *problem = &report->problems.items[i];
        tell_editor(program, (TsLinkMessage){.kind = TS_LINK_PROBLEM,
                                             .severity = problem->severity,
                                             .path = problem->file,
                                             .line = problem->line,
                                             .text = problem->cause});
    }
    ts_report_free(report);
}

static void start(TsProgram *program)
{
    TsReport *report = &program->report;
    bool headless = program->settings->headless;
    TsLevel *level = ts_level_load(program->settings, program->files, report);
    TsStage *stage = level && !headless ? ts_stage_open(level, report) : NULL;
    bool begun = level && (stage || headless) && ts_level_begin(level, report);
    pass_on_problems(program);
    if (begun) {
        program->level = level;
        program->stage = stage;
        tell_editor(program, (TsLinkMessage){.kind = TS_LINK_STARTED});
    } else {
        ts_stage_close(stage);
        ts_level_free(level);
        program->quitting = program->failed = true;
    }
}

TsProgram *ts_program_init(const TsSettings *settings)
{
    TsProgram *program = TS_NEW(TsProgram);
    program->settings = settings;
    program->files = ts_files_new(NULL);
    if (settings->linked) {
        program->editor = ts_pipe_open();
    } else {
        start(program);
    }
    return program;
}

static void obey_editor(TsProgram *program)
{
    TsLinkMessage message;
    while (!program->quitting && ts_pipe_receive(program->editor, &message, &program->report)) {
        if (message.kind == TS_LINK_FILE) {
            ts_files_overlay(program->files, message.path, message.bytes, message.size);
        } else if (message.kind == TS_LINK_START && !program->level) {
            start(program);
        } else if (message.kind == TS_LINK_QUIT) {
            program->quitting = true;
        }
    }
}

static void announce_outcome(TsProgram *program)
{
    TsOutcome outcome = ts_level_outcome(program->level);
    if (outcome == program->announced) {
        return;
    }
    program->announced = outcome;
    TsLinkMessage ended = {.kind = TS_LINK_OUTCOME,
                           .text = ts_outcome_name(outcome),
                           .tick = ts_world_game(program->level->world)->tick};
    tell_editor(program, outcome == TS_PLAYING ? (TsLinkMessage){.kind = TS_LINK_STARTED} : ended);
}

static void play(TsProgram *program)
{
    TsLevel *level = program->level;
    if (program->stage) {
        program->quitting = !ts_stage_frame(program->stage, &program->report);
    } else {
        for (int i = 0; i < HEADLESS_STEPS_PER_FRAME && !ts_level_is_done(level); i++) {
            ts_level_step(level, (TsCommand){0}, &program->report);
        }
    }
    announce_outcome(program);
    program->quitting |= ts_level_is_done(level);
}

bool ts_program_frame(TsProgram *program)
{
    if (program->editor) {
        obey_editor(program);
    }
    if (program->level && !program->quitting) {
        play(program);
    }
    pass_on_problems(program);
    return !program->quitting;
}

void ts_program_rest(TsProgram *program)
{
    if (program->stage) {
        SDL_Delay((Uint32)ceil(ts_stage_rest(program->stage) * 1000));
    } else if (!program->level) {
        ts_pipe_wait(LONGEST_WAIT_FOR_EDITOR_MS);
    }
}

TsExitStatus ts_program_quit(TsProgram *program)
{
    ts_stage_close(program->stage);
    if (program->level) {
        ts_level_end(program->level, &program->report);
    }
    pass_on_problems(program);
    TsExitStatus status = program->failed ? TS_EXIT_PROBLEMS : TS_EXIT_DONE;
    ts_level_free(program->level);
    ts_pipe_close(program->editor);
    ts_files_free(program->files);
    free(program);
    SDL_Quit();
    return status;
}
