/* What a save keeps of heists: the days won, the best spree, and the spree that is under way. */
#ifndef GULCH_DATA_HEIST_LOG_H
#define GULCH_DATA_HEIST_LOG_H

#include "base/day.h"
#include "base/field.h"
#include "base/memory.h"

enum { SPREE_LIVES = 3 };

typedef struct {
    int sitting; /* rises whenever a game starts a spree or takes one up; 0 if none ever has */
    uint64_t seed;
    int won, deaths;
    bool assisted;
    bool playing;  /* a game is in its heist, or was killed there */
    Buffer replay; /* of that heist so far; empty between two */
} Spree;

/* Zeroed, it is empty. */
typedef struct {
    LIST(Day) days_won; /* in order */
    int best_spree;     /* the most heists won in one */
    Spree spree;        /* the last */
} HeistLog;

bool spree_is_under_way(const Spree *spree);
void spree_copy(Spree *to, const Spree *from);

bool heist_log_is_empty(const HeistLog *log);
bool heist_log_has_day(const HeistLog *log, Day day);
void heist_log_add_day(HeistLog *log, Day day);

/* The days won in a row up to today, or up to yesterday while today's is still to win. */
int heist_log_streak(const HeistLog *log, Day today);
int heist_log_longest_streak(const HeistLog *log);

/* Takes the other's days, the better best, and its spree unless that is from an earlier sitting. */
void heist_log_merge(HeistLog *log, const HeistLog *other);

/* Reads the reader's current line. `lines` is as for field_apply. */
bool heist_log_read_line(HeistLog *log, Reader *reader, int lines[FIELD_TABLE_MAX], Error *error);
void heist_log_write(const HeistLog *log, Buffer *out);
void heist_log_free(HeistLog *log);

#endif
