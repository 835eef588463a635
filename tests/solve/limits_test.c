/* What the solver does when there is no way, no time or no memory, and that it repeats itself. */
#include "proof.h"
#include "solve/preview.h"

#include <stdio.h>

static const char WALLS[] = "[legend]\ng = any stomp=kill\n[map]\n"
                            "                           ==\n"
                            "              #     ---    ==                 >\n"
                            "              #            ==           ########\n"
                            " @      g     #      g     ==    g      ########\n"
                            "#####  ##########^^##########  #######^^########\n";

static SolveOutcome across_gap(int columns)
{
    char level[256];
    snprintf(level, sizeof level, "[map]\n\n @     %*s >\n=======%*s===\n", columns, "", columns,
             "");
    return proof_outcome(level, proof_options(9, false), NULL);
}

TEST(the_widest_gap_is_jumped_and_a_wider_one_is_not)
{
    assert_int_equal(across_gap(13), SOLVE_WON);
    assert_int_equal(across_gap(17), SOLVE_OUT_OF_MOVES);
}

TEST(a_sealed_exit_is_not_found_and_the_map_shows_why)
{
    Buffer map = {0};
    const char *level = "[map]\n"
                        "##########\n"
                        "#    #   #\n"
                        "# @  # > #\n"
                        "##########\n";
    assert_int_equal(proof_outcome(level, proof_options(9, false), &map), SOLVE_OUT_OF_MOVES);
    assert_string_equal(buffer_text(&map), "##########\n"
                                           "#    #   #\n"
                                           "#.@.?# > #\n"
                                           "##########\n");
    buffer_free(&map);
}

TEST(a_gate_that_nobody_keeps_stays_shut)
{
    const char *level = "[legend]\nD = gate open=never\n[map]\n"
                        "########\n    D\n @  D >\n########\n";
    assert_int_equal(proof_outcome(level, proof_options(9, false), NULL), SOLVE_OUT_OF_MOVES);
}

TEST(a_level_without_an_exit_runs_out_of_moves)
{
    assert_int_equal(proof_outcome("[map]\n @ \n###\n", proof_options(9, false), NULL),
                     SOLVE_OUT_OF_MOVES);
    assert_int_equal(proof_outcome("[map]\n@\n", proof_options(9, false), NULL),
                     SOLVE_OUT_OF_MOVES);
}

TEST(a_win_without_a_sealed_gem_is_no_win_with_gems)
{
    const char *level = "[map]\n#########\n# #\n#$# @   >\n#########\n";
    assert_int_equal(proof_outcome(level, proof_options(9, false), NULL), SOLVE_WON);
    assert_int_equal(proof_outcome(level, proof_options(9, true), NULL), SOLVE_OUT_OF_MOVES);
}

static bool count_down(void *context, const SolveCounts *counts)
{
    int *calls_left = context;
    assert_true(*calls_left > 0);
    assert_true(counts->remaining >= 0 && counts->remaining <= 1);
    return --*calls_left > 0;
}

TEST(the_callback_stops_it_at_any_point)
{
    for (int calls = 1; calls <= 6; calls++) {
        int calls_left = calls;
        SolveOptions options = {
            .pace = 9, .memory = MEGABYTES(64), .progress = count_down, .context = &calls_left};
        assert_int_equal(proof_outcome(WALLS, options, NULL), SOLVE_OUT_OF_TIME);
        assert_int_equal(calls_left, 0);
    }
}

static Solution solve_within(size_t memory)
{
    World *world = scene_open(WALLS);
    SolveOptions options = proof_options(9, false);
    options.memory = memory;
    Solution solution = solve(world, &options);
    assert_true(solution.counts.bytes <= memory);
    scene_close(world);
    return solution;
}

TEST(the_least_memory_that_will_do_finds_the_same_run)
{
    Solution ample = solve_within(MEGABYTES(64)), scant = solve_within(0);
    for (size_t memory = 1024; scant.outcome == SOLVE_OUT_OF_MEMORY; memory += memory / 4) {
        solution_free(&scant);
        scant = solve_within(memory);
    }
    assert_int_equal(ample.outcome, SOLVE_WON);
    assert_int_equal(scant.outcome, SOLVE_WON);
    assert_true(scant.counts.steps > ample.counts.steps);
    assert_int_equal(scant.buttons.count, ample.buttons.count);
    assert_memory_equal(scant.buttons.items, ample.buttons.items,
                        (size_t)ample.buttons.count * sizeof(Buttons));
    solution_free(&ample);
    solution_free(&scant);
}

TEST(presses_fall_on_any_pace)
{
    static const int PACES[] = {1, 2, 5, 7, 9, 12, 15};
    for (int i = 0; i < COUNT_OF(PACES); i++)
        assert_true(proof_find(WALLS, NULL, proof_options(PACES[i], false)).events[EVENT_JUMP] > 2);
}

TEST(wild_physics_is_survived)
{
    static const char *const SETTINGS[] = {
        "gravity = 0.1\njump_speed = 1000",
        "gravity = 100000\njump_speed = 0",
        "gravity = 0.1\njump_speed = 0",
        "run_speed = 1000",
        "run_speed = 0.5",
        "spring_height = 200",
    };
    for (int i = 0; i < COUNT_OF(SETTINGS); i++) {
        char level[256];
        snprintf(level, sizeof level, "[physics]\n%s\n[map]\n*  @ >\n######\n", SETTINGS[i]);
        proof_find(level, NULL, proof_options(9, false));
    }
}

TEST(without_enemies_a_preview_is_the_real_step)
{
    World *world = scene_open("[legend]\np = platform width=4 dx=6 dy=-6\n"
                              "q = platform width=3 dx=-5 solid=true\n[map]\n"
                              "              ---\n\n"
                              "   p      @         q   *\n"
                              "##########====##############\n");
    Random random = random_stream(1, 0);
    Preview preview = {0};
    Latch latch = {0};
    int rides = 0;
    for (int turn = 0; turn < 2000; turn++) {
        Action keys[KEY_CHOICES_MAX];
        Action key = keys[random_between(&random, 0, key_choices(world, &latch, keys) - 1)];
        preview_play(&preview, world, &latch, key, 9);
        for (int tick = 0; tick < 9 && world->status == STATUS_PLAYING; tick++)
            world_step(world, key_choice_buttons(world, &latch, tick ? ACTION_NONE : key));
        assert_int_equal(preview.world.status, world->status);
        assert_near(vec_distance(preview.world.player.body.position, world->player.body.position),
                    0, 0);
        rides += world->player.body.riding != NULL;
        if (world->status == STATUS_DEAD)
            scene_hold(world, 0, RESPAWN_TICKS);
    }
    assert_true(rides > 0);
    preview_free(&preview);
    scene_close(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_widest_gap_is_jumped_and_a_wider_one_is_not),
        cmocka_unit_test(a_sealed_exit_is_not_found_and_the_map_shows_why),
        cmocka_unit_test(a_gate_that_nobody_keeps_stays_shut),
        cmocka_unit_test(a_level_without_an_exit_runs_out_of_moves),
        cmocka_unit_test(a_win_without_a_sealed_gem_is_no_win_with_gems),
        cmocka_unit_test(the_callback_stops_it_at_any_point),
        cmocka_unit_test(the_least_memory_that_will_do_finds_the_same_run),
        cmocka_unit_test(presses_fall_on_any_pace),
        cmocka_unit_test(without_enemies_a_preview_is_the_real_step),
        cmocka_unit_test(wild_physics_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
