#include "asset/sound_decoder.h"
#include "base/bytes.h"
#include "base/i18n.h"

enum { RIFF_HEADER_SIZE = 12, CHUNK_HEADER_SIZE = 8 };
enum { CHANNELS_AT = 2, RATE_AT = 4, BITS_AT = 14, FORMAT_SIZE = 16, SUBFORMAT_AT = 24 };
enum { PCM = 1, FLOATING = 3, A_LAW = 6, MU_LAW = 7, EXTENSIBLE = 0xfffe };

/* Programs that write to a pipe cannot know the size, and declare one at least this large. */
#define UNKNOWN_SIZE 0x7fff0000U

typedef struct Chunk {
    const unsigned char *bytes;
    size_t size;
    bool cut_off;
} Chunk;

typedef double SampleReader(uint64_t bits, size_t width);

static double read_unsigned(uint64_t bits, size_t width)
{
    return (double)bits / (double)(UINT64_C(1) << (8 * width - 1)) - 1;
}

static double read_signed(uint64_t bits, size_t width)
{
    return read_unsigned(bits ^ UINT64_C(1) << (8 * width - 1), width);
}

static double read_floating(uint64_t bits, size_t width)
{
    if (width == sizeof(float)) {
        uint32_t narrow = (uint32_t)bits;
        float single;
        memcpy(&single, &narrow, sizeof single);
        return (double)single;
    }
    double value;
    memcpy(&value, &bits, sizeof value);
    return value;
}

/* Both laws of ITU-T G.711 hold a sign, three bits of exponent and four of mantissa. */
static double read_a_law(uint64_t bits, size_t width)
{
    (void)width;
    unsigned code = (unsigned)bits ^ 0x55U;
    unsigned exponent = code >> 4 & 7;
    unsigned level = (code & 15) * 16 + 8;
    level = exponent ? (level + 256) << (exponent - 1) : level;
    return level / (code & 0x80 ? 32768.0 : -32768.0);
}

static double read_mu_law(uint64_t bits, size_t width)
{
    (void)width;
    unsigned code = (unsigned)bits ^ 0xffU;
    unsigned level = (((code & 15) * 8 + 132) << (code >> 4 & 7)) - 132;
    return level / (code & 0x80 ? -32768.0 : 32768.0);
}

static SampleReader *reader_for(Chunk format, size_t width)
{
    static const struct {
        unsigned encoding;
        size_t width;
        SampleReader *read;
    } readers[] = {
        {PCM, 1, read_unsigned}, {PCM, 2, read_signed},        {PCM, 3, read_signed},
        {PCM, 4, read_signed},   {FLOATING, 4, read_floating}, {FLOATING, 8, read_floating},
        {A_LAW, 1, read_a_law},  {MU_LAW, 1, read_mu_law},
    };
    uint64_t encoding = ts_bytes_get(format.bytes, 2);
    if (encoding == EXTENSIBLE && format.size >= SUBFORMAT_AT + 2) {
        encoding = ts_bytes_get(format.bytes + SUBFORMAT_AT, 2);
    }
    for (size_t i = 0; i < TS_COUNT(readers); i++) {
        if (readers[i].encoding == encoding && readers[i].width == width) {
            return readers[i].read;
        }
    }
    return NULL;
}

static Chunk find_chunk(const unsigned char *bytes, size_t size, const char *name)
{
    size_t at = RIFF_HEADER_SIZE;
    while (at + CHUNK_HEADER_SIZE <= size) {
        size_t declared = (size_t)ts_bytes_get(bytes + at + 4, 4);
        size_t left = size - at - CHUNK_HEADER_SIZE;
        size_t present = declared < left ? declared : left;
        if (memcmp(bytes + at, name, 4) == 0) {
            bool cut_off = present < declared && declared < UNKNOWN_SIZE;
            return (Chunk){bytes + at + CHUNK_HEADER_SIZE, present, cut_off};
        }
        at += CHUNK_HEADER_SIZE + present + present % 2;
    }
    return (Chunk){0};
}

typedef struct Wav {
    Chunk data;
    SampleReader *read;
    size_t width;
    size_t frames, next;
} Wav;

static size_t read_frames(TsSoundReader *reader, int16_t *samples, size_t most, TsReport *report)
{
    Wav *wav = reader->state;
    size_t channels = (size_t)reader->source_channels;
    size_t count = wav->frames - wav->next < most ? wav->frames - wav->next : most;
    const unsigned char *at = wav->data.bytes + wav->next * channels * wav->width;
    for (size_t i = 0; i < count; i++) {
        double frame[TS_SOUND_MOST_CHANNELS];
        for (size_t channel = 0; channel < channels; channel++, at += wav->width) {
            frame[channel] = wav->read(ts_bytes_get(at, wav->width), wav->width);
        }
        samples = ts_sound_put_frame(reader, frame, samples);
    }
    wav->next += count;
    if (!count && wav->data.cut_off) {
        ts_warn(report, reader->name, 0, _("the end of the sound is cut off"));
    }
    return count;
}

static bool seek_frame(TsSoundReader *reader, uint64_t frame)
{
    Wav *wav = reader->state;
    wav->next = frame < wav->frames ? (size_t)frame : wav->next;
    return frame < wav->frames;
}

bool ts_sound_open_wav(TsSoundReader *reader, const unsigned char *bytes, size_t size,
                       TsReport *report)
{
    Chunk format = find_chunk(bytes, size, "fmt ");
    Chunk data = find_chunk(bytes, size, "data");
    if (format.size < FORMAT_SIZE || !data.bytes) {
        return ts_fail(report, reader->name, 0,
                       _("the WAV file is cut off or damaged before its samples"));
    }
    size_t width = ((size_t)ts_bytes_get(format.bytes + BITS_AT, 2) + 7) / 8;
    SampleReader *read = reader_for(format, width);
    if (!read) {
        return ts_fail(report, reader->name, 0,
                       _("the WAV file's encoding is not supported: save it as 16-bit PCM"));
    }
    if (!ts_sound_set_format(reader, (int64_t)ts_bytes_get(format.bytes + RATE_AT, 4),
                             (int64_t)ts_bytes_get(format.bytes + CHANNELS_AT, 2), report)) {
        return false;
    }
    Wav *wav = reader->state = TS_NEW(Wav);
    *wav = (Wav){data, read, width, data.size / (width * (size_t)reader->source_channels)};
    reader->read = read_frames;
    reader->seek = seek_frame;
    return true;
}
