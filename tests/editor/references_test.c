/* Usages and renaming. The project below is written from patterns, in which `@[old]` is a name as
 * it now is, `@(old)` the way from that file to another, and `@|old|` the way from the project. So
 * what every file must hold after a renaming is known, and whatever is not so marked must stay. */
#include <signal.h>
#include <sys/resource.h>

#include "base/path.h"
#include "base/random.h"
#include "editor/document/references.h"
#include "editor/document/watcher.h"
#include "editor/verify/check.h"
#include "sim/runner.h"
#include "sim/trace.h"
#include "tests/editor/fixture.h"

#define MAP_HEAD "orientation='orthogonal' width='2' height='1' tilewidth='32' tileheight='32'"

static const char *const FILES[][2] = {
    {"project.tilestage",
     "<project version='1'>\r\n"
     " <game map='@(maps/one.tmx)' player='@[archer]' icon='@(art/dot.png)'/>\r\n"
     " <variable name='@[score]' type='whole'/><!-- score -->\r\n"
     " <material name='@[ice]' stops-bodies='true'/>\r\n"
     " <action name='@[bomb]' controls='b'/>\r\n"
     " <combo action='@[bomb]'><press actions='down, @[bomb]'/></combo>\r\n"
     " <sound name='beep' source='@(sounds/beep.wav)'><variant "
     "source='@(sounds/beep.wav)'/></sound>\r\n"
     " <hud><text text='score {@[score]:000} {{score} {@@[bomb]}' when='@[score] > 1'/>\r\n"
     "  <bar value='player.@[arrows]'/></hud>\r\n"
     " <language name='en'/><language name='fr' source='@(po/fr.po)'/>\r\n"
     " <dialogue name='@[toll]'><choose text='Pay {@[score]}'>\r\n"
     "  <option text='score' if='@[score] >= 5 and 1 &lt; @[score]-1'/></choose></dialogue>\r\n"
     "</project>\r\n"},
    {"prefabs/archer.prefab",
     "<prefab version='1'>\n"
     " <variable name='@[anger]' value='1'/><variable name='@[arrows]' value='9'/>\n"
     " <variable name='@[ammo]' type='prefab' value='@[arrow]'/>\n"
     " <variable name='@[gate]' type='object'/>\n"
     " <variable name='cry' type='sound' value='@(sounds/beep.wav)'/>\n"
     " <body width='8' height='8' material='@[ice]'/><mover kind='top-down'/>\n"
     " <sprite sheet='@(art/sheet.tsx)'/><brain source='@(brains/archer.brain)'/>\n"
     " <child prefab='@[arrow]' name='arrow'/>\n"
     "</prefab>\n"},
    {"prefabs/captain.prefab",
     "<prefab version=\"1\" extends=\"@[archer]\"><variable name=\"@[anger]\" value=\"2\"/>\n"
     " <variable name=\"@[ammo]\" value=\"@[arrow]\"/></prefab>\n"},
    {"prefabs/arrow.prefab", "<prefab version='1'><tags names='arrow'/></prefab>\n"},
    {"prefabs/stranger.prefab", "<prefab version='1'><variable name='anger'/></prefab>\n"},
    {"brains/archer.brain",
     "<brain version='1'>\n"
     " <when on='signal' name='arrow'><dialogue name='@[toll]' disabled='true'/></when>\n"
     " <machine initial='@[calm]'>\n"
     "  <state name='@[calm]' note='calm anger'>\n"
     "   <add variable='@[anger]' amount='max(@[anger],1)/8'/><animate clip='arrow'/>\n"
     "   <transition to='wild'><if test='@[anger]>3 and @[ammo] == \"@[arrow]\"'/></transition>\n"
     "  </state>\n"
     "  <state name='wild'>\n"
     "   <enter><emit prefab='$@[ammo]'/><set variable='self.@[anger]' "
     "value='@[gate].@[arrows]'/>\n"
     "    <set variable='@[ammo]' value='@[arrow]'/><script source='@(scripts/aim.lua)'/>\n"
     "    <signal name='arrow' to='@[gate]'/></enter>\n"
     "   <move to='away'/>\n"
     "   <machine source='@(brains/fan.brain)'><with name='shot' value='@[arrow]'/>\n"
     "    <with name='noise' value='@(sounds/beep.wav)'/><with name='count' value='@[anger] + "
     "1'/>\n"
     "    <with name='next' value='@[rest]'/></machine>\n"
     "   <transition to='@[calm]' after='0.2'/>\n"
     "   <transition to='@[calm]' disabled='true'><input action='@[bomb]'/>\n"
     "    <say text='Angry {@[anger]}'/></transition>\n"
     "  </state>\n"
     " </machine>\n"
     "</brain>\n"},
    {"brains/fan.brain",
     "<brain version='1'>\n"
     " <parameter name='shot' value='@[arrow]'/><parameter name='noise' "
     "value='@(sounds/beep.wav)'/>\n"
     " <parameter name='count' value='1'/><parameter name='next' value='@[rest]'/>\n"
     " <machine><state name='calm'><emit prefab='$shot' count='$count * 2'/><sound "
     "source='$noise'/>\n"
     "  <transition to='$next'/></state><state name='@[rest]'/></machine>\n"
     "</brain>\n"},
    {"scripts/aim.lua",
     "\xef\xbb\xbf-- get(\"anger\")\r\n"
     "local anger, shots = get(\"@[anger]\"), {'@[arrow]'}\r\n"
     "if get('@[ammo]') == \"@[arrow]\" and not where \"@[gate]\" then emit(shots[1], anger) "
     "end\r\n"
     "set(\"@[score]\", get(\"@[score]\") + 1) set('@[ammo]', '@[arrow]') signal(\"arrow\")\r\n"},
    {"maps/one.tmx",
     "<map " MAP_HEAD ">\n"
     " <properties><property name='variable.@[score]' type='int' value='1'/>\n"
     "  <property name='music.source' value='@(sounds/beep.wav)'/>\n"
     "  <property name='notes' type='file' value='@(maps/two.tmj)'/>\n"
     "  <property name='site' type='file' value='https://example.org/a'/></properties>\n"
     " <tileset firstgid='1' source='@(art/tiles.tsx)'/>\n"
     " <imagelayer name='archer'><image source='@(art/dot.png)'/></imagelayer>\n"
     " <objectgroup class='archer'>\n"
     "  <object id='1' name='archer' type='@[archer]' x='9' y='9'><properties>\n"
     "   <property name='variable.@[anger]' value='3'/><property name='variable.@[ammo]' "
     "value='@[arrow]'/>\n"
     "   <property name='brain.source' type='file' "
     "value='@(brains/archer.brain)'/></properties></object>\n"
     "  <object id='2' name='b' template='@(maps/captain.tx)' x='40' y='9'><properties>\n"
     "   <property name='variable.@[anger]' value='0'/></properties></object>\n"
     "  <object id='3' class='stranger'><properties><property name='variable.anger' value='1'/>\n"
     "   </properties></object>\n"
     "  <object id='4' type='sign' y='900'><properties>\n"
     "   <property name='variable.text'>A &amp; B\n{@[score]}</property>\n"
     "   <property name='variable.dialogue' value='@[toll]'/></properties></object>\n"
     " </objectgroup>\n"
     "</map>\n"},
    {"maps/two.tmj",
     "{\"type\":\"map\", \"orientation\":\"orthogonal\", \"width\":1, \"height\":1,\n"
     " \"tilewidth\":32, \"tileheight\":32, \"tilesets\":[{\"firstgid\":1, "
     "\"source\":\"@(art/tiles.tsx)\"}],\n"
     " \"layers\":[{\"type\":\"imagelayer\", \"image\":\"@(art/dot.png)\"}, "
     "{\"type\":\"objectgroup\", \"objects\":[\n"
     "  {\"id\":1, \"name\":\"archer\", \"type\":\"@[captain]\", \"properties\":[\n"
     "   {\"name\":\"variable.@[anger]\", \"type\":\"float\", \"value\":2}]},\n"
     "  {\"id\":2, \"type\":\"exit\", \"properties\":[{\"name\":\"variable.map\", "
     "\"type\":\"string\", \"value\":\"@(maps/one.tmx)\"}]},\n"
     "  {\"id\":3, \"type\":\"sign\", \"properties\":[{\"name\":\"variable.text\", "
     "\"type\":\"string\",\n"
     "   \"value\":\"\\u00e9\\ud83d\\ude00\\n{@[score]}\"}]},\n"
     "  {\"id\":4, \"template\":\"@(maps/captain.tx)\"}]}]}\n"},
    {"maps/captain.tx",
     "<template><object type='@[captain]'><properties>"
     "<property name='variable.@[anger]' value='1'/></properties></object></template>\n"},
    {"maps/all.world",
     "{\"type\":\"world\", \"maps\":[{\"fileName\":\"@(maps/one.tmx)\", \"x\":0, \"y\":0}]}\n"},
    {"art/tiles.tsx",
     "<tileset name='t' tilewidth='32' tileheight='32' tilecount='1' columns='1'>\n"
     " <image source='@(art/dot.png)'/>\n"
     " <tile id='0' type='@[arrow]'><properties><property name='material' "
     "value='@[ice]'/></properties>\n"
     "  <objectgroup><object id='1' type='archer' width='4' height='4'/></objectgroup></tile>\n"
     "</tileset>\n"},
    {"art/sheet.tsx",
     "<tileset name='s' tilewidth='32' tileheight='32' tilecount='1' columns='1'>\n"
     " <image source='@(art/dot.png)'/><tile id='0' type='arrow'/></tileset>\n"},
    {"rules.txt", "# maps/one.tmx\n[one*]\n  @(maps/one.tmx)\n@(rules/more.txt)\n"},
    {"rules/more.txt", "@(maps/two.tmj)\r\n"},
    {"runs/win.run",
     "tilestage-run 1\nmap @|maps/one.tmx|\nplayer @[archer]\n3 @[bomb] 1 # bomb\nexpect won\n"},
    {"po/fr.po", "#: @|brains/archer.brain|:3\nmsgid \"Angry {@[anger]}\"\nmsgstr \"\"\n"
                 "\"F\\\"\xc3\xa2"
                 "ch\xc3\xa9\\\" \"\n\"{@[anger]}\"\n\n"
                 "msgid \"Other {anger}\"\nmsgstr \"\"\n\n"
                 "msgid \"Pay {@[score]}\"\nmsgstr \"Payez {@[score]}\"\n"},
    {"art/dot.png", NULL},
    {"sounds/beep.wav", NULL},
};

