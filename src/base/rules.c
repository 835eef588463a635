#include "base/rules.h"

#define NAMES(...) ((const char *const[]){__VA_ARGS__, NULL})

#define CORRECTED_IN_3                                                                             \
    .gems_outlast_death = true, .checkpoint_keeps_all = true, .reach_ignores_walls = true,         \
    .markers_part_grass = true, .searches_are_cheap = true, .handles_die_with_enemies = true,      \
    .assigned_suspicion_drains = true

/* The replays under tests/formats/ hold each row to what its release did. */
static const Rules FORMATS[FORMAT_NEWEST] = {
    {
        .format = 1,
        CORRECTED_IN_3,
        .no_stealth = true,
        .paths_ignore_platforms = true,
        .paths_never_wait = true,
        .paths_never_give_up = true,
        .sees_before_waking = true,
        .resizes_unnoticed = true,
        .handlers_get_no_cause = true,
        .home_is_fixed = true,
        .after_takes_no_function = true,
        .work_counts_bytes = true,
        .paths_are_cheap = true,
        .later_globals =
            NAMES("all_of", "any_of", "crosses", "draw_line", "draw_text", "enemies", "has_var",
                  "hud", "level", "lit", "negate", "noise", "push", "require", "shared", "spawn",
                  "spots_player", "suspects", "thing", "time", "waypoint", "win"),
        .later_members = NAMES("deaths", "forget", "gems", "hit", "inherit", "light", "light.angle",
                               "light.range", "lit", "move_to", "notice", "on_bump", "on_pebble",
                               "on_stomp", "on_use", "pebbles", "prompt", "remove", "solid",
                               "spotted", "suspicion", "touching", "up", "vision.dark", "won"),
        .has_no_last_line = true,
        .version_omits_format = true,
    },
    {
        .format = 2,
        CORRECTED_IN_3,
        .later_globals = NAMES("conceal", "give", "place", "revive"),
        .later_members = NAMES("air_jumps", "appears", "can_use", "carry", "holding", "map",
                               "on_throw", "opaque", "sneaking", "step_hearing", "takedowns"),
        .version_omits_format = true,
    },
    {
        .format = 3,
    },
};

const Rules *rules_of(int format)
{
    return &FORMATS[(format ? format : FORMAT_NEWEST) - 1];
}

const Rules *rules_today(void)
{
    return rules_of(FORMAT_NEWEST);
}

static bool is_among(const char *const *names, const char *name)
{
    return names && name_index(names, name) >= 0;
}

bool rules_have_global(const Rules *rules, const char *name)
{
    while (rules < rules_today() && !is_among(rules->later_globals, name))
        rules++;
    return rules == rules_today();
}

bool rules_have_member(const Rules *rules, const char *name)
{
    while (rules < rules_today() && !is_among(rules->later_members, name))
        rules++;
    return rules == rules_today();
}

const Field *rules_find_field(const Rules *rules, const Field *table, const char *name)
{
    const Field *field = field_find(table, name);
    return field && rules_have_member(rules, field->name) ? field : NULL;
}
