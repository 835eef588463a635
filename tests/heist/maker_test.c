/* Plans, drafts and whole heists, and rooms that a player adds. */
#include "data/level_file.h"
#include "heist/building.h"
#include "heist/deck.h"
#include "making.h"
#include "sim/signals.h"
#include "support/check.h"
#include "support/command.h"
#include "support/scratch.h"

#include <stdio.h>
#include <string.h>

#define ROOM_MAP                                                                                   \
    "[map]\n"                                                                                      \
    "######################\n"                                                                     \
    "\n"                                                                                           \
    "           p\n"                                                                               \
    "@   1  w  2    $     >\n"                                                                     \
    "######################\n"
#define ROOM_LEGEND                                                                                \
    "[legend]\nw = wasp route=1,2 notice=1 vars.cry=\"a \\\"b\\\"\"\np = platform width=3 dx=4\n"

static Room parsed(const char *source)
{
    Room room;
    Error error;
    Text text = {(char[]){"a.level"}, memory_string(source)};
    assert_that(room_parse(&room, &text, &error), "%s", error.text);
    free(text.data);
    return room;
}

static Level *level_of(const Sheet *sheet)
{
    Buffer data = {0};
    Error error;
    sheet_write(sheet, &data);
    Level *level = level_parse(&(Text){(char[]){"sheet.level"}, data.data}, &error);
    assert_that(level, "%s", error.text);
    buffer_free(&data);
    return level;
}

/* Whether a hall, or for NULL the exit, can be reached by someone who has these things. */
static bool can_reach(const Layout *layout, Cell from, const Hall *goal, AimSet have)
{
    bool seen[LAYOUT_FLOORS + 1][LAYOUT_SPAN] = {0};
    seen[from.row][from.column] = true;
    for (int pass = 0; pass < LAYOUT_FLOORS * LAYOUT_SPAN; pass++) {
        for (const Hall *hall = layout->halls; hall < layout->halls + layout->hall_count; hall++) {
            bool *near = &seen[hall->from.row][hall->from.column],
                 *far = &seen[hall->to.row][hall->to.column];
            bool is_slammed = hall->holds & have & AIM_SET(AIM_PRIZE);
            if (!((hall->locks | hall->back_locks) & ~have) && !is_slammed)
                *near = *far = *near || *far;
        }
        for (int i = 0; i < LAYOUT_FLOORS * LAYOUT_SPAN; i++) {
            Cell at = {i % LAYOUT_SPAN, i / LAYOUT_SPAN};
            bool *upper = &seen[at.row][at.column], *lower = &seen[at.row + 1][at.column];
            if (layout_landing(layout, at)->has_stairs_down)
                *upper = *lower = *upper || *lower;
        }
    }
    if (!goal)
        return seen[layout->exit.row][layout->exit.column];
    return (seen[goal->from.row][goal->from.column] && !(goal->locks & ~have)) ||
           (seen[goal->to.row][goal->to.column] && !(goal->back_locks & ~have));
}

TEST(every_key_is_needed_and_can_be_had_and_the_way_out_is_open)
{
    for (int seed = 0; seed < 200; seed++) {
        Random random = random_stream((uint64_t)seed, 0);
        int grade = 1 + seed % HEIST_GRADES;
        Layout layout = layout_plan(grade, &random);
        assert_int_equal(layout.hall_count, 3 + 2 * grade);
        AimSet have = 0;
        const Hall *vault = NULL;
        for (const Hall *hall = layout.halls; !vault; hall++) {
            assert_true(can_reach(&layout, layout.start, hall, have));
            vault = hall->holds == AIM_SET(AIM_PRIZE) ? hall : NULL;
            have |= hall->holds;
        }
        assert_true(have & AIM_SET(AIM_KEY));
        for (Aim key = AIM_KEY; key < AIM_PRIZE; key++) {
            /* Unless both locks are on the vault, the second key lies behind the first. */
            bool bars_both = key == AIM_KEY && !(vault->locks & AIM_SET(AIM_KEY));
            AimSet without = bars_both ? 0 : have & ~AIM_SET(key) & ~AIM_SET(AIM_PRIZE);
            assert_true(!(have & AIM_SET(key)) ||
                        !can_reach(&layout, layout.start, vault, without));
        }
        assert_true(can_reach(&layout, vault->to, NULL, have));
    }
}

