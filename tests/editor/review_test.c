/* The last playtest in the editor, with the test in the game's place. */
#include "editor/document/review.h"

#include "editor/document/retrial.h"
#include "tests/editor/fixture.h"

#define RUN "map maps/start.tmx\n0 right 1\n10 jump 1\n"

static void keep_trail(gpointer kept, TsTrail *trail)
{
    ts_trail_copy(kept, trail);
}

static void tell(TsReview *review, const TsTake *take, int32_t from, size_t kept)
{
    TsBuffer bytes = {0};
    ts_take_write(take, from, kept, &bytes);
    ts_review_hear(review, &(TsLinkMessage){TS_LINK_TAKE, .bytes = bytes.data, bytes.size,
                                            .tick = from, (int64_t)kept});
    ts_buffer_free(&bytes);
}

static TsTake play(const Fixture *fixture)
{
    TsTake take = {.length = 60};
    TsReview *review = ts_workbench_review(fixture->workbench);
    ts_buffer_puts(&take.run, RUN);
    ts_retrial_start(fixture->workbench, RUN, 60, 0, keep_trail, &take.trail);
    while (!take.trail.tick) {
        g_main_context_iteration(NULL, TRUE);
    }
    ts_review_begin(review, &(TsPlayPlan){0});
    tell(review, &take, 0, 0);
    return take;
}

static void await_verdict(TsReview *review, const char *part)
{
    while (!strstr(ts_review_verdict(review), part)) {
        g_main_context_iteration(NULL, TRUE);
    }
}

static double highest(const TsTrail *trail)
{
    double least = INFINITY;
    for (size_t i = 0; i < trail->footprints.count; i++) {
        least = ts_min(least, trail->footprints.items[i].y);
    }
    return least;
}

TEST(an_unsaved_change_of_the_jump_gives_a_new_path_beside_the_old)
{
    Fixture fixture = fixture_new();
    TsReview *review = ts_workbench_review(fixture.workbench);
    TsTake take = play(&fixture);
    ck_assert_ptr_null(ts_review_old_path(review));
    ts_map_document_select(fixture.map_document, &(int32_t){1}, 1);
    set_field(fixture.workbench, fixture.document, "mover.jump-speed", "400");
    await_verdict(review, "another path from 0.2 s");
    ck_assert_int_eq(ts_trails_part_at(ts_review_old_path(review), ts_review_new_path(review)), 11);
    ck_assert_double_lt(highest(ts_review_old_path(review)),
                        highest(ts_review_new_path(review)) - 50);

    ts_buffer_puts(&take.run, "60 @hash 0123456789abcdef\n");
    tell(review, &take, 61, strlen(RUN));
    ck_assert_ptr_nonnull(ts_review_old_path(review));
    ts_document_undo(fixture.document);
    await_verdict(review, "the same path");

    size_t kept = take.run.size;
    ts_buffer_puts(&take.run, "60 left 1\n");
    tell(review, &take, 61, kept);
    ck_assert_str_eq(ts_review_verdict(review), "");
    ts_take_free(&take);
    fixture_free(&fixture);
}

TEST(playing_on_from_the_past_keeps_the_attempt_that_was_given_up)
{
    Fixture fixture = fixture_new();
    TsReview *review = ts_workbench_review(fixture.workbench);
    TsTake take = play(&fixture);
    ck_assert_int_eq(ts_review_next_mark(review, 5, false)->tick, 11);
    g_autofree char *text =
        ts_mark_text(&ts_review_take(review)->trail, ts_review_next_mark(review, 12, true));
    ck_assert_str_eq(text, "p1 enters “jump”");
    ts_trail_cut(&take.trail, 20);
    tell(review, &take, 21, take.run.size);
    ck_assert(ts_review_old_path(review)->tick == 60 && ts_review_new_path(review)->tick == 20);
    ts_review_show(review, false);
    ck_assert(!ts_review_old_path(review) && !ts_review_new_path(review));
    ts_take_free(&take);
    fixture_free(&fixture);
}

TEST(a_retrial_ends_with_a_death_that_the_playtest_did_not_have)
{
    Fixture fixture = fixture_new();
    for (size_t deaths = 0; deaths < 2; deaths++) {
        TsTrail trail = {0};
        ts_retrial_start(fixture.workbench, "map maps/start.tmx\nat 100,9000\n", 2000, deaths,
                         keep_trail, &trail);
        while (!trail.tick) {
            g_main_context_iteration(NULL, TRUE);
        }
        ck_assert_uint_eq(ts_trail_deaths(&trail, 0), 1);
        ck_assert_int_eq(trail.tick,
                         deaths ? 2000 : ts_trail_last(&trail, TS_MARK_DEATH, INT32_MAX)->tick);
        ts_trail_free(&trail);
    }
    fixture_free(&fixture);
}
