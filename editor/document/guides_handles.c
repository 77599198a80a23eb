/* How a guide looks, and what dragging each of its handles does. */
#include "base/i18n.h"
#include "editor/document/guides.h"
#include "physics/polygon.h"

#define FARTHEST 100000.0

/* Which sides of a box each handle moves. A standing box has the first five, a ball the first. */
static const TsVec GRIPS[] = {{0, -1}, {-1, 0}, {1, 0}, {-1, -1}, {1, -1},
                              {0, 1},  {-1, 1}, {1, 1}, {0, 0}};

static TsBox box_of(const TsGuide *guide)
{
    return (TsBox){guide->points[0], guide->points[1]};
}

static bool can_gain_corners(const TsGuide *guide)
{
    return guide->count <
           (guide->kind == TS_FIGURE_BODY ? TS_SHAPE_MOST_POINTS : (size_t)TS_GUIDE_MOST_POINTS);
}

static size_t own_handles(const TsGuide *guide, TsVec *handles)
{
    size_t count = 0;
    switch (guide->form) {
    case TS_GUIDE_POINT:
        handles[0] = guide->points[0];
        return 1;
    case TS_GUIDE_RANGE:
    case TS_GUIDE_BEAT:
        handles[0] = (TsVec){guide->radius, 0};
        handles[1] = ts_vec_scale(ts_vec_from_angle(-guide->cone / 2), guide->radius);
        return guide->has_cone ? 2 : 1;
    case TS_GUIDE_POLYGON:
        for (size_t i = 0; i < guide->count; i++) {
            handles[i] = guide->points[i];
            handles[guide->count + i] =
                ts_vec_lerp(guide->points[i], guide->points[(i + 1) % guide->count], 0.5);
        }
        return can_gain_corners(guide) ? 2 * guide->count : guide->count;
    case TS_GUIDE_BOX:
        count = TS_COUNT(GRIPS);
        break;
    default:
        count = guide->form == TS_GUIDE_BALL ? 1 : 5;
    }
    TsVec half = ts_vec_scale(ts_box_size(box_of(guide)), 0.5);
    for (size_t i = 0; i < count; i++) {
        handles[i] = ts_vec_add(ts_box_centre(box_of(guide)),
                                (TsVec){GRIPS[i].x * half.x, GRIPS[i].y * half.y});
    }
    return count;
}

size_t ts_guide_handles(const TsGuide *guide, TsVec handles[TS_GUIDE_MOST_HANDLES])
{
    size_t count = guide->holder == TS_HELD_OUT_OF_REACH ? 0 : own_handles(guide, handles);
    for (size_t i = 0; i < count; i++) {
        handles[i] = ts_affine_apply(guide->place, handles[i]);
    }
    return count;
}

static void drag_sides(double *low, double *high, double grip, double by)
{
    *low = grip < 0 ? ts_min(*low + by, *high - 1) : *low;
    *high = grip > 0 ? ts_max(*high + by, *low + 1) : *high;
}

static void drag_box(TsGuide *guide, TsVec grip, TsVec by)
{
    TsBox box = ts_vec_is_zero(grip) ? ts_box_moved(box_of(guide), by) : box_of(guide);
    drag_sides(&box.min.y, &box.max.y, grip.y, by.y);
    if (guide->form == TS_GUIDE_BOX) {
        drag_sides(&box.min.x, &box.max.x, grip.x, by.x);
    } else {
        box.max.x = guide->form == TS_GUIDE_BALL ? ts_box_size(box).y / 2
                                                 : ts_max(box.max.x + grip.x * by.x, 0.5);
        box.min.x = -box.max.x;
    }
    guide->points[0] = box.min;
    guide->points[1] = box.max;
}

static bool take_if_sound(TsGuide *guide, const TsGuide *changed)
{
    bool sound = changed->count >= 3 && (changed->kind != TS_FIGURE_BODY ||
                                         ts_polygon_is_convex(changed->points, changed->count));
    *guide = sound ? *changed : *guide;
    return sound;
}