/* A checkpoint hides whoever comes back to it, and a direction is marked with when it holds. */
static void expect_sound_landings(const Level *level)
{
    for (int i = 0; i < level->columns * level->rows; i++) {
        if (level->tiles[i] != TILE_CHECKPOINT)
            continue;
        for (int side = -1; side <= 1; side += 2) {
            assert_that(level->tiles[i + side] == TILE_GRASS, "no grass beside column %d, row %d",
                        i % level->columns, i / level->columns);
        }
    }
    LIST_EACH (const Sign, sign, level->signs)
        assert_true(!strstr(sign->text, "Vault: ") || sign_mark_at(sign->text).length);
}

TEST(drafts_are_levels_and_keep_to_their_grade)
{
    RoomList rooms = {0};
    Error error;
    assert_true(rooms_load(&rooms, (FolderList){0}, &error));
    int spoilt[THEME_COUNT] = {0};
    for (int seed = 0; seed < 150; seed++) {
        Random random = random_stream((uint64_t)seed, 1);
        Draft draft = {1 + seed % HEIST_GRADES, seed % THEME_COUNT};
        draft.story = story_tell(draft.theme, &random);
        draft.layout = layout_plan(draft.grade, &random);
        assert_true(draft_furnish(&draft, &rooms, &random));
        int throws = 0, tools = 0;
        for (int i = 0; i < draft.layout.hall_count; i++) {
            const Room *room = draft.variants[i].room;
            assert_true(room->grade <= draft.grade && room->level->theme == draft.theme);
            throws += room->trick == TRICK_THROW;
            tools += room->trick == TRICK_TOOL;
            assert_false(room->trick == TRICK_TOOL && draft.layout.halls[i].recrossed);
        }
        assert_in_range(tools, 0, 1);
        assert_in_range(throws, draft.grade >= 3, 1);
        Sheet sheet = building_draw(&draft);
        Level *level = sheet.is_spoilt ? NULL : level_of(&sheet);
        assert_true(level ? level->has_exit && level->gems.count : draft.grade == HEIST_GRADES);
        spoilt[draft.theme] += !level;
        if (level)
            expect_sound_landings(level);
        level_free(level);
        sheet_free(&sheet);
    }
    /* Of the ten of each theme at the highest grade. */
    for (int theme = 0; theme < THEME_COUNT; theme++)
        assert_in_range(spoilt[theme], 0, 1);
    rooms_free(&rooms);
}

static RoomNames names_of(const RoomOrder *order)
{
    RoomNames names = {.count = order->count};
    for (int i = 0; i < order->count; i++)
        snprintf(names.names[i], sizeof names.names[i], "%s", order->rooms[i]->name);
    return names;
}

/* The second draft comes after the whole deck. */
TEST(no_two_heists_of_a_deck_share_half_of_their_rooms_in_order)
{
    RoomList rooms = {0};
    assert_true(rooms_load(&rooms, (FolderList){0}, &(Error){0}));
    HeistOrder order = {DECK_SEEDS + 9, 1};
    Deck deck = deck_open(&order, &rooms);
    Random random = random_stream(0, 0);
    Draft draft;
    assert_true(deck_draw(&deck, &draft, &random));
    assert_in_range(deck.planned.count, 1, 9 * HEIST_GRADES + 1);
    assert_true(deck_draw(&deck, &draft, &random) && draft.grade == 1);
    assert_true(deck.planned.count > DECK_SEEDS);
    RoomNames *names = memory_zeroed((size_t)deck.planned.count, sizeof *names);
    for (int i = 0; i < deck.planned.count; i++) {
        names[i] = names_of(&deck.planned.items[i]);
        assert_true(rooms_share_half(&names[i], &names[i]));
        for (int j = 0; j < i; j++)
            assert_false(rooms_share_half(&names[i], &names[j]));
    }
    free(names);
    deck_close(&deck);
    rooms_free(&rooms);
}

TEST(a_variant_is_stretched_mirrored_and_sharpened)
{
    Room room = parsed("[room]\nstretch = 2\nextra = w\nkeeper = w\n" ROOM_LEGEND ROOM_MAP);
    Variant variant = {&room,           true, HEIST_GRADES, EXTRAS_ONCE_TAKEN, .stretch = {3},
                       .thing = "lever"};
    Sheet sheet = sheet_create(variant_columns(&variant), room.level->rows);
    variant_stamp(&variant, &sheet, (Cell){0, 0});
    Buffer text = {0};
    sheet_write(&sheet, &text);
    assert_string_equal(
        text.data,
        "[legend]\n"
        "a = platform dx=-4 width=3\n"
        "b = wasp facing=left route=1,2 notice=0.6 appears=taken vars.cry=\"a \\\"b\\\"\"\n"
        "c = lever\n"
        "\n[map]\n"
        "#########################\n"
        "\n"
        "        a\n"
        "      c    2  b  1\n"
        "#########################\n");
    buffer_free(&text);
    sheet_free(&sheet);
    room_free(&room);
}

