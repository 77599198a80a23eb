#include "editor/verify/solver_parts.h"

bool ts_world_asks(const TsWorld *world)
{
    return ts_world_awaits_answer(world) && ts_world_talk(world)->kind != TS_LINE_SAY;
}

static void steer(const TsPilot *pilot, TsCommand *command)
{
    const TsMove *move = &pilot->move;
    if (move->x && pilot->age >= move->from && (!move->until || pilot->age < move->until)) {
        command->actions[move->x < 0 ? TS_ACTION_LEFT : TS_ACTION_RIGHT] = TS_FULLY_PRESSED;
    }
    if (move->y) {
        command->actions[move->y < 0 ? TS_ACTION_UP : TS_ACTION_DOWN] = TS_FULLY_PRESSED;
    }
}

TsCommands ts_pilot_commands(TsPilot *pilot, const TsStudy *study, const TsWorld *world)
{
    const TsMove *move = &pilot->move;
    TsCommands commands = {0};
    TsCommand *command = &commands.players[0];
    if (ts_world_awaits_answer(world)) {
        command->answers = true;
        command->answer = pilot->has_answered ? 0 : move->answer;
        pilot->has_answered = true;
        return commands;
    }
    if (ts_world_talk(world)->pauses) {
        return commands;
    }
    steer(pilot, command);
    const TsIntent *intent = MAYBE(TsIntent, TS_INTENT, study->player);
    bool is_down = move->button && intent && intent->held >> (move->button - 1) & 1;
    if (pilot->age == 0 && is_down && !move->keeps && !pilot->has_let_go) {
        pilot->has_let_go = true;
        return commands;
    }
    if (move->button && pilot->age < move->hold && (is_down || !move->keeps)) {
        command->actions[move->button - 1] = TS_FULLY_PRESSED;
    }
    pilot->age++;
    return commands;
}
