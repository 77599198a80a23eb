/* Maps, tilesets, templates, worlds and projects in JSON. */
#include "tests/fuzz/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_tiled_file(data, size, "/f/file.json", "/f/file.xml");
    return 0;
}
