/* The words that may be typed into the fields of a brain, and how a word is completed. */
#ifndef TS_EDITOR_DOCUMENT_BRAIN_WORDS_H
#define TS_EDITOR_DOCUMENT_BRAIN_WORDS_H

#include "editor/document/workbench.h"

/* The names that the project has for a field of the element: who, tags, clips, signals, timers,
 * markers or sockets. Empty for other fields. */
GPtrArray *ts_brain_names(TsWorkbench *workbench, TsDesignDocument *document,
                          const TsXmlNode *element, const TsField *field);

/* Those, with the places, functions, variables and parameters that the field takes. */
GPtrArray *ts_brain_words(TsWorkbench *workbench, TsDesignDocument *document,
                          const TsXmlNode *element, const TsField *field);

/* The offset at which the word starts that ends at the offset `end`. */
size_t ts_word_start(const char *text, size_t end);

/* Those of `words` that start with `typed`, then those that hold it. After someone's name and a
 * dot, such as "target.", they are offered behind that. */
GPtrArray *ts_complete_word(GPtrArray *words, const char *typed, guint most);

#endif
