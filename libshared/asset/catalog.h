/* The translations of a gettext PO file, read as it is, with no need to compile it. Entries that
 * are fuzzy, obsolete or empty translate nothing. A zeroed catalogue is empty. */
#ifndef TS_ASSET_CATALOG_H
#define TS_ASSET_CATALOG_H

#include "base/files.h"

typedef struct TsCatalogEntry {
    char *text; /* NULL while it is not translated */
    int line;
} TsCatalogEntry;

typedef struct TsCatalog {
    TsTable entries; /* by their originals */
} TsCatalog;

/* Adds a file's entries, over any that the catalogue has. A faulty entry is reported as an error
 * and skipped, and the others are kept. */
bool ts_catalog_read(TsCatalog *catalog, const TsFiles *files, const char *path, TsReport *report);

/* NULL when it has no translation. */
const char *ts_catalog_find(const TsCatalog *catalog, const char *text);

/* Leaves the catalogue empty and usable. */
void ts_catalog_free(TsCatalog *catalog);

#endif