/* `home` is a file as it was first called. */
static const struct {
    TsSymbolKind kind;
    const char *home, *name;
} NAMES[] = {
    {TS_SYMBOL_STATE, "brains/archer.brain", "calm"},
    {TS_SYMBOL_STATE, "brains/fan.brain", "rest"},
    {TS_SYMBOL_VARIABLE, "project.tilestage", "score"},
    {TS_SYMBOL_VARIABLE, "prefabs/captain.prefab", "anger"},
    {TS_SYMBOL_VARIABLE, "brains/archer.brain", "ammo"},
    {TS_SYMBOL_VARIABLE, "prefabs/archer.prefab", "gate"},
    {TS_SYMBOL_VARIABLE, "prefabs/archer.prefab", "arrows"},
    {TS_SYMBOL_ACTION, "project.tilestage", "bomb"},
    {TS_SYMBOL_MATERIAL, "project.tilestage", "ice"},
    {TS_SYMBOL_DIALOGUE, "project.tilestage", "toll"},
};

typedef struct Game {
    TsWorkbench *workbench;
    TsTable now; /* each name or path that has changed */
} Game;

static const char *now(const Game *game, const char *first)
{
    const char *changed = ts_table_get(&game->now, first);
    return changed ? changed : first;
}

static const char *full(const char *path)
{
    return test_own(ts_disk_absolute(test_own(ts_path_join("game", path))));
}

