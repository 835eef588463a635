/* The commands that need no terminal, as a user or another program runs them. */
#include "base/buffer.h"
#include "base/file.h"
#include "base/memory.h"
#include "data/campaign.h"
#include "expect.h"
#include "support/scratch.h"

#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#define LEVEL                                                                                      \
    "[legend]\ng = guard\n[map]\n\n  @     $    >         g\n##############################\n"

static void replace_in(const char *path, const char *old, const char *new)
{
    char *text = scratch_read(path), *at = strstr(text, old);
    assert_non_null(at);
    char *changed = string_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old));
    scratch_write(path, changed);
    free(changed);
    free(text);
}

TEST(wrong_usage_is_status_2_with_advice)
{
    expect(GULCH("--version"), 0, "gulch " PACKAGE_VERSION "\n");
    expect(GULCH("sim", "--help"), 0, "gulch sim LEVEL");
    expect(GULCH("paly"), 2, "did you mean 'play'?");
    expect(GULCH("sim", "a", "--tarce"), 2, "did you mean '--trace'?");
    expect(GULCH("sim"), 2, "gulch sim LEVEL");
    expect(GULCH("sim", "a", "b"), 2, "wrong number");
    expect(GULCH("sim", "a", "--ticks"), 2, "needs a value");
    expect(GULCH("sim", "a", "--ticks=-1"), 2, "out of range");
    expect(GULCH("sim", "a", "--seed", "x"), 2, "--seed cannot be 'x'");
    expect(GULCH("sim", "a", "--gems"), 2, "does not apply to sim");
    expect(GULCH("--camera", "pgae"), 2, "did you mean 'page'?");
    expect(GULCH("--guest", "--debug"), 2, "--guest cannot go with");
    expect(GULCH("\x1b[2J"), 2, "'\\x1b[2J'");
}

TEST(wrong_files_are_status_1_before_any_terminal_is_needed)
{
    scratch_write("bad.level", "[map]\n@ ?\n");
    expect(GULCH("check", "1"), 0, "dry-wash.level: ok");
    expect(GULCH("check", "19"), 1, "no such level");
    expect(GULCH("sim", "dry-wsah"), 1, "did you mean 'dry-wash'?");
    expect(GULCH("play", "bad.level"), 1, "bad.level:2: column 3: unknown glyph");
    expect(GULCH("sim", "dry-wash", "--mods", "nowhere"), 1, "nowhere: no such folder");
    expect(GULCH("play", "dry-wash", "--record", "nowhere/x"), 1, "nowhere/x: cannot write");
    expect(GULCH("play", "dry-wash"), 1, "with ssh, add -t");
    scratch_write("config/gulch/config", "\nkey.jump = spcae\n");
    expect(GULCH("play", "dry-wash"), 1, "config:2: column 12: ");
    expect(GULCH("check", "config/gulch/config"), 1, "did you mean 'space'?");
}

TEST(sim_stops_at_the_win_the_ticks_or_the_tapes_end)
{
    scratch_write("a b.level", LEVEL);
    scratch_write("short.tape", "5 right\n2\n");
    scratch_write("long.tape", "500 right # to the door\n");
    expect(GULCH("sim", "a b.level"), 0, "{\"tick\":600,");
    expect(GULCH("sim", "a b", "--tape", "short.tape"), 0, "{\"tick\":7,");
    expect(GULCH("sim", "a b.level", "--tape", "short.tape", "--ticks", "9"), 0, "{\"tick\":9,");
    expect(
        GULCH("sim", "a b.level", "--tape", "long.tape"), 0,
        "\"status\":\"won\",\"deaths\":0,\"gems\":1,\"spotted\":0,\"pebbles\":2,\"takedowns\":0,\"events\":[\"win\"]");
}

