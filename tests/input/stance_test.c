/* Sneaking, aiming and jumps in the air, under both sets of controls. */
#include "support/check.h"
#include "typist.h"

#include "base/memory.h"

#define TEN "##########"
#define FLAT "[map]\n\n @\n" TEN TEN TEN TEN TEN TEN "\n"
#define CLIFF "[map]\n\n @\n" TEN "\n\n\n\n" TEN TEN TEN TEN "\n"

enum { STANCE = BUTTON_SNEAK | BUTTON_FAR | BUTTON_NEAR };

static void press(Typist *typist, Key key, Millis then_wait)
{
    typist_tap(typist, key);
    typist_send(typist, key, MOTION_RELEASE);
    typist_wait(typist, then_wait);
}

TEST(sneak_toggles_and_the_run_goes_on)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        Typist typist = typist_open(FLAT, scheme);
        typist_tap(&typist, 'd');
        for (int presses = 1; presses <= 4; presses++) {
            press(&typist, 'v', 700);
            assert_near(typist.world->player.body.velocity.x, presses % 2 ? 8 : 15, 0.1);
        }
        typist_close(&typist);
    }
}

TEST(aim_cycles_at_any_pace_and_a_double_tap_counts_twice)
{
    const Buttons arcs[] = {BUTTON_FAR, BUTTON_NEAR, 0, BUTTON_FAR};
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        Typist typist = typist_open(FLAT, scheme);
        for (int i = 0; i < COUNT_OF(arcs); i++) {
            press(&typist, 'b', 250 + 400 * i);
            assert_int_equal(typist.world->buttons & STANCE, arcs[i]);
        }
        press(&typist, 'b', 100);
        press(&typist, 'b', 0);
        press(&typist, 'f', 0);
        assert_int_equal(typist_tick(&typist) & (STANCE | BUTTON_THROW), BUTTON_THROW);
        typist_close(&typist);
    }
}

TEST(a_key_that_is_held_switches_once)
{
    const Millis delays[] = {150, 250, 660};
    for (int i = 0; i < COUNT_OF(delays); i++) {
        Typist typist = typist_open(FLAT, SCHEME_LATCHED);
        typist_hold(&typist, 'v', delays[i], 7, 30);
        typist_wait(&typist, 500);
        assert_int_equal(typist.world->buttons & STANCE, BUTTON_SNEAK);
        typist.controls.scheme = SCHEME_HELD;
        typist_send(&typist, 'v', MOTION_REPEAT);
        assert_int_equal(typist_tick(&typist) & STANCE, BUTTON_SNEAK);
        typist_close(&typist);
    }
}

TEST(the_stance_outlasts_a_stop_and_a_retry_but_not_the_attempt)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        Typist typist = typist_open(FLAT, scheme);
        press(&typist, 'v', 50);
        press(&typist, 'b', 50);
        controls_stop(&typist.controls);
        press(&typist, 'r', 50);
        assert_int_equal(typist_tick(&typist) & STANCE, BUTTON_SNEAK | BUTTON_FAR);
        controls_begin(&typist.controls);
        assert_int_equal(typist_tick(&typist) & STANCE, 0);
        typist_close(&typist);
    }
}

/* Where a jump from the brink of the cliff comes down. */
static double landing(Scheme scheme, bool sneaks)
{
    Typist typist = typist_open(CLIFF, scheme);
    const Player *player = &typist.world->player;
    if (sneaks)
        press(&typist, 'v', 0);
    typist_tap(&typist, 'd');
    while (player->body.on_ground && !player->at_brink)
        typist_tick(&typist);
    typist_tap(&typist, ' ');
    while (!world_happened(typist.world, EVENT_LAND)) {
        typist_tick(&typist);
        assert_false(player_is_running(player, &typist.world->terrain) && !typist.jumps);
    }
    double x = typist_position(&typist).x;
    assert_int_equal(typist_tick(&typist) & STANCE, sneaks ? BUTTON_SNEAK : 0);
    typist_close(&typist);
    return x;
}

TEST(one_who_sneaks_jumps_about_as_far_as_a_runner)
{
    assert_near(landing(SCHEME_LATCHED, true), landing(SCHEME_LATCHED, false), 0.2);
    assert_near(landing(SCHEME_HELD, true), landing(SCHEME_HELD, false), 1);
}

TEST(a_second_press_jumps_in_the_air_and_a_third_does_not)
{
    const Millis gaps[] = {120, 300, 500};
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        for (int i = 0; i < COUNT_OF(gaps); i++) {
            Typist typist = typist_open(FLAT, scheme);
            typist.world->player.air_jumps = 1;
            typist_hold(&typist, ' ', gaps[i], 2, 300);
            typist_wait(&typist, 2000);
            assert_int_equal(typist.jumps, 2);
            assert_true(4 - typist.highest > 11);
            typist_close(&typist);
        }
    }
}

TEST(latches_with_different_stances_hash_apart)
{
    Latch plain = {0}, sneaking = {.stance.sneaks = true}, far = {.stance.arc = BUTTON_FAR};
    assert_int_not_equal(latch_hash(&plain, 0), latch_hash(&sneaking, 0));
    assert_int_not_equal(latch_hash(&plain, 0), latch_hash(&far, 0));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sneak_toggles_and_the_run_goes_on),
        cmocka_unit_test(aim_cycles_at_any_pace_and_a_double_tap_counts_twice),
        cmocka_unit_test(a_key_that_is_held_switches_once),
        cmocka_unit_test(the_stance_outlasts_a_stop_and_a_retry_but_not_the_attempt),
        cmocka_unit_test(one_who_sneaks_jumps_about_as_far_as_a_runner),
        cmocka_unit_test(a_second_press_jumps_in_the_air_and_a_third_does_not),
        cmocka_unit_test(latches_with_different_stances_hash_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