static const char *expand(const Game *game, size_t file)
{
    TsBuffer text = {0};
    for (const char *at = FILES[file][1]; *at; at++) {
        if (*at != '@' || !strchr("[(|", at[1])) {
            ts_buffer_putc(&text, *at);
            continue;
        }
        char *key = test_own(ts_strndup(at + 2, strcspn(at + 2, "])|")));
        const char *folder = test_own(ts_path_folder(now(game, FILES[file][0])));
        ts_buffer_puts(&text, at[1] == '(' ? test_own(ts_path_relative(folder, now(game, key)))
                                           : now(game, key));
        at += 2 + strlen(key);
    }
    return test_own(ts_buffer_take(&text));
}

static void copy_standard(const char *from, const char *to)
{
    TsBuffer bytes = {0};
    test_write(full(to), "");
    ck_assert(ts_files_read(test_files(), from, &bytes, NULL) &&
              ts_disk_write_buffer(full(to), &bytes, NULL));
    ts_buffer_free(&bytes);
}

static Game game_new(void)
{
    Game game = {workbench_new()};
    for (size_t i = 0; FILES[i][1]; i++) {
        test_write(full(FILES[i][0]), expand(&game, i));
    }
    copy_standard(":/art/coin.png", "art/dot.png");
    copy_standard(":/sounds/tick.wav", "sounds/beep.wav");
    ck_assert(ts_workbench_open_project(game.workbench, "game"));
    ck_assert_str_eq(messages_text(game.workbench), "");
    return game;
}

