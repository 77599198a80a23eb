#include "tests/game/driver.h"

enum { MOST_ARGUMENTS = 16, PATIENCE_FRAMES = 600 };

void game_write(const char *settings, const char *objects)
{
    TsBuffer rows = {0};
    for (int y = 0; y < 11; y++) {
        for (int x = 0; x < 60; x++) {
            ts_buffer_putc(&rows, y == 10 ? '#' : ' ');
        }
        ts_buffer_puts(&rows, y < 10 ? "|" : "");
    }
    stage_write_map(test_own(rows.data), objects, NULL);
    test_write(
        TS_PROJECT_FILE,
        stage_join("<project version='1'><game title='Test' map='level.tmx'/>"
                   "<material name='ice'/><material name='brick'/><material name='glass'/>\n",
                   settings, "</project>", NULL));
}

Game *game_start(const char *arguments)
{
    static const char *const ENVIRONMENT[][2] = {
        {"SDL_VIDEODRIVER", "dummy"},
        {"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1"},
        {"SDL_AUDIODRIVER", "dummy"},
        {"SDL_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT", "0x0000/0x0000"},
        {"LANG", "C"},
        {"DISPLAY", ""},
        {"WAYLAND_DISPLAY", ""},
    };
    for (size_t i = 0; i < TS_COUNT(ENVIRONMENT); i++) {
        setenv(ENVIRONMENT[i][0], ENVIRONMENT[i][1], true);
    }
    setenv("XDG_DATA_HOME", test_own(ts_disk_absolute("home")), true);
    char *words[MOST_ARGUMENTS] = {test_own(ts_strdup("tilestage-game"))};
    int count = 1;
    for (char *word = NULL; (word = ts_next_word(&arguments));) {
        words[count++] = test_own(word);
    }
    Game *game = test_own(TS_NEW(Game));
    ck_assert(ts_settings_parse(&game->settings, count, words, &(TsExitStatus){0}));
    game->program = ts_program_init(&game->settings, test_files());
    game->flow = ts_program_flow(game->program);
    ck_assert_ptr_nonnull(game->flow);
    game->frame_rate = 60;
    game->running = true;
    game_frames(game, 2);
    return game;
}

Game *game_start_playing(const char *arguments)
{
    Game *game = game_start(arguments);
    game_choose(game, NULL, "New game");
    game_await(game, "play");
    game_frames(game, 3);
    return game;
}

void game_quit(Game *game, TsExitStatus status)
{
    TsExitStatus given = ts_program_quit(game->program);
    ck_assert_int_eq(given, status);
}

const char *game_problems(void)
{
    TsBuffer problems = {0};
    for (const char *line = test_read(PLAYER_FILES "log.txt"); *line;) {
        size_t length = strcspn(line, "\n") + 1;
        ts_buffer_append(&problems, line, ts_starts_with(line, "info: ") ? 0 : length);
        line += length;
    }
    return test_own(ts_buffer_take(&problems));
}

void game_frames(Game *game, int count)
{
    for (int i = 0; i < count && game->running; i++) {
        game->now += 1 / game->frame_rate;
        game->running = ts_program_frame(game->program, game->now);
    }
}

static void push(SDL_Event event)
{
    ck_assert_int_eq(SDL_PushEvent(&event), 1);
}

void game_key(SDL_Scancode key, bool down)
{
    push((SDL_Event){
        .key = {down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {key, SDL_GetKeyFromScancode(key)}}});
}

void game_taps(Game *game, const SDL_Scancode *keys)
{
    for (; *keys; keys++) {
        game_key(*keys, true);
        game_key(*keys, false);
        game_frames(game, 1);
    }
}

SDL_Window *game_window(void)
{
    SDL_Window *window = NULL;
    for (Uint32 id = 1; !window; id++) {
        window = SDL_GetWindowFromID(id);
    }
    return window;
}

TsFraming game_framing(const Game *game)
{
    SDL_Point size;
    SDL_GetWindowSize(game_window(), &size.x, &size.y);
    const TsProject *project = game->flow->project;
    return ts_window_fit((SDL_Point){project->width, project->height}, size, size,
                         game->flow->options.display.whole_scale);
}

