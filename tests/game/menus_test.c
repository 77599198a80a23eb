/* The menus and the options, worked as players work them. */
#include "tests/game/probes.h"

#define KEY(name) SDL_SCANCODE_##name
#define OPTIONS_FILE PLAYER_FILES "options.xml"

static Game *start_with(const char *settings)
{
    game_write(settings, stage_object("hero", "p1", 100, 320, NULL));
    return game_start(".");
}

static void click(Game *game, bool by_finger, TsVec from, TsVec to)
{
    if (by_finger) {
        game_finger(game, SDL_FINGERDOWN, 5, from);
        game_finger(game, SDL_FINGERMOTION, 5, to);
        game_finger(game, SDL_FINGERUP, 5, to);
    } else {
        game_mouse(game, SDL_MOUSEBUTTONDOWN, from);
        game_mouse(game, SDL_MOUSEMOTION, to);
        game_mouse(game, SDL_MOUSEBUTTONUP, to);
    }
    game_frames(game, 1);
}

static void click_on(Game *game, bool by_finger, const char *label)
{
    TsVec centre = ts_box_centre(game_item(game, label)->box);
    click(game, by_finger, centre, centre);
}

static const char *cells(const Game *game, const char *label)
{
    const char *const *values = game_item(game, label)->values;
    return test_own(ts_format("%s|%s|%s", values[0], values[1], values[2]));
}

static void open_controls(Game *game, SDL_Joystick *pad)
{
    game_choose(game, pad, "Options");
    game_choose(game, pad, "Controls");
}

TEST(the_mouse_and_a_finger_choose_and_slide)
{
    for (int by_finger = 0; by_finger < 2; by_finger++) {
        Game *game = start_with("");
        click(game, by_finger, ts_box_centre(game_item(game, "Quit")->box), (TsVec){5, 5});
        click_on(game, by_finger, "Options");
        click_on(game, by_finger, "Sound");
        TsBox track = ts_item_part(game_menu(game), game_item(game, "Music"), 0);
        click(game, by_finger, ts_box_centre(track),
              ts_vec_lerp(track.min, track.max, by_finger ? 0.25 : 0.75));
        ck_assert_str_eq(game_item(game, "Music")->values[0], by_finger ? "25%" : "75%");
        TsVec label = ts_vec_add(game_item(game, "Effects")->box.min, (TsVec){9, 9});
        click(game, by_finger, label, label);
        ck_assert_str_eq(game_item(game, "Effects")->values[0], by_finger ? "100%" : "Muted");
        click_on(game, by_finger, "Back");
        click_on(game, by_finger, "Back");
        click_on(game, by_finger, "New game");
        game_await(game, "play");
        game_quit(game, TS_EXIT_DONE);
    }
}

TEST(the_wheel_and_a_stick_move_through_a_menu)
{
    Game *game = start_with("");
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -1}});
    game_frames(game, 1);
    ck_assert_str_eq(game_selected(game), "Options");
    SDL_JoystickSetVirtualAxis(game_plug(game), SDL_CONTROLLER_AXIS_LEFTY, INT16_MAX);
    game_frames(game, 2);
    ck_assert_str_eq(game_selected(game), "Quit");
    game_quit(game, TS_EXIT_DONE);
}

