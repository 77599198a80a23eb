/* The menus of the project's screens. */
#include "game/ui/pages.h"

#include "base/i18n.h"
#include "base/number.h"
#include "base/path.h"
#include "game/flow_parts.h"
#include "game/host.h"

TsItem *ts_add_button(TsFlow *flow, TsPage *page, const char *label, TsItemAction *act)
{
    ts_menu_add(&page->menu, (TsItem){TS_ITEM_BUTTON, ts_flow_say(flow, label), act});
    return &page->menu.items.items[page->menu.items.count - 1];
}

void ts_begin_subpage(TsFlow *flow, TsPage *page, const char *name, const char *heading)
{
    page->name = name;
    page->heading = ts_flow_say(flow, heading);
    page->leave = ts_flow_close_page;
}

void ts_go_back(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    flow->pages[flow->depth - 1].leave(flow);
}

void ts_add_back(TsFlow *flow, TsPage *page)
{
    ts_add_button(flow, page, N_("Back"), ts_go_back);
}

/* An item's index is an errand. */
static void load(TsFlow *flow, const TsMenuEvent *event)
{
    ts_flow_load(flow, (TsErrand)event->index, NULL);
}

static void load_again(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_load(flow, TS_ERRAND_AGAIN, NULL);
}

static void build_new_game_question(TsFlow *flow, TsPage *page)
{
    ts_begin_subpage(flow, page, "question", N_("Start a new game?"));
    page->text = ts_flow_say(flow, N_("It will replace your saved game."));
    ts_add_back(flow, page);
    ts_add_button(flow, page, N_("New game"), load_again);
}

/* An item's index is one of the title's openings, or -1. */
static void begin(TsFlow *flow, const TsMenuEvent *event)
{
    const TsScreen *title = &flow->project->screens.items[TS_SCREEN_TITLE];
    flow->errand_map = event->index < 0 ? NULL : title->openings.items[event->index].map;
    if (flow->has_save) {
        ts_flow_open_page(flow, build_new_game_question);
    } else {
        load_again(flow, event);
    }
}

static void resume(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_resume(flow);
}

static void save(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_save(flow);
}

static void quit(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    flow->quitting = true;
}

static void go_to_title(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_load(flow, TS_ERRAND_TITLE, NULL);
}

static void save_and_leave(TsFlow *flow, const TsMenuEvent *event)
{
    if (ts_flow_save(flow)) {
        flow->way_out(flow, event);
    }
}

static void build_save_question(TsFlow *flow, TsPage *page)
{
    ts_begin_subpage(flow, page, "save-question", N_("Save first?"));
    ts_add_button(flow, page, N_("Save"), save_and_leave);
    ts_add_button(flow, page, N_("Do not save"), flow->way_out);
    ts_add_back(flow, page);
}

/* An item's index says whether it ends the program. */
static void leave(TsFlow *flow, const TsMenuEvent *event)
{
    flow->way_out = event->index ? quit : go_to_title;
    if (flow->phase == TS_PHASE_PAUSE && ts_flow_keeps_saves(flow) &&
        ts_world_game(flow->level->world)->tick != flow->saved_tick) {
        ts_flow_open_page(flow, build_save_question);
    } else {
        flow->way_out(flow, event);
    }
}

static void add_ways_out(TsFlow *flow, TsPage *page)
{
    if (flow->has_title && flow->seen != TS_PHASE_TITLE) {
        ts_add_button(flow, page, N_("Back to title"), leave);
    }
#ifndef __EMSCRIPTEN__
    TsItem *item = ts_add_button(flow, page, N_("Quit"), leave);
    item->index = 1;
    item->key = flow->has_title ? '\0' : 'Q';
#endif
}

static void add_continue(TsFlow *flow, TsPage *page)
{
    if (flow->has_save) {
        ts_add_button(flow, page, N_("Continue"), load)->index = TS_ERRAND_CONTINUE;
    }
}

static void add_scores(TsFlow *flow, TsPage *page)
{
    if (flow->has_title && flow->project->scores.value) {
        ts_add_button(flow, page, N_("High scores"), ts_open_scores);
    }
}

static void offer_runs(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    if (!ts_host_offer_folder(flow->runs.folder)) {
        ts_flow_notify(flow, N_("The folder could not be opened"));
    }
}

static void build_runs(TsFlow *flow, TsPage *page)
{
    const TsKeptRuns *runs = &flow->runs;
    ts_begin_subpage(flow, page, "runs", N_("Recordings"));
    page->text = ts_flow_say(
        flow, runs->failed ? N_("The last recording could not be kept.")
                           : N_("This version records what you press in each game. Nothing is "
                                "sent: please pass the files on to the game's makers."));
    page->hint = ts_host_is_browser() ? NULL : runs->folder;
    TsNumberText count = ts_integer_text((int64_t)runs->count);
    ts_menu_add(&page->menu, (TsItem){TS_ITEM_FACT, ts_flow_say(flow, N_("Games recorded")),
                                      .values = {count.text}});
    if (runs->count) {
        ts_add_button(flow, page, ts_host_is_browser() ? N_("Download") : N_("Open the folder"),
                      offer_runs);
    }
    ts_add_back(flow, page);
}

