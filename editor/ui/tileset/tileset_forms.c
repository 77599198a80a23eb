/* What the inspector shows of a tileset. */
#include "base/i18n.h"
#include "editor/ui/tileset/tileset_parts.h"
#include "map/map.h"

static const char *const ALIGNMENTS[] = {
    "unspecified", "top-left",    "top",    "top-right",    "left", "centre",
    "right",       "bottom-left", "bottom", "bottom-right", NULL,
};
static const char *const RENDER_SIZES[] = {"tile", "grid", NULL};
static const char *const FILL_MODES[] = {"stretch", "fit", NULL};
static const char *const WANG_TYPES[] = {"mixed", "corner", "edge", NULL};

static const TsField TILE_FIELDS[] = {
    {TS_TEXT(TsTile, class_name, "class", NOTHING),
     .help = N_("Names a sprite's clip, or the prefab that an object of this tile spawns.")},
    {TS_NUMBER(TsTile, probability, "probability"), "1", 0, 1e6,
     .help = N_("How often the random and terrain brushes choose it, beside the others.")},
};

static const TsField TILESET_FIELDS[] = {
    {TS_TEXT(TsTileset, name, "name", NOTHING), .help = N_("As the palette lists it.")},
    {TS_TEXT(TsTileset, class_name, "class", NOTHING),
     .help = N_("A custom class of the Tiled project.")},
    {TS_INTEGER(TsTileset, offset.x, "offset-x"), "0", -16384, 16384, N_("px"),
     N_("Draws every tile further to the right.")},
    {TS_INTEGER(TsTileset, offset.y, "offset-y"), "0", -16384, 16384, N_("px"),
     N_("Draws every tile further down.")},
    {TS_ENUM(TsTileset, alignment, "alignment"), .fallback = "unspecified", .choices = ALIGNMENTS,
     .help = N_("The point of a tile object that its position names.")},
    {TS_ENUM(TsTileset, render_size, "drawn-size"), .fallback = "tile", .choices = RENDER_SIZES,
     .help = N_("Whether a tile has its own size, or that of the map's cells.")},
    {TS_ENUM(TsTileset, fill_mode, "fill"), .fallback = "stretch", .choices = FILL_MODES,
     .help = N_("Whether a tile that is resized keeps its proportions.")},
};

static const TsField VARIATION_FIELDS[] = {
    {TS_BOOL(TsTileset, variations.flip_horizontally, "flip-across"), "false",
     .help = N_("The terrain brush may mirror tiles from left to right.")},
    {TS_BOOL(TsTileset, variations.flip_vertically, "flip-down"), "false",
     .help = N_("The terrain brush may mirror tiles from top to bottom.")},
    {TS_BOOL(TsTileset, variations.rotate, "rotate"), "false",
     .help = N_("The terrain brush may turn tiles.")},
    {TS_BOOL(TsTileset, variations.prefer_untransformed, "prefer-plain"), "false",
     .help = N_("It mirrors or turns a tile only where none fits as it is.")},
};

/* A point has the first four, and a polygon too. */
static const TsField SHAPE_FIELDS[] = {
    {TS_TEXT(TsObject, name, "name", NOTHING), .help = N_("Names a sprite's hit box or socket.")},
    {TS_TEXT(TsObject, class_name, "class", NOTHING), .help = N_("What kind of shape it is.")},
    {TS_NUMBER(TsObject, position.x, "x"), NULL, -1e6, 1e6, N_("px"), N_("From the tile's left.")},
    {TS_NUMBER(TsObject, position.y, "y"), NULL, -1e6, 1e6, N_("px"), N_("From the tile's top.")},
    {TS_NUMBER(TsObject, size.x, "width"), NULL, 0, 1e6, N_("px"), N_("How wide it is.")},
    {TS_NUMBER(TsObject, size.y, "height"), NULL, 0, 1e6, N_("px"), N_("How high it is.")},
    {TS_NUMBER(TsObject, rotation, "rotation"), "0", -360, 360, N_("°"), N_("Clockwise.")},
};

static const TsField TERRAIN_FIELDS[] = {
    {TS_TEXT(TsTerrain, name, "name", NOTHING), .help = N_("As the terrain brush lists it.")},
    {TS_COLOR(TsTerrain, color, "color"), .help = N_("Of its marks on the sheet.")},
    {TS_NUMBER(TsTerrain, probability, "probability"), "1", 0, 1e6,
     .help = N_("How often it is chosen where any terrain would do.")},
};

static const TsField WANG_SET_FIELDS[] = {
    {TS_TEXT(TsWangSet, name, "name", NOTHING), .help = N_("As the terrain brush lists it.")},
    {TS_ENUM(TsWangSet, type, "type"), .choices = WANG_TYPES,
     .help = N_("Whether tiles meet by their corners, their edges or both.")},
};

