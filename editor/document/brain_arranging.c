/* Arranges the states of a graph on a grid, by annealing: states swap cells at random, and a swap
 * that makes the picture worse is kept ever more seldom. The dice are seeded, so a graph always
 * comes out the same. */
#include "base/random.h"
#include "editor/document/brain_diagram.h"

enum {
    ORIGIN = 40,
    COLUMN_PITCH = TS_STATE_WIDTH + 170,
    ROW_GAP = 110,
    WIDER = 30, /* what the gaps grow by, while labels lack room */
    WIDEST = 240,
    ATTEMPTS = 4,
    WORK = 12000000, /* pairs that are looked at, in all */
};

static const double CROSSING = 3, THROUGH_STATE = 6, SHARED_MIDDLE = 2;

/* All arrows between two states. */
typedef struct Link {
    guint a, b;
} Link;

typedef struct Grid {
    TS_ARRAY(Link) links;
    guint count, columns, rows;
    guint initial;
    guint *cells; /* of each state. The entries after them are the empty cells */
    TsVec *at;    /* the same as columns and rows */
} Grid;

static void gather_links(Grid *grid, const TsDiagram *diagram)
{
    for (size_t i = 0; i < diagram->arrows.count; i++) {
        const TsArrow *arrow = &diagram->arrows.items[i];
        Link link = {MIN(arrow->from, arrow->to), MAX(arrow->from, arrow->to)};
        bool is_new = link.a != link.b && link.b < grid->count;
        for (size_t j = 0; is_new && j < grid->links.count; j++) {
            is_new = grid->links.items[j].a != link.a || grid->links.items[j].b != link.b;
        }
        if (is_new) {
            ts_array_push(&grid->links, link);
        }
    }
}

/* Spelled out, since an arrangement asks this millions of times. */
static double turn(const TsVec *a, const TsVec *b, const TsVec *c)
{
    return (b->x - a->x) * (c->y - a->y) - (b->y - a->y) * (c->x - a->x);
}

static double link_cost(const Grid *grid, size_t index)
{
    const TsVec *a = &grid->at[grid->links.items[index].a];
    const TsVec *b = &grid->at[grid->links.items[index].b];
    TsVec way = {b->x - a->x, b->y - a->y};
    double squared = way.x * way.x + way.y * way.y;
    double cost = sqrt(squared) + 0.1 * squared;
    for (const TsVec *c = grid->at; squared > 2 && c < grid->at + grid->count; c++) {
        double along = (c->x - a->x) * way.x + (c->y - a->y) * way.y;
        double aside = along > 0 && along < squared ? turn(a, b, c) : INFINITY;
        cost += aside * aside < 0.1 * squared ? THROUGH_STATE : aside * aside < 0.21 * squared;
    }
    for (size_t i = 0; i < index; i++) {
        const TsVec *c = &grid->at[grid->links.items[i].a];
        const TsVec *d = &grid->at[grid->links.items[i].b];
        if (turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0) {
            bool same_middle = a->x + b->x == c->x + d->x && a->y + b->y == c->y + d->y;
            cost += CROSSING + (same_middle ? SHARED_MIDDLE : 0);
        }
    }
    return cost;
}

/* The eye starts at the top left, and all else leans that way a little, which closes gaps. */
static double total_cost(Grid *grid)
{
    double cost = 0;
    for (guint i = 0; i < grid->count; i++) {
        guint row = grid->cells[i] / grid->columns;
        grid->at[i] = (TsVec){grid->cells[i] % grid->columns, row};
        cost += (i == grid->initial ? 0.7 : 0.03) * (grid->at[i].x + grid->at[i].y);
    }
    for (size_t i = 0; i < grid->links.count; i++) {
        cost += link_cost(grid, i);
    }
    return cost;
}

static void swap_cells(Grid *grid, guint a, guint b)
{
    guint cell = grid->cells[a];
    grid->cells[a] = grid->cells[b];
    grid->cells[b] = cell;
}

static double anneal(Grid *grid, TsRandom *dice, size_t rounds)
{
    double cost = total_cost(grid);
    for (size_t round = 0; round < rounds; round++) {
        double heat = 3 * pow(0.03, (double)round / (double)rounds);
        guint a = ts_random_below(dice, grid->count);
        guint b = ts_random_below(dice, grid->columns * grid->rows);
        swap_cells(grid, a, b);
        double tried = total_cost(grid);
        if (ts_random_between(dice, 0, 1) < exp((cost - tried) / heat)) {
            cost = tried;
        } else {
            swap_cells(grid, a, b);
        }
    }
    return cost;
}

