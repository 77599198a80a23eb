#include "editor/verify/levels.h"

#include "base/i18n.h"
#include "base/path.h"
#include "editor/verify/prospects.h"
#include "editor/verify/walls.h"
#include "map/map.h"

typedef struct Level Level;
typedef TS_ARRAY(Level *) Levels;

struct Level {
    char *path;
    TsBaggage baggage;
    bool is_due;      /* it has not been looked at with all its baggage */
    bool is_start;    /* of the game, or of a playtest */
    bool is_stray;    /* the game does not come to it */
    bool is_unplaced; /* players come to it without an object to arrive at */

    /* What the last look showed. */
    bool is_loaded, has_player, may_win, is_endless;
    int line;
    Levels next;
    TsReport doors, findings;

    bool is_found;    /* serves walks from level to level */
    bool is_dead_end; /* and has been warned of */
};

typedef struct Game {
    TsProject *project;
    TsAssets *assets;
    const atomic_bool *cancelled;
    TsTable levels;       /* by their absolute paths */
    bool has_gaps;        /* a level of the game may lead to maps that are not known */
    bool is_past_its_own; /* levels that turn up from now on are stray */
} Game;

static Level *level_at(Game *game, const char *path)
{
    char *absolute = ts_disk_absolute(path);
    Level *level = ts_table_get(&game->levels, absolute);
    if (!level) {
        level = TS_NEW(Level);
        *level = (Level){ts_strdup(path), .is_due = true, .is_stray = game->is_past_its_own};
        ts_table_set(&game->levels, absolute, level);
    }
    free(absolute);
    return level;
}

static void warn_of_door(const TsObject *object, const char *title, TsLack lack, TsReport *report)
{
    const char *file = object->origin.file;
    int line = object->origin.line;
    if (lack.kind == TS_LACKS_VALUE) {
        ts_warn(report, file, line,
                _("%s: this door has no key: nothing on this map, or on the way to it, gives the "
                  "\"%s\" that it needs"),
                title, lack.name);
    } else if (lack.kind == TS_LACKS_TAG) {
        ts_warn(report, file, line,
                _("%s: this door has no key: nothing on this map has the tag \"%s\""), title,
                lack.name);
    } else if (lack.kind == TS_LACKS_SIGNAL) {
        ts_warn(report, file, line,
                _("%s: this door has no key: nothing sends it the signal \"%s\""), title,
                lack.name);
    } else {
        ts_warn(report, file, line, _("%s: this door has no key: nothing can open it"), title);
    }
}

static void judge_actor(const Game *game, Level *level, const TsMap *map, const TsActor *actor)
{
    /* Outside a project a map is played by itself, and then any exit wins. */
    bool is_single = !game->project->path;
    level->may_win |= actor->wins || (is_single && (actor->leaves || actor->leads_nowhere));
    const TsObject *object = actor->object ? ts_map_object(map, (int32_t)actor->object) : NULL;
    if (!object) {
        return;
    }
    char *title = ts_object_title(object);
    level->has_player |= (actor->archetype->mask & TS_BIT(TS_PLAYER)) != 0;
    if (actor->is_door && !actor->opens) {
        warn_of_door(object, title, actor->lack, &level->doors);
    }
    if (!is_single && actor->leads_nowhere && !actor->leaves && !actor->wins) {
        ts_warn(&level->findings, object->origin.file, object->origin.line,
                _("%s: this exit leads nowhere, since it names no map"), title);
    }
    free(title);
}

static Level *level_beyond(Game *game, const TsProspects *prospects, const TsWayOut *way)
{
    char *path =
        ts_path_join(game->project->folder, ts_names_text(&prospects->content->names, way->map));
    Level *level = level_at(game, path);
    free(path);
    return level;
}

static void follow_ways_out(Game *game, Level *level, const TsProspects *prospects)
{
    for (size_t i = 0; game->project->path && i < prospects->ways_out.count; i++) {
        const TsWayOut *way = &prospects->ways_out.items[i];
        Level *next = level_beyond(game, prospects, way);
        ts_array_push(&level->next, next);
        /* What a stray map holds does not help those who play the game. */
        if (next->is_stray == level->is_stray) {
            next->is_due |= ts_prospects_pack(prospects, &next->baggage);
            next->is_unplaced |= !way->names_arrival;
        }
    }
}