void game_mouse(const Game *game, Uint32 type, TsVec at)
{
    at = ts_affine_apply(game_framing(game).to_pixels, at);
    if (type == SDL_MOUSEMOTION) {
        push((SDL_Event){.motion = {type, .x = (int)at.x, .y = (int)at.y, .xrel = 1}});
    } else {
        push((SDL_Event){
            .button = {type, .button = SDL_BUTTON_LEFT, .x = (int)at.x, .y = (int)at.y}});
    }
}

void game_finger(const Game *game, Uint32 type, SDL_FingerID finger, TsVec at)
{
    TsFraming framing = game_framing(game);
    at = ts_affine_apply(framing.to_pixels, at);
    push((SDL_Event){.tfinger = {type, .touchId = 1, .fingerId = finger,
                                 .x = (float)(at.x / framing.size.x),
                                 .y = (float)(at.y / framing.size.y)}});
}

void game_focus(bool focused)
{
    push((SDL_Event){.window = {SDL_WINDOWEVENT, .event = focused ? SDL_WINDOWEVENT_FOCUS_GAINED
                                                                  : SDL_WINDOWEVENT_FOCUS_LOST}});
}

SDL_Joystick *game_plug(Game *game)
{
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0);
    SDL_Joystick *pad = SDL_JoystickOpen(index);
    ck_assert_msg(pad, "%s", SDL_GetError());
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, INT16_MIN);
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, INT16_MIN);
    game_frames(game, 2);
    return pad;
}

void game_unplug(Game *game, SDL_Joystick *pad)
{
    SDL_JoystickID id = SDL_JoystickInstanceID(pad);
    SDL_JoystickClose(pad);
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == id) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    game_frames(game, 2);
}

void game_press(Game *game, SDL_Joystick *pad, SDL_GameControllerButton button)
{
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, button, (Uint8)down);
        game_frames(game, 1);
    }
}

const char *game_page(const Game *game)
{
    const TsFlow *flow = game->flow;
    if (flow->phase == TS_PHASE_LOADING || ts_flow_is_in_epilogue(flow)) {
        return "waiting";
    }
    return flow->depth ? flow->pages[flow->depth - 1].name : "play";
}

void game_await(Game *game, const char *page)
{
    for (int i = 0; i < PATIENCE_FRAMES && !ts_equal(game_page(game), page); i++) {
        game_frames(game, 1);
    }
    assert_page(game, page);
}

const TsMenu *game_menu(const Game *game)
{
    const TsFlow *flow = game->flow;
    return flow->depth ? &flow->pages[flow->depth - 1].menu : &flow->talk.menu;
}

const TsItem *game_item(const Game *game, const char *label)
{
    const TsMenu *menu = game_menu(game);
    for (size_t i = 0; i < menu->items.count; i++) {
        if (ts_equal(menu->items.items[i].label, label)) {
            return &menu->items.items[i];
        }
    }
    return NULL;
}

const char *game_selected(const Game *game)
{
    const TsMenu *menu = game_menu(game);
    return menu->items.items[menu->selected].label;
}

void game_select(Game *game, SDL_Joystick *pad, const char *label)
{
    for (size_t left = game_menu(game)->items.count; left && !ts_equal(game_selected(game), label);
         left--) {
        if (pad) {
            game_press(game, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        } else {
            game_tap(game, SDL_SCANCODE_DOWN);
        }
    }
    ck_assert_str_eq(game_selected(game), label);
}

void game_choose(Game *game, SDL_Joystick *pad, const char *label)
{
    game_select(game, pad, label);
    if (pad) {
        game_press(game, pad, SDL_CONTROLLER_BUTTON_A);
    } else {
        game_tap(game, SDL_SCANCODE_RETURN);
    }
}

const Stage *game_stage(const Game *game)
{
    Stage *stage = test_own(TS_NEW(Stage));
    stage->world = game->flow->level->world;
    return stage;
}

int game_tick(const Game *game)
{
    return ts_world_game(game->flow->level->world)->tick;
}
