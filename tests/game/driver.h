/* Drives the whole program, in a window of SDL's dummy driver, with pushed events and a clock of
 * its own. The test's folder is the project, and the player's files go to its folder `home`. */
#ifndef TS_TESTS_GAME_DRIVER_H
#define TS_TESTS_GAME_DRIVER_H

#include <SDL.h>

#include "game/flow.h"
#include "game/program.h"
#include "game/video/window.h"
#include "tests/support/stage.h"

#define PLAYER_FILES "home/tilestage-games/Test/"

typedef struct Game {
    TsSettings settings;
    TsProgram *program;
    const TsFlow *flow;
    double now, frame_rate;
    bool running;
} Game;

/* A floor at y = 320, of 60 cells, as the project's first map. `settings` stand in the project. */
void game_write(const char *settings, const char *objects);

/* `arguments` are divided by spaces. */
Game *game_start(const char *arguments);

/* Starts it, and begins a new game from the title. */
Game *game_start_playing(const char *arguments);

/* Asserts the exit status. */
void game_quit(Game *game, TsExitStatus status);

/* The errors and warnings in the last game's log. */
const char *game_problems(void);

void game_frames(Game *game, int count);

SDL_Window *game_window(void);
TsFraming game_framing(const Game *game);

/* These push an event, and take no frame. Places are in the logical resolution. */
void game_key(SDL_Scancode key, bool down);
void game_mouse(const Game *game, Uint32 type, TsVec at);
void game_finger(const Game *game, Uint32 type, SDL_FingerID finger, TsVec at);
void game_focus(bool focused);

/* A press and its release within one frame, for each key up to a 0. */
void game_taps(Game *game, const SDL_Scancode *keys);
#define game_tap(game, ...) game_taps(game, (const SDL_Scancode[]){__VA_ARGS__, 0})

SDL_Joystick *game_plug(Game *game);
void game_unplug(Game *game, SDL_Joystick *pad);
void game_press(Game *game, SDL_Joystick *pad, SDL_GameControllerButton button);

/* The name of the page that is open, or "play". */
const char *game_page(const Game *game);
void game_await(Game *game, const char *page);

/* Of the open page or dialogue. */
const TsMenu *game_menu(const Game *game);
const TsItem *game_item(const Game *game, const char *label);
const char *game_selected(const Game *game);

/* Goes down to an item with the arrow key, or with a controller, and perhaps chooses it. */
void game_select(Game *game, SDL_Joystick *pad, const char *label);
void game_choose(Game *game, SDL_Joystick *pad, const char *label);

/* For the functions of support/stage.h that only look. */
const Stage *game_stage(const Game *game);
int game_tick(const Game *game);

#define assert_page(game, name) ck_assert_str_eq(game_page(game), name)

#endif
