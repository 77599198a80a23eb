/* Each way of playing the sample game arena, from its title screen. */
#include "tests/game/driver.h"

#define KEY(name) SDL_SCANCODE_##name
#define VETERAN "Veteran: a fair fight"

static Game *open_title(void)
{
    return game_start(test_source_path("data/samples/arena"));
}

static void await_item(Game *game, const char *label)
{
    for (int i = 0; i < 600 && !(game_item(game, label) && !game->flow->depth); i++) {
        game_frames(game, 1);
    }
    ck_assert_ptr_nonnull(game_item(game, label));
    /* The line is spelled out first. */
    game_frames(game, 90);
}

static void touch(Game *game, const char *label)
{
    TsVec at = ts_box_centre(game_item(game, label)->box);
    game_finger(game, SDL_FINGERDOWN, 1, at);
    game_finger(game, SDL_FINGERUP, 1, at);
    game_frames(game, 2);
}

static void begin(Game *game, SDL_Joystick *pad, const char *crews, const char *difficulty)
{
    game_choose(game, pad, "Play from Willow Ford");
    await_item(game, crews);
    game_choose(game, pad, crews);
    await_item(game, difficulty);
    game_choose(game, pad, difficulty);
    game_frames(game, 5);
}

static double value(const Game *game, const char *name, const char *expression)
{
    return stage_value(game_stage(game), name, expression);
}

static void lean(SDL_Joystick *pad, int axis, TsVec way)
{
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(way.x * INT16_MAX));
    SDL_JoystickSetVirtualAxis(pad, axis + 1, (Sint16)(way.y * INT16_MAX));
}

static void work_pad(SDL_Joystick *pad, TsVec drive, TsVec aim)
{
    lean(pad, SDL_CONTROLLER_AXIS_LEFTX, drive);
    lean(pad, SDL_CONTROLLER_AXIS_RIGHTX, aim);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MAX);
}

/* Its hull has turned and driven one way, and its gun has fired and points another. */
static void assert_fights(const Game *game, const char *name, double hull, double turret)
{
    ck_assert_double_eq_tol(value(game, name, "pose.angle"), hull, 1);
    ck_assert_double_eq_tol(value(game, name, "pose.aim"), turret, 6);
    ck_assert(value(game, name, "distance(home)") > 15);
    ck_assert(value(game, name, "loaded") < 1);
}

static void finish(Game *game, int players)
{
    ck_assert_int_eq(game->flow->input.players, players);
    game_quit(game, 0);
    ck_assert_ptr_null(strstr(test_read("home/tilestage-games/tin-thunder/log.txt"), "warning"));
}

TEST(one_plays_with_keys_and_the_mouse)
{
    Game *game = open_title();
    begin(game, NULL, "One player", VETERAN);
    game_key(KEY(W), true);
    game_mouse(game, SDL_MOUSEMOTION, (TsVec){630, 175});
    game_mouse(game, SDL_MOUSEBUTTONDOWN, (TsVec){630, 175});
    game_frames(game, 30);
    assert_fights(game, "p1", -90, 0);
    finish(game, 1);
}

TEST(one_plays_with_a_controller)
{
    Game *game = open_title();
    SDL_Joystick *pad = game_plug(game);
    begin(game, pad, "One player", VETERAN);
    work_pad(pad, (TsVec){0, -1}, (TsVec){0.7, 0.7});
    game_frames(game, 30);
    assert_fights(game, "p1", -90, 45);
    finish(game, 1);
}

TEST(one_plays_with_fingers_alone)
{
    Game *game = open_title();
    touch(game, "Play from Frost Fort");
    await_item(game, "One player");
    touch(game, "One player");
    await_item(game, VETERAN);
    touch(game, VETERAN);
    game_finger(game, SDL_FINGERDOWN, 1, (TsVec){100, 250});
    game_finger(game, SDL_FINGERMOTION, 1, (TsVec){100, 300});
    game_finger(game, SDL_FINGERDOWN, 2, (TsVec){500, 250});
    game_finger(game, SDL_FINGERMOTION, 2, (TsVec){540, 210});
    game_frames(game, 30);
    assert_fights(game, "p1", 90, -45);
    finish(game, 1);
}

TEST(two_share_the_keyboard_and_the_second_locks_on)
{
    Game *game = open_title();
    begin(game, NULL, "Two players", VETERAN);
    game_key(KEY(W), true);
    game_key(KEY(SPACE), true);
    game_key(KEY(DOWN), true);
    game_key(KEY(RETURN), true);
    game_frames(game, 30);
    assert_fights(game, "p1", -90, -90);
    assert_fights(game, "p2", 90, 90);

    game_key(KEY(DOWN), false);
    game_key(KEY(RSHIFT), true);
    const char *locked = "target.health > 0 and abs(pose.aim - pose.angle) > 20 and "
                         "abs(pose.aim - angle(target.x - position.x, target.y - position.y)) < 3";
    for (int i = 0; i < 3600 && value(game, "p2", locked) == 0; i++) {
        game_frames(game, 1);
    }
    assert_value(game_stage(game), "p2", locked, 1);
    finish(game, 2);
}

TEST(two_play_with_a_controller_each)
{
    Game *game = open_title();
    SDL_Joystick *first = game_plug(game);
    SDL_Joystick *second = game_plug(game);
    begin(game, first, "Two players", VETERAN);
    work_pad(first, (TsVec){0, -1}, (TsVec){1, 0});
    work_pad(second, (TsVec){0, 1}, (TsVec){0, -1});
    game_frames(game, 30);
    assert_fights(game, "p1", -90, 0);
    assert_fights(game, "p2", 90, -90);
    finish(game, 2);
}

TEST(each_difficulty_is_offered)
{
    const char *labels[] = {"Recruit: they are slow, and aim badly", VETERAN,
                            "Ace: they shoot where you will be"};
    for (int i = 0; i < 3; i++) {
        Game *game = open_title();
        begin(game, NULL, "One player", labels[i]);
        assert_value(game_stage(game), "p1", "difficulty", i + 1);
        finish(game, 1);
    }
}
