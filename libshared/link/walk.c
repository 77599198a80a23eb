#include "link/walk.h"

#include "base/bytes.h"

#define LARGEST_NUMBER 1e12

uint64_t ts_pass_bits(TsWalk *walk, size_t width, uint64_t bits)
{
    if (walk->out) {
        ts_bytes_append(walk->out, width, bits);
        return bits;
    }
    walk->damaged |= walk->left < width;
    if (walk->damaged) {
        return 0;
    }
    walk->at += width;
    walk->left -= width;
    return ts_bytes_get(walk->at - width, width);
}

void ts_pass_integer(TsWalk *walk, int64_t *value)
{
    *value = (int64_t)ts_pass_bits(walk, sizeof *value, (uint64_t)*value);
}

void ts_pass_flag(TsWalk *walk, bool *value)
{
    *value = ts_pass_bits(walk, 1, *value) != 0;
}

void ts_pass_number(TsWalk *walk, double *value)
{
    uint64_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    bits = ts_pass_bits(walk, sizeof bits, bits);
    memcpy(value, &bits, sizeof bits);
    *value = fabs(*value) <= LARGEST_NUMBER ? *value : 0;
}

void ts_pass_vec(TsWalk *walk, TsVec *vec)
{
    ts_pass_number(walk, &vec->x);
    ts_pass_number(walk, &vec->y);
}

void ts_pass_box(TsWalk *walk, TsBox *box)
{
    ts_pass_vec(walk, &box->min);
    ts_pass_vec(walk, &box->max);
}

void ts_pass_text(TsWalk *walk, const char **text)
{
    size_t size = (size_t)ts_pass_bits(walk, 4, walk->out ? strlen(*text) : 0);
    if (walk->out) {
        ts_buffer_append(walk->out, *text, size);
        return;
    }
    walk->damaged |= walk->left < size;
    size = walk->damaged ? 0 : size;
    *text = ts_arena_strndup(walk->arena, walk->at, size);
    walk->at += size;
    walk->left -= size;
}
