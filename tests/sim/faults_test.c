/* Faults in brains, variables and dialogue name their file, line and cause. */
#include "tests/support/stage.h"

typedef struct Fault {
    const char *brain, *message;
    const char *prefab, *project, *overrides;
} Fault;

static const Fault FAULTS[] = {
    {"<if test='coin > 1'/>",
     "a.brain:2: if.test: there is no variable or field \"coin\"; did you mean \"coins\"?"},
    {"<if test='targt.health'/>", "did you mean \"target\"?"},
    {"<if test='flor(1)'/>", "there is no function \"flor\"; did you mean \"floor\"?"},
    {"<if test='sprite.visible'/>", "\"visible\" is only for the eye, and cannot be read"},
    {"<wait seconds='ammo + 1'/>", "wait.seconds: in \"ammo + 1\", \"ammo\" is not a number",
     "<variable name='ammo' type='prefab'/>"},
    {"<if test=\"ammo == 'gaurd'\"/>", "there is no prefab \"gaurd\"; did you mean \"guard\"?",
     "<variable name='ammo' type='prefab'/>"},
    {"<emit prefab='$coins'/>", "emit.prefab: \"$coins\" holds another type of value"},
    {"<set variable='mover.kind' value='tank'/>", "\"mover.kind\" cannot be changed during play"},
    {"<set variable='pose.facing' value='up'/>", "set.value: \"up\" is not one of: right, left"},
    {"<emit prefab='gaurd'/>",
     "a.brain:2: emit.prefab: there is no prefab \"gaurd\"; did you mean \"guard\"?"},
    {"<set value='1'/>", "set.variable: it needs a value"},
    {"<script/>", "a.brain:2: warning: script.source: without a value, the node does nothing"},
    {"<if-script source=''/>", "warning: if-script.source: without a value"},
    {"<sound/>", "warning: sound.source: without a value"},
    {"<spawn/>", "warning: spawn.prefab: without a value"},
    {"<emit/>", "warning: emit.prefab: without a value"},
    {"<set-tile/>", "warning: set-tile.layer: without a value"},
    {"<tag/>", "warning: tag.add: without a value"},
    {"<press action=''/>", "warning: press.action: without a value"},
    {"<dialogue/>", "warning: dialogue.name: without a value"},
    {"<change-map/>", "warning: change-map.map: without a value"},
    {"<add variable='sprite.clip'/>", "add.variable: \"clip\" is not a number"},
    {"<destroy who='hoem'/>", "destroy.who: \"hoem\" is neither self, other"},
    {"<move at='home'/>", "move has no field \"at\""},
    {"<if test='worth'/>",
     "a.prefab:1: it has no variable \"worth\", which line 2 of a.brain uses"},
    {"<variable name='n'/><wait seconds='n'/>",
     "its variable \"n\" has the type sound, but line 2 of a.brain uses it as number",
     "<variable name='n' type='sound'/>"},
    {"", "a.prefab:2: variable.n: \"many\" is not a number", "<variable name='n' value='many'/>"},
    {"", "variable \"2x\": a name is letters", "<variable name='2x'/>"},
    {"", "variable \"target\": that word already has a meaning", "<variable name='target'/>"},
    {"", "a.prefab:2: the project already has a variable \"coins\"", "<variable name='coins'/>"},
    {"", "prefabs and brains declare those of entities", "<variable name='n' scope='game'/>"},
    {"", "level.tmx:3: object 1 \"a\" has no variable \"sped\"; did you mean \"speed\"?",
     "<variable name='speed'/>", "", "variable.sped=1"},
    {"", "level.tmx:3: object 1 \"a\": variable.n: 9 is out of range",
     "<variable name='n' max='5'/>", "", "variable.n=9"},
    {"", "variable.door: the map has no object \"gate\"", "<variable name='door' type='object'/>",
     "", "variable.door=gate"},
    {"<use source='a.brain'/>", "a.brain:2: brains use each other in a cycle: a.brain → a.brain"},
    {"<use source='b.brain'/>",
     "b.brain:2: brains use each other in a cycle: a.brain → b.brain → a.brain"},
    {"<use source='gone.brain'/>", "a.brain:2: use.source: cannot read gone.brain"},
    {"<use source='c.brain'>\n<with name='tim' value='1'/></use>",
     "a.brain:3: c.brain has no parameter \"tim\"; did you mean \"time\"?"},
    {"<use source='c.brain'>\n<with name='time' value='-1'/></use>",
     "a.brain:3: wait.seconds: -1 is out of range"},
    {"<enter><use source='c.brain'/></enter>", "<use> takes time, so it cannot stand in <enter>"},
    {"<use source=':/brains/goal.brain'/>", "a brain with <machine> is used by <machine source>"},
    {"<sequence><when/></sequence>", "<when> can stand only in <state>"},
    {"<choose><say/></choose>", "<say> cannot stand in <choose>"},
    {"<machine><state name='s'><transition to='s' "
     "on='hit'><win/>\n<grounded/></transition></state></machine>",
     "a.brain:3: a transition's conditions must stand before its actions"},
    {"<dialogue name='hallo'/>", "the project has no dialogue \"hallo\"; did you mean \"hello\"?",
     "", "<dialogue name='hello'/>"},
    {"<dialogue name='hello'/>",
     "project.tilestage:6: there is no node \"sya\"; did you mean \"say\"?", "",
     "<dialogue name='hello'><sya/></dialogue>"},
    {"<say text='{coins:00} {@jump} {{x}} {coinz}'/>",
     "a.brain:2: warning: say.text: there is no variable or field \"coinz\""},
    {"", "project.tilestage:6: camera has no field \"lagg\"", "", "<camera lagg='1'/>"},
};

