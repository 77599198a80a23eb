/* What the tests of maps share. The test need not free anything that these return. */
#ifndef TS_TESTS_SUPPORT_MAPS_H
#define TS_TESTS_SUPPORT_MAPS_H

#include "map/geometry.h"
#include "tests/support/test.h"

TsAssets *test_assets(void);

/* Frees the file when the test ends, and returns its root. */
void *test_own_file(TsTiledFile *file);

/* Each asserts that the file loads, perhaps with warnings. `name` is within tests/fixtures/tiled.
 */
void *test_fixture(const char *name);
void *test_load(const char *path);

/* Writes "map.tmx", a map of 2 by 2 cells of 8 pixels, and loads it. */
TsMap *test_map(const char *attributes, const char *content);

/* The file as it would be saved under `name` in its own folder. */
const char *test_saved(const TsTiledFile *file, const char *name);

/* The lines that differ, as "-old\n+new\n", for texts that differ in one run of lines. */
const char *test_change(const char *before, const char *after);

/* Writes the file, and asserts that it is refused with a message that holds `part`. */
void test_refused(const char *path, const char *text, const char *part);

/* As "x,y,width,height". */
const char *test_box_text(TsBox box);

#endif
