/* Takes a sight of a world. */
#include "asset/assets.h"
#include "base/i18n.h"
#include "brain/agent.h"
#include "draw/world.h"
#include "link/probe.h"
#include "map/map.h"
#include "sim/values.h"
#include "sim/vocabulary.h"
#include "sim/workspace.h"

/* More could not be told apart, and would only slow both programs down. */
enum { MOST_SEEN = 4096, MOST_OUT_OF_VIEW = 500 };

/* For so long the reason of a transition that an event tried stays. */
#define REASON_SECONDS 2.0

static const char *text_of(const TsWorld *world, TsName name)
{
    return ts_names_text(&world->content->names, name);
}

static void see_entities(const TsProbe *probe, const TsWorld *world, TsSight *sight)
{
    uint32_t *objects = ts_alloc(world->ecs.slots.count + 1, sizeof *objects);
    for (size_t i = 0; i < world->placed.count; i++) {
        if (ts_ecs_alive(&world->ecs, world->placed.items[i])) {
            objects[world->placed.items[i].index] = world->content->placements.items[i].object;
        }
    }
    size_t out_of_view = 0;
    for (uint32_t index = 0; index < world->ecs.slots.count; index++) {
        TsEntity entity = {index, world->ecs.slots.items[index].generation};
        const TsIdentity *identity = MAYBE(TsIdentity, TS_IDENTITY, entity);
        if (!identity) {
            continue;
        }
        TsSeenEntity seen = {
            ts_handle_of(entity), .object = objects[index], ts_world_bounds(world, entity),
            ts_ecs_has(&world->ecs, entity, TS_BRAIN), ts_ecs_has(&world->ecs, entity, TS_PLAYER)};
        bool is_wanted = ts_box_touches(seen.box, probe->seen)
                             ? sight->entities.count < MOST_SEEN
                             : (seen.thinks || seen.object) && out_of_view++ < MOST_OUT_OF_VIEW;
        if (is_wanted || seen.is_player || ts_entity_equal(entity, probe->watch.entity)) {
            seen.name = text_of(world, identity->name);
            seen.prefab = text_of(world, ts_archetype_of(world, entity)->prefab);
            seen.state = ts_ecs_has(&world->ecs, entity, TS_ASLEEP) ? _("asleep")
                                                                    : ts_world_state(world, entity);
            ts_array_push(&sight->entities, seen);
        }
        sight->entity_count++;
    }
    free(objects);
}

static void see_sprites(const TsProbe *probe, const TsWorld *world, TsSight *sight)
{
    TsDrawList list = {0};
    TsIndex images = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_sprites(
        &list, world,
        &(TsView){.corner = probe->seen.min, .size = ts_box_size(probe->seen), .scale = 1});
    for (size_t i = 0; i < list.commands.count && i < MOST_SEEN; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        const TsImage *image = command->quad.image;
        TsRect part = command->quad.source;
        if (!ts_index_find(&images, image->id)) {
            ts_index_set(&images, image->id, (uint32_t)sight->images.count);
            ts_array_push(&sight->images, ts_assets_image_name(world->content->assets, image));
        }
        ts_array_push(&sight->sprites, (TsSeenSprite){*ts_index_find(&images, image->id),
                                                      {{part.x, part.y},
                                                       {part.x + part.width, part.y + part.height}},
                                                      command->quad.transform,
                                                      command->color,
                                                      command->blend == TS_BLEND_ADD});
    }
    for (size_t i = 0; i < world->tiles.count && i < MOST_SEEN; i++) {
        const TsTileEdit *edit = &world->tiles.items[i];
        ts_array_push(&sight->cells, (TsSeenCell){world->content->layers.items[edit->layer]->id,
                                                  edit->x, edit->y, edit->gid});
    }
    ts_index_free(&images);
    ts_draw_free(&list);
}