TEST(each_screen_shows_its_own_words_and_only_play_the_hud)
{
    Game *game = start_with("<game version='1.2'/><hud><text text='Gold {coins}'/></hud>"
                            "<screen name='title' text='Hail'><text text='By us'/></screen>"
                            "<screen name='pause' heading='Rest'/>");
    ck_assert_str_eq(game_words(game), "By us|Test|Hail|New game|Options|Quit|1.2|");
    game_choose(game, NULL, "New game");
    game_await(game, "play");
    ck_assert_str_eq(game_words(game), "Gold 0|");
    game_tap(game, KEY(ESCAPE));
    ck_assert_str_eq(game_words(game), "Rest|Resume|Save|Options|Back to title|Quit|");
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_resting_pointer_selects_nothing)
{
    Game *game = start_with("");
    const char *first = test_own(ts_strdup(game_selected(game)));
    TsVec quit = ts_box_centre(game_item(game, "Quit")->box);
    game_mouse(game, SDL_MOUSEMOTION, quit);
    SDL_Event event;
    ck_assert_int_eq(SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_MOUSEMOTION, SDL_MOUSEMOTION), 1);
    event.motion.xrel = 0;
    SDL_PushEvent(&event);
    game_frames(game, 1);
    ck_assert_str_eq(game_selected(game), first);
    game_mouse(game, SDL_MOUSEMOTION, quit);
    game_frames(game, 1);
    ck_assert_str_eq(game_selected(game), "Quit");
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_long_page_scrolls_to_what_is_selected_and_under_a_finger)
{
    Game *game = start_with("<display width='320' height='180'/><theme size='16'/>");
    open_controls(game, NULL);
    const TsMenu *menu = game_menu(game);
    ck_assert(menu->first == 0 && menu->shown < menu->items.count);
    TsVec middle = ts_box_centre(menu->area);
    double row = ts_box_size(menu->items.items[0].box).y;
    click(game, true, middle, (TsVec){middle.x, middle.y - 3 * row});
    ck_assert(menu->first >= 2 && !game->flow->rebinding.listening);
    game_select(game, NULL, "Back");
    ck_assert_uint_eq(menu->first + menu->shown, menu->items.count);
    ck_assert_double_le(game_item(game, "Back")->box.max.y, 180);
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_held_direction_repeats_and_stops_at_the_end)
{
    Game *game = start_with("");
    open_controls(game, NULL);
    game_key(KEY(S), true);
    game_frames(game, 15);
    ck_assert_str_eq(game_selected(game), "Left");
    game_frames(game, 100);
    ck_assert_str_eq(game_selected(game), "Back");
    game_quit(game, TS_EXIT_DONE);
}

TEST(rebinding_swaps_adds_chords_clears_cancels_and_resets)
{
    Game *game = start_with("");
    open_controls(game, NULL);
    game_choose(game, NULL, "Jump");
    game_tap(game, KEY(E));
    ck_assert_str_eq(cells(game, "Jump"), "E||");
    ck_assert_str_eq(cells(game, "Interact"), "Space||");
    game_tap(game, KEY(RIGHT), KEY(RIGHT), KEY(RETURN));
    game_key(KEY(LCTRL), true);
    game_tap(game, KEY(DOWN));
    game_key(KEY(LCTRL), false);
    ck_assert_str_eq(cells(game, "Jump"), "E|Left Ctrl+Down arrow|");
    game_tap(game, KEY(RETURN), KEY(A), KEY(LEFT), KEY(LEFT), KEY(DELETE));
    ck_assert_str_eq(cells(game, "Jump"), "Left Ctrl+Down arrow|A|");
    ck_assert_str_eq(cells(game, "Left"), "Left arrow||");
    game_tap(game, KEY(RETURN), KEY(ESCAPE), KEY(RETURN));
    game_frames(game, 310);
    game_tap(game, KEY(Z));
    ck_assert_str_eq(cells(game, "Jump"), "Left Ctrl+Down arrow|A|");
    ck_assert_ptr_null(game->flow->notice);
    game_tap(game, KEY(RIGHT), KEY(RIGHT), KEY(RETURN), KEY(SPACE));
    assert_contains(game->flow->notice, "left without");
    game_choose(game, NULL, "Reset all");
    assert_page(game, "reset-question");
    game_choose(game, NULL, "Reset all");
    ck_assert_str_eq(cells(game, "Jump"), "Space||");
    game_quit(game, TS_EXIT_DONE);
    ck_assert_int_eq(ts_disk_kind(OPTIONS_FILE), TS_FILE_NONE);
}

