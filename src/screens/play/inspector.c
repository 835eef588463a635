#include "screens/play/inspector.h"

#include "sim/signals.h"
#include "view/camera.h"

#include <string.h>

static void drop_message(Inspector *inspector, int index)
{
    buffer_free(&inspector->messages[index].text);
    memmove(inspector->messages + index, inspector->messages + index + 1,
            (size_t)(--inspector->message_count - index) * sizeof *inspector->messages);
}

/* A message that is sent again and again takes one line. */
static void keep_message(Inspector *inspector, int tick, Buffer text)
{
    for (int i = 0; i < inspector->message_count; i++)
        if (strcmp(buffer_text(&inspector->messages[i].text), buffer_text(&text)) == 0)
            drop_message(inspector, i);
    if (inspector->message_count == INSPECTOR_MESSAGES)
        drop_message(inspector, 0);
    inspector->messages[inspector->message_count].tick = tick;
    inspector->messages[inspector->message_count++].text = text;
}

/* Of a run of footsteps only the last is kept, or they would crowd out all else. */
static void keep_noise(Inspector *inspector, int tick, Noise noise)
{
    if (inspector->noise_count && noise.kind == NOISE_STEP &&
        inspector->noises[inspector->noise_count - 1].noise.kind == NOISE_STEP)
        inspector->noise_count--;
    if (inspector->noise_count == INSPECTOR_NOISES)
        memmove(inspector->noises, inspector->noises + 1,
                (size_t)--inspector->noise_count * sizeof *inspector->noises);
    inspector->noises[inspector->noise_count].tick = tick;
    inspector->noises[inspector->noise_count++].noise = noise;
}

void inspector_tick(Inspector *inspector, const Run *run)
{
    int tick = run->world->tally.tick;
    /* After a step back in time, these have yet to be sent. */
    while (inspector->message_count &&
           inspector->messages[inspector->message_count - 1].tick >= tick)
        buffer_free(&inspector->messages[--inspector->message_count].text);
    while (inspector->noise_count && inspector->noises[inspector->noise_count - 1].tick >= tick)
        inspector->noise_count--;
    LIST_EACH (const Noise, noise, run->world->noises)
        keep_noise(inspector, tick, *noise);
    Buffer text = {0};
    for (int i = 0; scripts_describe_message(run->scripts, i, &text); i++) {
        keep_message(inspector, tick, text);
        text = (Buffer){0};
    }
}

static bool is_shown(const Enemy *enemy, Rect window)
{
    Cell feet = camera_cell(&enemy->body);
    return rect_contains(window, feet.column, feet.row);
}

void inspector_next(Inspector *inspector, const World *world, Rect window)
{
    int first = 0, next = 0;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        if (!is_shown(*enemy, window))
            continue;
        first = first ? first : (*enemy)->id;
        next = !next && (*enemy)->id > inspector->focus ? (*enemy)->id : next;
    }
    inspector->focus = next ? next : first;
}

static const Enemy *find_focus(const Inspector *inspector, const World *world, Rect window)
{
    const Enemy *nearest = NULL;
    double least = INFINITY;
    LIST_EACH (Enemy *const, enemy, world->enemies) {
        if (!is_shown(*enemy, window))
            continue;
        if ((*enemy)->id == inspector->focus)
            return *enemy;
        double distance = vec_distance((*enemy)->body.position, world->player.body.position);
        if (distance < least) {
            nearest = *enemy;
            least = distance;
        }
    }
    return nearest;
}

static Buffer *new_line(Inspector *inspector)
{
    Buffer *line = &inspector->lines[inspector->inspection.line_count++];
    buffer_clear(line);
    return line;
}

static bool is_empty_table(const char *text)
{
    return strcmp(text, "{}") == 0;
}

static void describe_level(Inspector *inspector, const Run *run)
{
    const Enemy *script = scripts_level_script(run->scripts);
    if (script) {
        Buffer *line = new_line(inspector);
        buffer_printf(line, "level %s: %s ", script->kind->name,
                      script->state ? script->state : "-");
        scripts_describe_vars(script, line);
    }
    Buffer shared = {0};
    scripts_describe_shared(run->scripts, &shared);
    if (!is_empty_table(buffer_text(&shared)))
        buffer_printf(new_line(inspector), "shared %s", buffer_text(&shared));
    buffer_free(&shared);
    Buffer *signals = run->world->signals.count ? new_line(inspector) : NULL;
    for (int i = 0; i < run->world->signals.count; i++)
        buffer_printf(signals, "%s %s", i ? "," : "signals", run->world->signals.items[i]);
}

