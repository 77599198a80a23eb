#include "asset/catalog.h"
#include "tests/support/test.h"

static TsCatalog read_text(const char *text, TsReport *report)
{
    test_write("a.po", text);
    TsCatalog catalog = {0};
    bool good = ts_catalog_read(&catalog, test_files(), "a.po", report);
    ck_assert(good == !ts_report_errors(report));
    return catalog;
}

TEST(reads_what_translators_tools_write)
{
    TsReport report = {0};
    TsCatalog catalog =
        read_text("\xef\xbb\xbf#, fuzzy\r\nmsgid \"\"\r\nmsgstr \"Language: zh\\n\"\r\n"
                  "#: a.c:1\n#, c-format\nmsgid \"Key\"\nmsgstr \"钥匙\"\n\n"
                  "msgctxt \"music\"\nmsgid \"Key\"\nmsgstr \"调\"\n"
                  "msgid \"\"\n  \"Two\\n\"\n\"\\\"lines\\\"\"\nmsgstr \"a\\\\\" \"b\"\n"
                  "#, fuzzy\nmsgid \"Unsure\"\nmsgstr \"x\"\n"
                  "#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"x\"\n"
                  "msgid \"Coin\"\nmsgid_plural \"Coins\"\nmsgstr[0] \"币\"\n"
                  "msgstr[1] \"x\"\nmsgid \"Empty\"\nmsgstr \"\"",
                  &report);
    assert_clean(&report);
    ck_assert_str_eq(ts_catalog_find(&catalog, "Key"), "钥匙");
    ck_assert_str_eq(ts_catalog_find(&catalog, "Two\n\"lines\""), "a\\b");
    ck_assert_str_eq(ts_catalog_find(&catalog, "Coin"), "币");
    ck_assert(!ts_catalog_find(&catalog, "Unsure") && !ts_catalog_find(&catalog, "Old"));
    ck_assert(!ts_catalog_find(&catalog, "Empty") && !ts_catalog_find(&catalog, ""));
    ts_catalog_free(&catalog);
}

TEST(a_faulty_entry_names_its_line_and_spares_the_others)
{
    static const char *const CASES[][2] = {
        {"msgid \"a\"\nmsgstr \"b", "a.po:4: the text has no closing quote"},
        {"msgid \"a\"\nmsgstr \"say \"b\"\"", "a.po:4: there is more after the closing quote"},
        {"msgid \"a\"\nmsgstr b", "a.po:4: expected text in double quotes"},
        {"msgid \"a\"\nmsgstr \"caf\xe9\"", "a.po:4: the text is not UTF-8"},
        {"msgid \"a\"", "a.po:3: this msgid has no msgstr"},
        {"\nmsgstr \"b\"", "a.po:4: expected a msgid followed by its msgstr"},
    };
    for (size_t i = 0; i < TS_COUNT(CASES); i++) {
        TsReport report = {0};
        TsCatalog catalog =
            read_text(test_own(ts_format("msgid \"x\"\nmsgstr \"1\"\n%s\nmsgid \"y\"\nmsgstr \"2\"",
                                         CASES[i][0])),
                      &report);
        assert_reported(&report, CASES[i][1]);
        ck_assert_ptr_null(ts_catalog_find(&catalog, "a"));
        ck_assert_pstr_eq(ts_catalog_find(&catalog, "x"), "1");
        ck_assert_pstr_eq(ts_catalog_find(&catalog, "y"), "2");
        ts_catalog_free(&catalog);
    }
}