TEST(a_trace_has_one_line_a_tick_with_the_promised_fields)
{
    scratch_write("a.level", LEVEL);
    Outcome outcome = GULCH("sim", "a.level", "--ticks", "2", "--trace");
    const char *start = "{\"tick\":1,\"hash\":\"";
    assert_memory_equal(outcome.out, start, strlen(start));
    assert_int_equal(strspn(outcome.out + strlen(start), "0123456789abcdef"), 16);
    size_t length = strlen(start) + 16 + strlen("\",");
    const char *rest =
        "\"status\":\"playing\",\"deaths\":0,\"gems\":0,\"spotted\":0,\"pebbles\":2,\"takedowns\":0,\"events\":[],"
        "\"player\":{\"x\":2.5,\"y\":4,\"vx\":0,\"vy\":0,\"ground\":true},"
        "\"enemies\":[{\"id\":1,\"kind\":\"guard\",\"state\":\"patrol\",\"x\":23.525,"
        "\"y\":4,\"vx\":1.5,\"vy\":0,\"hp\":1,\"sees\":false,\"failed\":false,"
        "\"facing\":1,\"suspicion\":0,\"vars\":{\"call\":40,\"post\":1}}]}\n{\"tick\":2,";
    assert_memory_equal(outcome.out + length, rest, strlen(rest));
    assert_string_equal(strchr(outcome.out + length + strlen(rest), '\n'), "\n");
    outcome_free(&outcome);
}

TEST(names_stay_text_in_json_and_a_failed_script_is_status_1)
{
    scratch_write("a.level", "[legend]\ne = \"é\\\" e\"\n[map]\n@ e\n###\n");
    scratch_write("é\" e.lua",
                  "enemy {} state 'a\"\\\\' { tick = function() print 'hello' error 'oops' end }");
    Outcome outcome = GULCH("sim", "a.level");
    assert_contains(outcome.out, "\"kind\":\"é\\\" e\",\"state\":\"a\\\"\\\\\"");
    assert_string_equal(outcome.err, "hello\né\" e.lua:1: oops\n");
    expect(outcome, 1, "\"failed\":true");
}

TEST(scripts_are_found_in_the_promised_order)
{
    static const char *const FOLDERS[] = {"data/gulch/scripts", "second", "first", "here"};
    scratch_write("here/a.level", LEVEL);
    scratch_write("first/x", "");
    scratch_write("second/x", "");
    expect(GULCH("sim", "here/a.level", "--ticks", "1"), 0, "\"state\":\"patrol\"");
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        char *path = path_join(FOLDERS[i], "guard.lua"),
             *script = string_format("enemy {} state '%s' {}", FOLDERS[i]);
        scratch_write(path, script);
        expect(GULCH("sim", "here/a.level", "--mods", "first", "--mods=second"), 0, FOLDERS[i]);
        free(script);
        free(path);
    }
    expect(GULCH("sim", "lookout", "--ticks", "1"), 0, "\"kind\":\"guard\",\"state\":\"patrol\"");
    expect(GULCH("sim", "lookout", "--mods", "first"), 0, "\"state\":\"first\"");
}

TEST(a_replay_stands_alone_and_says_where_it_diverges)
{
    scratch_write("a.level", "[legend]\ne = e\n[map]\n\n@        e\n####################\n");
    scratch_write("e.lua",
                  "enemy {} state 'a' { run = function(me) wait(1.5) me:spawn 'moth' end }");
    Outcome played =
        GULCH("sim", "a.level", "--ticks", "150", "--seed", "7", "--record", "a.replay");
    scratch_write("a.level", "ruined");
    scratch_write("e.lua", "ruined");
    scratch_write("moth.lua", "ruined");
    expect(GULCH("replay", "--verify", "a.replay"), 0, played.out);
    outcome_free(&played);
    replace_in("a.replay", "wait(1.5)", "wait(1.6)");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "diverges at tick 120");
    replace_in("a.replay", "wait(1.6)", "wait(1.5)");
    replace_in("a.replay", "\n150\n", "\n130\n");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "diverges at tick 130");
    replace_in("a.replay", "script = moth", "script = other");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "there is no script moth.lua");
    scratch_write("plain.tape", "5 right\n");
    expect(GULCH("replay", "--verify", "plain.tape"), 1, "this is no replay");
}

