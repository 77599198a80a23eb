/* A whole map as one picture, with the size and origin that Tiled's tmxrasterizer gives it. */
#ifndef TS_EDITOR_PAINT_PICTURE_H
#define TS_EDITOR_PAINT_PICTURE_H

#include "map/map.h"

/* Fills an image that has no pixels. The background is transparent, and shapes are not outlined. */
bool ts_paint_map_picture(const TsMap *map, double scale, TsImage *picture, TsReport *report);

#endif
