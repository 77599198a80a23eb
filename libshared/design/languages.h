/* The languages that a game offers, and the translations of the one in use. The menus' words come
 * from the standard PO files, and a project's own file can replace any of them. They do not depend
 * on the system's locales, so they work wherever the game runs. */
#ifndef TS_DESIGN_LANGUAGES_H
#define TS_DESIGN_LANGUAGES_H

#include "asset/catalog.h"
#include "design/project.h"

typedef struct TsLanguages {
    const TsLanguage *items;
    size_t count, current;
    TsCatalog catalog;
} TsLanguages;

/* Starts in the first language. */
void ts_languages_init(TsLanguages *languages, const TsProject *project);
void ts_languages_free(TsLanguages *languages);

/* The place of the language nearest to a code such as zh_CN.UTF-8 or pt-BR, or -1. */
int ts_languages_find(const TsLanguages *languages, const char *code);

/* What cannot be read stays untranslated, after a warning. */
void ts_languages_choose(TsLanguages *languages, size_t index, const TsFiles *files,
                         TsReport *report);

#endif
