#include "base/random.h"
#include "base/text.h"
#include "editor/document/adoption.h"
#include "editor/document/prefab_creation.h"
#include "editor/document/prefab_edits.h"
#include "editor/document/rehearsal.h"
#include "sim/vocabulary.h"
#include "tests/editor/fixture.h"

#define BASE                                                                                       \
    "<prefab version='1'><variable name='anger' value='2'/><mover speed='70'/>"                    \
    "<child prefab='coin' name='loot' x='3'/><child prefab='key'/></prefab>"

static TsWorkbench *project_new(void)
{
    test_write("game/project.tilestage", "<project version='1'/>");
    test_write("game/base.prefab", BASE);
    test_write("game/heir.prefab", "<prefab version='1' extends='base'>\r\n"
                                   "\t<!-- kept -->\r\n\t<health  max = '5' />\r\n</prefab>\r\n");
    TsWorkbench *workbench = workbench_new();
    ck_assert(ts_workbench_open_project(workbench, "game"));
    return workbench;
}

/* "" when it was removed. */
static const char *try_removing(TsWorkbench *workbench, TsDocument *prefab, const char *part)
{
    g_autoptr(TsLineage) lineage = ts_lineage_new(workbench, TS_DESIGN_DOCUMENT(prefab), NULL);
    char *objection = ts_prefab_removal_objection(lineage, part);
    if (!objection) {
        ts_prefab_remove(lineage, part);
    }
    return objection ? test_own(objection) : "";
}

static const char *objection_to(TsWorkbench *workbench, TsDocument *document, const char *name,
                                const char *text)
{
    g_autoptr(TsForm) form = ts_form_new(workbench, document);
    const TsFormRow *row = ts_form_find(form, name);
    char *objection = row->objection(form, row, text);
    return objection ? test_own(objection) : "";
}

static void apply(TsWorkbench *workbench, TsDocument *document, const char *name)
{
    g_autoptr(TsForm) form = ts_form_new(workbench, document);
    const TsFormRow *row = ts_form_find(form, name);
    ck_assert(row->revertible && row->apply);
    row->apply(form, row);
}

TEST(every_recipe_is_without_fault_and_an_enemy_walks)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    for (const TsPrefabRecipe *recipe = TS_PREFAB_RECIPES; recipe->title; recipe++) {
        g_autofree char *name = ts_unused_prefab_name(workbench, "thing");
        ck_assert_ptr_null(ts_prefab_name_objection(workbench, name));
        TsDocument *made = TS_DOCUMENT(ts_create_prefab(workbench, name, recipe));
        ck_assert_ptr_nonnull(ts_prefab_name_objection(workbench, name));
        g_autoptr(TsRehearsal) run = ts_rehearsal_of_prefab(workbench, made->path, true, NULL);
        for (int i = 0; i < 30; i++) {
            ts_world_step(run->world, &(TsCommands){0}, NULL, NULL);
        }
        const TsIdentity *start = ts_rehearsal_get(run, TS_IDENTITY);
        double way = ts_vec_distance(start->home, *(TsVec *)ts_rehearsal_get(run, TS_POSITION));
        ck_assert_int_eq(way > 10, *recipe->components != 0);
    }
    ck_assert_str_eq(messages_text(workbench), "");
    ck_assert_int_eq(ts_disk_kind("game/prefabs"), TS_FILE_NONE);
}

TEST(a_copy_keeps_its_references_and_stands_alone)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    test_write("game/mind.brain", "<brain version='1'/>");
    TsDocument *turret = ts_workbench_open(workbench, ":/prefabs/turret.prefab");
    g_free(ts_adopt(workbench, TS_DESIGN_DOCUMENT(turret)));
    set_field(workbench, turret, "variable.range", "90");
    ts_edit_component(TS_DESIGN_DOCUMENT(ts_workbench_open(workbench, "game/heir.prefab")), "brain",
                      "source", "mind.brain");
    assert_contains(document_text(TS_DOCUMENT(ts_duplicate_prefab(workbench, "twin", "heir"))),
                    "source=\"../mind.brain\"");
    const char *copy = document_text(TS_DOCUMENT(ts_duplicate_prefab(workbench, "gun", "turret")));
    assert_contains(copy, "<prefab version=\"1\">\n <variable name=\"range\" value=\"90\" min");
    ck_assert_uint_eq(ts_workbench_prefab(workbench, "gun")->child_count, 1);
    ts_extend_prefab(workbench, "cannon", "gun");
    ck_assert_uint_eq(ts_workbench_prefab(workbench, "cannon")->child_count, 1);
}

