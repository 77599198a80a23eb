/* No prefab is known by name. A key is whatever changes a variable that some brain looks at, and an
 * exit whatever has a node that wins. */
#include <glib.h>

#include "brain/brain.h"
#include "editor/verify/levels.h"
#include "editor/verify/solver_parts.h"
#include "map/map.h"
#include "sim/enemies.h"
#include "sim/values.h"

enum { STEPS_OF_WATCHING = 480 };

/* What is done with a variable, and what a brain does. */
enum { READ = 1, WRITTEN = 2 };
enum { WINS = 1, SETS = 2, MEDDLES = 4, TALKS = 8, VANISHES = 16 };

typedef struct Student {
    TsStudy *study;
    const TsWorld *world;
    const TsContent *content;
    TsIndex uses;          /* by a variable's key */
    unsigned talk_effects; /* of all dialogues */
} Student;

static void note_use(Student *student, const TsVariable *variable, uint32_t use)
{
    const uint32_t *known = ts_index_find(&student->uses, variable->key);
    ts_index_set(&student->uses, variable->key, use | (known ? *known : 0));
}

static bool matters(const Student *student, const TsVariable *variable)
{
    const uint32_t *uses = ts_index_find(&student->uses, variable->key);
    return uses && *uses == (READ | WRITTEN);
}

static bool is_a(const TsNode *node, const char *name)
{
    return ts_equal(ts_node_schema(node)->name, name);
}

static void note_reads(Student *student, const TsNode *node, const TsVariable *written)
{
    for (const TsBoundField *bound = node->bindings; bound; bound = bound->next) {
        for (const TsInstruction *step = bound->expression.code; step->operation != TS_OP_END;
             step++) {
            const TsVariable *read = step->place.variable;
            if (read && !(written && written->key == read->key)) {
                note_use(student, read, READ);
            }
        }
    }
}

static void note_button(Student *student, const TsNode *node)
{
    const TsField *field = ts_schema_field(ts_node_schema(node), "action");
    uint32_t action = (uint32_t)ts_field_number(field, node->settings);
    student->study->buttons |= action ? 1U << (action - 1) : 0;
}

/* What only a player's own brain writes is part of moving, as a combo's count is. */
static void note_brain(Student *student, const TsBrain *brain, bool of_player)
{
    for (size_t i = 0; brain && i < brain->nodes.count; i++) {
        const TsNode *node = brain->nodes.items[i];
        if (!node || node->is_cosmetic) {
            continue;
        }
        const TsPlace *place = ts_node_place(node);
        note_reads(student, node, place ? place->variable : NULL);
        if (place && place->variable && !of_player) {
            note_use(student, place->variable, WRITTEN);
        }
        if (is_a(node, "input")) {
            note_button(student, node);
        }
    }
}

/* A script may do anything to a variable whose name it spells. */
static void note_script(Student *student, const TsScript *script)
{
    const TsVariables *variables = &student->content->variables;
    for (size_t i = 0; script && i < variables->count; i++) {
        if (g_strstr_len(script->code, (gssize)script->size, variables->items[i]->field.name)) {
            note_use(student, variables->items[i], READ | WRITTEN);
        }
    }
}

static unsigned effects_of_node(const Student *student, const TsNode *node)
{
    static const struct {
        const char *name;
        unsigned effects;
    } kinds[] = {
        {"win", WINS},         {"change-map", WINS},  {"signal", MEDDLES},
        {"set-tile", MEDDLES}, {"teleport", MEDDLES}, {"tag", MEDDLES},
        {"script", MEDDLES},   {"dialogue", TALKS},   {"destroy", VANISHES},
    };
    for (size_t i = 0; i < TS_COUNT(kinds); i++) {
        if (is_a(node, kinds[i].name)) {
            return kinds[i].effects;
        }
    }
    const TsPlace *place = ts_node_place(node);
    if (place && place->variable) {
        bool is_own = place->variable->scope == TS_SCOPE_ENTITY && place->who.kind <= TS_WHO_SELF;
        return !matters(student, place->variable) ? 0 : is_own ? MEDDLES : SETS;
    }
    return place && place->who.kind > TS_WHO_SELF ? MEDDLES : 0;
}

static unsigned effects_of(const Student *student, const TsBrain *brain)
{
    unsigned effects = 0;
    for (size_t i = 0; brain && i < brain->nodes.count; i++) {
        const TsNode *node = brain->nodes.items[i];
        effects |= node && !node->is_cosmetic ? effects_of_node(student, node) : 0;
    }
    return effects;
}

static const TsBrain *dialogue_named(const TsContent *content, TsName name)
{
    const TsDialogue *dialogue = ts_content_dialogue(content, name);
    return dialogue ? dialogue->brain : NULL;
}

