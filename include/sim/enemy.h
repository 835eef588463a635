/* An enemy's body and senses. Its behaviour is a script's, which reaches it through this struct. */
#ifndef GULCH_SIM_ENEMY_H
#define GULCH_SIM_ENEMY_H

#include "base/random.h"
#include "sim/params.h"
#include "sim/sight.h"

/* What all enemies of one script share. */
typedef struct {
    const char *name;
    bool raises_signals; /* a hint for the solver */
} Kind;

/* The sum of this tick's steering calls. */
typedef struct {
    bool steered;
    bool pushed; /* its velocity was assigned, so it does not brake */
    bool drop;   /* a walker may leave a ledge */
    bool turned; /* its facing was chosen, so steering does not turn it */
    Vec wanted;
    double top_speed;
    double trodden; /* a move on x that a path vouches for, though the body overhangs a brink */
} Steering;

typedef struct {
    int stop;  /* in the route */
    int found; /* one more than the digit that `waypoint` was looked up for */
    Vec waypoint;
    int resting; /* ticks left */
    int heading; /* the way it goes when the rest is over, or 0 */
    int last_tick;
} Patrol;

typedef enum { MOVE_WALK, MOVE_JUMP, MOVE_FALL, MOVE_DROP_THROUGH } Move;

/* One step of a path: how to get to `cell` from the step before. */
typedef struct {
    Cell cell;
    uint8_t move;
    int8_t quarters; /* of its speed, signed, while in the air */
} Step;

typedef struct {
    LIST(Step) path; /* starts where the enemy was; empty if there is no way */
    int at;
    Cell from, goal; /* that the path was planned for */
    uint64_t plan;   /* and the hash of the body and terrain */
    int planned_tick, last_tick;
    bool leaping; /* it follows a link's arc until it lands */
    bool dropping;
    double leap_speed;
} Journey;

typedef struct Enemy {
    int id;
    const Kind *kind;
    Body body;
    Params params;
    Vec home, last_seen;
    int seen_tick; /* when last_seen was set */
    int recovering;
    double unfelt_harm; /* that its script has yet to hear of */
    bool sees, dying, failed;
    Steering steering;
    Patrol patrol;
    Journey journey;
    double wander_degrees;
    Random random;

    /* Kept up by its script, for others to show. */
    const char *state;
    bool roused; /* out of its first state */
    const char *previous, *cause_file;
    int cause_line, entered_tick;
    char said[48], printed[64];
    int said_until;
    struct Mind *mind;
} Enemy;

Cone enemy_cone(const Enemy *enemy);

/* Makes the body as large as the parameters say, or the reverse if there is no room for that. */
void enemy_resize(Enemy *enemy, const Terrain *terrain);

void enemy_face(Enemy *enemy, Vec point);
bool enemy_jump(Enemy *enemy, const Terrain *terrain, double height);
bool enemy_wall_ahead(const Enemy *enemy, const Terrain *terrain, int direction);

/* True of spikes too. */
bool enemy_ledge_ahead(const Enemy *enemy, const Terrain *terrain, int direction);

/* Applies this tick's steering and moves. False if the terrain killed it. */
bool enemy_move(Enemy *enemy, const Terrain *terrain);

/* Gravity and the move of a walker whose horizontal speed is settled. */
void walker_step(Body *body, const Terrain *terrain, double dx, bool ledges);

#endif
