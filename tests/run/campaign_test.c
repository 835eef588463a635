/* The campaign as it ships is fair, and its stored wins prove that every medal can be earned.
 * With LEVEL=NAME in the environment, only that level is tried. */
#include "base/file.h"
#include "data/campaign.h"
#include "run/run.h"
#include "support/check.h"
#include "support/scratch.h"
#include "view/camera.h"

#include <glob.h>

enum { SCREEN_COLUMNS = 80, SCENE_ROWS = 22, MOST_ENEMIES = 256, MOST_SIGNS = 32 };

typedef void Trial(Run *run, const char *name);

static void try_level(Trial *trial, const char *path)
{
    char *name = path_stem(path), *folder = path_folder(path);
    char *tape = string_format("%s/tapes/%s.tape", folder, name);
    char *scripts = source_path("scripts");
    RunOptions options = {0};
    LIST_PUSH(options.mods, scripts);
    Replay win;
    Error error;
    Run *run = run_open(&options, &(LevelFile){(char *)path, true}, NULL, &error);
    assert_that(run && replay_load(&win, tape, &error), "%s", error.text);
    run->replay.tape = win.tape;
    trial(run, name);
    assert_that(!run->faults.count, "%s", run->faults.items[0].text);
    run_close(run);
    LIST_FREE(options.mods);
    free(scripts);
    free(tape);
    free(folder);
    free(name);
}

/* Each run has the level's stored win as its tape. Returns how many there were. */
static int for_each_level(Trial *trial)
{
    char *folder = source_path("levels");
    char *pattern = string_format("%s/%s.level", folder, getenv("LEVEL") ? getenv("LEVEL") : "*");
    glob_t levels;
    assert_int_equal(glob(pattern, 0, NULL, &levels), 0);
    int count = (int)levels.gl_pathc;
    for (int i = 0; i < count; i++)
        try_level(trial, levels.gl_pathv[i]);
    globfree(&levels);
    free(pattern);
    free(folder);
    return count;
}

static Campaign campaign;

static void match_the_chapter(Run *run, const char *name)
{
    LIST_EACH (const CampaignLevel, level, campaign.levels)
        if (!strcmp(level->name, name))
            assert_int_equal(run->level->theme, level->chapter);
}

TEST(the_campaign_has_three_chapters_in_their_own_themes)
{
    char *folder = source_path("levels");
    Error error;
    assert_that(campaign_load(&campaign, folder, &error), "%s", error.text);
    assert_int_equal(campaign.numbered, 18);
    assert_int_equal(campaign.chapters.count, 3);
    for_each_level(match_the_chapter);
    campaign_free(&campaign);
    free(folder);
}

static void earn_every_medal(Run *run, const char *name)
{
    scripts_lint(run->scripts);
    while (run_replay_step(run))
        assert_false(run->world->buttons & (BUTTON_RETRY | BUTTON_ASSIST));
    const Tally *tally = &run->world->tally;
    assert_that(run->world->status == STATUS_WON && !tally->deaths, "the tape of %s does not win",
                name);
    assert_that(tally->gems > 0 && tally->gems == run->level->gems.count,
                "the tape of %s misses a gem", name);
    assert_that(!tally->spotted, "the tape of %s is spotted", name);
    assert_that(tally->tick < ticks_in(run->level->par),
                "the tape of %s takes %.1f s: par must be above that, or no run can earn the star",
                name, tally->tick * TICK_SECONDS);
}

TEST(every_stored_tape_earns_every_medal)
{
    assert_true(for_each_level(earn_every_medal) >= (getenv("LEVEL") ? 1 : 18));
}

static int needing[BUTTON_COUNT];

static void try_without_each_verb(Run *run, const char *name)
{
    static const int VERBS[] = {BUTTON_INDEX_THROW, BUTTON_INDEX_USE};
    World *world = run->world;
    for (int i = 0; i < COUNT_OF(VERBS); i++) {
        world_restore(world, world->beginning);
        for (int tick = 1; tick <= tape_length(&run->replay.tape); tick++)
            world_step(world, tape_buttons(&run->replay.tape, tick) & ~(1U << VERBS[i]));
        bool needs = world->status != STATUS_WON || world->tally.spotted;
        needing[VERBS[i]] += needs;
        if (needs)
            print_message("%s is not won unseen without %s\n", name, BUTTON_NAMES[VERBS[i]]);
    }
}

TEST(a_third_of_the_wins_need_their_throws_and_a_third_their_use)
{
    int levels = for_each_level(try_without_each_verb);
    assert_true(levels == 1 || 3 * needing[BUTTON_INDEX_THROW] >= levels);
    assert_true(levels == 1 || 3 * needing[BUTTON_INDEX_USE] >= levels);
}

