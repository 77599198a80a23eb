#include "editor/verify/media.h"

#include "asset/sound.h"
#include "base/path.h"
#include "editor/document/file_mark.h"

enum { FRAMES_AT_ONCE = 4096 };

typedef struct Verdict {
    uint64_t state; /* of the file */
    TsReport problems;
} Verdict;

static void free_verdict(void *verdict)
{
    ts_report_free(&((Verdict *)verdict)->problems);
    free(verdict);
}

void ts_sound_verdicts_free(TsSoundVerdicts *verdicts)
{
    ts_table_free(&verdicts->by_path, free_verdict);
}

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

static void check_sound(TsMedia *media, const char *path, TsReport *report)
{
    uint64_t state = ts_file_mark(path).state;
    Verdict *verdict = ts_table_get(&media->sounds->by_path, path);
    bool is_known = verdict && verdict->state == state;
    if (!verdict) {
        verdict = TS_NEW(Verdict);
        ts_table_set(&media->sounds->by_path, path, verdict);
    }
    if (!is_known) {
        verdict->state = state;
        ts_report_free(&verdict->problems);
        decode_sound(ts_assets_files(media->assets), path, &verdict->problems);
    }
    ts_report_merge(report, &verdict->problems, TS_MISSING);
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
    } else if (referent == TS_REFERS_TO_SOUND) {
        check_sound(media, path, report);
    }
}
