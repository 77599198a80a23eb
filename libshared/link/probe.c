#include "link/probe.h"

#include "base/bytes.h"
#include "base/i18n.h"
#include "brain/renewal.h"
#include "sim/load/load.h"
#include "sim/values.h"
#include "sim/vocabulary.h"
#include "sim/workspace.h"

enum { RUNNING, SENT };
enum { PROFILED_STEPS = TS_TICKS_PER_SECOND / 2, FASTEST_PACE = 800, PICKING_REACH = 4 };

TsProbe *ts_probe_new(uint64_t (*now)(void), double counts_per_second)
{
    TsProbe *probe = TS_NEW(TsProbe);
    probe->pace = 100;
    probe->sought = -1;
    probe->watch.breakpoints = &probe->breakpoints;
    probe->profile.now = now;
    probe->counts_per_second = counts_per_second;
    return probe;
}

static void free_places(void *places)
{
    if (places) {
        ts_buffer_free(places);
        free(places);
    }
}

void ts_probe_free(TsProbe *probe)
{
    if (probe) {
        ts_watch_free(&probe->watch);
        ts_watch_free(&probe->breakpoints.stranger);
        ts_index_free(&probe->breakpoints.sites);
        ts_table_free(&probe->places[RUNNING], free_places);
        ts_table_free(&probe->places[SENT], free_places);
        free(probe->halt_file);
        free(probe->brain);
        free(probe);
    }
}

static void index_breakpoints(TsProbe *probe)
{
    ts_index_clear(&probe->breakpoints.sites);
    probe->breakpoints.asked = NULL;
    for (size_t i = 0; i < probe->places[RUNNING].entries.count; i++) {
        const TsTableEntry *entry = &probe->places[RUNNING].entries.items[i];
        const TsBuffer *places = entry->value;
        for (size_t at = 0; at + 4 <= places->size; at += 4) {
            TsSite site = {entry->key, (uint32_t)ts_bytes_get(places->data + at, 4)};
            ts_index_set(&probe->breakpoints.sites, ts_site_key(site), 0);
        }
    }
}

static void set_places(TsTable *table, const char *path, const void *bytes, size_t size)
{
    TsBuffer *places = TS_NEW(TsBuffer);
    ts_buffer_append(places, bytes, size);
    free_places(ts_table_set(table, path, places));
}

void ts_probe_take_breakpoints(TsProbe *probe)
{
    for (size_t i = 0; i < probe->places[SENT].entries.count; i++) {
        const TsTableEntry *entry = &probe->places[SENT].entries.items[i];
        const TsBuffer *places = entry->value;
        set_places(&probe->places[RUNNING], entry->key, places->data, places->size);
    }
    index_breakpoints(probe);
}

const TsBrain *ts_brain_of(const TsWorld *world, TsEntity entity)
{
    const TsBrainComponent *mind = MAYBE(TsBrainComponent, TS_BRAIN, entity);
    return mind ? ts_content_brain(world->content, mind->source) : NULL;
}

static void watch(TsProbe *probe, TsEntity entity)
{
    if (!ts_entity_equal(entity, probe->watch.entity)) {
        ts_watch_clear(&probe->watch);
        probe->watch.entity = entity;
    }
}

static TsEntity entity_of(const TsWorld *world, int64_t handle)
{
    uint32_t index = (uint32_t)handle;
    TsEntity entity = {
        index, index < world->ecs.slots.count ? world->ecs.slots.items[index].generation : 0};
    return ts_handle_of(entity) == handle ? entity : (TsEntity){0};
}

static void watch_as_told(TsProbe *probe, const TsWorld *world, const TsLinkMessage *message)
{
    const uint32_t *placed =
        ts_index_find(&world->content->placed_objects, (uint32_t)message->number);
    if (!message->number) {
        watch(probe, entity_of(world, message->entity));
    } else if (placed && ts_ecs_alive(&world->ecs, world->placed.items[*placed])) {
        watch(probe, world->placed.items[*placed]);
    }
}

void ts_probe_pick(TsProbe *probe, const TsWorld *world, TsVec point)
{
    TsSight sight = {0};
    TsProbe looking = *probe;
    looking.seen = ts_box_around(point, (TsVec){PICKING_REACH, PICKING_REACH});
    ts_probe_look(&looking, world, &sight);
    const TsSeenEntity *found = ts_sight_entity_at(&sight, point, PICKING_REACH);
    if (found) {
        watch(probe, entity_of(world, found->handle));
    }
    ts_sight_free(&sight);
}

static bool has_file(const TsBrain *brain, const char *path)
{
    bool found = false;
    for (size_t i = 0; brain && !found && i < brain->states.count; i++) {
        found = ts_equal(brain->states.items[i]->file, path);
    }
    for (size_t i = 0; brain && !found && i < brain->nodes.count; i++) {
        found = ts_equal(brain->nodes.items[i]->file, path);
    }
    return found;
}

/* Of those that have the brain, the one nearest to the middle of the screen. */
static void watch_user_of(TsProbe *probe, const TsWorld *world, const char *path)
{
    const TsBrain *known = NULL;
    bool uses = false;
    double least = INFINITY;
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_BRAIN)) {
        const TsBrain *brain = ts_brain_of(world, entity);
        uses = brain == known ? uses : has_file(brain, path);
        known = brain;
        double distance =
            ts_vec_distance(ts_position(world, entity), ts_world_camera(world)->centre);
        if (uses && distance < least) {
            least = distance;
            watch(probe, entity);
        }
    }
}

