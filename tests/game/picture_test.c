/* What the window shows, and how it is paced. */
#include "tests/game/probes.h"

#define KEY(name) SDL_SCANCODE_##name

enum { RED = 0xff0000, GREEN = 0x00ff00, BLUE = 0x0000ff, YELLOW = 0xffff00 };

/* "q.png" has a red, a green, a blue and a yellow quarter, of 8 pixels each. */
static void write_quarters(void)
{
    TsBuffer png = {0};
    ck_assert_ptr_null(ts_disk_read(test_source_path("tests/fixtures/images/quarters.png"), &png));
    ck_assert(ts_disk_write_buffer("q.png", &png, NULL));
    ts_buffer_free(&png);
}

/* The first tile shows red and then blue, each for half a second. The view is 64 pixels square. */
static Game *start_on(const char *layers)
{
    write_quarters();
    game_write("<display width='64' height='64'/><hud/><camera lag='0' look-ahead='0' "
               "dead-width='0'/>",
               "");
    test_write("level.tmx",
               stage_join("<map orientation='orthogonal' width='99' height='8' tilewidth='8' "
                          "tileheight='8' parallaxoriginx='32'>"
                          "<tileset firstgid='1' tilewidth='8' tileheight='8'>"
                          "<image source='q.png'/><tile id='0'><animation>"
                          "<frame tileid='0' duration='500'/><frame tileid='2' duration='500'/>"
                          "</animation></tile></tileset>",
                          layers, "<objectgroup>",
                          stage_object("walker", "p1", 32, 60, "sprite.visible=false"),
                          "</objectgroup></map>", NULL));
    return game_start("level.tmx");
}

#define PAIR(attributes, gids)                                                                     \
    "<layer width='2' height='1' " attributes "><data encoding='csv'>" gids "</data></layer>"

TEST(tiles_are_tinted_and_animated_until_the_game_is_paused)
{
    Game *game = start_on(PAIR("", "1,0") PAIR("tintcolor='#00ffff'", "0,4"));
    ck_assert_uint_eq(game_pixel(game, 4, 4), RED);
    ck_assert_uint_eq(game_pixel(game, 12, 4), GREEN);
    game_frames(game, 35);
    ck_assert_uint_eq(game_pixel(game, 4, 4), BLUE);
    game_tap(game, KEY(ESCAPE));
    game_frames(game, 30);
    game_tap(game, KEY(ESCAPE));
    ck_assert_uint_eq(game_pixel(game, 4, 4), BLUE);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_background_repeats_and_passes_at_its_own_pace)
{
    Game *game =
        start_on("<imagelayer repeatx='1' parallaxx='0.25'><image source='q.png'/></imagelayer>");
    game_key(KEY(D), true);
    for (int look = 0; look < 6; look++) {
        game_frames(game, 13);
        double passed =
            ts_scene_view(&game->flow->scene, game->flow->level->world, game->flow->clock.owed)
                .corner.x /
            4;
        ck_assert_double_gt(passed, 7 * look);
        for (int quarter = 0; quarter < 7; quarter++) {
            double x = 4 + 8 * quarter + fmod(1600 - passed, 8) - 0.5;
            bool left = fmod(x + passed, 16) < 8;
            ck_assert_uint_eq(game_pixel(game, ts_min(x, 63), 4), left ? RED : GREEN);
            ck_assert_uint_eq(game_pixel(game, ts_min(x, 63), 12), left ? BLUE : YELLOW);
            ck_assert_uint_eq(game_pixel(game, x, 20), 0);
        }
    }
    game_quit(game, TS_EXIT_DONE);
}

static Game *start_fight(const char *settings)
{
    game_write(settings, stage_join(stage_object("hero", "p1", 100, 320, NULL),
                                    stage_object("guard", "", 400, 320, NULL),
                                    stage_object("coin", "", 500, 100, NULL), NULL));
    return game_start("level.tmx");
}

TEST(f3_shows_the_figures_and_the_states_then_the_states_then_nothing)
{
    Game *game = start_fight("<hud/>");
    uint32_t plain = game_pixel(game, 630, 12);
    ck_assert_str_eq(game_words(game), "");
    game_tap(game, KEY(F3));
    game_frames(game, 40);
    const char *words = game_words(game);
    assert_contains(words, "patrol|");
    assert_contains(words, "frames a second\nlongest frame\nstepping\ndrawing\n");
    assert_contains(words, "\ntick\nentities\nbodies\nbrains\nasleep\nparticles\n");
    assert_contains(words, "|60\n16.");
    assert_contains(words, test_own(ts_format("\n%d\n3\n3\n", game_tick(game))));
    ck_assert_double_gt(strtod(strchr(strstr(words, "\n0\n0\n") + 3, '\n'), NULL), 0);
    assert_contains(words, " µs|");
    ck_assert_uint_ne(game_pixel(game, 630, 12), plain);
    game_tap(game, KEY(F3));
    words = game_words(game);
    ck_assert(strstr(words, "patrol|") && !strstr(words, "entities"));
    game_tap(game, KEY(F3));
    ck_assert_str_eq(game_words(game), "");
    game_quit(game, TS_EXIT_DONE);
}

static bool is_full_screen(void)
{
    return SDL_GetWindowFlags(game_window()) & SDL_WINDOW_FULLSCREEN;
}

