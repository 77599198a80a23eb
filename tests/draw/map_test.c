#include "draw/map.h"
#include "tests/support/maps.h"

static size_t count_commands(const TsMap *map, TsView view, const TsMapDrawOptions *options)
{
    TsDrawList list = {0};
    ts_draw_begin(&list, ts_view_transform(&view));
    ts_draw_map(&list, map, &view, options);
    size_t count = list.commands.count;
    ts_draw_free(&list);
    return count;
}

TEST(only_what_is_near_the_view_is_drawn)
{
    const TsMap *map = test_fixture("everything/infinite.tmx");
    TsView view = {ts_cell_box(map, (TsCell){1000001, 4}).min, {8, 8}, 1};
    ck_assert_uint_eq(count_commands(map, view, NULL), 1);
    TsBox all = ts_map_bounds(map);
    ck_assert_uint_eq(count_commands(map, (TsView){all.min, ts_box_size(all), 1}, NULL), 3);
}

static bool skips_first(const TsObject *object, void *context)
{
    (void)context;
    return object->id == 1;
}

static bool skips_all(const TsLayer *layer, void *context)
{
    (void)layer, (void)context;
    return true;
}

static uint32_t fills_top_row(const TsLayer *layer, TsCell cell, uint32_t gid, void *context)
{
    (void)layer, (void)context;
    return cell.y == 0 ? 1 : gid;
}

static void counts_layers(TsDrawList *list, const TsLayer *layer, void *context)
{
    (void)list, (void)layer;
    ++*(int *)context;
}

TEST(options_choose_what_is_drawn)
{
    const TsMap *map = test_map(
        "", "<tileset firstgid='1' source='t.tsx'/><layer width='2' height='2'/>"
            "<objectgroup><object id='1' gid='1' y='8'/><object id='2' width='4' height='4'/>"
            "<object id='3' gid='1' x='99'/><object id='4' gid='1' visible='0'/></objectgroup>");
    TsView view = {.size = {16, 16}, .scale = 1};
    int layers = 0;
    ck_assert_uint_eq(count_commands(map, view, NULL), 1);
    ck_assert_uint_eq(count_commands(map, view, &(TsMapDrawOptions){.outline_shapes = true}), 2);
    ck_assert_uint_eq(count_commands(map, view, &(TsMapDrawOptions){.skip_object = skips_first}),
                      0);
    ck_assert_uint_eq(count_commands(map, view, &(TsMapDrawOptions){.change_cell = fills_top_row}),
                      3);
    TsMapDrawOptions skipping = {
        .skip_layer = skips_all, .after_layer = counts_layers, .context = &layers};
    ck_assert_uint_eq(count_commands(map, view, &skipping), 0);
    ck_assert_int_eq(layers, 2);
}
