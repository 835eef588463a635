/* Hashes and seeded random streams, both built on the SplitMix64 mixer. Replays store their
 * results, so neither may ever change. */
#ifndef GULCH_BASE_RANDOM_H
#define GULCH_BASE_RANDOM_H

#include <stdint.h>

/* Each of these folds one more value into a running hash, which starts at 0. */
uint64_t hash_word(uint64_t hash, uint64_t word);
uint64_t hash_int(uint64_t hash, int64_t value);
uint64_t hash_number(uint64_t hash, double number);
uint64_t hash_string(uint64_t hash, const char *string);

typedef struct {
    uint64_t state;
} Random;

/* Different streams of one seed are independent. */
Random random_stream(uint64_t seed, uint64_t stream);
uint64_t random_bits(Random *random);

/* From 0 up to but not including 1. */
double random_unit(Random *random);

/* From `low` to `high`, both included. */
int64_t random_between(Random *random, int64_t low, int64_t high);

#endif