TEST(full_screen_is_the_projects_choice_until_it_is_the_players)
{
    Game *game = start_fight("<display full-screen='true'/>");
    ck_assert(is_full_screen() && SDL_GetWindowFlags(game_window()) & SDL_WINDOW_ALLOW_HIGHDPI);
    game_tap(game, KEY(F11));
    ck_assert(!is_full_screen());
    game_quit(game, TS_EXIT_DONE);
    game = game_start("level.tmx");
    ck_assert(!is_full_screen());
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Options");
    game_choose(game, NULL, "Display");
    game_choose(game, NULL, "Full screen");
    ck_assert(is_full_screen());
    game_quit(game, TS_EXIT_DONE);
}

/* No time passes in a probed sleep, so each rest but the first asks for a whole frame. */
TEST(the_game_sleeps_between_frames_for_as_long_as_the_limit_says)
{
    test_write(PLAYER_FILES "options.xml",
               "<options version='1'><display frame-cap='2'/></options>");
    Game *game = start_fight("");
    game_take_calls();
    for (int frame = 0; frame < 21; frame++) {
        ts_program_rest(game->program);
    }
    GameCalls calls = game_take_calls();
    ck_assert_int_eq(calls.sleeps, 21);
    ck_assert_double_eq_tol(calls.slept, 20 * 500, 520);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_stall_of_the_program_costs_fifteen_steps)
{
    Game *game = start_fight("");
    int before = game_tick(game);
    game->now += 30;
    game_frames(game, 1);
    ck_assert_int_eq(game_tick(game) - before, 15);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_gpu_gets_few_batches_and_vertical_sync_unless_it_is_emulated)
{
    const GameGpu *gpu = game_pretend_gpu("llvmpipe (LLVM 15)");
    game_quit(start_fight(""), TS_EXIT_DONE);
    ck_assert(!gpu->used);

    gpu = game_pretend_gpu("Radeon");
    Game *game = start_fight("");
    ck_assert(gpu->used && gpu->vsync);
    game_take_calls();
    game_frames(game, 1);
    int batches = game_take_calls().batches;
    ck_assert_msg(batches >= 2 && batches <= 6, "%d batches", batches);
    game_tap(game, KEY(ESCAPE));
    game_choose(game, NULL, "Options");
    game_choose(game, NULL, "Display");
    game_choose(game, NULL, "Vertical sync");
    ck_assert(!gpu->vsync);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_screen_has_a_logo_and_a_picture_or_a_drifting_map_and_fades_out)
{
    write_quarters();
    game_write("<theme fade='1'/><screen name='title' image='q.png' logo='q.png'/>", "");
    Game *game = game_start(".");
    TsVec logo = game->flow->pages[0].heading_box.min;
    ck_assert(game_pixel(game, 9, 9) == RED && game_pixel(game, 630, 350) == YELLOW);
    ck_assert_uint_eq(game_pixel(game, logo.x + 4, logo.y + 12), BLUE);
    game_tap(game, KEY(RETURN));
    game_frames(game, 29);
    ck_assert_double_eq_tol(game_pixel(game, 9, 9) >> 16, 128, 8);
    game_quit(game, TS_EXIT_DONE);

    test_write("back.tmx", "<map width='99' height='45' tilewidth='8' tileheight='8'>"
                           "<imagelayer repeatx='1'><image source='q.png'/></imagelayer></map>");
    game_write("<screen name='title' map='back.tmx' scroll-x='8'/>", "");
    game = game_start(".");
    ck_assert_uint_eq(game_pixel(game, 4, 4), RED);
    game_frames(game, 60);
    ck_assert_uint_eq(game_pixel(game, 4, 4), GREEN);
    game_quit(game, TS_EXIT_DONE);
}

TEST(sticks_and_buttons_show_from_a_touch_until_a_key)
{
    Game *game = start_fight("<hud/><input aim='true'/>");
    ck_assert_uint_eq(game_pixel(game, 200, 100), 0);
    game_finger(game, SDL_FINGERDOWN, 1, (TsVec){200, 100});
    game_finger(game, SDL_FINGERDOWN, 2, (TsVec){440, 100});
    ck_assert_str_eq(game_words(game), "Jump|Roll|Attack|Interact|");
    ck_assert(game_pixel(game, 200, 100) && game_pixel(game, 440, 100));
    game_tap(game, KEY(Z));
    ck_assert_str_eq(game_words(game), "");
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_language_has_its_own_font_and_translates_the_hud_and_a_maps_text)
{
    test_write("fr.po", "msgid \"Inn\"\nmsgstr \"Auberge\"\nmsgid \"Gold\"\nmsgstr \"Or\"");
    TsBuffer font = {0};
    ck_assert(ts_files_read(test_files(), TS_DEFAULT_FONT, &font, NULL));
    ck_assert(ts_disk_write_buffer("fr.ttf", &font, NULL));
    ts_buffer_free(&font);
    game_write("<hud><text text='Gold'/></hud><language name='en'/>"
               "<language name='fr' source='fr.po' font='fr.ttf'/>",
               stage_join(stage_object("hero", "p1", 100, 320, NULL),
                          "<object x='50' y='50'><text>Inn</text></object>", NULL));
    Game *game = game_start("level.tmx --language fr");
    const TsSkin *skin = &game->flow->skin;
    ck_assert_str_eq(game_words(game), "Auberge|Or|");
    ck_assert_ptr_eq(skin->font, ts_assets_font(skin->assets, "fr.ttf", NULL, NULL, 0));
    game_quit(game, TS_EXIT_DONE);
}
