/* Tapes, replays and the search for scripts. */
#include "base/utf8.h"
#include "data/replay.h"
#include "support/check.h"
#include "support/scene.h"
#include "support/scratch.h"

static Text text_of(const char *path, const char *source)
{
    Text text;
    Error error;
    assert_true(text_decode(&text, path, source, strlen(source), &error));
    return text;
}

static bool parse(Replay *replay, const char *source, Error *error)
{
    Text text = text_of("a", source);
    bool parsed = replay_parse(replay, &text, error);
    text_free(&text);
    return parsed;
}

TEST(a_tape_gives_each_tick_its_buttons)
{
    Tape tape =
        scene_tape("# go\n 2 Right # a = b\n\n0 left\n1\tright  JUMP\n2#rest\n1 assist retry");
    const Buttons expected[] = {BUTTON_RIGHT,
                                BUTTON_RIGHT,
                                BUTTON_RIGHT | BUTTON_JUMP,
                                0,
                                0,
                                BUTTON_ASSIST | BUTTON_RETRY,
                                0};
    assert_int_equal(tape_length(&tape), 6);
    for (int i = 0; i < COUNT_OF(expected); i++)
        assert_int_equal(tape_buttons(&tape, i + 1), expected[i]);
    tape_free(&tape);
}

TEST(each_fault_is_named_with_its_place)
{
    static const char *const FAULTS[][2] = {
        {"1\nright\n", "a:2: column 1: 'right' is not a count of ticks"},
        {"-1 left\n", "a:1: column 1: '-1' is not a count of ticks"},
        {"1,5 left\n", "a:1: column 1: '1,5' is not a count of ticks"},
        {"99999999999999999999\n", "a:1: column 1: '99999999999999999999' is not a count"},
        {"3 left jmup\n", "a:1: column 8: unknown button 'jmup' (did you mean 'jump'?)"},
        {"100000000\n1\n", "a:2: column 1: the tape is too long (the limit is 100000000 ticks)"},
        {"check 60\n", "a:1: cannot read this check"},
        {"check 60 xyz\n", "a:1: cannot read this check"},
        {"check 60 a\ncheck 60 b\n", "a:2: this check is out of order"},
        {"format = 4\n", "a:1: column 10: format 4 is newer"},
        {"seed = -1\n", "a:1: column 8: seed cannot be '-1'"},
        {"seed = 1 # one\nSeed = 1\n", "a:2: column 1: 'Seed' is repeated: line 1"},
        {"gravity = 0\n", "a:1: column 11: gravity is out of range"},
        {"start_x = 1e7\n", "a:1: column 11: start_x is out of range"},
        {"| [map]\n", "a:1: this text belongs to nothing"},
        {"script = ../a\n", "a:1: column 10: '../a' is not the name of a script"},
    };
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        Replay replay;
        Error error;
        assert_false(parse(&replay, FAULTS[i][0], &error));
        assert_contains(error.text, FAULTS[i][1]);
    }
}

TEST(quoted_text_may_follow_its_bar_after_any_space_or_none)
{
    Replay replay;
    Error error;
    assert_true(parse(&replay,
                      "level = x\n|  a\n\n  |\xc2\xa0"
                      "b\n|\n|c\n5 left\n",
                      &error));
    assert_string_equal(replay.level.data, " a\nb\n\nc\n");
    assert_int_equal(tape_length(&replay.tape), 5);
    replay_free(&replay);
}

#define LEVEL "# | é\n[physics]\njump_time = 0.7\n[map]\n\n  @     ^\n####################\n\n"
#define SCRIPT "-- check 1 0\n\n\tx = '|'\n| 30 left\n"

static void record(Replay *replay, World *world, int ticks)
{
    Random random = random_stream(replay->seed, 0);
    for (int tick = 0; tick < ticks; tick++)
        tape_record(&replay->tape, world,
                    random_unit(&random) < 0.9 ? world->buttons
                                               : (Buttons)random_between(&random, 0, 127));
    tape_seal(&replay->tape, world);
}

TEST(a_replay_reads_back_whole_and_plays_the_same)
{
    Replay first = {.seed = UINT64_MAX, .moved = true, .start_x = 0.1, .start_y = -3}, second;
    first.level = text_of("some/where/my #1.level", LEVEL);
    library_add_script(&first.library, "a b", text_of("x", SCRIPT));
    library_add_script(&first.library, "a b", text_of("y", ""));
    World *world = scene_open(LEVEL);
    record(&first, world, 1000);
    Buffer written = {0}, again = {0};
    replay_write(&first, &world->level->physics, &written);
    Error error;
    assert_that(parse(&second, written.data, &error), "%s", error.text);
    assert_string_equal(second.level.data, LEVEL);
    assert_string_equal(second.level.path, "a/my #1.level");
    assert_string_equal(second.library.scripts.items[0].text.data, SCRIPT);
    Physics physics = physics_preset(PRESET_CLASSIC);
    replay_apply_physics(&second, &physics);
    replay_write(&second, &physics, &again);
    assert_string_equal(again.data, written.data);

    world_restore(world, world->beginning);
    assert_int_equal(second.tape.checks.count, 1000 / 60 + 1);
    for (int tick = 1; tick <= 1000; tick++) {
        world_step(world, tape_buttons(&second.tape, tick));
        const Check *check = tape_check(&second.tape, tick);
        assert_true(tick % 60 && tick < 1000 ? !check : check && check->hash == world_hash(world));
    }
    scene_close(world);
    replay_free(&first);
    replay_free(&second);
    buffer_free(&written);
    buffer_free(&again);
}

