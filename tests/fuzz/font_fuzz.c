/* Fonts, and laying out text in them. */
#include "draw/text.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsBuffer bytes = {0};
    ts_buffer_append(&bytes, data, size);
    TsImage atlas = {0};
    TsTextStyle style = {
        .font = ts_font_new(&bytes, &atlas),
        .size = 1 + (double)(size % 80),
        .color = TS_WHITE,
        .box = {100, 100},
        .wrap = true,
        .bold = size & 1,
        .italic = size & 2,
    };
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_text(&list, "AV jg é\n€ 7", &style, TS_AFFINE_IDENTITY);
    ts_draw_free(&list);
    ts_font_free(style.font);
    ts_image_release(&atlas);
    return 0;
}
