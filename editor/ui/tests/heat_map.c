#include "editor/ui/tests/heat_map.h"

#include "base/i18n.h"
#include "base/number.h"
#include "editor/paint/painter.h"
#include "editor/ui/common/figures.h"
#include "editor/verify/runs_heat.h"

#define DEATH_COLOR 0xffd4202cU
#define STOP_COLOR 0xff1c5fb8U
#define VEIL_COLOR 0x99101018U

/* In the view's pixels. */
enum { THINNEST_PATH = 2, SPOT_RADIUS = 7, LEGEND_HEIGHT = 18, RAMP_WIDTH = 64 };

typedef struct Picture {
    TsHeat *heat;
    cairo_surface_t *image; /* as it was last drawn */
    int span;               /* how many squares each way one of its pixels stands for */
} Picture;

typedef struct HeatMaps {
    GPtrArray *replays;
    GHashTable *pictures; /* by map, made when first drawn */
} HeatMaps;

static void free_picture(gpointer data)
{
    Picture *picture = data;
    ts_heat_free(picture->heat);
    g_clear_pointer(&picture->image, cairo_surface_destroy);
    g_free(picture);
}

static void free_maps(gpointer data)
{
    HeatMaps *maps = data;
    g_ptr_array_unref(maps->replays);
    g_hash_table_unref(maps->pictures);
    g_free(maps);
}

static bool are_alike(const GPtrArray *a, const GPtrArray *b)
{
    return a->len == b->len && (!a->len || !memcmp(a->pdata, b->pdata, a->len * sizeof(gpointer)));
}

void ts_heat_map_set(TsWorkbench *workbench, GPtrArray *replays)
{
    HeatMaps *maps = g_object_get_data(G_OBJECT(workbench), "heat-maps");
    if (maps ? are_alike(maps->replays, replays) : !replays->len) {
        g_ptr_array_unref(replays);
        return;
    }
    maps = g_new(HeatMaps, 1);
    *maps =
        (HeatMaps){replays, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, free_picture)};
    g_object_set_data_full(G_OBJECT(workbench), "heat-maps", maps, free_maps);
    /* As for a playtest's path, which is drawn at the same time. */
    ts_workbench_announce(workbench, TS_CHANGE_TAKE);
}

/* Opaque, and lighter with each step, so that it reads without telling hues apart. */
static uint32_t heat_color(double warmth)
{
    static const double STOPS[][3] = {
        {0, 190, 255}, {40, 235, 150}, {215, 245, 40}, {255, 255, 200}};
    double place = ts_clamp(warmth, 0, 0.999) * 3;
    const double *low = STOPS[(int)place];
    const double *high = STOPS[(int)place + 1];
    double part = place - floor(place);
    uint32_t color = 0xff;
    for (int i = 0; i < 3; i++) {
        color = color << 8 | (uint32_t)(low[i] + (high[i] - low[i]) * part);
    }
    return color;
}

/* On a scale of logarithms, or one spot where all got stuck would leave the rest alike. */
static cairo_surface_t *image_of(const TsHeat *heat, int span)
{
    int width = (heat->width + span - 1) / span;
    int height = (heat->height + span - 1) / span;
    cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    uint32_t *pixels = (void *)cairo_image_surface_get_data(image);
    double most = log(MAX(heat->most, 4));
    for (int i = 0; pixels && i < width * height; i++) {
        uint32_t visits = ts_heat_in_block(heat, span, i % width, i / width);
        pixels[i] = visits ? heat_color(log(visits) / most) : 0;
    }
    cairo_surface_mark_dirty(image);
    return image;
}

static Picture *picture_of(HeatMaps *maps, const char *map)
{
    Picture *picture = g_hash_table_lookup(maps->pictures, map);
    if (!picture) {
        picture = g_new(Picture, 1);
        *picture = (Picture){ts_heat_new(maps->replays, map)};
        g_hash_table_insert(maps->pictures, g_strdup(map), picture);
    }
    return picture;
}

static void draw_paths(Picture *picture, cairo_t *cairo, const TsView *view)
{
    const TsHeat *heat = picture->heat;
    double side = heat->side * view->scale;
    int span = (int)ceil(THINNEST_PATH / side);
    if (span != picture->span) {
        g_clear_pointer(&picture->image, cairo_surface_destroy);
        picture->image = image_of(heat, span);
        picture->span = span;
    }
    TsVec corner = ts_affine_apply(ts_view_transform(view), heat->corner);
    cairo_save(cairo);
    cairo_translate(cairo, corner.x, corner.y);
    cairo_scale(cairo, side * span, side * span);
    cairo_set_source_surface(cairo, picture->image, 0, 0);
    cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_NEAREST);
    cairo_paint(cairo);
    cairo_restore(cairo);
}

