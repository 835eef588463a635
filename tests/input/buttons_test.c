/* What follows from a row of BUTTON_LIST: its taps, and its keys. */
#include "support/check.h"
#include "typist.h"

#include "input/keymap.h"
#include "solve/key_choices.h"

#define TEN "##########"
#define FLAT "[map]\n\n @\n" TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"

static int ticks_with(Typist *typist, Buttons button, int ticks)
{
    int count = 0;
    while (ticks--)
        count += (typist_tick(typist) & button) != 0;
    return count;
}

/* As a plain terminal sends a key that is held for a second. */
static int ticks_with_repeats(Typist *typist, Key key, Buttons button)
{
    int count = 0;
    for (int i = 0; i < 15; i++) {
        typist_tap(typist, key);
        count += ticks_with(typist, button, i ? 2 : 30);
    }
    return count + ticks_with(typist, button, 60);
}

TEST(a_tap_lasts_one_tick_and_the_run_goes_on)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++) {
        Typist typist = typist_open(FLAT, scheme);
        Buttons run = scheme == SCHEME_HELD ? BUTTON_RIGHT : BUTTON_RIGHT | BUTTON_CAREFUL;
        typist_hold(&typist, 'd', 400, 10, 30);
        typist_tap(&typist, 'e');
        assert_int_equal(typist_tick(&typist), run | BUTTON_USE);
        typist_tap(&typist, 'f');
        assert_int_equal(typist_tick(&typist), run | BUTTON_THROW);
        for (int tick = 0; tick < 60; tick++)
            assert_int_equal(typist_tick(&typist), run);
        typist_close(&typist);
    }
}

/* How often one press of use acts, when it comes so many ticks before its target is in reach. */
static int uses_when_early(Scheme scheme, int early)
{
    Typist typist = typist_open("[legend]\ng = any\n[map]\n\n @ g\n" TEN "\n", scheme);
    int uses = 0;
    typist_tap(&typist, 'e');
    for (int tick = 0; tick < 60; tick++) {
        typist.world->enemies.items[0]->usable = tick >= early;
        typist_tick(&typist);
        uses += world_happened(typist.world, EVENT_USE);
    }
    typist_close(&typist);
    return uses;
}

TEST(a_use_that_comes_a_moment_early_acts_once)
{
    for (Scheme scheme = SCHEME_HELD; scheme <= SCHEME_LATCHED; scheme++)
        for (int early = 0; early < 20; early++)
            assert_int_equal(uses_when_early(scheme, early), early <= 15);
}

TEST(a_key_that_repeats_taps_once)
{
    Typist typist = typist_open(FLAT, SCHEME_LATCHED);
    assert_int_equal(ticks_with_repeats(&typist, 'f', BUTTON_THROW), 1);
    typist.controls.scheme = SCHEME_HELD;
    typist_tap(&typist, 'e');
    assert_int_equal(ticks_with(&typist, BUTTON_USE, 30), 1);
    typist_send(&typist, 'e', MOTION_REPEAT);
    assert_int_equal(ticks_with(&typist, BUTTON_USE, 30), 0);
    typist_close(&typist);
}

TEST(a_second_press_taps_again_whatever_follows_it)
{
    Typist typist = typist_open(FLAT, SCHEME_LATCHED);
    for (int press = 0; press < 3; press++) {
        typist_tap(&typist, 'f');
        assert_int_equal(ticks_with(&typist, BUTTON_THROW, 20), 1);
    }
    typist_tap(&typist, 'f');
    typist_tap(&typist, 'd');
    assert_int_equal(ticks_with(&typist, BUTTON_THROW, 1), 1);
    typist_close(&typist);
}

TEST(held_taps_in_neighbouring_ticks_are_kept_apart)
{
    Typist typist = typist_open(FLAT, SCHEME_HELD);
    typist_tap(&typist, 'f');
    assert_int_equal(typist_tick(&typist), BUTTON_THROW);
    typist_tap(&typist, 'f');
    assert_int_equal(typist_tick(&typist), 0);
    assert_int_equal(typist_tick(&typist), BUTTON_THROW);
    typist_close(&typist);
}

TEST(the_solver_tries_its_keys_in_order_of_rank)
{
    Typist typist = typist_open("[map]\n\n @\n---\n\n\n###\n", SCHEME_LATCHED);
    typist_tick(&typist);
    const Action expected[] = {ACTION_NONE, ACTION_RIGHT, ACTION_LEFT,       ACTION_JUMP,
                               ACTION_HOP,  ACTION_DOWN,  ACTION_STEP_RIGHT, ACTION_STEP_LEFT};
    Action keys[KEY_CHOICES_MAX];
    assert_int_equal(key_choices(typist.world, &(Latch){0}, keys), COUNT_OF(expected));
    assert_memory_equal(keys, expected, sizeof expected);
    typist_close(&typist);
}

TEST(a_key_that_was_bound_before_keeps_its_meaning)
{
    Keymap keymap = keymap_default();
    Error error;
    assert_true(keymap_bind(&keymap, "jump", "e f", (Place){0}, &error));
    assert_int_equal(keymap_action(&keymap, (Keystroke){.key = 'e'}), ACTION_JUMP);
    assert_int_equal(keymap_action(&keymap, (Keystroke){.key = 'f'}), ACTION_JUMP);
    assert_string_equal(keymap_key_name(&keymap, ACTION_USE).text, "(none)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tap_lasts_one_tick_and_the_run_goes_on),
        cmocka_unit_test(a_use_that_comes_a_moment_early_acts_once),
        cmocka_unit_test(a_key_that_repeats_taps_once),
        cmocka_unit_test(a_second_press_taps_again_whatever_follows_it),
        cmocka_unit_test(held_taps_in_neighbouring_ticks_are_kept_apart),
        cmocka_unit_test(the_solver_tries_its_keys_in_order_of_rank),
        cmocka_unit_test(a_key_that_was_bound_before_keeps_its_meaning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
