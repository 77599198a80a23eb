#include "editor/verify/media.h"

#include "asset/sound.h"
#include "base/path.h"

enum { FRAMES_AT_ONCE = 4096 };

static void decode_sound(const TsFiles *files, const char *path, TsReport *report)
{
    TsBuffer bytes = {0};
    TsReport problems = {0};
    TsSoundReader *reader = ts_files_read(files, path, &bytes, &problems)
                                ? ts_sound_open(bytes.data, bytes.size, path, &problems)
                                : NULL;
    int16_t samples[2 * FRAMES_AT_ONCE];
    for (bool more = reader != NULL; more;) {
        more = ts_sound_read(reader, samples, FRAMES_AT_ONCE, &problems) > 0;
    }
    ts_sound_close(reader);
    ts_report_merge(report, &problems, TS_MISSING);
    ts_report_free(&problems);
    ts_buffer_free(&bytes);
}

void ts_check_media(TsMedia *media, const TsMention *mention, const char *path, TsReport *report)
{
    const TsFiles *files = ts_assets_files(media->assets);
    TsReferent referent = mention->field->referent;
    if (ts_files_kind(files, path) != TS_FILE_REGULAR) {
        return;
    }
    if (referent == TS_REFERS_TO_IMAGE) {
        ts_assets_image(media->assets, path, 0, report, mention->file, mention->line);
    } else if (referent == TS_REFERS_TO_FONT) {
        ts_assets_font(media->assets, path, report, mention->file, mention->line);
    } else if (referent == TS_REFERS_TO_SOUND && !ts_table_find(&media->sounds, path)) {
        ts_table_set(&media->sounds, path, NULL);
        decode_sound(files, path, report);
    }
}
