#include "base/random.h"
#include "physics/grid.h"
#include "tests/support/test.h"

enum { MOST_BOXES = 200 };

typedef struct Crowd {
    double spread, size;
    double islands;     /* the distance between its four parts */
    int size_doublings; /* the most by which a box may be larger than `size` */
    bool on_grid;       /* so that many boxes only share an edge */
} Crowd;

static TsBox random_box(TsRandom *random, Crowd crowd)
{
    double values[4];
    int doublings = (int)ts_random_below(random, (uint32_t)crowd.size_doublings + 1);
    for (size_t i = 0; i < 2; i++) {
        values[i] = ts_random_between(random, -crowd.spread, crowd.spread);
        values[i] += ts_random_below(random, 2) ? crowd.islands : -crowd.islands;
        values[i + 2] = values[i] + ts_random_between(random, 0, ldexp(crowd.size, doublings));
    }
    for (size_t i = 0; crowd.on_grid && i < 4; i++) {
        values[i] = 16 * round(values[i] / 16);
    }
    return (TsBox){{values[0], values[1]}, {values[2], values[3]}};
}

static int wrong_pairs(const TsGrid *grid, const TsBox *boxes, size_t count)
{
    static int found[MOST_BOXES][MOST_BOXES];
    memset(found, 0, sizeof found);
    TsPairs pairs = {0};
    ts_grid_pairs(grid, SIZE_MAX, &pairs);
    for (size_t i = 0; i < pairs.count; i++) {
        found[pairs.items[i].a][pairs.items[i].b]++;
        found[pairs.items[i].b][pairs.items[i].a]++;
    }
    ts_array_free(&pairs);
    int wrong = 0;
    for (size_t a = 0; a < count; a++) {
        for (size_t b = 0; b < count; b++) {
            wrong += found[a][b] != (a != b && ts_box_touches(boxes[a], boxes[b]));
        }
    }
    return wrong;
}

static int wrong_ids(const TsGrid *grid, const TsBox *boxes, size_t count, TsBox asked)
{
    int found[MOST_BOXES] = {0};
    TsIds ids = {0};
    ts_grid_query(grid, asked, &ids);
    for (size_t i = 0; i < ids.count; i++) {
        found[ids.items[i]]++;
    }
    ts_array_free(&ids);
    int wrong = 0;
    for (size_t i = 0; i < count; i++) {
        wrong += found[i] != ts_box_touches(boxes[i], asked);
    }
    return wrong;
}

TEST(pairs_and_queries_agree_with_comparing_everything)
{
    static const Crowd crowds[] = {
        {200, 30},
        {5, 30},
        {100, 24, .on_grid = true},
        {20, 0, .on_grid = true},
        {3000, 2, .size_doublings = 14},
        {1e6, 0.01, .size_doublings = 30},
        {60, 20, .islands = 1e8},
        {60, 20, .size_doublings = 3, .islands = 1e12},
    };
    TsRandom random = ts_random_seeded(1, 0);
    TsGrid grid = {0};
    for (size_t trial = 0; trial < 30 * TS_COUNT(crowds); trial++) {
        Crowd crowd = crowds[trial % TS_COUNT(crowds)];
        TsBox boxes[MOST_BOXES];
        size_t count = trial < 40 ? trial / 8 : ts_random_below(&random, MOST_BOXES);
        ts_grid_clear(&grid);
        for (uint32_t i = 0; i < count; i++) {
            boxes[i] = random_box(&random, crowd);
            ts_grid_add(&grid, boxes[i], i);
        }
        ts_grid_build(&grid);
        int wrong = wrong_pairs(&grid, boxes, count);
        for (int i = 0; i < 20; i++) {
            TsBox asked = ts_box_grown(random_box(&random, crowd), ldexp(1, 2 * i) - 1);
            wrong += wrong_ids(&grid, boxes, count, asked);
        }
        ck_assert_msg(wrong == 0, "%d wrong answers in trial %zu", wrong, trial);
    }
    ts_grid_free(&grid);
}
