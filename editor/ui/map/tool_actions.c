#include "base/i18n.h"
#include "editor/document/preferences.h"
#include "editor/ui/map/kept_clips.h"
#include "editor/ui/map/map_page_parts.h"

/* Stored stamps are kept with the preferences, which must stay quick to read. */
enum { LARGEST_STORED = 1 << 20 };

static TS_MAP_ACTION(choose_tool)
{
    ts_toolbox_choose(ts_map_page_tools(page), (TsToolKind)value);
}

static TS_MAP_QUESTION(has_tool)
{
    return (int)ts_map_page_tools(page)->kind == value;
}

/* As in Tiled, a key that two tools share is for the one that suits the current layer. */
static TS_MAP_QUESTION(is_on_its_side)
{
    return ts_tool_paints(ts_map_page_tools(page)->kind) == ts_tool_paints((TsToolKind)value);
}

static TS_MAP_ACTION(change_side)
{
    TsToolbox *box = ts_map_page_tools(page);
    ts_toolbox_choose(box, ts_tool_paints(box->kind) ? TS_TOOL_SELECT : box->last_tile_tool);
}

static TS_MAP_QUESTION(has_option)
{
    return ts_map_page_tools(page)->options[value];
}

static TS_MAP_ACTION(toggle_option)
{
    ts_toolbox_set_option(ts_map_page_tools(page), (TsToolOption)value, !has_option(page, value));
    ts_preference_set("snap", has_option(page, TS_OPTION_SNAP));
}

static TS_MAP_QUESTION(has_stamp)
{
    return ts_map_page_tools(page)->stamp.tiles.count > 0;
}

static TS_MAP_ACTION(store_stamp)
{
    const TsToolbox *box = ts_map_page_tools(page);
    g_autoptr(GBytes) clip = ts_clip_of_stamp(box, &box->stamp);
    if (g_bytes_get_size(clip) > LARGEST_STORED) {
        ts_toast(page, _("This stamp is too large to store. Copy and paste it instead."));
        return;
    }
    g_autofree char *done = g_strdup_printf(_("Press %d to take up this stamp again"), value);
    ts_store_stamp(value, clip);
    ts_toast(page, done);
}

static TS_MAP_ACTION(recall_stamp)
{
    g_autoptr(GBytes) clip = ts_stored_stamp(value);
    if (!clip || !ts_clip_recall(ts_map_page_tools(page), clip)) {
        g_autofree char *hint =
            g_strdup_printf(_("No stamp is stored there. Ctrl+%d stores one."), value);
        ts_toast(page, hint);
    }
}

static TS_MAP_QUESTION(shows)
{
    return ts_canvas_shows(TS_MAP_PAGE(page)->canvas, (TsCanvasLayer)value);
}

static TS_MAP_ACTION(toggle_shown)
{
    ts_canvas_show(TS_MAP_PAGE(page)->canvas, (TsCanvasLayer)value, !shows(page, value));
}

static TS_MAP_QUESTION(shows_minimap)
{
    return ts_minimap_is_wanted(TS_MAP_PAGE(page)->minimap);
}

static TS_MAP_ACTION(toggle_minimap)
{
    ts_minimap_set_wanted(TS_MAP_PAGE(page)->minimap, !shows_minimap(page, 0));
}

