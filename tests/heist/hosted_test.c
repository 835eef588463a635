/* An arcade's daily heist is made by one visit, however many ask for it. */
#include "arcade/visitor.h"

#include "screens/heists/making.h"

#include <poll.h>

/* The test's clock races while they wait. */
static Session *join_crowd(const char *key)
{
    hall_wrap("", "--idle 86400 --visit 86400");
    Session *visitor = hall_enter(key, "");
    hall_choose(visitor, "Heists");
    hall_choose(visitor, "Today's heist");
    hall_expect(visitor, "Someone is casing");
    return visitor;
}

TEST(a_crowd_waits_for_the_one_who_makes_it)
{
    Visit visit;
    visitor_arrive(&visit, NULL);
    assert_true(seats_take_permit(&visit.seats, PERMIT_TO_MAKE_DAILY));
    Session *ann = join_crowd("ann"), *bob = join_crowd("bob");
    Ui ui = {.run_options = &(RunOptions){0}, .visit = &visit};
    Making making = {0};
    making_open_hosted(&making, &ui, day_today());
    making.order.grade = 1; /* which is quick */
    for (; !making.is_done; poll(NULL, 0, 10))
        ui.chore.work(ui.chore.context);
    assert_that(making.heist.level.data, "%s", making.error.text);
    assert_int_equal(visitor_query("SELECT count(*) FROM dailies WHERE abs(secret) > 1e9"), 1);
    hall_expect(bob, "Begin your first try");
    hall_choose(ann, "Begin your first try");
    hall_expect(ann, "arrows run");
    making_close(&making);
    visit_close(&visit);
}

TEST(another_makes_it_if_that_one_hangs_up)
{
    Visit visit;
    visitor_arrive(&visit, NULL);
    assert_true(seats_take_permit(&visit.seats, PERMIT_TO_MAKE_DAILY));
    Session *ann = join_crowd("ann");
    visit_close(&visit);
    hall_expect(ann, "Casing the place");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(a_crowd_waits_for_the_one_who_makes_it),
        hall_test(another_makes_it_if_that_one_hangs_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