static TsFormGroup *add_group(TsForm *form, const char *owner, TsTileset *tileset,
                              size_t properties)
{
    TsFormGroup *group =
        ts_form_add_group(form, owner, tileset->file, TS_CHANGE_TILESETS, properties);
    group->tileset = tileset;
    return group;
}

static void add_properties(TsForm *form, TsFormGroup *group, const char *title)
{
    TsFormSection *section = ts_form_add_properties(form, group, title);
    section->folded = section->rows->len == 1;
}

static void *make_tile(TsEdits *edits, const TsFormGroup *group, const TsFormSubject *subject)
{
    return ts_edits_tile(edits, group->tileset, subject->id);
}

void ts_form_add_tiles(TsForm *form, TsTileset *tileset, const GArray *ids, bool with_properties)
{
    static TsTile plain = {.class_name = "", .probability = 1};
    if (ids->len == 0) {
        return;
    }
    TsFormGroup *group = add_group(form, "tile", tileset, offsetof(TsTile, properties));
    group->make = make_tile;
    for (guint i = 0; i < ids->len; i++) {
        int32_t id = g_array_index(ids, int32_t, i);
        TsTile *tile = ts_tileset_tile(tileset, id);
        tile = tile ? tile : &plain;
        ts_form_group_add(group, tile, id,
                          ts_class_scope(tileset->file, &tile->properties, tile->class_name));
    }
    form->title = ids->len == 1 ? g_strdup_printf(_("Tile %d"), g_array_index(ids, int32_t, 0))
                                : g_strdup_printf(ts_ngettext("%d tile", "%d tiles", ids->len),
                                                  (int)ids->len);
    ts_form_add_section(form, _("tile"), NULL);
    ts_form_add_values(form, group, TILE_FIELDS, with_properties ? TS_COUNT(TILE_FIELDS) : 1);
    ts_form_add_property_field(form, group, &TS_MATERIAL_FIELD);
    ts_form_add_properties(form, group, _("tile properties"))->folded = !with_properties;
}

void ts_form_add_tileset(TsForm *form, TsTileset *tileset)
{
    TsFormGroup *group = add_group(form, "tileset", tileset, offsetof(TsTileset, properties));
    ts_form_group_add(group, tileset, 0,
                      ts_class_scope(tileset->file, &tileset->properties, tileset->class_name));
    ts_form_add_section(form, _("tileset"), NULL)->folded = form->title != NULL;
    ts_form_add_values(form, group, TILESET_FIELDS, TS_COUNT(TILESET_FIELDS));
    add_properties(form, group, _("tileset properties"));
    form->title = form->title ? form->title : g_strdup(tileset->name);
}

void ts_form_add_shape(TsForm *form, TsTileset *tileset, TsObject *shape)
{
    bool has_size = shape->shape < TS_OBJECT_POINT;
    TsFormGroup *group = add_group(form, "shape", tileset, offsetof(TsObject, properties));
    ts_form_group_add(group, shape, shape->id, ts_object_scope(NULL, shape));
    form->title = g_strdup(_("Shape"));
    ts_form_add_section(form, _("shape"), NULL);
    ts_form_add_property_field(form, group, &TS_MATERIAL_FIELD);
    ts_form_add_values(form, group, SHAPE_FIELDS, has_size ? TS_COUNT(SHAPE_FIELDS) : 4);
    add_properties(form, group, _("shape properties"));
}

void ts_form_add_terrain(TsForm *form, TsTileset *tileset, TsWangSet *set, int32_t terrain)
{
    TsTiledFile *file = tileset->file;
    if (terrain > 0) {
        TsTerrain *part = set->colors.items[terrain - 1];
        TsFormGroup *group = add_group(form, "terrain", tileset, offsetof(TsTerrain, properties));
        ts_form_group_add(group, part, terrain,
                          ts_class_scope(file, &part->properties, part->class_name));
        ts_form_add_section(form, _("terrain"), NULL);
        ts_form_add_values(form, group, TERRAIN_FIELDS, TS_COUNT(TERRAIN_FIELDS));
        add_properties(form, group, _("terrain properties"));
    }
    TsFormGroup *group = add_group(form, "set", tileset, offsetof(TsWangSet, properties));
    ts_form_group_add(group, set, (int32_t)ts_list_find(&tileset->wang_sets, set),
                      ts_class_scope(file, &set->properties, set->class_name));
    ts_form_add_section(form, _("set"), NULL)->folded = terrain > 0;
    ts_form_add_values(form, group, WANG_SET_FIELDS, TS_COUNT(WANG_SET_FIELDS));
    add_properties(form, group, _("set properties"));
    group = add_group(form, "variations", tileset, offsetof(TsTileset, properties));
    ts_form_group_add(group, tileset, 0, (TsPropertyScope){0});
    ts_form_add_section(form, _("variations"), NULL)->folded = true;
    ts_form_add_values(form, group, VARIATION_FIELDS, TS_COUNT(VARIATION_FIELDS));
}
