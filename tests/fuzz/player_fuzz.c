/* A player's options, scores and saved game, from which a game then goes on. */
#include "asset/assets.h"
#include "game/user/options.h"
#include "game/user/saved_game.h"
#include "game/user/scores.h"
#include "sim/runner.h"
#include "tests/fuzz/fuzz.h"

static const char *const PROJECT[][2] = {
    {"/p/project.tilestage", "<project version='1'><game map='a.tmx'/><scores value='coins'/>"
                             "<variable name='word' type='text' scope='map'/></project>"},
    {"/p/a.tmx", "<map width='4' height='3' tilewidth='32' tileheight='32'><objectgroup>"
                 "<object id='1' type='hero' x='30' y='50'/><object id='2' type='coin' x='90'/>"
                 "<object id='3' name='gate' type='checkpoint' x='60'/></objectgroup></map>"},
};

static TsSlice input;

/* The linker puts this in place of the store, so that each of its files is the input. */
bool read_input(TsStore *store, const char *name, TsStoreReader *read, void *context,
                TsReport *report) __asm__("__wrap_ts_store_read");

bool read_input(TsStore *store, const char *name, TsStoreReader *read, void *context,
                TsReport *report)
{
    (void)store, (void)report;
    TsReport problems = {0};
    TsBuffer content = {0};
    ts_buffer_append(&content, input.data, input.size);
    bool good = read(&content, name, context, &problems);
    fuzz_require(good || ts_report_errors(&problems), "a refusal gives a cause");
    ts_buffer_free(&content);
    ts_report_free(&problems);
    return good;
}

static void go_on(const TsFiles *files, const TsProgress *progress)
{
    TsAssets *assets = ts_assets_new(files);
    TsWorld *world = ts_runner_launch(files, assets,
                                      &(TsLaunch){PROJECT[0][0], .start.progress = progress}, NULL);
    if (world) {
        ts_world_step(world, &(TsCommands){0}, NULL, NULL);
        ts_saved_game_write(&(TsStore){0}, world, NULL);
        ts_world_free(world);
    }
    ts_assets_free(assets);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    input = (TsSlice){(const char *)data, size};
    TsFiles *files = ts_files_new("share/tilestage/standard");
    for (size_t i = 0; i < TS_COUNT(PROJECT); i++) {
        ts_files_overlay(files, PROJECT[i][0], PROJECT[i][1], strlen(PROJECT[i][1]));
    }
    TsProject *project = ts_project_open(files, PROJECT[0][0], NULL);
    TsStore store = {0};
    TsOptions options;
    ts_options_load(&options, project, &store, NULL);
    ts_options_save(&options, project, &store, NULL);
    ts_options_free(&options);
    TsScores scores = {0};
    ts_scores_load(&scores, &project->scores, &store, NULL);
    ts_scores_save(&scores, &store, NULL);
    ts_array_free(&scores);
    TsProgress *progress = ts_saved_game_read(&store, project, NULL);
    if (progress) {
        go_on(files, progress);
    }
    ts_progress_free(progress);
    ts_project_free(project);
    ts_files_free(files);
    return 0;
}
