#include "rig.h"

#include "sim/roster.h"

#include <string.h>

static char *output;
static size_t output_size;

Run *rig_level(const char *level)
{
    char path[] = "test.level", *bestiary = source_path("scripts");
    Options options = {0};
    LIST_PUSH(options.mods, bestiary);
    scratch_write(path, level);
    Error error;
    Run *run = run_open(&options, &(LevelFile){.path = path}, open_memstream(&output, &output_size),
                        &error);
    options_free(&options);
    free(bestiary);
    assert_that(run, "%s", error.text);
    return run;
}

Run *rig_script(const char *script)
{
    scratch_write("e.lua", script);
    return rig_level("[legend]\ne = e\n" RIG_MAP);
}

void rig_wait(Run *run, int ticks)
{
    scene_hold(run->world, 0, ticks);
}

Enemy *rig_enemy(const Run *run, int id)
{
    Enemy *enemy = roster_find(run->world, id);
    assert_that(enemy, "enemy %d is gone", id);
    return enemy;
}

int rig_until(Run *run, int id, const char *state, Buttons buttons, int most)
{
    for (; strcmp(rig_enemy(run, id)->state, state) != 0; most--) {
        assert_that(most > 0, "enemy %d is in '%s', not '%s'. %s", id, rig_enemy(run, id)->state,
                    state, rig_output(run));
        world_step(run->world, buttons);
    }
    return run->world->tally.tick;
}

const char *rig_output(const Run *run)
{
    fflush(run->echo);
    return output;
}

void rig_close(Run *run)
{
    fclose(run->echo);
    free(output);
    run_close(run);
}

void rig_expect(const char *statements, const char *expected)
{
    char *script = string_format("enemy {} state 'a' { tick = function(me) %s end }", statements);
    Run *run = rig_script(script);
    rig_wait(run, 1);
    assert_that(strcmp(rig_output(run), expected) == 0, "%s\ngave: %swanted: %s", statements,
                rig_output(run), expected);
    rig_close(run);
    free(script);
}
