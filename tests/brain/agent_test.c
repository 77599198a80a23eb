/* Runs brains on a vocabulary of its own, whose nodes write what they do to a log. */
#include "base/number.h"
#include "brain/agent.h"
#include "brain/composites.h"
#include "tests/support/test.h"

typedef struct Gauge {
    double level;
    int32_t top_speed;
    bool open;
} Gauge;

typedef struct Note {
    const char *text;
} Note;

static const TsField GAUGE_FIELDS[] = {
    {TS_NUMBER(Gauge, level, "level")},
    {TS_INTEGER(Gauge, top_speed, "top-speed")},
    {TS_BOOL(Gauge, open, "open")},
};
static const TsField NOTE_FIELDS[] = {{TS_TEXT(Note, text, "text", NOTHING)}};

static TsStatus say(TsAgent *agent, const TsNode *node)
{
    ts_buffer_printf(agent->host, "%s ", ((const Note *)node->settings)->text);
    return TS_SUCCESS;
}

static TsStatus begin(TsAgent *agent, const TsNode *node)
{
    if (ts_node_is_starting(agent, node)) {
        ts_buffer_printf(agent->host, "+%s ", ((const Note *)node->settings)->text);
    }
    return TS_RUNNING;
}

static void end(TsAgent *agent, const TsNode *node)
{
    ts_buffer_printf(agent->host, "-%s ", ((const Note *)node->settings)->text);
}

static const TsNodeKind KINDS[] = {
    {TS_SCHEMA("say", Note, NOTE_FIELDS, NULL), "say {text}", TS_NODE_ACTION, say},
    {TS_SCHEMA("busy", Note, NOTE_FIELDS, NULL), "busy", TS_NODE_TASK, begin, end},
};
static const TsNodeGroup GROUP = {KINDS, TS_COUNT(KINDS)};
static const TsNodeGroup *const GROUPS[] = {&TS_COMPOSITE_NODES, &TS_TIMING_NODES, &GROUP};
static const TsComponentKind GAUGE = {TS_SCHEMA("gauge", Gauge, GAUGE_FIELDS, NULL),
                                      .value = "level"};
static const TsComponentKind *const COMPONENTS[] = {&GAUGE};
static const TsRegistry REGISTRY = {COMPONENTS, 1, GROUPS, TS_COUNT(GROUPS)};

typedef struct Rig {
    TsBrain *brain;
    TsBrainMemory memory;
    TsEcs ecs;
    TsEntity entity;
    Gauge *gauge;
    TsBuffer log;
    uint32_t transitions;
} Rig;

static TsBrain *compile(const char *inner, TsReport *report)
{
    TsBuffer source = {0};
    ts_buffer_printf(&source, "<brain version='1'>\n%s</brain>", inner);
    TsXml *xml = ts_design_parse(&source, "b.brain", TS_DESIGN_BRAIN, report);
    ck_assert_ptr_nonnull(xml);
    TsBrain *brain = ts_brain_compile(xml, &(TsBrainHost){&REGISTRY, .reader = {report}});
    ts_xml_free(xml);
    return brain;
}

static Rig *rig_up(const char *inner)
{
    TsReport report = {0};
    Rig *rig = test_own(TS_NEW(Rig));
    rig->brain = compile(inner, &report);
    assert_clean(&report);
    ts_ecs_init(&rig->ecs, &(TsEcsLayout){1, .sizes = {sizeof(Gauge)}});
    rig->entity = ts_ecs_create(&rig->ecs, 1, &(Gauge){0, 7, true});
    rig->gauge = ts_ecs_at(&rig->ecs, rig->entity, 0);
    return rig;
}

static void rig_down(Rig *rig)
{
    ts_brain_free(rig->brain);
    ts_ecs_free(&rig->ecs);
}

/* Thinks for some steps, or with 0 hears an event, and returns the log. A step ends with `.`. */
static const char *run(Rig *rig, int steps, TsBrainEvent event)
{
    TsAgent agent = {
        rig->brain, &rig->memory, &rig->ecs, rig->entity, ts_agent_lacks(1, NULL), &rig->log, 10};
    if (!steps) {
        ts_agent_hear(&agent, &(TsAgentEvent){event});
    }
    for (int i = 0; i < steps; i++) {
        agent.trail_length = 0;
        ts_agent_think(&agent);
        ts_buffer_putc(&rig->log, '.');
    }
    rig->transitions = agent.trail_length;
    return test_own(ts_buffer_take(&rig->log));
}

#define SAY(text) "<say text='" text "'/>"
#define BUSY(text) "<busy text='" text "'/>"
#define STATE(name, inner)                                                                         \
    "<state name='" name "'><enter>" SAY(">" name) "</enter><exit>" SAY(name ">") "</exit>" inner  \
                                                                                  "</state>"