static void read_brains(Student *student)
{
    const TsContent *content = student->content;
    for (size_t i = 0; i < content->archetypes.count; i++) {
        const TsArchetype *archetype = content->archetypes.items[i];
        const TsEmitter *emitter = ts_archetype_get(content, archetype, TS_EMITTER);
        note_brain(student, ts_archetype_brain(content, archetype),
                   archetype->mask & TS_BIT(TS_PLAYER));
        if (emitter && emitter->trigger == TS_TRIGGER_ACTION && emitter->action) {
            student->study->buttons |= 1U << (emitter->action - 1);
        }
    }
    for (TsName name = 1; name <= content->names.texts.count; name++) {
        note_brain(student, dialogue_named(content, name), false);
        note_script(student, ts_content_script(content, name));
    }
    for (TsName name = 1; name <= content->names.texts.count; name++) {
        student->talk_effects |= effects_of(student, dialogue_named(content, name));
    }
    student->study->buttons &= ~((1U << TS_ACTION_JUMP) - 1) & ~(1U << TS_ACTION_PAUSE) &
                               ~((uint32_t)student->study->falls << TS_ACTION_JUMP);
}

static void add_fact(Student *student, TsFactKind kind, TsEntity entity, size_t slot)
{
    ts_array_push(&student->study->facts, (TsFact){kind, entity, (uint32_t)slot});
}

static void add_variables(Student *student, TsEntity entity, const TsVariables *variables)
{
    for (size_t slot = 0; slot < variables->count; slot++) {
        if (matters(student, variables->items[slot])) {
            add_fact(student, TS_FACT_VARIABLE, entity, slot);
        }
    }
}

static void add_ride(TsStudy *study, const TsWorld *world, TsEntity entity)
{
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, entity);
    const TsPath *path = mover ? ts_content_route(world->content, mover->path) : NULL;
    TsBox here = ts_world_bounds(world, entity);
    TsRide ride = {entity, path != NULL, here};
    for (uint32_t i = 0; path && i < path->count; i++) {
        TsVec way = ts_vec_sub(path->points[i], ts_route_point(path, mover->travelled));
        ride.range = ts_box_union(ride.range, ts_box_moved(here, way));
    }
    ts_array_push(&study->rides, ride);
}

static bool hears(const TsBrain *brain, TsBrainEvent event)
{
    return brain && brain->events >> event & 1;
}

static void add_facts_of(Student *student, TsEntity entity, const TsBrain *brain, bool is_lure)
{
    const TsWorld *world = student->world;
    const TsBody *body = MAYBE(TsBody, TS_BODY, entity);
    bool is_fixture = body && body->kind != TS_BODY_DYNAMIC;
    bool blocks = is_fixture && body->solid;
    bool has_health = ts_ecs_has(&world->ecs, entity, TS_HEALTH);
    add_variables(student, entity, &ts_archetype_of(world, entity)->variables);
    if (is_lure || (blocks && (brain || has_health))) {
        add_fact(student, TS_FACT_PRESENCE, entity, 0);
    }
    if (blocks && has_health) {
        add_fact(student, TS_FACT_HEALTH, entity, 0);
    }
    if (hears(brain, TS_ON_SIGNAL)) {
        add_fact(student, TS_FACT_STATE, entity, 0);
    }
    if (body && (body->kind == TS_BODY_PLATFORM || (body->solid && !is_fixture))) {
        add_ride(student->study, world, entity);
    }
}

static void study_object(Student *student, uint32_t placement)
{
    const TsWorld *world = student->world;
    TsStudy *study = student->study;
    TsEntity entity = world->placed.items[placement];
    const TsArchetype *archetype = ts_archetype_of(world, entity);
    const TsBrain *brain = ts_archetype_brain(student->content, archetype);
    bool is_enemy = ts_archetype_is_enemy(student->content, archetype);
    bool has_body = archetype->mask & TS_BIT(TS_BODY);
    unsigned effects = effects_of(student, brain);
    effects |= effects & TALKS ? student->talk_effects & ~(unsigned)VANISHES : 0;
    bool is_lure = has_body && effects & (WINS | SETS | (is_enemy ? 0 : MEDDLES));
    TsThing thing = {entity, placement, ts_world_bounds(world, entity), .lure = is_lure - 1};
    thing.wins = is_lure && effects & WINS;
    thing.wants_interaction = hears(brain, TS_ON_INTERACTED);
    thing.is_pick_up = !is_enemy && effects & VANISHES && has_body &&
                       !COMPONENT(TsBody, TS_BODY, entity)->solid &&
                       (hears(brain, TS_ON_TOUCHING) || hears(brain, TS_ON_ENTERED));
    if (is_lure || thing.is_pick_up || thing.wants_interaction) {
        ts_index_set(&study->thing_of, entity.index, (uint32_t)study->things.count);
        ts_array_push(&study->things, thing);
    }
    if (!is_enemy) {
        add_facts_of(student, entity, brain, is_lure);
    } else if (is_lure) {
        add_fact(student, TS_FACT_PRESENCE, entity, 0);
        add_fact(student, TS_FACT_HEALTH, entity, 0);
    }
}

