#include "sim/enemies.h"

#include "sim/load/load.h"

static TsName team_of(const TsContent *content, const TsArchetype *archetype)
{
    const TsTeam *team = ts_archetype_get(content, archetype, TS_TEAM);
    return team ? team->name : 0;
}

bool ts_archetype_is_enemy(const TsContent *content, const TsArchetype *archetype)
{
    TsName team = team_of(content, archetype);
    for (size_t i = 0; team && i < content->archetypes.count; i++) {
        const TsArchetype *other = content->archetypes.items[i];
        if (other->mask & TS_BIT(TS_PLAYER) && team_of(content, other) == team) {
            return false;
        }
    }
    return team != 0;
}

void ts_content_leave_out_enemies(TsContent *content)
{
    for (size_t i = 0; i < content->archetypes.count; i++) {
        TsArchetype *archetype = content->archetypes.items[i];
        archetype->mask |= ts_archetype_is_enemy(content, archetype) ? TS_BIT(TS_DEAD) : 0;
    }
    ts_resource_set(content, TS_RESOURCE_PEACE, 0, NULL);
    content->digest = ts_hash_text(content->digest, "enemies off");
}

bool ts_content_lacks_enemies(const TsContent *content)
{
    return ts_resource_is_known(content, TS_RESOURCE_PEACE, 0);
}
