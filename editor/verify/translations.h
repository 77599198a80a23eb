/* Gathers the texts that players read, and brings a project's PO files up to date with them. */
#ifndef TS_EDITOR_VERIFY_TRANSLATIONS_H
#define TS_EDITOR_VERIFY_TRANSLATIONS_H

#include "sim/content.h"

/* Each text's place, as `file:line`, to free(). They stand in the order in which they were found.
 */
typedef TsTable TsTexts;

/* Adds the project's own texts among all that the content has loaded. */
void ts_texts_gather(TsTexts *texts, const TsContent *content);

typedef struct TsTranslationState {
    size_t added, untranslated;
} TsTranslationState;

/* Appends an empty entry for each text that the language's file lacks, and changes nothing else. It
 * makes a file that is absent, and leaves a faulty one alone. */
bool ts_translation_update(const TsProject *project, const TsLanguage *language,
                           const TsTexts *texts, TsTranslationState *state, TsReport *report);

#endif
