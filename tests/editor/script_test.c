/* Lua files as documents, and what is known of their words. */
#include "base/random.h"
#include "editor/document/script_document.h"
#include "editor/document/script_words.h"
#include "editor/verify/check.h"
#include "tests/editor/fixture.h"
#include "tests/support/stage.h"

TEST(a_script_keeps_its_mark_its_encoding_and_its_line_ends)
{
    static const char *const CASES[][3] = {
        {"\xef\xbb\xbf"
         "a=1\r\nb=2\n",
         "\r\n",
         "\xef\xbb\xbf"
         "a=1\r\nb=2\n--\xc3\xa9"},
        {"--\xe9\r", "\r", "--\xe9\r--\xe9"},
        {"", "\n", "--\xc3\xa9"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        test_write("s.lua", CASES[i][0]);
        g_autoptr(TsScriptDocument) script = ts_script_document_read(test_files(), "s.lua", NULL);
        ck_assert(!ts_document_is_modified(TS_DOCUMENT(script)));
        ck_assert_str_eq(ts_script_document_newline(script), CASES[i][1]);
        ts_edit_script(script, stage_join(ts_script_document_text(script), "--\xc3\xa9", NULL), 0);
        ck_assert_str_eq(document_text(TS_DOCUMENT(script)), CASES[i][2]);
        ts_document_undo(TS_DOCUMENT(script));
        ck_assert_str_eq(document_text(TS_DOCUMENT(script)), CASES[i][0]);
    }
}

TEST(random_edits_of_a_script_undo_and_redo)
{
    static const char *const PIECES[] = {"a", "\r\n", "\n", "\xc3\xa9", "\xc3\xa8", "\r"};
    g_autoptr(TsScriptDocument) script = ts_script_document_new("/s.lua", "start");
    TsRandom dice = ts_random_seeded(5, 0);
    const char *text = NULL;
    for (guint i = 0; i < 300; i++) {
        text = "";
        for (uint32_t length = ts_random_below(&dice, 5); length > 0; length--) {
            text = stage_join(text, PIECES[ts_random_below(&dice, TS_COUNT(PIECES))], NULL);
        }
        TsTextDifference change = ts_text_difference(ts_script_document_text(script), text);
        ck_assert(g_utf8_validate_len(text + change.start, change.added, NULL));
        ts_edit_script(script, text, 1 + i / 3);
        ck_assert_str_eq(ts_script_document_text(script), text);
    }
    guint steps = ts_document_steps_done(TS_DOCUMENT(script));
    ck_assert_uint_le(steps, 100);
    ts_document_travel(TS_DOCUMENT(script), 0);
    ck_assert_str_eq(ts_script_document_text(script), "start");
    ts_document_travel(TS_DOCUMENT(script), steps);
    ck_assert_str_eq(ts_script_document_text(script), text);
}

TEST(an_unsaved_script_overlays_its_file_and_typing_adds_no_message)
{
    Fixture fixture = fixture_new();
    TsDocument *script = ts_create_script(fixture.workbench, "aim");
    test_write("game/a.brain", "<brain version='1'><script source='scripts/aim.lua'/></brain>");
    test_write("game/a.prefab", "<prefab version='1'><brain source='a.brain'/></prefab>");
    ts_workbench_set_front(fixture.workbench, script);
    ts_workbench_refresh(fixture.workbench);
    ck_assert_ptr_nonnull(ts_workbench_prefab(fixture.workbench, "a"));
    ts_edit_script(TS_SCRIPT_DOCUMENT(script), "if", 0);
    TsBuffer text = {0};
    ts_files_read(ts_workbench_files(fixture.workbench), script->path, &text, NULL);
    ck_assert_str_eq(test_own(text.data), "if");
    ck_assert_str_eq(messages_text(fixture.workbench), "");
    ts_workbench_set_front(fixture.workbench, fixture.document);
    assert_contains(messages_text(fixture.workbench), "aim.lua:1");
    fixture_free(&fixture);
}

TEST(the_listed_words_are_just_those_that_a_script_finds)
{
    TsBuffer script = {0};
    int count = 0;
    ts_buffer_puts(&script,
                   "local n = 0\nfor _, v in pairs(_ENV) do n = n + 1\n"
                   "if type(v) == 'table' then for _ in pairs(v) do n = n + 1 end end end\n");
    for (const TsScriptWord *word = TS_SCRIPT_WORDS; word->name; word++, count++) {
        ts_buffer_printf(&script, "assert(%s)\n", word->name);
    }
    test_write("s.lua", stage_join(test_own(script.data), "set('n', n)", NULL));
    stage_actor("a", "<variable name='n'/>", "<script source='s.lua'/>");
    Stage stage = stage_open(STAGE_FIELD, stage_object("a", "a", 50, 50, ""));
    stage_step(&stage, 1);
    assert_value(&stage, "a", "n", count);
    stage_close(&stage);
}

static const char *name_faults(const char *text)
{
    TsReport report = {0};
    ts_script_check_names(text, strlen(text), "s", &report);
    const char *said = test_report_text(&report);
    ts_report_free(&report);
    return said;
}

TEST(names_that_nothing_defines_are_found_and_no_others)
{
    static const char *const SOUND[] = {
        "local a, b <const> = 1, 2 return a + b + math.pi, ('x'):sub(1)",
        "for i, v in ipairs({x = 1, [2] = 3}) do print(i, v.w) end",
        "local function f(a, ...) return f(a) end function g() end g()",
        "local t = {} function t:m(a) return self, a end function t.n(b) return b end",
        "repeat local done = true until done",
        "if true then x, y = 1, 2 elseif x then local z = y print(z) else goto out end ::out::",
        "pcall(function(a) w = a end) print(w, 1e-5, 0xff) -- nothing\nreturn [[ nor ]]",
        "math.lerp = 1 return math.lerp",
        "for i = 1, 2 do while i do local j = i print(j) end print(i) end",
    };
    for (size_t i = 0; i < TS_COUNT(SOUND); i++) {
        ck_assert_str_eq(name_faults(SOUND[i]), "");
    }
    assert_contains(name_faults("local speed = 1\nreturn sped"),
                    "s:2: warning: \"sped\" is not defined; did you mean \"speed\"");
    assert_contains(name_faults("return math.flor(1)"), "did you mean \"math.floor\"");
    assert_contains(name_faults("os.exit()"), "\"os\"");
    assert_contains(name_faults("for i = 1, 2 do end print(i)"), "local to another block");
    assert_contains(name_faults("if true then local a else print(a) end"),
                    "local to another block");
    assert_contains(name_faults("return {a = b, c == 1}"), "\"c\"");
}

TEST(a_check_reports_them_in_any_script_of_a_project)
{
    Fixture fixture = fixture_new();
    test_write("game/idle.lua", "\nemitt('coin')");
    TsReport report = {0};
    ck_assert(ts_check(test_files(), "game", &report));
    assert_reported(&report,
                    "idle.lua:2: warning: \"emitt\" is not defined; did you mean \"emit\"");
    test_write("game/idle.lua", "if");
    ck_assert(!ts_check(test_files(), "game/idle.lua", &report));
    assert_reported(&report, "idle.lua:1");
    fixture_free(&fixture);
}

TEST(suggestions_fit_the_place)
{
    static const char *const CASES[][2] = {
        {"local steep = ste", "steer steep"},
        {"math.s", "math.sin math.sqrt"},
        {"get(\"coi", "coins"},
        {"set('target.ke", "target.keys"},
        {"get('health.ma", "health.max"},
        {"emit \"turret-s", "turret-shot"},
        {"where('ho", "home"},
        {"-- ste", ""},
        {"get('coins')", ""},
        {"print('ste", ""},
    };
    Fixture fixture = fixture_new();
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        g_autoptr(GArray) all =
            ts_script_suggest(fixture.workbench, CASES[i][0], strlen(CASES[i][0]));
        const char *words = "";
        for (guint j = 0; j < all->len; j++) {
            words = stage_join(words, j ? " " : "", g_array_index(all, TsSuggestion, j).word, NULL);
        }
        ck_assert_str_eq(words, CASES[i][1]);
    }
    fixture_free(&fixture);
}
