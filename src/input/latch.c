#include "input/latch.h"

#include "base/memory.h"
#include "base/random.h"
#include "base/vec.h"

#include <string.h>

#define LONGEST_DELAY_MS 1100 /* before a keyboard's first repeat */
#define PRESSES_TO_REPEAT 5
#define SILENCE_MARGIN_MS 70
#define SHORTEST_SILENCE_MS 120
#define LONGEST_SILENCE_MS 250
#define SECOND_CHANCE_MS 300 /* in which a late repeat undoes a stop */

enum { JUMP_WAIT_TICKS = 10, DROP_TICKS = 3, STEP_OFF_TICKS = 12, RUN_UP_TICKS = 6 };

static void extend_series(Series *series, Action action, Millis now)
{
    Millis gap = now - series->last;
    if (action != series->action || gap > LONGEST_DELAY_MS || !series->count) {
        *series = (Series){.action = action, .last = now, .count = 1};
        return;
    }
    series->last = now;
    series->count = (unsigned char)int_min(series->count + 1, PRESSES_TO_REPEAT);
    series->quick = gap <= LATCH_QUICK_MS;
    series->repeating =
        series->quick && (series->after_delay || series->count == PRESSES_TO_REPEAT);
    series->after_delay = !series->quick;
    if (series->quick) {
        memmove(series->gaps + 1, series->gaps, LATCH_GAPS - 1);
        series->gaps[0] = (unsigned char)greater(gap, 0);
    }
}

/* The silence after which a repeating key must have been let go. */
static Millis patience(const Series *series)
{
    int longest = 0;
    for (int i = 0; i < LATCH_GAPS; i++)
        longest = int_max(longest, series->gaps[i]);
    return int_clamp(longest + SILENCE_MARGIN_MS, SHORTEST_SILENCE_MS, LONGEST_SILENCE_MS);
}

static void set_course(Latch *latch, int direction, Pace pace)
{
    if (direction != latch->direction) {
        latch->step_off_ticks = 0;
        latch->at_brink = false;
    }
    latch->direction = (signed char)direction;
    latch->pace = pace;
    latch->step = (ColumnStep){0};
    latch->doubtful = ACTION_NONE;
}

/* A press that was meant for a player who still ran must not send them over an edge. */
static bool is_too_soon(const Latch *latch)
{
    return latch->series.last < latch->unseen_until;
}

static void press_direction(Latch *latch, int direction, Millis gap)
{
    const Series *series = &latch->series;
    bool was_held = latch->pace == PACE_HELD || latch->pace == PACE_LET_GO;
    bool held = series->repeating || (was_held && gap <= SECOND_CHANCE_MS);
    set_course(latch, direction, held ? PACE_HELD : PACE_LATCHED);
    if (latch->at_brink && !held && !series->quick && !is_too_soon(latch))
        latch->doubtful = series->action;
}

static void press_down(Latch *latch)
{
    bool drops =
        !latch->direction && !latch->step.direction && !latch->series.quick && !is_too_soon(latch);
    set_course(latch, 0, PACE_STILL);
    /* After a stop, this may be only the first repeat of a key that is still down. */
    if (drops && latch->series.after_delay)
        latch->doubtful = ACTION_DOWN;
    else if (drops)
        latch->drop_ticks = DROP_TICKS;
}

static void press_jump(Latch *latch, Action action)
{
    bool is_double_jump = latch->can_air_jump && latch->series.count == 2;
    bool is_repeat = latch->series.quick && !is_double_jump;
    latch->waiting_jump = is_repeat ? ACTION_NONE : action;
    latch->jump_wait_ticks = is_repeat ? 0 : JUMP_WAIT_TICKS;
    latch->doubtful = ACTION_NONE;
}

static void press_step(Latch *latch, int direction)
{
    set_course(latch, 0, PACE_STILL);
    latch->step = column_step_towards(direction);
}

static bool is_tap(Action action)
{
    return ACTIONS[action].tapped || stance_is_changed_by(action);
}

static void tap(Latch *latch, Action action)
{
    latch->tapped |= ACTIONS[action].tapped;
    stance_press(&latch->stance, action);
}

/* A key that is held taps once. Its first repeat is known only by the next, so it has to wait. */
static void press_tap(Latch *latch, Action action)
{
    const Series *series = &latch->series;
    bool is_double_tap = stance_is_changed_by(action) && series->count == 2;
    bool may_be_real = is_tap(action) && (series->after_delay || is_double_tap);
    latch->doubtful = may_be_real ? action : ACTION_NONE;
    if (series->count == 1)
        tap(latch, action);
}

/* Takes the press that was in doubt for a real one, if it was a tap. */
static void trust_tap(Latch *latch)
{
    tap(latch, latch->doubtful);
    latch->doubtful = ACTION_NONE;
}

static void press_retry(Latch *latch)
{
    latch_stop(latch);
    latch->tapped = BUTTON_RETRY;
}

void latch_press(Latch *latch, Action action, Millis now)
{
    Millis gap = now - latch->series.last;
    if (action != latch->series.action) {
        latch->pace = latch->direction ? PACE_LATCHED : PACE_STILL;
        trust_tap(latch);
    }
    extend_series(&latch->series, action, now);
    switch (action) {
    case ACTION_LEFT: press_direction(latch, -1, gap); break;
    case ACTION_RIGHT: press_direction(latch, 1, gap); break;
    case ACTION_DOWN: press_down(latch); break;
    case ACTION_JUMP:
    case ACTION_HOP: press_jump(latch, action); break;
    case ACTION_STEP_LEFT: press_step(latch, -1); break;
    case ACTION_STEP_RIGHT: press_step(latch, 1); break;
    case ACTION_RETRY: press_retry(latch); break;
    default: press_tap(latch, action); break;
    }
}

