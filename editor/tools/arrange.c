/* Moving, turning, aligning and reordering the selected objects. */
#include "base/i18n.h"
#include "editor/document/part_edits.h"
#include "editor/tools/objects.h"
#include "editor/tools/tool.h"

/* One object's extent along the axis that is being arranged. */
typedef struct Span {
    TsObject *object;
    double low, high;
} Span;

static void edit(TsMapDocument *document, const char *label, const GArray *values)
{
    ts_edit_objects(document, label, (const TsObject *)values->data, values->len);
}

void ts_selection_move(TsMapDocument *document, TsVec by)
{
    g_autoptr(GArray) values = ts_selection_values(document);
    for (guint i = 0; i < values->len; i++) {
        ts_object_shift(ts_map_document_map(document), &g_array_index(values, TsObject, i), by);
    }
    edit(document, _("Move"), values);
}

void ts_selection_turn(TsToolbox *box, TsTurning turn)
{
    TsObjectFrame frame = ts_frame_of_selection(box);
    TsVec centre = ts_affine_apply(frame.place, ts_box_centre(frame.box));
    g_autoptr(GArray) values = ts_selection_values(box->document);
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        if (turn <= TS_FLIP_DOWN) {
            ts_object_mirror(box, object, centre, turn == TS_FLIP_ACROSS);
        } else {
            ts_object_turn(box, object, centre, turn == TS_TURN_RIGHT ? 90 : -90);
        }
    }
    edit(box->document, turn <= TS_FLIP_DOWN ? _("Flip") : _("Turn"), values);
}

static GArray *spans_of(const TsToolbox *box, GArray *values, bool across, Span *all)
{
    GArray *spans = g_array_new(FALSE, FALSE, sizeof(Span));
    *all = (Span){NULL, INFINITY, -INFINITY};
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        TsBox area = ts_object_index_describe(box->objects, object).handle;
        Span span = {object, across ? area.min.x : area.min.y, across ? area.max.x : area.max.y};
        *all = (Span){NULL, ts_min(all->low, span.low), ts_max(all->high, span.high)};
        g_array_append_val(spans, span);
    }
    return spans;
}

static void slide(const TsToolbox *box, const Span *span, bool across, double by)
{
    ts_object_shift(ts_toolbox_map(box), span->object, across ? (TsVec){by, 0} : (TsVec){0, by});
}

void ts_selection_align(TsToolbox *box, TsAlignSide side)
{
    bool across = side < TS_LINE_UP_TOP;
    double share = (side % TS_LINE_UP_TOP) / 2.0;
    Span all;
    g_autoptr(GArray) values = ts_selection_values(box->document);
    g_autoptr(GArray) spans = spans_of(box, values, across, &all);
    for (guint i = 0; i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        slide(box, span, across,
              (all.low - span->low) * (1 - share) + (all.high - span->high) * share);
    }
    edit(box->document, _("Align"), values);
}

static int by_middle(const void *left, const void *right)
{
    const Span *a = left;
    const Span *b = right;
    return (int)ts_sign(a->low + a->high - b->low - b->high);
}

void ts_selection_distribute(TsToolbox *box, bool across)
{
    Span all;
    g_autoptr(GArray) values = ts_selection_values(box->document);
    g_autoptr(GArray) spans = spans_of(box, values, across, &all);
    ts_sort(spans->data, spans->len, sizeof(Span), by_middle);
    double room = all.high - all.low;
    for (guint i = 0; i < spans->len; i++) {
        room -= g_array_index(spans, Span, i).high - g_array_index(spans, Span, i).low;
    }
    double next = all.low;
    for (guint i = 0; spans->len > 2 && i < spans->len; i++) {
        const Span *span = &g_array_index(spans, Span, i);
        slide(box, span, across, next - span->low);
        next += span->high - span->low + room / (spans->len - 1);
    }
    edit(box->document, _("Distribute"), values);
}

static int by_height(const void *a, const void *b)
{
    return (int)ts_sign((*(TsObject *const *)a)->position.y - (*(TsObject *const *)b)->position.y);
}

static bool is_selected(TsMapDocument *document, const TsObject *object)
{
    return ts_map_document_is_selected(document, object->id);
}

/* False when that changes nothing. */
static bool reorder(TsMapDocument *document, GPtrArray *objects, TsReorder way)
{
    g_autoptr(GPtrArray) before = g_ptr_array_copy(objects, NULL, NULL);
    gpointer *items = objects->pdata;
    guint count = objects->len;
    for (guint i = 1; way <= TS_LOWER && i < count; i++) {
        guint from = way == TS_RAISE ? count - 1 - i : i;
        guint to = way == TS_RAISE ? from + 1 : from - 1;
        if (is_selected(document, items[from]) && !is_selected(document, items[to])) {
            gpointer passed = items[to];
            items[to] = items[from];
            items[from] = passed;
        }
    }
    guint next = 0;
    for (int pass = 0; way > TS_LOWER && pass < 2; pass++) {
        bool takes_selected = (pass == 0) == (way == TS_LOWER_TO_BOTTOM);
        for (guint i = 0; i < count; i++) {
            if (is_selected(document, before->pdata[i]) == takes_selected) {
                items[next++] = before->pdata[i];
            }
        }
    }
    return count && memcmp(items, before->pdata, count * sizeof *items) != 0;
}

void ts_selection_reorder(TsMapDocument *document, TsReorder way)
{
    TsDocument *base = TS_DOCUMENT(document);
    ts_document_begin(base, _("Reorder"));
    for (TsLayer *layer = NULL;
         (layer = ts_layer_next(&ts_map_document_map(document)->root, layer));) {
        g_autoptr(GPtrArray) objects = ts_layer_objects(layer);
        if (layer->draw_order == TS_ORDER_TOP_DOWN) {
            ts_sort(objects->pdata, objects->len, sizeof(gpointer), by_height);
        }
        if (!ts_layer_look(layer).locked && reorder(document, objects, way)) {
            TsEdits *edits = ts_edits_begin(base, NULL, TS_CHANGE_LAYERS);
            ts_edits_set(edits, layer->draw_order, TS_ORDER_INDEX);
            ts_edits_commit(edits);
            ts_edit_object_list(document, layer, objects);
        }
    }
    ts_document_commit(base);
}

void ts_selection_toggle_closed(TsMapDocument *document)
{
    g_autoptr(GArray) values = ts_selection_values(document);
    for (guint i = 0; i < values->len; i++) {
        TsObject *object = &g_array_index(values, TsObject, i);
        if (ts_object_has_points(object) && object->points.count > 2) {
            object->shape =
                object->shape == TS_OBJECT_POLYGON ? TS_OBJECT_POLYLINE : TS_OBJECT_POLYGON;
        }
    }
    edit(document, _("Open or Close Path"), values);
}