/* Walking out by the door that one came in by shows nothing, unless there is no other way. */
static void shun_ways_back(TsStudy *study, const TsContent *content)
{
    for (size_t i = 0; i < study->things.count; i++) {
        study->endings += study->things.items[i].wins;
    }
    TsIndex objects = {0};
    if (study->endings > 1) {
        ts_find_ways_back(content, &objects);
    }
    size_t count = 0;
    for (size_t i = 0; i < study->things.count; i++) {
        TsThing *thing = &study->things.items[i];
        uint32_t object = content->placements.items[thing->placement].object;
        thing->leads_back = thing->wins && ts_index_find(&objects, object);
        count += thing->leads_back;
    }
    for (size_t i = 0; i < study->things.count; i++) {
        TsThing *thing = &study->things.items[i];
        thing->leads_back &= count < study->endings;
        thing->wins &= !thing->leads_back;
        thing->lure = thing->leads_back ? -1 : thing->lure;
    }
    ts_index_free(&objects);
}

/* Where there are too many, those that win come first. */
static void number_lures(TsStudy *study)
{
    for (int wins = 1; wins >= 0; wins--) {
        for (uint32_t i = 0; i < study->things.count; i++) {
            TsThing *thing = &study->things.items[i];
            if (thing->lure < 0 || thing->wins != wins) {
                continue;
            }
            thing->lure = study->lures.count < TS_MOST_LURES ? (int)study->lures.count : -1;
            if (thing->lure >= 0) {
                study->goals |= (uint64_t)wins << thing->lure;
                ts_array_push(&study->lures, i);
            }
        }
    }
}

/* Brains enter their first states in the first step, so that step counts as the start. */
static void note_start(TsStudy *study, const TsWorld *world)
{
    for (size_t i = 0; i < study->facts.count; i++) {
        study->facts.items[i].at_start = ts_fact_value(world, &study->facts.items[i]);
    }
    for (size_t i = 0; i < study->things.count; i++) {
        TsThing *thing = &study->things.items[i];
        const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, thing->entity);
        thing->state = mind ? mind->memory.state : 0;
    }
}

/* What changes again and again while the player stands still is a clock, and no achievement. */
static void set_clocks_apart(TsStudy *study, const TsWorld *start)
{
    TsWorld *world = ts_world_clone(start);
    size_t count = study->facts.count;
    uint64_t *last = ts_alloc(count + 1, sizeof *last);
    int *changes = ts_alloc(count + 1, sizeof *changes);
    for (int step = 0; step < STEPS_OF_WATCHING; step++) {
        ts_world_step(world, &(TsCommands){0}, NULL, NULL);
        if (step == 0) {
            note_start(study, world);
        }
        for (size_t i = 0; i < count; i++) {
            uint64_t value = ts_fact_value(world, &study->facts.items[i]);
            changes[i] += step > 0 && value != last[i];
            last[i] = value;
        }
    }
    study->facts.count = 0;
    for (size_t i = 0; i < count; i++) {
        TsFact fact = study->facts.items[i];
        if (changes[i] < 2) {
            study->facts.items[study->facts.count++] = fact;
        } else if (fact.entity.generation && !ts_entity_equal(fact.entity, study->player)) {
            add_ride(study, start, fact.entity);
        }
    }
    free(changes);
    free(last);
    ts_world_free(world);
}

int64_t ts_study_level(TsStudy *study, const TsWorld *world)
{
    const TsContent *content = world->content;
    TsEntity player = ts_world_player(world, 1);
    const TsMover *mover = MAYBE(TsMover, TS_MOVER, player);
    *study = (TsStudy){player, content->bounds.min,
                       ts_clamp(ts_min(content->map->tile_width, content->map->tile_height), 8, 64),
                       .falls = mover && mover->kind == TS_MOVER_PLATFORM};
    Student student = {study, world, content};
    read_brains(&student);
    add_variables(&student, (TsEntity){0}, &content->globals);
    add_variables(&student, player, &ts_archetype_of(world, player)->variables);
    add_fact(&student, TS_FACT_ABILITIES, player, 0);
    add_fact(&student, TS_FACT_TILES, (TsEntity){0}, 0);
    for (uint32_t i = 0; i < world->placed.count; i++) {
        TsEcsMask mask = ts_ecs_mask(&world->ecs, world->placed.items[i]);
        if (mask && !(mask & TS_BIT(TS_PLAYER))) {
            study_object(&student, i);
        }
    }
    shun_ways_back(study, content);
    number_lures(study);
    set_clocks_apart(study, world);
    ts_index_free(&student.uses);
    return STEPS_OF_WATCHING;
}

void ts_study_free(TsStudy *study)
{
    ts_array_free(&study->things);
    ts_index_free(&study->thing_of);
    ts_array_free(&study->lures);
    ts_array_free(&study->facts);
    ts_array_free(&study->rides);
}

const char *ts_thing_name(const TsThing *thing, const TsWorld *start)
{
    TsName name = start->content->placements.items[thing->placement].name;
    return ts_names_text(&start->content->names,
                         name ? name : ts_archetype_of(start, thing->entity)->prefab);
}
