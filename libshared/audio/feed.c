#include "audio/feed.h"

enum { MOST_AT_ONCE = TS_FEED_FRAMES / 4 };

TsFeed *ts_feed_new(TsBuffer *bytes, const char *name, double loop_start, TsReport *report)
{
    TsFeed *feed = TS_NEW(TsFeed);
    feed->bytes = *bytes;
    *bytes = (TsBuffer){0};
    feed->name = ts_strdup(name);
    feed->reader = ts_sound_open(feed->bytes.data, feed->bytes.size, feed->name, report);
    if (!feed->reader) {
        ts_feed_free(feed);
        return NULL;
    }
    feed->ring = ts_sound_format(feed->reader);
    feed->ring.frames = TS_FEED_FRAMES;
    feed->ring.samples = ts_alloc(TS_FEED_FRAMES * (size_t)feed->ring.channels, sizeof(int16_t));
    feed->loops = loop_start >= 0;
    feed->loop_start = feed->loops ? (uint64_t)(loop_start * feed->ring.rate + 0.5) : 0;
    ts_feed_fill(feed, report);
    return feed;
}

void ts_feed_free(TsFeed *feed)
{
    if (feed) {
        ts_sound_close(feed->reader);
        ts_buffer_free(&feed->bytes);
        free(feed->ring.samples);
        free(feed->name);
        free(feed);
    }
}

static size_t read_looping(TsFeed *feed, int16_t *samples, size_t most, TsReport *report)
{
    size_t count = ts_sound_read(feed->reader, samples, most, report);
    if (!count && feed->loops &&
        (ts_sound_seek(feed->reader, feed->loop_start) || ts_sound_seek(feed->reader, 0))) {
        count = ts_sound_read(feed->reader, samples, most, report);
    }
    return count;
}

void ts_feed_fill(TsFeed *feed, TsReport *report)
{
    uint64_t written = feed->written;
    uint64_t limit = feed->needed + TS_FEED_FRAMES;
    limit = limit < written + MOST_AT_ONCE ? limit : written + MOST_AT_ONCE;
    while (written < limit && !feed->ended) {
        size_t at = (size_t)(written % TS_FEED_FRAMES);
        size_t room = TS_FEED_FRAMES - at;
        room = room < limit - written ? room : (size_t)(limit - written);
        size_t count =
            read_looping(feed, feed->ring.samples + at * (size_t)feed->ring.channels, room, report);
        written += count;
        feed->written = written;
        feed->ended = count == 0;
    }
}
