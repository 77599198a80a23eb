/* Maps, tilesets and templates in XML. */
#include "tests/fuzz/tiled.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    fuzz_tiled_file(data, size, "/f/file.xml", "/f/file.json");
    return 0;
}
