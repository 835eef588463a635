/* A typist is never held up, and a flood gets a small share of the time. */
#include "support/check.h"

#include "term/pacer.h"

#include <math.h>

/* Reads so many keys, works on them, and returns when the next read may be. */
static Millis take(Throttle *throttle, Millis now, int keys, Millis work)
{
    throttle_count_read(throttle, now);
    for (int i = 0; i < keys; i++)
        throttle_count_key(throttle, now);
    return fmax(throttle_next_read(throttle, now + work), now + work);
}

TEST(the_fastest_key_repeat_is_never_held_up_even_by_slow_frames)
{
    Throttle throttle = {0};
    for (int now = 0; now < 60000; now += 10) {
        assert_true(take(&throttle, now, 1, 4) == now + 4);
        assert_true(take(&throttle, now + 5, 0, 4) == now + 9); /* the answer to a frame */
    }
    assert_true(take(&throttle, 60000, 50, 4) == 60004);
}

static double share_of_time(int keys, Millis work)
{
    static const int READS = 100000;
    Throttle throttle = {0};
    Millis now = 0;
    for (int i = 0; i < READS; i++)
        now = take(&throttle, now, keys, work);
    return READS * work / now;
}

TEST(a_flood_gets_little_however_it_is_cut_up)
{
    assert_true(share_of_time(256, 0.2) < 0.04);
    assert_true(share_of_time(256, 20) < 0.04);
    assert_true(share_of_time(1, 0.01) < 0.04);
    assert_true(share_of_time(0, 0.01) < 0.04);
}

TEST(a_flood_is_soon_forgotten)
{
    Throttle throttle = {0};
    Millis next = take(&throttle, 0, 1000000, 500);
    assert_true(next == 1500);
    assert_true(take(&throttle, next, 1, 1) == next + 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_fastest_key_repeat_is_never_held_up_even_by_slow_frames),
        cmocka_unit_test(a_flood_gets_little_however_it_is_cut_up),
        cmocka_unit_test(a_flood_is_soon_forgotten),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
