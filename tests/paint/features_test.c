/* Pictures of what tmxrasterizer 1.8 cannot vouch for: newer features, and what needs a camera. */
#include "tests/paint/pixels.h"

/* "q.png" has a red, a green, a blue and a yellow quarter, of 8 pixels each. */
#define SHEET "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='q.png'/></tileset>"
#define LAYER(attributes, gids)                                                                    \
    "<layer width='2' height='2' " attributes "><data encoding='csv'>" gids "</data></layer>"

static TsMap *map_of(const char *attributes, const char *content)
{
    TsBuffer png = {0};
    ck_assert(ts_files_read(
        test_files(), test_source_path("tests/fixtures/tiled/everything/tiles.png"), &png, NULL));
    ck_assert(ts_disk_write_buffer("q.png", &png, NULL));
    ts_buffer_free(&png);
    return test_map(attributes, content);
}

static const char *colours(const char *attributes, const char *content, int step)
{
    return test_colours(test_picture(map_of(attributes, content)), step);
}

TEST(blend_modes)
{
    static const char *const MODES[][2] = {
        {"normal", "GG GG"},     {"add", "YG ?Y"},        {"multiply", "KG KG"},
        {"screen", "YG ?Y"},     {"darken", "KG KG"},     {"lighten", "YG ?Y"},
        {"difference", "YK ?R"}, {"exclusion", "YK ?R"},  {"overlay", "RG BY"},
        {"hard-light", "GG GG"}, {"soft-light", "RG BY"}, {"color-dodge", "RG BY"},
        {"color-burn", "RG BY"},
    };
    for (size_t i = 0; i < TS_COUNT(MODES); i++) {
        char *content =
            ts_format(SHEET LAYER("", "1,2,3,4") LAYER("mode='%s'", "2,2,2,2"), MODES[i][0]);
        const char *found = colours("", test_own(content), 8);
        ck_assert_msg(strcmp(found, MODES[i][1]) == 0, "%s: %s", MODES[i][0], found);
    }
}

TEST(render_orders_decide_which_large_tile_is_on_top)
{
    static const char *const ORDERS[][2] = {
        {"right-down", "GB"}, {"right-up", "BB"}, {"left-down", "GY"}, {"left-up", "BY"}};
    for (size_t i = 0; i < TS_COUNT(ORDERS); i++) {
        const char *order = test_own(ts_format("renderorder='%s'", ORDERS[i][0]));
        static const char LARGE[] = "<tileset firstgid='1' tilewidth='16' tileheight='16'><image "
                                    "source='q.png'/></tileset>";
        /* The upper tile's blue lies under the lower one's red, which is mirrored to green. */
        char vertical =
            colours(order, test_own(ts_format("%s" LAYER("", "1,0,2147483649,0"), LARGE)), 8)[0];
        char across = colours(order, test_own(ts_format("%s" LAYER("", "1,1,0,0"), LARGE)), 8)[1];
        ck_assert_str_eq(((char[]){vertical, across, 0}), ORDERS[i][1]);
    }
}

TEST(an_oblique_map_shifts_each_row)
{
    ck_assert_str_eq(colours("orientation='oblique' skewx='8'", SHEET LAYER("", "1,2,3,4"), 8),
                     ".RG. ..BY");
    ck_assert_str_eq(colours("orientation='oblique' skewy='-8'", SHEET LAYER("", "1,2,3,4"), 8),
                     ".. .G RY B.");
}

TEST(a_tile_may_be_part_of_an_image)
{
    ck_assert_str_eq(colours("",
                             "<tileset firstgid='1'><tile id='5' x='8' y='8' width='8' height='8'>"
                             "<image source='q.png'/></tile></tileset>" LAYER("", "6,0,0,6"),
                             8),
                     "Y. .Y");
}

TEST(tiles_may_be_fitted_to_the_grid)
{
    static const char WIDE[] =
        "<tileset firstgid='1' tilewidth='16' tileheight='8' tilerendersize='grid' fillmode='%s'>"
        "<image source='q.png'/></tileset>" LAYER("", "1,0,0,0");
    assert_contains(colours("", test_own(ts_format(WIDE, "stretch")), 2),
                    "RRGG.... RRGG.... RRGG.... RRGG.... ...");
    assert_contains(colours("", test_own(ts_format(WIDE, "preserve-aspect-fit")), 2),
                    "........ RRGG.... RRGG.... ........");
}

TEST(an_objects_opacity_multiplies_its_layers)
{
    const TsMap *map = map_of(
        "", SHEET "<objectgroup opacity='0.5'><object gid='3' y='8' opacity='0.5'/></objectgroup>");
    ck_assert_uint_eq(test_pixel(test_picture(map), 4, 4), 0x400000ff);
}

