#include "game/overlay.h"

#include <SDL.h>

#include "base/i18n.h"
#include "base/number.h"
#include "draw/insight.h"

#define BACKGROUND 0xf8101018U
#define GOOD 0xff7cc84eU
#define BAD 0xffff7561U
#define PROFILE_SECONDS 0.5

enum { SYSTEMS_SHOWN = 6 };

static uint64_t counter(void)
{
    return SDL_GetPerformanceCounter();
}

void ts_overlay_switch(TsOverlay *overlay, TsLevel *level)
{
    overlay->mode = (overlay->mode + 1) % TS_OVERLAY_MODES;
    overlay->profile = (TsProfile){counter};
    overlay->profiled_for = 0;
    level->profile = overlay->mode == TS_OVERLAY_ALL ? &overlay->profile : NULL;
}

void ts_overlay_note(TsOverlay *overlay, TsFrameCost cost)
{
    overlay->frames[overlay->frame_count++ % TS_OVERLAY_FRAMES] = cost;
    overlay->profiled_for += cost.length;
    if (overlay->profiled_for < PROFILE_SECONDS) {
        return;
    }
    double counts_to_a_step =
        (double)SDL_GetPerformanceFrequency() * overlay->profiled_for * TS_TICKS_PER_SECOND;
    bool stepped = false;
    for (size_t i = 0; i < TS_MOST_SYSTEMS; i++) {
        stepped |= overlay->profile.spent[i] > 0;
    }
    /* A pause keeps the last figures, so that they can be read. */
    for (size_t i = 0; stepped && i < TS_MOST_SYSTEMS; i++) {
        overlay->system_seconds[i] = (double)overlay->profile.spent[i] / counts_to_a_step;
    }
    overlay->profile = (TsProfile){counter};
    overlay->profiled_for = 0;
}

typedef struct Table {
    TsBuffer names, values;
} Table;

static void add_row(Table *table, const char *name, double value, const char *format,
                    const char *unit)
{
    const char *line_end = table->names.size ? "\n" : "";
    ts_buffer_printf(&table->names, "%s%s", line_end, name);
    ts_buffer_puts(&table->values, line_end);
    ts_wording_append_value(&table->values, value, format);
    ts_buffer_puts(&table->values, unit);
}

static void add_time(Table *table, const char *name, double seconds)
{
    add_row(table, name, seconds * 1000, "0.00", " ms");
}

static void add_frames(Table *table, const TsOverlay *overlay)
{
    size_t count =
        overlay->frame_count < TS_OVERLAY_FRAMES ? overlay->frame_count : TS_OVERLAY_FRAMES;
    TsFrameCost sum = {0};
    double longest = 0;
    for (const TsFrameCost *frame = overlay->frames; frame < overlay->frames + count; frame++) {
        sum = (TsFrameCost){sum.length + frame->length, sum.stepping + frame->stepping,
                            sum.drawing + frame->drawing, sum.commands + frame->commands};
        longest = ts_max(longest, frame->length);
    }
    double frames = ts_max((double)count, 1);
    add_row(table, _("frames a second"), sum.length > 0 ? frames / sum.length : 0, "0", "");
    add_time(table, _("longest frame"), longest);
    add_time(table, _("stepping"), sum.stepping / frames);
    add_time(table, _("drawing"), sum.drawing / frames);
    add_row(table, _("drawing commands"), (double)sum.commands / frames, "0", "");
}

static void add_counts(Table *table, const TsWorld *world)
{
    const struct {
        const char *name;
        size_t count;
    } counts[] = {
        {_("tick"), (size_t)ts_world_game(world)->tick},
        {_("entities"), ts_ecs_holders(&world->ecs, TS_POSITION).count},
        {_("bodies"), ts_ecs_holders(&world->ecs, TS_BODY).count},
        {_("brains"), ts_ecs_holders(&world->ecs, TS_BRAIN).count},
        {_("asleep"), ts_ecs_holders(&world->ecs, TS_ASLEEP).count},
        {_("particles"), world->particles.count},
    };
    for (size_t i = 0; i < TS_COUNT(counts); i++) {
        add_row(table, counts[i].name, (double)counts[i].count, "0", "");
    }
}

static void add_slowest_systems(Table *table, const TsOverlay *overlay)
{
    double seconds[TS_MOST_SYSTEMS];
    memcpy(seconds, overlay->system_seconds, sizeof seconds);
    for (int row = 0; row < SYSTEMS_SHOWN; row++) {
        size_t slowest = 0;
        for (size_t i = 0; ts_system_name(i); i++) {
            slowest = seconds[i] > seconds[slowest] ? i : slowest;
        }
        add_row(table, ts_system_name(slowest), seconds[slowest] * 1e6, "0.0", " µs");
        seconds[slowest] = -1;
    }
}

/* A frame as long as two steps fills the height. */
static void draw_graph(TsDrawList *list, const TsOverlay *overlay, TsBox box)
{
    TsVec size = ts_box_size(box);
    for (size_t i = 0; i < TS_OVERLAY_FRAMES; i++) {
        double steps = overlay->frames[(overlay->frame_count + i) % TS_OVERLAY_FRAMES].length *
                       TS_TICKS_PER_SECOND;
        double left = box.min.x + size.x * (double)i / TS_OVERLAY_FRAMES;
        ts_draw_fill_box(list,
                         (TsBox){{left, box.max.y - size.y * ts_min(steps / 2, 1)},
                                 {left + size.x / TS_OVERLAY_FRAMES, box.max.y}},
                         steps < 1.5 ? GOOD : BAD);
    }
}

static void draw_figures(TsDrawList *list, const TsOverlay *overlay, const TsFlow *flow,
                         TsTextStyle style)
{
    Table table = {0};
    add_frames(&table, overlay);
    add_counts(&table, ts_flow_world(flow));
    add_slowest_systems(&table, overlay);
    TsVec size = ts_text_measure(table.names.data, &style);
    double margin = style.size / 2;
    double right = flow->skin.screen.x - 2 * margin;
    TsBox text = {{right - size.x - 5 * style.size, 2 * margin}, {right, 2 * margin + size.y}};
    TsBox graph = {{text.min.x, text.max.y + margin}, {right, text.max.y + 3 * style.size}};
    ts_draw_fill_box(list, ts_box_grown(ts_box_union(text, graph), margin), BACKGROUND);
    ts_draw_text_in(list, table.names.data, style, text);
    style.across = TS_TEXT_END;
    ts_draw_text_in(list, table.values.data, style, text);
    draw_graph(list, overlay, graph);
    ts_buffer_free(&table.names);
    ts_buffer_free(&table.values);
}

void ts_draw_overlay(TsDrawList *list, const TsOverlay *overlay, const TsFlow *flow, TsView view)
{
    if (overlay->mode == TS_OVERLAY_OFF) {
        return;
    }
    TsAffine outer = list->transform;
    TsTextStyle style = {.font = ts_assets_font(flow->skin.assets, TS_DEFAULT_FONT, NULL, NULL, 0),
                         .size = ts_max(13 / outer.x.x, flow->skin.screen.y / 50),
                         .color = TS_WHITE,
                         .sharp = true};
    if (flow->seen != TS_PHASE_TITLE && flow->seen != TS_PHASE_LOADING) {
        list->transform = ts_affine_compose(outer, ts_affine_at(ts_vec_scale(view.corner, -1)));
        ts_draw_insight(list, ts_flow_world(flow), ts_view_box(&view), style);
        list->transform = outer;
    }
    if (overlay->mode == TS_OVERLAY_ALL) {
        draw_figures(list, overlay, flow, style);
    }
}