static const char *spelling(const TsWorld *world, const TsField *field, double value,
                            TsArena *arena)
{
    const TsProject *project = world->content->project;
    if (field->type == TS_FIELD_BOOL || field->type == TS_FIELD_CHOICE) {
        return field->choices ? field->choices[(int)value] : value != 0 ? "true" : "false";
    }
    if (field->type == TS_FIELD_OBJECT && value == 0) {
        return "";
    }
    if (field->type != TS_FIELD_NAME) {
        return ts_arena_strdup(arena, field->type == TS_FIELD_COLOR
                                          ? ts_color_text((uint32_t)value).text
                                          : ts_number_text(round(value * 1000) / 1000 + 0.0).text);
    }
    if (value != 0 && field->referent == TS_REFERS_TO_MATERIAL) {
        return project->materials.items[(size_t)value - 1].name;
    }
    return value != 0 && field->referent == TS_REFERS_TO_ACTION
               ? project->actions.items[(size_t)value - 1].name
               : text_of(world, (TsName)value);
}

static void see_value(const TsWorld *world, TsSight *sight, const char *group, const TsField *field,
                      TsSpot spot)
{
    TsSeenType type = field->type == TS_FIELD_BOOL ? TS_SEEN_FLAG
                      : ts_field_is_numeric(field) ? TS_SEEN_NUMBER
                                                   : TS_SEEN_TEXT;
    ts_array_push(&sight->values,
                  (TsSeenValue){group, field->name,
                                spelling(world, field, ts_spot_get(world, spot), &sight->arena),
                                type, ts_place_is_writable(&(TsPlace){.field = field}),
                                !spot.entity.generation});
}

/* Those that the reference explains, and that matter under the choice in the first. */
static void see_fields(const TsWorld *world, TsSight *sight, TsEntity entity, TsComponent component)
{
    const TsSchema *schema = &TS_VOCABULARY.components[component]->schema;
    for (size_t i = 0; schema->help && i < schema->field_count; i++) {
        const TsField *field = &schema->fields[i];
        if (field->help && ts_field_is_scalar(field) &&
            (!field->only_for ||
             field->only_for >> (int)ts_spot_get(world, (TsSpot){entity, (int32_t)component}) &
                 1)) {
            see_value(world, sight, schema->name, field,
                      (TsSpot){entity, (int32_t)component, (int32_t)i});
        }
    }
}

static void see_values(const TsWorld *world, TsSight *sight, TsEntity entity)
{
    const TsVariables *variables =
        entity.generation ? &ts_archetype_of(world, entity)->variables : &world->content->globals;
    for (size_t i = 0; i < variables->count; i++) {
        see_value(world, sight, "", &variables->items[i]->field,
                  (TsSpot){entity, TS_VARIABLES, (int32_t)i});
    }
    TsEcsMask mask = entity.generation ? ts_ecs_mask(&world->ecs, entity) : TS_BIT(TS_CAMERA);
    /* What designers tune most comes first. */
    TsEcsMask first = TS_BIT(TS_MOVER) | TS_BIT(TS_HEALTH) | TS_BIT(TS_EMITTER);
    for (int turn = 0; turn < 2; turn++, first = ~first) {
        for (TsComponent component = 0; component < TS_COMPONENT_COUNT; component++) {
            if (mask & first & TS_BIT(component)) {
                see_fields(world, sight, entity, component);
            }
        }
    }
}

static double seconds_since(const TsBrainMemory *memory, uint32_t clock)
{
    return clock < memory->clock ? (memory->clock - clock) * TS_STEP_SECONDS : 0;
}

static void see_results(const TsWatch *watch, const TsBrainMemory *memory, TsSight *sight)
{
    static const TsLightKind KINDS[] = {[TS_FAILURE] = TS_LIGHT_FAILURE,
                                        [TS_SUCCESS] = TS_LIGHT_SUCCESS,
                                        [TS_RUNNING] = TS_LIGHT_ACTIVE};
    for (size_t i = 0; watch->brain && i < watch->results.count; i++) {
        const TsNodeResult *result = &watch->results.items[i];
        const TsNode *node = watch->brain->nodes.items[i];
        ts_array_push(&sight->lights,
                      (TsSeenLight){node->file, node->place,
                                    result->has_run ? KINDS[result->status] : TS_LIGHT_OFF,
                                    .age = seconds_since(memory, result->clock), result->reason});
    }
    for (size_t i = watch->results.count ? watch->history.count : 0; i-- > 0;) {
        const TsFiring *firing = &watch->history.items[i];
        const TsNode *node = &firing->transition->node;
        TsSeenLight *light = &sight->lights.items[node->id - 1];
        ts_array_push(&sight->firings,
                      (TsSeenFiring){ts_state_name(firing->from), ts_state_name(firing->to),
                                     node->file, node->place,
                                     seconds_since(memory, firing->clock)});
        light->recency = light->recency ? light->recency : (int64_t)sight->firings.count;
    }
}

