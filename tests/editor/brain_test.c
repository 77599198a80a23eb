/* Edits of brains, their diagrams, their faults and their forms. */
#include <glob.h>

#include "base/path.h"
#include "base/random.h"
#include "base/text.h"
#include "editor/document/brain_clips.h"
#include "editor/document/brain_creation.h"
#include "editor/document/brain_faults.h"
#include "editor/document/brain_text.h"
#include "editor/document/brain_words.h"
#include "editor/document/debugger.h"
#include "editor/document/form_brain.h"
#include "editor/verify/inspection.h"
#include "tests/editor/fixture.h"

static TsVec measure(gpointer data G_GNUC_UNUSED, TsFace face, const char *text, double width)
{
    double length = 7.0 * (double)strlen(text);
    bool wraps = face == TS_FACE_LABEL || face == TS_FACE_NOTE || face == TS_FACE_BRANCH;
    return (TsVec){ts_min(length, width), 16 * (wraps ? ts_clamp(ceil(length / width), 1, 4) : 1)};
}

static const TsRuler RULER = {measure};

static const char *sample(const char *name)
{
    g_autofree char *path = g_strconcat("tests/fixtures/brains/", name, NULL);
    return test_read(test_source_path(path));
}

static TsDesignDocument *open_brain(const Fixture *fixture, const char *path, const char *text)
{
    test_write(path, text);
    return TS_DESIGN_DOCUMENT(ts_workbench_open(fixture->workbench, path));
}

static const TsXmlNode *root_of(TsDesignDocument *brain)
{
    return ts_design_document_element(brain, 0);
}

/* The id of the first element with that title. */
static int id_of(TsDesignDocument *brain, const char *title)
{
    for (const TsXmlNode *at = root_of(brain); at; at = ts_xml_next(root_of(brain), at)) {
        if (ts_equal(test_own(ts_brain_title(at)), title)) {
            return ts_design_document_id(brain, at);
        }
    }
    ck_abort_msg("there is no \"%s\" in %s", title, document_text(TS_DOCUMENT(brain)));
}

static GArray *selecting(TsDesignDocument *brain, const char *title, const char *other)
{
    const int ids[] = {id_of(brain, title), other ? id_of(brain, other) : 0};
    ts_design_document_select_all(brain, ids, 2);
    return ts_brain_outermost(brain);
}

/* Each as "title: cause", on a line. */
static const char *faults_of(const Fixture *fixture, TsDesignDocument *brain)
{
    const GArray *faults = ts_brain_faults(fixture->workbench, brain);
    TsBuffer text = {0};
    for (guint i = 0; i < faults->len; i++) {
        const TsFault *fault = &g_array_index(faults, TsFault, i);
        g_autofree char *title = ts_brain_title(ts_design_document_element(brain, fault->id));
        ts_buffer_printf(&text, "%s: %s\n", title, fault->cause);
    }
    return test_own(ts_buffer_take(&text));
}

static void assert_nothing_overlaps(const TsDiagram *diagram)
{
    const TsCard *cards = diagram->cards.items;
    for (size_t i = 0; i < diagram->cards.count; i++) {
        for (size_t j = 0; j < i; j++) {
            ck_assert_msg(ts_box_overlap(cards[i].place, cards[j].place) == 0, "%s lies on %s",
                          cards[i].lines[0].text, cards[j].lines[0].text);
        }
    }
}

static int any_id(TsDesignDocument *brain, TsRandom *dice)
{
    const GArray *ids = ts_design_document_ids(brain);
    return g_array_index(ids, int, ts_random_below(dice, ids->len));
}

