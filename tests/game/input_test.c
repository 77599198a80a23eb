/* What devices do, as seen in the run that the program records. */
#include "tests/game/driver.h"

#define KEY(name) SDL_SCANCODE_##name

static Game *start_with(const char *settings, const char *objects)
{
    game_write(settings, stage_join(stage_object("walker", "p1", 320, 180, NULL), objects, NULL));
    return game_start("level.tmx --record out.run");
}

/* Quits, and gives the run's changes with their ticks counted from the first, divided by `;`. */
static const char *recorded(Game *game)
{
    game_frames(game, 6);
    game_quit(game, TS_EXIT_DONE);
    TsBuffer changes = {0};
    long first = -1;
    for (const char *line = test_read("out.run"); *line; line = strchr(line, '\n') + 1) {
        char *rest = NULL;
        long tick = strtol(line, &rest, 10);
        if (rest > line && !ts_starts_with(rest, " @hash")) {
            first = first < 0 ? tick : first;
            ts_buffer_printf(&changes, "%s%ld%.*s", changes.size ? "; " : "", tick - first,
                             (int)strcspn(rest, "\n"), rest);
        }
    }
    return test_own(ts_buffer_take(&changes));
}

static void hold(Game *game, SDL_Scancode key, bool down)
{
    game_key(key, down);
    game_frames(game, 1);
}

static void lean(Game *game, SDL_Joystick *pad, SDL_GameControllerAxis axis, double x, double y)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(x * INT16_MAX));
    SDL_JoystickSetVirtualAxis(pad, axis + 1, (Sint16)(y * INT16_MAX));
    game_frames(game, 1);
}

TEST(taps_shorter_than_a_step_each_get_one)
{
    Game *game = start_with("", "");
    for (int i = 0; i < 4; i++) {
        game_key(KEY(SPACE), i % 2 == 0);
    }
    ck_assert_str_eq(recorded(game), "0 jump 1; 1 jump 0; 2 jump 1; 3 jump 0");
}

TEST(an_action_is_held_while_any_of_its_bindings_is)
{
    Game *game = start_with("", "");
    hold(game, KEY(A), true);
    hold(game, KEY(LEFT), true);
    hold(game, KEY(A), false);
    hold(game, KEY(LEFT), false);
    ck_assert_str_eq(recorded(game), "0 left 1; 3 left 0");
}

TEST(a_chord_takes_the_key_that_completes_it)
{
    Game *game = start_with("<action name='bomb' controls='left-ctrl+j'/>", "");
    hold(game, KEY(LCTRL), true);
    hold(game, KEY(J), true);
    hold(game, KEY(LCTRL), false);
    hold(game, KEY(J), false);
    game_tap(game, KEY(J));
    ck_assert_str_eq(recorded(game), "0 bomb 1; 1 bomb 0; 3 attack 1; 4 attack 0");
}

TEST(each_notch_of_the_wheel_is_a_tap)
{
    Game *game = start_with("<action name='next' controls='wheel-down'/>", "");
    SDL_PushEvent(&(SDL_Event){.wheel = {SDL_MOUSEWHEEL, .y = -2}});
    ck_assert_str_eq(recorded(game), "0 next 1; 1 next 0; 2 next 1; 3 next 0");
}

TEST(a_combo_needs_its_presses_in_order_and_in_time)
{
    for (int wait = 5; wait <= 6; wait++) {
        Game *game =
            start_with("<action name='spin'/><combo action='spin'><press actions='down'/>"
                       "<press actions='down'/><press actions='attack' within='0.1'/></combo>",
                       "");
        game_tap(game, KEY(J), KEY(S), KEY(J), KEY(S), KEY(W), KEY(S));
        game_frames(game, wait);
        game_tap(game, KEY(J));
        const char *run = recorded(game);
        ck_assert_msg(!strstr(run, "spin") == (wait == 6), "%s", run);
        ck_assert(wait == 6 || strstr(run, "11 attack 1; 11 spin 1; 12 attack 0; 12 spin 0"));
    }
}

TEST(a_macro_plays_its_parts_in_turn)
{
    Game *game = start_with("<action name='leap' controls='m'/><macro action='leap'>"
                            "<hold actions='right'/><hold seconds='0.05'/><hold actions='right "
                            "jump' seconds='0'/></macro>",
                            "");
    game_tap(game, KEY(M));
    game_frames(game, 10);
    ck_assert_str_eq(recorded(game),
                     "0 right 1; 0 leap 1; 1 leap 0; 6 right 0; 9 right 1; 9 jump 1; "
                     "10 right 0; 10 jump 0");
}

TEST(a_stick_has_a_round_dead_zone_and_then_its_whole_range)
{
    Game *game = start_with("<input dead-zone='0.25'/>", "");
    SDL_Joystick *pad = game_plug(game);
    lean(game, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.17, -0.17);
    lean(game, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.4, 0);
    lean(game, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.8, -0.6);
    lean(game, pad, SDL_CONTROLLER_AXIS_LEFTX, 0.1, 0);
    ck_assert_str_eq(recorded(game), "0 right 0.2; 1 right 0.8; 1 up 0.6; 2 right 0; 2 up 0");
}

TEST(unplugging_a_controller_lets_go_and_pauses)
{
    Game *game = start_with("", "");
    SDL_Joystick *pad = game_plug(game);
    lean(game, pad, SDL_CONTROLLER_AXIS_LEFTX, -1, 0);
    game_unplug(game, pad);
    assert_page(game, "pause");
    pad = game_plug(game);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_START);
    game_press(game, pad, SDL_CONTROLLER_BUTTON_X);
    ck_assert_str_eq(recorded(game), "0 left 1; 1 left 0; 3 attack 1; 4 attack 0");
}