TEST(recording_after_a_rewind_replaces_the_rest)
{
    World *world = scene_open(LEVEL);
    Tape tape = {0};
    Snapshot snapshot = {0};
    for (int tick = 0; tick < 130; tick++) {
        if (tick == 70)
            world_save(world, &snapshot);
        tape_record(&tape, world, BUTTON_LEFT);
    }
    world_restore(world, &snapshot);
    tape_record(&tape, world, BUTTON_JUMP);
    assert_int_equal(tape_length(&tape), 71);
    assert_int_equal(tape_buttons(&tape, 70), BUTTON_LEFT);
    assert_int_equal(tape_buttons(&tape, 71), BUTTON_JUMP);
    assert_int_equal(tape.checks.count, 1);
    snapshot_free(&snapshot);
    tape_free(&tape);
    scene_close(world);
}

TEST(scripts_are_found_in_order_and_kept_as_first_read)
{
    scratch_write("near/guard.lua", "near");
    scratch_write("far/guard.lua", "far");
    scratch_write("secret.lua", "outside");
    Library library = {0};
    library_add_folder(&library, "near");
    library_add_folder(&library, "./near/");
    library_add_folder(&library, "missing");
    library_add_folder(&library, "far");
    Text text;
    Error error;
    Place place = {"a", 1, 0};
    assert_true(library_find(&library, "guard", 0, place, &text, &error));
    scratch_write("near/guard.lua", "edited");
    assert_true(library_find(&library, "guard", 1, place, &text, &error));
    assert_string_equal(text.data, "far\n");
    assert_true(library_find(&library, "guard", 0, place, &text, &error));
    assert_string_equal(text.data, "near\n");
    assert_false(library_find(&library, "guard", 2, place, &text, &error));
    assert_contains(error.text, "a:1: no other guard.lua");
    assert_false(library_find(&library, "gaurd", 0, place, &text, &error));
    assert_contains(error.text, "did you mean 'guard'?");
    assert_false(library_find(&library, "../secret", 0, place, &text, &error));
    library_free(&library);
}

static void collect(void *context, const Error *error)
{
    buffer_printf(context, "%.*s\n", (int)strcspn(error->text, "("), error->text);
}

static void assert_faults(const char *source, const char *expected)
{
    Text text = text_of("a", source);
    Buffer faults = {0};
    assert_int_equal(replay_check(&text, &(Reporter){collect, &faults}), !*expected);
    assert_string_equal(buffer_text(&faults), expected);
    buffer_free(&faults);
    text_free(&text);
}

TEST(every_fault_is_reported_once_and_in_order)
{
    assert_faults("5 right\n", "");
    assert_faults("seed = x\nscript = ../a\n| one\n| two\nlevel = b\n| [map]\n"
                  "1 jmup\n2 left\n3 throw\ncheck 1\n4 use\n",
                  "a:1: column 8: seed cannot be 'x' \n"
                  "a:2: column 10: '../a' is not the name of a script \n"
                  "a:7: column 3: unknown button 'jmup' \n"
                  "a:10: cannot read this check \n");
    assert_faults("format = 4\nnew things\n",
                  "a:1: column 10: format 4 is newer than this gulch, which reads format 3 \n");
    assert_faults("format = 2\n1 use\nend\n\n2\n", "a:5: this comes after the line 'end' \n");
}

TEST(a_replay_is_known_to_be_cut_short_wherever_the_cut_is)
{
    Replay whole = {.level = text_of("b", LEVEL)}, cut;
    library_add_script(&whole.library, "c", text_of("c", "end\n"));
    World *world = scene_open(whole.level.data);
    record(&whole, world, 130);
    Buffer written = {0};
    replay_write(&whole, &world->level->physics, &written);
    assert_string_equal(written.data + written.length - strlen("\nend\n"), "\nend\n");
    Error error;
    assert_true(parse(&cut, written.data, &error));
    replay_free(&cut);
    for (size_t length = written.length - 2; length >= strlen("format = 2\nseed ="); length--) {
        written.data[length] = '\0';
        if (!utf8_is_valid(written.data))
            continue; /* which is refused as no text */
        assert_false(parse(&cut, written.data, &error));
        assert_contains(error.text, "the replay is cut short");
    }
    assert_faults("format = 2\nlevel = b\n| format = 2\n1 jmup\n2 rig",
                  "a:4: column 3: unknown button 'jmup' \n"
                  "a:5: the replay is cut short: its last line should be 'end' \n");
    assert_faults("format = 2\n5 right throw\n", "");
    scene_close(world);
    replay_free(&whole);
    buffer_free(&written);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_tape_gives_each_tick_its_buttons),
        scratch_test(each_fault_is_named_with_its_place),
        scratch_test(quoted_text_may_follow_its_bar_after_any_space_or_none),
        scratch_test(a_replay_reads_back_whole_and_plays_the_same),
        scratch_test(recording_after_a_rewind_replaces_the_rest),
        scratch_test(scripts_are_found_in_order_and_kept_as_first_read),
        scratch_test(every_fault_is_reported_once_and_in_order),
        scratch_test(a_replay_is_known_to_be_cut_short_wherever_the_cut_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
