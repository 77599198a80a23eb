/* Structural edits of design documents. */
#include "editor/document/rewrite.h"
#include "tests/editor/fixture.h"

static const char BRAIN[] = "<brain version='1'>\r\n"
                            "  <!-- first -->\r\n"
                            "  <sequence>\r\n"
                            "    <wait seconds = '1'/> <!-- a while -->\r\n"
                            "  </sequence>\r\n"
                            "  <parallel><roam/></parallel>\r\n"
                            "</brain>\r\n";
enum { SEQUENCE = 1, WAIT, PARALLEL, ROAM };

static TsDesignDocument *open_brain(void)
{
    TsBuffer text = {0};
    ts_buffer_puts(&text, BRAIN);
    return ts_design_document_new(ts_xml_parse(&text, "/a.brain", NULL), TS_DESIGN_BRAIN);
}

TEST(a_moved_element_keeps_its_id_its_spelling_and_its_comments)
{
    g_autoptr(TsDesignDocument) document = open_brain();
    ts_design_document_select(document, WAIT);
    TsRewrite *edit = ts_rewrite_begin(document);
    ts_xml_move(edit->xml, ts_rewrite_element(edit, SEQUENCE), ts_rewrite_element(edit, PARALLEL),
                NULL);
    ck_assert(ts_rewrite_finish(edit, "Move"));
    ck_assert_str_eq(document_text(TS_DOCUMENT(document)),
                     "<brain version='1'>\r\n"
                     "  <parallel>\r\n"
                     "   <roam/>\r\n"
                     "   <!-- first -->\r\n"
                     "   <sequence>\r\n"
                     "     <wait seconds = '1'/> <!-- a while -->\r\n"
                     "   </sequence>\r\n"
                     "  </parallel>\r\n"
                     "</brain>\r\n");
    ck_assert_int_eq(ts_design_document_selected(document), WAIT);
    ck_assert_str_eq(ts_design_document_element(document, WAIT)->name, "wait");
    ck_assert_int_eq(ts_design_document_id_at_line(document, 3), ROAM);
    ck_assert_int_eq(ts_design_document_id_at_line(document, 7), WAIT);
}

TEST(an_edit_that_changes_nothing_or_nests_too_deeply_leaves_no_step)
{
    g_autoptr(TsDesignDocument) document = open_brain();
    ck_assert(!ts_rewrite_finish(ts_rewrite_begin(document), "Nothing"));
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *inner = edit->xml->root;
    for (int depth = 0; depth < 300; depth++) {
        inner = ts_xml_add(edit->xml, inner, NULL, "not");
    }
    ck_assert(!ts_rewrite_finish(edit, "Nest"));
    ck_assert_uint_eq(ts_document_step_count(TS_DOCUMENT(document)), 0);
}

TEST(a_brain_that_is_saved_elsewhere_keeps_every_path)
{
    test_write("hit.wav", "");
    test_write("a.brain", "<brain version='1'><variable name='a' type='sound' value='hit.wav'/>"
                          "<variable name='b' type='text' value='no.wav'/><sound source='$a'/>"
                          "<set variable='a' value='hit.wav'/><machine source='b.brain'>"
                          "<with name='c' value='hit.wav'/></machine></brain>");
    g_autoptr(TsWorkbench) workbench = workbench_new();
    ck_assert(ts_workbench_save(workbench, ts_workbench_open(workbench, "a.brain"), "in/a.brain"));
    ck_assert_str_eq(test_read("in/a.brain"),
                     "<brain version='1'><variable name='a' type='sound' value='../hit.wav'/>"
                     "<variable name='b' type='text' value='no.wav'/><sound source='$a'/>"
                     "<set variable='a' value='../hit.wav'/><machine source='../b.brain'>"
                     "<with name='c' value='../hit.wav'/></machine></brain>");
}

static bool lies_in(const TsXmlNode *element, const TsXmlNode *outer)
{
    while (element && element != outer) {
        element = element->parent;
    }
    return element != NULL;
}

static void edit_at_random(TsDesignDocument *document, GRand *dice)
{
    const GArray *ids = ts_design_document_ids(document);
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *pair[2];
    for (int i = 0; i < 2; i++) {
        pair[i] = ts_rewrite_element(
            edit, g_array_index(ids, int, g_rand_int_range(dice, 0, (gint32)ids->len)));
    }
    TsXmlNode *before = g_rand_boolean(dice) ? pair[1]->first : NULL;
    int choice = pair[0]->parent ? g_rand_int_range(dice, 0, 4) : 0;
    if (choice == 0) {
        ts_xml_add(edit->xml, pair[1], before, "selector");
    } else if (choice == 1 && ids->len < 50) {
        ts_xml_add_copy(edit->xml, pair[1], before, pair[0]);
    } else if (choice == 2 && !lies_in(pair[1], pair[0])) {
        ts_xml_move(edit->xml, pair[0], pair[1], before);
    } else {
        ts_xml_remove(edit->xml, pair[0]);
    }
    ts_rewrite_finish(edit, "Edit");
}

TEST(random_edits_keep_ids_and_undo_to_the_same_bytes)
{
    static const char *const NAMES[] = {"brain", "sequence", "wait", "parallel", "roam"};
    for (guint32 seed = 0; seed < 30; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autoptr(TsDesignDocument) document = open_brain();
        for (int turn = 0; turn < 25; turn++) {
            edit_at_random(document, dice);
            for (int id = 0; id <= ROAM; id++) {
                const TsXmlNode *element = ts_design_document_element(document, id);
                ck_assert(!element || g_str_equal(element->name, NAMES[id]));
            }
        }
        ck_assert_uint_gt(ts_document_step_count(TS_DOCUMENT(document)), 10);
        ts_document_travel(TS_DOCUMENT(document), 0);
        ck_assert_str_eq(document_text(TS_DOCUMENT(document)), BRAIN);
        ck_assert_str_eq(ts_design_document_element(document, ROAM)->name, "roam");
    }
}

TEST(a_line_of_an_edited_map_leads_to_its_object)
{
    Fixture fixture = fixture_blank(TS_ORTHOGONAL, false);
    ts_toolbox_choose_prefab(fixture.tools, "guard");
    for (int x = 1; x < 4; x++) {
        click_cell(&fixture, x * 2, 1);
    }
    int line = 1;
    const char *text = document_text(fixture.document);
    for (const char *end = strstr(text, "<object id=\"2\""); text < end; text++) {
        line += *text == '\n';
    }
    ts_workbench_reveal(fixture.workbench, fixture.document->path, line);
    ck_assert_int_eq(ts_map_document_selected_object(fixture.map_document)->id, 2);
    fixture_free(&fixture);
}
