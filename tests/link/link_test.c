#include "base/random.h"
#include "link/link.h"
#include "tests/support/test.h"

static const TsLinkMessage MESSAGES[] = {
    {.kind = TS_LINK_FILE, .path = "/地图/a b.tmx", .bytes = "<map>\0\xff", .size = 7},
    {.kind = TS_LINK_FILE, .path = "empty.tmx"},
    {.kind = TS_LINK_START},
    {.kind = TS_LINK_PROBLEM, .severity = TS_ERROR, .path = "a.tmx", .line = 12, .text = "50%s"},
    {.kind = TS_LINK_PROBLEM, .text = ""},
    {.kind = TS_LINK_STARTED},
    {.kind = TS_LINK_OUTCOME, .text = "won", .tick = INT64_C(1) << 40},
    {.kind = TS_LINK_QUIT},
};

static TsBuffer conversation(void)
{
    TsBuffer out = {0};
    for (size_t i = 0; i < TS_COUNT(MESSAGES); i++) {
        ts_link_write(&out, &MESSAGES[i]);
    }
    test_own(out.data);
    return out;
}

static void assert_same(const TsLinkMessage *read, const TsLinkMessage *sent)
{
    ck_assert_int_eq(read->kind, sent->kind);
    ck_assert_pstr_eq(read->path, sent->path);
    ck_assert_pstr_eq(read->text, sent->text);
    ck_assert_uint_eq(read->size, sent->size);
    ck_assert_mem_eq(read->bytes, sent->size ? sent->bytes : "", sent->size);
    ck_assert_int_eq(read->severity, sent->severity);
    ck_assert_int_eq(read->line, sent->line);
    ck_assert_int_eq(read->tick, sent->tick);
}

#define FEED(reader, literal) ts_link_feed(reader, literal, sizeof(literal) - 1)

TEST(messages_arrive_whole_in_pieces_of_any_size)
{
    TsBuffer sent = conversation();
    for (size_t piece = 1; piece <= sent.size; piece++) {
        TsLinkReader reader = {0};
        size_t count = 0;
        for (size_t at = 0; at < sent.size; at += piece) {
            ts_link_feed(&reader, sent.data + at, piece < sent.size - at ? piece : sent.size - at);
            for (TsLinkMessage message; ts_link_next(&reader, &message);) {
                assert_same(&message, &MESSAGES[count++]);
            }
        }
        ck_assert_uint_eq(count, TS_COUNT(MESSAGES));
        ck_assert_ptr_null(reader.fault);
        ts_link_reader_free(&reader);
    }
}

TEST(unknown_kinds_and_fields_are_passed_over)
{
    TsLinkReader reader = {0};
    FEED(&reader, "TS\1\x63\3\0\0\0xyz");
    FEED(&reader, "TS\1\5\x10\0\0\0\x63\1\0\0\0?\0\1\3\0\0\0won\0");
    TsLinkMessage message;
    ck_assert(ts_link_next(&reader, &message));
    assert_same(&message, &(TsLinkMessage){.kind = TS_LINK_OUTCOME, .text = "won"});
    ts_link_reader_free(&reader);
}

#define assert_fault(literal, cause) assert_fault_in(literal, sizeof(literal) - 1, cause)

static void assert_fault_in(const char *bytes, size_t size, const char *cause)
{
    TsLinkReader reader = {0};
    TsLinkMessage message;
    ts_link_feed(&reader, bytes, size);
    ck_assert(!ts_link_next(&reader, &message));
    assert_contains(reader.fault, cause);
    FEED(&reader, "TS\1\1\0\0\0\0");
    ck_assert(!ts_link_next(&reader, &message));
    ts_link_reader_free(&reader);
}

TEST(faults_are_named_and_final)
{
    assert_fault("Segmentation fault\n", "something other than");
    assert_fault("TS\2\1\0\0\0\0", "different versions");
    assert_fault("TS\1\0\xff\xff\xff\xff", "larger than");
    assert_fault("TS\1\0\0\0\0\0", "damaged");
    assert_fault("TS\1\0\7\0\0\0\0\2\0\0\0a\0", "damaged");
    assert_fault("TS\1\0\7\0\0\0\0\1\0\0\0ab", "damaged");
    assert_fault("TS\1\0\7\0\0\0\0\1\0\0\0\0\0", "damaged");
    assert_fault("TS\1\1\x0e\0\0\0\3\x08\0\0\0\x09\0\0\0\0\0\0\0\0", "damaged");
}

TEST(damage_never_yields_a_message_without_its_fields)
{
    TsRandom random = ts_random_seeded(7, 0);
    for (int i = 0; i < 2000; i++) {
        TsBuffer sent = conversation();
        sent.data[ts_random_below(&random, (uint32_t)sent.size)] =
            (char)ts_random_below(&random, 9);
        TsLinkReader reader = {0};
        ts_link_feed(&reader, sent.data, sent.size);
        for (TsLinkMessage message; ts_link_next(&reader, &message);) {
            ck_assert(message.kind != TS_LINK_FILE || (message.path && message.size < sent.size));
            ck_assert(message.kind != TS_LINK_PROBLEM || message.text);
            ck_assert_int_le(message.severity, TS_ERROR);
        }
        ts_link_reader_free(&reader);
    }
}

TEST(a_reader_does_not_keep_what_was_taken)
{
    TsBuffer sent = conversation();
    TsLinkReader reader = {0};
    for (int i = 0; i < 100; i++) {
        ts_link_feed(&reader, sent.data, sent.size);
        for (TsLinkMessage message; ts_link_next(&reader, &message);) {
            ck_assert_uint_eq(reader.received.size, sent.size);
        }
    }
    ts_link_reader_free(&reader);
}
