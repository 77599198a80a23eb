/* The debugger, on the editor's own simulation of the starter map. */
#include "base/text.h"
#include "editor/document/adoption.h"
#include "editor/document/keeping.h"
#include "editor/document/map_edits.h"
#include "editor/document/rewrite.h"
#include "editor/document/simulation.h"
#include "tests/editor/fixture.h"

typedef struct Session {
    Fixture fixture;
    TsDebugger *debugger;
    TsSimulation *simulation;
    TsDesignDocument *brain;
} Session;

static const TsSight *pass(const Session *session, double seconds)
{
    while (g_main_context_pending(NULL)) {
        g_main_context_iteration(NULL, FALSE);
    }
    /* One step at a time, since it gives up what it cannot do at once. */
    for (int step = 0; step == 0 || step < lround(seconds * TS_TICKS_PER_SECOND); step++) {
        while (!ts_simulation_advance(session->simulation, seconds > 0 ? TS_STEP_SECONDS : 0)) {
        }
    }
    return ts_debugger_sight(session->debugger);
}

static const TsSight *seek(const Session *session, int tick)
{
    ts_simulation_seek(session->simulation, tick);
    return pass(session, 0);
}

/* The guard stands at `x`, and the hero at 100. The guard's brain is the project's own. */
static Session session_new(const char *x)
{
    Session session = {fixture_new()};
    TsWorkbench *workbench = session.fixture.workbench;
    session.debugger = ts_workbench_debugger(workbench);
    session.simulation = ts_workbench_simulation(workbench);
    session.brain = TS_DESIGN_DOCUMENT(ts_workbench_open(workbench, ":/brains/guard.brain"));
    g_free(ts_adopt(workbench, session.brain));
    ts_map_document_select(session.fixture.map_document, &(int32_t){2}, 1);
    set_field(workbench, session.fixture.document, "object.x", x);
    ts_simulation_start(session.simulation, session.fixture.document->path, NULL);
    /* Only the test lets time pass. */
    g_source_set_ready_time(g_main_context_find_source_by_user_data(NULL, session.simulation), -1);
    seek(&session, 0);
    return session;
}

static void go_on(const Session *session)
{
    ts_debugger_order(session->debugger, (TsLinkMessage){TS_LINK_PACE, .number = 100});
}

static void watch_guard(const Session *session)
{
    ts_debugger_order(session->debugger, (TsLinkMessage){TS_LINK_WATCH, .number = 2});
}

/* The first element with that attribute. */
static int find(const Session *session, const char *attribute, const char *value)
{
    const TsXmlNode *root = ts_design_document_element(session->brain, 0);
    const TsXmlNode *at = root;
    while (at && !ts_equal(ts_xml_get(at, attribute), value)) {
        at = ts_xml_next(root, at);
    }
    ck_assert_ptr_nonnull(at);
    return ts_design_document_id(session->brain, at);
}

static TsLight light_of(const Session *session, const char *attribute, const char *value)
{
    return ts_debugger_light(session->debugger, session->brain, find(session, attribute, value));
}

static const char *value_of(const TsSight *sight, const char *group, const char *name)
{
    for (size_t i = 0; i < sight->values.count; i++) {
        const TsSeenValue *value = &sight->values.items[i];
        if (g_str_equal(value->group, group) && g_str_equal(value->name, name)) {
            return test_own(ts_strdup(value->text));
        }
    }
    return "(none)";
}

static void set(const Session *session, const char *name, const char *text)
{
    ts_debugger_order(session->debugger,
                      (TsLinkMessage){TS_LINK_SET, .text = name, text, strlen(text),
                                      .entity = ts_debugger_sight(session->debugger)->watched});
}

static void add_state_in_front(const Session *session, const char *node)
{
    TsRewrite *edit = ts_rewrite_begin(session->brain);
    TsXmlNode *machine = edit->xml->root->first;
    TsXmlNode *state = ts_xml_add(edit->xml, machine, machine->first, "state");
    ts_xml_set(edit->xml, state, "name", node);
    ts_xml_add(edit->xml, state, NULL, node);
    ts_rewrite_finish(edit, "Add");
}