static void edit_graph_at_random(TsDesignDocument *brain, TsRandom *dice, TsVec at)
{
    const TsXmlNode *state = ts_brain_owner(ts_design_document_element(brain, any_id(brain, dice)));
    const TsXmlNode *other = ts_design_document_element(brain, any_id(brain, dice));
    g_autofree char *target = g_strdup(ts_xml_get(ts_brain_owner(other), "name"));
    g_autofree char *name = ts_brain_unused_name(root_of(brain), "state", "a & b");
    int id = ts_design_document_id(brain, state);
    uint32_t choice = ts_random_below(dice, 4);
    if (ts_brain_part(other) == TS_PART_TRANSITION) {
        ts_brain_aim(brain, ts_design_document_id(brain, other), choice ? target : NULL);
    } else if (choice == 0 && ts_brain_part(state) == TS_PART_STATE) {
        ts_brain_set_initial(brain, id);
    } else if (choice == 1 && ts_brain_part(state) != TS_PART_ANY) {
        ts_brain_add_state(brain, id, name, at);
    } else if (choice == 2) {
        g_autoptr(TsDiagram) graph =
            ts_diagram_of_machine(brain, ts_brain_machine_of(state), RULER);
        ts_brain_place_states(brain, graph, "Place");
    } else {
        ts_brain_connect(brain, id, target);
    }
}

static void edit_at_random(TsDesignDocument *brain, TsRandom *dice, const GArray *offers)
{
    const int chosen[] = {any_id(brain, dice), ts_random_below(dice, 3) ? 0 : any_id(brain, dice)};
    ts_design_document_select_all(brain, chosen, 2);
    g_autoptr(GArray) ids = ts_brain_outermost(brain);
    g_autofree char *clip = ts_brain_copy(brain, ids);
    const char *name = g_array_index(offers, TsBrainOffer, ts_random_below(dice, offers->len)).name;
    TsVec at = {ts_random_below(dice, 900), ts_random_below(dice, 900)};
    TsVec way = ts_random_below(dice, 2) ? (TsVec){0, ts_sign(at.x - 450.5)}
                                         : (TsVec){ts_sign(at.x - 450.5), 0};
    TsSpot spot = {any_id(brain, dice), TS_USUAL};
    uint32_t choice = ts_random_below(dice, 10);
    if (choice == 0 && ts_brain_spot_near(brain, chosen[0], &(TsXmlNode){name}, &spot)) {
        ck_assert(ts_brain_add(brain, spot, name));
    } else if (choice == 1 || (choice == 2 && ts_brain_spot_toward(brain, chosen[0], way, &spot))) {
        ts_brain_move(brain, ids, spot);
    } else if (choice == 3) {
        ts_brain_wrap(brain, ids, "sequence");
    } else if (choice == 4 && strlen(clip) < 900) {
        ts_brain_delete(brain, ids);
    } else if (choice == 5 && strlen(clip) < 900) {
        ts_brain_paste(brain, clip, spot.parent, at);
    } else if (choice == 6 && strlen(clip) < 900) {
        ts_brain_duplicate(brain, ids, at);
    } else if (choice == 7) {
        ts_brain_mark(brain, ids, way.x != 0 ? "disabled" : "collapsed", at.y < 600, "Mark");
    } else {
        edit_graph_at_random(brain, dice, at);
    }
}

/* As someone else would have written it. */
static const char *oddly_spelled(const char *text)
{
    GString *odd = g_string_new(text);
    g_string_replace(odd, "<transition to=\"chase\"", "<!-- on --><transition  to = 'chase'", 0);
    g_string_replace(odd, "<sequence>\n", "<sequence >\n\t<!-- a\ncomment -->\n", 0);
    g_string_replace(odd, "<remember/>", "<remember></remember><!-- last -->", 0);
    g_string_replace(odd, "\n", "\r\n", 0);
    return test_own(g_string_free(odd, FALSE));
}

