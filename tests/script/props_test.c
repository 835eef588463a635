/* Scripts that hide, move and block sight, and things that the player carries. */
#include "probes.h"

#define EACH_TICK(statements) " state 'a' { tick = function(me) " statements " end }"
#define RUN(statements) " state 'a' { run = function(me) " statements " end }"
#define E "enemies('e')[1]"
#define F "enemies('f')[1]"

static Run *open_with(const char *e, const char *f, const char *map)
{
    scratch_write("e.lua", e);
    scratch_write("f.lua", f);
    char *level = string_format("dark = true\n[legend]\ne = e\nf = f\n%s", map);
    Run *run = scripted_level(level);
    free(level);
    return run;
}

static void expect_after(Run *run, const char *tape, const char *expression)
{
    scene_play(run->world, tape);
    expect_that(run, expression);
    assert_string_equal(scripted_output(run), "");
    scripted_close(run);
}

#define EYES "vision = { range = 40, dark = 40, angle = 360 }"

TEST(concealment_begins_and_ends_alike_whoever_goes_first)
{
    const char *cloak = "thing {}" RUN("wait() conceal(player) conceal(me) wait() conceal(player)");
    const char *watcher =
        "thing { " EYES " }" EACH_TICK("print(sees_player(me), player.hidden, me:sees(" E "))");
    const char *expected = "true false true\ntrue false true\nfalse true false\nfalse true true\n"
                           "true false true\n";
    expect_output(open_with(cloak, watcher, MAP("@   e   f")), 5, expected);
    expect_output(open_with(cloak, watcher, MAP("@   f   e")), 5, expected);
}

TEST(what_a_levels_script_conceals_is_not_seen_even_in_the_first_tick)
{
    scratch_write("stage.lua", "level {}" EACH_TICK("conceal(player)"));
    scratch_write("e.lua", "thing { " EYES " }");
    expect_after(scripted_level("script = stage\n[legend]\ne = e\n" FLAT_MAP), "9",
                 "player.spotted == 0");
}

TEST(a_placed_player_meets_nothing_on_the_way_and_keeps_their_speed)
{
    expect_after(open_with("thing {}" RUN("wait(0.2) place(player, { x = 40, y = 12 })"),
                           "enemy {}", MAP("@        $  ^ > ! f #    e")),
                 "14 right",
                 "player.x > 40 and player.vx > 13 and player.on_ground and player.alive"
                 " and player.gems == 0 and not player.won");
}

TEST(place_needs_room_and_waits_for_every_turn)
{
    expect_output(
        open_with("thing {}" RUN(
                      "print(place(player, { x = 9, y = 14 }), place(player, { x = -3, y = 12 }),"
                      "      place(player, { x = 99, y = 12 }), place(" F ", { x = 9, y = 14 }))"
                      "print(place(" F ", { x = 20, y = 12 }), " F ".x) wait() print(" F ".x)"),
                  "enemy {}", MAP("@   e   f")),
        2, "false false false false\ntrue 8.5\n20.0\n");
    expect_after(open_with("thing {}" RUN("place(player, { x = 9, y = 900 })"), "", MAP("@   e")),
                 "1", "player.deaths == 1");
    expect_after(open_with("thing {}" RUN("place(player, { x = 9, y = -20 })"), "", MAP("@   e")),
                 "90", "player.y == 12 and player.alive");
}

#define BLOCK "thing { width = 5, height = 4, solid = 'all' }"

TEST(a_placed_block_leaves_its_rider_and_hits_nobody_on_the_way)
{
    const char *leaps = BLOCK RUN("wait(0.5) place(me, { x = 40, y = 12 })");
    expect_after(open_with(leaps, "", "[map]\n\n\n\n    @\n\n    e\n" FLAT_FLOOR), "60",
                 "player.x == 4.5 and player.y == 12 and " E ".x == 40");
    expect_after(open_with(leaps, "enemy {}", MAP("    e     @    f")), "60",
                 "player.x == 10.5 and player.deaths == 0 and " F ".x == 15.5");
}

TEST(a_block_and_a_body_are_never_placed_in_each_other)
{
    expect_output(
        open_with(BLOCK RUN("print(place(me, player), place(me, " F "), place(player, me))"),
                  "enemy {}", MAP("    e     @    f")),
        1, "false false false\n");
    expect_after(
        open_with(BLOCK RUN("local to = { x = 40, y = 12 } place(me, to) place(player, to)"), "",
                  MAP("    e     @")),
        "5", "player.x == 10.5 and player.deaths == 0");
}

#define SCREEN "thing { width = 2, height = 8, opaque = true }"

