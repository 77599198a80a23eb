#include "game/ui/picture.h"

#include "draw/hud.h"
#include "draw/map.h"
#include "draw/shapes.h"
#include "game/input/labels.h"
#include "physics/collision_map.h"

#define BLACK 0xff000000U
#define NOTICE_FADE 0.3

/* The screen whose own picture or map may hide the world, or NULL. */
static const TsScreen *screen_of(const TsFlow *flow)
{
    return flow->seen == TS_PHASE_PLAY || ts_flow_is_in_epilogue(flow)
               ? NULL
               : &flow->project->screens.items[flow->seen];
}

TsView ts_flow_view(const TsFlow *flow, double scale)
{
    TsView view = ts_scene_scaled_view(&flow->scene, ts_flow_world(flow), flow->clock.owed, scale);
    view.milliseconds += flow->seen == TS_PHASE_TITLE ? (int64_t)(flow->age * 1000) : 0;
    view.catalog = flow->wording.catalog;
    return view;
}

static void draw_world(TsDrawList *list, const TsScene *scene, const TsWorld *world, TsView view,
                       double blend)
{
    TsAffine outer = list->transform;
    list->transform = ts_affine_compose(outer, ts_affine_at(ts_vec_scale(view.corner, -1)));
    ts_draw_world(list, scene, world, &view, blend);
    list->transform = outer;
}

/* There and back again within a length. */
static double drift(double start, double distance, double length)
{
    if (length <= 0) {
        return length / 2;
    }
    double way = fmod(fabs(ts_min(start, length) + distance), 2 * length);
    return way < length ? way : 2 * length - way;
}

static bool is_collision(const TsLayer *layer, void *context)
{
    (void)context;
    return ts_layer_is_collision(layer);
}

static void draw_map(TsDrawList *list, const TsFlow *flow, const TsScreen *screen, const TsMap *map)
{
    TsAffine outer = list->transform;
    double scale = outer.x.x;
    TsBox bounds = ts_map_bounds(map);
    TsVec room = ts_vec_sub(ts_box_size(bounds), flow->skin.screen);
    TsVec corner = {
        bounds.min.x +
            round(drift(screen->view_x, screen->scroll_x * flow->age, room.x) * scale) / scale,
        bounds.min.y +
            round(drift(screen->view_y, screen->scroll_y * flow->age, room.y) * scale) / scale};
    TsView view = {corner, ts_vec_scale(flow->skin.screen, scale),
                   scale,  (int64_t)(flow->age * 1000),
                   true,   flow->wording.catalog};
    ts_draw_fill_box(list, (TsBox){{0, 0}, flow->skin.screen}, map->background);
    list->transform = ts_affine_compose(outer, ts_affine_at(ts_vec_scale(corner, -1)));
    ts_draw_map(list, map, &view, &(TsMapDrawOptions){.skip_layer = is_collision});
    list->transform = outer;
}

static void cover_with(TsDrawList *list, const TsImage *image, TsVec screen)
{
    double scale = ts_max(screen.x / image->width, screen.y / image->height);
    TsVec half = {image->width * scale / 2, image->height * scale / 2};
    ts_draw_stretched(list, image, ts_image_rect(image),
                      ts_box_around(ts_vec_scale(screen, 0.5), half), TS_WHITE);
}

void ts_draw_scenery(TsDrawList *list, const TsFlow *flow)
{
    const TsScreen *screen = screen_of(flow);
    const TsImage *image = screen ? ts_skin_image(&flow->skin, screen->image) : NULL;
    const TsTiledFile *backdrop = screen ? flow->backdrops[flow->seen] : NULL;
    if (backdrop) {
        draw_map(list, flow, screen, backdrop->root);
    }
    if (image) {
        cover_with(list, image, flow->skin.screen);
    }
    if (!image && !backdrop && flow->seen != TS_PHASE_LOADING) {
        draw_world(list, &flow->scene, ts_flow_world(flow), ts_flow_view(flow, list->transform.x.x),
                   flow->clock.owed);
        if (screen && flow->seen != TS_PHASE_TITLE) {
            ts_draw_fill_box(list, (TsBox){{0, 0}, flow->skin.screen},
                             flow->skin.theme->shade_color);
        }
    }
}

static void draw_disc(TsDrawList *list, const TsTheme *theme, TsVec centre, double radius,
                      bool held)
{
    TsBox box = ts_box_around(centre, (TsVec){radius, radius});
    ts_draw_rounded(list, box, radius, 0,
                    ts_color_faded(held ? theme->accent_color : theme->outline_color, 0.4));
    ts_draw_rounded(list, box, radius, 1, ts_color_faded(theme->text_color, 0.7));
}

