#include "screens/keys.h"

#include "base/memory.h"
#include "term/terminal.h"
#include "view/label.h"

#include <stdio.h>
#include <string.h>

enum { HISTORY = 4, MARGIN = 1 };

typedef struct {
    const Keymap *keymap;
    TerminalFacts facts;
    Keystroke history[HISTORY]; /* newest first */
    int strokes;
    bool saw_release;
} Survey;

static const char *multiplexer(const Survey *survey)
{
    if (getenv("TMUX") || strncmp(survey->facts.type, "tmux", 4) == 0)
        return "tmux";
    return getenv("STY") || strncmp(survey->facts.type, "screen", 6) == 0 ? "screen or tmux" : NULL;
}

static void describe_latch(const Survey *survey, Buffer *text)
{
    buffer_printf(text,
                  "Controls: latched. This terminal reports no key releases,\n"
                  "so a direction runs until you press %s.\n",
                  keymap_key_name(survey->keymap, ACTION_DOWN).text);
    if (multiplexer(survey))
        buffer_printf(text, "Releases do not pass through %s.\n", multiplexer(survey));
    buffer_puts(text, "For held controls use kitty, foot, Alacritty, Ghostty,\n"
                      "iTerm2 or WezTerm, without tmux, screen or mosh.\n");
}

static void describe_controls(const Survey *survey, Buffer *text)
{
    if (survey->saw_release)
        buffer_puts(text, "Controls: held. This terminal reports key releases,\n"
                          "so you run for as long as you hold the key.\n");
    else if (survey->facts.protocol == PROTOCOL_PRESENT)
        buffer_puts(text, "Controls: latched until the first key release, which\n"
                          "this terminal says it will report. Tap a key to see.\n");
    else
        describe_latch(survey, text);
}

static void describe_terminal(const Survey *survey, Buffer *text)
{
    const TerminalFacts *facts = &survey->facts;
    buffer_printf(text, "Terminal: %s, %dx%d, ", facts->type, facts->columns, facts->rows);
    if (facts->colors)
        buffer_printf(text, "%d colours\n", facts->colors);
    else
        buffer_puts(text, "no colour\n");
    if (isinf(facts->round_trip))
        buffer_puts(text, "Link: no answer yet, so frames are not paced\n");
    else
        buffer_printf(text, "Link: %.0f ms there and back\n", facts->round_trip);
    describe_controls(survey, text);
}

static void describe_strokes(const Survey *survey, Buffer *text)
{
    static const char *const MOTIONS[] = {"press", "repeat", "release"};
    buffer_printf(text, "\nTry some keys. Press %s or ctrl-c to leave.\n",
                  keymap_key_name(survey->keymap, ACTION_QUIT).text);
    for (int i = 0; i < survey->strokes; i++) {
        Keystroke stroke = survey->history[i];
        Action action = keymap_action(survey->keymap, stroke);
        buffer_printf(text, "  %-8s %-10s %s\n", MOTIONS[stroke.motion], key_name(stroke.key).text,
                      action ? ACTIONS[action].help : "not bound");
    }
}

static void draw_lines(Canvas *canvas, char *text)
{
    int row = canvas->rows > CANVAS_MIN_ROWS ? MARGIN : 0;
    for (char *end; (end = strchr(text, '\n')); text = end + 1) {
        *end = '\0';
        label_draw(canvas, MARGIN, row++, canvas->columns - MARGIN, text, PEN_TEXT);
    }
}

static void show(Terminal *terminal, Survey *survey)
{
    Canvas canvas = {0};
    Buffer text = {0};
    survey->facts = terminal_facts(terminal);
    canvas_reset(&canvas, survey->facts.columns, survey->facts.rows);
    canvas_fill(&canvas, canvas_rect(&canvas), ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    describe_terminal(survey, &text);
    describe_strokes(survey, &text);
    draw_lines(&canvas, text.data);
    terminal_present(terminal, &canvas);
    buffer_free(&text);
    canvas_free(&canvas);
}

/* Returns whether to go on. */
static bool take_stroke(Terminal *terminal, Survey *survey, Keystroke stroke)
{
    memmove(survey->history + 1, survey->history, (HISTORY - 1) * sizeof stroke);
    survey->history[0] = stroke;
    survey->strokes += survey->strokes < HISTORY;
    survey->saw_release |= stroke.motion == MOTION_RELEASE;
    if (stroke.motion != MOTION_PRESS)
        return true;
    if (stroke.key == KEYCODE_SUSPEND)
        terminal_suspend(terminal);
    return keymap_action(survey->keymap, stroke) != ACTION_QUIT;
}

static void survey_terminal(Terminal *terminal, Survey *survey)
{
    for (;;) {
        terminal_set_playing(terminal, true);
        show(terminal, survey);
        TerminalEvent event = terminal_wait(terminal, CLOCK_NEVER);
        if (event.kind == TERMINAL_QUIT ||
            (event.kind == TERMINAL_KEY && !take_stroke(terminal, survey, event.stroke)))
            return;
    }
}

int keys_run(const Keymap *keymap, bool color)
{
    Error error;
    Terminal *terminal = terminal_open(color, &error);
    if (!terminal) {
        fprintf(stderr, "gulch: %s\n", error.text);
        return EXIT_FAILURE;
    }
    Survey survey = {.keymap = keymap};
    survey_terminal(terminal, &survey);
    /* The findings stay on the shell's screen, to be pasted into a report. */
    Buffer findings = {0};
    describe_terminal(&survey, &findings);
    terminal_close(terminal);
    fputs(buffer_text(&findings), stdout);
    buffer_free(&findings);
    return EXIT_SUCCESS;
}
