/* The held controls, and the choice between the two sets. */
#include "hands.h"
#include "support/check.h"

#define FLAT "[map]\n\n          @\n##############################\n"

TEST(the_later_direction_wins_until_it_is_let_go)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, 'd');
    hands_tap(&hands, 'a');
    hands_wait(&hands, 2000);
    hands_send(&hands, 'd', MOTION_REPEAT);
    assert_int_equal(hands_tick(&hands), BUTTON_LEFT);
    hands_send(&hands, 'a', MOTION_RELEASE);
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT);
    hands_close(&hands);
}

TEST(a_button_stays_down_while_any_of_its_keys_does)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, 'd');
    hands_tap(&hands, KEYCODE_RIGHT);
    hands_tick(&hands);
    hands_send(&hands, KEYCODE_RIGHT, MOTION_RELEASE);
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT);
    hands_close(&hands);
}

TEST(a_tap_between_ticks_counts_for_one)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, ' ');
    hands_send(&hands, ' ', MOTION_RELEASE);
    assert_int_equal(hands_tick(&hands), BUTTON_JUMP);
    assert_int_equal(hands_tick(&hands), 0);
    hands_close(&hands);
}

TEST(a_release_and_press_between_ticks_is_a_new_jump)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, ' ');
    hands_wait(&hands, 1500);
    hands_send(&hands, ' ', MOTION_RELEASE);
    hands_tap(&hands, ' ');
    hands_wait(&hands, 100);
    assert_int_equal(hands.jumps, 2);
    hands_close(&hands);
}

TEST(hop_and_step_work_as_they_do_when_latched)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, 'x');
    hands_wait(&hands, 1000);
    assert_near(4 - hands.highest, 5, 1);
    hands_tap(&hands, '.');
    hands_wait(&hands, 400);
    assert_near(hands_position(&hands).x, 11.5, 0.25);
    hands_close(&hands);
}

TEST(auto_believes_a_release_and_not_a_claim)
{
    Hands hands = hands_open(FLAT, SCHEME_AUTO);
    controls_learn(&hands.controls, true);
    hands_tap(&hands, 'd');
    hands_tap(&hands, 'z');
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT | BUTTON_CAREFUL);
    hands_send(&hands, 'z', MOTION_RELEASE);
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT);
    hands_close(&hands);
}

TEST(latched_ignores_releases)
{
    Hands hands = hands_open(FLAT, SCHEME_LATCHED);
    hands_tap(&hands, 'd');
    hands_send(&hands, 'd', MOTION_RELEASE);
    hands_wait(&hands, 500);
    assert_int_equal(hands_tick(&hands), BUTTON_RIGHT | BUTTON_CAREFUL);
    hands_close(&hands);
}

TEST(held_gives_way_where_there_are_no_releases)
{
    Controls controls = {.scheme = SCHEME_HELD};
    assert_true(controls_are_held(&controls));
    controls_learn(&controls, false);
    assert_false(controls_are_held(&controls));
}

TEST(a_key_tapped_before_the_protocol_took_effect_does_not_stick)
{
    Hands hands = hands_open(FLAT, SCHEME_HELD);
    hands_tap(&hands, 'd');
    hands_tick(&hands);
    controls_learn(&hands.controls, true);
    assert_int_equal(hands_tick(&hands), 0);
    hands_close(&hands);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_later_direction_wins_until_it_is_let_go),
        cmocka_unit_test(a_button_stays_down_while_any_of_its_keys_does),
        cmocka_unit_test(a_tap_between_ticks_counts_for_one),
        cmocka_unit_test(a_release_and_press_between_ticks_is_a_new_jump),
        cmocka_unit_test(hop_and_step_work_as_they_do_when_latched),
        cmocka_unit_test(auto_believes_a_release_and_not_a_claim),
        cmocka_unit_test(latched_ignores_releases),
        cmocka_unit_test(held_gives_way_where_there_are_no_releases),
        cmocka_unit_test(a_key_tapped_before_the_protocol_took_effect_does_not_stick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
