/* Decides which part of the map is on the screen.
 *
 * As far as the map and the window go, both modes show these, and give up the last first:
 * - the player, and whoever sees them;
 * - if they are on the ground, CAMERA_AHEAD columns in front and CAMERA_BELOW rows below;
 * - whoever could soon see them;
 * - CAMERA_ABOVE rows above, and the bottom of a drop at which they have stopped.
 * The following camera takes a few ticks to glide to the rows and to those who do not see yet.
 * What room is left goes to the way ahead and the next guard on it, and not to bare sky or rock. */
#ifndef GULCH_VIEW_CAMERA_H
#define GULCH_VIEW_CAMERA_H

#include "view/framing.h"

enum { CAMERA_AHEAD = 18, CAMERA_ABOVE = 9, CAMERA_BELOW = 6 };

typedef enum {
    CAMERA_FOLLOW, /* scrolls with the player */
    CAMERA_PAGE,   /* stands still and turns pages, which sends far fewer bytes */
} CameraMode;

/* Zeroed to start. The mode may be changed at any time. */
typedef struct {
    CameraMode mode;
    Rect window;  /* the cells of the map round the player; it may reach beyond the map */
    Cell pan;     /* how far the player has moved the view from there */
    int heading;  /* the way that the player is going, which a few steps back do not change */
    int farthest; /* the column that they have reached that way */
    int scrolled; /* columns, not counting page turns */
    bool falling; /* the body was falling at the last tick */
    bool gliding; /* the window moved up or down in the last tick */
} Camera;

/* Whether the map's top row is all rock. The picture then has no sky above the map. */
bool camera_roofed(const Level *level);

/* Frames the player afresh, in a window of this size. */
void camera_snap(Camera *camera, const World *world, int columns, int rows);

/* Whether the body stands where it stood a tick ago, on the ground or on what carries it. */
bool camera_is_still(const Body *body);

/* Moves the view a third of its size, as far as the map goes, until the body next moves. */
void camera_pan(Camera *camera, const Level *level, int across, int down);

/* The cells that are shown. */
Rect camera_view(const Camera *camera);

/* Call once a tick. */
void camera_track(Camera *camera, const World *world);

#endif
