/* Which stored win is the hint, and from where. */
#include "run/hint.h"
#include "sim/signals.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

/* The way in and the way out both pass the flag. The other flag is on a ledge. */
#define HEIST                                                                                      \
    "goal = taken\n[legend]\np = prize\n[map]\n\n\n\n\n"                                           \
    "#                             !           #\n"                                                \
    "#                         ---------       #\n"                                                \
    "#                                         #\n"                                                \
    "#>    @         !                      p  #\n"                                                \
    "###########################################\n"
#define WIN "180 right\n200 left\n"

static LevelFile file = {"a.level"};
static Run *played;
static Hint hint;

static void play(const char *buttons)
{
    Error error;
    scratch_write(file.path, HEIST);
    scratch_write("prize.lua", "thing {} state 'a' { on_touch = function() signal 'taken' end }");
    played = run_open(&(RunOptions){0}, &file, NULL, &error);
    assert_that(played, "%s", error.text);
    scene_play(played->world, buttons);
}

/* The hint's world at its start, or NULL. */
static const World *find(void)
{
    hint_close(&hint);
    hint_open(&hint, &file, played);
    while (hint_work(&hint))
        continue;
    Run *run = hint.best.ghost.run;
    if (!run)
        return NULL;
    assert_int_equal(run->world->status, STATUS_WON);
    assert_int_equal(tape_length(&run->replay.tape), run->world->tally.tick);
    world_restore(run->world, run->world->beginning);
    while (run->world->tally.tick < hint.best.tick)
        run_replay_step(run);
    return run->world;
}

static void assert_starts(const char *buttons, double x, bool taken)
{
    play(buttons);
    const World *world = find();
    assert_non_null(world);
    assert_that(fabs(world->player.body.position.x - x) < 4.5, "it starts at %g",
                world->player.body.position.x);
    assert_int_equal(signal_is_raised(world, "taken"), taken);
    hint_close(&hint);
    run_close(played);
}

TEST(it_starts_at_the_checkpoint_on_the_way_in_or_out)
{
    scratch_write("tapes/a.tape", WIN);
    assert_starts("10 right", 6.5, false);
    assert_starts("60 right", 16.5, false);
    assert_starts("180 right", 16.5, false);
    assert_starts("180 right, 120 left", 16.5, true);
}

TEST(a_checkpoint_that_the_win_skips_is_met_as_nearly_as_can_be)
{
    scratch_write("tapes/a.tape", WIN);
    assert_starts("70 right, 30 right jump, 5", 30.5, false);
    assert_starts("180 right, 12 left, 30 left jump, 10 left", 30.5, true);
}

TEST(the_way_out_is_shown_even_if_only_the_way_in_touches_the_checkpoint)
{
    scratch_write("tapes/a.tape", "180 right\n84 left\n30 left jump\n100 left\n");
    assert_starts("180 right, 120 left", 16.5, true);
}

TEST(the_win_that_fits_better_is_taken)
{
    scratch_write("tapes/a.tape", WIN);
    scratch_write("tapes/a.mercy.tape", "70 right\n30 right jump\n80 right\n200 left\n");
    play("70 right, 30 right jump, 5");
    assert_true(find()->player.body.position.y < played->world->tally.checkpoint.y + 1);
    hint_close(&hint);
    run_close(played);
}

TEST(a_tape_that_does_not_win_is_no_hint)
{
    play("60 right");
    assert_false(hint_is_offered(&file));
    static const char *const STALE[] = {"180 right\n", "180 sideways\n", ""};
    for (int i = 0; i < COUNT_OF(STALE); i++) {
        scratch_write("tapes/a.tape", STALE[i]);
        assert_true(hint_is_offered(&file));
        assert_null(find());
    }
    scratch_write("tapes/a.mercy.tape", WIN);
    assert_non_null(find());
    hint_close(&hint);
    run_close(played);
}

TEST(a_made_level_brings_its_own_win_which_starts_where_the_level_does)
{
    play("1");
    Replay made = replay_copy_start(&played->replay, played->first_scripts);
    LevelFile on_disk = file;
    file = (LevelFile){.made = &made};
    assert_false(hint_is_offered(&file));
    made.tape = scene_tape(WIN);
    played->replay.moved = true;
    played->replay.start_x = 30;
    LIST_PUSH(played->replay.signals, memory_string("taken"));
    assert_true(hint_is_offered(&file));
    const World *world = find();
    assert_true(world->player.body.position.x < 7 && !world->signals.count);
    file = on_disk;
    hint_close(&hint);
    replay_free(&made);
    run_close(played);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(it_starts_at_the_checkpoint_on_the_way_in_or_out),
        scratch_test(a_checkpoint_that_the_win_skips_is_met_as_nearly_as_can_be),
        scratch_test(the_way_out_is_shown_even_if_only_the_way_in_touches_the_checkpoint),
        scratch_test(the_win_that_fits_better_is_taken),
        scratch_test(a_tape_that_does_not_win_is_no_hint),
        scratch_test(a_made_level_brings_its_own_win_which_starts_where_the_level_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
