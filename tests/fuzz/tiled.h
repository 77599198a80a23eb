/* What the targets for Tiled's XML and JSON share. */
#ifndef TS_TESTS_FUZZ_TILED_H
#define TS_TESTS_FUZZ_TILED_H

#include "base/files.h"
#include "tests/fuzz/fuzz.h"

/* A folder /f with tiles.png, tiles.tsx, enemy.tx and a Tiled project. */
TsFiles *fuzz_tiled_files(void);

/* Loads the data as the file `path`. If it loads, it must save unchanged, convert to a file that
 * loads as `other_path`, and draw. */
void fuzz_tiled_file(const uint8_t *data, size_t size, const char *path, const char *other_path);

#endif