static void open_runs(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_runs);
}

static void add_restart(TsFlow *flow, TsPage *page, const char *label)
{
    ts_add_button(flow, page, label, load_again)->key = flow->has_title ? '\0' : 'R';
}

static void fill_title(TsFlow *flow, TsPage *page)
{
    const TsScreen *screen = page->screen;
    page->heading = screen->heading ? page->heading : ts_flow_say(flow, flow->project->title);
    add_continue(flow, page);
    for (size_t i = 0; i < screen->openings.count; i++) {
        const char *label = screen->openings.items[i].label;
        ts_add_button(flow, page, label ? label : N_("New game"), begin)->index = (int)i;
    }
    if (!screen->openings.count) {
        ts_add_button(flow, page, N_("New game"), begin)->index = -1;
    }
    add_scores(flow, page);
    ts_add_button(flow, page, N_("Options"), ts_open_options);
}

static void fill_pause(TsFlow *flow, TsPage *page)
{
    page->leave = ts_flow_resume;
    ts_add_button(flow, page, N_("Resume"), resume);
    if (ts_flow_keeps_saves(flow)) {
        ts_add_button(flow, page, N_("Save"), save);
    } else {
        add_restart(flow, page, N_("Restart"));
    }
    ts_add_button(flow, page, N_("Options"), ts_open_options);
}

static void fill_end(TsFlow *flow, TsPage *page)
{
    bool lost = flow->seen == TS_PHASE_GAME_OVER;
    if (lost) {
        add_continue(flow, page);
    }
    if (!flow->has_save) {
        add_restart(flow, page, lost ? N_("Try again") : N_("Play again"));
    }
    add_scores(flow, page);
}

const char *ts_filled_in(TsFlow *flow, TsPage *page, const char *text)
{
    TsBuffer filled = {0};
    ts_wording_fill(&flow->wording, text, &filled);
    const char *kept = ts_page_keep(page, ts_buffer_text(&filled));
    ts_buffer_free(&filled);
    return kept;
}

static void build_screen(TsFlow *flow, TsPage *page)
{
    const TsScreen *screen = page->screen = &flow->project->screens.items[flow->seen];
    page->name = screen->name;
    page->heading = ts_filled_in(flow, page, screen->heading);
    page->text = ts_filled_in(flow, page, screen->text);
    if (flow->seen == TS_PHASE_LOADING) {
        return;
    }
    if (flow->seen == TS_PHASE_TITLE) {
        fill_title(flow, page);
    } else if (flow->seen == TS_PHASE_PAUSE) {
        fill_pause(flow, page);
    } else {
        fill_end(flow, page);
    }
    if (flow->runs.folder) {
        ts_add_button(flow, page, N_("Recordings"), open_runs);
    }
    add_ways_out(flow, page);
}

void ts_open_screen(TsFlow *flow)
{
    ts_flow_open_page(flow, build_screen);
    flow->new_score = -1;
    if (flow->seen == TS_PHASE_GAME_OVER || flow->seen == TS_PHASE_ENDING) {
        ts_enter_score(flow);
    }
}

static void forget_unusable_files(TsFlow *flow)
{
    ts_strings_free(&flow->store.set_aside);
    ts_flow_close_page(flow);
}

static void build_unusable_files(TsFlow *flow, TsPage *page)
{
    ts_begin_subpage(flow, page, "unusable-files", N_("A file could not be used"));
    page->leave = forget_unusable_files;
    page->text = ts_flow_say(flow, N_("It is damaged, or comes from another version of the game. "
                                      "It has been kept under a new name:"));
    TsBuffer paths = {0};
    for (size_t i = 0; i < flow->store.set_aside.count; i++) {
        ts_buffer_printf(&paths, "\n%s", ts_path_name(flow->store.set_aside.items[i]));
    }
    char *text = ts_format("%s%s", page->text, ts_buffer_text(&paths));
    page->text = ts_page_keep(page, text);
    page->hint = flow->store.folder;
    free(text);
    ts_buffer_free(&paths);
    ts_add_button(flow, page, N_("OK"), ts_go_back);
}

void ts_tell_of_unusable_files(TsFlow *flow)
{
    if (flow->store.set_aside.count && flow->phase == TS_PHASE_TITLE && flow->depth == 1) {
        ts_flow_open_page(flow, build_unusable_files);
    }
}
