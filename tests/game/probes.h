/* What a driven game shows and plays. The linker leads some of the program's calls through here. */
#ifndef TS_TESTS_GAME_PROBES_H
#define TS_TESTS_GAME_PROBES_H

#include "tests/game/driver.h"
#include "tests/support/samples.h"

typedef struct GameCalls {
    int batches; /* of triangles */
    int sleeps;
    Uint32 slept; /* milliseconds asked for; none pass */
} GameCalls;

/* Those since it was last asked. */
GameCalls game_take_calls(void);

typedef struct GameGpu {
    const char *name; /* that OpenGL gives */
    bool used, vsync;
} GameGpu;

/* From now on the machine seems to have X11 and a GPU. SDL still draws in software. */
const GameGpu *game_pretend_gpu(const char *name);

/* The window's colour as 0xRRGGBB, at a place in the logical resolution. */
uint32_t game_pixel(const Game *game, double x, double y);

/* Takes a frame, and gives the texts in it, each ending in a `|`. */
const char *game_words(Game *game);

/* Takes frames of 1/60 s, and gives the left side of what the device gets in the last six. */
TestSignal game_hear(Game *game, int frames);

#endif
