/* Balls bounce round a walled grid. Like a tick of the game, that is a mix of branches, arithmetic
 * on doubles, hashing, and reads that are scattered over a few hundred kilobytes. */
#include "bench/reference.h"

#include <stdint.h>

#define RESULT 3333918129U

enum { SIDE = 512, BALLS = 2048, STEPS = 600 };

typedef struct {
    double x, y, vx, vy;
} Ball;

static uint32_t mix(uint32_t hash, uint32_t value)
{
    hash = (hash ^ value) * 2654435761U;
    return hash ^ hash >> 15;
}

static bool is_edge(int coordinate)
{
    return coordinate == 0 || coordinate == SIDE - 1;
}

/* A ball moves less than a cell in a step, and so never passes the edge. */
static uint32_t move(Ball *ball, const bool *walls, uint32_t hash)
{
    ball->vy = ball->vy < 0.75 ? ball->vy + 1.0 / 64 : 0.75;
    double x = ball->x + ball->vx, y = ball->y + ball->vy;
    if (walls[(int)ball->y * SIDE + (int)x])
        ball->vx = -ball->vx;
    else
        ball->x = x;
    if (walls[(int)y * SIDE + (int)ball->x])
        ball->vy = ball->vy > 0 ? -0.75 : 0;
    else
        ball->y = y;
    return mix(hash, (uint32_t)(ball->x * ball->y));
}

bool reference_work(void)
{
    static bool walls[SIDE * SIDE];
    static Ball balls[BALLS];
    uint32_t hash = 1;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        hash = mix(hash, (uint32_t)cell);
        walls[cell] = hash % 32 == 0 || is_edge(cell / SIDE) || is_edge(cell % SIDE);
    }
    for (int i = 0; i < BALLS; i++) {
        hash = mix(hash, (uint32_t)i);
        balls[i] = (Ball){1 + hash % (SIDE - 2), 1 + i % (SIDE - 2), (i % 13 - 6) / 8.0, 0};
    }
    for (int step = 0; step < STEPS; step++)
        for (int i = 0; i < BALLS; i++)
            hash = move(&balls[i], walls, hash);
    return hash == RESULT;
}