TEST(random_edits_undo_to_the_same_bytes_and_redo_to_the_same_result)
{
    g_autoptr(GArray) offers = ts_brain_offers();
    for (uint64_t seed = 0; seed < 12; seed++) {
        const char *plain = sample(seed % 2 ? "warden.brain" : "hunter.brain");
        const char *text = seed % 4 < 2 ? plain : oddly_spelled(plain);
        TsBuffer source = {0};
        ts_buffer_puts(&source, text);
        g_autoptr(TsDesignDocument) brain =
            ts_design_document_new(ts_xml_parse(&source, "/a.brain", NULL), TS_DESIGN_BRAIN);
        TsDocument *document = TS_DOCUMENT(brain);
        TsRandom dice = ts_random_seeded(seed, 0);
        for (int i = 0; i < 80; i++) {
            guint steps = ts_document_steps_done(document);
            edit_at_random(brain, &dice, offers);
            ck_assert_uint_le(ts_document_steps_done(document), steps + 1);
            g_autoptr(TsDiagram) tree = ts_diagram_of_tree(brain, root_of(brain), RULER);
            assert_nothing_overlaps(tree);
        }
        const char *edited = document_text(document);
        ck_assert_uint_gt(ts_document_steps_done(document), 30);
        ck_assert(text == plain || !g_regex_match_simple("[^\r]\n", edited, 0, 0));
        ts_document_travel(document, 0);
        ck_assert_str_eq(document_text(document), text);
        ts_document_travel(document, ts_document_step_count(document));
        ck_assert_str_eq(document_text(document), edited);
    }
}

TEST(an_arranged_graph_has_no_overlaps_and_no_arrow_through_a_state)
{
    Fixture fixture = fixture_new();
    const char *const paths[] = {"game/warden.brain", ":/brains/guard.brain",
                                 ":/brains/hero.brain"};
    test_write(paths[0], sample("warden.brain"));
    for (size_t i = 0; i < TS_COUNT(paths); i++) {
        TsDesignDocument *brain =
            TS_DESIGN_DOCUMENT(ts_workbench_open(fixture.workbench, paths[i]));
        g_autoptr(TsDiagram) graph =
            ts_diagram_of_machine(brain, ts_brain_machine_of(root_of(brain)), RULER);
        ts_diagram_arrange(graph);
        assert_nothing_overlaps(graph);
        for (size_t j = 0; j < graph->arrows.count * TS_ARROW_POINTS; j++) {
            TsVec at = graph->arrows.items[j / TS_ARROW_POINTS].points[j % TS_ARROW_POINTS];
            ck_assert_int_eq(ts_diagram_pick(graph, at, 1)->shape, TS_CARD_LABEL);
        }
        ck_assert_str_eq(faults_of(&fixture, brain), "");
    }
    fixture_free(&fixture);
}

static int labels_on_other_arrows(const TsDiagram *graph)
{
    int count = 0;
    for (size_t i = 0; i < graph->arrows.count; i++) {
        TsBox label = graph->cards.items[graph->arrows.items[i].label].place;
        for (size_t j = 0; j < graph->arrows.count; j++) {
            count += i != j && ts_arrow_points_within(&graph->arrows.items[j], label);
        }
    }
    return count;
}

TEST(every_machine_of_the_samples_is_arranged_with_room_for_its_labels)
{
    glob_t found;
    ck_assert_int_eq(glob(test_source_path("data/samples/*/brains/*.brain"), 0, NULL, &found), 0);
    int machines = 0;
    for (size_t i = 0; i < found.gl_pathc; i++) {
        TsBuffer source = {0};
        ts_buffer_puts(&source, test_read(found.gl_pathv[i]));
        g_autoptr(TsDesignDocument) brain =
            ts_design_document_new(ts_xml_parse(&source, "/a.brain", NULL), TS_DESIGN_BRAIN);
        for (const TsXmlNode *at = root_of(brain); at; at = ts_xml_next(root_of(brain), at)) {
            if (ts_brain_part(at) == TS_PART_MACHINE) {
                g_autoptr(TsDiagram) graph = ts_diagram_of_machine(brain, at, RULER);
                ts_diagram_arrange(graph);
                assert_nothing_overlaps(graph);
                ck_assert_int_le(labels_on_other_arrows(graph), 1);
                machines++;
            }
        }
    }
    ck_assert_int_gt(machines, 10);
    globfree(&found);
}

