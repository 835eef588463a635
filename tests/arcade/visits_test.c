/* Random visits, several at once, against a model of who owns what. */
#include "visitor.h"

#include "arcade/account_data.h"
#include "base/random.h"

#include <stdio.h>

enum { SEEDS = 12, STEPS = 150, VISITS = 5, PEOPLE = 3, KEYS_EACH = 2, MOST = 2 * STEPS };

/* A key or a lasting code. */
typedef struct {
    char text[32];
    bool is_key;
    int person;
    int account; /* the model's own number for it, or 0 */
} Way;

typedef struct {
    Random random;
    Way ways[MOST];
    int way_count, last_account;
    int wins[MOST]; /* the account of each, or 0; win N is the only one on the level named N */
    int win_count;
    struct Guest {
        Visit visit;
        Way *way; /* that it plays by; NULL while it is closed */
    } guests[VISITS];
} Model;

typedef struct Guest Guest;

static int pick(Model *model, int count)
{
    return (int)random_between(&model->random, 0, count - 1);
}

static Way *add_code(Model *model, const Code *code, int person, int account)
{
    Way *way = &model->ways[model->way_count++];
    *way = (Way){.person = person, .account = account};
    memcpy(way->text, code->text, sizeof code->text);
    return way;
}

/* One of the person's that opens an account, or NULL. */
static Way *pick_way(Model *model, int person)
{
    for (int i = 0, first = pick(model, model->way_count); i < model->way_count; i++) {
        Way *way = &model->ways[(first + i) % model->way_count];
        if (way->person == person && way->account)
            return way;
    }
    return NULL;
}

static Account account_of(Database *database, const Way *way)
{
    return way->is_key ? account_of_key(database, way->text) : account_of_code(database, way->text);
}

/* A code for the way's account: itself, or a new one that works once. */
static Code code_for(Database *database, const Way *way)
{
    Code code;
    snprintf(code.text, sizeof code.text, "%.14s", way->text);
    database_begin(database, TO_WRITE);
    if (way->is_key)
        code = code_to_link(database, account_of(database, way).id);
    assert_true(database_end(database, &(Error){0}));
    return code;
}

/* With any key, since people borrow each other's machines. */
static void resume(Model *model, Guest *guest, Way *way)
{
    Visit *visit = &guest->visit;
    visitor_arrive(visit, model->ways[pick(model, PEOPLE * KEYS_EACH)].text + strlen("ssh-test "));
    assert_true(visit_resume(visit, code_for(visit->database, way).text, &(Error){0}));
    guest->way = way->is_key ? add_code(model, &visit->code, way->person, way->account) : way;
}

static void arrive(Model *model, Guest *guest)
{
    Way *key = &model->ways[pick(model, PEOPLE * KEYS_EACH)], *known = pick_way(model, key->person);
    int how = pick(model, 3);
    if (how == 0 && known)
        resume(model, guest, known);
    else
        visitor_arrive(&guest->visit, how == 1 ? NULL : key->text + strlen("ssh-test "));
    assert_true(visit_sign_in(&guest->visit, &(Error){0}));
    if (!guest->way)
        guest->way = how == 1 ? add_code(model, &guest->visit.code, key->person, 0) : key;
    if (!guest->way->account)
        guest->way->account = ++model->last_account;
}

static void leave(Guest *guest)
{
    if (guest->way)
        visit_close(&guest->visit);
    *guest = (Guest){0};
}

static void renumber(Model *model, int from, int to)
{
    for (int i = 0; i < model->way_count; i++)
        model->ways[i].account = model->ways[i].account == from ? to : model->ways[i].account;
    for (int i = 0; i < model->win_count; i++)
        model->wins[i] = model->wins[i] == from ? to : model->wins[i];
}

static void ignore(void *context, const Error *error)
{
    (void)context, (void)error;
}

static void win(Model *model, Guest *guest)
{
    Visit *visit = &guest->visit;
    char level[16];
    snprintf(level, sizeof level, "%d", model->win_count);
    Progress *progress = progress_open_store(visit_store(visit), (Reporter){ignore});
    progress_add(progress, level, &(Record){.won = true}, NULL, NULL);
    progress_close(progress);
    LIST_PUSH(visit->wins, (Win){course_named(level, 1), 60, false, memory_string("")});
    assert_int_equal(visit_save_wins(visit, &(Error){0}), guest->way->account != 0);
    model->wins[model->win_count++] = guest->way->account;
    if (!guest->way->account)
        leave(guest);
}