TEST(what_is_inherited_or_needed_stays_and_says_why)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
    ts_prefab_add_component(TS_DESIGN_DOCUMENT(heir), "hurtbox");
    assert_contains(try_removing(workbench, heir, "body"), "comes from “base”");
    assert_contains(try_removing(workbench, heir, "child1"), "comes from “base”");
    assert_contains(try_removing(workbench, heir, "variable.anger"), "comes from “base”");
    assert_contains(try_removing(workbench, heir, "health"), "hurtbox needs health");
    ck_assert_str_eq(try_removing(workbench, heir, "hurtbox"), "");
    ck_assert_str_eq(try_removing(workbench, heir, "health"), "");
    ck_assert(!(ts_workbench_prefab(workbench, "heir")->mask & TS_BIT(TS_HEALTH)));
    TsDocument *standard = ts_workbench_open(workbench, ":/prefabs/guard.prefab");
    assert_contains(try_removing(workbench, standard, "health"), "Duplicate");
}

TEST(reverting_the_last_override_of_a_part_leaves_no_trace)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
    const char *before = document_text(heir);
    const char *const rows[] = {"mover.speed", "variable.anger", "child1.y", "variable.anger.max"};
    for (size_t i = 0; i < TS_COUNT(rows); i++) {
        set_field(workbench, heir, rows[i], "9");
        g_autoptr(TsForm) form = ts_form_new(workbench, heir);
        ck_assert(!ts_form_find(form, rows[i])->inherited &&
                  ts_form_find(form, "child1.x")->inherited);
        ck_assert_uint_eq(ts_workbench_prefab(workbench, "heir")->child_count, 2);
        set_field(workbench, heir, rows[i], NULL);
        ck_assert_str_eq(document_text(heir), before);
    }
}

TEST(values_that_would_break_the_prefab_are_refused)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *base = ts_workbench_open(workbench, "game/base.prefab");
    TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
    assert_contains(objection_to(workbench, base, "prefab.extends", "heir"), "never end");
    assert_contains(objection_to(workbench, base, "child1.prefab", "heir"), "never end");
    assert_contains(objection_to(workbench, heir, "child2.x", "4"), "Name it in “base”");
    assert_contains(objection_to(workbench, heir, "body.points", "0,0 1,1"), "3 to 8 points");
    ck_assert_str_eq(objection_to(workbench, heir, "prefab.extends", "guard"), "");
    set_field(workbench, base, "variable.anger.max", "5");
    ck_assert_str_ne(objection_to(workbench, heir, "variable.anger.min", "6"), "");
    g_autoptr(TsLineage) lineage = ts_lineage_new(workbench, TS_DESIGN_DOCUMENT(heir), NULL);
    const char *const names[] = {"anger", "coins", "self", "two words"};
    for (size_t i = 0; i < TS_COUNT(names); i++) {
        ck_assert_ptr_nonnull(test_own(ts_prefab_variable_objection(lineage, names[i])));
    }
    set_field(workbench, heir, "body.shape", "polygon");
    set_field(workbench, base, "variable.anger.type", "prefab");
    ck_assert_ptr_nonnull(ts_workbench_prefab(workbench, "heir"));
}

TEST(an_element_that_keeps_a_prefab_from_being_read_can_be_removed)
{
    test_write("game/odd.prefab", "<prefab version='1'><wings/></prefab>");
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *odd = ts_workbench_open(workbench, "game/odd.prefab");
    g_autoptr(TsForm) form = ts_form_new(workbench, odd);
    assert_contains(form->summary, "wings");
    const TsFormSection *section = form->sections->pdata[1];
    ck_assert_str_eq(try_removing(workbench, odd, section->commands.items[0].target), "");
    ck_assert_ptr_nonnull(ts_workbench_prefab(workbench, "odd"));
}