static void game_free(Game *game)
{
    g_object_unref(game->workbench);
    ts_table_free(&game->now, NULL);
}

static void assert_files(const Game *game)
{
    TsStrings names = {0};
    ts_files_list(test_files(), "game", NULL, &names);
    ck_assert_uint_eq(names.count, TS_COUNT(FILES));
    ts_strings_free(&names);
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        const char *path = full(now(game, FILES[i][0]));
        ck_assert_msg(ts_disk_kind(path) == TS_FILE_REGULAR, "%s is gone", path);
        if (FILES[i][1]) {
            ck_assert_str_eq(test_read(path), expand(game, i));
        }
    }
}

static bool try_move(const Game *game, const char *from, const char *to)
{
    return ts_rename(game->workbench, (TsSymbol){TS_SYMBOL_FILE, full(from)}, full(to));
}

static void move(Game *game, const char *first, const char *to)
{
    ck_assert_msg(try_move(game, now(game, first), to), "%s", messages_text(game->workbench));
    ts_table_set(&game->now, first, test_own(ts_strdup(to)));
    if (ts_file_type(first) == TS_FILE_TYPE_PREFAB) {
        ts_table_set(&game->now, test_own(ts_path_stem(first)), test_own(ts_path_stem(to)));
    }
}

static void give_name(Game *game, size_t index, const char *name)
{
    TsSymbol symbol = {NAMES[index].kind, full(now(game, NAMES[index].home)),
                       now(game, NAMES[index].name)};
    ck_assert_msg(ts_rename(game->workbench, symbol, name), "%s", messages_text(game->workbench));
    ts_table_set(&game->now, NAMES[index].name, test_own(ts_strdup(name)));
}

/* The game finds these by their names, and the last is named as it is by a decoy. */
static bool must_stay(const char *path)
{
    return ts_equal(path, TS_PROJECT_FILE) || ts_equal(path, "rules.txt") ||
           strstr(path, "stranger");
}

TEST(each_name_changes_in_every_kind_of_place_and_nowhere_else)
{
    Game game = game_new();
    for (size_t i = 0; i < TS_COUNT(NAMES); i++) {
        give_name(&game, i, test_own(ts_format("new-%s", NAMES[i].name)));
        assert_files(&game);
    }
    game_free(&game);
}

TEST(each_file_is_followed_when_it_moves_and_keeps_its_own_paths)
{
    Game game = game_new();
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        if (!must_stay(FILES[i][0])) {
            move(&game, FILES[i][0],
                 test_own(ts_format("a/b%zu/new-%s", i, ts_path_name(FILES[i][0]))));
            assert_files(&game);
        }
    }
    ck_assert_str_eq(messages_text(game.workbench), "");
    game_free(&game);
}

TEST(a_folder_moves_with_all_that_it_holds)
{
    Game game = game_new();
    ck_assert(!try_move(&game, "art", "art/within"));
    ck_assert(try_move(&game, "art", "maps/pictures"));
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        const char *name = ts_path_inside("art", FILES[i][0]);
        if (name) {
            ts_table_set(&game.now, FILES[i][0], test_own(ts_path_join("maps/pictures", name)));
        }
    }
    assert_files(&game);
    game_free(&game);
}