TEST(the_brain_in_front_lights_up_and_says_why_it_stays)
{
    Session session = session_new("1124");
    ts_workbench_set_front(session.fixture.workbench, TS_DOCUMENT(session.brain));
    pass(&session, 0);
    const TsSight *sight = seek(&session, 60);
    ck_assert_str_eq(ts_sight_entity(sight, sight->watched)->name, "guard1");
    ck_assert_int_eq(light_of(&session, "name", "patrol").kind, TS_LIGHT_ACTIVE);
    ck_assert_int_eq(light_of(&session, "name", "chase").kind, TS_LIGHT_OFF);
    ck_assert_int_eq(light_of(&session, "radius", "96").kind, TS_LIGHT_ACTIVE);
    ck_assert_int_eq(light_of(&session, "to", "chase").kind, TS_LIGHT_FAILURE);
    assert_contains(light_of(&session, "to", "chase").reason, "needs under 200");
    ck_assert_double_le(light_of(&session, "to", "chase").age, TS_STEP_SECONDS);
    ck_assert_str_eq(light_of(&session, "to", "dead").reason, "waits for “died”");
    ck_assert_uint_gt(sight->costs.count, 30);
    ts_simulation_stop(session.simulation);
    ck_assert(!ts_debugger_watches(session.debugger, session.brain));
    fixture_free(&session.fixture);
}

TEST(a_breakpoint_halts_an_entity_that_nobody_watched_and_follows_its_element)
{
    Session session = session_new("250");
    ts_debugger_set_breakpoint(session.debugger, session.brain, find(&session, "name", "attack"),
                               true);
    add_state_in_front(&session, "stop");
    pass(&session, 0);
    go_on(&session);
    const TsSight *sight = pass(&session, 5);
    ck_assert(sight->is_paused && sight->tick > 60 && sight->tick < 200);
    ck_assert_str_eq(ts_sight_entity(sight, sight->watched)->state, "attack");
    ck_assert(light_of(&session, "name", "attack").halted);
    ck_assert_int_eq(light_of(&session, "to", "attack").recency, 1);
    ck_assert_int_eq(ts_design_document_selected(session.brain), find(&session, "name", "attack"));

    int64_t tick = sight->tick;
    ts_debugger_order(session.debugger, (TsLinkMessage){TS_LINK_STEP});
    ck_assert_int_eq(pass(&session, 1)->tick, tick + 1);
    ck_assert(!light_of(&session, "name", "attack").halted);
    ts_debugger_clear_breakpoints(session.debugger);
    ts_debugger_order(session.debugger, (TsLinkMessage){TS_LINK_PACE, .number = 50});
    ck_assert_int_eq(pass(&session, 4)->tick, tick + 121);
    fixture_free(&session.fixture);
}

TEST(a_faulty_edit_leaves_the_last_version_running_with_its_lights)
{
    Session session = session_new("1124");
    watch_guard(&session);
    add_state_in_front(&session, "nonsense");
    seek(&session, 10);
    assert_contains(messages_text(session.fixture.workbench), "there is no node \"nonsense\"");
    assert_contains(messages_text(session.fixture.workbench), "last version that worked");
    ck_assert_int_eq(light_of(&session, "name", "patrol").kind, TS_LIGHT_ACTIVE);
    ts_document_undo(TS_DOCUMENT(session.brain));
    seek(&session, 10);
    ck_assert_str_eq(messages_text(session.fixture.workbench), "");
    fixture_free(&session.fixture);
}

TEST(time_goes_both_ways_and_an_edit_changes_the_same_moment)
{
    Session session = session_new("250");
    const char *before = document_text(session.fixture.document);
    watch_guard(&session);
    const char *x = value_of(seek(&session, 60), "position", "x");
    ck_assert_int_eq(seek(&session, 4000)->tick, 4000);
    ck_assert_str_eq(value_of(seek(&session, 60), "position", "x"), x);
    ck_assert_str_eq(document_text(session.fixture.document), before);

    set(&session, "mover.speed", "5");
    ck_assert_str_eq(value_of(seek(&session, 100), "mover", "speed"), "5");
    ck_assert_str_eq(value_of(seek(&session, 61), "mover", "speed"), "5");
    ck_assert_str_eq(value_of(seek(&session, 59), "mover", "speed"), "50");
    ck_assert_str_eq(value_of(seek(&session, 60), "mover", "speed"), "50");

    set_field(session.fixture.workbench, session.fixture.document, "mover.speed", "20");
    const TsSight *sight = pass(&session, 0);
    ck_assert_int_eq(sight->tick, 60);
    ck_assert_double_eq_tol(strtod(value_of(sight, "position", "x"), NULL), strtod(x, NULL) + 30,
                            1);
    fixture_free(&session.fixture);
}

