// The entity benchmarks in EnTT, on components of the same size. Prints seconds for an entity.
#include <entt/entity/registry.hpp>
#include <vector>

#include "tests/bench/scene.h"

namespace
{

struct Position {
    double x, y;
};

struct Velocity {
    double x, y;
};

struct Lifetime {
    double seconds;
    int32_t age;
};

double move(int count)
{
    entt::registry registry;
    auto group = registry.group<Position, Velocity>();
    for (int i = 0; i < count; i++) {
        entt::entity entity = registry.create();
        registry.emplace<Position>(entity, 0.0, 0.0);
        registry.emplace<Velocity>(entity, 1.0, 2.0);
    }
    double start = bench_cpu_seconds();
    for (int round = 0; round < BENCH_MOVES; round++) {
        group.each([](Position &position, const Velocity &velocity) {
            position.x += velocity.x * (1.0 / 60);
            position.y += velocity.y * (1.0 / 60);
        });
    }
    double seconds = bench_cpu_seconds() - start;
    return registry.get<Position>(group.front()).x > 0 ? seconds / BENCH_MOVES / count : NAN;
}

// The group is the counterpart of the packed query, which Tilestage keeps current meanwhile.
double churn(int count)
{
    entt::registry registry;
    auto group = registry.group<Position, Velocity>();
    std::vector<entt::entity> entities(static_cast<size_t>(count));
    double start = 0;
    for (int round = -1; round < BENCH_CHURNS; round++) {
        start = round == 0 ? bench_cpu_seconds() : start;
        for (entt::entity &entity : entities) {
            entity = registry.create();
            registry.emplace<Position>(entity, 0.0, 0.0);
            registry.emplace<Velocity>(entity, 1.0, 2.0);
            registry.emplace<Lifetime>(entity, 1.0, 0);
        }
        for (entt::entity entity : entities) {
            registry.destroy(entity);
        }
    }
    return group.empty() ? (bench_cpu_seconds() - start) / BENCH_CHURNS / count : NAN;
}

} // namespace

int main(int argc, char **argv)
{
    int count = bench_count(argc, argv);
    printf("%g\n", strcmp(argv[1], "move") == 0 ? move(count) : churn(count));
    return 0;
}
