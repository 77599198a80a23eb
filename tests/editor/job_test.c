/* Work that may take long, and cancelling it. */
#include "editor/document/layer_edits.h"
#include "editor/document/whole_map_edits.h"
#include "editor/tools/marquee.h"
#include "tests/editor/fixture.h"

static void work_until_cancelled(TsJob *job)
{
    while (ts_job_goes_on(job, 1, 4)) {
        g_usleep(1000);
    }
}

static void cancel(TsJob *job, gpointer workbench)
{
    ck_assert(ts_workbench_is_busy(workbench));
    job->cancelled = true;
}

static bool run_in_a_thread(TsJob *job, gpointer workbench)
{
    return ts_job_run(job, cancel, workbench);
}

TEST(a_long_job_is_waited_for_and_can_be_cancelled)
{
    g_autoptr(TsWorkbench) workbench = workbench_new();
    TsJob job = {"", work_until_cancelled, true};
    ts_workbench_set_runner(workbench, run_in_a_thread, workbench);
    ck_assert(!ts_workbench_run(workbench, &job));
    ck_assert(job.done && !ts_workbench_is_busy(workbench));
    ck_assert_int_eq(job.permille, 250);
}

typedef enum LongEdit { RESIZE, OFFSET, MERGE, FILL, TERRAIN, DELETE, MOVE, LONG_EDITS } LongEdit;

static void edit(const Fixture *fixture, LongEdit which)
{
    switch (which) {
    case RESIZE:
        ts_edit_resize(fixture->map_document, (TsRect){1, 1, 5, 5}, true);
        break;
    case OFFSET:
        ts_edit_offset(fixture->map_document, &(TsOffset){{1, 0}});
        break;
    case MERGE:
        ts_edit_merge_down(fixture->map_document, fixture->map->root.layers.items[1]);
        break;
    case FILL:
    case TERRAIN:
        ts_toolbox_choose(fixture->tools, which == FILL ? TS_TOOL_BRUSH : TS_TOOL_TERRAIN);
        ts_toolbox_choose(fixture->tools, TS_TOOL_FILL);
        click_cell(fixture, 8, 8);
        break;
    case DELETE:
        ts_cells_delete(fixture->tools);
        break;
    default:
        ts_cells_move(fixture->tools, (TsCell){1, 0});
        break;
    }
}

static Fixture two_painted_layers(void)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 5);
    drag_cells(&fixture, (TsCell){0, 2}, (TsCell){6, 2}, "");
    ts_edit_duplicate_layer(fixture.map_document, fixture.map->root.layers.items[0]);
    drag_cells(&fixture, (TsCell){0, 4}, (TsCell){6, 4}, "");
    ts_cells_select_all(fixture.tools, false);
    return fixture;
}

TEST(an_edit_that_is_cancelled_in_any_of_its_jobs_leaves_no_trace)
{
    for (LongEdit which = 0; which < LONG_EDITS; which++) {
        Fixture fixture = two_painted_layers();
        edit(&fixture, which);
        const char *expected = document_text(fixture.document);
        fixture_free(&fixture);

        fixture = two_painted_layers();
        const char *before = document_text(fixture.document);
        guint steps = ts_document_step_count(fixture.document);
        int tries = 0;
        for (int spared = -1; spared < 0; tries++) {
            ck_assert_str_eq(document_text(fixture.document), before);
            ck_assert_uint_eq(ts_document_step_count(fixture.document), steps);
            spared = tries;
            cancel_jobs(fixture.workbench, &spared);
            edit(&fixture, which);
        }
        ck_assert_msg(tries > 1, "edit %d cannot be cancelled", which);
        ck_assert_str_ne(expected, before);
        ck_assert_str_eq(document_text(fixture.document), expected);
        fixture_free(&fixture);
    }
}

TEST(a_cancelled_move_leaves_floating_tiles_where_they_were)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    choose_tile(&fixture, 5);
    click_cell(&fixture, 0, 0);
    ts_cells_select_all(fixture.tools, false);
    ts_cells_move(fixture.tools, (TsCell){1, 0});
    int spared = 1;
    cancel_jobs(fixture.workbench, &spared);
    ts_cells_move(fixture.tools, (TsCell){1, 0});
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 1}), ".5..");
    spared = INT_MAX;
    ts_cells_move(fixture.tools, (TsCell){1, 0});
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 1}), "..5.");
    fixture_free(&fixture);
}

TEST(no_job_interrupts_a_drag_and_a_huge_selection_moves_when_it_is_let_go)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_edit_resize(fixture.map_document, (TsRect){0, 0, 600, 600}, false);
    choose_tile(&fixture, 5);
    drag_cells(&fixture, (TsCell){0, 0}, (TsCell){1, 0}, "");
    int spared = 0;
    cancel_jobs(fixture.workbench, &spared);
    ts_toolbox_choose(fixture.tools, TS_TOOL_ERASER);
    drag_cells(&fixture, (TsCell){1, 0}, (TsCell){3, 0}, "");
    ck_assert_int_eq(spared, 0);

    spared = INT_MAX;
    ts_toolbox_choose(fixture.tools, TS_TOOL_MARQUEE);
    ts_cells_select_all(fixture.tools, false);
    ts_toolbox_press(fixture.tools, pointer_in(&fixture, 5, 5));
    ts_toolbox_move(fixture.tools, pointer_in(&fixture, 7, 5));
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 1}), "5...");
    ts_toolbox_release(fixture.tools);
    ck_assert_str_eq(cells_text(&fixture, (TsRect){0, 0, 4, 1}), "..5.");
    fixture_free(&fixture);
}

TEST(a_cancelled_save_leaves_the_file_and_the_edits)
{
    for (TsCellEncoding encoding = TS_CELLS_CSV; encoding <= TS_CELLS_ZSTD; encoding++) {
        Fixture fixture = fixture_new();
        const char *path = test_own(ts_strdup(fixture.document->path));
        const char *before = test_read(path);
        for (TsLayer *layer = NULL; (layer = ts_layer_next(&fixture.map->root, layer));) {
            layer->encoding = encoding;
        }
        ts_edit_offset(fixture.map_document, &(TsOffset){{1, 0}});
        int spared = 0;
        cancel_jobs(fixture.workbench, &spared);
        ck_assert(!ts_workbench_save(fixture.workbench, fixture.document, path));
        assert_contains(messages_text(fixture.workbench), "not saved, since that was cancelled");
        ck_assert_str_eq(test_read(path), before);
        ck_assert(ts_document_is_modified(fixture.document));
        fixture_free(&fixture);
    }
}
