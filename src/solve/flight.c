#include "solve/flight.h"

#include <string.h>

/* A body can take off and land with only its edge on the ground. */
#define OVERHANG (1 + PLAYER_WIDTH)

enum { MOST_ACROSS = 8, MOST_RISEN_ROWS = 24, FALLEN_ROWS = 6, MOST_TICKS = 600 };

/* A body that runs through open air. */
typedef struct {
    const Physics *physics;
    double speed, height;
    double columns; /* that no phase stands for yet */
    Hold hold;
} AirBody;

static void fly(AirBody *body)
{
    body->speed = physics_fall(body->physics, body->speed, &body->hold, true);
    body->height -= body->speed * TICK_SECONDS;
    body->columns += body->physics->run_speed * TICK_SECONDS;
}

static void add_row(Flight *flight, AirBody *body, Shift shift)
{
    int columns = int_ceil(body->columns);
    body->columns -= columns;
    for (int i = 1; i <= int_min(columns, MOST_ACROSS); i++)
        LIST_PUSH(flight->phases, (Phase){SHIFT_ACROSS, i == MOST_ACROSS && columns > i});
    LIST_PUSH(flight->phases, (Phase){.shift = shift});
}

/* Leaves the body at its peak, with its height counted from the floor of that row. */
static void add_rise(Flight *flight, AirBody *body)
{
    for (int rows = 0, ticks = 0; body->speed < 0 && ticks < MOST_TICKS; ticks++) {
        fly(body);
        while (body->height >= ROW_HEIGHT) {
            body->height -= ROW_HEIGHT;
            if (rows++ < MOST_RISEN_ROWS)
                add_row(flight, body, SHIFT_UP);
            else
                LIST_LAST(flight->phases).repeats = true;
        }
    }
    LIST_PUSH(flight->phases, (Phase){.shift = SHIFT_END});
}

static void add_fall(Flight *flight, AirBody *body)
{
    body->columns += OVERHANG - 1;
    for (int rows = 1; rows <= FALLEN_ROWS; rows++) {
        for (int ticks = 0; body->height >= 0 && ticks < MOST_TICKS; ticks++)
            fly(body);
        body->height += ROW_HEIGHT;
        if (rows == FALLEN_ROWS)
            body->columns = greater(body->columns, 1);
        flight->loop = flight->phases.count;
        add_row(flight, body, SHIFT_DOWN);
    }
}

Flight flight_create(const Level *level)
{
    const Physics *physics = &level->physics;
    Flight flight = {0};
    AirBody jumper = {physics, .speed = -physics->jump_speed, .hold.active = true};
    AirBody sprung = {physics,
                      .speed = -physics_launch_speed(physics, physics->spring_height + 0.1)};
    add_rise(&flight, &jumper);
    flight.spring = flight.phases.count;
    if (memchr(level->tiles, TILE_SPRING, (size_t)level->columns * (size_t)level->rows))
        add_rise(&flight, &sprung);
    flight.fall = flight.phases.count;
    add_fall(&flight, &jumper);
    return flight;
}

void flight_free(Flight *flight)
{
    LIST_FREE(flight->phases);
}

static int rows_left_to_rise(const Physics *physics, const Player *player)
{
    Vec feet = player->body.position;
    AirBody body = {physics, .speed = player->body.velocity.y, .hold = player->hold};
    for (int ticks = 0; body.speed < 0 && ticks < MOST_TICKS; ticks++)
        fly(&body);
    return cell_of_feet(feet).row - cell_of_feet((Vec){feet.x, feet.y - body.height}).row;
}

/* The earliest phase from `first` up to `end` with at most `*rows` rises left; subtracts those. */
static int rising_phase(const Flight *flight, int first, int end, int *rows)
{
    int phase = end;
    for (; phase > first; phase--) {
        bool up = flight->phases.items[phase - 1].shift == SHIFT_UP;
        if (up && !*rows)
            break;
        *rows -= up;
    }
    return phase;
}

static int falling_phase(const Flight *flight, const Physics *physics, double speed)
{
    /* The peak may have been at the very top of its row. */
    double rows = speed * speed / (2 * physics->gravity) / ROW_HEIGHT - 0.5;
    int phase = flight->fall;
    for (; phase < flight->loop && rows > 0; phase++)
        rows -= flight->phases.items[phase].shift == SHIFT_DOWN;
    return phase;
}

int flight_phase(const Flight *flight, const Physics *physics, const Player *player)
{
    if (player_can_jump(player))
        return FLIGHT_JUMP;
    if (player->body.velocity.y >= 0)
        return falling_phase(flight, physics, player->body.velocity.y);
    int rows = int_max(rows_left_to_rise(physics, player), 0), beyond_a_jump = rows;
    int phase = rising_phase(flight, FLIGHT_JUMP, flight->spring, &beyond_a_jump);
    if (beyond_a_jump && flight->spring < flight->fall)
        return rising_phase(flight, flight->spring, flight->fall, &rows);
    return phase;
}