static const char *or_nothing(const char *text)
{
    return text ? text : "";
}

TEST(faults_are_named)
{
    stage_brain("b", "<use source='a.brain'/>");
    stage_brain("c", "<parameter name='time' value='1'/><wait seconds='$time'/>");
    for (size_t i = 0; i < TS_COUNT(FAULTS); i++) {
        const Fault *fault = &FAULTS[i];
        stage_project(or_nothing(fault->project));
        stage_actor("a", or_nothing(fault->prefab), fault->brain);
        stage_write_map("  |  ", stage_object("a", "a", 0, 0, fault->overrides), NULL);
        Stage stage = stage_try(0);
        ck_assert_msg(!stage.world == !strstr(fault->message, "warning"), "%s", fault->message);
        assert_reported(&stage.report, fault->message);
        stage_close(&stage);
    }
}

TEST(a_name_that_fits_two_objects_is_warned_of)
{
    stage_actor("a", "<variable name='door' type='object'/>", "");
    const char *gate = stage_object("coin", "gate", 0, 0, NULL);
    stage_write_map("  |  ",
                    stage_join(stage_object("a", "a", 0, 0, "variable.door=gate"), gate,
                               stage_object("coin", "gate", 9, 0, NULL), NULL),
                    NULL);
    Stage stage = stage_try(0);
    ck_assert_ptr_nonnull(stage.world);
    assert_reported(&stage.report,
                    "level.tmx:3: warning: the map has more than one object \"gate\"");
    stage_close(&stage);
}

TEST(files_that_use_each_other_twice_over_meet_a_limit)
{
    for (int i = 0; i < 30; i++) {
        const char *use = test_own(ts_format("<use source='u%d.brain'/>", i + 1));
        stage_brain(test_own(ts_format("u%d", i)), stage_join(use, use, NULL));
    }
    stage_brain("u30", "<win/>");
    stage_actor("a", "", "<use source='u0.brain'/>");
    stage_write_map("  |  ", stage_object("a", "a", 0, 0, NULL), NULL);
    Stage stage = stage_try(0);
    assert_reported(&stage.report, "more than the limit of 10000 nodes and states");
    stage_close(&stage);
}

TEST(a_prefab_inherits_variables_and_replaces_a_named_child)
{
    stage_prefab("sword", "");
    stage_prefab("axe", "");
    stage_prefab_over("a",
                      "<variable name='n' type='whole' value='1' max='3'/><variable name='m' "
                      "value='2'/><child name='arm' prefab='sword'/><brain source='a.brain'/>",
                      "<variable name='n' value='2'/><child name='arm' prefab='axe'/>");
    stage_brain("a", "<add variable='n' amount='1.5'/>");
    Stage stage = stage_open("  |  ", stage_object("a", "a", 0, 0, NULL));
    assert_value(&stage, "a", "n * 10 + m", 22);
    stage_step(&stage, 5);
    assert_value(&stage, "a", "n", 3);
    ck_assert(stage_count(&stage, "axe", NULL, 0) == 1 && !stage_count(&stage, "sword", NULL, 0));
    stage_close(&stage);
}

TEST(a_change_to_a_base_reaches_all_that_have_not_overridden_it)
{
    for (int depth = 1; depth <= 40; depth++) {
        test_write(test_own(ts_format("p%d.prefab", depth)),
                   test_own(ts_format("<prefab version='1' extends='p%d'>%s</prefab>", depth - 1,
                                      depth == 20 ? "<health grace='9'/>" : "")));
    }
    for (int value = 1; value <= 2; value++) {
        stage_prefab("p0", test_own(ts_format("<health max='%d' grace='%d'/>", value, value)));
        Stage stage =
            stage_open("  |  ", stage_join(stage_object("p19", "above", 0, 0, NULL),
                                           stage_object("p40", "below", 0, 0, NULL),
                                           stage_object("p40", "own", 0, 0, "health.max=7"), NULL));
        assert_value(&stage, "above", "health.max * 10 + health.grace", value * 11);
        assert_value(&stage, "below", "health.max * 10 + health.grace", value * 10 + 9);
        assert_value(&stage, "own", "health.max * 10 + health.grace", 79);
        stage_close(&stage);
    }
}
