/* The simulation's side of the benchmarks. Every world comes from a map and prefabs, as the game's
 * do. Prints seconds for one unit of the work; with TS_BENCH_PROFILE set, also each system's share
 * of a step. */
#include "asset/assets.h"
#include "base/text.h"
#include "sim/runner.h"
#include "sim/systems/systems.h"
#include "tests/bench/scene.h"

enum { COPIES = 200, FLOOR_CELLS = 20, STOREY_CELLS = 4 };

#define FOLDER "/bench/"

static void add_file(TsFiles *files, const char *path, const char *text)
{
    ts_files_overlay(files, path, text, strlen(text));
}

/* Frees `map`. The files and assets last as long as the program. */
static TsWorld *launch(TsBuffer *map)
{
    TsFiles *files = ts_files_new(NULL);
    add_file(files, FOLDER TS_PROJECT_FILE, "<project version='1'/>");
    add_file(files, FOLDER "cloud.prefab", "<prefab version='1'><velocity x='1' y='2'/></prefab>");
    add_file(files, FOLDER "ball.prefab",
             "<prefab version='1'><body shape='circle' bounce='1' friction='0'/></prefab>");
    add_file(files, FOLDER "dart.prefab",
             "<prefab version='1'><body width='4' height='4'/><shot range='200'/>"
             "<hitbox damage='1'/><mover kind='ballistic' speed='300'/></prefab>");
    add_file(files, FOLDER "gun.prefab",
             "<prefab version='1'><emitter prefab='dart' cooldown='0.25'/></prefab>");
    ts_buffer_puts(map, "</objectgroup></map>");
    add_file(files, FOLDER "map.tmx", ts_buffer_text(map));
    ts_buffer_free(map);
    TsReport report = {0};
    TsWorld *world =
        ts_runner_launch(files, ts_assets_new(files), &(TsLaunch){FOLDER "map.tmx"}, &report);
    ts_report_flush(&report, stderr);
    if (!world) {
        exit(1);
    }
    return world;
}

static void open_map(TsBuffer *map, int columns, int rows)
{
    ts_buffer_printf(map,
                     "<map orientation='orthogonal' width='%d' height='%d' tilewidth='32' "
                     "tileheight='32'>",
                     columns, rows);
}

static void add_object(TsBuffer *map, const char *prefab, double x, double y)
{
    ts_buffer_printf(map, "<object type='%s' x='%.3f' y='%.3f'/>", prefab, x, y);
}

static TsWorld *clouds(int count)
{
    TsBuffer map = {0};
    open_map(&map, 10, 10);
    ts_buffer_puts(&map, "<objectgroup>");
    for (int i = 0; i < count; i++) {
        add_object(&map, "cloud", 0, 0);
    }
    return launch(&map);
}

static TsWorld *circles(int count)
{
    double side = bench_arena_side(count);
    TsRandom random = ts_random_seeded(1, 0);
    TsBuffer map = {0};
    open_map(&map, (int)side / 32, (int)side / 32);
    ts_buffer_puts(&map, "<objectgroup>");
    for (int i = 0; i < count; i++) {
        BenchCircle circle = bench_circle(&random, side);
        ts_buffer_printf(&map,
                         "<object type='ball' x='%f' y='%f'><properties>"
                         "<property name='body.width' value='%f'/>"
                         "<property name='velocity.x' value='%f'/>"
                         "<property name='velocity.y' value='%f'/></properties></object>",
                         circle.x, circle.y + circle.radius, 2 * circle.radius, circle.vx,
                         circle.vy);
    }
    return launch(&map);
}

/* Floors of tiles, each with seven guards and a gun, which keeps about two darts in the air. */
static TsWorld *castle(int count)
{
    int floors = count / 10;
    int across = (int)ceil(sqrt(floors / 5.0));
    int columns = across * FLOOR_CELLS;
    int rows = (floors + across - 1) / across * STOREY_CELLS;
    TsBuffer map = {0};
    open_map(&map, columns, rows);
    ts_buffer_printf(&map,
                     "<tileset firstgid='1' source=':/tilesets/meadow.tsx'/>"
                     "<layer width='%d' height='%d'><data encoding='csv'>",
                     columns, rows);
    for (int cell = 0; cell < columns * rows; cell++) {
        bool solid = cell / columns % STOREY_CELLS == STOREY_CELLS - 1 || cell % FLOOR_CELLS == 0;
        ts_buffer_printf(&map, "%s%d", cell ? "," : "", solid ? 14 : 0);
    }
    ts_buffer_puts(&map, "</data></layer><objectgroup>");
    add_object(&map, "hero", 60, (STOREY_CELLS - 1) * 32);
    for (int i = 0; i < floors; i++) {
        int storey = i / across;
        double left = i % across * FLOOR_CELLS * 32;
        double ground = ((storey + 1) * STOREY_CELLS - 1) * 32;
        add_object(&map, "gun", left + 40, ground - 20);
        for (int guard = 0; guard < 7; guard++) {
            add_object(&map, "guard", left + 200 + 60 * guard, ground);
        }
    }
    return launch(&map);
}