TEST(a_colour_key_and_a_repeat)
{
    const TsMap *map =
        map_of("", "<imagelayer repeatx='1'><image source='q.png' trans='00ff00'/></imagelayer>");
    TsView view = {.corner = {-24, 0}, .size = {40, 24}, .scale = 1};
    ck_assert_str_eq(test_colours(test_view(map, view), 8), ".R.R. YBYBY .....");
}

TEST(parallax_follows_the_centre_of_the_view)
{
    const TsMap *map =
        map_of("parallaxoriginx='8'",
               SHEET "<group parallaxx='0.5'>" LAYER("parallaxx='0.5'", "1,2,3,4") "</group>");
    TsView view = {.corner = {32, 0}, .size = {16, 8}, .scale = 1, .parallax = true};
    ck_assert_str_eq(test_colours(test_view(map, view), 8), "G.");
    view.parallax = false;
    ck_assert_str_eq(test_colours(test_view(map, view), 8), "..");
}

TEST(no_seam_or_neighbour_shows_at_any_scale)
{
    const TsMap *map = map_of("", SHEET LAYER("", "4,2147483652,536870916,4"));
    for (int i = 0; i < 40; i++) {
        double scale = 0.4 + i * 0.173;
        TsView view = {
            .corner = {0.37, 0.61}, .size = {floor(15 * scale), floor(15 * scale)}, .scale = scale};
        const char *found = test_colours(test_view(map, view), 1);
        ck_assert_msg(strspn(found, "Y ") == strlen(found), "scale %d: %s", i, found);
    }
}

TEST(an_embedded_image_is_drawn_and_never_lost)
{
    const TsMap *map = map_of(
        "", "<imagelayer repeatx='1' repeaty='1'><image format='gif'><data encoding='base64'>\n"
            "R0lGODlhAQABAIAAAP8AAAAAACwAAAAAAQABAAACAkQBADs=\n</data></image></imagelayer>");
    ck_assert_str_eq(test_colours(test_picture(map), 8), "RR RR");
    ck_assert_str_eq(test_saved(map->file, "a.tmx"), test_read("map.tmx"));
    TsReport report = {0};
    ck_assert(!ts_tiled_save(map->file, "a.tmj", &report));
    assert_reported(&report, "a.tmj:1: not saved, since JSON has no place for an embedded image");
}

TEST(a_missing_image_shows_as_a_placeholder_of_the_tiles_size)
{
    ck_assert_str_eq(
        colours(
            "",
            "<tileset firstgid='1' tilewidth='8' tileheight='8'><image source='no.png'/></tileset>"
            "<tileset firstgid='9' source='no.tsx'/>" LAYER("", "1,0,0,20"),
            8),
        "?. .?");
}

TEST(each_style_of_a_text_object_changes_its_picture)
{
    static const char *const STYLES[] = {
        "",         "bold='1'",      "italic='1'", "underline='1'", "strikeout='1'",
        "wrap='1'", "pixelsize='20'"};
    const TsImage *pictures[TS_COUNT(STYLES)];
    for (size_t i = 0; i < TS_COUNT(STYLES); i++) {
        char *content = ts_format("<objectgroup><object width='30' height='48'><text %s>Ha Ha"
                                  "</text></object></objectgroup>",
                                  STYLES[i]);
        pictures[i] =
            test_view(map_of("", test_own(content)), (TsView){.size = {64, 48}, .scale = 1});
        for (size_t other = 0; other < i; other++) {
            ck_assert_msg(memcmp(pictures[i]->pixels, pictures[other]->pixels,
                                 sizeof(uint32_t) * 64 * 48) != 0,
                          "%s looks like %s", STYLES[i], STYLES[other]);
        }
    }
}

TEST(a_sheet_has_a_colour_key_and_an_offset)
{
    ck_assert_str_eq(
        colours("",
                "<tileset firstgid='1' tilewidth='8' tileheight='8'><tileoffset y='8'/>"
                "<image source='q.png' trans='00ff00'/></tileset>" LAYER("", "1,2,0,0"),
                8),
        ".. R.");
}

TEST(text_objects_are_drawn_where_they_are_aligned)
{
    const TsMap *map = map_of(
        "",
        "<objectgroup><object width='64' height='48'>"
        "<text color='#ff0000' halign='right' valign='bottom'>HH</text></object></objectgroup>");
    const TsImage *picture = test_view(map, (TsView){.size = {64, 48}, .scale = 1});
    size_t inked = 0;
    for (int32_t y = 0; y < picture->height; y++) {
        for (int32_t x = 0; x < picture->width; x++) {
            uint32_t pixel = test_pixel(picture, x, y);
            ck_assert(!pixel || (x >= 32 && y >= 20 && !(pixel & 0xffff)));
            inked += pixel != 0;
        }
    }
    ck_assert_uint_gt(inked, 40);
}