static void expect_solved(const char *level)
{
    Outcome solved = GULCH("solve", level, "--gems");
    assert_int_equal(solved.status, 0);
    scratch_write("won.replay", solved.out);
    expect(GULCH("replay", "won.replay", "--verify"), 0, "\"status\":\"won\"");
    expect(GULCH("sim", level, "--tape", "won.replay"), 0, "\"status\":\"won\"");
    outcome_free(&solved);
}

TEST(starters_check_and_can_be_won)
{
    expect(GULCH("new", "enemy", "big wasp"), 0, "wrote big wasp.lua");
    expect(GULCH("new", "level", "one.level"), 0, "wrote one.level");
    expect(GULCH("check", "big wasp.lua", "big wasp.level", "one.level"), 0,
           "one.level: ok; a jump clears 12 columns and 4 rows");
    expect_solved("big wasp.level");
    expect_solved("one.level");
}

TEST(a_new_pack_passes_whatever_it_is_called)
{
    static const char *const NAMES[] = {"mesa", "#[a] it's $(NAME) --]] 100%s.level", "-é"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        expect(GULCH("new", "pack", "--", NAMES[i]), 0, "/campaign\n");
        expect(GULCH("check", "--", NAMES[i]), 0, "first.level: ok");
        expect(GULCH("test", "--", NAMES[i]), 0, "1 passed, 0 failed");
        Campaign campaign;
        assert_true(campaign_load(&campaign, NAMES[i], &(Error){0}));
        assert_string_equal(campaign.id, NAMES[i]);
        assert_string_equal(campaign.name, NAMES[i]);
        campaign_free(&campaign);
    }
    expect(GULCH("solve", "mesa"), 0, "first");
    replace_in("mesa/scripts/prowler.lua", "spots_player", "after(99)");
    expect(GULCH("test", "mesa"), 1, "1 failed");
}

TEST(a_new_name_stays_text)
{
    expect(GULCH("new", "enemy", "--", "-it's;$x"), 0, "gulch play './-it'\\''s;$x.level' --debug");
    expect(GULCH("new", "enemy", "\u201cQUOTED\u00a0[["), 0, "wrote");
    expect(GULCH("check", "."), 0, "ok");
    expect(GULCH("sim", "\u201cQUOTED\u00a0[["), 0, "\"suspicion\"");
    expect(GULCH("new", "pack", "a\u00a0"), 2, "no-break space");
}

TEST(a_pack_that_cannot_be_written_leaves_nothing)
{
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    /* The tape fits, and the script does not. */
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){700, usual.rlim_max}), 0);
    Outcome outcome = GULCH("new", "pack", "mesa");
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    expect(outcome, 1, "prowler.lua: cannot write");
    assert_false(path_exists("mesa"));
    scratch_write("mesa/mine", "");
    expect(GULCH("new", "pack", "mesa"), 1, "mesa: this folder exists");
    assert_true(path_exists("mesa/mine") && !path_exists("mesa/tapes"));
}

TEST(new_overwrites_nothing)
{
    scratch_write("wasp.lua", "mine");
    expect(GULCH("new", "enemy", "wasp"), 1, "wasp.lua: this file exists");
    char *kept = scratch_read("wasp.lua");
    assert_string_equal(kept, "mine");
    assert_false(path_exists("wasp.level"));
    expect(GULCH("new", "enemy", "../wasp"), 2, "no folder");
    expect(GULCH("new", "enemy", "gate"), 2, "built into");
    expect(GULCH("new", "boat", "x"), 2, "enemy or level");
    free(kept);
}

TEST(check_goes_on_past_a_fault_and_warns_of_no_exit)
{
    scratch_write("c/campaign", "[One]\nmissing\nopen\n");
    scratch_write("c/open.level", "[map]\n@\n");
    expect(GULCH("check", "c"), 1, "c/open.level:1: warning: the level has no exit");
    expect(GULCH("check", "c/open.level"), 0, "warning");
    scratch_write("mods/a.lua", "enemy { sped = 1 }");
    scratch_write("mods/b.lua", "enemy {}");
    expect(GULCH("check", "mods"), 1, "mods/b.lua: ok");
}