static void join(Model *model, Guest *guest, const Way *other)
{
    Visit *visit = &guest->visit;
    assert_true(visit_link(visit, code_for(visit->database, other).text, &(Error){0}));
    renumber(model, guest->way->account, other->account);
}

static void revoke_way(Model *model, Guest *guest, Way *way)
{
    int others = 0, account = guest->way->account;
    for (int i = 0; i < model->way_count; i++)
        others += model->ways[i].account == account && &model->ways[i] != way;
    bool is_replaced = way == guest->way && !way->is_key;
    bool revoked = profile_revoke(&guest->visit, way->text, &(Error){0});
    assert_int_equal(revoked, others || is_replaced);
    if (is_replaced)
        guest->way = add_code(model, &guest->visit.code, way->person, account);
    if (revoked && way->account == account)
        way->account = 0;
}

static void forget(Model *model, Guest *guest)
{
    Visit *visit = &guest->visit;
    visit_refresh(visit);
    assert_true(profile_forget(visit->database, &visit->seats, &visit->account, &(Error){0}));
    renumber(model, guest->way->account, 0);
}

/* A visit is not told of changes here, so it acts on what it knew when it last looked. */
static void act(Model *model, Guest *guest)
{
    int choice = pick(model, 20);
    if (!guest->way)
        arrive(model, guest);
    else if (choice < 8 || !guest->way->account)
        win(model, guest);
    else if (choice < 12)
        join(model, guest, pick_way(model, guest->way->person));
    else if (choice < 14)
        revoke_way(model, guest, pick_way(model, guest->way->person));
    else if (choice < 15)
        forget(model, guest);
    else
        leave(guest);
}

static void compare_wins(const Model *model, Database *database, const Way *way, int64_t id)
{
    Records records = account_data_read_save(database, id);
    int count = 0;
    for (int i = 0; i < model->win_count; i++) {
        char level[16];
        snprintf(level, sizeof level, "%d", i);
        if (model->wins[i] == way->account) {
            assert_non_null(records_find(&records, level));
            assert_int_equal(board_placing(database, &(Board){course_named(level, 1)}, id).rank, 1);
            count++;
        }
    }
    assert_int_equal(records.list.count, count);
    assert_int_equal(SQL(database, "SELECT 1 FROM runs WHERE player = ?1", {AS_INT(id)}), count);
    records_free(&records);
}

static void compare(const Model *model, Database *database)
{
    int64_t ids[MOST] = {0};
    int accounts = 0;
    database_begin(database, TO_READ);
    for (const Way *way = model->ways; way < model->ways + model->way_count; way++) {
        int64_t id = account_of(database, way).id;
        if (way->account && !ids[way->account]) {
            assert_int_not_equal(ids[way->account] = id, 0);
            compare_wins(model, database, way, id);
            accounts++;
        }
        assert_int_equal(id, ids[way->account]);
    }
    assert_int_equal(SQL(database, "SELECT 1 FROM players"), accounts);
    assert_true(database_end(database, &(Error){0}));
}

TEST(every_account_stays_reachable_and_keeps_its_own_wins)
{
    for (uint64_t seed = 0; seed < SEEDS; seed++) {
        assert_true(game_shell("rm -rf state && mkdir state"));
        Database *database = database_open("state", 1000, &(Error){0});
        Model model = {random_stream(seed, 0), .way_count = PEOPLE * KEYS_EACH};
        for (int i = 0; i < model.way_count; i++) {
            model.ways[i] = (Way){.is_key = true, .person = i / KEYS_EACH};
            snprintf(model.ways[i].text, sizeof model.ways[i].text, "ssh-test key%d", i);
        }
        for (int step = 0; step < STEPS; step++) {
            act(&model, &model.guests[pick(&model, VISITS)]);
            compare(&model, database);
        }
        for (int i = 0; i < VISITS; i++)
            leave(&model.guests[i]);
        database_close(database);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        hall_test(every_account_stays_reachable_and_keeps_its_own_wins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
