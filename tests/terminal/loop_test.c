/* The event loop, with screens of the test's own. The program runs itself to show them. */
#include "session.h"

#include "screens/loop.h"
#include "view/label.h"

#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

/* Shows what it has heard. "n" opens another, "b" goes back, and "t" sets an alarm. */
typedef struct {
    Ui *ui;
    struct pollfd pipes[2];
    Millis alarm;
    int depth, ticks, uncoverings, alarms;
    char heard[2];
} Probe;

static Buffer closed;

static void probe_push(Ui *ui, int depth);

static void key(void *state, KeyEvent event)
{
    Probe *probe = state;
    if (event.stroke.key == 'n')
        probe_push(probe->ui, probe->depth + 1);
    if (event.stroke.key == 'b')
        loop_pop(probe->ui);
    if (event.stroke.key == 't')
        probe->alarm = clock_now() + 50;
}

static Wait tick(void *state, Wake wake)
{
    Probe *probe = state;
    probe->ticks++;
    probe->uncoverings += wake.uncovered;
    for (int i = 0; i < COUNT_OF(probe->pipes); i++)
        if (probe->pipes[i].revents && read(probe->pipes[i].fd, &probe->heard[i], 1) != 1)
            abort();
    if (clock_now() >= probe->alarm) {
        probe->alarms++;
        probe->alarm = CLOCK_NEVER;
    }
    return (Wait){probe->alarm, probe->pipes, COUNT_OF(probe->pipes)};
}

static void draw(void *state, Canvas *canvas)
{
    const Probe *probe = state;
    char *line = string_format("depth %d uncovered %d alarms %d heard %.2s ticks %d.", probe->depth,
                               probe->uncoverings, probe->alarms, probe->heard, probe->ticks);
    label_draw(canvas, 0, 0, canvas->columns, line, PEN_TEXT);
    free(line);
}

static void close_probe(void *state)
{
    const Probe *probe = state;
    buffer_printf(&closed, " %d", probe->depth);
    close(probe->pipes[0].fd);
    close(probe->pipes[1].fd);
}

static const ScreenType PROBE = {key, tick, draw, close_probe};

static void probe_push(Ui *ui, int depth)
{
    Probe *probe = loop_push(ui, &PROBE, sizeof *probe);
    *probe = (Probe){
        .ui = ui,
        .pipes = {{open("first", O_RDWR | O_NONBLOCK), POLLIN},
                  {open("second", O_RDWR | O_NONBLOCK), POLLIN}},
        .alarm = CLOCK_NEVER,
        .depth = depth,
        .heard = {'-', '-'},
    };
}

static int show_probes(void)
{
    Ui ui;
    Error error;
    const UiOptions options = {OPTION_UNSET, OPTION_UNSET, OPTION_UNSET};
    const RunOptions run_options = {0};
    if (!ui_open(&ui, &options, &run_options, &error) || !ui_take_terminal(&ui, &error))
        abort();
    probe_push(&ui, 1);
    loop_run(&ui);
    ui_close(&ui);
    printf("closed%s.\n", buffer_text(&closed));
    buffer_free(&closed);
    return EXIT_SUCCESS;
}

static char *program;

static Session *start(void)
{
    assert_true(mkfifo("first", 0600) == 0 && mkfifo("second", 0600) == 0);
    Session *session = session_run(WORDS(program, "probe"), (Setup){0});
    session_expect(session, "depth 1 uncovered 1 alarms 0 heard -- ticks 1.");
    return session;
}

static void send_to(const char *path, const char *byte)
{
    int descriptor = open(path, O_WRONLY);
    assert_int_equal(write(descriptor, byte, 1), 1);
    close(descriptor);
}

TEST(a_screen_is_woken_by_each_of_its_descriptors_and_by_nothing_else)
{
    Session *session = start();
    send_to("second", "y");
    session_expect(session, "heard -y ticks 2.");
    send_to("first", "x");
    session_expect(session, "heard xy ticks 3.");
    session_watch(session, 300);
    assert_true(session_shows(session, "ticks 3."));
}

TEST(a_screen_is_woken_once_at_its_deadline)
{
    Session *session = start();
    session_type(session, "t");
    session_expect(session, "alarms 1");
    session_watch(session, 300);
    assert_true(session_shows(session, "alarms 1 heard -- ticks 3."));
}

TEST(only_the_top_screen_is_called_and_the_last_one_ends_the_loop)
{
    Session *session = start();
    session_type(session, "n");
    session_expect(session, "depth 2 uncovered 1");
    send_to("first", "x");
    session_expect(session, "heard x-");
    session_type(session, "b");
    session_expect(session, "depth 1 uncovered 2 alarms 0 heard -- ticks 2.");
    session_type(session, "b");
    assert_int_equal(session_finish(session), 0);
    assert_true(session_shows(session, "closed 2 1."));
}

TEST(quitting_closes_every_screen_from_the_top_down)
{
    Session *session = start();
    session_type(session, "nn\003");
    assert_int_equal(session_finish(session), 0);
    assert_true(session_shows(session, "closed 3 2 1."));
    session_assert_clean(session);
}

int main(int argc, char **argv)
{
    if (argc > 1)
        return show_probes();
    program = realpath(argv[0], NULL);
    const struct CMUnitTest tests[] = {
        session_test(a_screen_is_woken_by_each_of_its_descriptors_and_by_nothing_else),
        session_test(a_screen_is_woken_once_at_its_deadline),
        session_test(only_the_top_screen_is_called_and_the_last_one_ends_the_loop),
        session_test(quitting_closes_every_screen_from_the_top_down),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    free(program);
    return failed;
}
