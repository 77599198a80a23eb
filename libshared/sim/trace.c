#include "sim/trace.h"

#include "base/number.h"
#include "base/text.h"

static void add_text(TsBuffer *out, const char *key, const char *text)
{
    ts_buffer_printf(out, ",\"%s\":", key);
    ts_json_append_string(out, text);
}

static void add_number(TsBuffer *out, const char *key, double value)
{
    double rounded = round(value * 1000) / 1000;
    ts_buffer_printf(out, ",\"%s\":%s", key,
                     isfinite(rounded) ? ts_number_text(rounded == 0 ? 0 : rounded).text : "null");
}

static void add_line(const TsWorld *world, TsEntity entity, const TsIdentity *identity,
                     TsBuffer *out)
{
    const TsContent *content = world->content;
    const TsVec *velocity = ts_ecs_get(&world->ecs, entity, TS_VELOCITY);
    const TsHealth *health = ts_ecs_get(&world->ecs, entity, TS_HEALTH);
    TsName prefab = content->archetypes.items[identity->archetype]->prefab;
    TsBox box = ts_world_bounds(world, entity);

    ts_buffer_printf(out, "{\"tick\":%d", (int)ts_world_game(world)->tick - 1);
    add_text(out, "name", ts_names_text(&content->names, identity->name));
    add_text(out, "prefab", ts_names_text(&content->names, prefab));
    add_number(out, "x", box.min.x);
    add_number(out, "y", box.min.y);
    add_number(out, "w", ts_box_size(box).x);
    add_number(out, "h", ts_box_size(box).y);
    add_number(out, "vx", velocity ? velocity->x : 0);
    add_number(out, "vy", velocity ? velocity->y : 0);
    add_text(out, "state", ts_world_state(world, entity));
    add_number(out, "health", health ? health->current : 0);
    ts_buffer_puts(out, "}\n");
}

void ts_trace_step(const TsWorld *world, TsBuffer *out)
{
    for (uint32_t index = 0; index < world->ecs.slots.count; index++) {
        TsEntity entity = {index, world->ecs.slots.items[index].generation};
        const TsIdentity *identity = ts_ecs_get(&world->ecs, entity, TS_IDENTITY);
        if (identity && identity->name) {
            add_line(world, entity, identity, out);
        }
    }
}
