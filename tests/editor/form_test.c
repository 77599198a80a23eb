/* The forms of a map's objects, its layers and itself. */
#include "editor/tools/objects.h"
#include "tests/editor/fixture.h"

static TsForm *form_of(const Fixture *fixture)
{
    return ts_form_new(fixture->workbench, fixture->document);
}

static void add(const Fixture *fixture, const char *holder, const char *name, const char *type)
{
    g_autoptr(TsForm) form = form_of(fixture);
    const TsFormRow *row = ts_form_find(form, holder);
    g_autoptr(GPtrArray) types = ts_form_property_types(row);
    guint place = 0;
    ck_assert(g_ptr_array_find_with_equal_func(types, type, g_str_equal, &place));
    g_autofree char *added = ts_form_add_property(form, row, name, place);
    g_autoptr(TsForm) after = form_of(fixture);
    ck_assert_msg(ts_form_find(after, added), "no row %s", added);
}

static void set(const Fixture *fixture, const char *name, const char *text)
{
    set_field(fixture->workbench, fixture->document, name, text);
}

TEST(many_objects_show_what_differs_and_are_edited_in_one_step)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    click_cell(&fixture, 1, 1);
    click_cell(&fixture, 4, 1);
    set(&fixture, "health.max", "7");
    add(&fixture, "property.", "loot", "int");
    ts_selection_all(fixture.tools, false);
    g_autoptr(TsForm) form = form_of(&fixture);
    ck_assert(ts_form_find(form, "object.x")->mixed && !ts_form_find(form, "object.y")->mixed);
    ck_assert(ts_form_find(form, "health.max")->mixed && !ts_form_find(form, "mover.speed")->mixed);
    ck_assert(ts_form_find(form, "property.loot")->mixed);
    ck_assert_ptr_null(ts_form_find(form, "property.health.max"));
    guint steps = ts_document_steps_done(fixture.document);
    set(&fixture, "property.loot", "3");
    set(&fixture, "health.max", "9");
    set(&fixture, "object.x", "5");
    ck_assert_uint_eq(ts_document_steps_done(fixture.document), steps + 3);
    for (int32_t id = 1; id <= 2; id++) {
        const TsObject *object = ts_map_object(fixture.map, id);
        const TsProperty *loot = ts_properties_find(&object->properties, "loot");
        ck_assert(object->position.x == 5 && loot->type == TS_PROPERTY_INT && *loot->value == '3');
        ck_assert_str_eq(ts_properties_find(&object->properties, "health.max")->value, "9");
    }
    fixture_free(&fixture);
}

TEST(a_layer_and_the_map_have_their_fields_and_properties)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    const char *before = document_text(fixture.document);
    set(&fixture, "layer.parallax-x", "0.5");
    set(&fixture, "layer.blend", "multiply");
    set(&fixture, "layer.material", "solid");
    set(&fixture, "map.background", "#102030");
    add(&fixture, "map-property.", "story", "string");
    set(&fixture, "map-property.story", "<a> &\n\"b\"");
    add(&fixture, "property.", "dark", "bool");
    const char *text = document_text(fixture.document);
    assert_contains(text, "parallaxx=\"0.5\" mode=\"multiply\">\n  <properties>\n"
                          "   <property name=\"dark\" type=\"bool\" value=\"false\"/>\n"
                          "   <property name=\"material\" value=\"solid\"/>");
    assert_contains(text, "backgroundcolor=\"#102030\"");
    assert_contains(text, "<property name=\"story\">&lt;a&gt; &amp;\n");
    g_autoptr(TsForm) form = form_of(&fixture);
    const TsFormRow *adder = ts_form_find(form, "property.");
    ck_assert_ptr_nonnull(ts_form_name_objection(form, adder, "dark", false));
    ck_assert_ptr_nonnull(ts_form_name_objection(form, adder, "material", false));
    ck_assert_ptr_null(ts_form_name_objection(form, adder, "story", false));
    ts_form_rename(form, ts_form_find(form, "property.dark"), "night");
    assert_contains(document_text(fixture.document),
                    "solid\"/>\n   <property name=\"night\" type=\"bool\"");
    ts_document_travel(fixture.document, 0);
    ck_assert_str_eq(document_text(fixture.document), before);
    fixture_free(&fixture);
}

TEST(classes_enums_and_lists_are_edited_member_by_member)
{
    test_write(
        "game.tiled-project",
        "{\"folders\": [\".\"], \"propertyTypes\": ["
        "{\"id\": 1, \"name\": \"Mood\", \"type\": \"enum\", \"storageType\": \"int\","
        " \"values\": [\"calm\", \"angry\"]},"
        "{\"id\": 2, \"name\": \"Beast\", \"type\": \"class\", \"members\": ["
        "{\"name\": \"legs\", \"type\": \"int\", \"value\": 4},"
        "{\"name\": \"mood\", \"type\": \"int\", \"propertyType\": \"Mood\", \"value\": 0}]}]}");
    test_write("a.tmx", "<map orientation='orthogonal' width='1' height='1' tilewidth='8' "
                        "tileheight='8'>\n <objectgroup id='1'>\n  <object id='1' type='Beast'/>\n "
                        "</objectgroup>\n</map>\n");
    Fixture fixture = fixture_open("a.tmx");
    ts_selection_all(fixture.tools, false);
    add(&fixture, "property.", "pet", "Beast");
    add(&fixture, "property.", "bag", "list");
    add(&fixture, "property.bag", "", "string");
    add(&fixture, "property.bag", "", "float");
    set(&fixture, "property.pet.mood", "1");
    set(&fixture, "property.bag.2", "1.5");
    set(&fixture, "property.bag.1", NULL);
    g_autoptr(TsForm) form = form_of(&fixture);
    const TsFormRow *legs = ts_form_find(form, "property.legs");
    ck_assert(legs->inherited && g_str_equal(legs->text, "4"));
    ck_assert(ts_form_find(form, "property.pet.legs")->inherited);
    const TsFormRow *mood = ts_form_find(form, "property.pet.mood");
    ck_assert(mood->revertible && !mood->removable);
    ck_assert_str_eq(mood->option_labels->pdata[1], "angry");
    assert_contains(
        document_text(fixture.document),
        "    <property name=\"bag\" type=\"list\">\n"
        "     <item type=\"float\" value=\"1.5\"/>\n    </property>\n"
        "    <property name=\"pet\" type=\"class\" propertytype=\"Beast\">\n"
        "     <properties>\n"
        "      <property name=\"mood\" type=\"int\" propertytype=\"Mood\" value=\"1\"/>\n");
    fixture_free(&fixture);
}