static void run_blindly(Run *run, const char *name)
{
    static const int PERIODS[] = {2, 20, 37, 55};
    for (int i = 0; i < 2 * COUNT_OF(PERIODS); i++) {
        int period = PERIODS[i / 2];
        world_restore(run->world, run->world->beginning);
        for (int tick = 0; tick < 60 * TICKS_PER_SECOND; tick++)
            world_step(run->world, BUTTON_RIGHT | (i % 2 ? BUTTON_CAREFUL : 0) |
                                       (tick % period ? BUTTON_JUMP : 0));
        assert_that(run->world->status != STATUS_WON, "jumping every %d ticks wins %s", period,
                    name);
    }
}

TEST(holding_right_and_jumping_wins_nothing)
{
    for_each_level(run_blindly);
}

static void watch_landings(Run *run, const char *name)
{
    const World *world = run->world;
    const Body *body = &world->player.body;
    for (CameraMode mode = CAMERA_FOLLOW; mode <= CAMERA_PAGE; mode++) {
        Camera camera = {.mode = mode};
        world_restore(run->world, world->beginning);
        camera_snap(&camera, world, SCREEN_COLUMNS, SCENE_ROWS);
        Rect seen = camera.window;
        for (bool was_on_ground = true; run_replay_step(run); was_on_ground = body->on_ground) {
            Cell feet = camera_cell(body);
            if (body->on_ground && !was_on_ground)
                assert_that(
                    rect_contains(seen, feet.column, feet.row + 1),
                    "%s, camera %d: the landing at tick %d, column %d, row %d was off the screen",
                    name, mode, world->tally.tick, feet.column, feet.row);
            camera_track(&camera, world);
            /* Wherever the player can choose again, what is on the screen counts afresh. */
            bool relaunched = world_happened(world, EVENT_WALL_JUMP) ||
                              world_happened(world, EVENT_SPRING) ||
                              world_happened(world, EVENT_STOMP);
            if (body->on_ground || world->player.sliding || relaunched)
                seen = camera.window;
        }
    }
}

TEST(no_landing_of_a_stored_win_is_off_the_screen_at_take_off)
{
    for_each_level(watch_landings);
}

/* Plays on from just before the jump, with its button moved by so many ticks, until it is over. */
static bool shifted_jump_kills(World *world, const Tape *tape, int jump, int shift)
{
    bool left_ground = false;
    while (world->status == STATUS_PLAYING && world->tally.tick < jump + 2 * TICKS_PER_SECOND) {
        int tick = world->tally.tick + 1;
        Buttons moved = tick - shift >= jump ? tape_buttons(tape, tick - shift) & BUTTON_JUMP : 0;
        world_step(world, (tape_buttons(tape, tick) & ~(Buttons)BUTTON_JUMP) | moved);
        if (left_ground && tick > jump + shift && world->player.body.on_ground)
            break;
        left_ground |= !world->player.body.on_ground;
    }
    return world->status == STATUS_DEAD;
}

static void shift_each_jump(Run *run, const char *name)
{
    enum { SLACK = 3 };
    World *world = run->world;
    const Tape *tape = &run->replay.tape;
    Snapshot before = {0};
    while (run_replay_step(run)) {
        int jump = world->tally.tick + SLACK + 1, kills = 0;
        if (!(tape_buttons(tape, jump) & ~tape_buttons(tape, jump - 1) & BUTTON_JUMP))
            continue;
        world_save(world, &before);
        for (int shift = -SLACK; shift <= SLACK; shift += 2 * SLACK) {
            kills += shifted_jump_kills(world, tape, jump, shift);
            world_restore(world, &before);
        }
        Cell feet = cell_of_feet(world->player.body.position);
        assert_that(kills < 2,
                    "%s: the jump at tick %d, column %d, row %d kills both early and late", name,
                    jump, feet.column, feet.row);
    }
    snapshot_free(&before);
}

TEST(no_jump_kills_both_three_ticks_early_and_three_late)
{
    for_each_level(shift_each_jump);
}

static int ticks_to_read(const Sign *sign)
{
    size_t length = strlen(sign->text),
           latched = sign->latched_text ? strlen(sign->latched_text) : 0;
    return ticks_in(1 + 0.05 * (double)(length > latched ? length : latched));
}

static void read_signs(Run *run, const char *name)
{
    const Sign *reading = NULL;
    bool read[MOST_SIGNS] = {0};
    for (int since = 0; run_replay_step(run); since++) {
        Cell feet = camera_cell(&run->world->player.body);
        LIST_EACH (const Sign, sign, run->level->signs) {
            bool *was_read = &read[sign - run->level->signs.items];
            if (*was_read || abs(sign->cell.column - feet.column) > 4 ||
                abs(sign->cell.row - feet.row) > 2)
                continue;
            assert_that(!reading || since >= ticks_to_read(reading),
                        "%s: '%s' needs %d ticks, and the next sign comes after %d", name,
                        reading->text, ticks_to_read(reading), since);
            *was_read = true;
            reading = sign;
            since = 0;
        }
    }
}

TEST(no_sign_gives_way_before_it_can_be_read)
{
    for_each_level(read_signs);
}