TEST(only_what_the_compiler_accepts_at_a_place_is_offered_there)
{
    static const char *const HOLDERS[][2] = {
        {"", ""},
        {"<enter>", "</enter>"},
        {"<when><sequence>", "</sequence></when>"},
        {"<machine><state name='a'><transition to='a'>", "</transition></state></machine>"},
        {"<machine><state name='a'/><any>", "</any></machine>"},
        {"<not>", "</not>"},
        {"<random>", "</random>"},
        {"<choose>", "</choose>"},
        {"<wait>", "</wait>"},
    };
    static const char *const NAMES[] = {"sees", "turn",   "wait",     "selector",   "when",
                                        "exit", "option", "weighted", "transition", "parameter"};
    Fixture fixture = fixture_new();
    for (size_t i = 0; i < TS_COUNT(HOLDERS) * TS_COUNT(NAMES); i++) {
        const char *const *holder = HOLDERS[i / TS_COUNT(NAMES)];
        const char *name = NAMES[i % TS_COUNT(NAMES)];
        g_autofree char *text = g_strdup_printf("<brain version='1'>%s<%s note='x'/>%s</brain>",
                                                holder[0], name, holder[1]);
        TsDesignDocument *brain = open_brain(&fixture, "game/a.brain", text);
        const GArray *ids = ts_design_document_ids(brain);
        const TsXmlNode *last =
            ts_design_document_element(brain, g_array_index(ids, int, ids->len - 1));
        const char *faults = faults_of(&fixture, brain);
        bool is_refused = strstr(faults, "cannot") || strstr(faults, "can stand only");
        ck_assert_msg(ts_brain_may_hold(last->parent, last) != is_refused, "%s: %s", text, faults);
        ts_workbench_close(fixture.workbench, TS_DOCUMENT(brain));
    }
    fixture_free(&fixture);
}

TEST(an_arrow_keeps_its_conditions_before_its_actions)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = ts_create_brain(fixture.workbench, "bat", TS_BRAIN_OF_STATES);
    int arrow = ts_brain_connect(brain, id_of(brain, "idle"), "idle");
    int turn = ts_brain_add(brain, (TsSpot){arrow, TS_LAST}, "turn");
    int grounded = ts_brain_add(brain, (TsSpot){arrow, TS_LAST}, "grounded");
    ts_brain_add(brain, (TsSpot){arrow, grounded}, "forget");
    ck_assert_int_eq(ts_brain_add(brain, (TsSpot){arrow, turn}, "wait"), 0);
    ck_assert(!ts_brain_spot_toward(brain, grounded, (TsVec){0, 1}, &(TsSpot){0}));
    assert_contains(document_text(TS_DOCUMENT(brain)), "<grounded/>\n    <forget/>\n    <turn/>");
    ck_assert_str_eq(faults_of(&fixture, brain), "");
    ck_assert_ptr_nonnull(ts_brain_name_objection(fixture.workbench, "bat"));
    fixture_free(&fixture);
}

TEST(a_deleted_state_takes_the_arrows_to_it_and_to_its_inner_states)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = open_brain(&fixture, "game/a.brain", sample("warden.brain"));
    ts_brain_connect(brain, id_of(brain, "flee"), "swing");
    g_autoptr(GArray) ids = selecting(brain, "sleep", "fight");
    ts_brain_delete(brain, ids);
    ck_assert(!g_regex_match_simple("sleep|fight|swing", document_text(TS_DOCUMENT(brain)), 0, 0));
    ck_assert_str_eq(faults_of(&fixture, brain), "");
    fixture_free(&fixture);
}

TEST(pasted_states_get_free_names_and_bring_their_arrows_paths_and_variables)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *from = open_brain(
        &fixture, "game/a.brain",
        "<brain version='1'><variable name='fuel'/><variable name='other-fuel'/><machine>"
        "<state name='idle' at='100,100'><script source='x.lua'/><transition to='fly'/></state>"
        "<state name='fly' at='400,130'><transition to='idle' after='fuel*2'/></state>"
        "</machine></brain>");
    TsDesignDocument *to = ts_create_brain(fixture.workbench, "bat", TS_BRAIN_OF_STATES);
    g_autoptr(GArray) ids = selecting(from, "idle", "fly");
    g_autofree char *clip = ts_brain_copy(from, ids);
    ck_assert_ptr_null(ts_brain_paste(to, clip, 0, (TsVec){0, 300}));
    const char *text = document_text(TS_DOCUMENT(to));
    assert_contains(text, "<variable name=\"fuel\"/>\n <machine");
    assert_contains(text, "<state name=\"idle2\" at=\"0,300\">\n   <script source=\"../x.lua\"/>");
    assert_contains(text, "at=\"300,330\">\n   <transition to=\"idle2\"");
    ck_assert_uint_eq(ts_design_document_selection(to)->len, 2);
    ck_assert_ptr_nonnull(ts_brain_paste(to, "plain text", 0, (TsVec){0}));
    ck_assert_ptr_nonnull(ts_brain_paste(to, "<a><clip><option/></clip></a>", 0, (TsVec){0}));
    ck_assert_uint_eq(ts_document_steps_done(TS_DOCUMENT(to)), 1);
    fixture_free(&fixture);
}

