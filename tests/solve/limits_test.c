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
    snprintf(level, sizeof level, "[map]\n\n @  %*s >\n====%*s===\n", columns, "", columns, "");
    return proof_outcome(level, proof_options(9, false));
}

TEST(the_widest_gap_is_jumped_and_a_wider_one_is_not)
{
    assert_int_equal(across_gap(13), SOLVE_WON);
    assert_int_equal(across_gap(17), SOLVE_OUT_OF_MOVES);
}

TEST(a_gate_that_nobody_keeps_stays_shut)
{
    const char *level = "[legend]\nD = gate open=never\n[map]\n"
                        "########\n    D\n @  D >\n########\n";
    assert_int_equal(proof_outcome(level, proof_options(9, false)), SOLVE_OUT_OF_MOVES);
}

TEST(a_level_without_an_exit_runs_out_of_moves)
{
    assert_int_equal(proof_outcome("[map]\n @ \n###\n", proof_options(9, false)),
                     SOLVE_OUT_OF_MOVES);
    assert_int_equal(proof_outcome("[map]\n@\n", proof_options(9, false)), SOLVE_OUT_OF_MOVES);
}

TEST(a_win_without_a_sealed_gem_is_no_win_with_gems)
{
    const char *level = "[map]\n#########\n# #\n#$# @   >\n#########\n";
    assert_int_equal(proof_outcome(level, proof_options(9, false)), SOLVE_WON);
    assert_int_equal(proof_outcome(level, proof_options(9, true)), SOLVE_OUT_OF_MOVES);
}

static Found search_walls(size_t memory, int64_t effort)
{
    World *world = scene_open(WALLS);
    Found found =
        proof_search(world, (SolveOptions){.pace = 9, .memory = memory, .effort = effort});
    scene_close(world);
    return found;
}

static void assert_same_buttons(const ButtonList *a, const ButtonList *b)
{
    assert_int_equal(a->count, b->count);
    assert_memory_equal(a->items, b->items, (size_t)a->count * sizeof(Buttons));
}

TEST(a_search_can_be_closed_at_any_point)
{
    World *world = scene_open(WALLS);
    uint64_t before = world_hash(world);
    SolveOptions options = proof_options(9, false);
    for (int works = 0; works < 20; works++) {
        Search *search = search_open(world, &options);
        for (int i = 0; i < works; i++)
            assert_true(search_work(search));
        assert_int_equal(search_solution(search)->outcome, SOLVE_SEARCHING);
        search_close(search);
        assert_true(world_hash(world) == before);
    }
    scene_close(world);
}

TEST(searches_that_take_turns_do_a_little_each_time_and_find_what_one_would)
{
    Found alone = search_walls(MEGABYTES(64), 0);
    SolveOptions options = proof_options(9, false);
    World *worlds[] = {scene_open(WALLS), scene_open(WALLS)};
    Search *searches[] = {search_open(worlds[0], &options), search_open(worlds[1], &options)};
    for (int turn = 0, going = 2; going; turn++) {
        const SolveCounts *counts = &search_solution(searches[turn % 2])->counts;
        int64_t before = counts->ticks;
        going -= !search_work(searches[turn % 2]);
        assert_in_range(counts->ticks - before, 0, 6 * TICKS_PER_SECOND);
    }
    for (int i = 0; i < 2; i++) {
        assert_false(search_work(searches[i]));
        assert_same_buttons(&search_solution(searches[i])->buttons, &alone.buttons);
        search_close(searches[i]);
        scene_close(worlds[i]);
    }
    LIST_FREE(alone.buttons);
}

TEST(the_least_memory_that_will_do_finds_the_same_run_with_the_same_effort)
{
    Found ample = search_walls(MEGABYTES(64), 0), scant = search_walls(0, 0);
    for (size_t memory = 1024; scant.outcome == SOLVE_OUT_OF_MEMORY; memory += memory / 4)
        scant = search_walls(memory, ample.counts.ticks);
    assert_int_equal(ample.outcome, SOLVE_WON);
    assert_int_equal(scant.outcome, SOLVE_WON);
    assert_true(scant.counts.replayed > ample.counts.replayed);
    assert_int_equal(scant.counts.ticks, ample.counts.ticks);
    assert_same_buttons(&scant.buttons, &ample.buttons);
    LIST_FREE(ample.buttons);
    LIST_FREE(scant.buttons);
}

TEST(it_gives_up_within_a_move_of_its_effort)
{
    Found found = search_walls(MEGABYTES(64), 100);
    assert_int_equal(found.outcome, SOLVE_OUT_OF_EFFORT);
    assert_in_range(found.counts.ticks, 100, 100 + 6 * TICKS_PER_SECOND);
    assert_true(found.counts.remaining > 0 && found.counts.remaining < 1);
    assert_true(found.closest.column > 1);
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
        cmocka_unit_test(a_gate_that_nobody_keeps_stays_shut),
        cmocka_unit_test(a_level_without_an_exit_runs_out_of_moves),
        cmocka_unit_test(a_win_without_a_sealed_gem_is_no_win_with_gems),
        cmocka_unit_test(a_search_can_be_closed_at_any_point),
        cmocka_unit_test(searches_that_take_turns_do_a_little_each_time_and_find_what_one_would),
        cmocka_unit_test(it_gives_up_within_a_move_of_its_effort),
        cmocka_unit_test(the_least_memory_that_will_do_finds_the_same_run_with_the_same_effort),
        cmocka_unit_test(presses_fall_on_any_pace),
        cmocka_unit_test(without_enemies_a_preview_is_the_real_step),
        cmocka_unit_test(wild_physics_is_survived),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
