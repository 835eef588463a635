/* The level being edited, played or watched. Nothing here touches a record or a file. */
#include "edit/analyst.h"
#include "screens/editor/panels.h"
#include "screens/editor/upkeep.h"
#include "screens/play.h"
#include "screens/play/ticker.h"

enum { LINGER_TICKS = 45 }; /* after a win, so that keys which were meant for it draw nothing */

typedef struct {
    Editor *editor;
    RunView view;
    Ticker ticker;
    bool is_paused;
    int won_ticks;
} TestRun;

static void extend_trail(Trail *trail, const World *world)
{
    Cell feet = cell_of_feet(world->player.body.position);
    if (!trail->passed.count || !cell_equal(LIST_LAST(trail->passed), feet))
        LIST_PUSH(trail->passed, feet);
    if (world_happened(world, EVENT_SPOTTED))
        LIST_PUSH(trail->spotted, feet);
    if (world_happened(world, EVENT_DEATH))
        LIST_PUSH(trail->died, (Cell){feet.column, int_min(feet.row, world->level->rows - 1)});
}

static void run_due_ticks(TestRun *test)
{
    Ui *ui = test->view.ui;
    Run *run = test->view.run;
    Millis now = clock_now();
    int due = ticker_take(&test->ticker, now, ui->settings.config.speed);
    for (int i = 0; i < due && !test->is_paused; i++) {
        if (run->world->status == STATUS_WON) {
            test->won_ticks++;
        } else {
            PlayerStatus player = player_status(run->world);
            run_step(run, controls_tick(&ui->controls, &player, now));
            extend_trail(&test->editor->trail, run->world);
        }
        run_view_tick(&test->view);
    }
}

static void key(void *state, KeyEvent event)
{
    TestRun *test = state;
    Ui *ui = test->view.ui;
    Key typed = event.stroke.key;
    run_due_ticks(test);
    controls_key(&ui->controls, event.stroke, event.action, clock_now());
    test->ticker.hurried |= event.stroke.motion != MOTION_REPEAT;
    if (event.stroke.motion != MOTION_PRESS)
        return;
    test->is_paused = event.action == ACTION_PAUSE && !test->is_paused;
    if (typed == CTRL_KEY('q'))
        test->editor->passed_key = typed;
    if (typed == KEYCODE_ESCAPE || typed == CTRL_KEY('p') || typed == CTRL_KEY('q') ||
        event.action == ACTION_QUIT)
        loop_pop(ui);
    else
        run_view_key(&test->view, event.action);
}

static Wait tick(void *state, Wake wake)
{
    TestRun *test = state;
    Ui *ui = test->view.ui;
    if (wake.interrupted) {
        test->is_paused = true;
        controls_stop(&ui->controls);
    }
    run_due_ticks(test);
    if (test->won_ticks >= LINGER_TICKS)
        loop_pop(ui);
    int ticks = run_view_tempo(&test->view, ui->settings.config.speed);
    return test->is_paused ? WAIT_FOR_KEY
                           : (Wait){ticker_frame_time(&test->ticker, ticks), .playing = true};
}

static void draw(void *state, Canvas *canvas)
{
    TestRun *test = state;
    const Ui *ui = test->view.ui;
    char keys[160];
    snprintf(keys, sizeof keys, "%s jumps   %s stops   %s uses   %s sneaks   esc edits",
             ui_key(ui, ACTION_JUMP), ui_key(ui, ACTION_DOWN), ui_key(ui, ACTION_USE),
             ui_key(ui, ACTION_SNEAK));
    Hud hud = {.badge = test->is_paused ? "paused" : "test", .keys = keys};
    run_view_draw(&test->view, canvas, hud, NULL);
}

static void close_test_run(void *state)
{
    TestRun *test = state;
    const Run *run = test->view.run;
    const Trail *trail = &test->editor->trail;
    editor_say(test->editor, "%s %s. Spotted (!) %d, died (X) %d. Esc hides the trail.",
               run->world->status == STATUS_WON ? "Won in" : "Played for",
               label_time(run->world->tally.tick).text, trail->spotted.count, trail->died.count);
    if (run->faults.count)
        editor_complain(test->editor, &run->faults.items[0]);
    controls_stop(&test->view.ui->controls);
    run_view_set_run(&test->view, NULL);
}

static const ScreenType TEST_RUN = {key, tick, draw, close_test_run};

static Run *open_run(Editor *editor, const Cell *start)
{
    Error error;
    upkeep_write_draft(editor);
    Run *run = analyst_open_run(editor->ui->run_options, &editor->file.level,
                                edited_file_bytes(&editor->file), start, &error);
    if (!run)
        editor_complain(editor, &error);
    return run;
}

void test_run_push(Editor *editor)
{
    Run *run = open_run(editor, &editor->cursor);
    if (!run)
        return;
    TestRun *test = loop_push(editor->ui, &TEST_RUN, sizeof *test);
    *test = (TestRun){editor, {.ui = editor->ui, .played = true}, {clock_now()}};
    editor_forget_trail(editor);
    run_view_set_run(&test->view, run);
    controls_begin(&editor->ui->controls);
}

void watch_push(Editor *editor)
{
    if (editor->analysis.proof.state != PROOF_WON) {
        editor_say(editor, "The solver has no win to show%s.",
                   editor->analysis.proof.is_final ? "" : " yet");
        return;
    }
    Run *run = editor->watched = open_run(editor, NULL);
    if (!run)
        return;
    LIST_EACH (const Buttons, buttons, editor->analysis.win)
        tape_add(&run->replay.tape, *buttons, 1);
    viewer_push(editor->ui, run, editor->file.level.path);
}
