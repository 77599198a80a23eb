/* What is drawn anew in each frame: references, the selection, names and the tool's preview. */
#include "base/number.h"
#include "editor/tools/objects.h"
#include "editor/tools/preview.h"
#include "editor/ui/common/figures.h"
#include "editor/ui/map/canvas_drawing.h"

#define ARROW_COLOR 0xfff6d32dU

/* Where more objects than this refer to others, only the selected ones show it. */
enum { MOST_NAME_TAGS = 32, MOST_REFERRERS = 400 };

static void draw_arrows(TsDrawList *list, const TsMap *map, const TsObject *object,
                        const TsProperties *properties, TsBox seen)
{
    for (size_t i = 0; i < properties->count; i++) {
        const TsProperty *property = properties->items[i];
        int64_t id = 0;
        const TsObject *target =
            property->type == TS_PROPERTY_OBJECT && ts_parse_integer(property->value, &id)
                ? ts_map_object(map, (int32_t)id)
                : NULL;
        if (target && target != object) {
            TsVec from = ts_box_centre(ts_object_area(map, object));
            TsVec to = ts_object_target(map, target);
            if (ts_box_touches(ts_box_including((TsBox){from, from}, to), seen)) {
                ts_preview_arrow(list, from, to, ARROW_COLOR);
            }
        }
        draw_arrows(list, map, object, &property->members, seen);
    }
}

static void draw_references(const TsToolbox *box, TsDrawList *list, TsBox seen)
{
    const TsMap *map = ts_map_document_map(box->document);
    for (const TsLayer *layer = NULL; (layer = ts_layer_next(&map->root, layer));) {
        const GPtrArray *referrers = ts_object_index_referrers(box->objects, layer);
        bool shown = ts_layer_look(layer).visible && referrers->len <= MOST_REFERRERS;
        for (guint i = 0; shown && i < referrers->len; i++) {
            const TsObject *object = referrers->pdata[i];
            if (object->visible && !ts_map_document_is_selected(box->document, object->id)) {
                draw_arrows(list, map, object, &object->properties, seen);
            }
        }
    }
}

/* The text of a selected object's tag, to g_free, and the middle of its foot. NULL for none. */
static char *tag_of(const TsToolbox *box, const TsView *view, guint index, TsVec *foot)
{
    const GArray *selection = ts_map_document_selection(box->document);
    const TsObject *object =
        ts_map_object(ts_map_document_map(box->document), g_array_index(selection, int32_t, index));
    if (!object || !*object->name) {
        return NULL;
    }
    TsIndexed entry = ts_object_index_describe(box->objects, object);
    TsBox above = ts_affine_bounds(ts_view_transform(view), entry.handle);
    bool has_handles = !entry.prefab && object->shape != TS_OBJECT_POINT;
    *foot =
        (TsVec){ts_box_centre(above).x, above.min.y - 9 - (has_handles ? 6 * TS_CLICK_SLACK : 0)};
    return ts_box_touches(entry.handle, ts_view_box(view))
               ? g_utf8_substring(object->name, 0, MIN(g_utf8_strlen(object->name, -1), 80))
               : NULL;
}

GArray *ts_canvas_name_tags(const TsToolbox *box, GtkWidget *canvas, const TsView *view)
{
    GArray *plates = g_array_new(FALSE, FALSE, sizeof(TsBox));
    guint count = ts_map_document_selection(box->document)->len;
    for (guint i = 0; count <= MOST_NAME_TAGS && i < count; i++) {
        TsVec foot = {0};
        g_autofree char *name = tag_of(box, view, i, &foot);
        if (name) {
            TsBox plate = ts_tag_box(canvas, name, foot, (TsVec){0.5, 1});
            g_array_append_val(plates, plate);
        }
    }
    return plates;
}

void ts_canvas_draw_marks(TsToolbox *box, GtkWidget *canvas, cairo_t *cairo, const TsView *view,
                          bool references)
{
    const TsMap *map = ts_map_document_map(box->document);
    const GArray *selection = ts_map_document_selection(box->document);
    guint count = selection->len <= TS_MOST_OUTLINED ? selection->len : 0;
    TsBox seen = ts_view_box(view);
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(view));
    if (references) {
        draw_references(box, &list, seen);
    }
    for (guint i = 0; i < count; i++) {
        const TsObject *object = ts_map_object(map, g_array_index(selection, int32_t, i));
        if (object) {
            TsIndexed entry = ts_object_index_describe(box->objects, object);
            draw_arrows(&list, map, object, &object->properties, seen);
            if (ts_box_touches(entry.reach, seen)) {
                ts_preview_object(&list, map, &entry);
            }
        }
    }
    ts_toolbox_preview(box, &list, seen);
    ts_paint(box->workbench, cairo, &list);
    for (guint i = 0; count <= MOST_NAME_TAGS && i < count; i++) {
        TsVec foot = {0};
        g_autofree char *name = tag_of(box, view, i, &foot);
        if (name) {
            ts_draw_tag(canvas, cairo, name, foot, (TsVec){0.5, 1}, TS_PREVIEW_LINE);
        }
    }
}

void ts_canvas_draw_screen(const TsToolbox *box, cairo_t *cairo, const TsView *view)
{
    const TsProject *project = ts_workbench_project(box->workbench);
    TsVec size = {round(project->width * view->scale), round(project->height * view->scale)};
    TsVec corner = {round((view->size.x - size.x) / 2), round((view->size.y - size.y) / 2)};
    cairo_save(cairo);
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_EVEN_ODD);
    cairo_rectangle(cairo, 0, 0, view->size.x, view->size.y);
    cairo_clip_preserve(cairo);
    cairo_rectangle(cairo, corner.x, corner.y, size.x, size.y);
    ts_paint_set_color(cairo, 0x58000000);
    cairo_fill(cairo);
    cairo_rectangle(cairo, corner.x - 1, corner.y - 1, size.x + 2, size.y + 2);
    cairo_set_line_width(cairo, 2);
    ts_paint_set_color(cairo, TS_WHITE);
    cairo_stroke(cairo);
    cairo_restore(cairo);
}
