/* The players: who they are, where they start, what they bring from other maps, and their bots. */
#include "base/number.h"
#include "base/path.h"
#include "sim/load/load.h"
#include "sim/tables/tables.h"
#include "sim/vocabulary.h"

static const TsArchetype *load_player(TsContent *content, const char *name, TsReport *report)
{
    const char *blamed = content->project->path ? content->project->path : content->map->file->path;
    if (!ts_table_get(&content->project->prefabs, name)) {
        TsNearest nearest = {.best = ts_prefab_nearest(content->project, name)};
        ts_report_add(
            report, TS_ERROR, blamed, content->project->path ? content->project->game_line : 0,
            _("there is no prefab \"%s\" for the player%s"), name, ts_nearest_hint(&nearest).text);
        return NULL;
    }
    const TsArchetype *prefab = ts_content_load_prefab(content, name, report);
    if (!prefab || (prefab->mask & TS_BIT(TS_PLAYER))) {
        return prefab;
    }
    TsArchetype *playable = ts_archetype_derive(content, prefab, TS_BIT(TS_PLAYER));
    TsFieldReader reader = ts_content_reader(content, report);
    reader.file = ts_table_get(&content->project->prefabs, name);
    return ts_archetype_finish(content, playable, &reader) &&
                   ts_content_load_wanted(content, report)
               ? playable
               : NULL;
}

static const TsArchetype *archetype_at(const TsContent *content, int32_t placement)
{
    return content->archetypes.items[content->placements.items[placement].archetype];
}

/* The placement of each player, or -1, as a world will seat them. */
typedef struct Seats {
    int32_t of[TS_MOST_PLAYERS];
} Seats;

static Seats find_seats(const TsContent *content)
{
    Seats seats = {{-1, -1, -1, -1}};
    for (int unnumbered = 0; unnumbered < 2; unnumbered++) {
        for (int32_t at = 0; (size_t)at < content->placements.count; at++) {
            const TsPlayer *player =
                ts_archetype_get(content, archetype_at(content, at), TS_PLAYER);
            if (!player || (player->number == 0) != unnumbered) {
                continue;
            }
            int seat = unnumbered ? 0 : player->number - 1;
            while (unnumbered && seat + 1 < TS_MOST_PLAYERS && seats.of[seat] >= 0) {
                seat++;
            }
            seats.of[seat] = seats.of[seat] < 0 ? at : seats.of[seat];
        }
    }
    return seats;
}

static const char *recorded(const TsContent *content, int player, const char *name)
{
    return content->past ? ts_progress_get(content->past, NULL, 0, player, name) : NULL;
}

static TsVec within_reach(TsVec place)
{
    return (TsVec){ts_clamp(place.x, -TS_FARTHEST, TS_FARTHEST),
                   ts_clamp(place.y, -TS_FARTHEST, TS_FARTHEST)};
}

static const TsObject *find_arrival(TsContent *content, TsReport *report)
{
    const char *name = content->past ? content->past->arrival : NULL;
    if (!name || !*name) {
        return NULL;
    }
    TsNearest nearest;
    const TsObject *object = ts_object_named(content->map, name, &nearest);
    if (!object) {
        ts_warn(report, content->map->file->path, 0,
                _("there is no object \"%s\" for the players to arrive at%s"), name,
                ts_nearest_hint(&nearest).text);
        return NULL;
    }
    const uint32_t *placement = ts_index_find(&content->placed_objects, (uint32_t)object->id);
    content->arrival = placement ? (int32_t)*placement : -1;
    return object;
}

static const TsObject *find_home(const TsContent *content, int number)
{
    const char *text = recorded(content, number, TS_RECORD_HOME);
    int64_t id = 0;
    return text && ts_parse_integer(text, &id) && id > 0 && id <= INT32_MAX
               ? ts_map_object(content->map, (int32_t)id)
               : NULL;
}

/* False when nothing but the map says where this player starts. */
static bool find_feet(TsContent *content, int number, bool is_first, TsVec *feet, TsReport *report)
{
    const char *x = recorded(content, number, TS_RECORD_X);
    const char *y = recorded(content, number, TS_RECORD_Y);
    const TsObject *home = find_home(content, number);
    const TsObject *arrival = find_arrival(content, report);
    if (is_first && content->start.placed) {
        *feet = content->start.at;
        if (!content->map->infinite && !ts_box_contains(content->bounds, *feet)) {
            ts_warn(report, content->map->file->path, 0,
                    _("the player is to start at %s,%s, which is outside the map"),
                    ts_number_text(feet->x).text, ts_number_text(feet->y).text);
        }
        return true;
    }
    if (!home && x && y && ts_parse_number(x, &feet->x) && ts_parse_number(y, &feet->y)) {
        return true;
    }
    home = home ? home : arrival;
    if (home) {
        TsBox box = ts_object_drawn(content->map, home);
        *feet = (TsVec){ts_box_centre(box).x, box.max.y};
    }
    return home != NULL;
}