static void draw_stick(TsDrawList *list, const TsFlow *flow, TsFingerRole role, double resting_at)
{
    const TsTouch *touch = &flow->input.touch;
    const TsFinger *finger = ts_touch_stick(touch, role);
    double reach = ts_touch_reach(flow->project);
    TsVec centre = finger ? finger->origin : (TsVec){resting_at, flow->skin.screen.y - 1.6 * reach};
    draw_disc(list, flow->skin.theme, centre, reach, false);
    draw_disc(list, flow->skin.theme, ts_vec_along(centre, ts_touch_lean(touch, role), reach),
              reach * 0.45, finger != NULL);
}

static void draw_touch_button(TsDrawList *list, const TsFlow *flow, const TsTouchButton *button)
{
    const TsSkin *skin = &flow->skin;
    TsVec centre = button->centre;
    double radius = button->radius;
    draw_disc(list, skin->theme, centre, radius,
              ts_touch_value(&flow->input.touch, button->action) > 0);
    if (button->action == TS_ACTION_PAUSE) {
        for (int side = -1; side <= 1; side += 2) {
            ts_draw_fill_box(list,
                             ts_box_around((TsVec){centre.x + side * radius / 4, centre.y},
                                           (TsVec){radius / 8, radius / 2.5}),
                             skin->theme->text_color);
        }
        return;
    }
    const char *label =
        ts_action_label(&flow->project->actions.items[button->action], &flow->wording);
    TsTextStyle style = ts_skin_text(skin, skin->theme->text_color);
    style.size = floor(style.size * ts_min(0.75, 1.7 * radius / ts_text_measure(label, &style).x));
    style.across = style.down = TS_TEXT_CENTRE;
    ts_draw_text_in(list, label, style, ts_box_around(centre, (TsVec){radius, radius}));
}

static void draw_touch_controls(TsDrawList *list, const TsFlow *flow)
{
    double reach = ts_touch_reach(flow->project);
    TsTouchButton buttons[TS_MOST_ACTIONS];
    size_t count = ts_touch_buttons(flow->project, buttons);
    for (size_t i = 0; i < count; i++) {
        if (!flow->talk.waits || buttons[i].action == TS_ACTION_PAUSE) {
            draw_touch_button(list, flow, &buttons[i]);
        }
    }
    if (!flow->talk.waits) {
        draw_stick(list, flow, TS_FINGER_MOVES, 1.6 * reach);
    }
    if (!flow->talk.waits && flow->project->input.aims) {
        draw_stick(list, flow, TS_FINGER_AIMS,
                   flow->skin.screen.x - (count > 1 ? 3.2 : 1.6) * reach);
    }
}

/* Small words in the lower right corner. */
static void draw_aside(TsDrawList *list, const TsSkin *skin, const char *text, double opacity)
{
    TsTextStyle style = ts_skin_text(skin, ts_color_faded(skin->theme->text_color, opacity));
    style.outline = ts_color_faded(skin->theme->outline_color, opacity);
    style.size = round(style.size * 0.875);
    style.across = style.down = TS_TEXT_END;
    ts_draw_text_in(list, text, style,
                    ts_box_grown((TsBox){{0, 0}, skin->screen}, -round(skin->size / 2)));
}

void ts_draw_interface(TsDrawList *list, const TsFlow *flow)
{
    const TsSkin *skin = &flow->skin;
    const TsScreen *screen = screen_of(flow);
    if (!screen) {
        ts_draw_widgets(list, skin, &flow->project->hud.widgets, &flow->wording);
    } else if (flow->depth) {
        const TsPage *page = &flow->pages[flow->depth - 1];
        if (page->screen) {
            ts_draw_widgets(list, skin, &screen->widgets, &flow->wording);
        }
        ts_draw_page(list, page, skin);
    }
    if (flow->seen == TS_PHASE_PLAY) {
        ts_draw_talk_box(list, flow);
        if (flow->input.manner == TS_BY_TOUCH) {
            draw_touch_controls(list, flow);
        }
    }
    if (flow->notice_left > 0) {
        draw_aside(list, skin, ts_flow_say(flow, flow->notice),
                   ts_min(flow->notice_left / NOTICE_FADE, 1));
    } else if (flow->seen == TS_PHASE_TITLE) {
        draw_aside(list, skin, flow->project->version, 0.8);
    }
    if (flow->darkness > 0) {
        ts_draw_fill_box(list, (TsBox){{0, 0}, skin->screen},
                         ts_color_faded(BLACK, flow->darkness));
    }
}

void ts_draw_still(TsDrawList *list, TsFlow *flow)
{
    const TsWorld *world = flow->level->world;
    const TsScene scene = {0};
    TsView view = ts_scene_view(&scene, world, 1);
    view.catalog = flow->wording.catalog;
    draw_world(list, &scene, world, view, 1);
    ts_draw_widgets(list, &flow->skin, &flow->project->hud.widgets, &flow->wording);
    ts_talk_box_follow(flow);
    flow->talk.letters = HUGE_VAL;
    ts_draw_talk_box(list, flow);
}
