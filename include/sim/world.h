/* A level being played.
 *
 * The same level, scripts, seed and buttons give the same world, bit for bit. All of its state is
 * in one arena, this struct and the scripts' VMs included, so that between ticks it can be saved
 * and restored as bytes. Others read it freely, and change it only through functions. */
#ifndef GULCH_SIM_WORLD_H
#define GULCH_SIM_WORLD_H

#include "sim/crowd.h"
#include "sim/drawing.h"
#include "sim/event.h"
#include "sim/player.h"

enum {
    WORLD_MAX_SPAWNED = 2000, /* alive at once, on top of the level's own enemies */
    WORLD_MAX_SHOTS = 4096,
    WORLD_MAX_NOISES = 64,    /* in a tick */
    WORLD_MAX_EVENTS = 4096,  /* in a tick */
    WORLD_MAX_BLOWS = 65536,  /* in a tick */
    WORLD_MAX_DRAWINGS = 512, /* in a tick */
    WORLD_MAX_DECKS = 256,
    WORLD_MAX_OPAQUE = 256,
    WORLD_MAX_CARRIED = 99, /* each of pebbles and jumps in the air */
    WORLD_MAX_SIGNALS = 256,
    WORLD_MAX_MINTED_GEMS = 256,
    RESPAWN_TICKS = 36,
};

typedef enum { STATUS_PLAYING, STATUS_DEAD, STATUS_WON } Status;
extern const char *const STATUS_NAMES[];

typedef struct {
    Vec position, velocity;
    double gravity;
    int ticks_left;
    uint32_t glyph;
} Shot;

typedef struct {
    Body body;
    bool spent; /* it can hit no enemy any more */
} Pebble;

typedef enum { NOISE_LAND, NOISE_PEBBLE, NOISE_SHOT, NOISE_SCRIPT, NOISE_STEP } NoiseKind;
extern const char *const NOISE_NAMES[];

typedef struct {
    Vec position;
    NoiseKind kind;
    int maker;     /* an enemy's id, or 0 for the player */
    double radius; /* that it carries; 0 for as far as each enemy hears */
} Noise;

typedef LIST(Noise) NoiseList;

typedef enum { BLOW_HIT_OR_PUSH, BLOW_PLACE, BLOW_CONCEAL } BlowType;

/* What a script has done to a body, and has yet to land. */
typedef struct {
    int target; /* an enemy's id, or 0 for the player */
    Wound wound;
    Vec push;
    BlowType type;
    Vec place; /* for its feet */
} Blow;

/* A gem keeps its identity when a script moves it, so that it can be collected only once. */
typedef struct {
    Cell cell;
    int holder;    /* the enemy that took it off the map, or 0 */
    int collected; /* as the how-manieth, from 1; or 0 */
} Gem;

typedef struct {
    Cell cell;
    int due; /* the time at which it breaks, or grows back */
} Crumble;

/* What outlasts a death. */
typedef struct {
    int tick, deaths, gems;
    Vec checkpoint;
    bool has_checkpoint;
    int spotted;
    int takedowns;      /* enemies, not things, that a use or a stomp killed */
    int undone_spotted; /* the spottings that going back to a checkpoint has undone */
    /* As they were when the checkpoint last stored them. */
    int kept_signals, kept_spotted, kept_takedowns, kept_gems, kept_pebbles, kept_air_jumps;
    int kept_held; /* the id of what the player held, or 0 */
    char kept_held_kind[NAME_MAX_LENGTH + 1];
} Tally;

typedef enum {
    NOTICE_HURT,
    NOTICE_TOUCH,
    NOTICE_STOMP,
    NOTICE_BUMP,
    NOTICE_USE,
    NOTICE_PEBBLE,
    NOTICE_CAN_USE, /* a question, which the script answers in `refuses_use` */
    NOTICE_THROW,
    NOTICE_DEATH,
    NOTICE_GONE
} NoticeType;

typedef struct {
    NoticeType type;
    Wound wound; /* of NOTICE_HURT */
    Vec vector;  /* the normal of NOTICE_BUMP, or the velocity of NOTICE_THROW */
} Notice;

/* How the world reaches scripts. An enemy's last notice is NOTICE_GONE. */
typedef struct {
    void *self;
    void (*begin_tick)(void *self); /* this and the last two may be NULL */
    void (*think)(void *self, Enemy *enemy);
    void (*notify)(void *self, Enemy *enemy, Notice notice);
    uint64_t (*hash)(const void *self, uint64_t hash);
    Enemy *(*spawn)(void *self, const char *kind, Vec feet); /* to be held; or NULL */
} Director;

typedef struct World {
    const Level *level;
    uint64_t seed;
    Director director;

    Tally tally;
    Status status;
    int time; /* ticks since the world last started over */
    int died_at;
    int next_footstep; /* the time before which there is none */
    Buttons buttons;
    Terrain terrain;
    Player player;
    int pebbles;       /* that the player carries */
    Enemy *held;       /* by the player, or NULL */
    bool player_lit;   /* as of this tick; always, in a level that is not dark */
    Vec safe_ground;   /* where the assist puts a player who cannot be left where they are */
    EnemyList enemies; /* in order of id */
    EnemyList absent;  /* that wait for a signal, or for the end of the tick, to join; by id too */
    bool has_arrivals; /* perhaps, among the absent */
    int last_id;
    LIST(Shot) shots;
    LIST(Pebble) thrown;
    LIST(Blow) blows;
    DrawingList drawings;
    int cells_searched;           /* for paths, in this tick */
    NoiseList noises, new_noises; /* that enemies hear in this tick, and in the next */
    LIST(const char *) signals;   /* in the order raised */
    LIST(Gem) gems;               /* the level's, then any that scripts made */
    int minted_gems;
    LIST(Crumble) crumbles;
    LIST(const Gate *) closing; /* as soon as no body is in the way */

    /* These point outside the arena, to things that no result depends on or that never change. */
    Arena *arena;
    EventList *events; /* of the last tick */
    Snapshot *beginning;
    Crowd *crowd;
    struct Paths *paths;
} World;

/* Create a world, set its director, add its enemies, then begin it. The level must outlive it. */
World *world_create(const Level *level, uint64_t seed);
void world_begin(World *world);
void world_destroy(World *world);

/* Does nothing once the level is won. */
void world_step(World *world, Buttons buttons);

/* Only those phases of the step that move the platforms and the player. It writes to nothing that
 * the World points to but its events and its platforms, so a copy of the struct can look ahead
 * cheaply. */
void world_step_player(World *world, Buttons buttons);

/* Covers the fields that gulch-level(5) lists, and no others. */
uint64_t world_hash(const World *world);

/* Between ticks only. */
void world_save(const World *world, Snapshot *snapshot);
void world_restore(World *world, const Snapshot *snapshot);

/* Puts the player at `feet`, or as near above it as there is room. Between ticks only. */
void world_put_player(World *world, Vec feet);

/* Whether any enemy sees the living player. */
bool world_player_seen(const World *world);

void world_emit(World *world, EventType type, Vec position);
void world_noise(World *world, Noise noise);
void world_notify(World *world, Enemy *enemy, Notice notice);
bool world_happened(const World *world, EventType type);

#endif
