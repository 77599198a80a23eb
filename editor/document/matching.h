/* Finds things by a few typed letters. */
#ifndef TS_EDITOR_DOCUMENT_MATCHING_H
#define TS_EDITOR_DOCUMENT_MATCHING_H

#include <stdbool.h>

/* How well a thing matches: higher is better, and 0 is not at all. Each typed word must be found,
 * in any letter case, in the title or the detail, or its letters in their order in the title. */
int ts_match(const char *typed, const char *title, const char *detail);

/* Whether each wanted word starts one of the text's. Chinese has no spaces, and matches anywhere.
 */
bool ts_has_words(const char *text, const char *wanted);

#endif
