#include "game/screenshot.h"

#include "base/i18n.h"
#include "game/ui/picture.h"
#include "game/video/painter.h"

void ts_screenshot_write(TsFlow *flow, const char *path, TsReport *report)
{
    TsDrawList list = {0};
    ts_draw_begin(&list, TS_AFFINE_IDENTITY);
    ts_draw_still(&list, flow);

    TsImage image = {0};
    TsBuffer png = {0};
    if (!ts_image_init(&image, flow->project->width, flow->project->height)) {
        ts_report_add(report, TS_ERROR, path, 0, _("there is not enough memory for the picture"));
    } else if (ts_paint_image(&image, &list, report)) {
        ts_image_encode_png(&image, &png);
        ts_disk_write_buffer(path, &png, report);
    }
    ts_buffer_free(&png);
    ts_image_release(&image);
    ts_draw_free(&list);
}
