/* editor-bench load|fill|undo MAP: prints the CPU seconds of that work. The fill is the tool's own,
 * from hovering to letting go, over all of the bottom layer. */
#include <time.h>

#include "base/text.h"
#include "editor/document/map_edits.h"
#include "editor/tools/toolbox.h"

static double now(void)
{
    return (double)clock() / CLOCKS_PER_SEC;
}

static void fill(TsToolbox *tools, uint32_t gid)
{
    TsPointer pointer = {{8, 8}, 1};
    const TsMap *map = ts_map_document_map(tools->document);
    ts_toolbox_choose_stamp(tools, ts_stamp_of_block(map, (TsTileBlock){1, 1, &gid}));
    ts_toolbox_choose(tools, TS_TOOL_FILL);
    ts_toolbox_move(tools, pointer);
    ts_toolbox_press(tools, pointer);
    ts_toolbox_release(tools);
}

static bool ends_with(const TsLayer *layer, uint32_t gid)
{
    return ts_cells_get(&layer->cells, layer->width - 1, layer->height - 1) == gid;
}

int main(int argc, char **argv)
{
    g_autoptr(TsWorkbench) workbench = ts_workbench_new(NULL, NULL);
    double start = now();
    TsDocument *document = argc == 3 && workbench ? ts_workbench_open(workbench, argv[2]) : NULL;
    double loading = now() - start;
    if (!document) {
        return 1;
    }
    TsToolbox *tools = ts_toolbox_new(workbench, TS_MAP_DOCUMENT(document));
    const TsMap *map = ts_map_document_map(tools->document);
    const TsLayer *layer = map->root.layers.items[0];
    g_auto(TsArea) all = {0};
    ts_area_add_rect(&all, ts_map_cells(map));
    ts_edit_area(tools->document, layer, &all, NULL, NULL);
    ts_toolbox_choose_layer(tools, layer);

    start = now();
    fill(tools, 2);
    double filling = now() - start;
    bool was_filled = ends_with(layer, 2);
    start = now();
    ts_document_undo(document);
    double editing = ts_equal(argv[1], "undo") ? now() - start : filling;
    printf("%.9f\n", ts_equal(argv[1], "load") ? loading : editing);
    ts_toolbox_unref(tools);
    return was_filled && ends_with(layer, 0) ? 0 : 1;
}
