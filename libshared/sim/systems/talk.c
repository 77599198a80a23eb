/* The conversation that runs, and the line that is shown. sim/nodes/talk.c puts lines up. */
#include "sim/systems/systems.h"

void ts_answer(TsWorld *world, int32_t answer)
{
    TsTalk *talk = ts_world_talk(world);
    if (ts_world_awaits_answer(world)) {
        talk->answered = true;
        talk->answer = ts_floor(ts_clamp(answer, talk->least, talk->most));
    }
}

/* It may destroy the entity that started it, and then goes on for the player. */
static TsStatus converse(TsWorld *world, TsTalk *talk, const TsDialogue *dialogue)
{
    TsEntity self = ts_ecs_has(&world->ecs, talk->host, TS_BRAIN) ? talk->host : talk->guest;
    if (!dialogue || !ts_ecs_has(&world->ecs, self, TS_BRAIN)) {
        return TS_FAILURE;
    }
    TsAgent agent;
    ts_agent_begin(&agent, world, self, dialogue->brain, &talk->memory);
    agent.other = talk->guest;
    agent.watch = world->watch ? ts_watch_for_stranger(world->watch, self, dialogue->brain) : NULL;
    agent.lacks = ts_agent_lacks(ts_ecs_mask(&world->ecs, self), agent.watch);
    TsStatus status = ts_agent_play(&agent);
    if (talk->next) {
        ts_agent_quit(&agent);
    }
    return talk->next ? TS_SUCCESS : status;
}

void ts_talk(TsWorld *world)
{
    TsTalk *talk = ts_world_talk(world);
    if (talk->dialogue) {
        const TsDialogue *dialogue = ts_content_dialogue(world->content, talk->dialogue);
        if (converse(world, talk, dialogue) != TS_RUNNING) {
            talk->dialogue = talk->next;
            talk->next = 0;
            talk->memory = (TsBrainMemory){0};
        }
        talk->pauses = talk->dialogue && dialogue && dialogue->pauses;
        ts_hear_events(world);
    }
    /* A speaker who has fallen asleep or vanished does not keep the players waiting. */
    if (talk->kind && talk->renewed != ts_world_game(world)->tick) {
        talk->kind = TS_LINE_NONE;
        talk->waits = false;
    }
}
