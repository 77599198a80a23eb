#include "physics/occupancy.h"

enum { BLOCKS_PER_MARK = 64, MOST_BLOCKS = 1 << 22 };

typedef struct Blocks {
    size_t left, top, right, bottom; /* inclusive */
} Blocks;

static inline size_t block_of(double pixels, double per_pixel, int32_t count)
{
    return (size_t)(int32_t)ts_clamp(pixels * per_pixel, 0, count - 1);
}

static inline Blocks blocks_under(const TsOccupancy *occupancy, const TsBox *box)
{
    TsVec from = ts_vec_sub(box->min, occupancy->box.min);
    TsVec to = ts_vec_sub(box->max, occupancy->box.min);
    return (Blocks){block_of(from.x, occupancy->per_pixel, occupancy->columns),
                    block_of(from.y, occupancy->per_pixel, occupancy->rows),
                    block_of(to.x, occupancy->per_pixel, occupancy->columns),
                    block_of(to.y, occupancy->per_pixel, occupancy->rows)};
}

static uint8_t *row_of(const TsOccupancy *occupancy, size_t row)
{
    return occupancy->blocks + row * (size_t)occupancy->columns;
}

void ts_occupancy_mark(TsOccupancy *occupancy, const TsBox *marks, size_t count, double finest)
{
    if (!count) {
        return;
    }
    occupancy->box = marks[0];
    for (size_t i = 1; i < count; i++) {
        occupancy->box = ts_box_union(occupancy->box, marks[i]);
    }
    TsVec size = ts_box_size(occupancy->box);
    size = (TsVec){ts_clamp(size.x, 0, 1e18), ts_clamp(size.y, 0, 1e18)};
    double most = ts_min((double)count * BLOCKS_PER_MARK, MOST_BLOCKS);
    double side = ts_max(finest, 1);
    while ((size.x / side + 1) * (size.y / side + 1) > most) {
        side *= 2;
    }
    occupancy->per_pixel = 1 / side;
    occupancy->columns = (int32_t)(size.x / side) + 1;
    occupancy->rows = (int32_t)(size.y / side) + 1;
    occupancy->blocks = ts_alloc((size_t)occupancy->rows, (size_t)occupancy->columns);
    for (size_t i = 0; i < count; i++) {
        Blocks blocks = blocks_under(occupancy, &marks[i]);
        for (size_t row = blocks.top; row <= blocks.bottom; row++) {
            memset(row_of(occupancy, row) + blocks.left, 1, blocks.right - blocks.left + 1);
        }
    }
}

bool ts_occupancy_search(const TsOccupancy *occupancy, const TsBox *box)
{
    if (!ts_box_touches(occupancy->box, *box)) {
        return false;
    }
    Blocks blocks = blocks_under(occupancy, box);
    if (blocks.right - blocks.left < 2 && blocks.bottom - blocks.top < 2) {
        const uint8_t *top = row_of(occupancy, blocks.top);
        const uint8_t *bottom = row_of(occupancy, blocks.bottom);
        return top[blocks.left] | top[blocks.right] | bottom[blocks.left] | bottom[blocks.right];
    }
    for (size_t row = blocks.top; row <= blocks.bottom; row++) {
        if (memchr(row_of(occupancy, row) + blocks.left, 1, blocks.right - blocks.left + 1)) {
            return true;
        }
    }
    return false;
}
