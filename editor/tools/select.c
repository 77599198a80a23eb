/* Selects, moves, resizes and turns objects, and picks one for a field that refers to it. */
#include "base/i18n.h"
#include "base/number.h"
#include "editor/document/form.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"

enum { TURN_STEP = 15, SMALLEST_ZONE = 40 /* times a click's slack */ };

static GArray *selection_without(const TsToolbox *box, int32_t without)
{
    const GArray *ids = ts_map_document_selection(box->document);
    GArray *copy = g_array_new(FALSE, FALSE, sizeof(int32_t));
    for (guint i = 0; i < ids->len; i++) {
        if (g_array_index(ids, int32_t, i) != without) {
            g_array_append_val(copy, g_array_index(ids, int32_t, i));
        }
    }
    return copy;
}

/* What is selected comes first, so that an object under others can be dragged once it is chosen. */
static const TsObject *object_to_grab(const TsToolbox *box)
{
    const TsObject *first = ts_object_at(box, box->pointer, NULL);
    const TsObject *only = ts_map_document_selected_object(box->document);
    const TsObject *object = first;
    for (int i = 0; only && object && !box->pointer.extend && i < 8; i++) {
        if (object == only && box->work->grabbed == only->id) {
            return only;
        }
        object = ts_object_at(box, box->pointer, object);
    }
    return first;
}

/* A room may cover all that is in view, and must not keep a box from being drawn. Its edge moves
 * it, and so does its inside once it is selected. */
static bool is_within_zone(const TsToolbox *box, const TsObject *object)
{
    TsIndexed entry = ts_object_index_describe(box->objects, object);
    TsVec size = ts_box_size(entry.handle);
    return entry.fits && ts_min(size.x, size.y) > SMALLEST_ZONE * box->start.slack &&
           ts_box_contains(ts_box_grown(entry.handle, -2 * box->start.slack), box->start.at);
}

static void press(TsToolbox *box)
{
    TsToolWork *work = box->work;
    work->frame = ts_frame_of_selection(box);
    work->handle = ts_frame_handle_at(&work->frame, box->pointer);
    if (work->handle != TS_NO_HANDLE) {
        work->grab = TS_GRAB_HANDLE;
        return;
    }
    const TsObject *object = object_to_grab(box);
    work->grab = object ? TS_GRAB_MOVE : TS_GRAB_BOX;
    work->target = object ? object->id : 0;
    work->was_selected = object && ts_map_document_is_selected(box->document, object->id);
    work->boxes =
        box->pointer.extend || (object && !work->was_selected && is_within_zone(box, object));
    if (object && !work->was_selected && !box->pointer.extend) {
        ts_map_document_select(box->document, &object->id, 1);
        work->grabbed = 0;
    }
    if (object) {
        ts_map_document_choose_layer(box->document, object->layer->id);
    }
}

/* A shape goes onto the grid. A prefab goes by whole cells, so that what stood on the ground still
 * does. */
static TsVec travel_of(const TsToolbox *box, const TsObject *object)
{
    const TsMap *map = ts_toolbox_map(box);
    TsVec travel = ts_vec_sub(box->pointer.at, box->start.at);
    if (!ts_toolbox_snaps(box)) {
        return (TsVec){round(travel.x), round(travel.y)};
    }
    TsIndexed entry = ts_object_index_describe(box->objects, object);
    if (entry.prefab && !entry.fits) {
        TsBox home = ts_cell_box(map, (TsCell){0, 0});
        TsCell reached = ts_cell_at(map, ts_vec_add(ts_box_centre(home), travel));
        return ts_vec_sub(ts_cell_box(map, reached).min, home.min);
    }
    TsVec anchor = ts_vec_add(ts_position_to_pixel(map, object->position),
                              ts_layer_offset(map, object->layer));
    return ts_vec_sub(ts_toolbox_snap(box, object->layer, ts_vec_add(anchor, travel)), anchor);
}

static double turn_of(const TsToolbox *box, TsVec centre)
{
    const TsObject *only = ts_map_document_selected_object(box->document);
    double base = only ? only->rotation : 0;
    double angle = base + ts_vec_angle(ts_vec_sub(box->pointer.at, centre)) -
                   ts_vec_angle(ts_vec_sub(box->start.at, centre));
    double step = ts_toolbox_snaps(box) ? TURN_STEP : 1;
    return round(angle / step) * step - base;
}

static TsBox fit_of(const TsToolbox *box)
{
    const TsToolWork *work = box->work;
    TsVec grip = ts_frame_grip(&work->frame, work->handle);
    TsVec to = ts_vec_add(grip, ts_vec_sub(box->pointer.at, box->start.at));
    return ts_frame_resized(&work->frame, work->handle,
                            ts_toolbox_snap(box, ts_map_document_layer(box->document), to),
                            box->pointer.extend);
}