TEST(solve_never_says_impossible)
{
    scratch_write("sealed.level", "[map]\n      ###\n      # #\n@     #>#\n#########\n");
    Outcome outcome = GULCH("solve", "sealed.level");
    assert_string_equal(outcome.out, "");
    assert_contains(outcome.err, "#>#");
    assert_contains(outcome.err, "ran out of moves");
    expect(outcome, 1, "not found");
}

TEST(solve_can_refuse_a_leap_of_faith)
{
    scratch_write("near.level", "[map]\n@\n###\n\n\n\n         >\n   #######\n");
    scratch_write(
        "far.level",
        "[map]\n@\n---\n\n\n\n\n\n                          >\n###########################\n");
    expect(GULCH("solve", "near.level", "--sighted"), 0, "format = 3");
    expect(GULCH("solve", "far.level"), 0, "format = 3");
    expect(GULCH("solve", "far.level", "--sighted"), 1, "ran out of moves");
}

TEST(verifying_fails_on_ticks_that_no_check_covers)
{
    scratch_write("a.level", LEVEL);
    expect(GULCH("sim", "a.level", "--ticks", "70", "--record", "a.replay"), 0, "");
    replace_in("a.replay", "check 70", "# check 70");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "ticks 61 to 70 cannot be verified");
    replace_in("a.replay", "# check 70", "check 70");
    replace_in("a.replay", "\n70\n", "\n70 left\n");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "(see REPLAYS in gulch-enemy(5))");
}

TEST(every_format_of_level_plays_and_is_recorded_by_todays_rules)
{
    static const char *const HEADERS[] = {"", "format = 1\n", "format = 2\n", "format = 3\n"};
    scratch_write("a.tape", "5 right\n1 throw\n");
    Outcome first = {0};
    for (int i = 0; i < COUNT_OF(HEADERS); i++) {
        char *level = string_format("%s" LEVEL, HEADERS[i]);
        scratch_write("a.level", level);
        free(level);
        if (!i)
            first = GULCH("sim", "a.level", "--tape", "a.tape");
        expect(GULCH("sim", "a.level", "--tape", "a.tape", "--record", "a.replay"), 0, first.out);
        expect(GULCH("replay", "--verify", "a.replay"), 0, first.out);
    }
    expect(first, 0, "\"pebbles\":1");
    replace_in("a.replay", "\nend\n", "\n");
    expect(GULCH("replay", "--verify", "a.replay"), 1, "the replay is cut short");
    expect(GULCH("sim", "a.level", "--tape", "a.replay"), 1, "the replay is cut short");
}

TEST(mods_take_the_place_of_a_replays_scripts)
{
    scratch_write("a.level", LEVEL);
    scratch_write("loud/guard.lua", "print 'loud' enemy { extends = 'guard' }");
    scratch_write("fast/guard.lua", "enemy { extends = 'guard', speed = 30, accel = 9 }");
    scratch_write("other/guard.lua", "print 'other' enemy { extends = 'hound' }");
    scratch_write("none/unused.lua", "ruined");
    expect(GULCH("sim", "a.level", "--mods", "loud", "--record", "a.replay"), 0, "loud");
    expect(GULCH("replay", "--verify", "a.replay", "--mods", "none"), 0, "loud");
    expect(GULCH("replay", "--verify", "a.replay", "--mods", "fast"), 1, "diverges at tick 60");
    scratch_write("loud/guard.lua", "print 'quiet' enemy { extends = 'guard' }");
    Outcome outcome = GULCH("replay", "--verify", "a.replay", "--mods", "loud");
    assert_string_equal(outcome.err, "quiet\n");
    expect(outcome, 0, "\"kind\":\"guard\"");
    outcome = GULCH("replay", "--verify", "a.replay", "--mods", "other");
    assert_contains(outcome.err, "other\na.replay:");
    expect(outcome, 1, "\"failed\":false");
}

static void expect_refused(const char *path, const char *kind)
{
    uint64_t stamp = file_stamp(path);
    Outcome outcome = GULCH("sim", "a.level", "--tape", "input.replay", "--record", path);
    assert_string_equal(outcome.out, "");
    expect(outcome, 1, kind);
    assert_true(file_stamp(path) == stamp);
}

