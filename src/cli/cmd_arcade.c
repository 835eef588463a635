/* `gulch --arcade`: one visit, which sshd starts. A function here answers each request. */
#include "cli/commands.h"

#include "arcade/overall.h"
#include "arcade/request.h"
#include "screens/lobby.h"
#include "screens/spectator.h"
#include "view/label.h"

#include <string.h>
#include <unistd.h>

/* A game waits for the database for less than a win's celebration lasts. */
enum { GAME_PATIENCE_MS = 250, COMMAND_PATIENCE_MS = 5000, COMMAND_SECONDS = 120 };

typedef struct {
    const Options *options;
    Request request;
    LevelSet set;
    Visit visit;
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
        lobby_push(&ui, &call->set);
    }
    loop_run(&ui);
    if (*visit->code.text) {
        Error farewell;
        error_set(&farewell, NOWHERE, "To come back as %s, use ssh -t and add: resume %s",
                  visit->account.name.text, visit->code.text);
        ui_tell(&ui, &farewell);
    }
    visit_save_wins(visit, &(Error){0}); /* a signal may end the process in ui_close */
    ui_close(&ui);
    return ready;
}

static bool answer_play(Call *call, Error *error)
{
    return show(call, NULL, error);
}

static bool answer_resume(Call *call, Error *error)
{
    return visit_use_code(&call->visit, call->request.operands[0], false, error) &&
           show(call, NULL, error);
}

static bool answer_watch(Call *call, Error *error)
{
    const char *name = call->request.operands[0];
    Neighbours playing = seats_playing(&call->visit.seats);
    const Neighbour *found = NULL;
    LIST_EACH (const Neighbour, other, playing)
        if (name_equal(other->name.text, name))
            found = other;
    bool shown =
        found ? show(call, found, error)
              : FAIL(error, NOWHERE, "'%.40s' is not playing now (ask who is, with: who)", name);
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

static Board board_of(const Call *call, int index, bool unseen)
{
    ChosenLevel level = level_set_choose(&call->set, index);
    database_begin(call->visit.database, TO_READ);
    Board board = {board_course(call->visit.database, &call->options->run, &level.file), unseen};
    database_end(call->visit.database, &(Error){0}); /* reading the board will meet it again */
    return board;
}

/* By a level's name or number, and a word that is "unseen" or empty. */
static bool find_board(const Call *call, const char *name, const char *kind, Board *board,
                       Error *error)
{
    const Campaign *campaign = &call->set.campaign;
    int index = campaign_find_typed(campaign, name);
    if (index >= 0) {
        *board = board_of(call, index, false);
        return board_choose_kind(board, kind, error);
    }
    Guess guess = guess_start(name);
    LIST_EACH (const CampaignLevel, level, campaign->levels)
        guess_offer(&guess, level->name);
    return FAIL(error, NOWHERE, "there is no level '%.40s' (%s)", name,
                guess_advice(&guess, "give its name or its number"));
}

static void count_boards(const Call *call, bool unseen)
{
    LIST(Board) boards = {0};
    for (int index = 0; index < call->set.campaign.levels.count; index++)
        LIST_PUSH(boards, board_of(call, index, unseen));
    overall_count(call->visit.database, boards.items, boards.count);
    LIST_FREE(boards);
}

static bool answer_top(Call *call, Error *error)
{
    const Request *request = &call->request;
    const char *name = request->operands[0];
    Database *database = call->visit.database;
    bool is_overall = !*name || (request->count == 1 && strcmp(name, "unseen") == 0 &&
                                 campaign_find(&call->set.campaign, name) < 0);
    Board board;
    if (!is_overall && !find_board(call, name, request->operands[1], &board, error))
        return false;
    if (is_overall)
        count_boards(call, *name);
    database_begin(database, TO_READ);
    Placings placings = is_overall ? overall_top(database, *name, call->visit.account.id)
                                   : board_top(database, &board, call->visit.account.id);
    bool found = database_end(database, error);
    LIST_EACH (const Placing, placing, placings) {
        printf("%d %s %s", placing->rank, placing->name.text, label_time(placing->ticks).text);
        if (is_overall)
            printf(" %d won", placing->levels);
        putchar('\n');
    }
    if (found && !placings.count)
        fputs("No run is on this board yet.\n", stderr);
    LIST_FREE(placings);
    return found;
}

static bool answer_replay(Call *call, Error *error)
{
    const Request *request = &call->request;
    Database *database = call->visit.database;
    Board board;
    if (!find_board(call, request->operands[0], request->operands[2], &board, error))
        return false;
    Text text = {0};
    database_begin(database, TO_READ);
    Placing placing = board_at_typed(database, &board, request->operands[1]);
    if (!board_replay(database, &placing, &text))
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
    return needs_key(call, error) && visit_rename(&call->visit, call->request.operands[0], error) &&
           printf("You are now %s.\n", call->visit.account.name.text);
}

static bool answer_link(Call *call, Error *error)
{
    Visit *visit = &call->visit;
    if (!needs_key(call, error))
        return false;
    if (!call->request.count)
        return visit_offer_link(visit, error) && puts(error->text);
    return visit_use_code(visit, call->request.operands[0], true, error) &&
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
    if (call->request.count && !visit_use_code(visit, call->request.operands[0], false, error))
        return false;
    if (!visit->account.id)
        return FAIL(error, NOWHERE,
                    "no account of yours was found (if you have a code, write forget CODE)");
    if (!is_confirmed(&visit->account))
        return FAIL(error, NOWHERE, "nothing was deleted");
    int64_t id = visit->account.id;
    visit_begin(visit);
    account_delete(visit->database, id);
    if (!visit_end(visit, error))
        return false;
    seats_evict(&visit->seats, id);
    return puts("It is deleted.");
}

static bool answer_help(Call *call, Error *error)
{
    (void)call, (void)error;
    request_print_help(stdout);
    return true;
}

#define ANSWER(name, ...) answer_##name,
static Answer *const ANSWERS[] = {REQUEST_LIST(ANSWER)};

static bool load_set(Call *call, Error *error)
{
    const Options *options = call->options;
    call->set.installed = !options->operands.count;
    char *folder = call->set.installed ? folders_installed("levels")
                                       : memory_string(options->operands.items[0]);
    bool loaded = campaign_load(&call->set.campaign, folder, error);
    free(folder);
    return loaded;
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
    bool plays = call.request.kind == REQUEST_play || call.request.kind == REQUEST_resume;
    bool done = visit_open(&call.visit, &options->hosting,
                           plays ? GAME_PATIENCE_MS : COMMAND_PATIENCE_MS, &error) &&
                load_set(&call, &error) && ANSWERS[call.request.kind](&call, &error);
    visit_close(&call.visit);
    campaign_free(&call.set.campaign);
    return done ? EXIT_OK : complain(&error);
}
