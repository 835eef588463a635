#include "screens/menus.h"

#include "screens/loop.h"
#include "view/label.h"

#include <string.h>

enum { HISTORY = 4, MARGIN = 1 };

typedef struct {
    Ui *ui;
    const Keymap *keymap;
    Buffer *findings;
    TerminalFacts facts;
    Keystroke history[HISTORY]; /* newest first */
    int strokes;
    bool saw_release;
} KeyTester;

static const char *multiplexer(const KeyTester *tester)
{
    if (getenv("TMUX") || strncmp(tester->facts.type, "tmux", 4) == 0)
        return "tmux";
    return getenv("STY") || strncmp(tester->facts.type, "screen", 6) == 0 ? "screen or tmux" : NULL;
}

static void describe_latch(const KeyTester *tester, Buffer *text)
{
    buffer_printf(text,
                  "Controls: latched. This terminal reports no key releases,\n"
                  "so a direction runs until you press %s.\n",
                  keymap_key_name(tester->keymap, ACTION_DOWN).text);
    if (multiplexer(tester))
        buffer_printf(text, "Releases do not pass through %s.\n", multiplexer(tester));
    buffer_puts(text, "For held controls use kitty, foot, Ghostty, iTerm2 or\n"
                      "another that gulch(6) lists, without tmux, screen or mosh.\n");
}

static void describe_controls(const KeyTester *tester, Buffer *text)
{
    if (tester->saw_release)
        buffer_puts(text, "Controls: held. This terminal reports key releases,\n"
                          "so you run for as long as you hold the key.\n");
    else if (tester->facts.protocol == PROTOCOL_PRESENT)
        buffer_puts(text, "Controls: latched until the first key release, which\n"
                          "this terminal says it will report. Tap a key to see.\n");
    else
        describe_latch(tester, text);
}

static void describe_terminal(const KeyTester *tester, Buffer *text)
{
    const TerminalFacts *facts = &tester->facts;
    buffer_printf(text, "Terminal: %s, %dx%d, ", facts->type, facts->columns, facts->rows);
    if (facts->colors)
        buffer_printf(text, "%d colours\n", facts->colors);
    else
        buffer_puts(text, "no colour\n");
    if (isinf(facts->round_trip))
        buffer_puts(text, "Link: no answer yet, so frames are not paced\n");
    else
        buffer_printf(text, "Link: %.0f ms there and back\n", facts->round_trip);
    describe_controls(tester, text);
}

static void describe_strokes(const KeyTester *tester, Buffer *text)
{
    static const char *const MOTIONS[] = {"press", "repeat", "release"};
    buffer_printf(text, "\nTry some keys. Press %s or ctrl-c to leave.\n",
                  keymap_key_name(tester->keymap, ACTION_QUIT).text);
    for (int i = 0; i < tester->strokes; i++) {
        Keystroke stroke = tester->history[i];
        Action action = keymap_action(tester->keymap, stroke);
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

static void key(void *state, KeyEvent event)
{
    KeyTester *tester = state;
    memmove(tester->history + 1, tester->history, (HISTORY - 1) * sizeof event.stroke);
    tester->history[0] = event.stroke;
    tester->strokes += tester->strokes < HISTORY;
    tester->saw_release |= event.stroke.motion == MOTION_RELEASE;
    if (event.stroke.motion == MOTION_PRESS && event.action == ACTION_QUIT)
        loop_pop(tester->ui);
}

static Wait tick(void *state, Wake wake)
{
    (void)wake;
    KeyTester *tester = state;
    tester->facts = terminal_facts(tester->ui->terminal);
    return (Wait){CLOCK_NEVER, .playing = true};
}

static void draw(void *state, Canvas *canvas)
{
    Buffer text = {0};
    canvas_fill(canvas, canvas_rect(canvas), ' ', ink_of(PEN_PLAIN, PAPER_PANEL));
    describe_terminal(state, &text);
    describe_strokes(state, &text);
    draw_lines(canvas, text.data);
    buffer_free(&text);
}

static void write_findings(void *state)
{
    KeyTester *tester = state;
    describe_terminal(tester, tester->findings);
}

static const ScreenType KEYS = {key, tick, draw, write_findings, .any_size = true};

void keys_push(Ui *ui, Buffer *findings)
{
    KeyTester *tester = loop_push(ui, &KEYS, sizeof *tester);
    *tester = (KeyTester){ui, &ui->settings.keymap, findings, terminal_facts(ui->terminal)};
}