TEST(a_key_is_worn_by_a_keeper_who_is_there)
{
    Room room = parsed("[room]\nextra = w\nkeeper = w\n" ROOM_LEGEND ROOM_MAP);
    assert_false(variant_has_keeper(&(Variant){&room, .extras = EXTRAS_ABSENT}));
    assert_false(variant_has_keeper(&(Variant){&room, .extras = EXTRAS_ONCE_TAKEN}));
    Variant variant = {&room, false, 1, EXTRAS_PRESENT, .thing = "key", .is_worn = true};
    assert_true(variant_has_keeper(&variant));
    Sheet sheet = sheet_create(room.level->columns, room.level->rows);
    variant_stamp(&variant, &sheet, (Cell){0, 0});
    Buffer text = {0};
    sheet_write(&sheet, &text);
    assert_contains(text.data, "c = key\n");
    assert_contains(text.data, "       c   a\n    1  b  2    $\n");
    buffer_free(&text);
    sheet_free(&sheet);
    room_free(&room);
}

TEST(a_route_keeps_to_its_own_room)
{
    Room room = parsed(
        "[legend]\nw = wasp route=1,2\n[map]\n######################\n\n\n@1w                 2>\n######################\n");
    Sheet sheet = sheet_create(2 * room.level->columns, room.level->rows);
    for (int i = 0; i < 2; i++)
        variant_stamp(&(Variant){&room, .grade = 1, .gem = -1}, &sheet,
                      (Cell){i * room.level->columns, 0});
    assert_false(sheet.is_spoilt);
    assert_string_equal(sheet.legend.items[0], "wasp route=1,2");
    assert_string_equal(sheet.legend.items[1], "wasp route=2,3");
    sheet_free(&sheet);
    room_free(&room);
}

TEST(a_heist_comes_with_its_proof)
{
    Maker *maker = maker_open(&(HeistOrder){UINT64_MAX, 1});
    double progress = 0;
    int steps = 0;
    for (; maker_work(maker); steps++) {
        assert_true(maker_progress(maker) >= progress && maker_progress(maker) <= 1);
        progress = maker_progress(maker);
    }
    assert_true(steps > 100 && progress > 0.9);
    Replay heist;
    Error error;
    assert_true(maker_take(maker, &heist, &error));
    maker_close(maker);
    Walkthrough walk = heist_walk(&heist);
    RoomNames rooms = heist_rooms(&heist);
    assert_true(walk.is_won_unseen && walk.shows_locks && walk.has_loop);
    assert_true(walk.gems > 0 && walk.checkpoints >= rooms.count && walk.par > walk.seconds);
    assert_int_equal(rooms.count, 5);
    assert_false(rooms_repeat(&rooms));

    tape_cut(&heist.tape, tape_length(&heist.tape) / 3);
    walk = heist_walk(&heist);
    assert_false(walk.is_won_unseen || walk.has_loop);
    replay_free(&heist);
}

TEST(a_maker_can_be_closed_at_any_point)
{
    for (int steps = 0; steps < 300; steps = 10 * steps + 2) {
        Maker *maker = maker_open(&(HeistOrder){1, HEIST_GRADES});
        for (int i = 0; i < steps; i++)
            assert_true(maker_work(maker));
        maker_close(maker);
    }
}

TEST(a_day_is_its_digits_and_the_week_gets_harder)
{
    Day monday;
    Error error;
    assert_true(day_parse("2027-01-04", &monday, (Place){0}, &error));
    assert_int_equal(heist_of_day(monday).seed, 20270104);
    assert_int_equal(heist_of_day(monday).grade, 1);
    for (Day day = monday + 1; day < monday + 7; day++)
        assert_true(heist_of_day(day).grade >= heist_of_day(day - 1).grade);
    assert_int_equal(heist_of_day(monday + 6).grade, HEIST_GRADES);
}

static void expect_failure(Outcome outcome, int status, const char *message)
{
    assert_contains(outcome.err, message);
    assert_string_equal(outcome.out, "");
    assert_int_equal(outcome.status, status);
    outcome_free(&outcome);
}