/* Without the names of prefabs and states. */
static const char *played_trace(void)
{
    TsReport report = {0};
    ck_assert_msg(ts_check(test_files(), "game", &report), "%s", test_report_text(&report));
    TsBuffer trace = {0};
    ts_buffer_printf(&trace, "%zu warnings\n", report.problems.count);
    TsAssets *assets = ts_assets_new(test_files());
    TsWorld *world = ts_runner_launch(test_files(), assets, &(TsLaunch){"game"}, &report);
    ck_assert_ptr_nonnull(world);
    for (int i = 0; i < 60; i++) {
        ts_world_step(world, &(TsCommands){0}, &report, NULL);
        ts_trace_step(world, &trace);
        ts_buffer_printf(&trace, "%zu %zu\n", (size_t)world->ecs.alive, report.problems.count);
    }
    g_autoptr(GRegex) names = g_regex_new("\"(prefab|state)\":\"[^\"]*\"", 0, 0, NULL);
    char *rest = g_regex_replace_literal(names, trace.data, -1, 0, "", 0, NULL);
    ts_buffer_free(&trace);
    ts_world_free(world);
    ts_assets_free(assets);
    ts_report_free(&report);
    return test_own(rest);
}

static void rename_at_random(Game *game, TsRandom *dice, int serial)
{
    static const char *const FOLDERS[] = {"", "maps/", "art/deep/er/", "\xc3\xa9 \xc3\xa8/"};
    size_t pick = ts_random_below(dice, TS_COUNT(FILES) + TS_COUNT(NAMES));
    if (pick >= TS_COUNT(FILES)) {
        give_name(game, pick - TS_COUNT(FILES), test_own(ts_format("n%d-\xc3\xa9", serial)));
    } else if (!must_stay(FILES[pick][0])) {
        const char *folder = FOLDERS[ts_random_below(dice, TS_COUNT(FOLDERS))];
        move(game, FILES[pick][0],
             test_own(ts_format("%sf%d%s", folder, serial, ts_path_extension(FILES[pick][0]))));
    }
}

TEST(a_renamed_project_checks_and_plays_the_same_and_renaming_back_restores_its_bytes)
{
    Game game = game_new();
    const char *trace = played_trace();
    TsRandom dice = ts_random_seeded(8, 0);
    for (int i = 0; i < 40; i++) {
        rename_at_random(&game, &dice, i);
        assert_files(&game);
        if (i % 10 == 9) {
            ck_assert(ts_equal(played_trace(), trace));
        }
    }
    for (size_t i = 0; i < TS_COUNT(NAMES); i++) {
        give_name(&game, i, NAMES[i].name);
    }
    for (size_t i = 0; i < TS_COUNT(FILES); i++) {
        move(&game, FILES[i][0], FILES[i][0]);
    }
    assert_files(&(Game){0});
    game_free(&game);
}

TEST(usages_give_the_file_the_line_and_the_place)
{
    Game game = game_new();
    TsUsages *usages =
        ts_usages_find(game.workbench, (TsSymbol){TS_SYMBOL_FILE, full("prefabs/archer.prefab")});
    TsBuffer text = {0};
    for (size_t i = 0; i < usages->places.count; i++) {
        const TsUsage *usage = &usages->places.items[i];
        ts_buffer_printf(&text, "%s:%d %s %.*s\n", ts_path_name(usage->path), usage->line,
                         usage->context, (int)usage->length, usage->text + usage->start);
    }
    ck_assert_str_eq(test_own(text.data), "one.tmx:9 archer › class archer\n"
                                          "captain.prefab:1 extends archer\n"
                                          "project.tilestage:2 game › player archer\n"
                                          "win.run:3  archer\n");
    ts_usages_free(usages);
    int spared = 0;
    cancel_jobs(game.workbench, &spared);
    ck_assert(!try_move(&game, "art/dot.png", "dot.png"));
    assert_files(&game);
    game_free(&game);
}

static void assert_refused(const Game *game, bool done, const char *cause)
{
    ck_assert(!done);
    assert_contains(messages_text(game->workbench), cause);
    g_list_store_remove_all(ts_workbench_messages(game->workbench));
}

