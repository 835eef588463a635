/* The rules of the latched controls, played on real terrain. */
#include "hands.h"
#include "support/check.h"

#include "base/memory.h"

#define TEN "##########"
#define FLAT "[map]\n\n          @\n" TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"
#define CLIFF "[map]\n\n @\n#####\n\n\n\n" TEN TEN TEN "\n"
#define LEDGE "[map]\n\n     @\n--------------------\n\n\n" TEN TEN "\n"
#define SHAFT "#    #\n#    #\n#    #\n#    #\n#    #\n"

static Hands latched(const char *level)
{
    return hands_open(level, SCHEME_AUTO);
}

TEST(a_direction_runs_until_another_or_down)
{
    Hands hands = latched(FLAT);
    hands_tap(&hands, 'd');
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT | BUTTON_CAREFUL);
    hands_wait(&hands, 4000);
    assert_int_equal(controls_latched_direction(&hands.controls), 1);
    hands_tap(&hands, 'a');
    assert_int_equal(hands_tick(&hands), BUTTON_LEFT | BUTTON_CAREFUL);
    hands_tap(&hands, 's');
    assert_int_equal(hands_tick(&hands), BUTTON_CAREFUL);
    assert_int_equal(controls_latched_direction(&hands.controls), 0);
    hands_close(&hands);
}

TEST(a_held_key_stops_soon_after_its_last_repeat_on_any_keyboard)
{
    const struct {
        Millis delay, gap, patience;
    } keyboards[] = {
        {250, 30, 120}, {660, 40, 120}, {500, 90, 160}, {1000, 190, 250}, {150, 30, 220}};
    for (int i = 0; i < COUNT_OF(keyboards); i++) {
        Hands hands = latched(FLAT);
        hands_hold(&hands, 'd', keyboards[i].delay, 6, keyboards[i].gap);
        hands_wait(&hands, keyboards[i].patience - 2);
        assert_int_equal(hands_direction(&hands), 1);
        hands_wait(&hands, 20);
        assert_int_equal(hands_direction(&hands), 0);
        hands_close(&hands);
    }
}

TEST(taps_are_not_taken_for_a_held_key)
{
    const Millis gaps[] = {120, 300};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        Hands hands = latched(FLAT);
        hands_hold(&hands, 'd', gaps[i], 3, gaps[i]);
        hands_wait(&hands, 1000);
        assert_int_equal(hands_direction(&hands), 1);
        hands_close(&hands);
    }
}

TEST(a_late_repeat_is_held_again_but_a_later_press_latches)
{
    const Millis gaps[] = {280, 320};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        Hands hands = latched(FLAT);
        hands_hold(&hands, 'd', 500, 4, 30);
        hands_wait(&hands, gaps[i]);
        assert_int_equal(hands_direction(&hands), 0);
        hands_tap(&hands, 'd');
        assert_true(hands_tick(&hands) & BUTTON_RIGHT);
        hands_wait(&hands, 500);
        assert_int_equal(hands_direction(&hands), i);
        hands_close(&hands);
    }
}

TEST(any_other_key_ends_the_repeats_and_so_latches)
{
    const Key others[] = {' ', 'z', KEYCODE_RIGHT};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Hands hands = latched(FLAT);
        hands_hold(&hands, 'd', 500, 4, 30);
        hands_tap(&hands, others[i]);
        hands_wait(&hands, 2000);
        assert_int_equal(hands_direction(&hands), 1);
        hands_close(&hands);
    }
}

TEST(a_run_halts_at_a_brink_however_long_the_key_is_held)
{
    Hands hands = latched(CLIFF);
    hands_hold(&hands, 'd', 660, 30, 40);
    hands_wait(&hands, 1000);
    assert_near(hands_position(&hands).x, 5, 0.5);
    assert_near(hands_position(&hands).y, 4, 0);
    hands_close(&hands);
}

TEST(a_lone_press_at_a_brink_steps_off)
{
    Hands hands = latched(CLIFF);
    hands_hold(&hands, 'd', 1500, 1, 0);
    hands_wait(&hands, 190);
    assert_true(hands.world->player.at_brink);
    hands_wait(&hands, 800);
    assert_near(hands_position(&hands).y, 12, 0);
    assert_true(hands_tick(&hands) & BUTTON_CAREFUL);
    hands_close(&hands);
}

TEST(a_key_let_go_at_a_brink_leaves_the_player_ready_to_jump_or_step)
{
    const Key keys[] = {' ', 'd'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Hands hands = latched(CLIFF);
        hands_hold(&hands, 'd', 660, 10, 40);
        hands_wait(&hands, 1000);
        assert_int_equal(controls_latched_direction(&hands.controls), 1);
        hands_tap(&hands, keys[i]);
        hands_wait(&hands, 1300);
        assert_near(hands_position(&hands).y, 12, 0);
        assert_true(hands_position(&hands).x > 18);
        hands_close(&hands);
    }
}