#define TOOL(name, kind, label, keys, help)                                                        \
    "tool-" name, label, keys, TS_MENU_TOOLS, 1 + (TS_TOOL_##kind >= TS_TOOL_SELECT), choose_tool, \
        NULL, has_tool, TS_TOOL_##kind, "ts-" name "-symbolic", help
#define SHARED .has_keys = is_on_its_side

/* clang-format off */
static const TsUiAction TOOLS[] = {
    {TOOL("brush", BRUSH, N_("Stamp Brush"), "b", N_("Paints the chosen tiles"))},
    {TOOL("terrain", TERRAIN, N_("Terrain Brush"), "t", N_("Paints a terrain, and chooses its edges for you")), SHARED},
    {TOOL("fill", FILL, N_("Bucket Fill"), "f", N_("Fills an area with the stamp or the terrain"))},
    {TOOL("block", BLOCK, N_("Fill Rectangle"), "p", N_("Fills a rectangle with the stamp or the terrain")), SHARED},
    {TOOL("oval", OVAL, N_("Fill Ellipse"), "<Shift>p", N_("Fills an ellipse with the stamp or the terrain"))},
    {TOOL("eraser", ERASER, N_("Eraser"), "e", N_("Empties cells")), SHARED},
    {TOOL("material", MATERIAL, N_("Material Brush"), "m", N_("Makes tiles solid, one-way, harmful and so on"))},
    {TOOL("marquee", MARQUEE, N_("Select Rectangle"), "r", N_("Selects cells, and moves their tiles")), SHARED},
    {TOOL("wand", WAND, N_("Magic Wand"), "w", N_("Selects an area of like tiles"))},
    {TOOL("alike", ALIKE, N_("Select Same Tile"), "s", N_("Selects every cell that holds one tile")), SHARED},

    {TOOL("select", SELECT, N_("Select Objects"), "s", N_("Selects, moves, resizes and turns. From a tile tool, press A")), SHARED},
    {TOOL("points", POINTS, N_("Edit Points"), "o", N_("Reshapes polygons and polylines"))},
    {TOOL("place", PLACE, N_("Place Prefab or Template"), "v", N_("Places what is chosen in the Prefabs palette"))},
    {TOOL("rectangle", RECTANGLE, N_("Insert Rectangle"), "r", NULL), SHARED},
    {TOOL("ellipse", ELLIPSE, N_("Insert Ellipse"), "c", NULL)},
    {TOOL("capsule", CAPSULE, N_("Insert Capsule"), "<Shift>c", NULL)},
    {TOOL("point", POINT, N_("Insert Point"), "i", NULL)},
    {TOOL("polygon", POLYGON, N_("Insert Polygon"), "p", NULL), SHARED},
    {TOOL("polyline", POLYLINE, N_("Insert Polyline"), "l", NULL)},
    {TOOL("tile-object", TILE, N_("Insert Tile"), "t", N_("Adds the chosen tile as an object")), SHARED},
    {TOOL("text", TEXT, N_("Insert Text"), "e", NULL), SHARED},
};

#define OPTION(name, option, label, keys, help)                                                    \
    {name, label, keys, TS_MENU_TOOLS, 3, toggle_option, NULL, has_option, TS_OPTION_##option,     \
     "ts-" name "-symbolic", help}
#define STORE(n, label)                                                                            \
    {"store-stamp-" #n, label, "<Control>" #n, TS_MENU_TOOLS, 4, store_stamp, has_stamp,           \
     .value = (n), .submenu = N_("Store Stamp")}
#define RECALL(n, label)                                                                           \
    {"recall-stamp-" #n, label, #n " KP_" #n, TS_MENU_TOOLS, 4, recall_stamp, .value = (n),        \
     .submenu = N_("Recall Stamp")}
#define SHOW(name, layer, label, keys, icon, help)                                                 \
    {name, label, keys, TS_MENU_VIEW, 1, toggle_shown, NULL, shows, TS_SHOW_##layer, icon, help}
#define GESTURE(name, label, keys) {name, label, keys, TS_MENU_TOOLS, TS_UNLISTED}

static const TsUiAction ACTIONS[] = {
    {"change-side", N_("Switch between Tiles and Objects"), "a", TS_MENU_TOOLS, 3, change_side},
    OPTION("random", RANDOM, N_("Random Tiles"), "d", N_("Each cell gets one of the stamp's tiles, by their probabilities")),
    OPTION("all-layers", ALL_LAYERS, N_("All Tile Layers"), "<Shift>a", N_("Capturing, erasing, copying and moving take every tile layer")),
    OPTION("snap", SNAP, N_("Snap to Grid"), "<Shift>g", N_("Holding Ctrl does the opposite")),

    STORE(1, N_("Store Stamp 1")), STORE(2, N_("Store Stamp 2")), STORE(3, N_("Store Stamp 3")),
    STORE(4, N_("Store Stamp 4")), STORE(5, N_("Store Stamp 5")), STORE(6, N_("Store Stamp 6")),
    STORE(7, N_("Store Stamp 7")), STORE(8, N_("Store Stamp 8")), STORE(9, N_("Store Stamp 9")),
    RECALL(1, N_("Recall Stamp 1")), RECALL(2, N_("Recall Stamp 2")), RECALL(3, N_("Recall Stamp 3")),
    RECALL(4, N_("Recall Stamp 4")), RECALL(5, N_("Recall Stamp 5")), RECALL(6, N_("Recall Stamp 6")),
    RECALL(7, N_("Recall Stamp 7")), RECALL(8, N_("Recall Stamp 8")), RECALL(9, N_("Recall Stamp 9")),

    GESTURE("capture", N_("Capture Tiles"), N_("Right drag; with Shift, all layers")),
    GESTURE("line", N_("Paint a Line"), N_("Shift+drag, or Shift+click twice")),
    GESTURE("combine", N_("Add to, Subtract from, Intersect Selection"), N_("Shift, Ctrl, Ctrl+Shift")),
    GESTURE("nudge", N_("Nudge the Selection"), N_("Arrows; with Shift, objects by a cell")),

    SHOW("grid", GRID, N_("Grid"), "g", "ts-grid-symbolic", NULL),
    SHOW("materials", MATERIALS, N_("Show Materials"), "<Shift>m", "ts-overlay-symbolic", N_("What is solid, one-way or harmful in the game")),
    SHOW("screen-frame", SCREEN, N_("Screen Frame"), "<Shift>f", "ts-screen-symbolic", N_("How much the game's screen holds")),
    SHOW("animation", ANIMATION, N_("Animate Tiles"), NULL, NULL, NULL),
    SHOW("reach", REACH, N_("Sight, Patrol and Jumps"), NULL, NULL, N_("Of the selected objects")),
    SHOW("references", REFERENCES, N_("Object References"), NULL, NULL, NULL),
    {"minimap", N_("Minimap"), "n", TS_MENU_VIEW, 1, toggle_minimap, NULL, shows_minimap,
     .icon = "ts-minimap-symbolic", N_("Shows when the map is larger than the view")},
};
/* clang-format on */

void ts_map_page_add_tool_actions(TsMapPage *self)
{
    ts_actions_add(ts_page_actions(TS_PAGE(self)), TOOLS, TS_COUNT(TOOLS), self);
    ts_actions_add(ts_page_actions(TS_PAGE(self)), ACTIONS, TS_COUNT(ACTIONS), self);
}

/* Two abreast, so that all fit in a low window. */
GtkWidget *ts_map_page_tool_strip_new(TsMapPage *self)
{
    GtkGrid *strip = GTK_GRID(ts_styled(gtk_grid_new(), "tool-strip"));
    int place = 0;
    for (size_t i = 0; i < TS_COUNT(TOOLS); i++, place++) {
        if (TOOLS[i].value == TS_TOOL_SELECT) {
            int row = (place + 1) / 2;
            gtk_grid_attach(strip, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, row, 2, 1);
            place = 2 * (row + 1);
        }
        gtk_grid_attach(strip, ts_actions_button(ts_page_actions(TS_PAGE(self)), TOOLS[i].name),
                        place % 2, place / 2, 1, 1);
    }
    GtkWidget *scroller = ts_scroller_new(GTK_WIDGET(strip));
    return ts_styled(scroller, "beside-canvas");
}