TEST(names_that_would_mean_something_else_are_refused)
{
    Game game = game_new();
    TsWorkbench *bench = game.workbench;
    const char *brain = full("brains/archer.brain");
    assert_refused(&game, ts_rename_state(bench, brain, "calm", "wild"), "taken");
    assert_refused(&game, ts_rename_variable(bench, brain, "anger", "ammo"), "already a variable");
    assert_refused(&game, ts_rename_variable(bench, brain, "anger", "coins"), "already a variable");
    assert_refused(&game, ts_rename_variable(bench, brain, "anger", "time"), "meaning");
    assert_refused(&game, ts_rename_variable(bench, brain, "coins", "gold"), "standard");
    assert_refused(&game, ts_rename(bench, (TsSymbol){TS_SYMBOL_ACTION, NULL, "jump"}, "hop"),
                   "standard");
    assert_refused(&game, try_move(&game, "prefabs/arrow.prefab", "captain.prefab"),
                   "already a prefab");
    assert_refused(&game, try_move(&game, "prefabs/arrow.prefab", "sign.prefab"),
                   "already a prefab");
    assert_refused(&game, try_move(&game, "art/tiles.tsx", "art/sheet.tsx"), "already a file");
    assert_refused(&game, try_move(&game, "art/tiles.tsx", "../tiles.tsx"), "within the project");
    assert_refused(&game, try_move(&game, "art/tiles.tsx", "art/tiles.tsj"), "extension");
    assert_files(&game);
    game_free(&game);
}

TEST(references_that_cannot_be_rewritten_stop_the_renaming)
{
    Game game = game_new();
    test_write("game/maps/by-name.world",
               "{\"type\":\"world\", \"patterns\":[{\"regexp\":\"(o)(n)e\"}]}");
    test_write("game/loud.brain", "<brain version='1'><parameter name='n' value='beep'/>"
                                  "<sound source='sounds/$n.wav'/></brain>");
    test_write("game/hero-slash.prefab", "<prefab version='1' extends='hero-slash'/>");
    assert_refused(&game, try_move(&game, "maps/one.tmx", "maps/first.tmx"), "pattern on line 1");
    assert_refused(&game, try_move(&game, "sounds/beep.wav", "beep.wav"), "from a parameter");
    assert_refused(&game, try_move(&game, "hero-slash.prefab", "cut.prefab"), "standard hero");
    ck_assert(try_move(&game, "loud.brain", "brains/loud.brain"));
    assert_contains(test_read("game/brains/loud.brain"), "'../sounds/$n.wav'");
    game_free(&game);
}

TEST(nothing_changes_if_a_file_cannot_be_read_or_written)
{
    Game game = game_new();
    test_write("game/broken.tmx", "<map>");
    assert_refused(&game, try_move(&game, "art/dot.png", "dot.png"), "broken.tmx:1");
    ck_assert_int_eq(remove("game/broken.tmx"), 0);

    /* The small files are written first, and then one is too large. */
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    (void)signal(SIGXFSZ, SIG_IGN);
    const char *from = full("prefabs/arrow.prefab");
    const char *to = full("new/folder/bolt.prefab");
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(expand(&game, 5)) - 1, limit.rlim_max});
    bool done = ts_rename(game.workbench, (TsSymbol){TS_SYMBOL_FILE, from}, to);
    setrlimit(RLIMIT_FSIZE, &limit);
    assert_refused(&game, done, "cannot write");
    assert_files(&game);
    TsStrings names = {0};
    ts_disk_list("game/prefabs", &names);
    ck_assert_uint_eq(names.count, 4);
    ts_strings_free(&names);
    ck_assert_int_eq(ts_disk_kind("game/new"), TS_FILE_NONE);
    game_free(&game);
}

TEST(open_documents_follow_and_keep_their_unsaved_edits)
{
    Game game = game_new();
    TsWorkbench *bench = game.workbench;
    g_autoptr(TsWatcher) watcher = ts_watcher_new(bench);
    TsDocument *brain = ts_workbench_open(bench, "game/brains/fan.brain");
    TsDocument *prefab = ts_workbench_open(bench, "game/prefabs/archer.prefab");
    ts_workbench_open(bench, "game/art/tiles.tsx");
    set_field(bench, ts_workbench_open(bench, "game/maps/one.tmx"), "map.class", "unsaved");
    ts_edit_component(TS_DESIGN_DOCUMENT(prefab), "emitter", "prefab", "arrow");

    move(&game, "prefabs/arrow.prefab", "bolt.prefab");
    move(&game, "art/tiles.tsx", "tiles.tsx");
    move(&game, "art/dot.png", "dot.png");
    move(&game, "maps/one.tmx", "deep/er/one.tmx");
    assert_files(&game);
    ck_assert(!ts_document_is_modified(brain));
    ck_assert_str_eq(document_text(brain), test_read(brain->path));
    ck_assert(ts_document_is_modified(prefab));
    assert_contains(document_text(prefab), "<emitter prefab=\"bolt\"/>");
    TsDocument *map = ts_workbench_find(bench, "game/deep/er/one.tmx");
    ck_assert(ts_document_is_modified(map));
    assert_contains(document_text(map), "unsaved");
    assert_contains(document_text(map), "'../../tiles.tsx'");
    ck_assert_uint_eq(ts_workbench_documents(bench)->len, 4);
    ck_assert_ptr_nonnull(ts_workbench_prefab(bench, "archer"));
    ts_watcher_look(watcher);
    ts_watcher_look(watcher);
    ck_assert_str_eq(messages_text(bench), "");
    g_clear_object(&watcher);
    game_free(&game);
}

