/* history-bench PROJECT RUN keeps ten minutes of history, and then seeks all over it. It prints the
 * ticks and the bytes of the history, the most steps in a seek, and the seconds of the slowest.
 *
 * No run is that long. So shortly before its end the players stop and cannot be hurt, and the last
 * fight goes on for the rest of the time. */
#include <malloc.h>
#include <stdio.h>
#include <time.h>

#include "asset/assets.h"
#include "link/history.h"
#include "link/take.h"
#include "sim/run_play.h"
#include "sim/run_record.h"

enum { TICKS_LEFT = 4 * TS_TICKS_PER_SECOND, SEEK_STRIDE = 119 };

typedef struct Past {
    TsHistory history;
    TsTrail trail;
    TsRecording recording;
} Past;

static size_t heap(void)
{
    struct mallinfo2 info = mallinfo2();
    return info.uordblks + info.hblkhd;
}

static void protect_players(const TsWorld *world)
{
    for (int number = 1; number <= TS_MOST_PLAYERS; number++) {
        TsHealth *health = ts_ecs_get(&world->ecs, ts_world_player(world, number), TS_HEALTH);
        if (health) {
            health->invulnerable = true;
        }
    }
}

static void play(Past *past, TsWorld **world, TsPlayback *playback)
{
    int32_t stop = ts_run_end(playback->run) - TICKS_LEFT;
    for (int32_t tick = 0; tick < TS_HISTORY_TICKS && ts_runner_follow(world, NULL); tick++) {
        TsCommands commands =
            tick < stop ? ts_playback_commands(playback, *world) : (TsCommands){0};
        if (tick == stop) {
            protect_players(*world);
        }
        ts_history_add(&past->history, *world, &commands, 0, tick == stop);
        ts_world_step(*world, &commands, NULL, NULL);
        ts_trail_note(&past->trail, *world);
        ts_recording_add(&past->recording, &commands, *world);
    }
}

static void measure(TsWorld **world, TsPlayback *playback)
{
    Past past = {0};
    play(&past, world, playback);
    TsWatch watch = {0};
    int most_steps = 0;
    double slowest = 0;
    for (int32_t tick = 0; tick < past.history.last; tick += SEEK_STRIDE) {
        clock_t start = clock();
        watch.entity = ts_world_player(*world, 1);
        int steps = ts_history_recall(&past.history, tick, *world, &watch).steps;
        most_steps = steps > most_steps ? steps : most_steps;
        slowest = ts_max(slowest, (double)(clock() - start) / CLOCKS_PER_SEC);
    }
    int32_t kept = past.history.last - past.history.first;
    size_t bytes = heap();
    ts_history_free(&past.history);
    ts_trail_free(&past.trail);
    ts_recording_free(&past.recording);
    printf("%d %zu %d %g\n", (int)kept, bytes - heap(), most_steps, slowest);
    ts_watch_free(&watch);
}

int main(int argc, char **argv)
{
    if (argc != 3) {
        fputs("Usage: history-bench PROJECT RUN\n", stderr);
        return 2;
    }
    TsFiles *files = ts_files_new(NULL);
    TsAssets *assets = ts_assets_new(files);
    TsRun *run = ts_run_read(files, argv[2], NULL);
    TsLaunch launch = run ? run->launch : (TsLaunch){0};
    launch.path = argv[1];
    TsWorld *world = run ? ts_runner_launch(files, assets, &launch, NULL) : NULL;
    TsPlayback playback;
    bool plays = world && ts_playback_start(&playback, run, world, &launch, NULL);
    if (plays) {
        measure(&world, &playback);
    }
    ts_world_free(world);
    ts_run_free(run);
    ts_assets_free(assets);
    ts_files_free(files);
    return plays ? 0 : 1;
}
