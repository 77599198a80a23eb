#include "game/stream.h"

#include <errno.h>

#include "base/disk.h"
#include "base/i18n.h"

static bool fail(const TsStream *stream, TsReport *report)
{
    return ts_fail(report, stream->path, 0, _("cannot write the file: %s"),
                   strerror(stream->error));
}

static void note_failure(TsStream *stream, bool failed)
{
    if (failed && !stream->error) {
        stream->error = errno;
    }
}

bool ts_stream_open(TsStream *stream, const char *path, TsReport *report)
{
    *stream = (TsStream){.file = path ? ts_disk_create(path) : NULL, .path = path};
    note_failure(stream, path && !stream->file);
    return !stream->error || fail(stream, report);
}

void ts_stream_write(TsStream *stream, const void *bytes, size_t size)
{
    note_failure(stream, stream->file && size && fwrite(bytes, 1, size, stream->file) != size);
}

void ts_stream_flush(TsStream *stream)
{
    note_failure(stream, stream->file && fflush(stream->file) != 0);
}

void ts_stream_close(TsStream *stream, TsReport *report)
{
    if (stream->file) {
        note_failure(stream, fclose(stream->file) != 0);
        if (stream->error) {
            fail(stream, report);
        }
    }
    *stream = (TsStream){0};
}