TEST(a_controller_rebinds_itself_and_the_keys_stay)
{
    Game *game = start_with("");
    SDL_Joystick *pad = game_plug(game);
    open_controls(game, pad);
    game_choose(game, pad, "Jump");
    game_press(game, pad, SDL_CONTROLLER_BUTTON_B);
    assert_page(game, "controls");
    ck_assert_str_eq(cells(game, "Roll"), "A||");
    game_press(game, pad, SDL_CONTROLLER_BUTTON_B);
    assert_page(game, "options");
    assert_contains(test_read(OPTIONS_FILE), "<action name=\"jump\" controls=\"space pad-b\"/>");
    game_quit(game, TS_EXIT_DONE);
}

TEST(options_last_and_keep_what_another_version_wrote)
{
    test_write(OPTIONS_FILE,
               "\xef\xbb\xbf<options version='1'>\r\n <display frame-cap='144' bloom='on'/>\r\n"
               " <action name='glide' controls='g'/>\r\n</options>\r\n");
    Game *game = start_with("");
    game_choose(game, NULL, "Options");
    game_choose(game, NULL, "Display");
    ck_assert_str_eq(game_item(game, "Frame limit")->values[0], "144");
    game_choose(game, NULL, "Whole pixels");
    game_quit(game, TS_EXIT_DONE);
    assert_contains(test_read(OPTIONS_FILE), "frame-cap='144' bloom='on' whole-scale=");
    assert_contains(test_read(OPTIONS_FILE), " <action name='glide' controls='g'/>\r\n");
    game = game_start(".");
    ck_assert(!game->flow->options.display.whole_scale);
    game_quit(game, TS_EXIT_DONE);
    ck_assert_str_eq(game_problems(), "");
}

TEST(unusable_options_are_set_aside_and_the_player_is_told)
{
    static const char *const CASES[][2] = {
        {"<options version='1'><displ", "options.xml:1: warning: "},
        {"", "options.xml:1: warning: "},
        {"<options version='2'/>", "has version 2, from a newer game"},
        {"<options version='1'>\n<bus name='music' volume='9'/></options>",
         ":2: warning: bus.volume: 9 is out"},
        {"<options version='1'><display vsync='0'/>\n<action name='up' controls='?'/></options>",
         ":2: warning: there is no key"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write(OPTIONS_FILE, CASES[i][0]);
        Game *game = start_with("");
        assert_page(game, "unusable-files");
        ck_assert(game->flow->options.display.vsync);
        game_tap(game, KEY(RETURN), KEY(F11));
        assert_page(game, "title");
        game_quit(game, TS_EXIT_DONE);
        assert_contains(game_problems(), CASES[i][1]);
        assert_contains(test_read(OPTIONS_FILE), "full-screen=\"true\"");
    }
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_str_eq(test_read(test_own(ts_format(OPTIONS_FILE ".unusable-%d", (int)i + 1))),
                         CASES[i][0]);
    }
}

TEST(a_title_cannot_lead_the_players_files_elsewhere)
{
    Game *game = start_with("<game title='../../a/b: 龙?'/>");
    ck_assert_str_eq(game->flow->store.folder,
                     test_own(ts_disk_absolute("home/tilestage-games/______a_b_ 龙_")));
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_language_translates_the_game_and_the_menus_and_lasts)
{
    test_write("zh.po", "msgid \"Test\"\nmsgstr \"试验\"\nmsgid \"Quit\"\nmsgstr \"再见\"\n");
    Game *game =
        start_with("<language name='en'/><language name='zh-Hans' label='中文' source='zh.po'/>");
    game_choose(game, NULL, "Options");
    game_choose(game, NULL, "");
    ck_assert_str_eq(game_item(game, "")->values[0], "中文");
    game_quit(game, TS_EXIT_DONE);
    game = game_start(".");
    ck_assert_str_eq(game->flow->pages[0].heading, "试验");
    ck_assert(game_item(game, "新游戏") && game_item(game, "再见"));
    game_quit(game, TS_EXIT_DONE);
}

