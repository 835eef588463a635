/* The rules of the latched controls, played on real terrain. */
#include "support/check.h"
#include "typist.h"

#include "base/memory.h"

#define TEN "##########"
#define FLAT "[map]\n\n          @\n" TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN TEN "\n"
#define CLIFF "[map]\n\n @\n#####\n\n\n\n" TEN TEN TEN "\n"
#define LEDGE "[map]\n\n     @\n--------------------\n\n\n" TEN TEN "\n"
#define SHAFT "#    #\n#    #\n#    #\n#    #\n#    #\n"

static Typist latched(const char *level)
{
    return typist_open(level, SCHEME_AUTO);
}

TEST(a_direction_runs_until_another_or_down)
{
    Typist typist = latched(FLAT);
    typist_tap(&typist, 'd');
    assert_int_equal(typist_tick(&typist), BUTTON_RIGHT | BUTTON_CAREFUL);
    typist_wait(&typist, 4000);
    assert_int_equal(controls_latched_direction(&typist.controls), 1);
    typist_tap(&typist, 'a');
    assert_int_equal(typist_tick(&typist), BUTTON_LEFT | BUTTON_CAREFUL);
    typist_tap(&typist, 's');
    assert_int_equal(typist_tick(&typist), BUTTON_CAREFUL);
    assert_int_equal(controls_latched_direction(&typist.controls), 0);
    typist_close(&typist);
}

TEST(a_held_key_stops_soon_after_its_last_repeat_on_any_keyboard)
{
    const struct {
        Millis delay, gap, patience;
    } keyboards[] = {
        {250, 30, 120}, {660, 40, 120}, {500, 90, 160}, {1000, 190, 250}, {150, 30, 220}};
    for (int i = 0; i < COUNT_OF(keyboards); i++) {
        Typist typist = latched(FLAT);
        typist_hold(&typist, 'd', keyboards[i].delay, 6, keyboards[i].gap);
        typist_wait(&typist, keyboards[i].patience - 2);
        assert_int_equal(typist_direction(&typist), 1);
        typist_wait(&typist, 20);
        assert_int_equal(typist_direction(&typist), 0);
        typist_close(&typist);
    }
}

TEST(taps_are_not_taken_for_a_held_key)
{
    const Millis gaps[] = {120, 300};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        Typist typist = latched(FLAT);
        typist_hold(&typist, 'd', gaps[i], 3, gaps[i]);
        typist_wait(&typist, 1000);
        assert_int_equal(typist_direction(&typist), 1);
        typist_close(&typist);
    }
}

TEST(a_late_repeat_is_held_again_but_a_later_press_latches)
{
    const Millis gaps[] = {280, 320};
    for (int i = 0; i < COUNT_OF(gaps); i++) {
        Typist typist = latched(FLAT);
        typist_hold(&typist, 'd', 500, 4, 30);
        typist_wait(&typist, gaps[i]);
        assert_int_equal(typist_direction(&typist), 0);
        typist_tap(&typist, 'd');
        assert_true(typist_tick(&typist) & BUTTON_RIGHT);
        typist_wait(&typist, 500);
        assert_int_equal(typist_direction(&typist), i);
        typist_close(&typist);
    }
}

TEST(any_other_key_ends_the_repeats_and_so_latches)
{
    const Key others[] = {' ', 'z', KEYCODE_RIGHT};
    for (int i = 0; i < COUNT_OF(others); i++) {
        Typist typist = latched(FLAT);
        typist_hold(&typist, 'd', 500, 4, 30);
        typist_tap(&typist, others[i]);
        typist_wait(&typist, 2000);
        assert_int_equal(typist_direction(&typist), 1);
        typist_close(&typist);
    }
}

TEST(a_run_halts_at_a_brink_however_long_the_key_is_held)
{
    Typist typist = latched(CLIFF);
    typist_hold(&typist, 'd', 660, 30, 40);
    typist_wait(&typist, 1000);
    assert_near(typist_position(&typist).x, 5, 0.5);
    assert_near(typist_position(&typist).y, 4, 0);
    typist_close(&typist);
}

TEST(a_lone_press_at_a_brink_steps_off)
{
    Typist typist = latched(CLIFF);
    typist_hold(&typist, 'd', 1500, 1, 0);
    typist_wait(&typist, 190);
    assert_true(typist.world->player.at_brink);
    typist_wait(&typist, 800);
    assert_near(typist_position(&typist).y, 12, 0);
    assert_true(typist_tick(&typist) & BUTTON_CAREFUL);
    typist_close(&typist);
}

static Typist halted_at_the_cliff(void)
{
    Typist typist = latched(CLIFF);
    typist_tap(&typist, 'd');
    while (!typist.world->player.at_brink)
        typist_tick(&typist);
    return typist;
}

TEST(a_press_made_before_the_halt_could_be_seen_does_not_step_off)
{
    for (int wait = 50; wait <= 700; wait += 50) {
        Typist typist = halted_at_the_cliff();
        typist_wait(&typist, wait);
        typist_tap(&typist, 'd');
        typist_wait(&typist, 1000);
        assert_near(typist_position(&typist).y, wait < 500 ? 4 : 12, 0);
        typist_close(&typist);
    }
}

TEST(down_does_not_drop_before_the_end_of_a_held_run_could_be_seen)
{
    const Millis waits[] = {300, 700};
    for (int i = 0; i < COUNT_OF(waits); i++) {
        Typist typist = latched(LEDGE);
        typist_hold(&typist, 'd', 250, 4, 30);
        typist_wait(&typist, waits[i]);
        typist_tap(&typist, 's');
        typist_wait(&typist, 700);
        assert_near(typist_position(&typist).y, i ? 10 : 4, 0);
        typist_close(&typist);
    }
}

