#include "game/tape.h"

#include "base/bytes.h"

enum { SAMPLE_SIZE = 2, FRAME_SIZE = SAMPLE_SIZE * TS_MIXER_CHANNELS, FRAMES_AT_ONCE = 256 };
enum { PCM = 1, FORMAT_SIZE = 16, REST_OF_HEADER = 36 };

/* Declared when the true size is unknown or too large. Readers then go on to the file's end. */
#define LARGEST_DATA ((uint64_t)UINT32_MAX - REST_OF_HEADER)

static void write_header(TsStream *stream, uint64_t data_size)
{
    TsBuffer header = {0};
    ts_buffer_puts(&header, "RIFF");
    ts_bytes_append(&header, 4, REST_OF_HEADER + data_size);
    ts_buffer_puts(&header, "WAVEfmt ");
    ts_bytes_append(&header, 4, FORMAT_SIZE);
    ts_bytes_append(&header, 2, PCM);
    ts_bytes_append(&header, 2, TS_MIXER_CHANNELS);
    ts_bytes_append(&header, 4, TS_MIXER_RATE);
    ts_bytes_append(&header, 4, (uint64_t)TS_MIXER_RATE * FRAME_SIZE);
    ts_bytes_append(&header, 2, FRAME_SIZE);
    ts_bytes_append(&header, 2, (uint64_t)8 * SAMPLE_SIZE);
    ts_buffer_puts(&header, "data");
    ts_bytes_append(&header, 4, data_size);
    ts_stream_write(stream, header.data, header.size);
    ts_buffer_free(&header);
}

bool ts_tape_open(TsTape *tape, const char *path, TsReport *report)
{
    *tape = (TsTape){0};
    bool opened = ts_stream_open(&tape->stream, path, report);
    write_header(&tape->stream, LARGEST_DATA);
    return opened;
}

void ts_tape_record(TsTape *tape, TsMixer *mixer, size_t frames)
{
    while (frames) {
        int16_t samples[FRAMES_AT_ONCE * TS_MIXER_CHANNELS];
        size_t count = frames < FRAMES_AT_ONCE ? frames : FRAMES_AT_ONCE;
        ts_mixer_render(mixer, samples, count);
        for (size_t i = 0; i < count * TS_MIXER_CHANNELS; i++) {
            ts_bytes_set(&samples[i], SAMPLE_SIZE, (uint16_t)samples[i]);
        }
        ts_stream_write(&tape->stream, samples, count * FRAME_SIZE);
        tape->data_size += count * FRAME_SIZE;
        frames -= count;
    }
}

void ts_tape_close(TsTape *tape, TsReport *report)
{
    ts_stream_flush(&tape->stream);
    FILE *file = tape->stream.file;
    if (file && tape->data_size < LARGEST_DATA && fseek(file, 0, SEEK_SET) == 0) {
        write_header(&tape->stream, tape->data_size);
    }
    ts_stream_close(&tape->stream, report);
}