static void stand_still(World *world, const char *name)
{
    Cell cell = cell_of_feet(world->player.body.position);
    for (int tick = 0; tick < 25 * TICKS_PER_SECOND; tick++) {
        world_step(world, 0);
        assert_that(!world_player_seen(world) && world->status == STATUS_PLAYING,
                    "%s: a player who waits at column %d, row %d is seen or killed at tick %d",
                    name, cell.column, cell.row, tick);
    }
}

/* One that the win reaches is tried with the gates that are open by then, and any other with none.
 */
static void stand_at_checkpoints(Run *run, const char *name)
{
    World *world = run->world;
    const Level *level = run->level;
    bool *tried = memory_zeroed((size_t)level->columns * (size_t)level->rows, sizeof *tried);
    Snapshot snapshot = {0};
    while (run_replay_step(run)) {
        if (!world_happened(world, EVENT_CHECKPOINT))
            continue;
        world_save(world, &snapshot);
        world_step(world, BUTTON_RETRY);
        Cell cell = cell_of_feet(world->player.body.position);
        tried[cell.row * level->columns + cell.column] = true;
        stand_still(world, name);
        world_restore(world, &snapshot);
    }
    for (int i = 0; i < level->columns * level->rows; i++) {
        Cell cell = {i % level->columns, i / level->columns};
        if (!tried[i] && (level->tiles[i] == TILE_CHECKPOINT || cell_equal(cell, level->start))) {
            world_restore(world, world->beginning);
            world_put_player(world, cell_feet(cell));
            stand_still(world, name);
        }
    }
    snapshot_free(&snapshot);
    free(tried);
}

TEST(no_checkpoint_is_in_anyones_sight)
{
    for_each_level(stand_at_checkpoints);
}

/* For how many ticks on end each enemy has been on the screen, or has suspected the player. */
typedef struct {
    Camera camera;
    int warning[MOST_ENEMIES];
} Lookout;

static void look_out(Lookout *lookout, const World *world)
{
    camera_track(&lookout->camera, world);
    LIST_EACH (Enemy *const, each, world->enemies) {
        const Enemy *enemy = *each;
        Cell cell = camera_cell(&enemy->body);
        bool shows = enemy->senses.suspicion > 0 ||
                     rect_contains(lookout->camera.window, cell.column, cell.row);
        lookout->warning[enemy->id] = shows ? lookout->warning[enemy->id] + 1 : 0;
    }
}

/* Whoever is at hand or, for a shot, sees the player. With neither, it was the terrain. */
static void expect_warning(const Lookout *lookout, const World *world, const char *name)
{
    const Enemy *killer = NULL;
    double least = INFINITY;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        double distance =
            vec_distance(body_centre(&(*enemy)->body), body_centre(&world->player.body));
        if (!(*enemy)->kind->is_thing && distance < least &&
            (distance < 6 || (*enemy)->senses.sees)) {
            killer = *enemy;
            least = distance;
        }
    }
    Cell feet = cell_of_feet(world->player.body.position);
    assert_that(!killer || lookout->warning[killer->id] >= TICKS_PER_SECOND,
                "%s: %s %d kills at column %d, row %d with %d ticks of warning", name,
                killer->kind->name, killer->id, feet.column, feet.row,
                lookout->warning[killer->id]);
}

/* Every two seconds of the win, the player loses the thread: stops, or just runs on. */
static void stray_from_the_win(Run *run, const char *name)
{
    World *world = run->world;
    Lookout on_course = {0};
    Snapshot snapshot = {0};
    camera_snap(&on_course.camera, world, SCREEN_COLUMNS, SCENE_ROWS);
    while (run_replay_step(run)) {
        look_out(&on_course, world);
        if (world->tally.tick % (2 * TICKS_PER_SECOND))
            continue;
        world_save(world, &snapshot);
        for (int runs_on = 0; runs_on < 2; runs_on++) {
            Lookout lookout = on_course;
            Buttons buttons = BUTTON_CAREFUL | buttons_towards(runs_on * world->player.body.facing);
            for (int tick = 0; tick < 3 * TICKS_PER_SECOND && world->status == STATUS_PLAYING;
                 tick++) {
                world_step(world, buttons);
                look_out(&lookout, world);
            }
            if (world->status == STATUS_DEAD)
                expect_warning(&lookout, world, name);
            world_restore(world, &snapshot);
        }
    }
    snapshot_free(&snapshot);
}

TEST(no_enemy_kills_without_a_seconds_warning)
{
    for_each_level(stray_from_the_win);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_campaign_has_three_chapters_in_their_own_themes),
        scratch_test(every_stored_tape_earns_every_medal),
        scratch_test(a_third_of_the_wins_need_their_throws_and_a_third_their_use),
        scratch_test(holding_right_and_jumping_wins_nothing),
        scratch_test(no_landing_of_a_stored_win_is_off_the_screen_at_take_off),
        scratch_test(no_jump_kills_both_three_ticks_early_and_three_late),
        scratch_test(no_sign_gives_way_before_it_can_be_read),
        scratch_test(no_checkpoint_is_in_anyones_sight),
        scratch_test(no_enemy_kills_without_a_seconds_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