static void drag_handle(TsToolbox *box)
{
    const TsObjectFrame *frame = &box->work->frame;
    bool turning = box->work->handle == TS_HANDLE_TURN;
    TsVec centre = ts_affine_apply(frame->place, ts_box_centre(frame->box));
    double turn = turning ? turn_of(box, centre) : 0;
    TsBox fit = turning ? frame->box : fit_of(box);
    g_autoptr(GArray) values = ts_selection_values(box->document);
    for (guint i = 0; i < values->len; i++) {
        if (turning) {
            ts_object_turn(box, &g_array_index(values, TsObject, i), centre, turn);
        } else {
            ts_object_refit(box, &g_array_index(values, TsObject, i), frame, fit);
        }
    }
    ts_document_relabel(TS_DOCUMENT(box->document), turning ? _("Turn") : _("Resize"));
    ts_edit_objects(box->document, NULL, (const TsObject *)values->data, values->len);
}

static void drag(TsToolbox *box)
{
    TsToolWork *work = box->work;
    if (work->grab == TS_GRAB_MOVE && work->boxes) {
        work->grab = box->dragged ? TS_GRAB_BOX : TS_GRAB_MOVE;
    } else if (box->dragged && work->grab != TS_GRAB_BOX) {
        ts_toolbox_rewind(box);
        const TsObject *object = ts_map_object(ts_toolbox_map(box), work->target);
        if (work->grab == TS_GRAB_HANDLE) {
            drag_handle(box);
        } else if (object) {
            ts_selection_move(box->document, travel_of(box, object));
        }
    }
}

static void click_on(TsToolbox *box, const TsObject *object)
{
    TsToolWork *work = box->work;
    if (box->start.extend) {
        g_autoptr(GArray) ids = selection_without(box, object->id);
        if (!work->was_selected) {
            g_array_append_val(ids, object->id);
        }
        ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
    } else if (box->start.again && ts_object_has_points(object)) {
        ts_toolbox_choose(box, TS_TOOL_POINTS);
    } else if (work->was_selected && !box->start.again) {
        /* Another click on the one selected object goes on to what lies under it. */
        const TsObject *next = ts_map_document_selected_object(box->document)
                                   ? ts_object_at(box, box->start, object)
                                   : object;
        work->grabbed = next ? next->id : object->id;
        ts_map_document_select(box->document, &work->grabbed, 1);
    }
}

static void release(TsToolbox *box)
{
    const TsObject *object = ts_map_object(ts_toolbox_map(box), box->work->target);
    if (box->work->grab == TS_GRAB_MOVE && !box->dragged && object) {
        click_on(box, object);
    } else if (box->work->grab == TS_GRAB_BOX) {
        g_autoptr(GArray) ids = selection_without(box, 0);
        g_array_set_size(ids, box->start.extend ? ids->len : 0);
        if (box->dragged) {
            ts_objects_within(box, ts_dragged_box(box), ids);
        }
        ts_map_document_select(box->document, (int32_t *)ids->data, ids->len);
    }
}

static void preview_hovered(TsToolbox *box, TsDrawList *list, const TsObject *hovered)
{
    if (hovered && !ts_map_document_is_selected(box->document, hovered->id)) {
        TsIndexed entry = ts_object_index_describe(box->objects, hovered);
        ts_preview_box(list, ts_box_grown(entry.handle, 2 / ts_preview_scale(list)));
    }
}

static void preview(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    if (!box->gesture) {
        preview_hovered(box, list, object_to_grab(box));
    } else if (box->work->grab == TS_GRAB_BOX && box->dragged) {
        ts_preview_box(list, ts_dragged_box(box));
    }
}

/* So that a menu which follows is for what was clicked. */
static void press_secondary(TsToolbox *box)
{
    const TsObject *object = object_to_grab(box);
    if (!object || !ts_map_document_is_selected(box->document, object->id)) {
        ts_map_document_select(box->document, object ? &object->id : NULL, object != NULL);
    }
}

static void release_pick(TsToolbox *box)
{
    const TsObject *target = ts_object_at(box, box->pointer, NULL);
    g_autoptr(TsForm) form = ts_form_new(box->workbench, TS_DOCUMENT(box->document));
    const TsFormRow *row = ts_form_find(form, box->asked_field);
    if (row && target) {
        g_autofree char *name = g_utf8_make_valid(row->label ? row->label : row->field->name, -1);
        g_autofree char *label = g_strdup_printf(_("Set %s"), name);
        ts_document_relabel(TS_DOCUMENT(box->document), label);
        ts_form_set(form, row, ts_integer_text(target->id).text);
    }
    if (!row || target) {
        ts_toolbox_ask_for_object(box, NULL);
    }
}

static void preview_pick(TsToolbox *box, TsDrawList *list, TsBox seen G_GNUC_UNUSED)
{
    const TsMap *map = ts_toolbox_map(box);
    const TsObject *from = ts_map_document_selected_object(box->document);
    const TsObject *target = ts_object_at(box, box->pointer, NULL);
    preview_hovered(box, list, target);
    if (from) {
        ts_preview_arrow(list, ts_box_centre(ts_object_area(map, from)),
                         target ? ts_object_target(map, target) : box->pointer.at, TS_WHITE);
    }
}

static const TsTool CHOOSER = {N_("Select"), .press = press_secondary};

const TsTool TS_SELECT = {
    N_("Move"),
    N_("Click or drag a box to select, with Shift more. Drag to move. Ctrl reverses snapping."),
    0,
    press,
    drag,
    release,
    preview,
    &CHOOSER,
};

const TsTool TS_PICK_OBJECT = {N_("Link Object"), N_("Click the object to refer to. Esc cancels."),
                               .release = release_pick, preview_pick};