TEST(rows_suggest_the_words_that_the_project_uses)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    g_autoptr(TsForm) form =
        ts_form_new(workbench, ts_workbench_open(workbench, ":/prefabs/guard.prefab"));
    const char *const cases[][2] = {{"sprite.clip", "chase"},
                                    {"tags.names", "player"},
                                    {"body.mask", "rooms"},
                                    {"team.name", "players"}};
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        const TsFormRow *row = ts_form_find(form, cases[i][0]);
        ck_assert(row->open &&
                  g_ptr_array_find_with_equal_func(row->options, cases[i][1], g_str_equal, NULL));
    }
}

TEST(applying_to_a_base_is_one_undo_in_both_files)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
    const char *plain = document_text(heir);
    set_field(workbench, heir, "mover.speed", "9");
    const char *overriding = document_text(heir);
    apply(workbench, heir, "mover.speed");
    TsDocument *base = ts_workbench_find(workbench, "game/base.prefab");
    for (int pass = 0; pass < 2; pass++) {
        assert_contains(document_text(base), "speed='9'");
        ck_assert_str_eq(document_text(heir), plain);
        ts_document_undo(heir);
        ck_assert_str_eq(document_text(base), BASE);
        ck_assert_str_eq(document_text(heir), overriding);
        ts_document_redo(heir);
    }
    set_field(workbench, base, "mover.coyote", "0.5");
    ts_document_undo(heir);
    assert_contains(document_text(base), "speed='9' coyote");
}

TEST(applying_from_a_map_adopts_a_standard_prefab)
{
    Fixture fixture = fixture_new();
    ts_toolbox_choose_prefab(fixture.tools, "turret");
    click_cell(&fixture, 3, 3);
    const char *plain = document_text(fixture.document);
    const char *const rows[][2] = {{"variable.range", "77"}, {"sprite.sheet", ":/art/coin.tsx"}};
    for (size_t i = 0; i < TS_COUNT(rows); i++) {
        set_field(fixture.workbench, fixture.document, rows[i][0], rows[i][1]);
        apply(fixture.workbench, fixture.document, rows[i][0]);
    }
    ck_assert_str_eq(document_text(fixture.document), plain);
    TsDocument *turret = ts_workbench_find(fixture.workbench, "game/prefabs/turret.prefab");
    assert_contains(document_text(turret), "extends=\"turret\">\n <variable name=\"range\" "
                                           "value=\"77\"/>\n <sprite sheet=\":/art/coin.tsx\"/>");
    ts_document_undo(fixture.document);
    ck_assert_ptr_null(strstr(document_text(turret), "sprite"));
    assert_contains(document_text(fixture.document), "sprite.sheet");
    fixture_free(&fixture);
}

TEST(the_form_says_what_keeps_a_mover_from_moving)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *base = ts_workbench_open(workbench, "game/base.prefab");
    g_autoptr(TsForm) floating = ts_form_new(workbench, base);
    assert_contains(floating->summary, "no gravity");
    set_field(workbench, base, "body.gravity", "900");
    g_autoptr(TsForm) idle = ts_form_new(workbench, base);
    assert_contains(idle->summary, "Nothing steers");
    ts_prefab_add_component(TS_DESIGN_DOCUMENT(base), "player");
    g_autoptr(TsForm) ready = ts_form_new(workbench, base);
    ck_assert_ptr_null(ready->summary);
}

TEST(a_row_tells_what_it_inherits_or_overrides)
{
    g_autoptr(TsWorkbench) workbench = project_new();
    TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
    g_autoptr(TsForm) before = ts_form_new(workbench, heir);
    ck_assert_str_eq(ts_form_find(before, "mover.speed")->origin, "Inherited from “base”.");
    set_field(workbench, heir, "mover.speed", "9");
    set_field(workbench, heir, "child1.x", "8");
    apply(workbench, heir, "child1.x");
    g_autoptr(TsForm) after = ts_form_new(workbench, heir);
    ck_assert_str_eq(ts_form_find(after, "mover.speed")->origin, "Overrides 70 of “base”.");
    ck_assert_str_eq(ts_form_find(after, "child1.x")->text, "8");
    ck_assert_ptr_null(strstr(document_text(heir), "child"));
}

