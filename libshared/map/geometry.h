/* Where cells, tiles and objects lie, for every orientation. Drawing, picking and collision all use
 * these. Pixels are those of a layer: add ts_layer_offset for map pixels. */
#ifndef TS_MAP_GEOMETRY_H
#define TS_MAP_GEOMETRY_H

#include "map/map.h"

enum { TS_MOST_CELL_CORNERS = 6 };

typedef TS_ARRAY(TsVec) TsOutline;

/* The layer's offset plus those of the groups around it. Parallax is not part of it. */
TsVec ts_layer_offset(const TsMap *map, const TsLayer *layer);

/* The cells of a finite map, or those of an infinite map's used chunks. */
TsRect ts_map_cells(const TsMap *map);

/* The pixels of those cells. */
TsBox ts_map_bounds(const TsMap *map);

TsBox ts_cell_box(const TsMap *map, TsCell cell);
TsBox ts_cells_box(const TsMap *map, TsRect cells);

/* Convex and clockwise. Returns the number of corners. */
size_t ts_cell_outline(const TsMap *map, TsCell cell, TsVec corners[TS_MOST_CELL_CORNERS]);

/* Whether a cell is in one of the shifted rows or columns of a staggered or hexagonal map. */
bool ts_cell_is_shifted(const TsMap *map, TsCell cell);

/* The cell whose outline holds a pixel. It may lie outside the map. */
TsCell ts_cell_at(const TsMap *map, TsVec pixel);

/* Includes every cell whose box overlaps `box`, and unless the map is orthogonal some more. */
TsRect ts_cells_touching(const TsMap *map, TsBox box);

/* Includes every cell from which a tile of the map's tilesets could reach into `box`. */
TsRect ts_cells_reaching(const TsMap *map, TsBox box);

/* From a tile's own pixels, (0, 0) to its picture's size, to where it is drawn in a cell: flipped,
 * offset and sized as its tileset says. */
TsAffine ts_tile_transform(const TsMap *map, TsCell cell, TsTileRef tile);

/* Between an object's stored position and pixels. They differ on isometric and oblique maps. */
TsVec ts_position_to_pixel(const TsMap *map, TsVec position);
TsVec ts_pixel_to_position(const TsMap *map, TsVec pixel);

/* For the functions below, `map` is NULL for a tile's shapes, and the result is then in the tile's
 * own pixels. */

/* From an object's own space, in which it spans (0, 0) to ts_object_size or follows its points, to
 * where it is drawn. */
TsAffine ts_object_transform(const TsMap *map, const TsObject *object);

/* From the own pixels of a tile object's tile to where they are drawn. `tile` is ts_object_tile, or
 * a frame of it. */
TsAffine ts_object_tile_transform(const TsMap *map, const TsObject *object, TsTileRef tile);

/* Replaces `outline` by the object's corners as drawn. Curves become convex polygons, and a point
 * has one corner. All but a polyline are closed. */
void ts_object_outline(const TsMap *map, const TsObject *object, TsOutline *outline);

TsBox ts_object_bounds(const TsMap *map, const TsObject *object);

#endif