/* What waits for a signal: the exits, and the first few of the enemies that have yet to appear. */
static void describe_waiting(Inspector *inspector, const World *world)
{
    enum { MOST_NAMED = 3 };
    if (!exits_are_open(world))
        buffer_printf(new_line(inspector), "exits wait for %s", world->level->goal);
    Buffer *line = NULL;
    for (int i = 0; i < int_min(world->absent.count, MOST_NAMED); i++) {
        const Enemy *enemy = world->absent.items[i];
        if (!enemy->params.appears)
            continue;
        line = line ? line : new_line(inspector);
        buffer_printf(line, "%s#%d %s waits for %s", line->length ? ", " : "", enemy->id,
                      enemy->kind->name, enemy->params.appears);
    }
    if (line && world->absent.count > MOST_NAMED)
        buffer_printf(line, ", and %d more", world->absent.count - MOST_NAMED);
}

static void describe_noise(Buffer *line, int tick, const Noise *noise)
{
    buffer_printf(line, "noise at %d: %s, x %.1f y %.1f", tick, NOISE_NAMES[noise->kind],
                  noise->position.x, noise->position.y);
    if (noise->maker > 0)
        buffer_printf(line, ", by #%d", noise->maker);
    if (noise->radius > 0)
        buffer_printf(line, ", radius %g", noise->radius);
}

_Static_assert(6 + INSPECTOR_MESSAGES + INSPECTOR_NOISES + RUN_LOG_LINES <= OVERLAY_MOST_LINES,
               "all must fit");

static void describe_run(Inspector *inspector, const Run *run, const char *next_key)
{
    const Body *body = &run->world->player.body;
    Buffer *status = new_line(inspector);
    buffer_printf(status, "tick %d   x %.2f  y %.2f   vx %.1f  vy %.1f", run->world->tally.tick,
                  body->position.x, body->position.y, body->velocity.x, body->velocity.y);
    if (run->world->enemies.count > 1)
        buffer_printf(status, "   %s: next enemy", next_key);
    describe_level(inspector, run);
    /* The newest first, because a short screen loses the last lines. */
    for (int age = 1; age <= int_max(INSPECTOR_MESSAGES, RUN_LOG_LINES); age++) {
        int message = inspector->message_count - age, noise = inspector->noise_count - age;
        if (message >= 0)
            buffer_printf(new_line(inspector), "sent at %d by %s",
                          inspector->messages[message].tick,
                          buffer_text(&inspector->messages[message].text));
        if (age <= run->log_count)
            buffer_puts(new_line(inspector), run->log[run->log_count - age]);
        if (noise >= 0)
            describe_noise(new_line(inspector), inspector->noises[noise].tick,
                           &inspector->noises[noise].noise);
    }
    describe_waiting(inspector, run->world);
}

const Inspection *inspector_look(Inspector *inspector, const Run *run, Rect window,
                                 const char *next_key)
{
    Inspection *inspection = &inspector->inspection;
    *inspection = (Inspection){.focus = find_focus(inspector, run->world, window)};
    inspector->focus = inspection->focus ? inspection->focus->id : 0;
    if (inspection->focus) {
        buffer_clear(&inspector->vars);
        scripts_describe_vars(inspection->focus, &inspector->vars);
        if (!is_empty_table(buffer_text(&inspector->vars)))
            inspection->vars = buffer_text(&inspector->vars);
    }
    describe_run(inspector, run, next_key);
    for (int i = 0; i < inspection->line_count; i++)
        inspection->lines[i] = buffer_text(&inspector->lines[i]);
    return inspection;
}

void inspector_free(Inspector *inspector)
{
    for (int i = 0; i < inspector->message_count; i++)
        buffer_free(&inspector->messages[i].text);
    for (int i = 0; i < OVERLAY_MOST_LINES; i++)
        buffer_free(&inspector->lines[i]);
    buffer_free(&inspector->vars);
    *inspector = (Inspector){0};
}