static bool exists(const Game *game, const Level *level)
{
    return ts_files_kind(game->project->files, level->path) == TS_FILE_REGULAR;
}

static void look_at(Game *game, Level *level)
{
    TsContent *content = ts_content_new(ts_project_share(game->project), game->assets);
    level->is_due = false;
    level->next.count = 0;
    ts_report_free(&level->doors);
    ts_report_free(&level->findings);
    level->is_loaded = ts_content_load_map(content, level->path, &(TsStart){.placed = true}, NULL);
    bool leads_anywhere = !level->is_loaded;
    if (level->is_loaded) {
        TsProspects *prospects = ts_prospects_new(content, &level->baggage);
        level->line = content->map->origin.line;
        level->is_endless = prospects->may_lose;
        leads_anywhere = prospects->leads_anywhere;
        ts_check_walls(content, &level->findings);
        for (size_t i = 0; i < prospects->actors.count; i++) {
            judge_actor(game, level, content->map, prospects->actors.items[i]);
        }
        follow_ways_out(game, level, prospects);
        ts_prospects_free(prospects);
    }
    level->may_win |= leads_anywhere;
    game->has_gaps |= leads_anywhere && !level->is_stray && exists(game, level);
    ts_content_unref(content);
}

static void explore(Game *game)
{
    for (bool is_done = false; !is_done;) {
        is_done = true;
        for (size_t i = 0; i < game->levels.entries.count; i++) {
            Level *level = game->levels.entries.items[i].value;
            if (level->is_due && !(game->cancelled && *game->cancelled)) {
                look_at(game, level);
                is_done = false;
            }
        }
    }
}

/* The level, and all that it leads to. Free the array. */
static Levels onward_from(Level *start)
{
    Levels found = {0};
    ts_array_push(&found, start);
    start->is_found = true;
    for (size_t i = 0; i < found.count; i++) {
        const Levels *next = &found.items[i]->next;
        for (size_t j = 0; j < next->count; j++) {
            if (!next->items[j]->is_found) {
                next->items[j]->is_found = true;
                ts_array_push(&found, next->items[j]);
            }
        }
    }
    for (size_t i = 0; i < found.count; i++) {
        found.items[i]->is_found = false;
    }
    return found;
}

static bool leads_to(Level *from, const Level *to)
{
    Levels onward = onward_from(from);
    bool leads = false;
    for (size_t i = 0; i < onward.count; i++) {
        leads |= onward.items[i] == to;
    }
    ts_array_free(&onward);
    return leads;
}

/* Only where the way ends is at fault: the last map, or the first of those that go round. */
static void judge_winning(const Game *game, Level *level, TsReport *report)
{
    Levels onward = onward_from(level);
    bool is_fine = game->project->scores.value != NULL;
    for (size_t i = 0; !is_fine && i < onward.count; i++) {
        const Level *other = onward.items[i];
        is_fine = other->may_win || other->is_endless || other->is_dead_end;
    }
    for (size_t i = 1; !is_fine && i < onward.count; i++) {
        is_fine = !leads_to(onward.items[i], level);
    }
    if (!is_fine) {
        level->is_dead_end = true;
        ts_warn(
            report, level->path, level->line,
            level->next.count
                ? _("there is no way to win: nothing wins on this map, or on those that it leads "
                    "to")
                : _("there is no way to win: nothing on this map wins, or leads to another map"));
    }
    ts_array_free(&onward);
}

static void judge_player(const Game *game, const Level *level, TsReport *report)
{
    const TsXml *xml = game->project->xml;
    const TsXmlNode *settings = xml ? ts_xml_child(xml->root, "game") : NULL;
    if (level->has_player || (settings && ts_xml_get(settings, "player"))) {
        return;
    }
    if (level->is_start) {
        ts_warn(report, level->path, level->line,
                _("this map has no player, so a \"%s\" starts where there is most room"),
                game->project->player);
    } else if (level->is_unplaced) {
        ts_warn(report, level->path, level->line,
                _("this map has no player, and an exit that leads here names no object to arrive "
                  "at"));
    }
}

