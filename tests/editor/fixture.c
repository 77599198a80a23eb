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

const TsFormRow *find_row(const TsForm *form, const char *name)
{
    for (guint i = 0; i < form->sections->len; i++) {
        const GPtrArray *rows = ((TsFormSection *)form->sections->pdata[i])->rows;
        for (guint j = 0; j < rows->len; j++) {
            const TsFormRow *row = rows->pdata[j];
            g_autofree char *own = g_strconcat(row->owner, ".", row->field->name, NULL);
            if (g_str_equal(own, name)) {
                return row;
            }
        }
    }
    return NULL;
}

void set_field(TsWorkbench *workbench, TsDocument *document, const char *name, const char *text)
{
    g_autoptr(TsForm) form = ts_form_new(workbench, document);
    const TsFormRow *row = find_row(form, name);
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
    ts_toolbox_choose_stamp(fixture->tools, (TsStamp){1, 1, &gid});
}