/* A cross for a death, and a square where a game was left. */
static void draw_spot(cairo_t *cairo, TsVec at, double radius, bool is_death)
{
    double arm = radius * 0.4;
    cairo_new_path(cairo);
    cairo_arc(cairo, at.x, at.y, radius, 0, 2 * G_PI);
    ts_paint_set_color(cairo, is_death ? DEATH_COLOR : STOP_COLOR);
    cairo_fill_preserve(cairo);
    if (is_death) {
        cairo_move_to(cairo, at.x - arm, at.y - arm);
        cairo_line_to(cairo, at.x + arm, at.y + arm);
        cairo_move_to(cairo, at.x + arm, at.y - arm);
        cairo_line_to(cairo, at.x - arm, at.y + arm);
    } else {
        cairo_rectangle(cairo, at.x - arm, at.y - arm, 2 * arm, 2 * arm);
    }
    ts_paint_set_color(cairo, 0xffffffff);
    cairo_set_line_width(cairo, 1.5);
    cairo_stroke(cairo);
}

static void draw_spots(GtkWidget *canvas, cairo_t *cairo, const TsView *view,
                       const TsHeatSpots *spots, bool are_deaths)
{
    for (size_t i = 0; i < spots->count; i++) {
        const TsHeatSpot *spot = &spots->items[i];
        TsVec at = ts_affine_apply(ts_view_transform(view), spot->at);
        double radius = SPOT_RADIUS + 2.5 * log(spot->count);
        if (!ts_box_contains(ts_box_grown((TsBox){{0, 0}, view->size}, 2 * radius), at)) {
            continue;
        }
        draw_spot(cairo, at, radius, are_deaths);
        if (spot->count > 1) {
            ts_draw_tag(canvas, cairo, ts_integer_text(spot->count).text,
                        (TsVec){at.x + (are_deaths ? radius : -radius), at.y},
                        (TsVec){!are_deaths, 1}, are_deaths ? DEATH_COLOR : STOP_COLOR);
        }
    }
}

void ts_heat_map_draw(TsWorkbench *workbench, const char *map, GtkWidget *canvas, cairo_t *cairo,
                      const TsView *view)
{
    HeatMaps *maps = g_object_get_data(G_OBJECT(workbench), "heat-maps");
    Picture *picture = maps ? picture_of(maps, map) : NULL;
    if (!picture || !picture->heat->visits) {
        return;
    }
    const TsHeat *heat = picture->heat;
    cairo_save(cairo);
    /* Any scale of colours is also that of some game's art. */
    ts_paint_set_color(cairo, VEIL_COLOR);
    cairo_paint(cairo);
    draw_paths(picture, cairo, view);
    draw_spots(canvas, cairo, view, &heat->stops, false);
    draw_spots(canvas, cairo, view, &heat->deaths, true);
    cairo_restore(cairo);
}

typedef enum Key { RAMP, DEATH, STOP } Key;

static void draw_key(GtkDrawingArea *area G_GNUC_UNUSED, cairo_t *cairo, int width, int height,
                     gpointer key)
{
    if (GPOINTER_TO_INT(key) != RAMP) {
        draw_spot(cairo, (TsVec){width / 2.0, height / 2.0}, SPOT_RADIUS,
                  GPOINTER_TO_INT(key) == DEATH);
        return;
    }
    for (int x = 0; x < width; x++) {
        ts_paint_set_color(cairo, heat_color((double)x / width));
        cairo_rectangle(cairo, x, height / 4.0, 1, height / 2.0);
        cairo_fill(cairo);
    }
}

GtkWidget *ts_heat_legend_new(void)
{
    static const char *const LABELS[] = {
        [RAMP] = N_("visited more often"), [DEATH] = N_("died"), [STOP] = N_("left the game")};
    GtkWidget *legend = ts_styled(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 4), "heat-legend");
    for (int key = RAMP; key <= STOP; key++) {
        GtkWidget *area = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width",
                                       key == RAMP ? RAMP_WIDTH : LEGEND_HEIGHT, "content-height",
                                       LEGEND_HEIGHT, "valign", GTK_ALIGN_CENTER, "accessible-role",
                                       GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
        gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(area), draw_key, GINT_TO_POINTER(key),
                                       NULL);
        gtk_box_append(GTK_BOX(legend), area);
        gtk_box_append(GTK_BOX(legend), ts_label_new(_(LABELS[key])));
    }
    return legend;
}
