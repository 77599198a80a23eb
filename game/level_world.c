/* What the flow asks of a level's world. */
#include "base/i18n.h"
#include "game/level.h"

bool ts_level_read(const TsLevel *level, const char *name, double *value)
{
    const TsHealth *health =
        ts_ecs_get(&level->world->ecs, ts_world_player(level->world, 1), TS_HEALTH);
    if (!health || !ts_starts_with(name, "player.health")) {
        return false;
    }
    *value = ts_equal(name, "player.health") ? health->current : health->max;
    return true;
}

bool ts_level_is_leaving(const TsLevel *level)
{
    (void)level;
    return false;
}
bool ts_level_travel(TsLevel *level, TsReport *report)
{
    (void)level, (void)report;
    return false;
}
int32_t ts_level_mark(const TsLevel *level)
{
    (void)level;
    return 0;
}
void ts_level_save(const TsLevel *level, TsBuffer *out)
{
    (void)level;
    ts_buffer_puts(out, "x");
}
bool ts_level_can_resume(const TsLevel *level, const TsBuffer *text, const char *path,
                         TsReport *report)
{
    (void)level, (void)text, (void)path, (void)report;
    return true;
}
bool ts_level_resume(TsLevel *level, const TsBuffer *text, const char *path, TsReport *report)
{
    (void)text, (void)path;
    return ts_level_restart(level, NULL, report);
}
bool ts_level_saying(const TsLevel *level, TsSaying *saying, TsReport *report)
{
    (void)level, (void)saying, (void)report;
    return false;
}
void ts_level_answer(TsCommands *commands, int32_t answer)
{
    (void)commands, (void)answer;
}