TEST(a_value_that_cannot_be_set_is_refused_by_name)
{
    Session session = session_new("1124");
    watch_guard(&session);
    pass(&session, 0);
    set(&session, "mover.speed", "fast");
    set(&session, "mover.kind", "tank");
    set(&session, "coins", "7");
    assert_contains(messages_text(session.fixture.workbench), "mover.speed");
    assert_contains(messages_text(session.fixture.workbench), "\"mover.kind\" cannot be changed");
    ck_assert_str_eq(value_of(pass(&session, 0), "", "coins"), "7");
    ck_assert_str_eq(value_of(pass(&session, 0), "mover", "speed"), "50");
    fixture_free(&session.fixture);
}

TEST(breakpoints_outlast_closing_their_file)
{
    Fixture fixture = fixture_new();
    TsDebugger *debugger = ts_workbench_debugger(fixture.workbench);
    TsDocument *brain = ts_workbench_open(fixture.workbench, ":/brains/guard.brain");
    ts_debugger_set_breakpoint(debugger, TS_DESIGN_DOCUMENT(brain), 5, true);
    ts_workbench_close(fixture.workbench, brain);
    ck_assert(ts_debugger_has_any_breakpoint(debugger));
    brain = ts_workbench_open(fixture.workbench, ":/brains/guard.brain");
    ck_assert(ts_debugger_has_breakpoint(debugger, TS_DESIGN_DOCUMENT(brain), 5));
    ck_assert(!ts_debugger_has_breakpoint(debugger, TS_DESIGN_DOCUMENT(brain), 6));
    fixture_free(&fixture);
}

TEST(a_sight_that_is_cut_off_is_refused)
{
    Session session = session_new("250");
    ts_debugger_look_at(session.debugger, (TsBox){{0, 0}, {2000, 600}});
    watch_guard(&session);
    const TsSight *sight = seek(&session, 30);
    ck_assert_uint_eq(sight->sprites.count, 3);
    TsBuffer bytes = {0};
    ts_sight_write(sight, &bytes);
    for (size_t size = bytes.size % 7; size <= bytes.size; size += 7) {
        TsSight copy = {0};
        ck_assert(ts_sight_read(&copy, bytes.data, size) == (size == bytes.size));
        ts_sight_free(&copy);
    }
    ts_buffer_free(&bytes);
    fixture_free(&session.fixture);
}

TEST(a_warning_of_the_steps_lasts_only_as_long_as_its_cause)
{
    Session session = session_new("250");
    TsRewrite *edit = ts_rewrite_begin(session.brain);
    TsXmlNode *patrol = ts_rewrite_element(edit, find(&session, "name", "patrol"));
    TsXmlNode *chase = ts_rewrite_element(edit, find(&session, "name", "chase"));
    ts_xml_set(edit->xml, ts_xml_add(edit->xml, patrol, NULL, "transition"), "to", "chase");
    ts_xml_set(edit->xml, ts_xml_add(edit->xml, chase, NULL, "transition"), "to", "patrol");
    ts_rewrite_finish(edit, "Loop");
    seek(&session, 10);
    assert_contains(messages_text(session.fixture.workbench), "without end");
    ts_document_undo(TS_DOCUMENT(session.brain));
    pass(&session, 0);
    ck_assert_str_eq(messages_text(session.fixture.workbench), "");
    ts_document_redo(TS_DOCUMENT(session.brain));
    pass(&session, 0);
    assert_contains(messages_text(session.fixture.workbench), "without end");
    ts_messages_outdate_steps(ts_workbench_messages(session.fixture.workbench));
    assert_contains(messages_text(session.fixture.workbench), "Before an edit: ");

    GListStore *messages = ts_workbench_messages(session.fixture.workbench);
    g_list_store_remove_all(messages);
    for (int edits = 0; edits < 3; edits++) {
        TsReport again = {0};
        ts_warn(&again, "a.lua", 2, "oops");
        ts_messages_outdate_steps(messages);
        ts_messages_take_from_steps(messages, &again);
    }
    ck_assert_str_eq(messages_text(session.fixture.workbench), "a.lua:2: warning: oops\n");
    fixture_free(&session.fixture);
}

TEST(an_entity_that_is_chosen_during_a_pause_has_reasons_and_a_past)
{
    Session session = session_new("250");
    seek(&session, 70);
    watch_guard(&session);
    const TsSight *sight = pass(&session, 0);
    ck_assert_int_eq(sight->tick, 70);
    ck_assert_uint_gt(sight->firings.count, 0);
    ck_assert_int_eq(light_of(&session, "to", "attack").kind, TS_LIGHT_FAILURE);
    assert_contains(light_of(&session, "to", "attack").reason, "needs");
    fixture_free(&session.fixture);
}

