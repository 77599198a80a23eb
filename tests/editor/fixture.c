#include "tests/editor/fixture.h"

#include "design/template.h"

TsWorkbench *workbench_new(void)
{
    g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
    TsReport report = {0};
    TsWorkbench *workbench = ts_workbench_new(test_source_path("data/standard"), &report);
    assert_clean(&report);
    return workbench;
}

static TsWorkbench *project_new(void)
{
    TsWorkbench *workbench = workbench_new();
    if (ts_disk_kind("game") == TS_FILE_NONE) {
        ck_assert(ts_template_create_blank(test_files(), "game", NULL));
    }
    ck_assert(ts_workbench_open_project(workbench, "game"));
    return workbench;
}

static Fixture fixture_of(TsWorkbench *workbench, gpointer document)
{
    ck_assert_msg(document, "%s", messages_text(workbench));
    return (Fixture){workbench, document, document, ts_map_document_map(document),
                     ts_toolbox_new(workbench, document)};
}

Fixture fixture_new(void)
{
    TsWorkbench *workbench = project_new();
    return fixture_of(workbench, ts_workbench_open(workbench, "game/maps/start.tmx"));
}

Fixture fixture_blank(TsOrientation orientation, bool infinite)
{
    TsWorkbench *workbench = project_new();
    TsMapPlan plan = {"blank", orientation, 12, 10, 32, 32, infinite};
    return fixture_of(workbench, ts_create_map(workbench, &plan));
}

Fixture fixture_open(const char *path)
{
    TsWorkbench *workbench = workbench_new();
    return fixture_of(workbench, ts_workbench_open(workbench, path));
}

void fixture_free(Fixture *fixture)
{
    ts_toolbox_unref(fixture->tools);
    g_object_unref(fixture->workbench);
}

const char *document_text(TsDocument *document)
{
    TsBuffer text = {0};
    ts_document_write(document, document->path, &text);
    return test_own(ts_buffer_take(&text));
}

const char *messages_text(TsWorkbench *workbench)
{
    GListModel *messages = G_LIST_MODEL(ts_workbench_messages(workbench));
    TsBuffer text = {0};
    for (guint i = 0; i < g_list_model_get_n_items(messages); i++) {
        g_autoptr(TsMessage) message = g_list_model_get_item(messages, i);
        ts_buffer_printf(&text, "%s\n", ts_message_text(message));
    }
    return test_own(ts_buffer_take(&text));
}

void set_field(TsWorkbench *workbench, TsDocument *document, const char *name, const char *text)
{
    g_autoptr(TsForm) form = ts_form_new(workbench, document);
    const TsFormRow *row = ts_form_find(form, name);
    ck_assert_msg(row, "the form has no %s", name);
    ts_form_set(form, row, text);
}

TsPointer pointer_in(const Fixture *fixture, int32_t x, int32_t y)
{
    return (TsPointer){ts_box_centre(ts_cell_box(fixture->map, (TsCell){x, y})), .slack = 2};
}

void drag(const Fixture *fixture, TsPointer from, TsPointer to)
{
    ts_toolbox_press(fixture->tools, from);
    ts_toolbox_move(fixture->tools, to);
    ts_toolbox_release(fixture->tools);
}

void click_cell(const Fixture *fixture, int32_t x, int32_t y)
{
    drag(fixture, pointer_in(fixture, x, y), pointer_in(fixture, x, y));
}

void choose_tile(const Fixture *fixture, uint32_t gid)
{
    ts_toolbox_choose_stamp(fixture->tools,
                            ts_stamp_of_block(fixture->map, (TsTileBlock){1, 1, &gid}));
}

void choose_block(const Fixture *fixture, int32_t width, int32_t height, uint32_t *gids)
{
    ts_toolbox_choose_stamp(fixture->tools,
                            ts_stamp_of_block(fixture->map, (TsTileBlock){width, height, gids}));
}

uint32_t gid_at(const Fixture *fixture, int32_t x, int32_t y)
{
    return ts_cells_get(&fixture->map->root.layers.items[0]->cells, x, y);
}

int count_of(const Fixture *fixture, uint32_t gid)
{
    int count = 0;
    for (int32_t y = -40; y < 40; y++) {
        for (int32_t x = -40; x < 40; x++) {
            count += gid_at(fixture, x, y) == gid;
        }
    }
    return count;
}

TsPointer pointer_at(double x, double y)
{
    return (TsPointer){{x, y}, .slack = 2};
}

TsPointer holding(TsPointer pointer, const char *keys)
{
    pointer.extend = strstr(keys, "shift") != NULL;
    pointer.exact = strstr(keys, "ctrl") != NULL;
    pointer.secondary = strstr(keys, "right") != NULL;
    return pointer;
}

void drag_cells(const Fixture *fixture, TsCell from, TsCell to, const char *keys)
{
    drag(fixture, holding(pointer_in(fixture, from.x, from.y), keys),
         holding(pointer_in(fixture, to.x, to.y), keys));
}

const char *cells_text(const Fixture *fixture, TsRect cells)
{
    GString *text = g_string_new(NULL);
    for (int32_t i = 0; i < cells.width * cells.height; i++) {
        uint32_t id =
            gid_at(fixture, cells.x + i % cells.width, cells.y + i / cells.width) & ~TS_FLIP_BITS;
        g_string_append(text, i && i % cells.width == 0 ? "|" : "");
        g_string_append_c(text, ".123456789#"[MIN(id, 10)]);
    }
    return test_own(g_string_free(text, FALSE));
}

const TsObject *draw_path(const Fixture *fixture, TsToolKind kind, const TsVec *points,
                          size_t count)
{
    ts_toolbox_choose(fixture->tools, kind);
    for (size_t i = 0; i < count; i++) {
        drag(fixture, pointer_at(points[i].x, points[i].y), pointer_at(points[i].x, points[i].y));
    }
    ts_toolbox_finish(fixture->tools);
    return ts_map_document_selected_object(fixture->map_document);
}

const TsObject *draw_box(const Fixture *fixture, TsToolKind kind, TsBox box)
{
    ts_toolbox_choose(fixture->tools, kind);
    drag(fixture, pointer_at(box.min.x, box.min.y), pointer_at(box.max.x, box.max.y));
    ts_toolbox_choose(fixture->tools, TS_TOOL_SELECT);
    return ts_map_document_selected_object(fixture->map_document);
}

static bool run_cancelled(TsJob *job, gpointer spared)
{
    job->cancelled = job->cancellable && (*(int *)spared)-- <= 0;
    job->work(job);
    return !job->cancelled;
}

void cancel_jobs(TsWorkbench *workbench, int *spared)
{
    ts_workbench_set_runner(workbench, run_cancelled, spared);
}
