/* Levels that can be won only by one trick each, at both of the campaign's paces. */
#include "proof.h"
#include "sim/steer.h"
#include "sim/tile_changes.h"

#include <stdio.h>

static Proof prove(const char *level, int pace)
{
    return proof_find(level, NULL, proof_options(pace, false));
}

TEST(a_flat_run_is_one_key)
{
    Proof proof = prove("[map]\n"
                        " @                              >\n"
                        "##################################\n",
                        9);
    assert_int_equal(proof.events[EVENT_JUMP], 0);
    assert_in_range(proof.ticks, 120, 135);
}

TEST(a_shaft_takes_wall_jumps)
{
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = prove("[map]\n"
                            "#         >\n"
                            "#     ######\n#     #\n#     #\n#     #\n#     #\n#     #\n"
                            "#     #\n#     #\n#     #\n#     #\n#     #\n#     #\n"
                            "#  @  #\n"
                            "#######\n",
                            pace);
        assert_true(proof.events[EVENT_WALL_JUMP] >= 2);
    }
}

TEST(a_chasm_takes_waiting_for_a_platform)
{
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = prove("[legend]\n"
                            "p = platform width=5 dx=36 speed=7 pause=2 phase=0.3\n"
                            "[map]\n"
                            " @                                                         >\n"
                            "######  p                                            ########\n",
                            pace);
        assert_true(proof.riding_ticks > 0);
    }
}

TEST(a_cliff_of_ice_takes_a_lift)
{
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = prove("[legend]\n"
                            "p = platform width=4 dy=-20 speed=5 pause=1 phase=0.4\n"
                            "[map]\n"
                            "                   >\n"
                            "               ======\n               =\n               =\n"
                            "               =\n               =\n               =\n"
                            "               =\n               =\n               =\n"
                            "               =\n"
                            " @        p    =\n"
                            "################\n",
                            pace);
        assert_true(proof.riding_ticks > 0);
    }
}

TEST(a_switchback_leads_away_from_the_exit_first)
{
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof =
            prove("[map]\n"
                  "                                                                  @   \n"
                  "     #################################################################\n"
                  "\n\n\n"
                  "                                                                  >   \n"
                  "######################################################################\n",
                  pace);
        assert_true(proof.leftmost < 5);
    }
}

TEST(springs_ledges_and_crumbling_rock_are_used)
{
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = prove("[map]\n"
                            "            ======%%%%====\n"
                            "            =            =\n"
                            "            =            =\n"
                            "            =------------=\n"
                            "            =            =\n"
                            "            =            =\n"
                            " @     *    =          > =\n"
                            "##########################\n",
                            pace);
        assert_true(proof.events[EVENT_SPRING] > 0);
        assert_true(proof.events[EVENT_CRUMBLE] > 0);
    }
}

static void patrol(World *world, Enemy *enemy)
{
    SteerOptions options = steer_defaults(enemy);
    steer_patrol(enemy, &world->terrain, world->time, &options);
}

TEST(a_gate_takes_all_of_its_keepers)
{
    const char *level = "[legend]\n"
                        "k = any hp=3 signal=clear\n"
                        "D = gate open=clear\n"
                        "[map]\n"
                        "############################################################\n"
                        "                                                      D\n"
                        "                                                      D\n"
                        "                                                      D\n"
                        "                                                      D\n"
                        "                                                      D\n"
                        "                                                      D\n"
                        "     k         #              @      #      k         D   >\n"
                        "############################################################\n";
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = proof_find(level, patrol, proof_options(pace, false));
        assert_int_equal(proof.events[EVENT_HURT], 6);
        assert_int_equal(proof.events[EVENT_SIGNAL], 1);
    }
}

static const char VAULTS[] = "[legend]\n"
                             "a = any signal=inner\nb = any signal=outer\nc = any signal=vault\n"
                             "A = gate open=inner\nB = gate open=outer\nC = gate open=vault\n"
                             "[map]\n"
                             "############################################################\n"
                             "     C          A                                     B\n"
                             "     C          A                                     B\n"
                             "     C          A                                     B\n"
                             "     C          A                                     B\n"
                             "     C          A                                     B\n"
                             "  $  C     b    A          @       a           c      B   >\n"
                             "############################################################\n";

TEST(a_keeper_can_be_behind_another_gate)
{
    for (int pace = 9; pace <= 12; pace += 3)
        assert_true(prove(VAULTS, pace).leftmost < 14);
}