TEST(nested_states_enter_inward_and_exit_outward)
{
    Rig *rig = rig_up(
        "<machine initial='a'>" STATE("b", "<machine>" STATE("b1", "") STATE("b2", "") "</machine>")
            STATE("a", BUSY("x") "<transition to='b' on='hit'/><machine>" STATE(
                           "a1", BUSY("y") "<transition to='b2' on='died'>" SAY(
                                     "go") "</transition>") "</machine>") "</machine>");
    ck_assert_str_eq(run(rig, 2, 0), ">a >a1 +x +y ..");
    ck_assert_str_eq(run(rig, 0, TS_ON_LANDED), "");
    ck_assert_str_eq(run(rig, 0, TS_ON_DIED), "-y a1> -x a> go >b >b2 ");
    ck_assert_str_eq(ts_agent_state(rig->brain, &rig->memory)->name, "b2");
    rig_down(rig);
}

TEST(events_go_to_the_innermost_state_and_conditions_to_the_outermost)
{
    const char *brain = "<machine>" STATE(
        "a",
        "<transition to='b' on='hit'/><transition to='b'><if "
        "test='gauge'/></transition><machine>" STATE(
            "a1",
            "<transition to='a2' on='hit'/><transition to='a2'><if test='gauge'/></transition>")
            STATE("a2", "") "</machine>") STATE("b", "") "</machine>";
    Rig *rig = rig_up(brain);
    run(rig, 1, 0);
    ck_assert_str_eq(run(rig, 0, TS_ON_HIT), "a1> >a2 ");
    ck_assert_str_eq(run(rig, 0, TS_ON_HIT), "a2> a> >b ");
    rig_down(rig);

    rig = rig_up(brain);
    run(rig, 1, 0);
    rig->gauge->level = 1;
    ck_assert_str_eq(run(rig, 1, 0), "a1> a> >b .");
    rig_down(rig);
}

TEST(any_state_repeats_for_events_but_not_for_a_lasting_condition)
{
    Rig *rig = rig_up("<machine><any><transition to='b'><if test='gauge.open'/></transition>"
                      "<transition to='b' on='damaged'/></any>" STATE("a", "")
                          STATE("b", "") "</machine>");
    ck_assert_str_eq(run(rig, 2, 0), ">a a> >b ..");
    ck_assert_str_eq(run(rig, 0, TS_ON_DAMAGED), "b> >b ");
    rig_down(rig);
}

TEST(the_first_transition_that_holds_wins_after_its_time)
{
    Rig *rig = rig_up(
        "<machine>" STATE("a", "<transition to='c' after='0.3'/><transition to='b' "
                               "after='gauge.top-speed / 35'/><transition to='c' after='0.2'/>")
            STATE("b", "") STATE("c", "") "</machine>");
    ck_assert_str_eq(run(rig, 3, 0), ">a ..a> >b .");
    rig_down(rig);
}

TEST(a_looping_sequence_has_exactly_the_period_of_its_waits)
{
    Rig *rig = rig_up(
        "<sequence>" SAY("a") "<wait seconds='0.2'/>" SAY("b") "<wait seconds='0.1'/></sequence>");
    ck_assert_str_eq(run(rig, 7, 0), "a ..b .a ..b .a .");
    rig_down(rig);
}

TEST(a_selector_takes_the_first_that_works_and_raises_done)
{
    Rig *rig = rig_up("<machine>" STATE(
        "a",
        "<selector><sequence><not><if test='1'/></not>" SAY(
            "no") "</sequence><sequence><or><if test='0'/><and><if test='1'/>"
                  "<if test='2'/></and></or><wait seconds='0.1'/>" SAY("yes") "</sequence>" SAY(
                      "never") "</selector><transition to='b' on='done'/>")
                          STATE("b", BUSY("x")) "</machine>");
    ck_assert_str_eq(run(rig, 2, 0), ">a .yes a> >b +x .");
    rig_down(rig);
}

TEST(a_parallel_aborts_its_tasks_when_a_condition_fails)
{
    Rig *rig = rig_up("<sequence><parallel><if test='gauge.open'/>" SAY("once") BUSY(
        "x") "<sequence><wait seconds='0.1'/>" BUSY("y") "</sequence></parallel></sequence>");
    ck_assert_str_eq(run(rig, 3, 0), "once +x .+y ..");
    rig->gauge->open = false;
    ck_assert_str_eq(run(rig, 2, 0), "-x -y ..");
    ck_assert_mem_eq(rig->memory.words, (uint32_t[TS_BRAIN_WORDS]){0}, sizeof rig->memory.words);
    rig_down(rig);
}

