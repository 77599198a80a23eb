#include "design/languages.h"

#include "base/text.h"

static const TsLanguage STANDARD[] = {
    {"en", "English"},
    {"zh_CN", "简体中文", ":/po/zh_CN.po"},
    {"zh_TW", "繁體中文", ":/po/zh_TW.po"},
};

void ts_languages_init(TsLanguages *languages, const TsProject *project)
{
    *languages = project->languages.count
                     ? (TsLanguages){project->languages.items, project->languages.count}
                     : (TsLanguages){STANDARD, TS_COUNT(STANDARD)};
}

void ts_languages_free(TsLanguages *languages)
{
    ts_catalog_free(&languages->catalog);
}

typedef struct Code {
    char language[8], region[8];
} Code;

/* For Chinese it is the script that counts, and two regions stand for the two scripts. */
static Code code_of(const char *text)
{
    Code code = {"", ""};
    sscanf(text, "%7[a-zA-Z]%*[-_]%7[a-zA-Z]", code.language, code.region);
    if (ts_equal_any_case(code.language, "zh")) {
        static const char *const TRADITIONAL[] = {"TW", "HK", "MO", "Hant"};
        bool traditional = false;
        for (size_t i = 0; i < TS_COUNT(TRADITIONAL); i++) {
            traditional |= ts_equal_any_case(code.region, TRADITIONAL[i]);
        }
        memcpy(code.region, traditional ? "TW" : "CN", sizeof "TW");
    }
    return code;
}

int ts_languages_find(const TsLanguages *languages, const char *code)
{
    Code wanted = code_of(code);
    int found = -1;
    for (int i = 0; i < (int)languages->count; i++) {
        Code own = code_of(languages->items[i].name);
        if (ts_equal_any_case(own.language, wanted.language)) {
            if (ts_equal_any_case(own.region, wanted.region)) {
                return i;
            }
            found = found < 0 ? i : found;
        }
    }
    return found;
}

void ts_languages_choose(TsLanguages *languages, size_t index, const TsFiles *files,
                         TsReport *report)
{
    const TsLanguage *language = &languages->items[index];
    int standard = ts_languages_find(&(TsLanguages){STANDARD, TS_COUNT(STANDARD)}, language->name);
    const char *const sources[] = {
        standard < 0 || languages->items == STANDARD ? NULL : STANDARD[standard].source,
        language->source};
    TsReport problems = {0};
    languages->current = index;
    ts_catalog_free(&languages->catalog);
    for (size_t i = 0; i < TS_COUNT(sources); i++) {
        if (sources[i]) {
            ts_catalog_read(&languages->catalog, files, sources[i], &problems);
        }
    }
    ts_report_merge(report, &problems, TS_WARNING);
    ts_report_free(&problems);
}
