#include "base/arena.h"
#include "base/hash.h"
#include "base/names.h"
#include "base/number.h"
#include "base/random.h"
#include "tests/support/test.h"

TEST(an_array_keeps_its_order_through_inserts_and_removals)
{
    TS_ARRAY(char) letters = {0};
    for (const char *letter = "bcxde"; *letter; letter++) {
        ts_array_push(&letters, *letter);
    }
    ts_array_insert(&letters, 0, 'a');
    ts_array_remove(&letters, 3);
    ts_array_insert(&letters, letters.count, '\0');
    ck_assert_str_eq(letters.items, "abcde");
    ts_array_free(&letters);
}

TEST(sizes_that_overflow_are_refused_and_lose_nothing)
{
    volatile size_t huge = SIZE_MAX / 2;
    TS_ARRAY(int) numbers = {0};
    ts_array_push(&numbers, 7);
    ck_assert(!ts_array_try_reserve(&numbers, huge));
    ck_assert_int_eq(numbers.items[0], 7);
    ts_array_free(&numbers);

    TsArena arena = {0};
    ck_assert_ptr_null(ts_arena_try_alloc(&arena, huge, 4));
    TsBuffer buffer = {0};
    ts_buffer_puts(&buffer, "kept");
    ck_assert_ptr_null(ts_buffer_reserve(&buffer, 2 * huge));
    ck_assert(buffer.failed);
    ck_assert_str_eq(buffer.data, "kept");
    ts_buffer_free(&buffer);
}

TEST(a_buffer_always_ends_in_nul)
{
    TsBuffer buffer = {0};
    ck_assert_str_eq(ts_buffer_text(&buffer), "");
    for (int i = 0; i < 1000; i++) {
        ts_buffer_printf(&buffer, "%03d", i);
        ck_assert_uint_eq(strlen(buffer.data), buffer.size);
    }
    ts_buffer_truncate(&buffer, 6);
    ck_assert_str_eq(test_own(ts_buffer_take(&buffer)), "000001");
    ck_assert_uint_eq(buffer.size, 0);
}

TEST(arena_pieces_are_zeroed_aligned_and_apart)
{
    enum { PIECES = 300 };
    TsArena arena = {0};
    unsigned char *pieces[PIECES];
    for (size_t i = 0; i < PIECES; i++) {
        size_t size = 1 + i * i;
        pieces[i] = ts_arena_alloc(&arena, size, sizeof(double));
        ck_assert_uint_eq((uintptr_t)pieces[i] % _Alignof(double), 0);
        ck_assert(!pieces[i][0] && !pieces[i][size * sizeof(double) - 1]);
        memset(pieces[i], (int)(i | 1), size * sizeof(double));
        ck_assert_str_eq(ts_arena_strndup(&arena, "abc", 2), "ab");
    }
    for (size_t i = 0; i < PIECES; i++) {
        ck_assert_uint_eq(pieces[i][0], (i | 1) & 0xff);
    }
    ts_arena_free(&arena);
}

typedef struct Card {
    uint32_t rank, place;
} Card;

static int by_rank(const void *a, const void *b)
{
    return (int)((const Card *)a)->rank - (int)((const Card *)b)->rank;
}

TEST(sorting_is_stable_and_loses_nothing)
{
    static Card cards[2000];
    TsRandom random = ts_random_seeded(1, 0);
    for (uint32_t count = 0; count <= TS_COUNT(cards); count += 1 + count / 2) {
        uint64_t balance = 0;
        for (uint32_t i = 0; i < count; i++) {
            cards[i] = (Card){ts_random_below(&random, 9), i};
            balance += ts_hash_integer(cards[i].rank, (uint64_t)i << 8);
        }
        ts_sort(cards, count, sizeof *cards, by_rank);
        for (uint32_t i = 0; i < count; i++) {
            balance -= ts_hash_integer(cards[i].rank, (uint64_t)cards[i].place << 8);
            int order = i ? by_rank(&cards[i - 1], &cards[i]) : -1;
            ck_assert(order < 0 || (order == 0 && cards[i - 1].place < cards[i].place));
        }
        ck_assert_uint_eq(balance, 0);
    }
}

TEST(an_index_agrees_with_a_plain_array)
{
    enum { KEYS = 120 };
    uint32_t model[KEYS] = {0};
    TsIndex index = {0};
    TsIndex copy = {0};
    TsRandom random = ts_random_seeded(2, 0);
    for (uint32_t step = 1; step < 5000; step++) {
        int32_t key = (int32_t)ts_random_below(&random, KEYS);
        model[key] = ts_random_below(&random, 2) * step;
        if (model[key]) {
            ts_index_set(&index, ts_index_key(-key, key), step);
        } else {
            ts_index_remove(&index, ts_index_key(-key, key));
        }
        ts_index_copy(&copy, &index);
        uint32_t found[KEYS];
        size_t count = 0;
        for (key = 0; key < KEYS; key++) {
            const uint32_t *value = ts_index_find(&copy, ts_index_key(-key, key));
            found[key] = value ? *value : 0;
            count += value != NULL;
        }
        ck_assert(memcmp(found, model, sizeof model) == 0 && count == index.count);
    }
    ts_index_clear(&index);
    ck_assert_uint_eq(index.count, 0);
    ts_index_free(&index);
    ts_index_free(&copy);
}

TEST(a_table_keeps_keys_in_the_order_first_set)
{
    TsTable table = {0};
    for (int i = 0; i < 500; i++) {
        free(ts_table_set(&table, ts_integer_text(i % 300).text, ts_format("value %d", i)));
    }
    ck_assert_uint_eq(table.entries.count, 300);
    ck_assert_str_eq(table.entries.items[299].key, "299");
    ck_assert_str_eq(ts_table_get(&table, "7"), "value 307");
    ck_assert_ptr_null(ts_table_find(&table, "300"));
    ts_table_free(&table, free);
}

TEST(names_stay_distinct_even_where_their_hashes_collide)
{
    enum { COUNT = 200000 };
    TsNames names = {0};
    int collisions = 0;
    int wrong = 0;
    for (int i = 0; i < COUNT; i++) {
        TsNumberText text = ts_integer_text(i);
        TsName name = ts_names_add(&names, text.text);
        collisions += name != (TsName)ts_hash_text(TS_HASH_SEED, text.text);
        wrong += strcmp(ts_names_text(&names, name), text.text) != 0 ||
                 ts_names_find(&names, text.text) != name;
    }
    ck_assert_int_gt(collisions, 0);
    ck_assert_int_eq(wrong, 0);
    ck_assert(!ts_names_add(&names, "") && !ts_names_find(&names, "absent"));
    ts_names_free(&names);
}
