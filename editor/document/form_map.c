/* The form of a map: of the selected objects, or else of the current layer and the map itself. */
#include "base/i18n.h"
#include "editor/document/form_group.h"
#include "map/loader.h"

static const char *const BLEND_MODES[] = {
    "normal",      "add",        "multiply",   "screen",     "overlay",    "darken",    "lighten",
    "color-dodge", "color-burn", "hard-light", "soft-light", "difference", "exclusion", NULL,
};
static const char *const ENCODINGS[] = {"csv", "xml", "base64", "zlib", "gzip", "zstd", NULL};
static const char *const DRAW_ORDERS[] = {"top-down", "listed", NULL};
static const char *const RENDER_ORDERS[] = {"right-down", "right-up", "left-down", "left-up", NULL};
static const char *const AXES[] = {"y", "x", NULL};
static const char *const INDICES[] = {"odd", "even", NULL};

static const TsField LAYER_FIELDS[] = {
    {TS_TEXT(TsLayer, name, "name", NOTHING), .help = N_("A layer named “collision” is solid.")},
    {TS_NUMBER(TsLayer, opacity, "opacity"), "1", 0, 1, .help = N_("From 0, unseen, to 1.")},
};

static const TsField LAYER_LOOK_FIELDS[] = {
    {TS_TEXT(TsLayer, class_name, "class", NOTHING),
     .help = N_("A custom class of the Tiled project.")},
    {TS_BOOL(TsLayer, visible, "visible"), .help = N_("A hidden layer still collides.")},
    {TS_BOOL(TsLayer, locked, "locked"), .help = N_("Keeps the tools from changing it.")},
    {TS_COLOR(TsLayer, tint, "tint"), "#ffffff", .help = N_("Multiplies its colours.")},
    {TS_ENUM(TsLayer, blend, "blend"), .fallback = "normal", .choices = BLEND_MODES,
     .help = N_("The game draws normal, add and multiply.")},
    {TS_NUMBER(TsLayer, offset.x, "offset-x"), "0", -1e9, 1e9, N_("px"),
     N_("Shifts it to the right.")},
    {TS_NUMBER(TsLayer, offset.y, "offset-y"), "0", -1e9, 1e9, N_("px"), N_("Shifts it down.")},
    {TS_NUMBER(TsLayer, parallax.x, "parallax-x"), "1", -1e3, 1e3,
     .help = N_("How fast it scrolls across: below 1 it seems far away.")},
    {TS_NUMBER(TsLayer, parallax.y, "parallax-y"), "1", -1e3, 1e3,
     .help = N_("How fast it scrolls up and down.")},
};

static const TsField TILE_LAYER_FIELDS[] = {
    {TS_ENUM(TsLayer, encoding, "encoding"), .choices = ENCODINGS,
     .help = N_("How its cells are stored. CSV merges well; zlib and zstd are small.")},
};

static const TsField OBJECT_LAYER_FIELDS[] = {
    {TS_COLOR(TsLayer, color, "color"), "#00000000", .help = N_("Of its shapes in the editor.")},
    {TS_ENUM(TsLayer, draw_order, "order"), .choices = DRAW_ORDERS,
     .help = N_("Whether lower objects cover higher ones, or later ones cover earlier.")},
};

static const TsField IMAGE_LAYER_FIELDS[] = {
    {TS_BOOL(TsLayer, repeat_x, "repeat-x"), .help = N_("Repeats the picture across.")},
    {TS_BOOL(TsLayer, repeat_y, "repeat-y"), .help = N_("Repeats the picture up and down.")},
};

static const TsField IMAGE_FIELD = {TS_TEXT(TsLayer, picture.source, "image", NOTHING),
                                    .help = N_("The picture that the layer shows.")};

static const TsField MAP_FIELDS[] = {
    {TS_TEXT(TsMap, class_name, "class", NOTHING),
     .help = N_("A custom class of the Tiled project.")},
    {TS_COLOR(TsMap, background, "background"), "#00000000", .help = N_("Lies behind all layers.")},
    {TS_INTEGER(TsMap, tile_width, "tile-width"), NULL, 1, 16384, N_("px"),
     N_("The width of a cell.")},
    {TS_INTEGER(TsMap, tile_height, "tile-height"), NULL, 1, 16384, N_("px"),
     N_("The height of a cell.")},
    {TS_NUMBER(TsMap, parallax_origin.x, "origin-x"), "0", -1e9, 1e9, N_("px"),
     N_("With the view's middle here, layers with parallax lie as they are drawn.")},
    {TS_NUMBER(TsMap, parallax_origin.y, "origin-y"), "0", -1e9, 1e9, N_("px"),
     N_("With the view's middle here, layers with parallax lie as they are drawn.")},
};

/* A square grid has the first, an oblique one all three. */
static const TsField SQUARE_FIELDS[] = {
    {TS_ENUM(TsMap, render_order, "order"), .choices = RENDER_ORDERS,
     .help = N_("In which tiles that overlap are drawn.")},
    {TS_INTEGER(TsMap, skew.x, "skew-x"), "0", -16384, 16384, N_("px"),
     N_("By which each row is shifted.")},
    {TS_INTEGER(TsMap, skew.y, "skew-y"), "0", -16384, 16384, N_("px"),
     N_("By which each column is shifted.")},
};

