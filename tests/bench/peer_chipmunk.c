/* Colliding circles in Chipmunk, with its tree or its spatial hash. Prints seconds for a step. */
#include <chipmunk/chipmunk.h>
#include <string.h>

#include "tests/bench/scene.h"

static void add_walls(cpSpace *space, double side)
{
    const cpVect corners[] = {
        {-50, -50}, {side + 50, -50}, {side + 50, side + 50}, {-50, side + 50}};
    for (int i = 0; i < 4; i++) {
        cpShape *wall =
            cpSegmentShapeNew(cpSpaceGetStaticBody(space), corners[i], corners[(i + 1) % 4], 50);
        cpShapeSetElasticity(cpSpaceAddShape(space, wall), 1);
    }
}

int main(int argc, char **argv)
{
    int count = bench_count(argc, argv);
    double side = bench_arena_side(count);
    cpSpace *space = cpSpaceNew();
    cpSpaceSetIterations(space, 1); /* as Tilestage, which solves each contact once */
    if (strcmp(argv[1], "hash") == 0) {
        cpSpaceUseSpatialHash(space, 24, count * 10);
    }
    add_walls(space, side);
    TsRandom random = ts_random_seeded(1, 0);
    for (int i = 0; i < count; i++) {
        BenchCircle circle = bench_circle(&random, side);
        cpBody *body = cpSpaceAddBody(space, cpBodyNew(1, INFINITY));
        cpBodySetPosition(body, cpv(circle.x, circle.y));
        cpBodySetVelocity(body, cpv(circle.vx, circle.vy));
        cpShapeSetElasticity(cpSpaceAddShape(space, cpCircleShapeNew(body, circle.radius, cpvzero)),
                             1);
    }
    double start = 0;
    for (int step = -BENCH_WARM_STEPS; step < BENCH_STEPS; step++) {
        start = step == 0 ? bench_cpu_seconds() : start;
        cpSpaceStep(space, 1.0 / 60);
    }
    printf("%g\n", (bench_cpu_seconds() - start) / BENCH_STEPS);
    return 0;
}
