/* Times the brains of standard guards, or tests/bench/guard_switch.c in their place, within whole
 * steps of the game. Whom each guard sees is worked out before the clock starts. It prints a hash
 * of the guards' trace and then the seconds for one step; with TS_BENCH_PROFILE set, also their
 * states. */
#include "asset/assets.h"
#include "sim/runner.h"
#include "sim/senses.h"
#include "tests/bench/guard_switch.h"
#include "tests/bench/scene.h"

enum { PER_FLOOR = 10, FLOOR_CELLS = 32, STOREY_CELLS = 4, STEPS = 600 };

_Static_assert(sizeof(TsBrainComponent) + sizeof(TsTarget) <= 256, "an agent's state stays small");

typedef struct Bench {
    Guards guards;
    bool by_hand;
    TsEntity *seen, *intruders; /* by entity index */
    size_t system;              /* that has just run, plus one */
    double started, seconds;
} Bench;

/* A profile's clock takes no argument. */
static Bench bench; /* NOLINT(cppcoreguidelines-avoid-non-const-global-variables) */

static void add_file(TsFiles *files, const char *path, const char *text)
{
    ts_files_overlay(files, path, text, strlen(text));
}

/* Walled floors of ten guards. On every other one, an intruder with a blade bounces to and fro. */
static TsWorld *castle(int count)
{
    int floors = count / PER_FLOOR;
    int across = (int)ceil(sqrt(floors / 8.0));
    int columns = across * FLOOR_CELLS;
    int rows = (floors + across - 1) / across * STOREY_CELLS;
    TsBuffer map = {0};
    ts_buffer_printf(
        &map,
        "<map orientation='orthogonal' width='%d' height='%d' tilewidth='32' tileheight='32'>"
        "<tileset firstgid='1' source=':/tilesets/meadow.tsx'/>"
        "<layer width='%d' height='%d'><data encoding='csv'>",
        columns, rows, columns, rows);
    for (int cell = 0; cell < columns * rows; cell++) {
        bool solid = cell / columns % STOREY_CELLS == STOREY_CELLS - 1 || cell % FLOOR_CELLS == 0;
        ts_buffer_printf(&map, "%s%d", cell ? "," : "", solid ? 14 : 0);
    }
    ts_buffer_puts(&map, "</data></layer><objectgroup>");
    TsRandom random = ts_random_seeded(1, 0);
    for (int i = 0; i < floors * (PER_FLOOR + 1); i++) {
        int floor = i / (PER_FLOOR + 1);
        bool is_intruder = i % (PER_FLOOR + 1) == 0;
        if (!is_intruder || floor % 2) {
            ts_buffer_printf(
                &map, "<object type='%s' x='%d' y='%d'/>", is_intruder ? "intruder" : "guard",
                floor % across * FLOOR_CELLS * 32 + 64 + (int)ts_random_below(&random, 900),
                ((floor / across + 1) * STOREY_CELLS - 1) * 32);
        }
    }
    ts_buffer_puts(&map, "</objectgroup></map>");
    TsFiles *files = ts_files_new(NULL);
    add_file(files, "/bench/" TS_PROJECT_FILE, "<project version='1'/>");
    add_file(files, "/bench/intruder.prefab",
             "<prefab version='1'><tags names='player'/><velocity x='200'/><hitbox area='body' "
             "active='true' damage='45'/>"
             "<body width='24' height='40' solid='false' bounce='1' friction='0'/></prefab>");
    add_file(files, "/bench/map.tmx", ts_buffer_text(&map));
    ts_buffer_free(&map);
    TsReport report = {0};
    TsLaunch launch = {"/bench/map.tmx", .start.placed = true};
    TsWorld *world = ts_runner_launch(files, ts_assets_new(files), &launch, &report);
    ts_report_flush(&report, stderr);
    if (!world) {
        exit(1);
    }
    return world;
}

static TsStatus has_seen(TsAgent *agent, const TsNode *node)
{
    (void)node;
    TsEntity seen = bench.seen[agent->entity.index];
    if (seen.generation) {
        *(TsTarget *)ts_ecs_at(agent->ecs, agent->entity, TS_TARGET) =
            (TsTarget){seen, ts_position(agent->host, seen), 200};
    }
    return ts_status_of(seen.generation);
}

static void leave_out_sensing(const TsBrain *brain)
{
    for (size_t i = 0; i < brain->nodes.count; i++) {
        TsNode *node = NULL;
        memcpy((void *)&node, (const void *)&brain->nodes.items[i], sizeof(TsNode *));
        if (node->kind && ts_equal(node->kind->schema.name, "sees")) {
            node->tick = has_seen;
        }
    }
}