TEST(a_code_finds_the_nearest_language)
{
    static const TsLanguage OFFERED[] = {{"en"}, {"pt"}, {"pt_BR"}, {"zh_CN"}, {"zh_TW"}};
    static const struct {
        const char *code;
        int place;
    } CASES[] = {{"en_GB.UTF-8", 0}, {"pt-br", 2}, {"pt_PT", 1}, {"zh", 3},
                 {"zh_HK", 4},       {"fr", -1},   {"", -1}};
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_int_eq(
            ts_languages_find(&(TsLanguages){OFFERED, TS_COUNT(OFFERED)}, CASES[i].code),
            CASES[i].place);
    }
}

TEST(escape_pauses_even_when_pausing_has_no_key)
{
    test_write(OPTIONS_FILE, "<options version='1'><action name='pause' controls=''/></options>");
    game_write("", "");
    Game *game = game_start("level.tmx");
    game_tap(game, KEY(ESCAPE));
    assert_page(game, "pause");
    game_tap(game, KEY(ESCAPE));
    assert_page(game, "play");
    game_quit(game, TS_EXIT_DONE);
}

static void flail(Game *game, SDL_Joystick *pad, TsRandom *random)
{
    static const SDL_Scancode KEYS[] = {KEY(UP),     KEY(DOWN),   KEY(DOWN), KEY(LEFT), KEY(RIGHT),
                                        KEY(RETURN), KEY(ESCAPE), KEY(E),    KEY(D),    KEY(7),
                                        KEY(MINUS),  KEY(DELETE), KEY(F3)};
    static const Uint32 CLICKS[] = {SDL_MOUSEBUTTONDOWN, SDL_MOUSEMOTION, SDL_MOUSEBUTTONUP};
    static const Uint32 TOUCHES[] = {SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP};
    TsVec at = {ts_random_between(random, -9, 170), ts_random_between(random, -9, 100)};
    SDL_Scancode key = KEYS[ts_random_below(random, TS_COUNT(KEYS))];
    uint32_t which = ts_random_below(random, 3);
    switch (ts_random_below(random, 6)) {
    case 0:
        game_mouse(game, CLICKS[which], at);
        break;
    case 1:
        game_finger(game, TOUCHES[which], ts_random_below(random, 3), at);
        break;
    case 2:
        SDL_JoystickSetVirtualButton(pad, (int)ts_random_below(random, 15), which == 0);
        break;
    default:
        game_key(key, true);
        game_key(key, which == 0);
    }
}

TEST(flailing_on_every_device_reaches_every_page_and_breaks_nothing)
{
    game_write(
        "<display width='160' height='90'/><theme fade='0' pixelated='true'/><scores value='n' "
        "count='2'/>"
        "<variable name='n' value='5'/><dialogue name='d'><ask text='?' variable='n' min='-99'/>"
        "<choose text='!'><option text='a'><win/></option><option "
        "text='b'><lose/></option></choose></dialogue>",
        stage_join(stage_object("hero", "p1", 100, 320, NULL),
                   stage_object("sign", "", 100, 320, "variable.dialogue=d;body.width=4000"),
                   NULL));
    TsRandom random = ts_random_seeded(1, 0);
    TsTable seen = {0};
    for (int frames = 0; frames < 3000;) {
        Game *game = game_start(".");
        SDL_Joystick *pad = game_plug(game);
        game->frame_rate = 5;
        for (; game->running && frames < 3000; frames++) {
            flail(game, pad, &random);
            flail(game, pad, &random);
            game_frames(game, 1);
            ts_table_set(&seen, game_page(game), NULL);
        }
        game_quit(game, TS_EXIT_DONE);
        ck_assert_str_eq(game_problems(), "");
    }
    const char *pages =
        "title options sound display controls play pause question signing scores ending game-over";
    for (char *page = NULL; (page = ts_next_word(&pages));) {
        ck_assert_msg(ts_table_find(&seen, test_own(page)), "it never came to %s", page);
    }
    ts_table_free(&seen, NULL);
}
