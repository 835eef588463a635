/* The rules that a run is played by.
 *
 * Every level is played by today's. A replay carries the format that it was recorded in, and plays
 * by that format's row for ever. Today's row has no flag set: each flag brings back one behaviour
 * that has since been corrected. An addition that no old replay can notice needs none. */
#ifndef GULCH_BASE_RULES_H
#define GULCH_BASE_RULES_H

#include "base/field.h"

/* Of replays, and the highest that a level, a campaign or a tape may declare. */
enum { FORMAT_NEWEST = 3 };

typedef struct {
    int format;

    /* The world. */
    bool no_stealth;             /* no pebbles, suspicion or tailing; nor in hashes and traces */
    bool paths_ignore_platforms; /* even those that are parked */
    bool paths_never_wait;       /* however many cells this tick's searches have looked at */
    bool paths_never_give_up;    /* on a body that is stuck */
    bool sees_before_waking;     /* the first state's vision holds only from the first turn */
    bool resizes_unnoticed;      /* by the search for neighbours, until the next tick */
    bool gems_outlast_death;
    bool checkpoint_keeps_all; /* even when it is passed again after a spotting */
    bool reach_ignores_walls;  /* solid platforms and enemies, and rock that a body overlaps */
    bool markers_part_grass;   /* a letter, digit, gem or checkpoint among grass is in the open */

    /* Scripts. */
    bool handlers_get_no_cause; /* on_hear gets no kind, and on_hurt no source */
    bool home_is_fixed;
    bool after_takes_no_function;
    bool work_counts_bytes; /* that are allocated, in place of objects */
    bool paths_are_cheap;
    bool searches_are_cheap;        /* among enemies, lights and platforms, or for room */
    bool handles_die_with_enemies;  /* so two handles to one that is dead may differ */
    bool assigned_suspicion_drains; /* before the next tick's rules have seen it */
    /* Names that came after this format, and before the next. A script may have its own use for
     * them. Members are fields, methods, parameters, handlers and options. */
    const char *const *later_globals, *const *later_members;

    /* The file. */
    bool has_no_last_line;
    bool version_omits_format; /* see replay_version */
} Rules;

/* `format` is from 1 to FORMAT_NEWEST, or 0 for today's. */
const Rules *rules_of(int format);
const Rules *rules_today(void);

bool rules_have_global(const Rules *rules, const char *name);
bool rules_have_member(const Rules *rules, const char *name);

/* As field_find, among the members that the rules have. */
const Field *rules_find_field(const Rules *rules, const Field *table, const char *name);

#endif
