/* The Game menu, and its buttons in the header. */
#include "base/i18n.h"
#include "editor/document/game_window.h"
#include "editor/document/review.h"
#include "editor/document/simulation.h"
#include "editor/ui/map/map_page.h"
#include "editor/ui/play/stray_keys.h"
#include "editor/ui/play/timeline_bar.h"
#include "editor/ui/window/window_parts.h"

/* In the view's pixels: what is nearer to its edge counts as out of view. */
#define EDGE 40.0

/* The bits of `play_mode`. */
enum { SEEN = 1, PAUSED = 2, SLOW = 4, BREAKS = 8 };

typedef enum Start { ON_THE_MAP, AT_THE_POINTER, AT_THE_TITLE } Start;

static TsDebugger *debugger_of(TsWindow *self)
{
    return ts_workbench_debugger(self->workbench);
}

static TsSimulation *simulation_of(TsWindow *self)
{
    return ts_workbench_simulation(self->workbench);
}

static const char *map_to_play(TsWindow *self)
{
    return self->last_map ? self->last_map->path : ts_workbench_project(self->workbench)->first_map;
}

static TsMapPage *page_to_play(TsWindow *self)
{
    return TS_MAP_PAGE(adw_tab_page_get_child(ts_window_tab_of(self, self->last_map)));
}

static bool can_play(gpointer window, int start)
{
    TsWindow *self = window;
    return start == AT_THE_TITLE     ? ts_workbench_project(self->workbench)->first_map != NULL
           : start == AT_THE_POINTER ? self->last_map != NULL
                                     : map_to_play(self) != NULL;
}

/* The game reports anew whatever is still wrong. */
static void play(gpointer window, int start)
{
    TsWindow *self = window;
    TsPlayPlan plan = {start == AT_THE_TITLE ? NULL : map_to_play(self), start == AT_THE_POINTER};
    if (plan.placed) {
        plan.at = ts_map_page_pointer(page_to_play(self));
    }
    ts_window_settle(self);
    g_list_store_remove_all(ts_workbench_messages(self->workbench));
    ts_playtest_start(self->playtest, plan);
}

static TS_WINDOW_QUESTION(is_simulating)
{
    return ts_simulation_map(simulation_of(window)) != NULL;
}

static TS_WINDOW_QUESTION(can_simulate)
{
    return TS_WINDOW(window)->last_map || is_simulating(window, 0);
}

static void simulate(gpointer window, int start)
{
    TsWindow *self = window;
    if (is_simulating(self, 0) && start == ON_THE_MAP) {
        ts_simulation_stop(simulation_of(self));
        return;
    }
    TsVec at = ts_map_page_pointer(page_to_play(self));
    ts_simulation_stop(simulation_of(self));
    ts_window_settle(self);
    ts_map_page_get_ready_to_watch(page_to_play(self));
    ts_simulation_start(simulation_of(self), self->last_map->path,
                        start == AT_THE_POINTER ? &at : NULL);
    if (!is_simulating(self, 0)) {
        ts_window_show_messages(self);
    }
}

static TS_WINDOW_QUESTION(is_running)
{
    return ts_playtest_state(TS_WINDOW(window)->playtest) != TS_PLAY_IDLE ||
           is_simulating(window, 0);
}

static TS_WINDOW_ACTION(stop)
{
    TsWindow *self = window;
    if (is_simulating(self, 0)) {
        ts_simulation_stop(simulation_of(self));
        return;
    }
    ts_playtest_stop(self->playtest);
    ts_messages_add(ts_workbench_messages(self->workbench), TS_MESSAGE_NOTE,
                    _("The game was stopped."));
}

static TS_WINDOW_QUESTION(is_seen)
{
    return ts_debugger_sight(debugger_of(window)) != NULL;
}

static TS_WINDOW_QUESTION(is_paused)
{
    return is_seen(window, 0) && ts_debugger_sight(debugger_of(window))->is_paused;
}

static TS_WINDOW_QUESTION(is_slow)
{
    return is_seen(window, 0) && ts_debugger_sight(debugger_of(window))->pace < 100;
}

