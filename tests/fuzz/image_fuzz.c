/* PNG, JPEG, BMP and GIF. */
#include "asset/image.h"
#include "tests/fuzz/fuzz.h"

enum { MOST_ENCODED_PIXELS = 4096 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsImage image = {0};
    const char *cause = ts_image_decode(&image, data, size);
    fuzz_require(!cause == (image.pixels != NULL), "there are pixels or a cause");
    size_t count = (size_t)image.width * (size_t)image.height;
    if (image.pixels && count <= MOST_ENCODED_PIXELS) {
        TsBuffer png = {0};
        TsImage again = {0};
        ts_image_encode_png(&image, &png);
        fuzz_require(!ts_image_decode(&again, png.data, png.size) &&
                         memcmp(again.pixels, image.pixels, count * sizeof *image.pixels) == 0,
                     "a written image reads back the same");
        ts_image_release(&again);
        ts_buffer_free(&png);
    }
    ts_image_release(&image);
    return 0;
}