/* Those that wait for an event are not tried, and would otherwise not say why they do not fire. */
static void see_waiting(TsTransitions transitions, TsSight *sight)
{
    for (uint32_t i = 0; i < transitions.count; i++) {
        const TsNode *node = &transitions.items[i].node;
        const TsEventFilter *event = node->settings;
        TsSeenLight *light = &sight->lights.items[node->id - 1];
        if (event->on != TS_ON_ANY_STEP && (!light->kind || light->age > REASON_SECONDS)) {
            char *reason = ts_format(_("waits for “%s”"), TS_EVENT_NAMES[event->on]);
            *light = (TsSeenLight){node->file, node->place, TS_LIGHT_FAILURE, light->recency,
                                   .reason = ts_arena_strdup(&sight->arena, reason)};
            free(reason);
        }
    }
}

static void see_brain(const TsProbe *probe, const TsWorld *world, TsSight *sight)
{
    const TsWatch *watch = &probe->watch;
    const TsBrain *own = ts_brain_of(world, watch->entity);
    if (!own) {
        return;
    }
    bool is_talk = watch->brain && watch->brain != own;
    const TsBrainMemory *memory =
        is_talk ? &ts_world_talk(world)->memory
                : &COMPONENT(TsBrainComponent, TS_BRAIN, watch->entity)->memory;
    sight->brain = own->path;
    see_results(watch, memory, sight);
    const TsState *innermost = is_talk ? NULL : ts_agent_state(own, memory);
    for (uint32_t depth = 0; innermost && depth <= innermost->depth; depth++) {
        const TsState *state = innermost->path[depth];
        ts_array_push(&sight->lights,
                      (TsSeenLight){state->file, state->place, TS_LIGHT_ACTIVE,
                                    .age = seconds_since(memory, memory->words[state->word]), ""});
        if (watch->brain) {
            see_waiting(state->transitions, sight);
            see_waiting(state->from_any, sight);
        }
    }
}

static void see_costs(const TsProbe *probe, TsSight *sight)
{
    const TsStepCosts *costs = &probe->costs;
    for (size_t i = 0; costs->steps && (i == 0 || ts_system_name(i - 1)); i++) {
        ts_array_push(&sight->costs,
                      (TsSeenCost){i ? ts_system_name(i - 1) : "",
                                   (double)costs->sums[i] / costs->steps / probe->counts_per_second,
                                   (double)costs->worst[i] / probe->counts_per_second});
    }
}

void ts_probe_look(const TsProbe *probe, const TsWorld *world, TsSight *sight)
{
    TsEntity watched = probe->watch.entity;
    *sight = (TsSight){world->content->map->file->path,
                       ts_world_game(world)->tick,
                       probe->pace,
                       probe->is_paused,
                       true,
                       ts_world_view(world),
                       .brain = "",
                       .halts = probe->halts,
                       probe->halt_file ? probe->halt_file : "",
                       probe->halt_place};
    see_entities(probe, world, sight);
    see_sprites(probe, world, sight);
    see_costs(probe, sight);
    if (ts_ecs_alive(&world->ecs, watched)) {
        TsVec corners[TS_NAV_MOST_CORNERS + 1];
        size_t count = ts_world_way(world, watched, corners);
        for (size_t i = 0; i < count; i++) {
            ts_array_push(&sight->way, corners[i]);
        }
        sight->watched = ts_handle_of(watched);
        see_values(world, sight, watched);
        see_brain(probe, world, sight);
    }
    see_values(world, sight, (TsEntity){0});
}