/* A value that is still being typed counts from here on. */
static void set_pace(TsWindow *self, int64_t pace)
{
    ts_window_settle(self);
    ts_debugger_order(debugger_of(self), (TsLinkMessage){TS_LINK_PACE, .number = pace});
}

static TS_WINDOW_ACTION(hold)
{
    set_pace(window, is_paused(window, 0) ? ts_debugger_sight(debugger_of(window))->pace : 0);
}

static TS_WINDOW_ACTION(slow_down)
{
    set_pace(window, is_slow(window, 0) ? 100 : TS_SLOW_PACE);
}

static TS_WINDOW_ACTION(step)
{
    ts_window_settle(window);
    ts_debugger_order(debugger_of(window), (TsLinkMessage){TS_LINK_STEP});
}

static TS_WINDOW_QUESTION(has_breakpoints)
{
    return ts_debugger_has_any_breakpoint(debugger_of(window));
}

static TS_WINDOW_ACTION(clear_breakpoints)
{
    ts_debugger_clear_breakpoints(debugger_of(window));
}

static bool is_on_top(gpointer window G_GNUC_UNUSED, int value G_GNUC_UNUSED)
{
    return ts_game_window_is_on_top();
}

static TS_WINDOW_ACTION(keep_on_top)
{
    ts_game_window_keep_on_top(debugger_of(window), !ts_game_window_is_on_top());
}

static const TsUiAction ACTIONS[] = {
    {"play", N_("Play"), "F5", TS_MENU_PLAY, 0, play, can_play, .value = ON_THE_MAP,
     "media-playback-start-symbolic", N_("Plays the map, with all unsaved edits")},
    {"play-from-pointer", N_("Play from the Pointer"), "<Shift>F5", TS_MENU_PLAY, 0, play, can_play,
     .value = AT_THE_POINTER},
    {"play-from-title", N_("Play from the Title"), "<Control>F5", TS_MENU_PLAY, 0, play, can_play,
     .value = AT_THE_TITLE},
    {"simulate", N_("Simulate"), "F4", TS_MENU_PLAY, 0, simulate, can_simulate, is_simulating,
     .icon = "ts-simulate-symbolic", N_("Runs the level here on the map, with a slider for time")},
    {"simulate-from-pointer", N_("Simulate from the Pointer"), "<Shift>F4", TS_MENU_PLAY, 0,
     simulate, can_play, .value = AT_THE_POINTER},
    {"stop", N_("Stop"), "F8", TS_MENU_PLAY, 0, stop, is_running,
     .icon = "media-playback-stop-symbolic", .while_typing = true},

    {"hold", N_("Pause"), "F7", TS_MENU_PLAY, 10, hold, is_seen, is_paused,
     .icon = "media-playback-pause-symbolic"},
    {"step", N_("Single Step"), "<Shift>F7", TS_MENU_PLAY, 10, step, is_seen,
     .icon = "ts-step-symbolic"},
    {"slow", N_("Slow Motion"), "<Control>F7", TS_MENU_PLAY, 10, slow_down, is_seen, is_slow,
     .icon = "ts-slow-symbolic"},
    {"clear-breakpoints", N_("Remove All Breakpoints"), NULL, TS_MENU_PLAY, 11, clear_breakpoints,
     has_breakpoints},
    {"game-on-top", N_("Keep the Game on Top"), NULL, TS_MENU_PLAY, 11, keep_on_top,
     .is_on = is_on_top},
};

/* The watched entity, or else the first player that is listed. */
static TsBox subject_of(const TsSight *sight)
{
    const TsSeenEntity *subject = ts_sight_entity(sight, sight->watched);
    for (size_t i = 0; !subject && i < sight->entities.count; i++) {
        subject = sight->entities.items[i].is_player ? &sight->entities.items[i] : NULL;
    }
    return subject ? subject->box : sight->camera;
}

/* The map goes along with a seek in a playtest, into other maps too, and with a replay that halts.
 * It stays where it is during play, and when that is paused. */
