#include "editor/ui/brain/typesetter.h"

enum { MOST_KEPT = 4096, BALANCE_STEP = 8 };

typedef struct Face {
    double size;
    PangoWeight weight;
    int lines;
    bool centred, slanted;
} Face;

static const Face FACES[TS_FACE_COUNT] = {
    [TS_FACE_NAME] = {15, PANGO_WEIGHT_BOLD, 1},
    [TS_FACE_SENTENCE] = {13.5, PANGO_WEIGHT_NORMAL, 1},
    [TS_FACE_BRANCH] = {13.5, PANGO_WEIGHT_NORMAL, 4},
    [TS_FACE_LABEL] = {13, PANGO_WEIGHT_NORMAL, 4, .centred = true},
    [TS_FACE_DETAIL] = {12, PANGO_WEIGHT_NORMAL, 1},
    [TS_FACE_NOTE] = {12, PANGO_WEIGHT_NORMAL, 4, .slanted = true},
    [TS_FACE_REMARK] = {12, PANGO_WEIGHT_NORMAL, 3},
    [TS_FACE_BADGE] = {10.5, PANGO_WEIGHT_BOLD, 1},
};

struct TsTypesetter {
    PangoContext *context;
    GHashTable *layouts; /* by face, width and text */
};

TsTypesetter *ts_typesetter_new(const PangoFontDescription *font)
{
    PangoContext *context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options(context, options);
    cairo_font_options_destroy(options);
    pango_context_set_round_glyph_positions(context, FALSE);
    pango_context_set_font_description(context, font);
    TsTypesetter *self = g_new(TsTypesetter, 1);
    *self = (TsTypesetter){context,
                           g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_object_unref)};
    return self;
}

void ts_typesetter_free(TsTypesetter *self)
{
    g_hash_table_unref(self->layouts);
    g_object_unref(self->context);
    g_free(self);
}

/* Narrows a text of several lines until they are about equally long. */
static void balance(PangoLayout *layout, int widest)
{
    int lines = pango_layout_get_line_count(layout);
    int width = widest;
    while (lines > 1 && width > widest * 2 / 3 && !pango_layout_is_ellipsized(layout) &&
           pango_layout_get_line_count(layout) == lines) {
        pango_layout_set_width(layout, (width -= BALANCE_STEP) * PANGO_SCALE);
    }
    pango_layout_set_width(layout, MIN(width + BALANCE_STEP, widest) * PANGO_SCALE);
}

static PangoLayout *layout_new(const TsTypesetter *self, const Face *face, const char *text,
                               int width)
{
    PangoLayout *layout = pango_layout_new(self->context);
    g_autoptr(PangoAttrList) style = pango_attr_list_new();
    pango_attr_list_insert(style, pango_attr_size_new_absolute((int)(face->size * PANGO_SCALE)));
    pango_attr_list_insert(style, pango_attr_weight_new(face->weight));
    pango_attr_list_insert(
        style, pango_attr_style_new(face->slanted ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL));
    /* Or "rn" would read as "m" from afar. */
    pango_attr_list_insert(style, pango_attr_letter_spacing_new(PANGO_SCALE / 4));
    pango_layout_set_attributes(layout, style);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_single_paragraph_mode(layout, face->lines == 1);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_height(layout, -face->lines);
    pango_layout_set_wrap(layout, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    if (face->centred) {
        pango_layout_set_alignment(layout, PANGO_ALIGN_CENTER);
    }
    balance(layout, width);
    return layout;
}

static PangoLayout *layout_of(TsTypesetter *self, TsFace face, const char *text, double width)
{
    g_autofree char *key = g_strdup_printf("%u %d %s", (unsigned)face, (int)width, text);
    PangoLayout *layout = g_hash_table_lookup(self->layouts, key);
    if (!layout) {
        if (g_hash_table_size(self->layouts) == MOST_KEPT) {
            g_hash_table_remove_all(self->layouts);
        }
        g_autofree char *valid = g_utf8_make_valid(text, -1);
        layout = layout_new(self, &FACES[face], valid, (int)width);
        g_hash_table_insert(self->layouts, g_steal_pointer(&key), layout);
    }
    return layout;
}

TsVec ts_typesetter_measure(TsTypesetter *self, TsFace face, const char *text, double width)
{
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout_of(self, face, text, width), NULL, &extent);
    return (TsVec){extent.width, extent.height};
}

static TsVec measure(gpointer self, TsFace face, const char *text, double width)
{
    return ts_typesetter_measure(self, face, text, width);
}

TsRuler ts_typesetter_ruler(TsTypesetter *self)
{
    return (TsRuler){measure, self};
}

void ts_typesetter_show(TsTypesetter *self, cairo_t *cairo, TsFace face, const char *text,
                        double width, TsVec at)
{
    PangoLayout *layout = layout_of(self, face, text, width);
    PangoRectangle extent;
    pango_layout_get_pixel_extents(layout, NULL, &extent);
    cairo_move_to(cairo, at.x - extent.x, at.y);
    pango_cairo_show_layout(cairo, layout);
    cairo_new_path(cairo);
}
