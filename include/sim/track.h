/* The paths of moving platforms, and an index that finds the ones near a point. */
#ifndef GULCH_SIM_TRACK_H
#define GULCH_SIM_TRACK_H

#include "base/memory.h"
#include "sim/tile.h"

typedef struct {
    Vec origin; /* of its top left corner */
    double width, dx, dy, speed, pause, phase;
    bool solid;
} Track;

typedef LIST(Track) TrackList;
typedef LIST(int) IndexList;

/* A grid of squares over the map, each with the tracks that come near it. */
typedef struct {
    double side;
    int across, down;
    IndexList *squares;
} TrackIndex;

/* Of its top left corner. */
Vec track_position(const Track *track, int tick);

/* `extent` is the size of the map. The index grows no faster than the number of tracks. */
TrackIndex track_index(const TrackList *tracks, Vec extent);
void track_index_free(TrackIndex *index);

/* In rising order, at least those whose platforms a body at `feet` might meet within a tick. */
IndexList tracks_near(const TrackIndex *index, Vec feet);

#endif
