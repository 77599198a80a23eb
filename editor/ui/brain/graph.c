#include "editor/ui/brain/graph.h"

#include <pango/pangocairo.h>

#include "base/i18n.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_text.h"
#include "editor/tools/objects.h"

enum {
    BOX_WIDTH = 156,
    LABEL_WIDTH = 150,
    BALANCE_STEP = 8,
    MOST_DETAILS = 2,
    /* The grid on which states without a place are put. */
    FIRST_SLOT = 40,
    SLOT_WIDTH = 360,
    SLOT_HEIGHT = 200,
    SLOT_COLUMNS = 3,
};

typedef struct Builder {
    TsGraph *graph;
    TsDesignDocument *document;
    PangoContext *pango;
    GHashTable *boxes; /* a state's name to its place in the graph's boxes */
    TS_ARRAY(guint) unplaced;
} Builder;

TsVec ts_layout_size(PangoLayout *layout)
{
    int width = 0;
    int height = 0;
    pango_layout_get_pixel_size(layout, &width, &height);
    return (TsVec){width, height};
}

static PangoLayout *layout_new(const Builder *builder, const char *text, int size, int width)
{
    PangoLayout *layout = pango_layout_new(builder->pango);
    g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
    pango_attr_list_insert(attributes, pango_attr_size_new_absolute(size * PANGO_SCALE));
    pango_layout_set_attributes(layout, attributes);
    pango_layout_set_text(layout, text, -1);
    pango_layout_set_width(layout, width * PANGO_SCALE);
    pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    return layout;
}

static guint add_box(Builder *builder, TsGraphBox box, const char *title, const char *detail)
{
    box.title = layout_new(builder, title, 15, BOX_WIDTH - 2 * TS_BOX_PADDING);
    pango_attr_list_insert(pango_layout_get_attributes(box.title),
                           pango_attr_weight_new(PANGO_WEIGHT_BOLD));
    box.detail = layout_new(builder, detail, 12, BOX_WIDTH - 2 * TS_BOX_PADDING);
    double height = ts_layout_size(box.title).y + (*detail ? ts_layout_size(box.detail).y + 2 : 0);
    box.place.max = ts_vec_add(box.place.min, (TsVec){BOX_WIDTH, height + 2 * TS_BOX_PADDING});
    ts_array_push(&builder->graph->boxes, box);
    return (guint)builder->graph->boxes.count - 1;
}

/* Adds a line for each of the first things that a state does. */
static void describe_nodes(const TsXmlNode *parent, GPtrArray *lines)
{
    for (const TsXmlNode *child = parent->first; child; child = child->next) {
        if (ts_brain_part(child) != TS_PART_OTHER) {
            continue;
        }
        if (child->first) {
            describe_nodes(child, lines);
        } else if (ts_brain_is_node(child) && lines->len < MOST_DETAILS) {
            g_ptr_array_add(lines, ts_brain_sentence(child));
        }
    }
}

static char *detail_of(const TsXmlNode *state, const TsXmlNode *inner)
{
    g_autoptr(GPtrArray) lines = g_ptr_array_new_with_free_func(g_free);
    guint count = 0;
    for (const TsXmlNode *child = inner ? inner->first : NULL; child; child = child->next) {
        count += ts_brain_part(child) == TS_PART_STATE;
    }
    if (inner) {
        g_ptr_array_add(
            lines,
            g_strdup_printf(ts_ngettext("%u state within ›", "%u states within ›", count), count));
    }
    describe_nodes(state, lines);
    g_ptr_array_add(lines, NULL);
    return g_strjoinv("\n", (char **)lines->pdata);
}

static void add_state(Builder *builder, const TsXmlNode *element)
{
    const TsXmlNode *inner = ts_xml_child(element, "machine");
    const char *name = ts_xml_get(element, "name");
    const char *initial = ts_xml_get(element->parent, "initial");
    TsGraphBox box = {ts_design_document_id(builder->document, element)};
    box.kind = ts_brain_part(element) == TS_PART_ANY ? TS_BOX_ANY : TS_BOX_STATE;
    box.initial =
        initial ? ts_equal(initial, name) : element == ts_xml_child(element->parent, "state");
    box.inner_machine = inner ? ts_design_document_id(builder->document, inner) : 0;
    bool placed = ts_brain_place(element, &box.place.min);
    box.place.min =
        (TsVec){ts_clamp(box.place.min.x, -1e6, 1e6), ts_clamp(box.place.min.y, -1e6, 1e6)};
    g_autofree char *title = ts_brain_title(element);
    g_autofree char *detail = detail_of(element, inner);
    guint index = add_box(builder, box, title, detail);
    if (name) {
        g_hash_table_insert(builder->boxes, g_strdup(name), GUINT_TO_POINTER(index));
    }
    if (!placed) {
        ts_array_push(&builder->unplaced, index);
    }
}

static guint target_of(Builder *builder, const TsXmlNode *transition)
{
    const char *name = ts_xml_get(transition, "to");
    bool leads_back = ts_brain_leads_back(transition);
    name = leads_back ? _("Previous state") : name ? name : "?";
    gpointer found = NULL;
    if (g_hash_table_lookup_extended(builder->boxes, name, NULL, &found)) {
        return GPOINTER_TO_UINT(found);
    }
    guint index = add_box(builder, (TsGraphBox){.kind = TS_BOX_ELSEWHERE}, name,
                          leads_back ? "" : _("not in this machine"));
    g_hash_table_insert(builder->boxes, g_strdup(name), GUINT_TO_POINTER(index));
    ts_array_push(&builder->unplaced, index);
    return index;
}

