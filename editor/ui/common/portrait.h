/* A picture of a prefab, as large as fits with whole pixels. It follows the prefab's changes. */
#ifndef TS_EDITOR_UI_COMMON_PORTRAIT_H
#define TS_EDITOR_UI_COMMON_PORTRAIT_H

#include "editor/ui/common/widgets.h"

GtkWidget *ts_portrait_new(TsWorkbench *workbench, const char *prefab, int side);

/* The same of a tile, as it looks now. */
GtkWidget *ts_tile_portrait_new(TsWorkbench *workbench, const TsTileset *tileset, int32_t id,
                                int side);

/* The map pixels that a prefab's sprite covers when its feet are at (0, 0). */
TsBox ts_sprite_extent(const TsContent *content, const TsArchetype *prefab);

#endif
