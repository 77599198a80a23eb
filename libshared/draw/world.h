/* Turns a world into drawing commands: its map as players see it, its sprites and its particles.
 * The list's transform must start from map pixels, as for draw/map.h.
 *
 *     ts_scene_remember(&scene, world);
 *     ts_world_step(world, ...);
 *     TsView view = ts_scene_view(&scene, world, blend);
 *     ts_draw_begin(&list, ts_view_transform(&view));
 *     ts_draw_world(&list, &scene, world, &view, blend);
 *
 * `blend` runs from 0, the world as remembered, to 1, the world as it is. Whatever was not there
 * then, or has leapt far, is drawn where it is now. */
#ifndef TS_DRAW_WORLD_H
#define TS_DRAW_WORLD_H

#include "draw/list.h"
#include "draw/view.h"
#include "sim/world.h"

typedef struct TsPastPlace {
    uint32_t generation;
    TsVec position;
} TsPastPlace;

/* Where things were before the last step. A zeroed scene remembers nothing. */
typedef struct TsScene {
    bool remembers;
    bool steady; /* may be set, for those who want no shaking of the camera */
    TsVec camera;
    TS_ARRAY(TsPastPlace) places; /* by entity index */
} TsScene;

void ts_scene_remember(TsScene *scene, const TsWorld *world);

/* Leaves the scene empty and usable. */
void ts_scene_free(TsScene *scene);

/* What the camera shows at the logical resolution, from a whole pixel. */
TsView ts_scene_view(const TsScene *scene, const TsWorld *world, double blend);

/* The same for a target that many times as large, on whose finer pixels things then move. */
TsView ts_scene_scaled_view(const TsScene *scene, const TsWorld *world, double blend, double scale);

/* Paints the map's background colour too. */
void ts_draw_world(TsDrawList *list, const TsScene *scene, const TsWorld *world, const TsView *view,
                   double blend);

/* Its sprites and particles alone, as they are. */
void ts_draw_sprites(TsDrawList *list, const TsWorld *world, const TsView *view);

/* As it and its children would look on being spawned with the bottom centre of its body at `feet`.
 * False when it has nothing to show. */
bool ts_draw_archetype(TsDrawList *list, const TsContent *content, const TsArchetype *archetype,
                       TsVec feet, double opacity);

#endif