/* Narrows a text of several lines until they are about equally long. */
static void balance(PangoLayout *layout)
{
    int lines = pango_layout_get_line_count(layout);
    int width = LABEL_WIDTH;
    while (lines > 1 && width > LABEL_WIDTH * 2 / 3 && !pango_layout_is_ellipsized(layout) &&
           pango_layout_get_line_count(layout) == lines) {
        pango_layout_set_width(layout, (width -= BALANCE_STEP) * PANGO_SCALE);
    }
    pango_layout_set_width(layout, MIN(width + BALANCE_STEP, LABEL_WIDTH) * PANGO_SCALE);
}

static void add_arrows(Builder *builder, guint from)
{
    const TsXmlNode *state =
        ts_design_document_element(builder->document, builder->graph->boxes.items[from].id);
    for (const TsXmlNode *child = state->first; child; child = child->next) {
        if (ts_brain_part(child) == TS_PART_TRANSITION) {
            g_autofree char *sentence = ts_brain_sentence(child);
            TsGraphArrow arrow = {ts_design_document_id(builder->document, child), from,
                                  target_of(builder, child),
                                  layout_new(builder, sentence, 13, LABEL_WIDTH)};
            pango_layout_set_height(arrow.label, -3);
            pango_layout_set_wrap(arrow.label, PANGO_WRAP_WORD_CHAR);
            pango_layout_set_alignment(arrow.label, PANGO_ALIGN_CENTER);
            balance(arrow.label);
            ts_array_push(&builder->graph->arrows, arrow);
        }
    }
}

static bool is_taken(const TsGraph *graph, TsBox place)
{
    for (size_t i = 0; i < graph->boxes.count; i++) {
        if (ts_box_touches(ts_box_grown(place, 60), graph->boxes.items[i].place)) {
            return true;
        }
    }
    return false;
}

/* Rows run to and fro, so that states which follow each other in the file are neighbours. */
static TsVec slot_at(int slot)
{
    int row = slot / SLOT_COLUMNS;
    int column = row % 2 ? SLOT_COLUMNS - 1 - slot % SLOT_COLUMNS : slot % SLOT_COLUMNS;
    return (TsVec){FIRST_SLOT + column * SLOT_WIDTH, FIRST_SLOT + row * SLOT_HEIGHT};
}

static void place_the_rest(Builder *builder)
{
    TsGraphBox *boxes = builder->graph->boxes.items;
    const TsVec aside = {-1e7, -1e7};
    for (size_t i = 0; i < builder->unplaced.count; i++) {
        TsBox *place = &boxes[builder->unplaced.items[i]].place;
        *place = ts_box_moved(*place, ts_vec_sub(aside, place->min));
    }
    int slot = 0;
    for (size_t i = 0; i < builder->unplaced.count; i++) {
        TsBox *place = &boxes[builder->unplaced.items[i]].place;
        TsBox tried;
        do {
            tried = ts_box_moved(*place, ts_vec_sub(slot_at(slot++), aside));
        } while (is_taken(builder->graph, tried));
        *place = tried;
    }
}

/* Text must keep its shape at every zoom. */
static PangoContext *context_new(const PangoFontDescription *font)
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
    return context;
}

TsGraph *ts_graph_new(TsDesignDocument *document, const TsXmlNode *machine,
                      const PangoFontDescription *font)
{
    PangoContext *pango = context_new(font);
    g_autoptr(GHashTable) boxes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Builder builder = {g_new0(TsGraph, 1), document, pango, boxes};
    for (const TsXmlNode *child = machine ? machine->first : NULL; child; child = child->next) {
        if (ts_brain_part(child) != TS_PART_OTHER) {
            add_state(&builder, child);
        }
    }
    for (guint i = 0, count = (guint)builder.graph->boxes.count; i < count; i++) {
        add_arrows(&builder, i);
    }
    place_the_rest(&builder);
    ts_array_free(&builder.unplaced);
    g_object_unref(pango);
    ts_graph_route(builder.graph);
    return builder.graph;
}

void ts_graph_free(TsGraph *graph)
{
    for (size_t i = 0; i < graph->boxes.count; i++) {
        g_object_unref(graph->boxes.items[i].title);
        g_object_unref(graph->boxes.items[i].detail);
    }
    for (size_t i = 0; i < graph->arrows.count; i++) {
        g_object_unref(graph->arrows.items[i].label);
    }
    ts_array_free(&graph->boxes);
    ts_array_free(&graph->arrows);
    g_free(graph);
}

TsGraphBox *ts_graph_box(const TsGraph *graph, int id)
{
    for (size_t i = 0; id && i < graph->boxes.count; i++) {
        if (graph->boxes.items[i].id == id) {
            return &graph->boxes.items[i];
        }
    }
    return NULL;
}

int ts_graph_pick(const TsGraph *graph, TsVec at, double slack)
{
    for (size_t i = graph->arrows.count; i-- > 0;) {
        if (ts_box_contains(graph->arrows.items[i].label_place, at)) {
            return graph->arrows.items[i].id;
        }
    }
    for (size_t i = graph->boxes.count; i-- > 0;) {
        if (ts_box_contains(graph->boxes.items[i].place, at)) {
            return graph->boxes.items[i].id;
        }
    }
    int nearest = 0;
    for (size_t i = 0; i < graph->arrows.count; i++) {
        const TsVec *points = graph->arrows.items[i].points;
        for (size_t j = 1; j < TS_ARROW_POINTS; j++) {
            double distance = ts_distance_to_segment(at, points[j - 1], points[j]);
            if (distance < slack) {
                slack = distance;
                nearest = graph->arrows.items[i].id;
            }
        }
    }
    return nearest;
}
