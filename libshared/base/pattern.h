/* The common core of Perl's regular expressions, for file names: literals, `.`, classes, \d \w \s
 * and their opposites, groups, `|`, `^`, `$`, and greedy or lazy `* + ? {n,m}`. It works on bytes,
 * in time bounded by the pattern's length times the text's. */
#ifndef TS_BASE_PATTERN_H
#define TS_BASE_PATTERN_H

#include "base/array.h"
#include "base/slice.h"

enum { TS_MOST_PATTERN_GROUPS = 8 };

typedef struct TsPatternStep TsPatternStep;

/* Zero it first. */
typedef struct TsPattern {
    TS_ARRAY(TsPatternStep) steps;
    size_t group_count;
} TsPattern;

/* Returns NULL, or the translated cause of the failure. Free the pattern either way. */
const char *ts_pattern_compile(TsPattern *pattern, const char *expression);
void ts_pattern_free(TsPattern *pattern);

/* Whether it matches anywhere in `text`. A group that took no part is empty. */
bool ts_pattern_match(const TsPattern *pattern, const char *text,
                      TsSlice groups[TS_MOST_PATTERN_GROUPS]);

#endif
