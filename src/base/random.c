#include "base/random.h"

#include <string.h>

static const uint64_t GOLDEN_STEP = 0x9e3779b97f4a7c15;

static uint64_t mix(uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

uint64_t hash_word(uint64_t hash, uint64_t word)
{
    return mix((hash + GOLDEN_STEP) ^ word);
}

uint64_t hash_int(uint64_t hash, int64_t value)
{
    return hash_word(hash, (uint64_t)value);
}

uint64_t hash_number(uint64_t hash, double number)
{
    uint64_t bits;
    number += 0.0; /* -0 hashes as 0 */
    memcpy(&bits, &number, sizeof bits);
    return hash_word(hash, bits);
}

uint64_t hash_string(uint64_t hash, const char *string)
{
    for (; *string; string++)
        hash = hash_word(hash, (unsigned char)*string);
    return hash_word(hash, 0);
}

Random random_stream(uint64_t seed, uint64_t stream)
{
    return (Random){hash_word(hash_word(0, seed), stream)};
}

uint64_t random_bits(Random *random)
{
    random->state += GOLDEN_STEP;
    return mix(random->state);
}

double random_unit(Random *random)
{
    return (double)(random_bits(random) >> 11) * 0x1p-53;
}

int64_t random_between(Random *random, int64_t low, int64_t high)
{
    uint64_t span = (uint64_t)high - (uint64_t)low + 1; /* 0 for the whole range */
    uint64_t bits = random_bits(random);
    return (int64_t)((uint64_t)low + (span ? bits % span : bits));
}