TEST(a_pause_at_a_brink_changes_nothing_in_the_jump_or_the_step_that_follows)
{
    for (const char *key = " d"; *key; key++) {
        Vec ends[2];
        for (int pauses = 0; pauses < COUNT_OF(ends); pauses++) {
            Typist typist = halted_at_the_cliff();
            typist_wait(&typist, 1500);
            PlayerStatus player = player_status(typist.world);
            if (pauses)
                controls_pause(&typist.controls, &player);
            typist_tap(&typist, (Key)*key);
            typist_wait(&typist, 1200);
            ends[pauses] = typist_position(&typist);
            typist_close(&typist);
        }
        assert_near(vec_distance(ends[0], ends[1]), 0, 0);
        assert_near(ends[1].y, 12, 0);
    }
}

TEST(a_key_let_go_at_a_brink_leaves_the_player_ready_to_jump_or_step)
{
    const Key keys[] = {' ', 'd'};
    for (int i = 0; i < COUNT_OF(keys); i++) {
        Typist typist = latched(CLIFF);
        typist_hold(&typist, 'd', 660, 10, 40);
        typist_wait(&typist, 1000);
        assert_int_equal(controls_latched_direction(&typist.controls), 1);
        typist_tap(&typist, keys[i]);
        typist_wait(&typist, 1300);
        assert_near(typist_position(&typist).y, 12, 0);
        assert_true(typist_position(&typist).x > 18);
        typist_close(&typist);
    }
}

TEST(down_stops_first_and_drops_only_when_pressed_afresh)
{
    Typist typist = latched(LEDGE);
    typist_tap(&typist, 'd');
    typist_wait(&typist, 300);
    typist_hold(&typist, 's', 500, 10, 40);
    typist_wait(&typist, 400);
    assert_near(typist_position(&typist).y, 4, 0);
    typist_tap(&typist, 's');
    typist_wait(&typist, 700);
    assert_near(typist_position(&typist).y, 10, 0);
    typist_close(&typist);
}

TEST(a_jump_is_full_and_a_hop_is_short)
{
    const struct {
        Key key;
        double least, most;
    } jumps[] = {{' ', 8.9, 9.1}, {'x', 4, 6}};
    for (int i = 0; i < COUNT_OF(jumps); i++) {
        Typist typist = latched(FLAT);
        typist_tap(&typist, jumps[i].key);
        typist_wait(&typist, 2000);
        assert_int_equal(typist.jumps, 1);
        assert_true(4 - typist.highest > jumps[i].least && 4 - typist.highest < jumps[i].most);
        typist_close(&typist);
    }
}

TEST(a_jump_waits_ten_ticks_for_the_landing)
{
    const Millis pressed[] = {600, 750};
    for (int i = 0; i < COUNT_OF(pressed); i++) {
        Typist typist = latched(FLAT);
        typist_hold(&typist, ' ', pressed[i], 1, 0);
        typist_wait(&typist, 2000);
        assert_int_equal(typist.jumps, 1 + i);
        typist_close(&typist);
    }
}

TEST(repeats_of_jump_cancel_the_one_that_waits)
{
    Typist typist = latched(FLAT);
    typist_hold(&typist, ' ', 750, 40, 40);
    typist_wait(&typist, 1000);
    assert_int_equal(typist.jumps, 1);
    typist_close(&typist);
}

TEST(a_chimney_is_climbed_by_jump_alone_at_any_easy_rhythm)
{
    for (int rhythm = 250; rhythm <= 600; rhythm += 50) {
        Typist typist = latched("[map]\n" SHAFT SHAFT SHAFT SHAFT "# @  #\n######\n");
        typist_tap(&typist, 'd');
        typist_hold(&typist, ' ', rhythm, 14, rhythm);
        assert_that(typist.highest < 0, "a jump every %d ms reached only y = %g", rhythm,
                    typist.highest);
        typist_close(&typist);
    }
}

TEST(a_step_is_one_column)
{
    Typist typist = latched(FLAT);
    const char *keys = "....,,.,,,,,.";
    for (int column = 10; *keys; keys++) {
        typist_tap(&typist, (Key)*keys);
        typist_wait(&typist, 400);
        column += *keys == '.' ? 1 : -1;
        assert_near(typist_position(&typist).x, column + 0.5, 0.25);
    }
    typist_close(&typist);
}

TEST(death_and_retry_stop_the_run)
{
    Typist typist = latched("[map]\n\n @\n#####^^^^^^^^^^^^^^^^^^^^\n" TEN TEN TEN "\n");
    typist_tap(&typist, 'd');
    typist_tap(&typist, ' ');
    typist_wait(&typist, 3000);
    assert_int_equal(typist.world->tally.deaths, 1);
    assert_near(typist_position(&typist).x, 1.5, 0);
    typist_tap(&typist, 'd');
    typist_tap(&typist, 'r');
    assert_int_equal(typist_tick(&typist), BUTTON_RETRY | BUTTON_CAREFUL);
    assert_int_equal(typist_tick(&typist), BUTTON_CAREFUL);
    typist_close(&typist);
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
        cmocka_unit_test(a_press_made_before_the_halt_could_be_seen_does_not_step_off),
        cmocka_unit_test(down_does_not_drop_before_the_end_of_a_held_run_could_be_seen),
        cmocka_unit_test(a_pause_at_a_brink_changes_nothing_in_the_jump_or_the_step_that_follows),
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
