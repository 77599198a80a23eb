#include "base/i18n.h"
#include "draw/hud.h"
#include "game/flow_parts.h"
#include "game/host.h"
#include "game/input/labels.h"
#include "game/log.h"
#include "game/ui/pages.h"
#include "sim/readout.h"

#define NOTICE_SECONDS 2.0
#define SCREEN_MUSIC_FADE 0.5

static bool read_value(const char *name, TsWordingValue *value, void *context)
{
    const TsFlow *flow = context;
    const TsWorld *world = flow->level->world;
    const TsScoreSettings *scores = &flow->project->scores;
    bool is_best = scores->value && ts_equal(name, TS_BEST_SCORE);
    TsReadout readout = {0};
    bool found =
        ts_readout(world, ts_subject_of_players(world), is_best ? scores->value : name, &readout);
    *value = (TsWordingValue){readout.number, readout.text};
    if (is_best) {
        double record = flow->scores.count ? flow->scores.items[0].value : 0;
        bool beaten = !scores->lowest && flow->seen != TS_PHASE_TITLE && readout.number > record;
        value->number = beaten ? readout.number : record;
    }
    return found || is_best;
}

static bool name_control(const char *action, TsBuffer *out, void *context)
{
    const TsFlow *flow = context;
    return ts_control_label(&flow->input, action, &flow->wording, out);
}

void ts_flow_speak(TsFlow *flow, size_t language)
{
    ts_languages_choose(&flow->languages, language, flow->project->files, flow->report);
    ts_skin_use_font(&flow->skin, flow->languages.items[language].font, flow->report);
}

static void choose_language(TsFlow *flow, bool a_person)
{
    const char *asked = flow->level->settings->language;
    const char *code = asked ? asked : flow->options.language;
    int language = code ? ts_languages_find(&flow->languages, code) : -1;
    if (asked && language < 0) {
        ts_warn(flow->report, NULL, 0, _("the game does not have the language \"%s\""), asked);
    }
    language = language < 0 && a_person ? ts_host_language(&flow->languages) : language;
    ts_flow_speak(flow, language < 0 ? 0 : (size_t)language);
}

static void load_backdrops(TsFlow *flow)
{
    for (size_t i = 0; i < TS_SCREEN_COUNT; i++) {
        const char *path = flow->project->screens.items[i].map;
        TsReport problems = {0};
        flow->backdrops[i] =
            path ? ts_tiled_load(flow->level->assets, path, TS_TILED_MAP, &problems) : NULL;
        ts_report_merge(flow->report, &problems, TS_WARNING);
        ts_report_free(&problems);
    }
}

/* A faulty widget would otherwise just be missing. */
static void check_widgets(const TsFlow *flow)
{
    TsReport problems = {0};
    ts_hud_check(flow->level->world->content, &problems);
    ts_report_merge(flow->report, &problems, TS_WARNING);
    ts_report_free(&problems);
}

static void meet_player(TsFlow *flow)
{
    const TsProject *project = flow->project;
    ts_store_open(&flow->store, project, flow->report);
    if (flow->store.folder) {
        char *path = ts_format("%s/log.txt", flow->store.folder);
        ts_log_copy_to(path);
        free(path);
    }
    flow->has_title = ts_level_is_whole_game(flow->level);
    ts_options_load(&flow->options, project, &flow->store, flow->report);
    if (flow->has_title) {
        ts_scores_load(&flow->scores, &project->scores, &flow->store, flow->report);
    }
    ts_kept_runs_open(&flow->runs, &flow->store, flow->level);
    ts_flow_find_save(flow);
    load_backdrops(flow);
}

TsFlow *ts_flow_new(TsLevel *level, bool a_person, TsReport *report)
{
    TsFlow *flow = TS_NEW(TsFlow);
    flow->level = level;
    flow->project = level->project;
    flow->report = report;
    flow->wording = (TsWording){&flow->languages.catalog, read_value, name_control, flow};
    ts_options_start(&flow->options, flow->project);
    if (a_person) {
        meet_player(flow);
    }
    ts_input_init(&flow->input, flow->project, &flow->options.keymap);
    ts_skin_init(&flow->skin, flow->project, level->assets, report);
    ts_languages_init(&flow->languages, flow->project);
    choose_language(flow, a_person);
    check_widgets(flow);
    flow->loads_slowly = level->load_seconds > TS_NOTICEABLE_LOAD;
    ts_flow_enter(flow, flow->has_title ? TS_PHASE_TITLE : TS_PHASE_PLAY);
    return flow;
}

static void save_choices(TsFlow *flow)
{
    if (flow->options.xml) {
        ts_options_save(&flow->options, flow->project, &flow->store, flow->report);
    }
}

void ts_flow_free(TsFlow *flow)
{
    if (!flow) {
        return;
    }
    save_choices(flow);
    ts_kept_runs_write(&flow->runs, flow->level, flow->report);
    ts_kept_runs_close(&flow->runs);
    ts_flow_cut(flow);
    ts_speaker_close(flow->speaker, NULL);
    for (size_t i = 0; i < TS_MOST_PAGES; i++) {
        ts_menu_free(&flow->pages[i].menu);
    }
    for (size_t i = 0; i < TS_SCREEN_COUNT; i++) {
        ts_tiled_free(flow->backdrops[i]);
    }
    ts_talk_box_free(&flow->talk);
    ts_languages_free(&flow->languages);
    ts_skin_free(&flow->skin);
    ts_array_free(&flow->scores);
    ts_options_free(&flow->options);
    ts_store_close(&flow->store);
    free(flow);
}