static void enlist(TsWorld *world)
{
    const TsNames *names = &world->content->names;
    size_t slots = world->ecs.slots.count;
    uint32_t *by_index = ts_alloc(slots, sizeof *by_index);
    bench.seen = ts_alloc(slots, sizeof(TsEntity));
    bench.intruders = ts_alloc(slots, sizeof(TsEntity));
    bench.guards = (Guards){world,
                            ts_alloc(slots, sizeof(Guard)),
                            0,
                            by_index,
                            bench.seen,
                            ts_names_find(names, "idle"),
                            ts_names_find(names, "walk"),
                            ts_names_find(names, "chase"),
                            ts_names_find(names, "attack"),
                            ts_names_find(names, "hurt"),
                            ts_names_find(names, "dead")};
    TsEntity intruder = {0};
    for (size_t i = 0; i + 1 < world->placed.count; i++) {
        TsEntity entity = world->placed.items[i];
        if (!ts_ecs_has(&world->ecs, entity, TS_BRAIN)) {
            intruder = entity;
            continue;
        }
        bench.intruders[entity.index] =
            bench.guards.count / PER_FLOOR % 2 ? intruder : (TsEntity){0};
        bench.guards.items[bench.guards.count].entity = entity;
        by_index[entity.index] = (uint32_t)++bench.guards.count;
    }
    const TsArchetype *guard = ts_archetype_of(world, bench.guards.items[0].entity);
    leave_out_sensing(ts_archetype_brain(world->content, guard));
    for (size_t i = 0; bench.by_hand && i < bench.guards.count; i++) {
        COMPONENT(TsBrainComponent, TS_BRAIN, bench.guards.items[i].entity)->source = 0;
        ((TsBrainComponent *)ts_archetype_get(world->content, guard, TS_BRAIN))->source = 0;
    }
}

static void sense(void)
{
    for (size_t i = 0; i < bench.guards.count; i++) {
        TsEntity guard = bench.guards.items[i].entity;
        TsEntity intruder = bench.intruders[guard.index];
        bool sees = intruder.generation &&
                    ts_search_judge(bench.guards.world, guard, intruder,
                                    &(TsSearch){.range = 200, .in_sight = true}) == TS_FOUND;
        bench.seen[guard.index] = sees ? intruder : (TsEntity){0};
    }
}

/* The step calls this between its systems. */
static uint64_t between_systems(void)
{
    const char *last = bench.system ? ts_system_name(bench.system - 1) : "";
    const char *next = ts_system_name(bench.system++);
    if (!bench.by_hand && (ts_equal(last, "think") || ts_equal(last, "react"))) {
        bench.seconds += bench_cpu_seconds() - bench.started;
    }
    bool thinks = ts_equal(next, "think");
    if (thinks) {
        sense();
    }
    if (thinks || ts_equal(next, "react")) {
        bench.started = bench_cpu_seconds();
        if (bench.by_hand) {
            (thinks ? guards_think : guards_react)(&bench.guards);
            bench.seconds += bench_cpu_seconds() - bench.started;
        }
    }
    return 0;
}

static uint64_t trace(uint64_t hash, size_t tally[GUARD_STATES])
{
    const TsWorld *world = bench.guards.world;
    for (size_t i = 0; i < bench.guards.count; i++) {
        const Guard *guard = &bench.guards.items[i];
        hash = ts_hash_text(hash, bench.by_hand ? GUARD_STATE_NAMES[guard->state]
                                                : ts_world_state(world, guard->entity));
        hash = ts_vec_hash(ts_vec_hash(hash, ts_position(world, guard->entity)),
                           *COMPONENT(TsVec, TS_VELOCITY, guard->entity));
        hash = ts_hash_number(hash, COMPONENT(TsHealth, TS_HEALTH, guard->entity)->current);
        hash = ts_hash_integer(hash, COMPONENT(TsSprite, TS_SPRITE, guard->entity)->clip);
        tally[guard->state]++;
    }
    return hash;
}

int main(int argc, char **argv)
{
    int count = bench_count(argc, argv);
    bench.by_hand = ts_equal(argv[1], "switch");
    enlist(castle(count));
    uint64_t hash = TS_HASH_SEED;
    size_t tally[GUARD_STATES] = {0};
    for (int step = 0; step < STEPS; step++) {
        bench.system = 0;
        ts_world_step(bench.guards.world, &(TsCommands){0}, NULL, &(TsProfile){between_systems});
        hash = trace(hash, tally);
    }
    for (size_t i = 0; bench.by_hand && getenv("TS_BENCH_PROFILE") && i < GUARD_STATES; i++) {
        fprintf(stderr, "%-7s %4.1f%%\n", GUARD_STATE_NAMES[i],
                100.0 * (double)tally[i] / STEPS / count);
    }
    printf("%016llx %g\n", (unsigned long long)hash, bench.seconds / STEPS);
    return 0;
}