TEST(a_renaming_within_one_open_brain_is_an_undo_step)
{
    Game game = game_new();
    TsDocument *brain = ts_workbench_open(game.workbench, "game/brains/archer.brain");
    ck_assert(ts_rename_state(game.workbench, brain->path, "calm", "at ease"));
    assert_contains(document_text(brain), "initial='at ease'");
    assert_files(&game);
    ck_assert(ts_document_undo(brain));
    ck_assert_str_eq(document_text(brain), test_read(brain->path));
    game_free(&game);
}

TEST(tiled_classes_old_properties_and_other_slashes_are_followed)
{
    Game game = game_new();
    test_write(
        "game/g.tiled-project",
        "{\"folders\":[\".\"], \"propertyTypes\":[{\"type\":\"class\", \"name\":\"arrow\","
        "\"members\":[{\"name\":\"icon\", \"type\":\"file\", \"value\":\"art\\/dot.png\"}]}]}");
    test_write(
        "game/old.json",
        "{\"tilewidth\":8, \"properties\":{\"variable.score\":1, \"logo\":\"art/dot.png\"},"
        "\"propertytypes\":{\"logo\":\"file\"}, \"layers\":[{\"properties\":[{\"name\":\"p\","
        "\"type\":\"class\", \"propertytype\":\"arrow\", "
        "\"value\":{\"icon\":\"art/dot.png\"}}]}]}");
    test_write("game/other.json", "{\"image\":\"art/dot.png\"}");
    test_write("game/back.tsx", "<tileset><image source='.\\art\\dot.png'/></tileset>");
    move(&game, "art/dot.png", "new/dot.png");
    move(&game, "prefabs/arrow.prefab", "prefabs/bolt.prefab");
    give_name(&game, 2, "gold");
    assert_contains(test_read("game/g.tiled-project"), "\"name\":\"bolt\"");
    assert_contains(test_read("game/g.tiled-project"), "\"new\\/dot.png\"");
    assert_contains(test_read("game/old.json"), "{\"variable.gold\":1, \"logo\":\"new/dot.png\"}");
    assert_contains(test_read("game/old.json"), "\"bolt\", \"value\":{\"icon\":\"new/dot.png\"}");
    assert_contains(test_read("game/other.json"), "art/dot.png");
    assert_contains(test_read("game/back.tsx"), "'new\\dot.png'");
    game_free(&game);
}

TEST(files_in_other_encodings_keep_them)
{
    Game game = game_new();
    TsBuffer texts[2] = {0};
    for (size_t i = 0; i < 2; i++) {
        ts_buffer_printf(&texts[i], "<prefab version='1' extends='%s'/>", i ? "bolt" : "arrow");
        ts_xml_encode(&texts[i], 0, TS_XML_UTF16_LITTLE);
    }
    ts_disk_write_buffer("game/wide.prefab", &texts[0], NULL);
    test_write("game/old.brain", "<?xml version='1.0' encoding='ISO-8859-1'?>"
                                 "<brain version='1'><say text='\xe9\xe9 {score}'/></brain>");
    move(&game, "prefabs/arrow.prefab", "prefabs/bolt.prefab");
    give_name(&game, 2, "gold");
    ck_assert_mem_eq(test_read("game/wide.prefab"), texts[1].data, texts[1].size);
    assert_contains(test_read("game/old.brain"), "'\xe9\xe9 {gold}'");
    ts_buffer_free(&texts[0]);
    ts_buffer_free(&texts[1]);
    game_free(&game);
}