/* Empty rows and columns take no room. */
static void move_cards(const Grid *grid, const guint *cells, int extra, TsCard *cards)
{
    int gap = ROW_GAP + extra;
    double *tops = g_new0(double, grid->rows + 1);
    double *lefts = g_new0(double, grid->columns + 1);
    for (guint i = 0; i < grid->count; i++) {
        double *height = &tops[cells[i] / grid->columns + 1];
        *height = ts_max(*height, ceil(ts_box_size(cards[i].place).y / 10) * 10 + gap);
        lefts[cells[i] % grid->columns + 1] = COLUMN_PITCH + extra;
    }
    for (guint row = 0; row < grid->rows; row++) {
        tops[row + 1] += tops[row];
    }
    for (guint column = 0; column < grid->columns; column++) {
        lefts[column + 1] += lefts[column];
    }
    for (guint i = 0; i < grid->count; i++) {
        guint row = cells[i] / grid->columns;
        double spare = tops[row + 1] - tops[row] - gap - ts_box_size(cards[i].place).y;
        ts_card_move_to(&cards[i], (TsVec){ORIGIN + lefts[cells[i] % grid->columns],
                                           ORIGIN + tops[row] + floor(spare / 2)});
    }
    g_free(tops);
    g_free(lefts);
}

/* A label on another's arrow leaves in doubt which of them it belongs to. */
static double clutter(const TsDiagram *diagram)
{
    const TsCard *cards = diagram->cards.items;
    double cost = 0;
    for (size_t i = 0; i < diagram->cards.count; i++) {
        for (size_t j = 0; j < i; j++) {
            cost += ts_box_overlap(cards[i].place, cards[j].place) > 0 ? WIDEST : 0;
        }
        for (size_t j = 0; cards[i].shape == TS_CARD_LABEL && j < diagram->arrows.count; j++) {
            const TsArrow *arrow = &diagram->arrows.items[j];
            cost +=
                arrow->label != i && ts_arrow_points_within(arrow, cards[i].place) ? 2 * WIDER : 0;
        }
    }
    return cost;
}

/* Widens the gaps as far as that pays in room for the labels. */
static void spread_out(const Grid *grid, const guint *cells, TsDiagram *diagram)
{
    int best = 0;
    int tried = 0;
    double least = INFINITY;
    for (int extra = 0; extra <= WIDEST && extra < least; extra += WIDER) {
        move_cards(grid, cells, extra, diagram->cards.items);
        tried = extra;
        ts_diagram_route(diagram);
        double cost = extra + clutter(diagram);
        best = cost < least ? extra : best;
        least = ts_min(least, cost);
    }
    if (best != tried) {
        move_cards(grid, cells, best, diagram->cards.items);
        ts_diagram_route(diagram);
    }
}

void ts_diagram_arrange(TsDiagram *diagram)
{
    Grid grid = {0};
    const TsCard *cards = diagram->cards.items;
    for (; grid.count < diagram->cards.count && cards[grid.count].shape == TS_CARD_STATE;
         grid.count++) {
        grid.initial = cards[grid.count].initial ? grid.count : grid.initial;
    }
    if (!grid.count) {
        return;
    }
    gather_links(&grid, diagram);
    grid.columns = (guint)ceil(sqrt(grid.count));
    grid.rows = (grid.count + grid.count / 5) / grid.columns + 1;
    guint *cells = grid.cells = g_new0(guint, (gsize)grid.columns * grid.rows);
    grid.at = g_new0(TsVec, grid.count);
    guint *best = g_new0(guint, grid.count);
    for (guint i = 0; i < grid.columns * grid.rows; i++) {
        cells[i] = i;
    }
    size_t pairs = grid.count + grid.links.count * (grid.links.count / 2 + grid.count);
    TsRandom dice = ts_random_seeded(1, 0);
    double least = INFINITY;
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
        double cost = anneal(&grid, &dice, MIN(WORK / ATTEMPTS / pairs, 500 * (size_t)grid.count));
        if (cost < least) {
            least = cost;
            memcpy(best, cells, grid.count * sizeof *best);
        }
    }
    spread_out(&grid, best, diagram);
    ts_array_free(&grid.links);
    g_free(grid.cells);
    g_free(grid.at);
    g_free(best);
}
