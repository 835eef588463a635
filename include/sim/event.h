/* What a tick leaves behind for others to read. No result depends on an event's number. */
#ifndef GULCH_SIM_EVENT_H
#define GULCH_SIM_EVENT_H

#include "base/memory.h"
#include "base/vec.h"

/* The player's own come first, up to the stomp. */
#define EVENT_LIST(X)                                                                              \
    X(JUMP, "jump")                                                                                \
    X(WALL_JUMP, "wall_jump")                                                                      \
    X(LAND, "land")                                                                                \
    X(SPRING, "spring")                                                                            \
    X(GEM, "gem")                                                                                  \
    X(CHECKPOINT, "checkpoint")                                                                    \
    X(DEATH, "death")                                                                              \
    X(RESPAWN, "respawn")                                                                          \
    X(WIN, "win")                                                                                  \
    X(THROW, "throw")                                                                              \
    X(USE, "use")                                                                                  \
    X(SPOTTED, "spotted")                                                                          \
    X(STOMP, "stomp")                                                                              \
    X(HURT, "hurt")                                                                                \
    X(KILL, "kill")                                                                                \
    X(SEEN, "seen")                                                                                \
    X(STRIKE, "strike")                                                                            \
    X(SHOT, "shot")                                                                                \
    X(CRUMBLE, "crumble")                                                                          \
    X(SIGNAL, "signal")                                                                            \
    X(GATE, "gate")                                                                                \
    X(NOISE, "noise")

#define EVENT_ID(id, ...) EVENT_##id,
typedef enum { EVENT_LIST(EVENT_ID) EVENT_COUNT } EventType;
extern const char *const EVENT_NAMES[EVENT_COUNT];

typedef struct {
    EventType type;
    Vec position;
} Event;

typedef LIST(Event) EventList;

#endif