/* A staggered grid has the first two, a hexagonal one all three. */
static const TsField STAGGER_FIELDS[] = {
    {TS_ENUM(TsMap, stagger_axis, "stagger-axis"), .choices = AXES,
     .help = N_("With y, every other row is shifted; with x, every other column.")},
    {TS_ENUM(TsMap, stagger_index, "stagger-index"), .choices = INDICES,
     .help = N_("Which rows or columns are shifted.")},
    {TS_INTEGER(TsMap, hex_side, "hex-side"), NULL, 0, 16384, N_("px"),
     N_("The length of a hexagon's flat sides.")},
};

static char *read_image(const TsForm *form G_GNUC_UNUSED, const TsField *field, const void *layer)
{
    return ts_field_text(field, layer);
}

static void change_image(TsGroupEdit *edit, const TsFormRow *row G_GNUC_UNUSED, const char *text)
{
    TsLayer *layer = edit->part;
    TsTiledFile *file = edit->group->file;
    TsImageLink picture = layer->picture;
    TsReport report = {0};
    picture.source = ts_tiled_text(file, text);
    picture.embedded = picture.format = "";
    ts_image_link_resolve(&picture, file->assets, layer->origin, &report);
    ts_messages_take(ts_workbench_messages(edit->form->workbench), &report);
    bool found = picture.image && !picture.image->missing;
    picture.width = found ? picture.image->width : 0;
    picture.height = found ? picture.image->height : 0;
    ts_group_assign(edit, &layer->picture, &picture, sizeof picture);
}

static void set_image(const TsForm *form, const TsFormRow *row, const char *text)
{
    ts_group_change(form, row, text, change_image);
}

static void add_layer(TsForm *form, TsMap *map, TsLayer *layer)
{
    TsFormGroup *group = ts_form_add_group(form, "layer", map->file, TS_CHANGE_LAYERS,
                                           offsetof(TsLayer, properties));
    ts_form_group_add(group, layer, layer->id,
                      ts_class_scope(map->file, &layer->properties, layer->class_name));
    ts_form_add_section(form, _("layer"), NULL);
    ts_form_add_values(form, group, LAYER_FIELDS, TS_COUNT(LAYER_FIELDS));
    if (layer->kind == TS_LAYER_IMAGE) {
        TsFormRow row = {&IMAGE_FIELD, .kind = TS_ROW_FILE, .group = group, .set = set_image};
        ts_form_add_group_row(form, row, read_image);
        ts_form_add_values(form, group, IMAGE_LAYER_FIELDS, TS_COUNT(IMAGE_LAYER_FIELDS));
    } else {
        ts_form_add_property_field(form, group, &TS_MATERIAL_FIELD);
    }
    ts_form_add_section(form, _("more of the layer"), NULL)->folded = true;
    ts_form_add_values(form, group, LAYER_LOOK_FIELDS, TS_COUNT(LAYER_LOOK_FIELDS));
    if (layer->kind == TS_LAYER_TILES) {
        ts_form_add_values(form, group, TILE_LAYER_FIELDS, TS_COUNT(TILE_LAYER_FIELDS));
    } else if (layer->kind == TS_LAYER_OBJECTS) {
        ts_form_add_values(form, group, OBJECT_LAYER_FIELDS, TS_COUNT(OBJECT_LAYER_FIELDS));
    }
    TsFormSection *section = ts_form_add_properties(form, group, _("layer properties"));
    section->folded = section->rows->len == 1;
}

static void add_map(TsForm *form, TsMap *map)
{
    TsFormGroup *group =
        ts_form_add_group(form, "map", map->file, TS_CHANGE_LAYERS, offsetof(TsMap, properties));
    ts_form_group_add(group, map, 0, ts_class_scope(map->file, &map->properties, map->class_name));
    ts_form_add_section(form, _("map"), NULL)->folded = true;
    ts_form_add_values(form, group, MAP_FIELDS, TS_COUNT(MAP_FIELDS));
    if (map->orientation == TS_STAGGERED || map->orientation == TS_HEXAGONAL) {
        ts_form_add_values(form, group, STAGGER_FIELDS, map->orientation == TS_HEXAGONAL ? 3 : 2);
    } else if (map->orientation != TS_ISOMETRIC) {
        ts_form_add_values(form, group, SQUARE_FIELDS, map->orientation == TS_OBLIQUE ? 3 : 1);
    }
    ts_form_add_map_settings(form, group);
    TsFormSection *section = ts_form_add_properties(form, group, _("map properties"));
    section->folded = section->rows->len == 1;
}

void ts_form_fill_for_map(TsForm *form)
{
    TsMapDocument *document = TS_MAP_DOCUMENT(form->document);
    TsMap *map = ts_map_document_map(document);
    TsLayer *layer = ts_map_document_layer(document);
    if (ts_form_fill_for_objects(form)) {
        return;
    }
    form->title = layer ? g_strdup_printf(_("Layer “%s”"), layer->name) : g_strdup(_("Map"));
    if (layer) {
        add_layer(form, map, layer);
    }
    add_map(form, map);
}