TEST(down_stops_first_and_drops_only_when_pressed_afresh)
{
    Hands hands = latched(LEDGE);
    hands_tap(&hands, 'd');
    hands_wait(&hands, 300);
    hands_hold(&hands, 's', 500, 10, 40);
    hands_wait(&hands, 400);
    assert_near(hands_position(&hands).y, 4, 0);
    hands_tap(&hands, 's');
    hands_wait(&hands, 700);
    assert_near(hands_position(&hands).y, 10, 0);
    hands_close(&hands);
}

TEST(a_jump_is_full_and_a_hop_is_short)
{
    const struct {
        Key key;
        double least, most;
    } leaps[] = {{' ', 8.9, 9.1}, {'x', 4, 6}};
    for (int i = 0; i < COUNT_OF(leaps); i++) {
        Hands hands = latched(FLAT);
        hands_tap(&hands, leaps[i].key);
        hands_wait(&hands, 2000);
        assert_int_equal(hands.jumps, 1);
        assert_true(4 - hands.highest > leaps[i].least && 4 - hands.highest < leaps[i].most);
        hands_close(&hands);
    }
}

TEST(a_jump_waits_ten_ticks_for_the_landing)
{
    const Millis pressed[] = {600, 750};
    for (int i = 0; i < COUNT_OF(pressed); i++) {
        Hands hands = latched(FLAT);
        hands_hold(&hands, ' ', pressed[i], 1, 0);
        hands_wait(&hands, 2000);
        assert_int_equal(hands.jumps, 1 + i);
        hands_close(&hands);
    }
}

TEST(repeats_of_jump_cancel_the_one_that_waits)
{
    Hands hands = latched(FLAT);
    hands_hold(&hands, ' ', 750, 40, 40);
    hands_wait(&hands, 1000);
    assert_int_equal(hands.jumps, 1);
    hands_close(&hands);
}

TEST(a_chimney_is_climbed_by_jump_alone_at_any_easy_rhythm)
{
    for (int rhythm = 250; rhythm <= 600; rhythm += 50) {
        Hands hands = latched("[map]\n" SHAFT SHAFT SHAFT SHAFT "# @  #\n######\n");
        hands_tap(&hands, 'd');
        hands_hold(&hands, ' ', rhythm, 14, rhythm);
        assert_that(hands.highest < 0, "a jump every %d ms reached only y = %g", rhythm,
                    hands.highest);
        hands_close(&hands);
    }
}

TEST(a_step_is_one_column)
{
    Hands hands = latched(FLAT);
    const char *keys = "....,,.,,,,,.";
    for (int column = 10; *keys; keys++) {
        hands_tap(&hands, (Key)*keys);
        hands_wait(&hands, 400);
        column += *keys == '.' ? 1 : -1;
        assert_near(hands_position(&hands).x, column + 0.5, 0.25);
    }
    hands_close(&hands);
}

TEST(death_and_retry_stop_the_run)
{
    Hands hands = latched("[map]\n\n @\n#####^^^^^^^^^^^^^^^^^^^^\n" TEN TEN TEN "\n");
    hands_tap(&hands, 'd');
    hands_tap(&hands, ' ');
    hands_wait(&hands, 3000);
    assert_int_equal(hands.world->tally.deaths, 1);
    assert_near(hands_position(&hands).x, 1.5, 0);
    hands_tap(&hands, 'd');
    hands_tap(&hands, 'r');
    assert_int_equal(hands_tick(&hands), BUTTON_RETRY | BUTTON_CAREFUL);
    assert_int_equal(hands_tick(&hands), BUTTON_CAREFUL);
    hands_close(&hands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_direction_runs_until_another_or_down),
        cmocka_unit_test(a_held_key_stops_soon_after_its_last_repeat_on_any_keyboard),
        cmocka_unit_test(taps_are_not_taken_for_a_held_key),
        cmocka_unit_test(a_late_repeat_is_held_again_but_a_later_press_latches),
        cmocka_unit_test(any_other_key_ends_the_repeats_and_so_latches),
        cmocka_unit_test(a_run_halts_at_a_brink_however_long_the_key_is_held),
        cmocka_unit_test(a_lone_press_at_a_brink_steps_off),
        cmocka_unit_test(a_key_let_go_at_a_brink_leaves_the_player_ready_to_jump_or_step),
        cmocka_unit_test(down_stops_first_and_drops_only_when_pressed_afresh),
        cmocka_unit_test(a_jump_is_full_and_a_hop_is_short),
        cmocka_unit_test(a_jump_waits_ten_ticks_for_the_landing),
        cmocka_unit_test(repeats_of_jump_cancel_the_one_that_waits),
        cmocka_unit_test(a_chimney_is_climbed_by_jump_alone_at_any_easy_rhythm),
        cmocka_unit_test(a_step_is_one_column),
        cmocka_unit_test(death_and_retry_stop_the_run),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