TEST(two_players_share_the_keyboard_and_the_controllers)
{
    Game *game = start_with("", stage_object("walker", "p2", 400, 180, NULL));
    game_frames(game, 1);
    game_tap(game, KEY(LEFT), KEY(A));
    SDL_Joystick *first = game_plug(game);
    game_press(game, first, SDL_CONTROLLER_BUTTON_A);
    SDL_Joystick *second = game_plug(game);
    game_press(game, first, SDL_CONTROLLER_BUTTON_B);
    game_press(game, second, SDL_CONTROLLER_BUTTON_Y);
    ck_assert_str_eq(recorded(game),
                     "0 left 1 p2; 1 left 1; 1 left 0 p2; 2 left 0; 4 jump 1 p2; 5 jump 0 p2; "
                     "8 roll 1; 9 roll 0; 10 interact 1 p2; 11 interact 0 p2");
}

TEST(the_mouse_aims_from_the_player_until_a_stick_does)
{
    Game *game = start_with("<input aim='true'/>", "");
    const TsWorld *world = game->flow->level->world;
    TsVec player = ts_vec_sub(ts_box_centre(ts_world_bounds(world, ts_world_player(world, 1))),
                              ts_world_view(world).min);
    game_mouse(game, SDL_MOUSEMOTION, ts_vec_add(player, (TsVec){-100, 100}));
    game_frames(game, 1);
    SDL_Joystick *pad = game_plug(game);
    lean(game, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0, -1);
    lean(game, pad, SDL_CONTROLLER_AXIS_RIGHTX, 0, 0);
    ck_assert_str_eq(recorded(game), "0 @aim 135; 3 @aim -90; 4 @aim off");
}

TEST(each_touch_stick_follows_its_own_finger_and_one_fires_on_release)
{
    Game *game = start_with("<input aim='true' stick-fires='on-release'/>", "");
    game_finger(game, SDL_FINGERDOWN, 7, (TsVec){400, 200});
    game_finger(game, SDL_FINGERDOWN, 3, (TsVec){300, 200});
    game_finger(game, SDL_FINGERMOTION, 3, (TsVec){450, 200});
    game_finger(game, SDL_FINGERMOTION, 7, (TsVec){250, 50});
    game_frames(game, 2);
    game_finger(game, SDL_FINGERUP, 7, (TsVec){250, 50});
    game_frames(game, 3);
    game_finger(game, SDL_FINGERUP, 3, (TsVec){450, 200});
    ck_assert_str_eq(recorded(game), "0 right 1; 0 @aim -135; 2 attack 1; 3 attack 0; 5 right 0");
}

TEST(the_aiming_stick_can_fire_while_it_leans)
{
    Game *game = start_with("<input aim='true' stick-fires='while-held' fire='roll'/>", "");
    game_finger(game, SDL_FINGERDOWN, 7, (TsVec){400, 200});
    game_frames(game, 2);
    game_finger(game, SDL_FINGERMOTION, 7, (TsVec){400, 280});
    game_frames(game, 3);
    game_finger(game, SDL_FINGERUP, 7, (TsVec){400, 280});
    ck_assert_str_eq(recorded(game), "0 roll 1; 0 @aim 90; 3 roll 0");
}

TEST(a_finger_presses_a_button_while_another_steers)
{
    Game *game = start_with("", "");
    TsTouchButton buttons[TS_MOST_ACTIONS];
    size_t count = ts_touch_buttons(game->flow->project, buttons);
    game_finger(game, SDL_FINGERDOWN, 1, (TsVec){100, 200});
    game_finger(game, SDL_FINGERMOTION, 1, (TsVec){100, 224});
    game_finger(game, SDL_FINGERDOWN, 2, buttons[0].centre);
    game_frames(game, 2);
    game_finger(game, SDL_FINGERUP, 2, buttons[0].centre);
    game_frames(game, 1);
    game_finger(game, SDL_FINGERDOWN, 2, buttons[count - 1].centre);
    game_frames(game, 1);
    assert_page(game, "pause");
    ck_assert_str_eq(recorded(game), "0 down 0.5; 0 jump 1; 2 jump 0");
}

TEST(the_press_that_closes_a_menu_does_nothing_else_but_a_direction_counts)
{
    Game *game = start_with("", "");
    game_tap(game, KEY(ESCAPE));
    hold(game, KEY(D), true);
    hold(game, KEY(SPACE), true);
    assert_page(game, "play");
    game_frames(game, 2);
    hold(game, KEY(SPACE), false);
    game_tap(game, KEY(SPACE), KEY(ESCAPE));
    TsVec resume = ts_box_centre(game_item(game, "Resume")->box);
    game_mouse(game, SDL_MOUSEBUTTONDOWN, resume);
    game_mouse(game, SDL_MOUSEBUTTONUP, resume);
    ck_assert_str_eq(recorded(game), "0 right 1; 4 jump 1; 5 jump 0");
}

TEST(losing_the_focus_lets_go_and_pauses)
{
    Game *game = start_with("", "");
    hold(game, KEY(D), true);
    game_focus(false);
    game_frames(game, 20);
    game_focus(true);
    game_frames(game, 20);
    assert_page(game, "pause");
    game_tap(game, KEY(ESCAPE));
    ck_assert_str_eq(recorded(game), "0 right 1; 1 right 0");
}
