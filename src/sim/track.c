#include "sim/track.h"

/* The margins cover the largest body and a tick at the speed limit. */
#define MARGIN_X 40
#define MARGIN_Y 56
#define LEAST_SIDE 32
#define ENTRIES_PER_TRACK 64

Vec track_position(const Track *track, int tick)
{
    Vec travel = {track->dx, track->dy};
    double crossing = track->speed > 0 ? vec_length(travel) / track->speed : 0;
    if (!(crossing > 0) || crossing > 1e300)
        return track->origin;
    /* A round trip is: out, pause, back, pause. */
    double half = crossing + track->pause;
    double time = fmod(tick * TICK_SECONDS + track->phase * 2 * half, 2 * half);
    double part = time < half ? time / crossing : 1 - (time - half) / crossing;
    return vec_add(track->origin, vec_scale(travel, clamp(part, 0, 1)));
}

/* The squares at the edges reach outward without end. */
static Cell square_at(const TrackIndex *index, double x, double y)
{
    return (Cell){int_clamp(int_floor(x / index->side), 0, index->across - 1),
                  int_clamp(int_floor(y / index->side), 0, index->down - 1)};
}

static Span squares_near(const TrackIndex *index, const Track *track)
{
    Vec origin = track->origin;
    Box box = {origin.x, origin.y, origin.x + track->width, origin.y + ROW_HEIGHT};
    box = box_union(box, box_shift(box, (Vec){track->dx, track->dy}));
    box = box_inset(box, -MARGIN_X, -MARGIN_Y);
    return (Span){square_at(index, box.left, box.top), square_at(index, box.right, box.bottom)};
}

static double count_entries(const TrackIndex *index, const TrackList *tracks)
{
    double entries = 0;
    LIST_EACH (const Track, track, *tracks) {
        Span span = squares_near(index, track);
        entries +=
            (span.last.column - span.first.column + 1) * (span.last.row - span.first.row + 1);
    }
    return entries;
}

TrackIndex track_index(const TrackList *tracks, Vec extent)
{
    TrackIndex index = {.side = LEAST_SIDE / 2.0};
    if (!tracks->count)
        return index;
    do {
        index.side *= 2;
        index.across = int_floor(extent.x / index.side) + 1;
        index.down = int_floor(extent.y / index.side) + 1;
    } while (count_entries(&index, tracks) > ENTRIES_PER_TRACK * tracks->count);
    index.squares = memory_zeroed((size_t)index.across * (size_t)index.down, sizeof(IndexList));
    for (int i = 0; i < tracks->count; i++) {
        Span span = squares_near(&index, &tracks->items[i]);
        for (int row = span.first.row; row <= span.last.row; row++)
            for (int column = span.first.column; column <= span.last.column; column++)
                LIST_PUSH(index.squares[row * index.across + column], i);
    }
    return index;
}

void track_index_free(TrackIndex *index)
{
    for (int i = 0; i < index->across * index->down; i++)
        free(index->squares[i].items);
    free(index->squares);
    *index = (TrackIndex){0};
}

IndexList tracks_near(const TrackIndex *index, Vec feet)
{
    if (!index->squares)
        return (IndexList){0};
    Cell square = square_at(index, feet.x, feet.y);
    return index->squares[square.row * index->across + square.column];
}
