/* Hashes of a state that leave out more and more, so that a search can tell what is new. */
#ifndef GULCH_SOLVE_STATE_HASH_H
#define GULCH_SOLVE_STATE_HASH_H

#include "solve/key_choices.h"

typedef struct {
    uint64_t coarse_hash;  /* roughly the same movement, amid roughly the same things */
    uint64_t area_hash;    /* in the same few cells */
    uint64_t watcher_hash; /* wherever the player is, those who watch over them do about the same */
} StateHashes;

/* States of different stages are never alike. Things far from the player do not count. */
StateHashes state_hashes(const World *world, const Latch *latch, uint64_t stage);

/* Equal for states that are the same for all that a player could tell. */
uint64_t state_exact_hash(const World *world, const Latch *latch, uint64_t stage);

/* A hash of `shared` and of the state of the level's script. */
uint64_t state_script_hash(const World *world);

#endif