static void follow_seeking(TsWindow *self)
{
    const TsSight *sight = ts_debugger_sight(debugger_of(self));
    int64_t former = self->seen_tick;
    self->seen_tick = sight ? sight->tick : INT64_MAX;
    const TsTake *take = ts_review_take(ts_workbench_review(self->workbench));
    if (!sight || !sight->is_paused || is_simulating(self, 0) || !self->last_map ||
        (self->play_mode & PAUSED ? sight->tick == former
                                  : sight->tick >= former && !(take && take->is_replay))) {
        return;
    }
    TsVec place = ts_box_centre(subject_of(sight));
    double scale = ts_viewport_view(ts_page_viewport(TS_PAGE(page_to_play(self))))->scale;
    if (ts_window_document(self) == self->last_map &&
        !ts_debugger_shows(debugger_of(self), self->last_map) && *sight->map) {
        g_autofree char *map = g_strdup(sight->map);
        ts_open_path(GTK_WIDGET(self), map);
    }
    if (!ts_debugger_shows(debugger_of(self), self->last_map)) {
        return;
    }
    TsPage *page = TS_PAGE(page_to_play(self));
    const TsView *view = ts_viewport_view(ts_page_viewport(page));
    if (view->size.x <= 0) {
        ts_page_look_at(page, place, scale);
    } else if (!ts_box_contains(ts_box_grown(ts_view_box(view), -EDGE / view->scale), place)) {
        ts_page_look_at(page, place, view->scale);
    }
}

/* News come many times a second, and seldom change a button. */
static void follow_workbench(TsWindow *self, const TsChange *change)
{
    if (!self->playtest) {
        return;
    }
    if (change->kind == TS_CHANGE_CLOSED &&
        g_strcmp0(change->document->path, ts_simulation_map(simulation_of(self))) == 0 &&
        !ts_workbench_find(self->workbench, change->document->path)) {
        ts_simulation_stop(simulation_of(self));
    } else if (change->kind == TS_CHANGE_HALTED) {
        if (!gtk_window_is_active(GTK_WINDOW(self))) {
            ts_stray_keys_expect(GTK_WINDOW(self));
        }
        gtk_window_present(GTK_WINDOW(self));
    }
    if (change->kind != TS_CHANGE_LIVE) {
        return;
    }
    follow_seeking(self);
    int mode = is_seen(self, 0) * SEEN | is_paused(self, 0) * PAUSED | is_slow(self, 0) * SLOW |
               has_breakpoints(self, 0) * BREAKS;
    if ((mode ^ self->play_mode) & SEEN) {
        ts_window_show_live(self, mode & SEEN);
        gtk_widget_set_visible(self->debug_buttons, mode & SEEN);
    }
    if (mode != self->play_mode) {
        self->play_mode = mode;
        ts_window_update_actions(self);
    }
}

void ts_window_add_play_actions(TsWindow *self)
{
    static const char *const WHILE_RUNNING[] = {"hold", "step", "slow"};
    ts_stray_keys_watch(GTK_WINDOW(self));
    ts_actions_add(self->actions, ACTIONS, TS_COUNT(ACTIONS), self);
    GtkWidget *button = ts_actions_button(self->actions, "play");
    g_object_set(button, "has-frame", TRUE, "child",
                 g_object_new(ADW_TYPE_BUTTON_CONTENT, "icon-name", "media-playback-start-symbolic",
                              "label", _("Play"), NULL),
                 NULL);
    gtk_accessible_reset_property(GTK_ACCESSIBLE(button), GTK_ACCESSIBLE_PROPERTY_LABEL);
    self->debug_buttons = g_object_new(GTK_TYPE_BOX, "visible", FALSE, NULL);
    for (size_t i = 0; i < TS_COUNT(WHILE_RUNNING); i++) {
        gtk_box_append(GTK_BOX(self->debug_buttons),
                       ts_actions_button(self->actions, WHILE_RUNNING[i]));
    }
    adw_header_bar_pack_end(self->header, ts_actions_button(self->actions, "stop"));
    adw_header_bar_pack_end(self->header, ts_styled(button, "suggested-action"));
    debugger_of(self);
    gtk_box_insert_child_after(GTK_BOX(gtk_widget_get_parent(self->over_bottom)),
                               ts_timeline_bar_new(self->workbench, self->actions),
                               self->over_bottom);
    ts_follow(self->workbench, follow_workbench, self);
}