TEST(an_opaque_body_blocks_sight_light_and_lines_while_it_lasts)
{
    const char *looker = "thing { " EYES ", light = { range = 40 } }" EACH_TICK(
        "local hit = raycast(me, player)"
        "print(sees_player(me), player.lit, line_of_sight(me, player), hit and math.floor(hit.x))");
    expect_output(open_with(looker, SCREEN RUN("me:die()"), MAP("e         f         @")), 2,
                  "false false false 9\ntrue true true nil\n");
    expect_output(open_with(looker, SCREEN RUN("me.opaque = false"), MAP("e         f         @")),
                  2, "false false false 9\ntrue true true nil\n");
}

TEST(an_opaque_body_is_not_in_its_own_way)
{
    expect_output(
        open_with(
            "thing { opaque = true, vision = { range = 40, dark = 1 }, light = { range = 40 } }" EACH_TICK(
                "print(me:sees(" F "), " F ".lit, lit(" F "), line_of_sight(me, " F "))"),
            SCREEN, MAP("@   e       f")),
        1, "true true true true\n");
}

TEST(only_so_many_are_opaque)
{
    Run *run = open_with("thing {}" RUN("local n = 0 while spawn('f', me) do n = n + 1 wait() end "
                                        "print(n) me.opaque = true"),
                         SCREEN, MAP("@   e"));
    scripted_wait(run, 260);
    assert_contains(scripted_output(run), "256\ne.lua:1: too many solid enemies, or opaque ones");
    scripted_close(run);
}

#define PORTABLE(entries) "thing { on_use = function(me) me:carry() end, " entries " }"

TEST(a_held_thing_goes_along_and_is_thrown_in_place_of_a_pebble)
{
    Run *run = open_with(PORTABLE("on_throw = function(me, v) print(v.x, v.y, player.holding) end,"
                                  "on_bump = function(me) print('bump') end, touch = 'kill'"),
                         "", MAP("@ e"));
    scene_play(run->world, "1 use, 30 right, 20");
    expect_that(run, "player.holding == " E " and " E ".x == player.x + 1");
    scene_play(run->world, "1 throw near, 90");
    expect_that(run, "player.pebbles == 2 and math.abs(" E ".x - player.x - 7) < 0.3");
    expect_output(run, 0, "7.6 -34 nil\nbump\n");
}

TEST(taking_a_second_thing_drops_the_first)
{
    expect_after(open_with(PORTABLE(""), PORTABLE(""), MAP("@ ef")), "1 use, 1, 1 use, 30",
                 "player.holding == " F " and " E ".x == player.x and " E ".y == 12");
}

TEST(a_thing_that_is_carried_again_when_thrown_stays_in_the_hand)
{
    expect_after(open_with(PORTABLE("on_throw = function(me) me:carry() end"), "", MAP("@ e")),
                 "1 use, 1 throw, 30", "player.holding and " E ".x == player.x + 1");
}

TEST(a_solid_thing_crushes_nobody_that_it_is_dropped_or_thrown_on)
{
    const char *crate = "thing { width = 5, height = 4, solid = 'all', on_bump = function(me)"
                        "shared.bumps = (shared.bumps or 0) + 1 end,"
                        "on_use = function(me) me:carry() me:carry(player.sneaking) end }";
    Run *run = open_with(crate, "", MAP("          @   e"));
    scene_play(run->world, "1 use, 60");
    expect_that(run, "player.deaths == 0 and player.x == 10.5 and shared.bumps == 1");
    expect_after(run, "30 left, 60 right", "math.abs(player.x - 7.65) < 0.01");
    expect_after(open_with(crate, "enemy { height = 4 }", MAP("     @   e         f")),
                 "1 use sneak, 1 throw, 90", F ".x == 19.5 and math.abs(" E ".x - 19.5) < 1");
}

#define CORRIDOR "[map]\n##############\n#        #\n# @ e    #  f\n##############\n"

TEST(a_thing_that_is_thrown_in_a_tight_place_is_not_in_rock)
{
    expect_after(
        open_with(PORTABLE("body = 'walker', width = 3, height = 4"), "thing {}", CORRIDOR),
        "1 use, 60 right, 1 throw far, 60", E ".y == 6 and " E ".x + 1.5 <= 9");
}

TEST(a_light_that_is_held_to_a_wall_shines_on_this_side)
{
    expect_after(open_with(PORTABLE("width = 3, light = { range = 9 }"), "thing {}", CORRIDOR),
                 "1 use, 60 right", "player.lit and not " F ".lit");
}

TEST(a_careful_player_does_not_halt_behind_what_they_hold)
{
    expect_after(open_with("enemy { vision = { range = 0 }, on_use = function(me) me:carry() end }",
                           "", MAP("@  e")),
                 "1 use, 60 right careful", "player.x > 10");
}

