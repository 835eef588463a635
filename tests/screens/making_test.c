/* What the making of heists may cost a host, and what becomes of one that breaks off. */
#include "screens/heists/making.h"
#include "support/check.h"

#include <poll.h>
#include <signal.h>

static void work(Ui *ui)
{
    ui->chore.work(ui->chore.context);
}

TEST(only_a_guest_who_owes_much_rest_has_to_wait)
{
    RunOptions options = {.guest = true};
    Ui ui = {.run_options = &options, .rested = clock_now() + 1e6};
    Making making = {0};
    making_open(&making, &ui, (HeistOrder){1, 1});
    work(&ui);
    assert_int_equal(making.maker.child.pid, 0);
    options.guest = false;
    work(&ui);
    assert_int_not_equal(making.maker.child.pid, 0);

    options.guest = true;
    ui.rested = clock_now() + 1e5;
    Millis before = ui.rested;
    making_open(&making, &ui, (HeistOrder){2, 1});
    for (; !making.is_done; poll(NULL, 0, 5))
        work(&ui);
    assert_true(ui.rested > before);
    making_close(&making);
    assert_null(ui.chore.work);
}

TEST(a_maker_that_is_killed_is_an_error)
{
    MakerProcess process;
    Error error;
    assert_true(maker_process_open(&process, &(HeistOrder){1, HEIST_GRADES}, false, &error));
    kill(process.child.pid, SIGKILL);
    while (maker_process_listen(&process))
        poll(NULL, 0, 1);
    assert_false(maker_process_take(&process, &(Replay){0}, &error));
    assert_true(*error.text);
    maker_process_close(&process);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_guest_who_owes_much_rest_has_to_wait),
        cmocka_unit_test(a_maker_that_is_killed_is_an_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