TEST(a_vault_is_opened_for_its_gem)
{
    Proof proof = proof_find(VAULTS, NULL, proof_options(9, true));
    assert_int_equal(proof.events[EVENT_SIGNAL], 3);
    assert_int_equal(proof.gems, 1);
}

TEST(gems_are_taken_before_a_drop_with_no_way_back)
{
    const char *level = "[map]\n"
                        "                                          $\n"
                        "\n\n\n"
                        " $            @                                       $\n"
                        "====================    ================================\n"
                        "\n\n\n\n\n\n\n"
                        "      $                                  >           $\n"
                        "########################################################\n";
    for (int pace = 9; pace <= 12; pace += 3) {
        assert_int_equal(proof_find(level, NULL, proof_options(pace, true)).gems, 5);
        assert_int_equal(prove(level, pace).gems, 0);
    }
}

/* Takes the gem at once, walks about, and puts it down when it is hurt. */
static void steal(World *world, Enemy *enemy)
{
    if (world->time == 1)
        tiles_set(world, world->level->gems.items[0], TILE_AIR, enemy->id);
    if (enemy->params.hp < 2 && world->gems.items[0].holder)
        tiles_set(world, cell_of_feet(enemy->body.position), TILE_GEM, enemy->id);
    patrol(world, enemy);
}

TEST(a_thief_is_caught_for_its_gem)
{
    Proof proof = proof_find("[legend]\nt = any hp=2\n[map]\n"
                             "#       t              #        @    $      >\n"
                             "#############################################\n",
                             steal, proof_options(9, true));
    assert_int_equal(proof.gems, 1);
    assert_true(proof.events[EVENT_HURT] > 0);
}

TEST(a_gap_can_take_a_bounce)
{
    Proof proof = prove("[legend]\nb = any body=fixed stomp=bounce\n[map]\n"
                        " @                                >\n"
                        "##########                    ######\n"
                        "                    b\n",
                        9);
    assert_true(proof.events[EVENT_STOMP] > 0);
}

TEST(a_long_way_of_bounces_is_preferred_to_thin_air)
{
    const char *level = "[legend]\nb = any body=flyer speed=0 stomp=bounce touch=none\n[map]\n"
                        " >\n"
                        "===================================================\n"
                        "\n\n"
                        "                                                        b\n"
                        "\n\n"
                        " @                                                            b\n"
                        "==========                                 ===================\n"
                        "                    b           b\n";
    for (int pace = 9; pace <= 12; pace += 3) {
        Proof proof = prove(level, pace);
        assert_true(proof.events[EVENT_STOMP] >= 4);
        assert_in_range(proof.steps, 1, 100000);
    }
}

static void flee(World *world, Enemy *enemy)
{
    SteerOptions options = steer_defaults(enemy);
    if (fabs(enemy->body.position.x - world->player.body.position.x) < 20)
        steer_towards(enemy, (Vec){enemy->params.speed, 0}, &options);
}

TEST(a_keeper_that_is_faster_is_chased_into_a_corner)
{
    char level[1024];
    snprintf(level, sizeof level,
             "[legend]\nk = any hp=1 speed=22 signal=key\nD = gate open=key\n[map]\n"
             "%124s####\n%124sD  #\n @%22sk%99sD >#\n%0128d\n",
             "", "", "", "", 0);
    for (char *floor = strchr(level, '0'); *floor == '0'; floor++)
        *floor = '#';
    Proof proof = proof_find(level, flee, proof_options(9, false));
    assert_int_equal(proof.events[EVENT_KILL], 1);
    assert_in_range(proof.steps, 1, 20000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flat_run_is_one_key),
        cmocka_unit_test(a_shaft_takes_wall_jumps),
        cmocka_unit_test(a_chasm_takes_waiting_for_a_platform),
        cmocka_unit_test(a_cliff_of_ice_takes_a_lift),
        cmocka_unit_test(a_switchback_leads_away_from_the_exit_first),
        cmocka_unit_test(springs_ledges_and_crumbling_rock_are_used),
        cmocka_unit_test(a_gate_takes_all_of_its_keepers),
        cmocka_unit_test(a_keeper_can_be_behind_another_gate),
        cmocka_unit_test(a_vault_is_opened_for_its_gem),
        cmocka_unit_test(gems_are_taken_before_a_drop_with_no_way_back),
        cmocka_unit_test(a_thief_is_caught_for_its_gem),
        cmocka_unit_test(a_gap_can_take_a_bounce),
        cmocka_unit_test(a_long_way_of_bounces_is_preferred_to_thin_air),
        cmocka_unit_test(a_keeper_that_is_faster_is_chased_into_a_corner),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