TEST(a_held_thing_may_die_or_fail)
{
    Run *run = open_with(PORTABLE("opaque = true, solid = 'all'") RUN("wait(0.1) me:die()"), "",
                         MAP("@ e"));
    scene_play(run->world, "1 use, 20, 1 throw");
    assert_int_equal(run->world->terrain.opaque.count + run->world->terrain.decks.count, 0);
    expect_after(run, "1", "not player.holding and player.pebbles == 1");

    run = open_with(PORTABLE("on_throw = print") RUN("wait(0.1) error 'oops'"), "", MAP("@ e"));
    scene_play(run->world, "1 use, 20, 1 throw, 90");
    expect_that(run, "not player.holding and " E ".x > 10 and " E ".y == 12");
    expect_output(run, 0, "e.lua:1: oops\n");
}

TEST(what_was_held_at_the_checkpoint_is_held_again_and_can_be_thrown_at_once)
{
    Run *run = open_with(PORTABLE("on_throw = function(me) print(me.vars.n) end, vars = { n = 7 }"),
                         "", MAP("@ e  !"));
    scene_play(run->world, "1 use, 1 retry");
    expect_that(run, "not player.holding");
    scene_play(run->world, "1 use, 40 right, 1 retry");
    expect_that(run, "player.holding.id == 1 and #enemies() == 1");
    scene_play(run->world, "1 throw");
    expect_output(run, 0, "7\n");
}

TEST(a_spawned_thing_is_held_again_even_where_it_would_not_fit)
{
    expect_after(
        open_with("thing { on_use = function(me) me:spawn('f') end }",
                  "thing { body = 'walker', height = 8 }" RUN("me:carry()"),
                  "[map]\n\n\n      ########\n      ########\n      ########\n\n"
                  " @ e      !\n" FLAT_FLOOR),
        "1 use, 50 right, 1 retry, 5",
        "player.x == 10.5 and player.holding.kind == 'f' and player.holding.body == 'walker'");
}

TEST(play_goes_on_alike_from_a_snapshot_of_any_tick)
{
    Run *run = open_with(
        PORTABLE("opaque = true, solid = 'all'")
            RUN("local f = " F " wait(0.3) me:hit(f) give { air_jumps = 1 } signal 'x' wait(0.3)"
                "revive(f, { x = 30, y = 12 }) wait() place(f, { x = 35, y = 12 })"
                "while true do conceal(player) wait() end"),
        "thing { " EYES " }", "g = f appears=x\nD = gate close=x\n" MAP("@ e  D  !     f    g"));
    enum { TICKS = 120 };
    Tape tape = scene_tape("1 use, 30 right, 5 jump, 5, 5 jump, 1 throw, 30, 1 retry, 42 right");
    Snapshot before[TICKS] = {0};
    uint64_t hashes[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        world_save(run->world, &before[tick]);
        world_step(run->world, tape_buttons(&tape, tick + 1));
        hashes[tick] = world_hash(run->world);
    }
    for (int from = TICKS - 1; from >= 0; from--) {
        world_restore(run->world, &before[from]);
        snapshot_free(&before[from]);
        for (int tick = from; tick < TICKS; tick++) {
            world_step(run->world, tape_buttons(&tape, tick + 1));
            assert_that(world_hash(run->world) == hashes[tick], "tick %d from %d", tick, from);
        }
    }
    tape_free(&tape);
    expect_output(run, 0, "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(concealment_begins_and_ends_alike_whoever_goes_first),
        scratch_test(what_a_levels_script_conceals_is_not_seen_even_in_the_first_tick),
        scratch_test(a_placed_player_meets_nothing_on_the_way_and_keeps_their_speed),
        scratch_test(place_needs_room_and_waits_for_every_turn),
        scratch_test(a_placed_block_leaves_its_rider_and_hits_nobody_on_the_way),
        scratch_test(a_block_and_a_body_are_never_placed_in_each_other),
        scratch_test(an_opaque_body_blocks_sight_light_and_lines_while_it_lasts),
        scratch_test(an_opaque_body_is_not_in_its_own_way),
        scratch_test(only_so_many_are_opaque),
        scratch_test(a_held_thing_goes_along_and_is_thrown_in_place_of_a_pebble),
        scratch_test(taking_a_second_thing_drops_the_first),
        scratch_test(a_thing_that_is_carried_again_when_thrown_stays_in_the_hand),
        scratch_test(a_solid_thing_crushes_nobody_that_it_is_dropped_or_thrown_on),
        scratch_test(a_thing_that_is_thrown_in_a_tight_place_is_not_in_rock),
        scratch_test(a_light_that_is_held_to_a_wall_shines_on_this_side),
        scratch_test(a_careful_player_does_not_halt_behind_what_they_hold),
        scratch_test(a_held_thing_may_die_or_fail),
        scratch_test(what_was_held_at_the_checkpoint_is_held_again_and_can_be_thrown_at_once),
        scratch_test(a_spawned_thing_is_held_again_even_where_it_would_not_fit),
        scratch_test(play_goes_on_alike_from_a_snapshot_of_any_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
