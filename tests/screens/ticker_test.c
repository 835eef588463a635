/* Frames come when they are asked for, and a key is answered early without speeding the game. */
#include "support/check.h"

#include "screens/play/ticker.h"

static int ticks_in_a_minute(int speed, Millis interval)
{
    Ticker ticker = {0};
    int ticks = 0;
    for (int i = 0; i * interval < 59990; i++)
        ticks += ticker_take(&ticker, i * interval, speed);
    return ticks + ticker_take(&ticker, 59990, speed);
}

TEST(the_rate_does_not_depend_on_how_often_it_is_asked)
{
    assert_int_equal(ticks_in_a_minute(100, 1), 3600);
    assert_int_equal(ticks_in_a_minute(100, 73), 3600);
    assert_int_equal(ticks_in_a_minute(50, 7), 1800);
}

TEST(a_frame_is_as_many_ticks_as_were_asked_for)
{
    Ticker ticker = {0};
    for (int frame = 0; frame < 100; frame++) {
        int ticks = 2 + frame % 3;
        assert_int_equal(ticker_take(&ticker, ticker_frame_time(&ticker, ticks) + 1, 100), ticks);
    }
}

TEST(a_key_gets_its_tick_at_once)
{
    Ticker ticker = {0};
    assert_int_equal(ticker_take(&ticker, 1, 100), 1);
    assert_int_equal(ticker_take(&ticker, 2, 100), 0);
    ticker.hurried = true;
    assert_true(ticker_frame_time(&ticker, 4) <= 2);
    assert_int_equal(ticker_take(&ticker, 2, 100), 1);
    assert_false(ticker.hurried);
}

TEST(no_flood_of_keys_gains_more_than_one_tick)
{
    Ticker ticker = {0};
    int ticks = 0;
    for (int now = 0; now < 10000; now++) {
        ticker.hurried = true;
        ticks += ticker_take(&ticker, now, 100);
    }
    assert_int_equal(ticks, 601);
}

TEST(a_long_delay_is_not_made_up)
{
    Ticker ticker = {0};
    assert_in_range(ticker_take(&ticker, 5000, 100), 6, 7);
    assert_true(ticker.next > 5000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rate_does_not_depend_on_how_often_it_is_asked),
        cmocka_unit_test(a_frame_is_as_many_ticks_as_were_asked_for),
        cmocka_unit_test(a_key_gets_its_tick_at_once),
        cmocka_unit_test(no_flood_of_keys_gains_more_than_one_tick),
        cmocka_unit_test(a_long_delay_is_not_made_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