void latch_stop(Latch *latch)
{
    /* The series stays, so that a key that is still repeating is known for one at once. */
    *latch = (Latch){.series = latch->series, .stance = latch->stance};
}

void latch_pause(Latch *latch, const PlayerStatus *player)
{
    signed char direction = latch->direction;
    bool at_drop = latch->at_brink && player->at_brink && !player->tailing;
    latch_stop(latch);
    if (at_drop) {
        set_course(latch, direction, PACE_LATCHED);
        latch->at_brink = true;
    }
}

void latch_take_up(Latch *latch, Buttons buttons)
{
    int direction = buttons_direction(buttons);
    set_course(latch, direction, direction ? PACE_LATCHED : PACE_STILL);
    latch->jumping = (buttons & BUTTON_JUMP) != 0;
}

bool latch_has_halted(const Latch *latch)
{
    return latch->at_brink || latch->pace == PACE_LET_GO;
}

/* Acts on what the lack of a repeat has shown. */
static void heed_silence(Latch *latch, Millis silence)
{
    /* At a brink the run is kept, so that the next key can jump or step off as it would after a
     * tap. */
    if (latch->pace == PACE_HELD && !latch->at_brink && silence > patience(&latch->series))
        set_course(latch, 0, PACE_LET_GO);
    if (latch->doubtful == ACTION_DOWN && silence > SHORTEST_SILENCE_MS) {
        latch->drop_ticks = DROP_TICKS;
        latch->doubtful = ACTION_NONE;
    } else if (is_tap(latch->doubtful) && silence > SHORTEST_SILENCE_MS) {
        trust_tap(latch);
    } else if (latch->doubtful && silence > LATCH_QUICK_MS) {
        latch->step_off_ticks = STEP_OFF_TICKS;
        latch->doubtful = ACTION_NONE;
    }
}

static void take_off(Latch *latch, const PlayerStatus *player)
{
    latch->hopping = latch->waiting_jump == ACTION_HOP;
    latch->jumping = true;
    latch->waiting_jump = ACTION_NONE;
    latch->jump_wait_ticks = 0;
    /* Nobody could time a turn over a slow link, so a wall jump makes its own. */
    if (player->jump_wall)
        set_course(latch, -player->jump_wall, PACE_LATCHED);
}

/* One who has sneaked to a brink gathers speed against it, unheard, to jump as far as a runner. */
static bool takes_run_up(const Latch *latch, const PlayerStatus *player)
{
    return latch->stance.sneaks && latch->at_brink && !player->tailing &&
           latch->jump_wait_ticks > JUMP_WAIT_TICKS - RUN_UP_TICKS;
}

/* The jump waits here and not in the world's own buffer, where a repeat could not call it off. */
static bool jump_button(Latch *latch, const PlayerStatus *player)
{
    bool possible = (player->can_jump || player->jump_wall || player->can_air_jump) &&
                    !takes_run_up(latch, player);
    if (latch->waiting_jump && possible && !latch->jumping) {
        take_off(latch, player);
        return true;
    }
    /* The world sees a new jump only after a tick without the button. */
    if (latch->hopping || player->on_ground || player->jump_spent ||
        (latch->waiting_jump && possible))
        latch->jumping = latch->hopping = false;
    if (latch->waiting_jump && !possible && !player->at_step && --latch->jump_wait_ticks == 0)
        latch->waiting_jump = ACTION_NONE;
    return latch->jumping;
}

/* Whether to drop through a ledge, step off a brink, or halt at one. */
static Buttons edge_buttons(Latch *latch, const PlayerStatus *player)
{
    if (!player->on_ground)
        latch->step_off_ticks = 0;
    if (latch->drop_ticks) {
        latch->drop_ticks--;
        return BUTTON_DOWN;
    }
    if (latch->step_off_ticks) {
        latch->step_off_ticks--;
        return 0;
    }
    return BUTTON_CAREFUL;
}

Buttons latch_tick(Latch *latch, const PlayerStatus *player, Millis now)
{
    Buttons buttons = latch->tapped;
    latch->tapped = 0;
    if (player->dead)
        latch_stop(latch);
    latch->at_brink = player->at_brink && latch->direction;
    latch->can_air_jump = player->can_air_jump;
    heed_silence(latch, now - latch->series.last);
    buttons |= stance_buttons(latch->stance, player);
    if (latch->waiting_jump && latch->at_brink && !player->tailing)
        buttons &= ~(Buttons)BUTTON_SNEAK;
    buttons |= jump_button(latch, player) ? BUTTON_JUMP : 0;
    int direction = latch->direction ? latch->direction : column_step_tick(&latch->step, player->x);
    return buttons | buttons_towards(direction) | edge_buttons(latch, player);
}

uint64_t latch_hash(const Latch *latch, Millis now)
{
    bool recent = latch->series.count && now - latch->series.last <= LATCH_QUICK_MS;
    const int parts[] = {
        latch->direction,       (int)latch->pace,
        (int)latch->doubtful,   (int)latch->waiting_jump,
        latch->jump_wait_ticks, latch->drop_ticks,
        latch->step_off_ticks,  latch->jumping + latch->hopping,
        latch->step.direction,  recent ? (int)latch->series.action : 0,
        latch->stance.sneaks,   (int)latch->stance.arc,
    };
    uint64_t hash = latch->tapped;
    for (int i = 0; i < COUNT_OF(parts); i++)
        hash = hash_int(hash, parts[i]);
    return hash;
}
