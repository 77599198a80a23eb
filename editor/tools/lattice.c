#include "editor/tools/lattice.h"

/* How many whole cells the shifted lines before this one add up to. */
static int32_t drift(const TsMap *map, int32_t line)
{
    return ts_floor((line + (map->stagger_index == TS_STAGGER_EVEN)) / 2.0);
}

TsCell ts_lattice_step(const TsMap *map, TsCell from, TsCell to)
{
    TsCell step = {to.x - from.x, to.y - from.y};
    if (!ts_map_is_staggered(map)) {
        return step;
    }
    if (map->stagger_axis == TS_STAGGER_Y) {
        int32_t along = step.x - drift(map, to.y) + drift(map, from.y);
        return (TsCell){step.y + along, -along};
    }
    int32_t along = step.y - drift(map, to.x) + drift(map, from.x);
    return (TsCell){step.x + along, along};
}

TsCell ts_lattice_move(const TsMap *map, TsCell from, TsCell step)
{
    if (!ts_map_is_staggered(map)) {
        return (TsCell){from.x + step.x, from.y + step.y};
    }
    if (map->stagger_axis == TS_STAGGER_Y) {
        int32_t y = from.y + step.x + step.y;
        return (TsCell){from.x - step.y + drift(map, y) - drift(map, from.y), y};
    }
    int32_t x = from.x + step.x - step.y;
    return (TsCell){x, from.y + step.y + drift(map, x) - drift(map, from.x)};
}

static TsVec centre_of(const TsMap *map, TsCell cell)
{
    return ts_box_centre(ts_cell_box(map, cell));
}

TsVec ts_lattice_place(const TsMap *map, TsCell cell, TsVec pixel)
{
    TsVec centre = centre_of(map, cell);
    TsVec x = ts_vec_sub(centre_of(map, ts_lattice_move(map, cell, (TsCell){1, 0})), centre);
    TsVec y = ts_vec_sub(centre_of(map, ts_lattice_move(map, cell, (TsCell){0, 1})), centre);
    TsVec way = ts_vec_sub(pixel, centre);
    double area = ts_vec_cross(x, y);
    return area == 0 ? (TsVec){0, 0}
                     : (TsVec){ts_vec_cross(way, y) / area, ts_vec_cross(x, way) / area};
}

static int right_turns(const TsMap *map, TsTurning turn)
{
    if (turn == TS_TURN_LEFT) {
        return map->orientation == TS_HEXAGONAL ? 5 : 3;
    }
    return turn == TS_TURN_RIGHT;
}

TsCell ts_lattice_turn(const TsMap *map, TsCell step, TsTurning turn)
{
    bool upright = map->orientation == TS_ORTHOGONAL || map->orientation == TS_OBLIQUE;
    if (turn == TS_FLIP_ACROSS) {
        return upright ? (TsCell){-step.x, step.y} : (TsCell){step.y, step.x};
    }
    if (turn == TS_FLIP_DOWN) {
        return upright ? (TsCell){step.x, -step.y} : (TsCell){-step.y, -step.x};
    }
    for (int i = right_turns(map, turn); i > 0; i--) {
        if (map->orientation != TS_HEXAGONAL) {
            step = (TsCell){-step.y, step.x};
        } else if (map->stagger_axis == TS_STAGGER_Y) {
            step = (TsCell){-step.y, step.x + step.y};
        } else {
            step = (TsCell){step.x - step.y, step.x};
        }
    }
    return step;
}

/* The flags say: flip, then turn by up to two sixths. Both flips together are three more. */
static uint32_t hexagon_turned(const TsMap *map, uint32_t gid, TsTurning turn)
{
    int sixths = (gid & TS_FLIP_DIAGONAL ? 1 : 0) + (gid & TS_FLIP_HEX_120 ? 2 : 0);
    if (turn <= TS_FLIP_DOWN) {
        gid ^= turn == TS_FLIP_ACROSS ? TS_FLIP_HORIZONTAL : TS_FLIP_VERTICAL;
        sixths = 6 - sixths;
    }
    sixths = (sixths + right_turns(map, turn)) % 6;
    gid ^= sixths >= 3 ? TS_FLIP_HORIZONTAL | TS_FLIP_VERTICAL : 0;
    static const uint32_t FLAGS[] = {0, TS_FLIP_DIAGONAL, TS_FLIP_HEX_120};
    return (gid & ~(TS_FLIP_DIAGONAL | TS_FLIP_HEX_120)) | FLAGS[sixths % 3];
}

uint32_t ts_gid_turned(const TsMap *map, uint32_t gid, TsTurning turn)
{
    if (!gid) {
        return 0;
    }
    if (map->orientation == TS_HEXAGONAL) {
        return hexagon_turned(map, gid, turn);
    }
    if (turn <= TS_FLIP_DOWN) {
        return gid ^ (turn == TS_FLIP_ACROSS ? TS_FLIP_HORIZONTAL : TS_FLIP_VERTICAL);
    }
    for (int i = right_turns(map, turn); i > 0; i--) {
        uint32_t flips = (gid & TS_FLIP_VERTICAL ? 0 : TS_FLIP_HORIZONTAL) |
                         (gid & TS_FLIP_HORIZONTAL ? TS_FLIP_VERTICAL : 0) |
                         (gid & TS_FLIP_DIAGONAL ? 0 : TS_FLIP_DIAGONAL);
        gid = (gid & ~TS_FLIP_BITS) | flips;
    }
    return gid;
}

void ts_lattice_line(const TsMap *map, TsCell from, TsCell to, GArray *cells)
{
    TsCell step = ts_lattice_step(map, from, to);
    int32_t count = MAX(abs(step.x), abs(step.y));
    if (map->orientation == TS_HEXAGONAL) {
        count = MAX(count, abs(step.x + (map->stagger_axis == TS_STAGGER_Y ? step.y : -step.y)));
    }
    /* A little off centre, so that a line along an edge keeps to one side of it. */
    const TsVec aside = {0.01, 0.003};
    for (int32_t i = 0; i <= count; i++) {
        TsVec at = ts_vec_lerp(centre_of(map, from), centre_of(map, to), (double)i / MAX(count, 1));
        TsCell cell = ts_cell_at(map, ts_vec_add(at, aside));
        g_array_append_val(cells, cell);
    }
}
