#include "editor/verify/solver_parts.h"

enum { JUMP = TS_ACTION_JUMP + 1, INTERACT = TS_ACTION_INTERACT + 1, ALL_THE_WAY = UINT8_MAX };

/* In steps. */
enum { NUDGE = 2, TAP = 6, HALF_JUMP = 12, BUTTON = 24, WALK = 48, WAIT = 96, WAIT_FOR_RIDE = 900 };

enum { MOST_ANSWERS = 128 };

typedef struct Lister {
    const TsStudy *study;
    const TsGlance *glance;
    const TsMover *mover;
    unsigned sides;
    TsMoves *moves;
} Lister;

static void add(const Lister *lister, TsMove move)
{
    ts_array_push(lister->moves, move);
}

static void add_both_ways(const Lister *lister, TsMove move)
{
    for (move.x = 1; move.x >= -1; move.x -= 2) {
        add(lister, move);
    }
}

static void add_four_ways(const Lister *lister, TsMove move)
{
    add_both_ways(lister, move);
    for (move.y = 1; move.y >= -1; move.y -= 2) {
        add(lister, move);
    }
}

static void add_buttons(const Lister *lister, void (*add_ways)(const Lister *, TsMove),
                        TsMoveKind kind)
{
    for (uint32_t buttons = lister->study->buttons; buttons; buttons &= buttons - 1) {
        uint8_t button = (uint8_t)(__builtin_ctz(buttons) + 1);
        add_ways(lister, (TsMove){(uint8_t)kind, .steps = BUTTON, button, BUTTON - 1});
    }
}

/* Waiting comes first where it brings a platform, and otherwise with the rarer moves. */
static void add_waiting_and_using(const Lister *lister, int level)
{
    if (level == 0 && lister->glance->may_interact) {
        add(lister, (TsMove){TS_MOVE_HOLD, .steps = 3, INTERACT, 1});
    }
    if (level == !lister->glance->has_ride && lister->glance->stance != TS_AT_BRINK) {
        uint16_t steps = lister->glance->has_ride ? WAIT_FOR_RIDE : WAIT;
        add(lister, (TsMove){TS_MOVE_WAIT, .steps = steps});
    }
}

static void list_from_above(const Lister *lister, int level)
{
    add_waiting_and_using(lister, level);
    if (level == 0) {
        add_four_ways(lister, (TsMove){TS_MOVE_WALK, .steps = 2 * WALK});
        add_both_ways(lister, (TsMove){TS_MOVE_WALK, .y = -1, 2 * WALK});
        add_both_ways(lister, (TsMove){TS_MOVE_WALK, .y = 1, 2 * WALK});
    } else if (level == 1) {
        add_buttons(lister, add_four_ways, TS_MOVE_HOLD);
        add_four_ways(lister, (TsMove){TS_MOVE_HOLD, .steps = TAP});
    } else {
        add_four_ways(lister, (TsMove){TS_MOVE_HOLD, .steps = 1});
    }
}

static void list_plain_footwork(const Lister *lister)
{
    bool climbs = lister->mover->climb_speed > 0;
    add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY});
    if (lister->glance->stance == TS_AT_BRINK) {
        return;
    }
    add_both_ways(lister, (TsMove){TS_MOVE_WALK, .steps = WALK});
    add(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY});
    if (climbs && lister->sides & TS_SIDE_LADDER) {
        add(lister, (TsMove){TS_MOVE_WALK, .y = -1, 3 * WALK});
    }
    if (climbs) {
        add(lister, (TsMove){TS_MOVE_WALK, .y = 1, 3 * WALK});
    }
    if (lister->sides & TS_SIDE_ONE_WAY) {
        add(lister, (TsMove){TS_MOVE_LEAP, .y = 1, .button = JUMP, 1});
    }
}

static void list_on_foot(const Lister *lister, int level)
{
    add_waiting_and_using(lister, level);
    if (level == 0) {
        list_plain_footwork(lister);
    } else if (level == 1) {
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, TAP});
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY, HALF_JUMP});
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY, 0, BUTTON});
        add_buttons(lister, add_both_ways, TS_MOVE_HOLD);
        if (lister->mover->crouch_height > 0) {
            add_both_ways(lister, (TsMove){TS_MOVE_WALK, .y = 1, WALK});
        }
    } else {
        add_both_ways(lister, (TsMove){TS_MOVE_HOLD, .steps = TAP, .until = NUDGE});
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, HALF_JUMP});
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP, .button = JUMP, 1});
        add_buttons(lister, add, TS_MOVE_HOLD);
    }
}

static void list_in_air(const Lister *lister, int level)
{
    const TsMover *mover = lister->mover;
    TsMove steer = {TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY, .keeps = true};
    TsMove again = {TS_MOVE_LEAP, .button = JUMP, ALL_THE_WAY};
    if (level == 0) {
        add_both_ways(lister, steer);
        add(lister, steer);
    } else if (level == 1 && mover->rising) {
        add_both_ways(lister, (TsMove){TS_MOVE_LEAP});
    } else if (level == 2) {
        add_buttons(lister, add_both_ways, TS_MOVE_LEAP);
    }
    /* A brain may have its own use for a jump in the air. */
    if (level == (lister->glance->may_jump_again ? 0 : 2)) {
        add_both_ways(lister, again);
    }
    if (level == 0 && lister->sides & TS_SIDE_LADDER && mover->climb_speed > 0) {
        add(lister, (TsMove){TS_MOVE_WALK, .y = -1, 3 * WALK});
    }
}

/* Of a wide range it tries the first numbers, the last, and those that the game has in mind. */
static void list_answers(const Lister *lister, const TsWorld *world)
{
    const TsTalk *talk = ts_world_talk(world);
    int64_t first_left_out = (int64_t)talk->least + MOST_ANSWERS;
    for (int64_t answer = talk->least; answer <= talk->most && answer < first_left_out; answer++) {
        add(lister, (TsMove){TS_MOVE_ANSWER, .steps = 1, .answer = (int32_t)answer});
    }
    for (size_t i = 0; i <= world->content->globals.count; i++) {
        int32_t answer = i ? ts_floor(world->values.items[i - 1]) : talk->most;
        if (answer >= first_left_out && answer <= talk->most) {
            add(lister, (TsMove){TS_MOVE_ANSWER, .steps = 1, .answer = answer});
        }
    }
}

void ts_list_moves(const TsStudy *study, const TsWorld *world, const TsGlance *glance, int level,
                   TsMoves *moves)
{
    const TsBody *body = MAYBE(TsBody, TS_BODY, study->player);
    Lister lister = {study, glance, MAYBE(TsMover, TS_MOVER, study->player),
                     body ? body->footing.sides : 0, moves};
    moves->count = 0;
    if (ts_world_asks(world)) {
        if (level == 0) {
            list_answers(&lister, world);
        }
    } else if (!study->falls || !lister.mover) {
        list_from_above(&lister, level);
    } else if (glance->stance == TS_IN_AIR) {
        list_in_air(&lister, level);
    } else {
        list_on_foot(&lister, level);
    }
}
