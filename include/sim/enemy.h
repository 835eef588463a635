/* An enemy's body and senses. Its behaviour is a script's, which reaches it through this struct. */
#ifndef GULCH_SIM_ENEMY_H
#define GULCH_SIM_ENEMY_H

#include "base/random.h"
#include "sim/motives.h"
#include "sim/params.h"
#include "sim/sight.h"

enum { ENEMY_SPEECH_BYTES = 256 };

/* What all enemies of one script share. */
typedef struct {
    const char *name;
    bool is_thing;       /* scenery, a pickup or a device, and nobody */
    bool raises_signals; /* a hint for the solver */
} Kind;

/* The player, or an enemy that may since have gone. */
typedef struct {
    int id;           /* 0 for the player */
    const Kind *kind; /* NULL for the player */
} Actor;

typedef struct {
    double amount;
    Actor source;
} Wound;

/* What it knows of the player. */
typedef struct {
    bool sees;
    Vec last_seen;
    int seen_tick; /* when last_seen was set */
    double suspicion;
    bool has_spotted; /* since its suspicion was last 0 */
    bool is_firm;     /* a script has just set its suspicion, so the next look does not lower it */
} Senses;

typedef struct {
    char *text; /* ENEMY_SPEECH_BYTES in the arena, or NULL until it first speaks */
    int until;
} Speech;

/* Where it has come from and what it last printed, which the debugger shows. */
typedef struct {
    const char *previous; /* state */
    const char *cause_file;
    int cause_line; /* of the last transition */
    char printed[64];
} Notes;

typedef enum { GRIP_NONE, GRIP_HELD, GRIP_THROWN } Grip;

typedef struct Enemy {
    int id;
    const Kind *kind;
    Body body;
    Params params;
    Vec home;
    Random random;
    Platform *deck; /* while it is solid */
    Vec bump;       /* on each axis, the side from which rock stopped its last move, or 0 */
    int recovering;
    int handled_tick; /* the time at which the player last used or stomped it, or 0 */
    Wound unfelt;     /* that its script has yet to hear of */
    bool dying, failed;
    bool leaving;      /* it is dying only so as to be gone */
    bool blocks_sight; /* it is among the terrain's opaque bodies */
    Grip grip;         /* of the player */
    Senses senses;
    Steering steering;
    Patrol patrol;
    Wander wander;
    Journey journey;

    /* Its script keeps these. */
    struct Mind *mind;
    const char *state;
    int entered_tick;
    bool roused;                                /* out of its first state */
    bool usable, feels_pebbles, has_conditions; /* its state has on_use, on_pebble, can_use */
    bool refuses_use;                           /* as can_use last said */
    Speech speech;
    Notes notes;
} Enemy;

static inline Actor enemy_actor(const Enemy *enemy)
{
    return (Actor){enemy->id, enemy->kind};
}

/* What it can see in good light, and what it lights. */
Cone enemy_cone(const Enemy *enemy);
Cone enemy_beam(const Enemy *enemy);

/* Makes the body as large as the parameters say, or the reverse if there is no room for that. */
void enemy_resize(Enemy *enemy, const Terrain *terrain);

/* A fixed enemy's body may overlap rock, and come out on the other side. This says whether the
 * point is on that side. One whose centre is set in the rock has no such side. */
bool enemy_is_behind_rock(const Enemy *enemy, const Terrain *terrain, Vec point);

void enemy_face(Enemy *enemy, Vec point);
bool enemy_jump(Enemy *enemy, const Terrain *terrain, double height);
bool enemy_wall_ahead(const Enemy *enemy, const Terrain *terrain, int direction);

/* True of spikes too. */
bool enemy_ledge_ahead(const Enemy *enemy, const Terrain *terrain, int direction);

/* Applies this tick's steering and moves. False if the terrain killed it. */
bool enemy_move(Enemy *enemy, const Terrain *terrain);

/* Gravity and the move of a walker whose horizontal speed is settled. Returns the bump. */
Vec walker_step(Body *body, const Terrain *terrain, double dx, bool ledges);

#endif
