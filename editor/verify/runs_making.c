#include "editor/verify/runs_making.h"

#include "asset/assets.h"
#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "map/map.h"
#include "sim/readout.h"
#include "sim/run_record.h"

/* NULL for what no condition can spell. */
static char *spell(const TsReadout *value, TsFieldType type)
{
    if (value->text) {
        const char *quote = strchr(value->text, '\'') ? "\"" : "'";
        bool fits = !strstr(value->text, quote) && !strpbrk(value->text, "\r\n");
        return fits ? g_strconcat(quote, value->text, quote, NULL) : NULL;
    }
    if (type == TS_FIELD_BOOL) {
        return g_strdup(value->number != 0 ? "true" : "false");
    }
    return type == TS_FIELD_OBJECT || type == TS_FIELD_COLOR
               ? NULL
               : g_strdup(ts_number_text(value->number).text);
}

static void add_value(TsAchievement *self, const TsWorld *world, const char *name, TsFieldType type)
{
    TsReadout value;
    char *text =
        ts_readout(world, ts_subject_of_players(world), name, &value) ? spell(&value, type) : NULL;
    if (text) {
        ts_array_push(&self->values,
                      (TsFinalValue){g_strdup(name), text, !value.text && type != TS_FIELD_BOOL});
    }
}

static void take_values(TsAchievement *self, const TsWorld *world)
{
    const TsVariables *const lists[] = {&world->content->globals, &world->content->of_players};
    for (size_t list = 0; list < TS_COUNT(lists); list++) {
        for (size_t i = 0; i < lists[list]->count; i++) {
            const TsField *field = &lists[list]->items[i]->field;
            add_value(self, world, field->name, field->type);
        }
    }
    add_value(self, world, "health", TS_FIELD_NUMBER);
}

static bool has_value(const TsAchievement *self, const TsFinalValue *value)
{
    for (size_t i = 0; i < self->values.count; i++) {
        if (ts_equal(self->values.items[i].name, value->name) &&
            ts_equal(self->values.items[i].value, value->value)) {
            return true;
        }
    }
    return false;
}

static void put_changed_first(TsAchievement *self, const TsAchievement *start)
{
    for (size_t i = 0, changed = 0; i < self->values.count; i++) {
        TsFinalValue value = self->values.items[i];
        if (!has_value(start, &value)) {
            ts_array_remove(&self->values, i);
            ts_array_insert(&self->values, changed, value);
            changed++;
        }
    }
}

static void count_marks(TsAchievement *self, const TsTrail *trail)
{
    int32_t arrived = -2;
    for (size_t i = 0; i < trail->marks.count; i++) {
        const TsMark *mark = &trail->marks.items[i];
        self->hits += mark->player && mark->kind == TS_MARK_DAMAGE;
        self->deaths += mark->player && mark->kind == TS_MARK_DEATH;
        if (mark->kind == TS_MARK_MAP) {
            /* A saved game marks its map as it is loaded, and again after its first step. */
            self->maps += mark->tick > arrived + 1;
            arrived = mark->tick;
        }
    }
}

/* The old hashes may well be of files that have been edited since, so nothing is reported. */
static void play_again(TsAchievement *self, TsRunPlayer *player, TsJob *job)
{
    int32_t last = ts_run_limit(player->playback.run);
    TsAchievement start = {.name = ts_path_stem(player->world->content->map->file->path)};
    TsRecording recording = {0};
    TsTrail trail = {0};
    take_values(&start, player->world);
    ts_trail_note(&trail, player->world);
    while (ts_job_goes_on(job, (size_t)trail.tick, (size_t)last) &&
           ts_run_player_step(player, NULL)) {
        ts_recording_add(&recording, &player->commands, player->world);
        ts_trail_note(&trail, player->world);
    }
    TsBuffer text = {0};
    ts_recording_write(&recording, player->world, &player->launch, &text);
    self->recording = ts_buffer_take(&text);
    self->outcome = ts_world_game(player->world)->outcome;
    self->ticks = trail.tick;
    self->is_hurt = player->playback.hurt_at != 0;
    count_marks(self, &trail);
    take_values(self, player->world);
    put_changed_first(self, &start);
    self->name = g_strdup(self->maps > 1 && self->outcome == TS_WON ? "whole-game" : start.name);
    ts_achievement_free(&start);
    ts_trail_free(&trail);
    ts_recording_free(&recording);
}

