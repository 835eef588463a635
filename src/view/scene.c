#include "view/scene.h"

#include "view/cones.h"
#include "view/figures.h"
#include "view/land.h"
#include "view/overlay.h"
#include "view/sky.h"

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

void scene_draw(Scene *scene, Canvas *canvas, const World *world, const SceneOptions *options)
{
    Canvas view = canvas_rows(canvas, 1, canvas->rows - 2);
    Camera *camera = &scene->camera;
    if (camera->window.columns != view.columns || camera->window.rows != view.rows)
        camera_snap(camera, world->level, &world->player.body, view.columns, view.rows);
    Stage stage = {.canvas = &view,
                   .window = camera->window,
                   .world = world,
                   .roofed = camera_roofed(world->level),
                   .shaded = options->shaded,
                   .frugal = camera->mode == CAMERA_PAGE};

    draw_sky(&stage, camera);
    land_draw_scenery(&stage);
    cones_draw(&stage);
    land_draw(&stage);
    effects_draw(&scene->effects, &stage);
    if (options->debug) {
        overlay_draw_plans(&stage);
        overlay_draw_notes(&stage);
    }
    signs_draw(&scene->reading, &stage, &options->wording);
    figures_draw(&stage, options->ghost);
}
