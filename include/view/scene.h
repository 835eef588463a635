/* The picture of a world being played. It only reads the world, and has its own random stream.
 *
 * A frame is canvas_reset, scene_draw, hud_draw, and then any menu. The scene leaves the top and
 * bottom rows to the HUD. Drawing again without a tick gives the same picture. */
#ifndef GULCH_VIEW_SCENE_H
#define GULCH_VIEW_SCENE_H

#include "view/camera.h"
#include "view/effects.h"
#include "view/figures.h"
#include "view/overlay.h"
#include "view/scenery.h"
#include "view/signs.h"

/* Zeroed to start, and freed by scene_reset. It points into no world or level. */
typedef struct {
    Camera camera; /* set camera.mode at any time */
    Effects effects;
    ShownSigns signs;
    Scenery scenery;
    int still_ticks; /* for which the player has stood still */
    Cell look;       /* a pan that waits for the player to stop, for look_ticks more */
    int look_ticks;
} Scene;

typedef struct {
    const Player *ghost; /* or NULL */
    NamedGhosts others;
    Wording wording;
    const Inspection *inspection; /* for the debug overlay, or NULL */
    bool shaded;                  /* the terminal shows papers, so outlines would only cost bytes */
    bool ghostly;                 /* the player is someone else, and is drawn as a ghost */
} SceneOptions;

/* Drops all effects, and frames the player afresh at the next draw: for a new level, a reload or a
 * seek. Respawns and changes of size are noticed without it. */
void scene_reset(Scene *scene);

/* Call after every world_step. Calls after the win let its effects play out. */
void scene_tick(Scene *scene, const World *world);

/* Pans the view by -1, 0 or 1 each way, if the player is still or about to be. It returns when they
 * move, or when an enemy catches sight of them. */
void scene_pan(Scene *scene, const World *world, int across, int down);

/* A character cell is too coarse to show more than every other tick. */
enum { TEMPO_QUICK = 2 };

/* Ticks from this frame to the next, if no key comes first. Waking for a frame costs more than
 * ticking does, so a calm scene gets fewer: a runner is drawn just as they enter each column. */
int scene_frame_ticks(const Scene *scene, const World *world);

/* The cells of the map that scene_draw would show on this canvas. */
Rect scene_frame(Scene *scene, const Canvas *canvas, const World *world);

void scene_draw(Scene *scene, Canvas *canvas, const World *world, const SceneOptions *options);

#endif
