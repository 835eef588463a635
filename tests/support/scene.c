#include "scene.h"

#include "check.h"
#include "data/level_file.h"
#include "data/replay.h"
#include "sim/roster.h"

const Kind SCENE_KIND = {.name = "dummy"};

typedef struct {
    Level *level;
    World *world;
    Think *think;
} Scene;

Level *scene_level(const char *text)
{
    Text decoded;
    Error error;
    assert_that(text_decode(&decoded, "test.level", text, strlen(text), &error), "%s", error.text);
    Level *level = level_parse(&decoded, &error);
    text_free(&decoded);
    assert_that(level, "%s", error.text);
    return level;
}

Params scene_params(void)
{
    static Sprite *sprite;
    if (!sprite) {
        static const char CELLS[] = " o>/#\\";
        sprite = memory_zeroed(1, sizeof *sprite + sizeof CELLS * sizeof *sprite->cells);
        *sprite = (Sprite){.frames = 1, .rows = 2, .columns = 3};
        for (int i = 0; CELLS[i]; i++)
            sprite->cells[i] = (uint32_t)CELLS[i];
    }
    Params params = PARAM_DEFAULTS;
    params.sprite = sprite;
    return params;
}

static void apply(Params *params, const Setting *setting)
{
    const Field *field = field_find(PARAM_FIELDS, setting->key);
    Error error;
    if (name_equal(setting->key, "signal")) {
        params->signal = setting->value;
    } else if (name_equal(setting->key, "route")) {
        for (const char *digit = setting->value; *digit; digit++)
            if (*digit != ',')
                params->route.digits[params->route.count++] = (uint8_t)(*digit - '0');
    } else {
        assert_that(field && field->type != FIELD_OTHER, "a scene cannot set %s", setting->key);
        assert_that(field_parse(field, params, setting->value, setting->value_place, &error), "%s",
                    error.text);
    }
}

static void direct(void *self, Enemy *enemy)
{
    const Scene *scene = self;
    if (scene->think)
        scene->think(scene->world, enemy);
}

static void ignore(void *self, Enemy *enemy, Notice notice)
{
    (void)self, (void)enemy, (void)notice;
}

World *scene_open_with(const char *text, Think *think)
{
    Scene *scene = memory_zeroed(1, sizeof *scene);
    scene->level = scene_level(text);
    scene->think = think;
    World *world = scene->world = world_create(scene->level, 0);
    world->director = (Director){.self = scene, .think = direct, .notify = ignore};
    LIST_EACH (const Placement, placement, scene->level->enemies) {
        Params params = scene_params();
        LIST_EACH (const Setting, setting, placement->entry->settings)
            apply(&params, setting);
        assert_that(roster_add(world, &SCENE_KIND, &params, cell_feet(placement->cell)),
                    "no room for the enemy in row %d", placement->cell.row);
    }
    world_begin(world);
    return world;
}

World *scene_open(const char *text)
{
    return scene_open_with(text, NULL);
}

void scene_close(World *world)
{
    Scene *scene = world->director.self;
    world_destroy(world);
    level_free(scene->level);
    free(scene);
}

void scene_hold(World *world, Buttons buttons, int ticks)
{
    for (int tick = 0; tick < ticks; tick++)
        world_step(world, buttons);
}

int scene_until(World *world, Buttons buttons, EventType event, int most)
{
    for (int ticks = 1; ticks <= most; ticks++) {
        world_step(world, buttons);
        if (world_happened(world, event))
            return ticks;
    }
    return 0;
}

Tape scene_tape(const char *text)
{
    Text lines = {.path = memory_string("test.tape"), .data = string_format("%s\n", text)};
    for (char *comma; (comma = strchr(lines.data, ','));)
        *comma = '\n';
    Replay replay;
    Error error;
    assert_that(replay_parse(&replay, &lines, &error), "%s", error.text);
    text_free(&lines);
    Tape tape = replay.tape;
    replay.tape = (Tape){0};
    replay_free(&replay);
    return tape;
}

void scene_play(World *world, const char *tape)
{
    Tape parsed = scene_tape(tape);
    for (int tick = 1; tick <= tape_length(&parsed); tick++)
        world_step(world, tape_buttons(&parsed, tick));
    tape_free(&parsed);
}
