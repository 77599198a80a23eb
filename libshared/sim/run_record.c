#include "sim/run_record.h"

#include <inttypes.h>

#include "base/number.h"
#include "base/path.h"
#include "map/map.h"
#include "sim/enemies.h"

enum { TICKS_BETWEEN_HASHES = 60 };

static void add_change(TsBuffer *out, int tick, int player, const char *what, const char *value)
{
    ts_buffer_printf(out, "%d %s %s", tick, what, value);
    if (player > 0) {
        ts_buffer_printf(out, " p%d", player + 1);
    }
    ts_buffer_putc(out, '\n');
}

static void add_hash(TsBuffer *out, const TsWorld *world)
{
    ts_buffer_printf(out, "%d @hash %016" PRIx64 "\n", (int)ts_world_game(world)->tick,
                     ts_world_hash(world));
}

static void add_start(TsBuffer *out, const TsContent *content)
{
    const char *folder = content->project->folder;
    const char *path = content->map->file->path;
    char *from = folder ? ts_disk_absolute(folder) : NULL;
    char *to = ts_disk_absolute(path);
    char *name = from ? ts_path_relative(from, to) : ts_path_clean(path);
    ts_buffer_printf(out, "content %016" PRIx64 "\n", content->digest);
    if (!strpbrk(name, "\r\n")) {
        ts_buffer_printf(out, "map %s\n", name);
    }
    ts_buffer_puts(out, content->start.single_map ? "" : "exits lead-on\n");
    ts_buffer_puts(out, ts_content_lacks_enemies(content) ? "enemies off\n" : "");
    if (content->past) {
        ts_run_write_saved_game(content->past, out);
    }
    free(name);
    free(to);
    free(from);
}

static void note_map(TsRecording *recording, const TsWorld *world)
{
    int32_t arrived = ts_world_game(world)->arrived;
    if (!recording->start.size) {
        add_start(&recording->start, world->content);
    } else if (arrived != recording->arrived) {
        ts_buffer_printf(&recording->lines, "%d @content %016" PRIx64 "\n", (int)arrived,
                         world->content->digest);
    }
    recording->arrived = arrived;
}

void ts_recording_add(TsRecording *recording, const TsCommands *commands, const TsWorld *world)
{
    const TsProject *project = world->content->project;
    int steps = (int)ts_world_game(world)->tick;
    note_map(recording, world);
    for (int player = 0; player < TS_MOST_PLAYERS; player++) {
        const TsCommand *held = &recording->held.players[player];
        const TsCommand *now = &commands->players[player];
        for (size_t i = 0; i < project->actions.count; i++) {
            if (now->actions[i] != held->actions[i]) {
                add_change(&recording->lines, steps - 1, player, project->actions.items[i].name,
                           ts_number_text((double)now->actions[i] / TS_FULLY_PRESSED).text);
            }
        }
        if (now->aiming != held->aiming || (now->aiming && now->aim != held->aim)) {
            add_change(&recording->lines, steps - 1, player, "@aim",
                       now->aiming ? ts_integer_text(now->aim).text : "off");
        }
        if (now->answers) {
            add_change(&recording->lines, steps - 1, player, "@answer",
                       ts_integer_text(now->answer).text);
        }
    }
    recording->held = *commands;
    if (steps % TICKS_BETWEEN_HASHES == 0 && !recording->is_altered) {
        add_hash(&recording->lines, world);
    }
}

static void add_engine(TsBuffer *out)
{
    ts_buffer_printf(out, "tilestage-run %d\nengine %d\n", TS_RUN_VERSION, TS_ENGINE_VERSION);
}

static void add_launch(TsBuffer *out, const TsLaunch *launch)
{
    ts_buffer_printf(out, "seed %" PRIu64 "\n", launch->seed);
    if (launch->start.player) {
        ts_buffer_printf(out, "player %s\n", launch->start.player);
    }
    if (launch->start.placed) {
        ts_buffer_printf(out, "at %s,%s\n", ts_number_text(launch->start.at.x).text,
                         ts_number_text(launch->start.at.y).text);
    }
}

static void add_lines(TsBuffer *out, const TsRecording *recording)
{
    ts_buffer_append(out, recording->lines.data, recording->lines.size);
    out->failed |= recording->lines.failed;
}

void ts_recording_write(const TsRecording *recording, const TsWorld *world, const TsLaunch *launch,
                        TsBuffer *out)
{
    const TsGame *game = ts_world_game(world);
    add_engine(out);
    if (recording->start.size) {
        ts_buffer_puts(out, recording->start.data);
    } else {
        add_start(out, world->content);
    }
    add_launch(out, launch);
    if (game->outcome != TS_PLAYING) {
        ts_buffer_printf(out, "expect %s\n", ts_outcome_name(game->outcome));
    }
    add_lines(out, recording);
    if (game->tick % TICKS_BETWEEN_HASHES != 0 && !recording->is_altered) {
        add_hash(out, world);
    }
}

void ts_recording_write_input(const TsRecording *recording, const TsLaunch *launch, TsBuffer *out)
{
    add_engine(out);
    ts_buffer_append(out, recording->start.data, recording->start.size);
    add_launch(out, launch);
    add_lines(out, recording);
}

void ts_recording_cut(TsRecording *recording, const TsWorld *world, const TsCommands *held)
{
    const TsGame *game = ts_world_game(world);
    TsBuffer *lines = &recording->lines;
    if (!game->tick) {
        ts_recording_free(recording);
        return;
    }
    for (size_t start = lines->size; start > 0; ts_buffer_truncate(lines, start)) {
        for (start--; start > 0 && lines->data[start - 1] != '\n';) {
            start--;
        }
        char *rest = NULL;
        long tick = strtol(lines->data + start, &rest, 10);
        /* A hash is of the steps before its tick, and any other line of the step after it. */
        if (tick < game->tick + (strncmp(rest, " @hash", strlen(" @hash")) == 0)) {
            break;
        }
    }
    recording->arrived = game->arrived == game->tick ? -1 : game->arrived;
    recording->held = *held;
}

void ts_recording_free(TsRecording *recording)
{
    ts_buffer_free(&recording->start);
    ts_buffer_free(&recording->lines);
    *recording = (TsRecording){0};
}
