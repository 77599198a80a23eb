#include "editor/ui/common/portrait.h"

#include "draw/map.h"
#include "draw/world.h"

typedef struct Subject {
    TsWorkbench *workbench;
    char *prefab;
} Subject;

/* The part of a quad's source that is not transparent, from the source's corner. */
static TsBox inked_part(const TsImage *image, TsRect source)
{
    TsRect inked = {0};
    for (int32_t y = 0; y < source.height; y++) {
        const uint32_t *row = image->pixels + (size_t)(source.y + y) * (size_t)image->width;
        for (int32_t x = 0; x < source.width; x++) {
            inked = row[source.x + x] >> 24 ? ts_rect_union(inked, (TsRect){x, y, 1, 1}) : inked;
        }
    }
    return (TsBox){{inked.x, inked.y}, {inked.x + inked.width, inked.y + inked.height}};
}

TsBox ts_sprite_extent(const TsContent *content, const TsArchetype *prefab)
{
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_archetype(&list, content, prefab, (TsVec){0, 0}, 1);
    TsBox extent = {0};
    for (size_t i = 0; i < list.commands.count; i++) {
        const TsDrawCommand *command = &list.commands.items[i];
        if (command->kind == TS_DRAW_QUAD) {
            TsBox inked = inked_part(command->quad.image, command->quad.source);
            extent = ts_box_union(extent, ts_affine_bounds(command->quad.transform, inked));
        }
    }
    ts_draw_free(&list);
    return extent;
}

static void draw(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                 gpointer data)
{
    const Subject *subject = data;
    const TsContent *content = ts_workbench_content(subject->workbench);
    const TsArchetype *prefab = ts_workbench_prefab(subject->workbench, subject->prefab);
    TsBox extent = prefab ? ts_sprite_extent(content, prefab) : (TsBox){0};
    TsVec size = ts_box_size(extent);
    TsDrawList list = {0};
    if (size.x > 0 && size.y > 0) {
        double scale = ts_min(width / size.x, height / size.y);
        scale = scale > 1 ? floor(scale) : scale;
        TsVec origin =
            ts_vec_along((TsVec){width / 2., height / 2.}, ts_box_centre(extent), -scale);
        ts_draw_begin(&list,
                      (TsAffine){{scale, 0}, {0, scale}, {round(origin.x), round(origin.y)}});
        ts_draw_archetype(&list, content, prefab, (TsVec){0, 0}, 1);
    } else {
        ts_draw_begin(&list, TS_AFFINE_IDENTITY);
        ts_draw_outline_box(&list, ts_box_grown((TsBox){{0, 0}, {width, height}}, -width / 4.), 2,
                            0xff9a9996);
    }
    ts_paint(subject->workbench, cairo, &list);
}

static void free_subject(gpointer data)
{
    Subject *subject = data;
    g_object_unref(subject->workbench);
    g_free(subject->prefab);
    g_free(subject);
}

static void follow_workbench(GtkWidget *portrait, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT) {
        gtk_widget_queue_draw(portrait);
    }
}

GtkWidget *ts_portrait_new(TsWorkbench *workbench, const char *prefab, int side)
{
    GtkWidget *portrait =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "halign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    Subject *subject = g_new(Subject, 1);
    *subject = (Subject){g_object_ref(workbench), g_strdup(prefab)};
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(portrait), draw, subject, free_subject);
    ts_follow(workbench, follow_workbench, portrait);
    return portrait;
}

static void draw_kept(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width G_GNUC_UNUSED,
                      int height G_GNUC_UNUSED, gpointer surface)
{
    cairo_set_source_surface(cairo, surface, 0, 0);
    cairo_paint(cairo);
}

GtkWidget *ts_tile_portrait_new(TsWorkbench *workbench, const TsTileset *tileset, int32_t id,
                                int side)
{
    enum { DENSITY = 2 }; /* enough for any common screen */
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, DENSITY * side, DENSITY * side);
    cairo_surface_set_device_scale(surface, DENSITY, DENSITY);
    TsVec size = ts_tileset_picture(tileset, id).size;
    double scale = side / ts_max(size.x, size.y);
    scale = scale > 1 ? floor(scale) : scale;
    TsVec corner = {round((side - size.x * scale) / 2), round((side - size.y * scale) / 2)};
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_tile(&list, tileset, id, (TsAffine){{scale, 0}, {0, scale}, corner}, TS_WHITE);
    cairo_t *cairo = cairo_create(surface);
    ts_paint(workbench, cairo, &list);
    cairo_destroy(cairo);
    GtkWidget *portrait =
        g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", side, "content-height", side, "halign",
                     GTK_ALIGN_CENTER, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(portrait), draw_kept, surface,
                                   (GDestroyNotify)cairo_surface_destroy);
    return portrait;
}