bool ts_achievement_take(TsAchievement *self, const TsRun *run, const TsFiles *files,
                         const char *project, TsJob *job, TsReport *report)
{
    *self = (TsAchievement){0};
    TsAssets *assets = ts_assets_new(files);
    TsRunPlayer player;
    bool started = ts_run_player_start(&player, run, files, assets, project, report);
    if (started) {
        play_again(self, &player, job);
    }
    ts_world_free(player.world);
    ts_assets_free(assets);
    return started && !job->cancelled;
}

void ts_achievement_free(TsAchievement *self)
{
    for (size_t i = 0; i < self->values.count; i++) {
        g_free(self->values.items[i].name);
        g_free(self->values.items[i].value);
    }
    ts_array_free(&self->values);
    g_clear_pointer(&self->recording, g_free);
    g_clear_pointer(&self->name, g_free);
}

static void write_expectation(GString *text, const TsExpectation *expectation)
{
    bool is_whole = expectation->ticks % TS_TICKS_PER_SECOND == 0;
    switch (expectation->kind) {
    case TS_EXPECT_WITHIN:
        g_string_append_printf(text, "expect within %d %s\n",
                               expectation->ticks / (is_whole ? TS_TICKS_PER_SECOND : 1),
                               is_whole ? "s" : "ticks");
        break;
    case TS_EXPECT_NO_DAMAGE:
        g_string_append(text, "expect no-damage\n");
        break;
    case TS_EXPECT_THAT:
        g_string_append_printf(text, "expect that %s\n", expectation->condition);
        break;
    default:
        g_string_append_printf(text, "expect %s\n", ts_outcome_name(expectation->outcome));
    }
}

static bool is_expectation(const char *line)
{
    const char *word = line + strspn(line, " \t");
    return g_ascii_strncasecmp(word, "expect", strlen("expect")) == 0 &&
           ts_is_space(word[strlen("expect")]);
}

/* Copies lines but for expectations: all, or those before the first input. Gives the rest. */
static const char *copy_lines(GString *text, const char *at, bool only_header)
{
    while (*at && !(only_header && ts_is_digit(at[strspn(at, " \t")]))) {
        size_t length = strcspn(at, "\r\n");
        size_t ending = ts_starts_with(at + length, "\r\n") ? 2 : at[length] != '\0';
        if (!is_expectation(at)) {
            g_string_append_len(text, at, (gssize)(length + ending));
            g_string_append(text, ending ? "" : "\n");
        }
        at += length + ending;
    }
    return at;
}

/* `ticks` is 0 for none. */
static char *rewrite(const char *recording, int32_t ticks, const TsExpectation *expectations,
                     size_t count)
{
    GString *text = g_string_new(NULL);
    const char *input = copy_lines(text, recording, true);
    if (ticks) {
        g_string_append_printf(text, "ticks %d\n", (int)ticks);
    }
    for (size_t i = 0; i < count; i++) {
        write_expectation(text, &expectations[i]);
    }
    copy_lines(text, input, false);
    return g_string_free(text, FALSE);
}

char *ts_run_text_expecting(const char *recording, const TsExpectation *expectations, size_t count)
{
    return rewrite(recording, 0, expectations, count);
}

/* A game that was stopped is judged where it was, not ten seconds on. */
char *ts_achievement_write(const TsAchievement *self, const TsExpectation *expectations,
                           size_t count)
{
    return rewrite(self->recording, self->outcome == TS_PLAYING ? self->ticks : 0, expectations,
                   count);
}

int ts_achievement_fair_seconds(const TsAchievement *self)
{
    return ts_floor(self->ticks * 1.1 / TS_TICKS_PER_SECOND) + 1;
}

char *ts_test_path(const TsProject *project, const char *name, const char **objection)
{
    g_autofree char *trimmed = g_strstrip(g_strdup(name));
    g_auto(GStrv) parts = g_strsplit(trimmed, "/", -1);
    *objection = *trimmed ? NULL : _("Give the test a name.");
    for (char **part = parts; *part; part++) {
        if (!**part || **part == '.' || strpbrk(*part, "\\:*?\"<>|")) {
            *objection = _("A name cannot start with a dot, or hold any of \\ : * ? \" < > |");
        }
    }
    g_autofree char *folder = ts_runs_folder(project);
    return *objection ? NULL
                      : ts_format("%s/%s%s", folder, trimmed,
                                  ts_path_has_extension(trimmed, ".run") ? "" : ".run");
}

bool ts_test_write(const char *path, const char *text, TsReport *report)
{
    g_autofree char *folder = ts_path_folder(path);
    return ts_disk_make_folder(folder, report) && ts_disk_write(path, text, strlen(text), report);
}