static void set_on_guard(const Session *session, const char *name, const char *text)
{
    set_field(session->fixture.workbench, session->fixture.document, name, text);
    pass(session, 0);
}

TEST(a_task_that_fails_and_starts_anew_at_once_shows_its_failure)
{
    Session session = session_new("1124");
    TsRewrite *edit = ts_rewrite_begin(session.brain);
    TsXmlNode *patrol = ts_rewrite_element(edit, find(&session, "name", "patrol"));
    TsXmlNode *sequence = ts_xml_add(edit->xml, patrol, NULL, "sequence");
    ts_xml_set(edit->xml, sequence, "note", "all");
    ts_xml_set(edit->xml, ts_xml_add(edit->xml, sequence, NULL, "jump"), "note", "hop");
    ts_rewrite_finish(edit, "Add");
    set_on_guard(&session, "mover.jump-speed", "0");
    watch_guard(&session);
    for (int tick = 30; tick < 33; tick++) {
        seek(&session, tick);
        ck_assert_int_eq(light_of(&session, "note", "all").kind, TS_LIGHT_FAILURE);
        ck_assert_int_eq(light_of(&session, "note", "hop").kind, TS_LIGHT_FAILURE);
        ck_assert_str_eq(light_of(&session, "note", "hop").reason, "its jump-speed is 0");
    }
    set(&session, "mover.jump-speed", "300");
    seek(&session, 38);
    ck_assert_int_eq(light_of(&session, "note", "hop").kind, TS_LIGHT_ACTIVE);
    set(&session, "position.y", "100");
    set(&session, "velocity.y", "1");
    seek(&session, 44);
    ck_assert_str_eq(light_of(&session, "note", "hop").reason, "it is not on the ground");
    fixture_free(&session.fixture);
}

static const char *keep(const Session *session, const char *name, const char *text)
{
    TsWorkbench *workbench = session->fixture.workbench;
    TsKeeping what = {session->fixture.document->path, 2, "guard", name};
    return test_own(ts_keep(workbench, ts_keeping_document(workbench, what), what, text));
}

TEST(a_value_is_kept_where_the_entity_gets_it_from)
{
    Session session = session_new("1124");
    TsWorkbench *workbench = session.fixture.workbench;
    TsDocument *prefab = ts_workbench_open(workbench, "game/prefabs/guard.prefab");
    TsRewrite *edit = ts_rewrite_begin(TS_DESIGN_DOCUMENT(prefab));
    TsXmlNode *variable = ts_xml_add(edit->xml, edit->xml->root, NULL, "variable");
    ts_xml_set(edit->xml, variable, "name", "rage");
    ts_xml_set(edit->xml, variable, "value", "1");
    ts_rewrite_finish(edit, "Add");
    const char *before = document_text(prefab);
    set_on_guard(&session, "mover.speed", "20");
    set_on_guard(&session, "variable.rage", "2");
    ts_map_document_select(session.fixture.map_document, &(int32_t){1}, 1);
    ck_assert_str_eq(keep(&session, "mover.speed", "80"),
                     "The object guard1 overrides its prefab, and now has mover.speed 80");
    assert_contains(keep(&session, "rage", "3"), "The object guard1");
    ck_assert_str_eq(document_text(prefab), before);
    ck_assert_str_eq(keep(&session, "mover.jump-speed", "90"),
                     "The prefab guard now has mover.jump-speed 90");
    pass(&session, 0);
    watch_guard(&session);
    const TsSight *sight = seek(&session, 5);
    ck_assert_str_eq(messages_text(workbench), "");
    ck_assert_str_eq(value_of(sight, "mover", "speed"), "80");
    ck_assert_str_eq(value_of(sight, "", "rage"), "3");
    ck_assert_str_eq(value_of(sight, "mover", "jump-speed"), "90");
    fixture_free(&session.fixture);
}

TEST(only_values_that_mean_something_to_a_designer_are_seen)
{
    Session session = session_new("1124");
    watch_guard(&session);
    const TsSight *sight = seek(&session, 5);
    ck_assert_str_eq(value_of(sight, "mover", "airborne"), "0");
    ck_assert_str_eq(value_of(sight, "mover", "travelled"), "(none)");
    ck_assert_str_eq(value_of(sight, "mover", "climbing"), "false");
    ck_assert_str_eq(value_of(sight, "mover", "path"), "");
    fixture_free(&session.fixture);
}
