#include "view/scene.h"

#include "view/cones.h"
#include "view/figures.h"
#include "view/land.h"
#include "view/overlay.h"
#include "view/sky.h"

/* The skyline moves one column for so many of the map. */
enum { PARALLAX = 8 };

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

void scene_draw(Scene *scene, Canvas *canvas, const World *world, const SceneOptions *options)
{
    Canvas view = canvas_rows(canvas, 1, canvas->rows - 2);
    Camera *camera = &scene->camera;
    if (camera->window.columns != view.columns || camera->window.rows != view.rows)
        camera_snap(camera, world->level, &world->player.body, view.columns, view.rows);
    Stage stage = {&view, camera->window, world, camera_roofed(world->level), options->shaded};

    /* The width of the map gives each level a skyline of its own. */
    int drift = world->level->columns + int_floor((double)camera->scrolled / PARALLAX);
    sky_draw(&view, (Theme)world->level->theme, drift, !options->shaded);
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