TEST(a_map_has_rows_for_its_music_and_camera_and_an_object_for_what_it_adds)
{
    test_write("game/project.tilestage", "<project version='1'><camera lag='2'/>"
                                         "<variable name='alarm' scope='map'/></project>");
    test_write("game/a.tmx", "<map width='2' height='2' tilewidth='8' tileheight='8'><objectgroup>"
                             "<object id='1' type='coin'><properties><property name='health.max' "
                             "value='3'/></properties></object></objectgroup></map>");
    g_autoptr(TsWorkbench) workbench = workbench_new();
    ck_assert(ts_workbench_open_project(workbench, "game"));
    TsDocument *map = ts_workbench_open(workbench, "game/a.tmx");
    g_autoptr(TsForm) of_map = ts_form_new(workbench, map);
    ck_assert_str_eq(ts_form_find(of_map, "camera.lag")->text, "2");
    set_field(workbench, map, "music.source", ":/sounds/win.wav");
    set_field(workbench, map, "variable.alarm", "4");
    assert_contains(document_text(map), "\"music.source\" type=\"file\" value=\":/sounds/win.wav");
    assert_contains(document_text(map), "\"variable.alarm\" type=\"float\" value=\"4");
    ts_map_document_select(TS_MAP_DOCUMENT(map), (int32_t[]){1}, 1);
    g_autoptr(TsForm) of_object = ts_form_new(workbench, map);
    ck_assert(ts_form_find(of_object, "health.grace")->inherited);
}

static gpointer any_of(TsRandom *random, const GPtrArray *items)
{
    return items->pdata[ts_random_below(random, items->len)];
}

static void change_row(TsRandom *random, const TsForm *form, const TsFormRow *row)
{
    const char *text = row->options ? any_of(random, row->options) : "1";
    g_autofree char *objection =
        row->objection ? row->objection(form, row, text) : ts_field_objection(row->field, text);
    if (row->revertible && row->apply && ts_random_below(random, 2)) {
        row->apply(form, row);
    } else if (row->revertible) {
        ts_form_set(form, row, NULL);
    } else if (!objection) {
        ts_form_set(form, row, text);
    }
}

static void edit_at_random(TsRandom *random, TsWorkbench *workbench, TsDocument *prefab, int step)
{
    g_autoptr(TsForm) form = ts_form_new(workbench, prefab);
    /* The first section would choose a base that is not watched. */
    const TsFormSection *section =
        form->sections->pdata[1 + ts_random_below(random, form->sections->len - 1)];
    const TsComponentKind *kind = TS_VOCABULARY.components[ts_random_below(random, TS_GAME)];
    g_autofree char *name = g_strdup_printf("v%d", step);
    uint32_t choice = ts_random_below(random, 10);
    if (choice < 2 && !kind->internal) {
        ts_prefab_add_component(TS_DESIGN_DOCUMENT(prefab), kind->schema.name);
    } else if (choice == 2) {
        ts_prefab_add_child(TS_DESIGN_DOCUMENT(prefab), "coin");
    } else if (choice == 3) {
        ts_prefab_add_variable(TS_DESIGN_DOCUMENT(prefab), name, "whole");
    } else if (choice == 4 && section->commands.count) {
        try_removing(workbench, prefab, section->commands.items[0].target);
    } else if (section->rows->len) {
        change_row(random, form, any_of(random, section->rows));
    }
}

TEST(random_edits_undo_to_the_original_bytes_and_redo_to_the_last)
{
    for (uint64_t seed = 1; seed <= 3; seed++) {
        g_autoptr(TsWorkbench) workbench = project_new();
        TsDocument *base = ts_workbench_open(workbench, "game/base.prefab");
        TsDocument *heir = ts_workbench_open(workbench, "game/heir.prefab");
        TsRandom random = ts_random_seeded(seed, 0);
        for (int step = 0; step < 60; step++) {
            edit_at_random(&random, workbench, heir, step);
        }
        const char *last[] = {document_text(heir), document_text(base)};
        guint steps = ts_document_steps_done(heir);
        ck_assert_uint_gt(steps, 25);
        ts_document_travel(heir, 0);
        ck_assert_str_eq(document_text(heir), test_read("game/heir.prefab"));
        ck_assert_str_eq(document_text(base), BASE);
        ts_document_travel(heir, steps);
        ck_assert_str_eq(document_text(heir), last[0]);
        ck_assert_str_eq(document_text(base), last[1]);
    }
}
