/* `gulch --arcade`: one visit, which sshd starts. A function here answers each request. */
#include "cli/commands.h"

#include "arcade/profile.h"
#include "arcade/request.h"
#include "cli/board_commands.h"
#include "screens/arcade.h"

#include <string.h>
#include <unistd.h>

enum { COMMAND_SECONDS = 120, TRIAL_SECONDS = 30 };

typedef struct {
    const Options *options;
    Request request;
    LevelSet set;
    Visit visit;
    BoardSet boards;
} Call;

typedef bool Answer(Call *call, Error *error);

static const Place NOWHERE = {0};

static bool show(Call *call, const Neighbour *watched, Error *error)
{
    Visit *visit = &call->visit;
    Ui ui;
    alarm(0); /* the loop has limits of its own */
    bool ready = ui_open(&ui, &call->options->ui, &call->options->run, error);
    ui.visit = visit;
    visit_load_options(visit, &ui.settings.config);
    ready = ready && ui_take_terminal(&ui, error);
    if (ready && watched) {
        spectator_push(&ui, &call->set, watched);
    } else if (ready) {
        bool signed_in = visit_sign_in(visit, error);
        ui_load_progress(&ui);
        if (!signed_in && !ui.messages.count)
            ui_tell(&ui, error);
        lobby_push(&ui, &call->boards);
    }
    if (ready)
        ui_refresh_account(&ui); /* news of it was not heard until now */
    loop_run(&ui);
    if (!visit->key && visit->account.id && !visit->refusal) {
        Error farewell;
        error_set(&farewell, NOWHERE, "To come back as %s, use ssh -t and add: resume %s",
                  visit->account.name.text, visit->code.text);
        ui_tell(&ui, &farewell);
    }
    visit_save_wins(visit, &(Error){0}); /* a signal may end the process in ui_close */
    seats_leave(&visit->seats);
    ui_close(&ui);
    return ready && (!visit->refusal || FAIL(error, NOWHERE, "%s", visit->refusal));
}

static bool answer_play(Call *call, Error *error)
{
    return show(call, NULL, error);
}

static bool answer_resume(Call *call, Error *error)
{
    return visit_resume(&call->visit, call->request.operands[0], error) && show(call, NULL, error);
}

static bool answer_watch(Call *call, Error *error)
{
    const char *name = call->request.operands[0];
    Neighbours playing = seats_playing(&call->visit.seats);
    const Neighbour *found = NULL;
    LIST_EACH (const Neighbour, other, playing)
        if (name_equal(other->name.text, name))
            found = other;
    bool shown = false;
    if (!found)
        error_set(error, NOWHERE, "'%.40s' is not playing now (ask who is, with: who)", name);
    else if (spectator_admit(&call->visit, error))
        shown = show(call, found, error);
    LIST_FREE(playing);
    return shown;
}

static bool answer_who(Call *call, Error *error)
{
    (void)error;
    Neighbours playing = seats_playing(&call->visit.seats);
    LIST_EACH (const Neighbour, other, playing)
        printf("%s %s\n", other->name.text, other->course.level);
    LIST_FREE(playing);
    return true;
}

static bool answer_top(Call *call, Error *error)
{
    return board_print_top(&(BoardQuery){&call->boards, TRIAL_SECONDS}, call->request.operands[0],
                           call->request.operands[1], call->visit.account.id, error);
}

static bool answer_versions(Call *call, Error *error)
{
    return board_print_versions(&call->boards, call->request.operands[0], error);
}

static bool answer_replay(Call *call, Error *error)
{
    const Request *request = &call->request;
    Database *database = call->visit.database;
    Board board;
    if (!board_find(&(BoardQuery){&call->boards, TRIAL_SECONDS}, request->operands[0],
                    request->operands[2], &board, error) ||
        !visit_may_see(&call->visit, &board.course, error))
        return false;
    Text text = {0};
    database_begin(database, TO_READ);
    Placing placing = board_at_typed(database, &board, request->operands[1]);
    if (!runs_replay(database, placing.run, placing.name.text, &text))
        database_refuse(database, "that run cannot be read");
    bool found = database_end(database, error);
    if (found)
        fputs(text.data, stdout);
    text_free(&text);
    return found;
}

