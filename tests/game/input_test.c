#include "game/input.h"
#include "tests/support/test.h"

static int key(TsInput *input, SDL_Scancode code, bool down)
{
    SDL_Event event = {.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym.scancode = code}};
    return ts_input_handle(input, &event);
}

static void tap(TsInput *input, SDL_Scancode code)
{
    key(input, code, true);
    key(input, code, false);
}

/* One character a step: `#` while the action is pressed. */
static void assert_steps(TsInput *input, TsStandardAction action, const char *expected)
{
    char seen[16] = "";
    for (size_t i = 0; expected[i]; i++) {
        seen[i] = ts_input_take(input).actions[action] == TS_FULLY_PRESSED ? '#' : '.';
    }
    ck_assert_str_eq(seen, expected);
}

TEST(the_default_keys_press_the_standard_actions)
{
    static const int keys[][3] = {
        {TS_ACTION_LEFT, SDL_SCANCODE_LEFT, SDL_SCANCODE_A},
        {TS_ACTION_RIGHT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_D},
        {TS_ACTION_UP, SDL_SCANCODE_UP, SDL_SCANCODE_W},
        {TS_ACTION_DOWN, SDL_SCANCODE_DOWN, SDL_SCANCODE_S},
        {TS_ACTION_JUMP, SDL_SCANCODE_SPACE, SDL_SCANCODE_SPACE},
        {TS_ACTION_ROLL, SDL_SCANCODE_LSHIFT, SDL_SCANCODE_RSHIFT},
        {TS_ACTION_ATTACK, SDL_SCANCODE_J, SDL_SCANCODE_J},
        {TS_ACTION_INTERACT, SDL_SCANCODE_E, SDL_SCANCODE_E},
    };
    for (size_t i = 0; i < 2 * TS_COUNT(keys); i++) {
        TsInput input = {0};
        ck_assert_int_eq(key(&input, (SDL_Scancode)keys[i / 2][1 + i % 2], true), keys[i / 2][0]);
        assert_steps(&input, (TsStandardAction)keys[i / 2][0], "###");
    }
}

TEST(a_left_click_attacks)
{
    TsInput input = {0};
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}};
    ck_assert_int_eq(ts_input_handle(&input, &event), -1);
    event.button.button = SDL_BUTTON_LEFT;
    ck_assert_int_eq(ts_input_handle(&input, &event), TS_ACTION_ATTACK);
}

TEST(taps_and_gaps_shorter_than_a_step_are_kept)
{
    TsInput input = {0};
    tap(&input, SDL_SCANCODE_SPACE);
    assert_steps(&input, TS_ACTION_JUMP, "#..");
    key(&input, SDL_SCANCODE_SPACE, true);
    assert_steps(&input, TS_ACTION_JUMP, "#");
    key(&input, SDL_SCANCODE_SPACE, false);
    key(&input, SDL_SCANCODE_SPACE, true);
    assert_steps(&input, TS_ACTION_JUMP, ".##");
}

TEST(a_flood_of_taps_does_not_play_on)
{
    TsInput input = {0};
    for (int i = 0; i < 300; i++) {
        tap(&input, SDL_SCANCODE_J);
    }
    assert_steps(&input, TS_ACTION_ATTACK, "#.#....");
}

TEST(an_action_lasts_while_any_of_its_keys_is_down)
{
    TsInput input = {0};
    key(&input, SDL_SCANCODE_D, true);
    ck_assert_int_eq(key(&input, SDL_SCANCODE_D, true), -1);
    tap(&input, SDL_SCANCODE_RIGHT);
    assert_steps(&input, TS_ACTION_RIGHT, "###");
    key(&input, SDL_SCANCODE_D, false);
    assert_steps(&input, TS_ACTION_RIGHT, "..");
}

TEST(a_pause_leaves_only_what_is_held)
{
    TsInput input = {0};
    ck_assert_int_eq(key(&input, SDL_SCANCODE_ESCAPE, true), TS_ACTION_PAUSE);
    tap(&input, SDL_SCANCODE_SPACE);
    key(&input, SDL_SCANCODE_LEFT, true);
    ts_input_settle(&input);
    TsCommand expected = {.actions[TS_ACTION_LEFT] = TS_FULLY_PRESSED};
    TsCommand taken = ts_input_take(&input);
    ck_assert_mem_eq(taken.actions, expected.actions, sizeof taken.actions);
}
