/* Who is an enemy, and games without them. An enemy is whatever names a team that no player is on.
 * A launch with `without_enemies` comes here, and its runs say "enemies off". */
#ifndef TS_SIM_ENEMIES_H
#define TS_SIM_ENEMIES_H

#include "sim/content.h"

bool ts_archetype_is_enemy(const TsContent *content, const TsArchetype *archetype);

/* Call after loading a map and before making a world: no enemy is then placed or spawned. */
void ts_content_leave_out_enemies(TsContent *content);
bool ts_content_lacks_enemies(const TsContent *content);

/* No prefab can start dead, so that tag marks those that never come to life. */
static inline bool ts_archetype_is_left_out(const TsArchetype *archetype)
{
    return archetype->mask & TS_BIT(TS_DEAD);
}

#endif