/* A brain that comes to the front shows someone at work, but leaves a later choice alone. */
static void attend(TsProbe *probe, const TsWorld *world, const TsLinkMessage *message)
{
    bool is_new = !ts_equal(message->path, probe->brain);
    probe->is_asked = true;
    probe->seen = ts_link_box_of(message);
    if (!world) {
        return;
    }
    free(probe->brain);
    probe->brain = ts_strdup(message->path);
    if (probe->brain && !probe->halt_file &&
        (is_new || !ts_ecs_alive(&world->ecs, probe->watch.entity)) &&
        !has_file(ts_brain_of(world, probe->watch.entity), probe->brain)) {
        watch_user_of(probe, world, probe->brain);
    }
}

static void set_value(TsWorld *world, const TsLinkMessage *message, TsReport *report)
{
    TsContent *content = world->content;
    TsEntity entity = entity_of(world, message->entity);
    TsScope scope = {&TS_VOCABULARY,
                     ts_ecs_alive(&world->ecs, entity) ? &ts_archetype_of(world, entity)->variables
                                                       : NULL,
                     &content->globals};
    TsPlace place;
    TsSpot spot;
    if (!ts_place_find(&scope, message->text, &place, &(TsHint){0}) ||
        !ts_place_is_writable(&place) || !ts_spot_find(world, (TsSubject){entity}, &place, &spot)) {
        ts_warn(report, NULL, 0, _("\"%s\" cannot be changed during play"), message->text);
        return;
    }
    TsReport problems = {0};
    TsFieldReader reader = ts_content_reader(content, &problems);
    char *base = ts_format("%s/%s", content->root, TS_PROJECT_FILE);
    double value = 0;
    reader.file = base;
    reader.schema =
        place.variable ? &TS_VARIABLE_SCHEMA : &TS_VOCABULARY.components[place.component]->schema;
    if (ts_field_read_scalar(&reader, place.field, message->bytes, &value) &&
        ts_content_load_wanted(content, &problems)) {
        ts_spot_set(world, spot, value);
    }
    for (size_t i = 0; i < problems.problems.count; i++) {
        ts_warn(report, NULL, 0, "%s", problems.problems.items[i].cause);
    }
    ts_report_free(&problems);
    free(base);
}

static void go_on(TsProbe *probe, bool is_paused)
{
    probe->is_paused = is_paused;
    free(probe->halt_file);
    probe->halt_file = NULL;
}

bool ts_probe_obey(TsProbe *probe, TsWorld *world, const TsLinkMessage *message, TsReport *report)
{
    switch (message->kind) {
    case TS_LINK_PACE:
        if (message->number) {
            go_on(probe, false);
            probe->pace = message->number < FASTEST_PACE ? (int)message->number : FASTEST_PACE;
        }
        probe->is_paused = !message->number;
        probe->steps_owed = 0;
        return true;
    case TS_LINK_STEP:
        go_on(probe, true);
        probe->steps_owed += probe->steps_owed < TS_TICKS_PER_SECOND;
        return true;
    case TS_LINK_SEEK:
        go_on(probe, true);
        probe->steps_owed = 0;
        probe->sought = message->tick < INT32_MAX ? (int32_t)message->tick : INT32_MAX;
        return true;
    case TS_LINK_BREAKPOINTS:
        set_places(&probe->places[message->number ? SENT : RUNNING], message->path, message->bytes,
                   message->size);
        index_breakpoints(probe);
        return true;
    case TS_LINK_LOOK:
        attend(probe, world, message);
        return true;
    case TS_LINK_WATCH:
    case TS_LINK_SET:
        if (world && message->kind == TS_LINK_SET) {
            set_value(world, message, report);
            probe->has_touched = true;
        } else if (world) {
            watch_as_told(probe, world, message);
        }
        return true;
    default:
        return false;
    }
}

void ts_probe_before_step(TsProbe *probe, TsWorld *world)
{
    world->watch = &probe->watch;
    probe->profile = (TsProfile){probe->profile.now};
    probe->steps_owed -= probe->steps_owed > 0;
}

static void gather_costs(TsProbe *probe)
{
    TsStepCosts *costs = &probe->gathering;
    uint64_t spent[TS_MOST_SYSTEMS + 1] = {0};
    for (size_t i = 0; i < TS_MOST_SYSTEMS; i++) {
        spent[0] += spent[i + 1] = probe->profile.spent[i];
    }
    for (size_t i = 0; i < TS_COUNT(spent); i++) {
        costs->sums[i] += spent[i];
        costs->worst[i] = spent[i] > costs->worst[i] ? spent[i] : costs->worst[i];
    }
    /* A single step is shown by itself. */
    if (++costs->steps == PROFILED_STEPS || probe->is_paused) {
        probe->costs = *costs;
        *costs = (TsStepCosts){0};
    }
}

void ts_probe_after_step(TsProbe *probe)
{
    TsBreakpoints *breakpoints = &probe->breakpoints;
    if (breakpoints->hitter == &breakpoints->stranger) {
        TsWatch former = probe->watch;
        probe->watch = breakpoints->stranger;
        breakpoints->stranger = former;
    }
    if (breakpoints->hitter) {
        go_on(probe, true);
        probe->steps_owed = 0;
        probe->halts++;
        probe->halt_file = ts_strdup(breakpoints->hit.file);
        probe->halt_place = breakpoints->hit.place;
        breakpoints->hitter = NULL;
    }
    ts_watch_clear(&breakpoints->stranger);
    gather_costs(probe);
}

void ts_probe_leave_world(TsProbe *probe, const TsWorld *reloaded)
{
    ts_watch_renew(&probe->watch, reloaded ? ts_brain_of(reloaded, probe->watch.entity) : NULL);
    probe->breakpoints.asked = NULL;
    if (!reloaded) {
        probe->watch.entity = (TsEntity){0};
    }
    if (!probe->watch.brain) {
        go_on(probe, probe->is_paused);
    }
}
