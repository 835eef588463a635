/* The held controls, and the choice between the two sets. */
#include "support/check.h"
#include "typist.h"

#define FLAT "[map]\n\n          @\n##############################\n"

TEST(the_later_direction_wins_until_it_is_let_go)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, 'd');
    typist_tap(&typist, 'a');
    typist_wait(&typist, 2000);
    typist_send(&typist, 'd', MOTION_REPEAT);
    assert_int_equal(typist_tick(&typist), BUTTON_LEFT);
    typist_send(&typist, 'a', MOTION_RELEASE);
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT);
    typist_close(&typist);
}

TEST(a_button_stays_down_while_any_of_its_keys_does)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, 'd');
    typist_tap(&typist, KEYCODE_RIGHT);
    typist_tick(&typist);
    typist_send(&typist, KEYCODE_RIGHT, MOTION_RELEASE);
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT);
    typist_close(&typist);
}

TEST(a_tap_between_ticks_counts_for_one)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, ' ');
    typist_send(&typist, ' ', MOTION_RELEASE);
    assert_int_equal(typist_tick(&typist), BUTTON_JUMP);
    assert_int_equal(typist_tick(&typist), 0);
    typist_close(&typist);
}

TEST(a_release_and_press_between_ticks_is_a_new_jump)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, ' ');
    typist_wait(&typist, 1500);
    typist_send(&typist, ' ', MOTION_RELEASE);
    typist_tap(&typist, ' ');
    typist_wait(&typist, 100);
    assert_int_equal(typist.jumps, 2);
    typist_close(&typist);
}

TEST(hop_and_step_work_as_they_do_when_latched)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, 'x');
    typist_wait(&typist, 1000);
    assert_near(4 - typist.highest, 5, 1);
    typist_tap(&typist, '.');
    typist_wait(&typist, 400);
    assert_near(typist_position(&typist).x, 11.5, 0.25);
    typist_close(&typist);
}

TEST(auto_believes_a_release_and_not_a_claim)
{
    Typist typist = typist_open(FLAT, SCHEME_AUTO);
    controls_learn(&typist.controls, true);
    typist_tap(&typist, 'd');
    typist_tap(&typist, 'z');
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT | BUTTON_CAREFUL);
    typist_send(&typist, 'z', MOTION_RELEASE);
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT);
    typist_close(&typist);
}

TEST(latched_ignores_releases)
{
    Typist typist = typist_open(FLAT, SCHEME_LATCHED);
    typist_tap(&typist, 'd');
    typist_send(&typist, 'd', MOTION_RELEASE);
    typist_wait(&typist, 500);
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT | BUTTON_CAREFUL);
    typist_close(&typist);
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
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, 'd');
    typist_tick(&typist);
    controls_learn(&typist.controls, true);
    assert_int_equal(typist_tick(&typist), 0);
    typist_close(&typist);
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
