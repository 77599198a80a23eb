/* Names as integers, so that plain data can hold them. A name's number is a hash of its text, which
 * makes it the same after a reload and on every machine; of two texts that collide, the later takes
 * the next free number. The empty text is 0. A zeroed TsNames is empty. */
#ifndef TS_BASE_NAMES_H
#define TS_BASE_NAMES_H

#include "base/table.h"

typedef uint32_t TsName;
typedef TS_ARRAY(TsName) TsNameList;

typedef struct TsNames {
    TsStrings texts;
    TsIndex by_name;
} TsNames;

TsName ts_names_add(TsNames *names, const char *text);

/* 0 for a text that was never added. */
TsName ts_names_find(const TsNames *names, const char *text);

/* "" for a name that was never added. */
const char *ts_names_text(const TsNames *names, TsName name);

void ts_names_free(TsNames *names);

#endif
