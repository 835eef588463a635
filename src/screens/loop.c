#include "screens/loop.h"

#include "view/poster.h"

typedef struct OpenScreen {
    const ScreenType *type;
    void *state;
    bool popped;
    bool covered; /* it has not had a tick since it was last on top */
    struct OpenScreen *below;
} OpenScreen;

typedef struct {
    Ui *ui;
    Canvas canvas;
    Millis start, last_key;
    bool more_keys;            /* are waiting, so a picture would be out of date at once */
    bool interrupted, stalled; /* for the next tick to hear */
    bool must_draw;
} Loop;

void *loop_push(Ui *ui, const ScreenType *type, size_t size)
{
    OpenScreen *screen = memory_zeroed(1, sizeof *screen);
    *screen = (OpenScreen){type, memory_zeroed(1, size), .covered = true, .below = ui->top};
    if (ui->top)
        ui->top->covered = true;
    ui->top = screen;
    return screen->state;
}

void loop_pop(Ui *ui)
{
    ui->top->popped = true;
}

static void close_top(Ui *ui)
{
    OpenScreen *screen = ui->top;
    ui->top = screen->below;
    if (screen->type->close)
        screen->type->close(screen->state);
    free(screen->state);
    free(screen);
}

static Wait tick(Loop *loop, OpenScreen *screen)
{
    Wake wake = {screen->covered, loop->interrupted || !ui_fits(loop->ui), loop->more_keys,
                 loop->stalled};
    screen->covered = loop->interrupted = loop->stalled = false;
    if (wake.uncovered)
        ui_save(loop->ui);
    Wait wait = screen->type->tick ? screen->type->tick(screen->state, wake) : WAIT_FOR_KEY;
    loop->must_draw |= wake.uncovered || !wait.unchanged;
    return wait;
}

static void draw(Loop *loop, const OpenScreen *screen)
{
    TerminalFacts facts = terminal_facts(loop->ui->terminal);
    canvas_reset(&loop->canvas, facts.columns, facts.rows);
    if (!ui_fits(loop->ui) && !screen->type->any_size)
        poster_too_small(&loop->canvas);
    else if (screen->type->draw)
        screen->type->draw(screen->state, &loop->canvas);
    terminal_present(loop->ui->terminal, &loop->canvas);
    loop->must_draw = false;
}

static void take_key(Loop *loop, const TerminalEvent *event, bool playing)
{
    Ui *ui = loop->ui;
    Keystroke stroke = event->stroke;
    Action action = keymap_action(&ui->settings.keymap, stroke);
    bool suspends = stroke.key == KEYCODE_SUSPEND && stroke.motion == MOTION_PRESS &&
                    !ui->top->type->keeps_ctrl_z && !ui->run_options->guest;
    loop->last_key = event->time;
    if (stroke.motion == MOTION_RELEASE && !playing)
        controls_key(&ui->controls, stroke, action, event->time);
    else if (ui->top->type->key)
        ui->top->type->key(ui->top->state, (KeyEvent){stroke, action});
    if (suspends)
        terminal_suspend(ui->terminal);
}

static void take_event(Loop *loop, const TerminalEvent *event, bool playing)
{
    switch (event->kind) {
    case TERMINAL_TIMEOUT:
    case TERMINAL_DESCRIPTOR: break;
    case TERMINAL_KEY: take_key(loop, event, playing); break;
    case TERMINAL_MOUSE:
        if (loop->ui->top->type->mouse && ui_fits(loop->ui))
            loop->ui->top->type->mouse(loop->ui->top->state, event->mouse);
        break;
    case TERMINAL_PROTOCOL:
        controls_learn(&loop->ui->controls, event->has_protocol);
        loop->must_draw = true;
        break;
    case TERMINAL_REDRAW: loop->must_draw = true; break;
    case TERMINAL_NOTIFIED:
        ui_refresh_account(loop->ui);
        loop->must_draw = true;
        break;
    case TERMINAL_STALLED: loop->interrupted = loop->stalled = true; break;
    case TERMINAL_FOCUS_LOST:
    case TERMINAL_RESUMED: loop->interrupted = true; break;
    case TERMINAL_QUIT: loop->ui->quitting = true; break;
    }
}

/* Ends a guest's visit if its time has come, and returns when that is. */
static Millis limit_visit(Loop *loop)
{
    Ui *ui = loop->ui;
    if (!ui->run_options->guest)
        return CLOCK_NEVER;
    Millis idle = loop->last_key + 1000.0 * ui->options->idle;
    Millis over = loop->start + 1000.0 * ui->options->visit, end = lesser(idle, over);
    if (clock_now() >= end) {
        ui->farewell = idle < over ? "no key was pressed for a long time"
                                   : "time is up; thank you for playing, and do come again";
        ui->quitting = true;
    }
    return end;
}

/* The chore's own deadlines do not wake the screen. */
static TerminalEvent work_and_wait(Ui *ui, Millis deadline, Wait wait)
{
    for (;;) {
        Millis wake =
            lesser(deadline, ui->chore.work ? ui->chore.work(ui->chore.context) : CLOCK_NEVER);
        TerminalEvent event =
            terminal_wait(ui->terminal, wake, wait.descriptors, wait.descriptor_count);
        if (event.kind != TERMINAL_TIMEOUT || wake == deadline)
            return event;
    }
}

static void await_event(Loop *loop, Wait wait)
{
    Ui *ui = loop->ui;
    Millis deadline = lesser(loop->more_keys ? 0 : wait.deadline, limit_visit(loop));
    if (ui->quitting)
        return;
    ui->controls.scheme = (Scheme)ui->settings.config.input;
    terminal_set_playing(ui->terminal, wait.playing);
    terminal_set_mouse(ui->terminal, ui->top->type->mouse != NULL);
    TerminalEvent event = work_and_wait(ui, deadline, wait);
    loop->more_keys = event.more_follows;
    take_event(loop, &event, wait.playing);
}

static void go_round(Loop *loop)
{
    OpenScreen *screen = loop->ui->top;
    Wait wait = tick(loop, screen);
    if (screen->covered || screen->popped || loop->ui->quitting)
        return;
    if (loop->must_draw && !loop->more_keys)
        draw(loop, screen);
    await_event(loop, wait);
}

void loop_run(Ui *ui)
{
    Loop loop = {.ui = ui, .start = clock_now(), .last_key = clock_now()};
    while (ui->top) {
        if (ui->quitting || ui->top->popped)
            close_top(ui);
        else
            go_round(&loop);
    }
    canvas_free(&loop.canvas);
}