TEST(an_arrow_that_is_pasted_at_no_state_starts_at_any_state)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = ts_create_brain(fixture.workbench, "bat", TS_BRAIN_OF_STATES);
    const char *clip = "<brain><clip><transition to='idle' on='died'/></clip></brain>";
    int machine = ts_design_document_id(brain, ts_brain_machine_of(root_of(brain)));
    ck_assert_ptr_null(ts_brain_paste(brain, clip, machine, (TsVec){0}));
    ck_assert_ptr_null(ts_brain_paste(brain, clip, 0, (TsVec){0}));
    const TsXmlNode *any = ts_xml_child(ts_brain_machine_of(root_of(brain)), "any");
    ck_assert(any && any->first && any->first->next);
    ck_assert_ptr_null(ts_xml_child(root_of(brain), "transition"));
    fixture_free(&fixture);
}

TEST(a_fault_outside_the_states_is_told_apart)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain =
        open_brain(&fixture, "game/a.brain",
                   "<brain version='1'><machine><state name='idle'><nonsense/></state></machine>"
                   "<transition to='dead'/></brain>");
    const TsFault *fault = ts_brain_outer_fault(fixture.workbench, brain);
    ck_assert_ptr_nonnull(fault);
    ck_assert_str_eq(ts_design_document_element(brain, fault->id)->name, "transition");
    fixture_free(&fixture);
}

TEST(all_pasted_states_keep_clear_of_those_that_are_there)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = open_brain(&fixture, "game/a.brain",
                                         "<brain version='1'><machine><state name='a' at='0,0'/>"
                                         "<state name='b' at='600,0'/></machine></brain>");
    g_autoptr(GArray) ids = selecting(brain, "a", "b");
    g_autofree char *clip = ts_brain_copy(brain, ids);
    ts_brain_paste(brain, clip, 0, ts_brain_room_for_clip(brain, clip, 0, (TsVec){-600, 0}, RULER));
    g_autoptr(TsDiagram) graph =
        ts_diagram_of_machine(brain, ts_brain_machine_of(root_of(brain)), RULER);
    ck_assert_uint_eq(graph->cards.count, 4);
    assert_nothing_overlaps(graph);
    fixture_free(&fixture);
}

TEST(an_extracted_brain_is_handed_the_parameters_that_it_uses)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = open_brain(&fixture, "game/a.brain", sample("warden.brain"));
    g_autoptr(GArray) together = selecting(brain, "play walk", "wander within 128 px");
    ck_assert(!ts_brain_may_extract(brain, together));
    g_autoptr(GArray) ids = selecting(brain, "sees player within $sight px", NULL);
    TsDesignDocument *part = ts_brain_extract(fixture.workbench, brain, ids, "look");
    assert_contains(document_text(TS_DOCUMENT(part)), "value=\"220\"/>\n <sees");
    assert_contains(
        document_text(TS_DOCUMENT(brain)),
        "<use source=\"brains/look.brain\">\n     <with name=\"sight\" value=\"$sight\"");
    ck_assert_str_eq(faults_of(&fixture, brain), "");

    set_field(fixture.workbench, TS_DOCUMENT(brain), "with.sight", NULL);
    assert_contains(document_text(TS_DOCUMENT(brain)), "<use source=\"brains/look.brain\"/>");
    ts_edit_attribute(part, id_of(part, "sees player within $sight px"), "cone", "wide");
    assert_contains(faults_of(&fixture, brain), "use look.brain: look.brain:4: sees.cone");

    ts_design_document_select(brain, id_of(brain, "$sight = 220"));
    set_field(fixture.workbench, TS_DOCUMENT(brain), "parameter.name", "reach");
    ck_assert(id_of(brain, "sees player within $reach px"));
    fixture_free(&fixture);
}

