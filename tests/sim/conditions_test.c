/* Each condition, true and false, with the reason that it gives. */
#include "brain/agent.h"
#include "sim/vocabulary.h"
#include "tests/support/stage.h"

typedef struct Case {
    const char *node;
    double x; /* of the tester's feet, on the ground at y = 96 */
    bool holds;
    const char *reason;
} Case;

/* A walker's centre is at (400, 86). There are two crates at x = 600 and 630. */
static const char ROWS[] = "                                        |"
                           "                                        |"
                           "      #            ,                    |"
                           "##  ####################################";

static const Case CASES[] = {
    {"<sees range='160'/>", 612, false, "distance 212, needs under 160"},
    {"<sees range='160'/>", 500, true, "distance 100, needs under 160"},
    {"<sees cone='90'/>", 500, false, "180° to the side, needs under 45°"},
    {"<sees cone='90'/>", 300, true, "distance 100, needs under 200"},
    {"<sees range='300'/>", 150, false, "distance 250, but something is in the way"},
    {"<sees tag='ghost'/>", 500, false, "nobody alive and awake has the tag"},
    {"<find/>", 150, true, "distance 250"},
    {"<find tag='crate' pick='furthest'/>", 500, true, "distance 130"},
    {"<find tag='crate' pick='weakest'/>", 700, true, "distance 100"},
    {"<find range='10'/>", 500, false, "distance 100, needs under 10"},
    {"<near/>", 410, false, "there is no target"},
    {"<and><find/><near range='50'/></and>", 440, true, "distance 40, needs under 50"},
    {"<near who='player' range='50'/>", 460, false, "distance 60, needs under 50"},
    {"<lost/>", 500, true, "there is no target"},
    {"<and><sees/><lost seconds='2'/></and>", 500, false, "unseen for 0 s, needs over 2"},
    {"<facing who='player'/>", 300, true, "0° to the side, needs under 90°"},
    {"<facing who='player'/>", 500, false, "180° to the side, needs under 90°"},
    {"<count tag='crate box' at-least='2' at-most='2'/>", 500, true, "counts 2, needs at least 2"},
    {"<count tag='crate' at-most='0' range='110'/>", 500, false, "counts 1, needs at most 0"},
    {"<overlaps tag='crate'/>", 590, true, "touches a crate"},
    {"<overlaps tag='crate'/>", 500, false, "touches nobody with the tag"},
    {"<grounded/>", 500, true, "on the ground"},
    {"<wall-ahead distance='8'/>", 177, true, "a wall 5 px ahead"},
    {"<wall-ahead/>", 500, false, "no wall within 4 px"},
    {"<ledge-ahead/>", 52, true, "no ground 4 px ahead"},
    {"<ledge-ahead/>", 500, false, "there is ground 4 px ahead"},
    {"<on-material name='swamp'/>", 620, true, "touches swamp"},
    {"<on-material name='swamp'/>", 500, false, "touches solid"},
    {"<on-screen/>", 500, true, "px within the view"},
    {"<on-screen/>", 1000, false, "270 px outside the view"},
    {"<input action='jump'/>", 500, false, "not pressed"},
    {"<steering/>", 500, false, "steered 0 across and 0 down"},
    {"<in-state seconds='2'/>", 500, false, "0 s in the state, needs 2"},
    {"<chance percent='100'/>", 500, true, "needs under 100"},
    {"<if test='health &lt; 0.2 * health.max'/>", 500, false, "health 100, needs under 20"},
    {"<if test='not coins'/>", 500, true, "coins 0, needs to be 0"},
    {"<or><grounded/></or>", 500, true, "on the ground"},
    {"<not><grounded/></not>", 500, false, "on the ground"},
    {"<if-script source='why.lua'/>", 500, false, "too tired"},
};

TEST(conditions_hold_and_explain_themselves)
{
    test_write("why.lua", "return false, 'too tired'");
    stage_prefab("crate", "<tags names='crate box'/><body kind='static' width='20' height='20' "
                          "solid='false'/><health/>");
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        stage_actor("t", STAGE_RUNNER "<health/>", CASES[i].node);
        Stage stage =
            stage_open(ROWS, stage_join(stage_object("t", "t", CASES[i].x, 96, NULL),
                                        stage_object("walker", "p", 400, 92, NULL),
                                        stage_object("crate", "", 600, 96, "health.max=5"),
                                        stage_object("crate", "", 630, 96, NULL), NULL));
        TsWatch watch = {stage_entity(&stage, "t")};
        stage.world->watch = &watch;
        stage_step(&stage, 1);
        const TsNodeResult *result = watch.results.items;
        ck_assert_msg(result, "%s has no result", CASES[i].node);
        ck_assert_msg(result->status == ts_status_of(CASES[i].holds) &&
                          strstr(result->reason, CASES[i].reason),
                      "%s gives %d: %s", CASES[i].node, result->status, result->reason);
        ts_watch_free(&watch);
        stage_close(&stage);
    }
}

TEST(every_number_of_every_node_can_be_an_expression)
{
    for (size_t group = 0; group < TS_VOCABULARY.node_group_count; group++) {
        for (size_t i = 0; i < TS_VOCABULARY.node_groups[group]->count; i++) {
            const TsSchema *schema = &TS_VOCABULARY.node_groups[group]->kinds[i].schema;
            for (size_t at = 0; at < schema->field_count; at++) {
                const TsField *field = &schema->fields[at];
                bool is_number = field->type == TS_FIELD_NUMBER || field->type == TS_FIELD_INTEGER;
                ck_assert_msg(!is_number || !field->fixed, "%s.%s", schema->name, field->name);
            }
        }
    }
}

static bool has_case(const char *name)
{
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        if (ts_starts_with(CASES[i].node + 1, name) &&
            strchr(" />", CASES[i].node[1 + strlen(name)])) {
            return true;
        }
    }
    return false;
}

static bool is_in_a_test(const char *tests, const char *name)
{
    const char *start = test_own(ts_format("<%s", name));
    for (const char *at = tests; (at = strstr(at, start)); at++) {
        if (strchr(" />", at[strlen(start)])) {
            return true;
        }
    }
    return false;
}

TEST(no_node_goes_untested)
{
    TsStrings paths = {0};
    TsBuffer tests = {0};
    ts_files_list(test_files(), test_source_path("tests/sim"), ".c", &paths);
    for (size_t i = 0; i < paths.count; i++) {
        ts_buffer_puts(&tests, test_read(paths.items[i]));
    }
    for (size_t group = 0; group < TS_VOCABULARY.node_group_count; group++) {
        for (size_t i = 0; i < TS_VOCABULARY.node_groups[group]->count; i++) {
            const TsNodeKind *kind = &TS_VOCABULARY.node_groups[group]->kinds[i];
            const char *name = kind->schema.name;
            ck_assert_uint_le(kind->schema.size, TS_NODE_MOST_SETTINGS);
            ck_assert_msg(kind->role == TS_NODE_CONDITION
                              ? has_case(name)
                              : is_in_a_test(ts_buffer_text(&tests), name),
                          "no test uses %s", name);
        }
    }
    ts_buffer_free(&tests);
    ts_strings_free(&paths);
}