TEST(recording_replaces_a_replay_and_none_of_the_games_inputs)
{
    static const struct {
        const char *path, *text, *kind;
    } INPUTS[] = {
        {"a.level", NULL, "the level of this run"},
        {"input.replay", NULL, "the tape of this run"},
        {"broken.level", "[mpa]", "a level"},
        {"level.txt", LEVEL, "a level"},
        {"wasp.lua", "enemy {}", "a script"},
        {"buttons", "5 right", "a tape"},
        {"broken.tape", "5 rihgt", "a tape"},
        {"pack/campaign", "a", "a campaign"},
        {"config/gulch/config", "ghost = false", "your configuration"},
        {"data/gulch/progress", "format = 1\nend", "your save"},
        {"elsewhere/progress", "format = 1\nend", "a save"},
        {"data/gulch/best/a.replay", "level = a\n| b", "your best runs"},
        {"data/gulch/best/earlier/a.replay", "level = a\n| b", "your best runs"},
    };
    scratch_write("a.level", LEVEL);
    scratch_write("empty", "");
    expect(GULCH("sim", "a.level", "--record", "input.replay"), 0, "");
    expect(GULCH("sim", "a.level", "--record", "input.replay", "--ticks", "5"), 0, "");
    expect(GULCH("sim", "a.level", "--record", "empty"), 0, "");
    expect(GULCH("sim", "a.level", "--record", "/dev/null"), 0, "");
    expect(GULCH("replay", "--verify", "input.replay"), 0, "{\"tick\":5,");
    for (int i = 0; i < COUNT_OF(INPUTS); i++) {
        if (INPUTS[i].text)
            scratch_write(INPUTS[i].path, INPUTS[i].text);
        expect_refused(INPUTS[i].path, INPUTS[i].kind);
        assert_int_equal(symlink(INPUTS[i].path, "link.replay"), 0);
        expect_refused("link.replay", INPUTS[i].kind);
        assert_int_equal(unlink("link.replay"), 0);
    }
    assert_int_equal(link("a.level", "hard.replay"), 0);
    expect_refused("hard.replay", "the level of this run");
    assert_int_equal(symlink("data/gulch/best", "shelf"), 0);
    expect_refused("shelf/new.replay", "your best runs");
    expect_refused("guard.lua", "where this run looks for a script");
    expect(GULCH("play", "a.level", "--record", "hard.replay"), 1, "the level of this run");
    expect(GULCH("--record", "wasp.lua"), 1, "this is a script");
    expect_refused("nowhere/a.replay", "cannot write here");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(wrong_usage_is_status_2_with_advice),
        scratch_test(wrong_files_are_status_1_before_any_terminal_is_needed),
        scratch_test(sim_stops_at_the_win_the_ticks_or_the_tapes_end),
        scratch_test(a_trace_has_one_line_a_tick_with_the_promised_fields),
        scratch_test(names_stay_text_in_json_and_a_failed_script_is_status_1),
        scratch_test(scripts_are_found_in_the_promised_order),
        scratch_test(a_replay_stands_alone_and_says_where_it_diverges),
        scratch_test(starters_check_and_can_be_won),
        scratch_test(a_new_pack_passes_whatever_it_is_called),
        scratch_test(a_new_name_stays_text),
        scratch_test(a_pack_that_cannot_be_written_leaves_nothing),
        scratch_test(new_overwrites_nothing),
        scratch_test(check_goes_on_past_a_fault_and_warns_of_no_exit),
        scratch_test(solve_never_says_impossible),
        scratch_test(solve_can_refuse_a_leap_of_faith),
        scratch_test(verifying_fails_on_ticks_that_no_check_covers),
        scratch_test(every_format_of_level_plays_and_is_recorded_by_todays_rules),
        scratch_test(mods_take_the_place_of_a_replays_scripts),
        scratch_test(recording_replaces_a_replay_and_none_of_the_games_inputs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