TEST(a_fault_is_laid_to_its_element_even_on_a_shared_line)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain =
        open_brain(&fixture, "game/a.brain",
                   "<brain version='1'><wait/><if test='helth'/><heal amount='2'/></brain>");
    ck_assert(g_str_has_prefix(faults_of(&fixture, brain), "if helth: if.test: "));
    ts_design_document_select(brain, id_of(brain, "heal self by 2"));
    g_autoptr(TsForm) form = ts_form_new(fixture.workbench, TS_DOCUMENT(brain));
    const TsFormRow *row = ts_form_find(form, "heal.amount");
    ck_assert_ptr_null(row->objection(form, row, "health.max / 2"));
    assert_contains(test_own(row->objection(form, row, "coin + 1")), "did you mean \"coins\"");
    assert_contains(test_own(row->objection(form, row, "-1")), "out of range");
    ts_edit_attribute(brain, id_of(brain, "if helth"), "test", "health");
    ck_assert_str_eq(faults_of(&fixture, brain), "");
    fixture_free(&fixture);
}

static const char *completions(const Fixture *fixture, TsDesignDocument *brain, const char *title,
                               const char *name, const char *text)
{
    ts_design_document_select(brain, id_of(brain, title));
    g_autoptr(TsForm) form = ts_form_new(fixture->workbench, TS_DOCUMENT(brain));
    const TsFormRow *row = ts_form_find(form, name);
    g_autoptr(GPtrArray) words = row->complete(form, row);
    g_autoptr(GPtrArray) found =
        ts_complete_word(words, text + ts_word_start(text, strlen(text)), 2);
    g_ptr_array_add(found, NULL);
    return test_own(g_strjoinv(" ", (char **)found->pdata));
}

TEST(words_are_completed_from_what_the_field_takes)
{
    static const char *const CASES[][4] = {
        {"if anger > 2", "if.test", "1+ang", "anger angle("},
        {"if anger > 2", "if.test", "2-$s", "$sight"},
        {"if anger > 2", "if.test", "target.health.ma", "target.health.max"},
        {"move: home", "move.to", "awa", "away"},
        {"play walk", "animate.clip", "chas", "chase"},
        {"patrol → alert", "sees.tag", "boss, enem", "enemy"},
        {"signal gate", "signal.name", "ala", "alarm"},
        {"sleep → patrol", "transition.name", "gat", "gate"},
    };
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = open_brain(&fixture, "game/a.brain", sample("warden.brain"));
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        ck_assert_str_eq(completions(&fixture, brain, CASES[i][0], CASES[i][1], CASES[i][2]),
                         CASES[i][3]);
    }
    fixture_free(&fixture);
}

TEST(every_field_of_every_node_has_a_row)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain = ts_create_brain(fixture.workbench, "all", TS_BRAIN_OF_NODES);
    g_autoptr(GArray) offers = ts_brain_offers();
    TsRewrite *edit = ts_rewrite_begin(brain);
    for (guint i = 0; i < offers->len; i++) {
        const char *name = g_array_index(offers, TsBrainOffer, i).name;
        TsXmlNode *node = ts_xml_add(edit->xml, edit->xml->root, NULL, name);
        const TsSchema *schema = ts_brain_schema(node);
        ts_xml_set(edit->xml, node, "on", schema && ts_schema_field(schema, "on") ? "signal" : 0);
    }
    ts_rewrite_finish(edit, "Fill");
    for (const TsXmlNode *node = root_of(brain)->first; node; node = node->next) {
        const TsNodeKind *kind = ts_brain_kind(node);
        ts_design_document_select(brain, ts_design_document_id(brain, node));
        g_autoptr(TsForm) form = ts_form_new(fixture.workbench, TS_DOCUMENT(brain));
        for (size_t i = 0; kind && i < kind->schema.field_count; i++) {
            g_autofree char *name = g_strconcat(node->name, ".", kind->schema.fields[i].name, NULL);
            ck_assert_msg(ts_form_find(form, name), "%s has no row", name);
        }
    }
    fixture_free(&fixture);
}

