/* What reaches the sound device. */
#include "tests/game/probes.h"

#define KEY(name) SDL_SCANCODE_##name

enum { LEVEL = 8000, SETTLED = 8 };

/* A game in which that node has played a long tone. */
static Game *start_sounding(const char *settings, const char *node)
{
    test_write_tone("tone.wav", 400, LEVEL, 4);
    stage_actor("bell", "", stage_join("<when on='spawned'>", node, "</when>", NULL));
    game_write(stage_join("<theme move-sound='' accept-sound='' back-sound=''/>", settings, NULL),
               stage_join(stage_object("walker", "p1", 100, 200, NULL),
                          stage_object("bell", "", 320, 180, NULL), NULL));
    Game *game = game_start("level.tmx");
    ck_assert_double_eq_tol(test_pitch(game_hear(game, 2 * SETTLED)), 400, 1);
    return game;
}

static void assert_level(Game *game, double share)
{
    ck_assert_double_eq_tol(test_level(game_hear(game, SETTLED)), LEVEL * share, 40);
}

TEST(each_line_of_the_options_turns_down_and_mutes_its_own_bus)
{
    static const char *const BUSES[][2] = {
        {"music", "Music"}, {"effects", "Effects"}, {"ambient", "Ambience"}, {"voice", "Voices"}};
    for (size_t bus = 0; bus < TS_COUNT(BUSES); bus++) {
        test_write(PLAYER_FILES "options.xml", "<options version='1'/>");
        Game *game = start_sounding(stage_join("<sound name='a' source='tone.wav' pauses='false' "
                                               "bus='",
                                               BUSES[bus][0], "'/>", NULL),
                                    "<sound source='tone.wav'/>");
        game_tap(game, KEY(ESCAPE));
        game_choose(game, NULL, "Options");
        game_choose(game, NULL, "Sound");
        for (size_t other = 0; other < TS_COUNT(BUSES); other++) {
            game_choose(game, NULL, BUSES[other][1]);
            assert_level(game, other != bus);
            game_tap(game, KEY(RETURN));
        }
        game_select(game, NULL, BUSES[bus][1]);
        game_tap(game, KEY(LEFT), KEY(LEFT));
        assert_level(game, 0.8 * 0.8);
        game_choose(game, NULL, "Everything");
        assert_level(game, 0);
        game_quit(game, TS_EXIT_DONE);

        game = game_start("level.tmx");
        assert_level(game, 0);
        game_quit(game, TS_EXIT_DONE);
    }
}

TEST(effects_and_ambience_wait_in_the_pause_menu_and_music_does_not)
{
    static const char *const NODES[] = {"<music source='tone.wav' fade='0'/>",
                                        "<ambience source='tone.wav' fade='0'/>",
                                        "<sound source='tone.wav'/>"};
    for (size_t i = 0; i < TS_COUNT(NODES); i++) {
        Game *game = start_sounding("", NODES[i]);
        game_tap(game, KEY(ESCAPE));
        assert_level(game, i == 0);
        game_tap(game, KEY(ESCAPE));
        assert_level(game, 1);
        game_quit(game, TS_EXIT_DONE);
    }
}