TEST(the_branches_of_a_reactive_selector_share_words_and_keep_their_time)
{
    TsBuffer text = {0};
    ts_buffer_puts(&text, "<reactive-selector><sequence><if test='gauge.level'/>"
                          "<wait seconds='0.2'/><busy text='urgent'/></sequence>");
    for (int i = 0; i < TS_BRAIN_WORDS; i++) {
        ts_buffer_puts(&text, "<parallel><wait seconds='9'/><if test='0'/></parallel>");
    }
    ts_buffer_puts(&text, "<parallel><busy text='x'/><sequence><wait seconds='0.3'/>"
                          "<busy text='y'/></sequence></parallel></reactive-selector>");
    Rig *rig = rig_up(test_own(ts_buffer_take(&text)));
    ck_assert_str_eq(run(rig, 5, 0), "+x ...+y ..");
    rig->gauge->level = 1;
    ck_assert_str_eq(run(rig, 4, 0), "-x -y ..+urgent ..");
    rig_down(rig);
}

TEST(endless_transitions_are_cut_off)
{
    Rig *rig = rig_up("<machine><state name='a'><transition to='b'/></state>"
                      "<state name='b'><transition to='a'/></state></machine>");
    run(rig, 2, 0);
    ck_assert_uint_eq(rig->transitions, TS_AGENT_MOST_TRANSITIONS);
    rig_down(rig);
}

TEST(expressions_follow_the_usual_rules)
{
    static const char *const TRUE_ONES[] = {
        "1 + 2 * 3 == 7",
        "(1 + 2) * 3 == 9",
        "8 - 3 - 2 == 3",
        "-2 * -3 == 6",
        "7 / 2 == 3.5",
        "-1 % 3 == 2",
        "1 / 0 == 0",
        "1 or 1 and 0",
        "not 1 > 2",
        "not (true and false)",
        "2 >= 2 and 2 &lt;= 2",
        "1 != 2",
        "min(3, max(1, 2)) == 2",
        "abs(floor(-1.5)) == 2",
        "gauge == gauge.level",
        "gauge.top-speed-1 == 6",
        "gauge.top-speed-gauge.open == 6",
    };
    for (size_t i = 0; i < TS_COUNT(TRUE_ONES); i++) {
        Rig *rig = rig_up(test_own(ts_format(
            "<sequence><if test='%s'/>" SAY("yes") "<if test='not (%s)'/>" SAY("no") "</sequence>",
            TRUE_ONES[i], TRUE_ONES[i])));
        ck_assert_msg(strcmp(run(rig, 1, 0), "yes .") == 0, "%s", TRUE_ONES[i]);
        rig_down(rig);
    }
}

TEST(faults_name_line_and_cause)
{
    static const char *const CASES[][2] = {
        {"<sequnce/>", "there is no node \"sequnce\"; did you mean \"sequence\"?"},
        {"<wait second='1'/>", "wait has no field \"second\"; did you mean \"seconds\"?"},
        {"<wait seconds='-1'/>", "wait.seconds: -1 is out of range"},
        {"<if test='gauge.levl'/>",
         "if.test: there is no variable or field \"gauge.levl\"; did you mean \"level\"?"},
        {"<if test='1 +'/>", "if.test: in \"1 +\", expected a number or a name at the end"},
        {"<if test='1 = 2'/>", "if.test: in \"1 = 2\", expected an operator before \"= 2\""},
        {"<if test='min(1)'/>", "if.test: in \"min(1)\", expected \",\" before \")\""},
        {"<if test='((((((((((((((((((((((((((((((((((1'/>",
         "if.test: the expression is nested deeper"},
        {"<not><wait/></not>", "<wait> is not a condition, so it cannot stand in <not>"},
        {"<enter><wait/></enter>", "<wait> takes time, so it cannot stand in <enter>"},
        {"<wait><wait/></wait>", "<wait> cannot hold other nodes"},
        {"<machine><state/></machine>", "a state needs a name"},
        {"<machine><state name='a'/><state name='a'/></machine>", "there is already a state \"a\""},
        {"<machine initial='idel'><state name='idle'/></machine>",
         "there is no state \"idel\"; did you mean \"idle\"?"},
        {"<machine><state name='a'><transition to='b'/></state></machine>",
         "there is no state \"b\""},
        {"<machine><wait/></machine>", "<wait> cannot stand in <machine>"},
        {"<machine/><machine/>", "<brain> can hold only one <machine>"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsReport report = {0};
        ck_assert_ptr_null(compile(CASES[i][0], &report));
        assert_reported(&report, test_own(ts_format("b.brain:2: %s", CASES[i][1])));
    }
}

TEST(an_unreachable_state_is_a_warning)
{
    TsReport report = {0};
    ts_brain_free(compile(
        "<machine><state name='a'/>\n<state name='b'><transition to='a'/></state></machine>",
        &report));
    ck_assert_str_eq(test_report_text(&report),
                     "b.brain:3: warning: nothing leads to the state \"b\"\n");
    ts_report_free(&report);
}
