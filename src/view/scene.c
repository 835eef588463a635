#include "view/scene.h"

#include "view/cones.h"
#include "view/drawings.h"
#include "view/figures.h"
#include "view/land.h"
#include "view/meters.h"
#include "view/sky.h"
#include "view/speech.h"

/* How fast the skyline scrolls, against the map. A step that they take together is cheap, because
 * the terminal can slide the whole row. */
#define PARALLAX 0.75

void scene_reset(Scene *scene)
{
    *scene = (Scene){.camera.mode = scene->camera.mode};
}

static void move_camera(Camera *camera, const World *world)
{
    if (world_happened(world, EVENT_RESPAWN))
        camera_snap(camera, world->level, &world->player.body, camera->window.columns,
                    camera->window.rows);
    else
        camera_track(camera, world->level, &world->player.body);
}

void scene_tick(Scene *scene, const World *world)
{
    if (scene->camera.window.columns > 0)
        move_camera(&scene->camera, world);
    effects_tick(&scene->effects, world, scene->camera.window);
    signs_tick(&scene->reading, world);
}

/* Bare outlines could be taken for the map, so they keep to the top, clear of the player. */
static void draw_sky(const Stage *stage, const Camera *camera)
{
    const Level *level = stage->world->level;
    /* The width of the map gives each level a skyline of its own. */
    int drift = level->columns + int_floor(camera->scrolled * PARALLAX);
    sky_draw(stage->canvas, (Theme)level->theme, drift, false);
    if (!stage->shaded) {
        Canvas top = canvas_rows(stage->canvas, 0, stage->canvas->rows / 2);
        sky_draw(&top, (Theme)level->theme, drift, true);
    }
}

Rect scene_frame(Scene *scene, const Canvas *canvas, const World *world)
{
    Camera *camera = &scene->camera;
    int rows = int_max(canvas->rows - 2, 0);
    if (camera->window.columns != canvas->columns || camera->window.rows != rows)
        camera_snap(camera, world->level, &world->player.body, canvas->columns, rows);
    return camera->window;
}

void scene_draw(Scene *scene, Canvas *canvas, const World *world, const SceneOptions *options)
{
    Canvas view = canvas_rows(canvas, 1, canvas->rows - 2);
    const Camera *camera = &scene->camera;
    Stage stage = {.canvas = &view,
                   .window = scene_frame(scene, canvas, world),
                   .wording = &options->wording,
                   .world = world,
                   .roofed = camera_roofed(world->level),
                   .shaded = options->shaded,
                   .frugal = camera->mode == CAMERA_PAGE};

    draw_sky(&stage, camera);
    land_draw_scenery(&stage);
    cones_draw(&stage);
    land_draw(&stage);
    effects_draw(&scene->effects, &stage);
    drawings_draw(&stage);
    stage.top = meters_draw(&stage);
    if (options->inspection)
        overlay_draw(&stage, options->inspection);
    speech_draw(&stage);
    figures_draw(&stage, options->ghost);
    signs_draw(&scene->reading, &stage);
}
