#include "proof.h"

enum { MOST_STEPS = 20000000 };

static bool within_reason(void *context, const SolveCounts *counts)
{
    (void)context;
    return counts->steps < MOST_STEPS;
}

SolveOptions proof_options(int pace, bool gems)
{
    return (SolveOptions){
        .pace = pace, .gems = gems, .memory = MEGABYTES(64), .progress = within_reason};
}

static World *open_world(const char *level, Think *think)
{
    char *text = string_format("format = 2\n%s", level);
    World *world = scene_open_with(text, think);
    free(text);
    return world;
}

static void check_buttons(Buttons before, Buttons now, int tick, int pace)
{
    Buttons pressed = now & ~before & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP);
    assert_that(!pressed || tick % pace == 0, "a press after tick %d is off the pace", tick);
    assert_false(now & (BUTTON_RETRY | BUTTON_ASSIST));
}

static Proof play(World *world, const Solution *solution, int pace)
{
    Proof proof = {.leftmost = INFINITY};
    LIST_EACH (const Buttons, buttons, solution->buttons) {
        assert_int_equal(world->status, STATUS_PLAYING);
        check_buttons(world->buttons, *buttons, proof.ticks++, pace);
        world_step(world, *buttons);
        LIST_EACH (const Event, event, *world->events)
            proof.events[event->type]++;
        proof.riding_ticks += world->player.body.riding != NULL;
        proof.leftmost = lesser(proof.leftmost, world->player.body.position.x);
    }
    assert_int_equal(world->status, STATUS_WON);
    proof.gems = world->tally.gems;
    return proof;
}

Proof proof_find(const char *level, Think *think, SolveOptions options)
{
    World *searched = open_world(level, think), *fresh = open_world(level, think);
    Solution solution = solve(searched, &options);
    Buffer map = {0};
    solution_draw(&solution, searched->level, &map);
    assert_that(solution.outcome == SOLVE_WON, "outcome %d at pace %d after %d states:\n%s",
                solution.outcome, options.pace, solution.counts.states, buffer_text(&map));
    assert_true(solution.counts.bytes <= options.memory);
    assert_true(world_hash(searched) == world_hash(fresh));
    Proof proof = play(fresh, &solution, options.pace);
    proof.steps = solution.counts.steps;
    buffer_free(&map);
    solution_free(&solution);
    scene_close(fresh);
    scene_close(searched);
    return proof;
}

SolveOutcome proof_outcome(const char *level, SolveOptions options, Buffer *map)
{
    World *world = open_world(level, NULL);
    Solution solution = solve(world, &options);
    assert_int_equal(solution.buttons.count > 0, solution.outcome == SOLVE_WON);
    assert_true(solution.counts.bytes <= options.memory);
    if (map)
        solution_draw(&solution, world->level, map);
    solution_free(&solution);
    scene_close(world);
    return solution.outcome;
}
