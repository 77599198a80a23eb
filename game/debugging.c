#include "game/debugging.h"

#include "base/i18n.h"
#include "game/rewind.h"
#include "game/ui/picture.h"

#define MARK 0xffffc933U
#define OUTLINE 0xff101018U

static TsLinkMessage order_for(const TsProbe *probe, Uint16 modifiers)
{
    if (modifiers & KMOD_SHIFT) {
        return (TsLinkMessage){TS_LINK_STEP};
    }
    if (modifiers & KMOD_CTRL) {
        return (TsLinkMessage){TS_LINK_PACE, .number = probe->pace < 100 ? 100 : TS_SLOW_PACE};
    }
    return (TsLinkMessage){TS_LINK_PACE, .number = probe->is_paused ? probe->pace : 0};
}

bool ts_debugging_handle(TsFlow *flow, const SDL_Event *event, TsAffine to_logical)
{
    TsProbe *probe = flow->level->probe;
    if (probe && event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F7) {
        TsLinkMessage order = order_for(probe, event->key.keysym.mod);
        if (!event->key.repeat || order.kind == TS_LINK_STEP) {
            ts_probe_obey(probe, flow->level->world, &order, flow->report);
        }
        return true;
    }
    if (probe && event->type == SDL_KEYDOWN && event->key.keysym.scancode == SDL_SCANCODE_F6) {
        int32_t tick = ts_world_game(flow->level->world)->tick - TS_TICKS_PER_SECOND;
        ts_probe_obey(probe, flow->level->world,
                      &(TsLinkMessage){TS_LINK_SEEK, .tick = tick > 0 ? tick : 0}, flow->report);
        return true;
    }
    if (!probe || event->type != SDL_MOUSEBUTTONDOWN || event->button.button != SDL_BUTTON_LEFT ||
        flow->phase != TS_PHASE_PLAY) {
        return false;
    }
    /* Where the pointer aims, most clicks are shots. */
    bool only_picks = probe->is_paused || SDL_GetModState() & KMOD_CTRL;
    if (only_picks || !flow->project->input.aims) {
        TsVec at = ts_affine_apply(to_logical, (TsVec){event->button.x, event->button.y});
        ts_probe_pick(probe, flow->level->world, ts_vec_add(ts_flow_view(flow, 1).corner, at));
    }
    return only_picks;
}

static void draw_watched(TsDrawList *list, const TsWorld *world, TsEntity entity, TsVec corner,
                         TsTextStyle style)
{
    TsBox box =
        ts_box_grown(ts_box_moved(ts_world_bounds(world, entity), ts_vec_scale(corner, -1)), 2);
    ts_draw_outline_box(list, box, 2, MARK);
    style.down = TS_TEXT_END;
    ts_draw_text(list, ts_world_state(world, entity), &style,
                 ts_affine_at((TsVec){ts_box_centre(box).x, box.min.y - 1}));
}

static const char *notice_for(const TsLevel *level)
{
    const TsProbe *probe = level->probe;
    if (probe->halt_file) {
        return _("At a breakpoint. F7 goes on, Shift+F7 steps");
    }
    if (probe->is_paused && ts_level_ends_replay(level)) {
        return _("The replay has ended. F7 plays on from here");
    }
    if (probe->is_paused) {
        return level->rewind && ts_world_game(level->world)->tick < level->rewind->history.last
                   ? _("Rewound. F7 plays on from here, F6 goes further back")
                   : _("Paused. F7 goes on, Shift+F7 steps");
    }
    if (probe->pace < 100) {
        return _("Slow motion. Ctrl+F7 ends it");
    }
    return level->settings->replay && ts_level_follows_run(level)
               ? _("Replay. Move or jump to take over")
               : "";
}

void ts_draw_debugging(TsDrawList *list, const TsFlow *flow, TsView view)
{
    const TsProbe *probe = flow->level->probe;
    if (!probe || flow->seen != TS_PHASE_PLAY) {
        return;
    }
    const TsWorld *world = flow->level->world;
    TsTextStyle style = {.font = ts_assets_font(flow->skin.assets, TS_DEFAULT_FONT, NULL, NULL, 0),
                         .size = ts_max(14 / list->transform.x.x, flow->skin.screen.y / 40),
                         .color = MARK,
                         .outline = OUTLINE,
                         .across = TS_TEXT_CENTRE,
                         .sharp = true};
    if (ts_ecs_alive(&world->ecs, probe->watch.entity)) {
        draw_watched(list, world, probe->watch.entity, view.corner, style);
    }
    ts_draw_text(list, notice_for(flow->level), &style,
                 ts_affine_at((TsVec){flow->skin.screen.x / 2, style.size}));
}