TsFlow *ts_flow_renew(TsFlow *flow)
{
    TsLevel *level = flow->level;
    TsReport *report = flow->report;
    TsPhase phase = flow->phase == TS_PHASE_LOADING ? TS_PHASE_PLAY : flow->phase;
    ts_flow_free(flow);
    flow = ts_flow_new(level, true, report);
    ts_flow_enter(flow, phase);
    if (ts_world_is_leaving(level->world)) {
        ts_flow_load(flow, TS_ERRAND_TRAVEL, NULL);
    }
    ts_talk_box_follow(flow);
    return flow;
}

TsPage *ts_flow_top_page(TsFlow *flow)
{
    TsPage *page = &flow->pages[flow->depth - 1];
    ts_page_refresh(page, flow, &flow->skin);
    return page;
}

void ts_flow_open_page(TsFlow *flow, TsPageBuilder *build)
{
    TsPage *page = &flow->pages[flow->depth++];
    ts_menu_free(&page->menu);
    *page = (TsPage){build};
    ts_log(TS_LOG_DEBUG, "page %s", ts_flow_top_page(flow)->name);
}

void ts_flow_close_page(TsFlow *flow)
{
    flow->depth--;
    save_choices(flow);
    ts_log(TS_LOG_DEBUG, "page %s", ts_flow_top_page(flow)->name);
}

void ts_flow_enter(TsFlow *flow, TsPhase phase)
{
    ts_log(TS_LOG_INFO, "screen %s",
           phase == TS_PHASE_PLAY ? "play" : flow->project->screens.items[phase].name);
    flow->phase = phase;
    ts_kept_runs_write(&flow->runs, flow->level, flow->report);
    if (phase == TS_PHASE_LOADING) {
        return;
    }
    flow->seen = phase;
    flow->age = 0;
    flow->depth = 0;
    flow->navigator = (TsNavigator){0};
    ts_speaker_pause(flow->speaker, phase == TS_PHASE_PAUSE);
    if (phase == TS_PHASE_PLAY) {
        ts_input_settle(&flow->input);
        save_choices(flow);
    } else {
        ts_input_yield(&flow->input);
        ts_open_screen(flow);
    }
}

void ts_flow_pause(TsFlow *flow)
{
    if (flow->phase == TS_PHASE_PLAY) {
        ts_flow_enter(flow, TS_PHASE_PAUSE);
    }
}

void ts_flow_resume(TsFlow *flow)
{
    flow->unattended = false;
    ts_flow_enter(flow, TS_PHASE_PLAY);
}

void ts_flow_notify(TsFlow *flow, const char *notice)
{
    flow->notice = notice;
    flow->notice_left = NOTICE_SECONDS;
}

void ts_flow_sound(const TsFlow *flow, const char *path, TsBus bus)
{
    ts_speaker_play(flow->speaker, path, bus, flow->report);
}

static void set_volumes(const TsFlow *flow)
{
    for (TsBus bus = 0; bus < TS_BUS_COUNT; bus++) {
        const TsBusOptions *options = &flow->options.buses[bus];
        /* Squared, so that equal moves of a slider sound about equal. */
        ts_speaker_set_volume(flow->speaker, bus,
                              options->mute ? 0 : options->volume * options->volume);
    }
}

/* A screen without music of its own leaves the game's playing, but the title's is silence. */
static void conduct(const TsFlow *flow)
{
    bool leaving = flow->phase == TS_PHASE_LOADING && flow->errand != TS_ERRAND_TRAVEL;
    const char *own =
        flow->phase == TS_PHASE_PLAY ? NULL : flow->project->screens.items[flow->phase].music;
    bool is_jingle = flow->phase == TS_PHASE_GAME_OVER;
    if (own || leaving || flow->phase == TS_PHASE_TITLE) {
        ts_speaker_stream(flow->speaker, (TsTrack){own, 1, SCREEN_MUSIC_FADE, is_jingle},
                          flow->report);
    } else {
        ts_speaker_follow_music(flow->speaker, flow->level->world, flow->report);
    }
    ts_speaker_update(flow->speaker, flow->report);
}

void ts_flow_advance(TsFlow *flow, double seconds)
{
    seconds = flow->has_loaded ? 0 : seconds;
    flow->has_loaded = false;
    ts_flow_follow_seeking(flow);
    if (flow->unattended) {
        ts_flow_pause(flow);
    }
    flow->scene.steady = !flow->options.display.shake;
    flow->age += seconds;
    flow->notice_left = ts_max(flow->notice_left - seconds, 0);
    ts_flow_steer(flow, ts_navigator_repeat(&flow->navigator, seconds));
    ts_rebinding_wait(flow, seconds);
    if (flow->phase == TS_PHASE_LOADING) {
        ts_flow_advance_loading(flow, seconds);
    } else {
        flow->darkness =
            ts_approach(flow->darkness, 0, seconds / ts_max(flow->project->theme.fade, 1e-9));
        if (flow->phase == TS_PHASE_PLAY) {
            ts_flow_advance_play(flow, seconds);
        } else if (ts_flow_is_in_epilogue(flow)) {
            ts_flow_advance_epilogue(flow, seconds);
        }
    }
    if (ts_flow_pages_listen(flow)) {
        ts_tell_of_unusable_files(flow);
        ts_flow_top_page(flow);
    }
    set_volumes(flow);
    conduct(flow);
}

bool ts_flow_is_still(const TsFlow *flow)
{
    bool stopped = ts_flow_pages_listen(flow) && flow->phase != TS_PHASE_TITLE &&
                   !flow->backdrops[flow->phase];
    return stopped && flow->darkness == 0 && flow->notice_left == 0 && !flow->navigator.held.kind &&
           !flow->rebinding.listening;
}