static uint64_t nanoseconds(void)
{
    return (uint64_t)(bench_cpu_seconds() * 1e9);
}

static double time_steps(TsWorld *world, int count)
{
    (void)count;
    TsProfile profile = {nanoseconds};
    bool profiling = getenv("TS_BENCH_PROFILE");
    double start = 0;
    for (int step = -BENCH_WARM_STEPS; step < BENCH_STEPS; step++) {
        start = step == 0 ? bench_cpu_seconds() : start;
        ts_world_step(world, &(TsCommands){0}, NULL, profiling && step >= 0 ? &profile : NULL);
    }
    double seconds = (bench_cpu_seconds() - start) / BENCH_STEPS;
    for (size_t i = 0; profiling && ts_system_name(i); i++) {
        fprintf(stderr, "%-10s %8.1f µs\n", ts_system_name(i),
                (double)profile.spent[i] / BENCH_STEPS / 1e3);
    }
    return seconds;
}

static double time_moves(TsWorld *world, int count)
{
    double start = bench_cpu_seconds();
    for (int round = 0; round < BENCH_MOVES; round++) {
        ts_drift(world);
    }
    return (bench_cpu_seconds() - start) / BENCH_MOVES / count;
}

/* In the game's own store, with all its queries and collectors, and deferred as in a step. */
static double time_churn(TsWorld *world, int count)
{
    TsEcs *ecs = &world->ecs;
    struct {
        TsVec position, velocity;
        TsLifetime lifetime;
    } bundle = {{0, 0}, {1, 2}, {1, 0}};
    TsEcsMask mask = TS_BIT(TS_POSITION) | TS_BIT(TS_VELOCITY) | TS_BIT(TS_LIFETIME);
    TsEntity *entities = ts_alloc((size_t)count, sizeof *entities);
    double start = 0;
    for (int round = -1; round < BENCH_CHURNS; round++) {
        start = round == 0 ? bench_cpu_seconds() : start;
        ts_ecs_defer(ecs);
        for (int i = 0; i < count; i++) {
            entities[i] = ts_ecs_create(ecs, mask, &bundle);
        }
        ts_ecs_flush(ecs);
        ts_ecs_defer(ecs);
        for (int i = 0; i < count; i++) {
            ts_ecs_destroy(ecs, entities[i]);
        }
        ts_ecs_flush(ecs);
    }
    free(entities);
    return (bench_cpu_seconds() - start) / BENCH_CHURNS / count;
}

static double time_copies(TsWorld *to, const TsWorld *from)
{
    double start = bench_cpu_seconds();
    for (int i = 0; i < COPIES; i++) {
        ts_world_copy(to, from);
    }
    return (bench_cpu_seconds() - start) / COPIES;
}

static double time_snapshots(TsWorld *world, int count)
{
    time_steps(world, count);
    return time_copies(ts_world_clone(world), world);
}

static double time_restores(TsWorld *world, int count)
{
    time_steps(world, count);
    const TsWorld *snapshot = ts_world_clone(world);
    time_steps(world, count);
    return time_copies(world, snapshot);
}

/* The live state is the components alone, without the handles and indexes that a snapshot needs. */
static double time_memcpy(TsWorld *world, int count)
{
    time_steps(world, count);
    size_t size = 0;
    for (uint32_t component = 0; component < TS_COMPONENT_COUNT; component++) {
        size += ts_ecs_holders(&world->ecs, component).count * world->ecs.layout.sizes[component];
    }
    char *volatile from = memset(ts_alloc(size, 1), 1, size);
    char *volatile to = memset(ts_alloc(size, 1), 2, size);
    double start = bench_cpu_seconds();
    for (int i = 0; i < COPIES; i++) {
        memcpy(to, from, size);
    }
    double seconds = (bench_cpu_seconds() - start) / COPIES;
    free(from);
    free(to);
    return seconds;
}

static TsWorld *empty(int count)
{
    (void)count;
    return clouds(0);
}

static const struct {
    const char *name;
    TsWorld *(*make)(int count);
    double (*time)(TsWorld *world, int count);
} WORKS[] = {
    {"move", clouds, time_moves},         {"churn", empty, time_churn},
    {"circles", circles, time_steps},     {"step", castle, time_steps},
    {"snapshot", castle, time_snapshots}, {"restore", castle, time_restores},
    {"memcpy", castle, time_memcpy},
};

int main(int argc, char **argv)
{
    int count = bench_count(argc, argv);
    for (size_t i = 0; i < TS_COUNT(WORKS); i++) {
        if (ts_equal(WORKS[i].name, argv[1])) {
            printf("%g\n", WORKS[i].time(WORKS[i].make(count), count));
            return 0;
        }
    }
    fprintf(stderr, "%s: there is no work \"%s\"\n", argv[0], argv[1]);
    return 2;
}