TEST(a_pack_adds_a_room_with_its_own_enemy)
{
    scratch_write("pack/rooms/a\nnest.level", "[room]\n" ROOM_LEGEND ROOM_MAP);
    expect_failure(GULCH("heist", "1", "--grade", "1", "--rooms", "pack", "--print"), 1,
                   "nest.level:3:");
    scratch_write("pack/scripts/wasp.lua", "thing { vars = { cry = '' } } state 'sit' {}");
    Outcome made = GULCH("heist", "1", "--grade", "1", "--rooms", "pack", "--print");
    assert_int_equal(made.status, 0);
    assert_contains(made.out, " a?nest");
    assert_contains(made.out, " = wasp ");
    scratch_write("pack/made.level", made.out);
    Outcome checked = GULCH("check", "pack/made.level");
    assert_string_equal(checked.err, "");
    outcome_free(&checked);
    outcome_free(&made);
}

TEST(a_faulty_room_is_named_with_its_line)
{
    static const char *const CASES[][2] = {
        {"[room]\ngrade = 6\n" ROOM_LEGEND ROOM_MAP, ":2: column 9: "},
        {"[room]\ntrick = gras\n" ROOM_LEGEND ROOM_MAP, "did you mean 'grass'"},
        {"[room]\nextra = x\n" ROOM_LEGEND ROOM_MAP,
         ":2: column 9: 'x' does not start with a letter of the map"},
        {"[room]\nkeeper = p\n" ROOM_LEGEND ROOM_MAP, "'p' is a platform"},
        {"[room]\neither = w, p\n" ROOM_LEGEND ROOM_MAP, "a choice needs two letters"},
        {"[room]\nstretch = 7\n" ROOM_LEGEND ROOM_MAP, ":10: column 8: 'w' cannot be stretched"},
        {"[room]\nstretch = 21\n" ROOM_LEGEND ROOM_MAP, "no column between the openings"},
        {"[room]\nstretch = 1 1 2 2 3\n" ROOM_LEGEND ROOM_MAP, "too long"},
        {"[room]\n[physics]\n" ROOM_LEGEND ROOM_MAP, ":2: a heist has the default physics"},
        {"theme = mine\n[room]\n" ROOM_LEGEND ROOM_MAP, "write dark = true"},
        {"[room]\n[map]\n#\n\n\n   @  >\n#######\n", ":6: column 4: this is no opening"},
        {"[room]\n[map]\n\n@  >\n####\n", "an opening needs 3 rows above it"},
        {"[room]\n[map]\n#\n\n\n@\n####\n", "a room has one way out"},
    };
    scratch_write("mine/wasp.lua", "thing { vars = { cry = '' } } state 'sit' {}");
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write("mine/a.level", CASES[i][0]);
        expect_failure(GULCH("heist", "--rooms", "mine", "--print"), 1, CASES[i][1]);
        expect_failure(GULCH("check", "mine/a.level"), 1, CASES[i][1]);
    }
}

TEST(wrong_orders_are_refused)
{
    expect_failure(GULCH("heist", "x1", "--print"), 2, "a seed cannot be 'x1'");
    expect_failure(GULCH("heist", "18446744073709551616", "--print"), 2, "a seed cannot be");
    expect_failure(GULCH("heist", "--grade", "6", "--print"), 2, "--grade");
    expect_failure(GULCH("daily", "2027-02-29", "--print"), 2, "2027-02-29");
    expect_failure(GULCH("heist", "--rooms", "nowhere", "--print"), 1,
                   "nowhere: there are no rooms here");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_key_is_needed_and_can_be_had_and_the_way_out_is_open),
        cmocka_unit_test(drafts_are_levels_and_keep_to_their_grade),
        cmocka_unit_test(no_two_heists_of_a_deck_share_half_of_their_rooms_in_order),
        cmocka_unit_test(a_variant_is_stretched_mirrored_and_sharpened),
        cmocka_unit_test(a_key_is_worn_by_a_keeper_who_is_there),
        cmocka_unit_test(a_route_keeps_to_its_own_room),
        cmocka_unit_test(a_heist_comes_with_its_proof),
        cmocka_unit_test(a_maker_can_be_closed_at_any_point),
        cmocka_unit_test(a_day_is_its_digits_and_the_week_gets_harder),
        scratch_test(a_pack_adds_a_room_with_its_own_enemy),
        scratch_test(a_faulty_room_is_named_with_its_line),
        scratch_test(wrong_orders_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