static void judge(const Game *game, Level *level, TsReport *report)
{
    /* A map of no project is taken for a level only if it has a player: it may be another game's.
     */
    bool is_foreign = !game->project->path && !level->has_player;
    if (!level->is_loaded || is_foreign) {
        return;
    }
    ts_report_merge(report, &level->findings, TS_WARNING);
    if (!(level->is_stray && game->has_gaps)) {
        judge_player(game, level, report);
    }
    /* Through a gap, players may come with any key. */
    if (!game->has_gaps) {
        ts_report_merge(report, &level->doors, TS_WARNING);
        judge_winning(game, level, report);
    }
}

static void add_starts(Game *game)
{
    const TsProject *project = game->project;
    if (project->first_map) {
        level_at(game, project->first_map)->is_start = true;
    }
    for (size_t i = 0; i < project->screens.count; i++) {
        const TsScreen *screen = &project->screens.items[i];
        for (size_t j = 0; j < screen->openings.count; j++) {
            if (screen->openings.items[j].map) {
                level_at(game, screen->openings.items[j].map)->is_start = true;
            }
        }
    }
}

static void add_strays(Game *game, const TsStrings *maps)
{
    game->is_past_its_own = true;
    for (size_t i = 0; i < maps->count; i++) {
        Level *level = level_at(game, maps->items[i]);
        level->is_start |= level->is_stray;
    }
    explore(game);
    for (size_t i = 0; i < game->levels.entries.count; i++) {
        const Level *level = game->levels.entries.items[i].value;
        for (size_t j = 0; j < level->next.count; j++) {
            level->next.items[j]->is_start &= !level->next.items[j]->is_stray;
        }
    }
}

static void free_level(void *data)
{
    Level *level = data;
    ts_baggage_free(&level->baggage);
    ts_array_free(&level->next);
    ts_report_free(&level->doors);
    ts_report_free(&level->findings);
    free(level->path);
    free(level);
}

void ts_check_levels(TsProject *project, TsAssets *assets, const TsStrings *maps,
                     const atomic_bool *cancelled, TsReport *report)
{
    Game game = {project, assets, cancelled};
    if (project->path) {
        add_starts(&game);
    }
    explore(&game);
    add_strays(&game, maps);
    for (size_t i = 0; i < game.levels.entries.count; i++) {
        judge(&game, game.levels.entries.items[i].value, report);
    }
    ts_table_free(&game.levels, free_level);
}

static bool leads_only_back(Game *game, const TsProspects *prospects, const TsArchetype *archetype)
{
    bool leads_back = false;
    for (size_t i = 0; i < prospects->ways_out.count; i++) {
        const TsWayOut *way = &prospects->ways_out.items[i];
        if (way->actor->archetype == archetype) {
            if (way->actor->wins || !level_beyond(game, prospects, way)->is_found) {
                return false;
            }
            leads_back = true;
        }
    }
    return leads_back;
}

void ts_find_ways_back(const TsContent *content, TsIndex *objects)
{
    if (!content->project->path || !content->project->first_map) {
        return;
    }
    Game game = {content->project, content->assets};
    Level *first = level_at(&game, content->project->first_map);
    Level *here = level_at(&game, content->map->file->path);
    explore(&game);
    here->next.count = 0;
    Levels earlier = onward_from(first);
    for (size_t i = 0; i < earlier.count; i++) {
        earlier.items[i]->is_found = true;
    }
    here->is_found = true;

    TsContent *own = ts_content_new(ts_project_share(game.project), game.assets);
    if (ts_content_load_map(own, here->path, &(TsStart){.placed = true}, NULL)) {
        TsProspects *prospects = ts_prospects_new(own, &here->baggage);
        for (size_t i = 0; i < own->placements.count; i++) {
            const TsPlacement *placement = &own->placements.items[i];
            if (leads_only_back(&game, prospects, own->archetypes.items[placement->archetype])) {
                ts_index_set(objects, placement->object, 0);
            }
        }
        ts_prospects_free(prospects);
    }
    ts_content_unref(own);
    ts_array_free(&earlier);
    ts_table_free(&game.levels, free_level);
}
