/* Dialogue, as the step shows it and as commands answer it. */
#include "sim/readout.h"
#include "tests/support/stage.h"

static Stage talking(const char *project, const char *brain)
{
    stage_project(project);
    stage_actor("npc", "<variable name='secret' value='42'/><variable name='guess'/>", brain);
    Stage stage =
        stage_open(STAGE_FLAT, stage_join(stage_object("hero", "p", 100, 288, NULL),
                                          stage_object("npc", "npc", 120, 288, NULL), NULL));
    stage_step(&stage, 1);
    return stage;
}

static const char *shown(const Stage *stage)
{
    const TsTalk *talk = ts_world_talk(stage->world);
    const char *text = talk->kind ? ts_names_text(&stage->world->content->names, talk->text) : "";
    for (size_t i = 0; talk->kind && i < TS_MOST_CHOICES && talk->options[i]; i++) {
        text = stage_join(text, "|", ts_names_text(&stage->world->content->names, talk->options[i]),
                          NULL);
    }
    return text;
}

static const char *reply(Stage *stage, int32_t answer)
{
    stage->commands.players[0] = (TsCommand){.answers = true, .answer = answer};
    stage_step(stage, 1);
    stage->commands.players[0] = (TsCommand){0};
    stage_step(stage, 1);
    return shown(stage);
}

#define THEN_WIN "<sequence><dialogue name='gate'/><win/><wait seconds='99'/></sequence>"

TEST(a_conversation_offers_choices_and_takes_numbers)
{
    Stage stage = talking(
        "<dialogue name='gate'><choose text='Who goes?' speaker='Keeper' portrait=':/art/sign.png'>"
        "<option text='Pay' if='coins > 0'/><option text='Leave'/><option text='Play'><dialogue "
        "name='riddle'/></option></choose></dialogue>"
        "<dialogue name='riddle'><repeat until='success' times='7'><ask variable='guess' "
        "text='Guess' min='1' max='100'/>"
        "<selector><if test='guess == secret'/><sequence><say text='Not {guess}'/><if "
        "test='false'/></sequence></selector></repeat>"
        "<add variable='other.keys'/><destroy/><say text='Pass'/></dialogue>",
        THEN_WIN);
    ck_assert_str_eq(shown(&stage), "Who goes?|Leave|Play");
    ck_assert_str_eq(
        ts_names_text(&stage.world->content->names, ts_world_talk(stage.world)->portrait),
        ":/art/sign.png");
    ck_assert_str_eq(reply(&stage, 2), "Guess");
    ck_assert_str_eq(reply(&stage, 500), "Not {guess}");
    TsReadout guess = {0};
    ck_assert(ts_readout(stage.world, ts_subject_of_line(stage.world), "guess", &guess) &&
              guess.number == 100);
    ck_assert_str_eq(reply(&stage, 0), "Guess");
    ck_assert_str_eq(reply(&stage, 42), "Pass");
    ck_assert_str_eq(reply(&stage, 0), "");
    assert_value(&stage, "p", "keys + talk.pauses", 1);
    stage_close(&stage);
}

TEST(what_follows_a_conversation_waits_for_it)
{
    Stage stage = talking("<dialogue name='gate'><say text='Bye'/></dialogue>", THEN_WIN);
    stage_step(&stage, 10);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_PLAYING);
    reply(&stage, 0);
    ck_assert_int_eq(ts_world_game(stage.world)->outcome, TS_WON);
    stage_close(&stage);
}

TEST(timed_lines_take_turns_while_play_goes_on)
{
    Stage stage = talking("", "<sequence><parallel><say text='One' seconds='0.5'/><say text='Two' "
                              "seconds='0.5'/></parallel><wait seconds='9'/></sequence>");
    stage_hold(&stage, TS_ACTION_RIGHT, true);
    stage_step(&stage, 29);
    ck_assert_str_eq(shown(&stage), "One");
    stage_step(&stage, 1);
    ck_assert_str_eq(shown(&stage), "Two");
    stage_step(&stage, 30);
    ck_assert_str_eq(shown(&stage), "");
    assert_near(stage_feet(&stage, "p").x, 400);
    stage_close(&stage);
}

TEST(a_line_goes_when_its_speaker_does)
{
    Stage stage =
        talking("", "<say text='Wait'/><sequence><wait seconds='0.1'/><destroy/></sequence>");
    ck_assert(ts_world_awaits_answer(stage.world));
    stage_step(&stage, 8);
    ck_assert(!ts_world_awaits_answer(stage.world));
    stage_close(&stage);
}
