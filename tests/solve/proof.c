#include "proof.h"

enum { MOST_TICKS = 5000000 };

SolveOptions proof_options(int pace, bool gems)
{
    return (SolveOptions){
        .pace = pace, .gems = gems, .memory = MEGABYTES(64), .effort = MOST_TICKS};
}

static void check_buttons(Buttons before, Buttons now, int tick, int pace)
{
    Buttons pressed = now & ~before & (BUTTON_LEFT | BUTTON_RIGHT | BUTTON_JUMP);
    assert_that(!pressed || tick % pace == 0, "a press after tick %d is off the pace", tick);
    assert_false(now & (BUTTON_RETRY | BUTTON_ASSIST));
}

static Proof play(World *world, const ButtonList *win, int pace)
{
    Proof proof = {.leftmost = INFINITY};
    LIST_EACH (const Buttons, buttons, *win) {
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
    proof.takedowns = world->tally.takedowns;
    return proof;
}

Found proof_search(World *world, SolveOptions options)
{
    uint64_t before = world_hash(world);
    Search *search = search_open(world, &options);
    const Solution *solution = search_solution(search);
    do {
        assert_true(solution->counts.bytes <= options.memory);
        assert_true(solution->counts.remaining >= 0 && solution->counts.remaining <= 1);
    } while (search_work(search));
    assert_int_equal(solution->buttons.count > 0, solution->outcome == SOLVE_WON);
    Found result = {solution->outcome, solution->counts, .closest = solution->closest};
    solution_copy_buttons(solution, &result.buttons);
    search_close(search);
    assert_true(world_hash(world) == before);
    return result;
}

Proof proof_find(const char *level, Think *think, SolveOptions options)
{
    World *searched = scene_open_with(level, think), *fresh = scene_open_with(level, think);
    Found found = proof_search(searched, options);
    assert_that(found.outcome == SOLVE_WON, "outcome %d at pace %d, nearest at column %d of row %d",
                found.outcome, options.pace, found.closest.column, found.closest.row);
    Proof proof = play(fresh, &found.buttons, options.pace);
    proof.steps = found.counts.ticks;
    LIST_FREE(found.buttons);
    scene_close(fresh);
    scene_close(searched);
    return proof;
}

SolveOutcome proof_outcome(const char *level, SolveOptions options)
{
    World *world = scene_open(level);
    Found found = proof_search(world, options);
    LIST_FREE(found.buttons);
    scene_close(world);
    return found.outcome;
}
