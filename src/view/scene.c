#include "view/scene.h"

#include "view/aids.h"
#include "view/cones.h"
#include "view/drawings.h"

/* How fast the skyline scrolls, against the map. A step that they take together is cheap, because
 * the terminal can slide the whole row. */
#define PARALLAX 0.75

/* The aim shows after so long standing still, so that it does not flash up at every turn. */
enum { AIM_TICKS = 8 };

/* A pan waits this long for the player to stop: enough for a run to end, or a step. */
enum { LOOK_WAIT_TICKS = TICKS_PER_SECOND / 3 };

/* Ticks between frames for a player who stands still, and the most for one who walks. */
enum { TEMPO_STILL = 3, TEMPO_SLOWEST = 4 };

void scene_reset(Scene *scene)
{
    scenery_free(&scene->scenery);
    *scene = (Scene){.camera.mode = scene->camera.mode};
}

static void move_camera(Camera *camera, const World *world)
{
    if (world_happened(world, EVENT_RESPAWN))
        camera_snap(camera, world, camera->window.columns, camera->window.rows);
    else
        camera_track(camera, world);
    if (world_happened(world, EVENT_SEEN) || world->status != STATUS_PLAYING)
        camera->pan = (Cell){0};
}

static void look_if_still(Scene *scene, const World *world)
{
    if (scene->look_ticks && camera_is_still(&world->player.body)) {
        camera_pan(&scene->camera, world->level, scene->look.column, scene->look.row);
        scene->look_ticks = 0;
    }
}

void scene_tick(Scene *scene, const World *world)
{
    look_if_still(scene, world);
    scene->look_ticks -= scene->look_ticks > 0;
    if (scene->camera.window.columns > 0)
        move_camera(&scene->camera, world);
    effects_tick(&scene->effects, world, camera_view(&scene->camera));
    scene->still_ticks = camera_is_still(&world->player.body) ? scene->still_ticks + 1 : 0;
    signs_tick(&scene->signs, world);
}

void scene_pan(Scene *scene, const World *world, int across, int down)
{
    scene->look = (Cell){across, down};
    scene->look_ticks = LOOK_WAIT_TICKS;
    look_if_still(scene, world);
}

static bool has_fast_motion(const Camera *camera, const World *world)
{
    const Body *body = &world->player.body;
    return !body->on_ground || body->riding || camera->gliding || world->status != STATUS_PLAYING ||
           world->shots.count || world->thrown.count || world_player_seen(world);
}

int scene_frame_ticks(const Scene *scene, const World *world)
{
    const Camera *camera = &scene->camera;
    /* The page camera is for a poor link, on which the pacer already skips frames. */
    if (camera->mode == CAMERA_PAGE || has_fast_motion(camera, world))
        return TEMPO_QUICK;
    const Body *body = &world->player.body;
    if (camera_is_still(body))
        return TEMPO_STILL;
    double x = body->position.x, step = x - body->start.x;
    int ticks = TEMPO_QUICK;
    while (ticks < TEMPO_SLOWEST && int_floor(x + step * ticks) == int_floor(x))
        ticks++;
    return ticks;
}

Rect scene_frame(Scene *scene, const Canvas *canvas, const World *world)
{
    Camera *camera = &scene->camera;
    int rows = int_max(canvas->rows - 2, 0);
    if (camera->window.columns != canvas->columns || camera->window.rows != rows)
        camera_snap(camera, world, canvas->columns, rows);
    return camera_view(camera);
}

static void draw_world(Scene *scene, Stage *stage)
{
    /* The width of the map gives each level a skyline of its own. */
    int scrolled = scene->camera.scrolled + scene->camera.pan.column;
    scenery_draw(&scene->scenery, stage,
                 stage->world->level->columns + int_floor(scrolled * PARALLAX));
    cones_draw(stage);
    scenery_draw_over_cones(&scene->scenery, stage);
    effects_draw(&scene->effects, stage);
    if (scene->still_ticks >= AIM_TICKS)
        aids_draw_aim(stage);
    drawings_draw(stage);
    figures_draw_fixtures(stage);
}

void scene_draw(Scene *scene, Canvas *canvas, const World *world, const SceneOptions *options)
{
    Canvas view = canvas_rows(canvas, 1, canvas->rows - 2);
    Stage stage = {.canvas = &view,
                   .window = scene_frame(scene, canvas, world),
                   .world = world,
                   .wording = &options->wording,
                   .shaded = options->shaded,
                   .ghostly = options->ghostly,
                   .lean = !options->shaded || scene->camera.mode == CAMERA_PAGE};
    draw_world(scene, &stage);
    stage.top = drawings_meter_rows(&stage);
    if (options->inspection)
        overlay_draw(&stage, options->inspection);
    figures_draw_named(&stage, options->others);
    figures_draw_speech(&stage);
    aids_draw_prompt(&stage);
    aids_draw_watchers(&stage);
    figures_draw_movers(&stage, options->ghost);
    if (stage.top)
        drawings_draw_meters(&stage);
    bool looking = !cell_equal(scene->camera.pan, (Cell){0});
    if (looking)
        aids_draw_pointer(&stage);
    signs_draw(&scene->signs, &stage, looking);
}
