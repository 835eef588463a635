/* Flow control, against links simulated a millisecond at a time. */
#include "support/check.h"

#include "base/vec.h"
#include "term/pacer.h"

enum { FRAME_MS = 16, MOST_FRAMES = 4000 };

typedef struct {
    Pacer pacer;
    Millis latency, frame_cost; /* there and back, and to push one frame through */
    Millis now, busy_until, answers[MOST_FRAMES], worst_queue;
    int asked, answered, sent, withheld;
} Link;

static void offer_frame(Link *link)
{
    if (!pacer_admit(&link->pacer, link->now)) {
        link->withheld++;
        return;
    }
    link->sent++;
    link->busy_until = greater(link->busy_until, link->now) + link->frame_cost;
    link->worst_queue = greater(link->worst_queue, link->busy_until - link->now);
    if (pacer_ask(&link->pacer, link->now) == QUERY_STATUS)
        link->answers[link->asked++] = link->busy_until + link->latency;
}

static void run(Link *link, int duration)
{
    link->sent = link->withheld = 0;
    link->worst_queue = 0;
    for (int i = 0; i < duration; i++, link->now++) {
        for (; link->answered < link->asked && link->answers[link->answered] <= link->now;
             link->answered++)
            pacer_acknowledge(&link->pacer, link->now);
        if (i % FRAME_MS == 0)
            offer_frame(link);
    }
}

TEST(a_far_but_wide_link_loses_no_frame)
{
    static Link link = {.latency = 200, .frame_cost = 1};
    run(&link, 30000);
    assert_int_equal(link.withheld, 0);
    assert_false(link.pacer.poor);
    assert_near(pacer_round_trip(&link.pacer), 201, 1);
}

TEST(a_narrow_link_stays_busy_but_never_falls_behind)
{
    static Link link = {.latency = 80, .frame_cost = 48};
    run(&link, 2000);
    run(&link, 50000);
    assert_true(link.worst_queue < 500);
    assert_true(link.sent * link.frame_cost > 0.75 * 50000);
    assert_true(link.pacer.poor);
}

TEST(one_hiccup_does_not_make_a_link_poor)
{
    static Link link = {.latency = 20, .frame_cost = 1};
    run(&link, 5000);
    link.busy_until = link.now + 1200;
    run(&link, 5000);
    assert_true(link.withheld > 60);
    assert_false(link.pacer.poor);
}

TEST(a_longer_route_is_learned)
{
    static Link link = {.latency = 20, .frame_cost = 1};
    run(&link, 1000);
    link.latency = 200;
    run(&link, 21000);
    run(&link, 5000);
    assert_int_equal(link.withheld, 0);
}

TEST(a_terminal_that_never_answers_is_asked_once_and_never_paced)
{
    static Link link = {.latency = INFINITY};
    run(&link, 10000);
    assert_int_equal(link.withheld, 0);
    assert_int_equal(link.asked, 1);
    assert_true(isinf(pacer_stall_time(&link.pacer)));
}

TEST(after_a_stall_old_answers_are_ignored_until_the_fence)
{
    Pacer pacer = {0};
    pacer_ask(&pacer, 0);
    pacer_acknowledge(&pacer, 100);
    assert_true(isinf(pacer_stall_time(&pacer)));
    pacer_ask(&pacer, 200);
    assert_near(pacer_stall_time(&pacer), 300 + PACER_STALL_MS, 0);
    assert_false(pacer_admit(&pacer, 2300));
    pacer_give_up(&pacer);
    assert_true(pacer_admit(&pacer, 2300));
    assert_int_equal(pacer_ask(&pacer, 2300), QUERY_FENCE);
    assert_int_equal(pacer_ask(&pacer, 2310), QUERY_NONE);
    pacer_acknowledge(&pacer, 2311);
    assert_near(pacer_round_trip(&pacer), 100, 0);
    assert_int_equal(pacer_ask(&pacer, 3300), QUERY_FENCE);
    pacer_pass_fence(&pacer);
    assert_int_equal(pacer_ask(&pacer, 3400), QUERY_STATUS);
    pacer_acknowledge(&pacer, 3500);
    pacer_ask(&pacer, 3500);
    assert_false(pacer_admit(&pacer, 3700));
}

TEST(only_a_poor_link_has_its_bytes_counted)
{
    for (int poor = 0; poor <= 1; poor++) {
        Pacer pacer = {.poor = poor};
        pacer_ask(&pacer, 0);
        pacer_acknowledge(&pacer, 80);
        pacer_ask(&pacer, 100);
        pacer_spend(&pacer, 3000);
        assert_int_equal(pacer_admit(&pacer, 110), !poor);
        pacer_acknowledge(&pacer, 600);
        assert_true(pacer_admit(&pacer, 600));
        assert_int_equal(pacer_room(&pacer) < 3000, poor);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_far_but_wide_link_loses_no_frame),
        cmocka_unit_test(a_narrow_link_stays_busy_but_never_falls_behind),
        cmocka_unit_test(one_hiccup_does_not_make_a_link_poor),
        cmocka_unit_test(a_longer_route_is_learned),
        cmocka_unit_test(a_terminal_that_never_answers_is_asked_once_and_never_paced),
        cmocka_unit_test(after_a_stall_old_answers_are_ignored_until_the_fence),
        cmocka_unit_test(only_a_poor_link_has_its_bytes_counted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
