/* The messages between editor and game, arriving in two pieces. */
#include "base/text.h"
#include "link/link.h"
#include "link/sight.h"
#include "link/take.h"
#include "tests/fuzz/fuzz.h"

static void require_reads_back(const TsLinkMessage *message)
{
    TsBuffer bytes = {0};
    TsLinkReader reader = {0};
    TsLinkMessage again;
    ts_link_write(&bytes, message);
    ts_link_feed(&reader, bytes.data, bytes.size);
    fuzz_require(ts_link_next(&reader, &again) && again.kind == message->kind &&
                     ts_equal(again.path, message->path) && ts_equal(again.text, message->text) &&
                     again.size == message->size && again.tick == message->tick,
                 "a message that was read can be sent on");
    ts_link_reader_free(&reader);
    ts_buffer_free(&bytes);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsSight sight = {0};
    ts_sight_read(&sight, data, size);
    ts_sight_free(&sight);
    TsTake take = {0};
    ts_take_read(&take, 0, 0, data, size);
    ts_take_read(&take, take.trail.tick / 2, take.run.size / 2, data, size);
    ts_take_free(&take);
    TsLinkReader reader = {0};
    size_t ends[] = {0, size / 2, size};
    for (size_t i = 1; i < TS_COUNT(ends); i++) {
        ts_link_feed(&reader, data + ends[i - 1], ends[i] - ends[i - 1]);
        for (TsLinkMessage message; ts_link_next(&reader, &message);) {
            require_reads_back(&message);
        }
    }
    ts_link_reader_free(&reader);
    return 0;
}