/* A handle in the middle of an edge becomes a new corner. */
static bool drag_corner(TsGuide *guide, size_t handle, TsVec by)
{
    TsGuide changed = *guide;
    size_t corner = handle;
    if (handle >= guide->count) {
        TsVec from = guide->points[handle - guide->count];
        corner = handle - guide->count + 1;
        TsVec half = ts_vec_scale(ts_vec_sub(guide->points[corner % guide->count], from), 0.5);
        ts_copy(changed.points + corner + 1, guide->points + corner,
                (changed.count++ - corner) * sizeof(TsVec));
        changed.points[corner] = ts_vec_add(from, (TsVec){round(half.x), round(half.y)});
    }
    changed.points[corner] = ts_vec_add(changed.points[corner], by);
    return take_if_sound(guide, &changed);
}

bool ts_guide_remove_corner(TsGuide *guide, size_t handle)
{
    if (guide->form != TS_GUIDE_POLYGON || handle >= guide->count) {
        return false;
    }
    TsGuide changed = *guide;
    ts_copy(changed.points + handle, guide->points + handle + 1,
            (--changed.count - handle) * sizeof(TsVec));
    return take_if_sound(guide, &changed);
}

bool ts_guide_drag(TsGuide *guide, size_t handle, TsVec to)
{
    TsVec handles[TS_GUIDE_MOST_HANDLES];
    TsVec way = ts_vec_sub(to, guide->place.origin);
    TsVec own = {ts_vec_dot(way, guide->place.x), ts_vec_dot(way, guide->place.y)};
    if (handle >= own_handles(guide, handles) || ts_vec_length(own) > FARTHEST / 2) {
        return false;
    }
    TsVec by = {round(own.x - handles[handle].x), round(own.y - handles[handle].y)};
    if (guide->form == TS_GUIDE_POLYGON) {
        return drag_corner(guide, handle, by);
    }
    if (guide->form == TS_GUIDE_POINT) {
        guide->points[0] = ts_vec_add(guide->points[0], by);
    } else if (guide->form < TS_GUIDE_POLYGON) {
        drag_box(guide, GRIPS[handle], by);
    } else if (handle == 0) {
        guide->radius = ts_max(round(guide->form == TS_GUIDE_BEAT ? own.x : ts_vec_length(own)), 1);
    } else {
        guide->cone = ts_clamp(10 * round(fabs(ts_vec_angle(own)) / 5), 10, 360);
    }
    return true;
}

char *ts_guide_text(const TsGuide *guide)
{
    TsVec size = ts_box_size(box_of(guide));
    g_autofree char *name = g_utf8_make_valid(guide->name, -1);
    if (guide->form < TS_GUIDE_POLYGON) {
        return g_strdup_printf(_("%s %g × %g px"), ts_term(name), size.x, size.y);
    }
    if (guide->form < TS_GUIDE_RANGE) {
        return g_steal_pointer(&name);
    }
    return guide->cone < 360
               ? g_strdup_printf(_("%s %g px, %g°"), ts_term(name), guide->radius, guide->cone)
               : g_strdup_printf(_("%s %g px"), ts_term(name), guide->radius);
}

TsFigure *ts_guide_figure(const TsGuide *guide)
{
    TsFigure *figure = ts_figure_new(guide->kind, guide->form != TS_GUIDE_BEAT);
    TsBox box = box_of(guide);
    if (guide->form <= TS_GUIDE_STANDING_BOX) {
        const TsVec corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
        g_array_append_vals(figure->points, corners, TS_COUNT(corners));
    } else if (guide->form == TS_GUIDE_BALL) {
        ts_figure_add_fan(figure, ts_box_centre(box), ts_box_size(box).y / 2, 0, 360);
    } else if (guide->form == TS_GUIDE_RANGE) {
        ts_figure_add_fan(figure, (TsVec){0, 0}, guide->radius, 0, guide->cone);
    } else if (guide->form == TS_GUIDE_BEAT) {
        const TsVec ends[] = {{-guide->radius, 0}, {guide->radius, 0}};
        g_array_append_vals(figure->points, ends, TS_COUNT(ends));
    } else {
        g_array_append_vals(figure->points, guide->points, (guint)guide->count);
    }
    for (guint i = 0; i < figure->points->len; i++) {
        TsVec *point = &g_array_index(figure->points, TsVec, i);
        *point = ts_affine_apply(guide->place, *point);
    }
    return figure;
}