static void check_project(const Fixture *fixture)
{
    TsInspection *inspection = ts_workbench_inspection(fixture->workbench);
    ts_inspection_run(inspection);
    while (ts_inspection_state(inspection) != TS_INSPECTION_DONE) {
        g_main_context_iteration(NULL, TRUE);
    }
}

TEST(a_problem_of_the_project_stays_with_its_node_until_that_is_edited)
{
    static const char FAULT[] = "play moon: no sheet that is used here has the clip \"moon\"\n";
    Fixture fixture = fixture_new();
    test_write("game/guard.prefab",
               "<prefab version='1' extends='guard'><brain source='a.brain'/></prefab>");
    test_write("game/a.brain", "<brain version='1'>\n<turn/>\n"
                               "<sequence><wait/><animate clip='moon'/></sequence>\n"
                               "<stop/>\n</brain>");
    check_project(&fixture);
    TsDesignDocument *brain =
        TS_DESIGN_DOCUMENT(ts_workbench_open(fixture.workbench, "game/a.brain"));
    ck_assert_str_eq(faults_of(&fixture, brain), FAULT);

    TsRewrite *edit = ts_rewrite_begin(brain);
    ts_xml_remove(edit->xml, edit->xml->root->first);
    ts_rewrite_finish(edit, "Delete");
    ck_assert_str_eq(faults_of(&fixture, brain), FAULT);
    check_project(&fixture);
    ck_assert_str_eq(faults_of(&fixture, brain), FAULT);

    ts_edit_attribute(brain, id_of(brain, "play moon"), "clip", "walk");
    ck_assert_str_eq(faults_of(&fixture, brain), "");
    edit = ts_rewrite_begin(brain);
    ts_xml_add(edit->xml, edit->xml->root, NULL, "sound");
    ts_rewrite_finish(edit, "Add");
    check_project(&fixture);
    ck_assert_uint_eq(ts_brain_faults(fixture.workbench, brain)->len, 1);
    fixture_free(&fixture);
}

TEST(a_default_or_one_of_two_values_is_enough_for_a_node)
{
    Fixture fixture = fixture_new();
    TsDesignDocument *brain =
        open_brain(&fixture, "game/a.brain",
                   "<brain version='1'><press/><tag add='a'/><tag remove='a'/></brain>");
    ck_assert_str_eq(faults_of(&fixture, brain), "");
    fixture_free(&fixture);
}

TEST(breakpoints_move_with_the_nodes_that_are_extracted)
{
    Fixture fixture = fixture_new();
    TsDebugger *debugger = ts_workbench_debugger(fixture.workbench);
    TsDesignDocument *brain =
        open_brain(&fixture, "game/a.brain",
                   "<brain version='1'><parameter name='t' value='1'/><sequence><stop/>"
                   "<repeat><wait seconds='$t'/><turn/></repeat></sequence></brain>");
    int turn = id_of(brain, "turn around");
    ts_debugger_set_breakpoint(debugger, brain, turn, true);
    const int moved[] = {
        id_of(brain, "stop"),
        ts_design_document_id(brain, ts_design_document_element(brain, turn)->parent)};
    ts_design_document_select_all(brain, moved, 2);
    g_autoptr(GArray) ids = ts_brain_outermost(brain);
    TsDesignDocument *part = ts_brain_extract(fixture.workbench, brain, ids, "part");
    ck_assert(ts_debugger_has_breakpoint(debugger, part, id_of(part, "turn around")));
    ck_assert(!ts_debugger_has_breakpoint(debugger, part, id_of(part, "stop")));
    ts_document_undo(TS_DOCUMENT(brain));
    ck_assert(ts_debugger_has_breakpoint(debugger, brain, turn));
    fixture_free(&fixture);
}