static bool needs_key(const Call *call, Error *error)
{
    return call->visit.key || FAIL(error, NOWHERE,
                                   "you came without a key, so this cannot tell who you are (use "
                                   "Account in the game, or make a key with ssh-keygen)");
}

static bool answer_name(Call *call, Error *error)
{
    return needs_key(call, error) &&
           profile_rename(&call->visit, call->request.operands[0], error) &&
           printf("You are now %s.\n", call->visit.account.name.text);
}

static bool answer_link(Call *call, Error *error)
{
    Visit *visit = &call->visit;
    if (!needs_key(call, error))
        return false;
    if (!call->request.count)
        return profile_offer_link(visit, error) && puts(error->text);
    return visit_link(visit, call->request.operands[0], error) &&
           printf("This key now plays as %s.\n", visit->account.name.text);
}

static bool is_confirmed(const Account *account)
{
    char line[16] = "";
    printf("Delete %s, with all its progress and runs, for good? Type yes: ", account->name.text);
    fflush(stdout);
    if (fgets(line, sizeof line, stdin))
        line[strcspn(line, "\r\n")] = '\0';
    return name_equal(line, "yes") || name_equal(line, "y");
}

static bool answer_forget(Call *call, Error *error)
{
    Visit *visit = &call->visit;
    Account account = visit->account;
    if (call->request.count && !visit_redeem(visit, call->request.operands[0], &account, error))
        return false;
    if (!account.id)
        return FAIL(error, NOWHERE,
                    "no account of yours was found (if you have a code, write forget CODE)");
    if (!is_confirmed(&account))
        return FAIL(error, NOWHERE, "nothing was deleted");
    return profile_forget(visit->database, &visit->seats, &account, error) &&
           puts("It is deleted.");
}

static bool answer_help(Call *call, Error *error)
{
    (void)call, (void)error;
    request_print_help(stdout);
    return true;
}

#define ANSWER(name, ...) answer_##name,
static Answer *const ANSWERS[] = {REQUEST_LIST(ANSWER)};

static bool answer(Call *call, Error *error)
{
    const Options *options = call->options;
    const char *pack = options->operands.count ? options->operands.items[0] : NULL;
    Visit *visit = &call->visit;
    if (visit->refusal && call->request.kind != REQUEST_forget)
        return FAIL(error, NOWHERE, "%s", visit->refusal);
    if (!level_set_load(&call->set, pack, error))
        return false;
    board_set_note_hosted(visit->database, pack, options->run.seed);
    board_set_open(&call->boards, visit->database, &options->run, &call->set);
    bool done = ANSWERS[call->request.kind](call, error);
    board_set_close(&call->boards);
    campaign_free(&call->set.campaign);
    return done;
}

int cmd_arcade(const Options *options)
{
    Call call = {options};
    Error error;
    if (!request_parse(&call.request, getenv("SSH_ORIGINAL_COMMAND"), &error)) {
        complain(&error);
        request_print_help(stdout);
        return EXIT_USAGE;
    }
    alarm(COMMAND_SECONDS); /* a client that stops reading or answering must give up its seat */
    RequestKind kind = call.request.kind;
    bool is_game = kind == REQUEST_play || kind == REQUEST_resume || kind == REQUEST_watch;
    bool done = visit_open(&call.visit, &options->hosting,
                           is_game ? SEAT_FOR_GAME : SEAT_FOR_COMMAND, &error) &&
                answer(&call, &error);
    visit_close(&call.visit);
    return done ? EXIT_OK : complain(&error);
}
