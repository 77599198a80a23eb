#include "sim/run_judge.h"

#include "base/i18n.h"
#include "base/number.h"
#include "sim/readout.h"

#define fail(...) ts_fail(report, playback->run->path, expectation->line, __VA_ARGS__)

static TsNumberText seconds_text(int32_t ticks)
{
    return ts_number_text(floor(ticks * 100.0 / TS_TICKS_PER_SECOND + 0.5) / 100);
}

/* Such as "coins = 2, health = 70": each name in a condition that has a value. */
static void describe_names(const TsWorld *world, const char *condition, TsBuffer *out)
{
    TsTable told = {0};
    for (const char *at = condition; *at;) {
        const char *end = ts_name_end(at, true);
        char *name = ts_strndup(at, (size_t)(end - at));
        TsReadout value;
        if (*name && !ts_table_find(&told, name) && !ts_parse_bool(name, &(bool){false}) &&
            ts_readout(world, ts_subject_of_players(world), name, &value)) {
            ts_table_set(&told, name, NULL);
            ts_buffer_printf(out, "%s%s = %s", out->size ? ", " : "", name,
                             value.text ? value.text : ts_number_rounded(value.number, 10).text);
        }
        free(name);
        const char *closing = *at == '\'' || *at == '"' ? strchr(at + 1, *at) : NULL;
        at = closing ? closing + 1 : end > at ? end : at + 1;
    }
    ts_table_free(&told, NULL);
}

/* Its names are looked up only now, since the last map may have variables of its own. */
static bool holds(const TsPlayback *playback, const TsWorld *world,
                  const TsExpectation *expectation, TsReport *report)
{
    static const TsSchema EXPECT = {"expect"};
    const char *condition = expectation->condition;
    TsReadout value = {0};
    if (ts_readout(world, ts_subject_of_players(world), condition, &value) && value.number != 0) {
        return true;
    }
    TsFieldReader reader = {report, playback->run->path, expectation->line, .schema = &EXPECT};
    if (!ts_readout_check(world->content, condition, &reader, &(TsField){"that"})) {
        return false;
    }
    int tick = (int)ts_world_game(world)->tick;
    TsBuffer names = {0};
    describe_names(world, condition, &names);
    bool met = names.size
                   ? fail(_("expected that %s, but %s at tick %d"), condition, names.data, tick)
                   : fail(_("expected that %s, but it is not so at tick %d"), condition, tick);
    ts_buffer_free(&names);
    return met;
}

static bool is_in_time(const TsPlayback *playback, const TsGame *game,
                       const TsExpectation *expectation, TsReport *report)
{
    TsNumberText allowed = seconds_text(expectation->ticks);
    if (game->outcome == TS_PLAYING) {
        return fail(_("expected the end within %s s, by tick %d, but the game is still playing at "
                      "tick %d"),
                    allowed.text, (int)expectation->ticks, (int)game->tick);
    }
    return game->tick <= expectation->ticks ||
           fail(_("expected the end within %s s, by tick %d, but it took %s s, until tick %d"),
                allowed.text, (int)expectation->ticks, seconds_text(game->tick).text,
                (int)game->tick);
}

bool ts_playback_meets(const TsPlayback *playback, const TsWorld *world,
                       const TsExpectation *expectation, int32_t *tick, TsReport *report)
{
    const TsGame *game = ts_world_game(world);
    *tick = game->tick;
    switch (expectation->kind) {
    case TS_EXPECT_WITHIN:
        *tick = expectation->ticks < game->tick ? expectation->ticks : game->tick;
        return is_in_time(playback, game, expectation, report);
    case TS_EXPECT_NO_DAMAGE:
        *tick = playback->hurt_at;
        return !playback->hurt_at || fail(_("expected no damage, but player %d is hurt at tick %d"),
                                          playback->hurt_player, (int)playback->hurt_at);
    case TS_EXPECT_THAT:
        return holds(playback, world, expectation, report);
    default:
        return game->outcome == expectation->outcome ||
               fail(_("expected the outcome %s, but it is %s at tick %d"),
                    ts_outcome_name(expectation->outcome), ts_outcome_name(game->outcome),
                    (int)game->tick);
    }
}

bool ts_playback_judge(const TsPlayback *playback, const TsWorld *world, TsReport *report)
{
    bool met = true;
    for (size_t i = 0; i < playback->run->expectations.count; i++) {
        met &= ts_playback_meets(playback, world, &playback->run->expectations.items[i],
                                 &(int32_t){0}, report);
    }
    return met;
}