/* `first` is the first player's placement, or -1 for that player. Returns this one's. */
static int32_t place_player(TsContent *content, int number, int32_t at, int32_t first,
                            TsReport *report)
{
    const char *prefab = first < 0 ? content->start.player : NULL;
    const char *carried = recorded(content, number, TS_RECORD_PREFAB);
    bool on_map = at >= 0;
    if (!on_map) {
        bool is_known = carried && ts_table_get(&content->project->prefabs, carried);
        prefab = prefab ? prefab : is_known ? carried : content->project->player;
        const char *known = recorded(content, number, TS_RECORD_NAME);
        char *name = first < 0 ? ts_strdup("player") : ts_format("player%d", number);
        at = (int32_t)content->placements.count;
        ts_array_push(
            &content->placements,
            (TsPlacement){.name = ts_names_add(&content->names, known && *known ? known : name),
                          .layer = -1});
        free(name);
    }
    const TsArchetype *player =
        prefab ? load_player(content, prefab, report) : archetype_at(content, at);
    if (!player) {
        return -1;
    }
    TsPlacement *placement = &content->placements.items[at];
    TsVec feet;
    placement->archetype = player->index;
    if (find_feet(content, number, first < 0, &feet, report)) {
        placement->feet = within_reach(feet);
    } else if (!on_map) {
        placement->feet = first < 0 ? ts_find_start(content, ts_archetype_size(content, player))
                                    : content->placements.items[first].feet;
    }
    return at;
}

bool ts_content_place_players(TsContent *content, TsReport *report)
{
    Seats seats = find_seats(content);
    bool is_empty = seats.of[0] < 0 && seats.of[1] < 0 && seats.of[2] < 0 && seats.of[3] < 0;
    int32_t first = -1;
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        if (seats.of[seat] >= 0 || (is_empty && !seat) ||
            recorded(content, seat + 1, TS_RECORD_PREFAB)) {
            int32_t at = place_player(content, seat + 1, seats.of[seat], first, report);
            if (at < 0) {
                return false;
            }
            first = first < 0 ? at : first;
        }
    }
    return true;
}

/* False for a record about another map, or about something that this one no longer has. */
static bool find_holder(const TsContent *content, const Seats *seats, const TsRecord *record,
                        int32_t *placement)
{
    if (record->map && !ts_equal(record->map, ts_names_text(&content->names, content->map_name))) {
        return false;
    }
    const uint32_t *placed = ts_index_find(&content->placed_objects, (uint32_t)record->object);
    *placement = record->player ? seats->of[record->player - 1] : -1;
    if (record->object && placed &&
        archetype_at(content, (int32_t)*placed)->mask & TS_BIT(TS_PERSISTENCE)) {
        *placement = (int32_t)*placed;
    }
    return *placement >= 0 || !(record->object || record->player);
}

static bool resolve_record(TsContent *content, const TsRecord *record, TsRecollection *known)
{
    const TsVariables *variables = known->placement < 0
                                       ? &content->globals
                                       : &archetype_at(content, known->placement)->variables;
    known->is_gone = record->object && ts_equal(record->name, TS_RECORD_GONE);
    if (known->is_gone) {
        return true;
    }
    TsHint hint;
    if (!(ts_variables_find(variables, record->name) ||
          (record->player && ts_equal(record->name, TS_RECORD_HEALTH))) ||
        !ts_place_find(&(TsScope){&TS_VOCABULARY, variables}, record->name, &known->place, &hint)) {
        return false;
    }
    /* A range may have narrowed since the game was saved. */
    if (ts_field_is_numeric(known->place.field)) {
        return ts_parse_number(record->value, &known->value);
    }
    char *base = ts_path_join(content->root, TS_PROJECT_FILE);
    TsFieldReader reader = ts_content_reader(content, NULL);
    reader.file = base;
    reader.schema = &TS_VARIABLE_SCHEMA;
    bool good = ts_field_read_scalar(&reader, known->place.field, record->value, &known->value);
    free(base);
    return good;
}

bool ts_content_recollect(TsContent *content, TsReport *report)
{
    Seats seats = find_seats(content);
    for (size_t i = 0; content->past && i < content->past->records.count; i++) {
        const TsRecord *record = &content->past->records.items[i];
        TsRecollection known = {0};
        if (find_holder(content, &seats, record, &known.placement) &&
            resolve_record(content, record, &known)) {
            ts_array_push(&content->recollections, known);
            content->digest =
                ts_hash_number(ts_hash_text(content->digest, record->name), known.value);
        }
    }
    return ts_content_load_wanted(content, report);
}

static const TsArchetype *load_bot(TsContent *content, const TsArchetype *player, const char *path,
                                   TsReport *report)
{
    TsArchetype *bot = ts_archetype_derive(content, player, TS_BIT(TS_BRAIN));
    bot->declared = player->variables;
    TsFieldReader reader = ts_content_reader(content, report);
    reader.file = path;
    reader.schema = &TS_BRAIN_KIND.schema;
    return ts_field_read(&reader, &reader.schema->fields[0], ts_path_name(path),
                         ts_archetype_get(content, bot, TS_BRAIN)) &&
                   ts_archetype_finish(content, bot, &reader) &&
                   ts_content_load_wanted(content, report)
               ? bot
               : NULL;
}

/* They come last and leave the digest alone, so that what they record replays without them. */
bool ts_content_load_bots(TsContent *content, TsReport *report)
{
    uint64_t digest = content->digest;
    Seats seats = find_seats(content);
    bool good = true;
    for (int seat = 0; seat < TS_MOST_PLAYERS; seat++) {
        if (content->start.bots[seat] && seats.of[seat] >= 0) {
            content->bots[seat] = load_bot(content, archetype_at(content, seats.of[seat]),
                                           content->start.bots[seat], report);
            good &= content->bots[seat] != NULL;
        }
    }
    content->digest = digest;
    return good;
}
