/* What a tick leaves behind for others to read. No result depends on an event's number. */
#ifndef GULCH_SIM_EVENT_H
#define GULCH_SIM_EVENT_H

#include "base/format.h"
#include "base/memory.h"
#include "base/vec.h"

/* The player's own come first, up to the stomp. */
#define EVENT_LIST(X)                                                                              \
    X(JUMP, "jump", 0)                                                                             \
    X(WALL_JUMP, "wall_jump", 0)                                                                   \
    X(LAND, "land", 0)                                                                             \
    X(SPRING, "spring", 0)                                                                         \
    X(GEM, "gem", 0)                                                                               \
    X(CHECKPOINT, "checkpoint", 0)                                                                 \
    X(DEATH, "death", 0)                                                                           \
    X(RESPAWN, "respawn", 0)                                                                       \
    X(WIN, "win", 0)                                                                               \
    X(THROW, "throw", FORMAT_2)                                                                    \
    X(USE, "use", FORMAT_2)                                                                        \
    X(SPOTTED, "spotted", FORMAT_2)                                                                \
    X(STOMP, "stomp", 0)                                                                           \
    X(HURT, "hurt", 0)                                                                             \
    X(KILL, "kill", 0)                                                                             \
    X(SEEN, "seen", 0)                                                                             \
    X(STRIKE, "strike", 0)                                                                         \
    X(SHOT, "shot", 0)                                                                             \
    X(CRUMBLE, "crumble", 0)                                                                       \
    X(SIGNAL, "signal", 0)                                                                         \
    X(GATE, "gate", 0)                                                                             \
    X(NOISE, "noise", FORMAT_2)

#define EVENT_ID(id, ...) EVENT_##id,
typedef enum { EVENT_LIST(EVENT_ID) EVENT_COUNT } EventType;
extern const char *const EVENT_NAMES[EVENT_COUNT];
extern const int EVENT_SINCE[EVENT_COUNT];

typedef struct {
    EventType type;
    Vec position;
} Event;

typedef LIST(Event) EventList;

#endif
