/* A review asks a list of questions. Each is a search, and each win that comes of one is played
 * from the start to see what else it answers. */
#include "solve/review.h"

#include "sim/signals.h"
#include "solve/idle_guards.h"

#include <string.h>

/* The solver neither hesitates nor looks around. The campaign's pars are about this much longer. */
#define PAR_MARGIN 1.25
#define PAR_GRAIN 5

/* Most searches for a way to do without something fail, so they get only a part of the effort: and
 * very little if the map shows no way round a gate, which only a script could make. */
enum { WITHOUT_SHARE = 4, BLOCKED_SHARE = 50 };

typedef enum {
    ASK_KIND,     /* for a win of that kind, if there is none yet */
    ASK_PAR,      /* for a win of the hardest kind so far, at another pace */
    ASK_SHORTCUT, /* for a win without a signal */
    ASK_GUARDS,   /* for a win that takes no notice of the guards who seem idle */
} Ask;

typedef struct {
    Ask ask;
    WinKind kind;
    int pace;
    const char *signal;
} Question;

static const Question FIRST_QUESTIONS[] = {
    {ASK_KIND, WIN_ANY, SOLVE_DEFAULT_PACE, NULL},
    {ASK_KIND, WIN_ANY, 12, NULL},
    {ASK_KIND, WIN_UNSEEN, SOLVE_DEFAULT_PACE, NULL},
    {ASK_KIND, WIN_STAR, SOLVE_DEFAULT_PACE, NULL},
    {ASK_KIND, WIN_GEMS, SOLVE_DEFAULT_PACE, NULL},
    {ASK_KIND, WIN_MERCY, SOLVE_DEFAULT_PACE, NULL},
    {ASK_PAR, WIN_ANY, 11, NULL},
    {ASK_PAR, WIN_ANY, 13, NULL},
};

typedef enum { STAGE_ASKING, STAGE_SEARCHING, STAGE_PLAYING, STAGE_WATCHING, STAGE_DONE } Stage;

struct Review {
    World *world;
    Snapshot start;
    SolveOptions limits;
    LIST(Question) questions;
    int asked; /* the index of the question in hand */
    Stage stage;
    Search *search;
    ButtonList buttons; /* of the win that it found */
    int ticks;          /* since the world started over, to play that win or to watch the guards */
    CellList cells;     /* that the win has passed so far */
    IdleGuards idle;
    int idle_before; /* how many of those there were when the question was asked */
    bool still_won;  /* the buttons won when they were played, with every guard in his place */
    Verdict verdict;
};

static size_t cells_in(const Level *level)
{
    return (size_t)level->columns * (size_t)level->rows;
}

static bool has_win(const Review *review, WinKind kind)
{
    return review->verdict.wins[kind].outcome == SOLVE_WON;
}

static bool is_shortcut(const Review *review, const char *signal)
{
    LIST_EACH (const char *const, known, review->verdict.shortcuts)
        if (*known == signal)
            return true;
    return false;
}

static bool is_worth_asking(const Review *review, const Question *question)
{
    bool is_missing = question->ask == ASK_KIND && !has_win(review, question->kind);
    /* Gems are looked for even where there is no win, to tell which can be reached. */
    if (!has_win(review, WIN_ANY))
        return is_missing && (question->kind == WIN_ANY ||
                              (question->kind == WIN_GEMS && review->verdict.missed_gems.count));
    switch (question->ask) {
    case ASK_KIND: return is_missing && (question->kind != WIN_STAR || has_win(review, WIN_UNSEEN));
    case ASK_SHORTCUT: return !is_shortcut(review, question->signal);
    case ASK_GUARDS: return review->idle.ids.count > 0;
    default: return true;
    }
}

static void start_over(Review *review, Stage stage)
{
    world_restore(review->world, &review->start);
    review->ticks = 0;
    review->stage = stage;
}

static void ask(Review *review, Question *question)
{
    if (question->ask == ASK_PAR || question->ask == ASK_GUARDS)
        question->kind = review->verdict.hardest;
    SolveOptions options = review->limits;
    options.pace = question->pace;
    options.unseen = question->kind == WIN_UNSEEN || question->kind == WIN_STAR;
    options.gems = question->kind == WIN_GEMS || question->kind == WIN_STAR;
    options.no_takedown = question->kind == WIN_MERCY;
    options.kept_down = (SignalList){.items = &question->signal, .count = question->signal != NULL};
    if (options.no_takedown || question->signal)
        options.effort = options.effort / WITHOUT_SHARE + 1;
    start_over(review, STAGE_SEARCHING);
    if (question->ask == ASK_GUARDS)
        idle_guards_remove(&review->idle, review->world);
    review->idle_before = review->idle.ids.count;
    review->search = search_open(review->world, &options);
}

static void next_question(Review *review)
{
    review->stage = ++review->asked < review->questions.count ? STAGE_ASKING : STAGE_DONE;
}

static void copy_buttons(ButtonList *to, const ButtonList *from)
{
    to->count = 0;
    LIST_EACH (const Buttons, buttons, *from)
        LIST_PUSH(*to, *buttons);
}

static void note_reach(Review *review, const Solution *solution)
{
    Verdict *verdict = &review->verdict;
    int kept = 0;
    LIST_EACH (const int, gem, verdict->missed_gems)
        if (!solution->gems_reached[*gem])
            verdict->missed_gems.items[kept++] = *gem;
    verdict->missed_gems.count = kept;
    if (has_win(review, WIN_ANY))
        return;
    verdict->closest = solution->closest;
    for (size_t cell = 0; cell < cells_in(review->world->level); cell++)
        verdict->route[cell] |= solution->reached[cell];
}

static void work_search(Review *review, const Question *question)
{
    const Solution *solution = search_solution(review->search);
    bool hopeless = question->signal && solution->blocked &&
                    solution->counts.ticks >= review->limits.effort / BLOCKED_SHARE;
    if (!hopeless && search_work(review->search))
        return;
    bool won = solution->outcome == SOLVE_WON;
    if (question->ask != ASK_GUARDS)
        note_reach(review, solution);
    if (!won && !has_win(review, question->kind))
        review->verdict.wins[question->kind].outcome = solution->outcome;
    copy_buttons(&review->buttons, &solution->buttons);
    search_close(review->search);
    review->search = NULL;
    review->cells.count = 0;
    if (won)
        start_over(review, STAGE_PLAYING);
    else
        next_question(review);
}

static bool is_of_kind(const World *world, WinKind kind)
{
    switch (kind) {
    case WIN_MERCY: return !world->tally.takedowns;
    case WIN_UNSEEN: return !world->tally.spotted;
    case WIN_GEMS: return solve_has_every_gem(world);
    case WIN_STAR: return !world->tally.spotted && solve_has_every_gem(world);
    default: return true;
    }
}

static void take_as_hardest(Review *review, WinKind kind)
{
    Verdict *verdict = &review->verdict;
    const Level *level = review->world->level;
    verdict->hardest = kind;
    verdict->par = PAR_GRAIN * int_ceil(PAR_MARGIN * review->ticks * TICK_SECONDS / PAR_GRAIN);
    memset(verdict->route, 0, cells_in(level));
    LIST_EACH (const Cell, cell, review->cells)
        verdict->route[cell->row * level->columns + cell->column] = 1;
}

/* The world is at the end of the win. */
static void note_win(Review *review)
{
    Verdict *verdict = &review->verdict;
    for (WinKind kind = WIN_ANY; kind < WIN_KINDS; kind++) {
        BestWin *best = &verdict->wins[kind];
        if (!is_of_kind(review->world, kind) ||
            (has_win(review, kind) && best->buttons.count <= review->ticks))
            continue;
        best->outcome = SOLVE_WON;
        copy_buttons(&best->buttons, &review->buttons);
        best->buttons.count = review->ticks;
        if (kind != WIN_MERCY && kind >= verdict->hardest)
            take_as_hardest(review, kind);
    }
    LIST_EACH (const Question, question, review->questions)
        if (question->signal && !signal_is_raised(review->world, question->signal) &&
            !is_shortcut(review, question->signal))
            LIST_PUSH(verdict->shortcuts, question->signal);
}

static void play_tick(Review *review, const Question *question)
{
    World *world = review->world;
    world_step(world, review->buttons.items[review->ticks++]);
    idle_guards_follow(&review->idle, world);
    Cell feet = cell_of_feet(world->player.body.position);
    if (terrain_contains(&world->terrain, feet))
        LIST_PUSH(review->cells, feet);
    if (world->status == STATUS_PLAYING && review->ticks < review->buttons.count)
        return;
    review->still_won = world->status == STATUS_WON && is_of_kind(world, question->kind);
    if (world->status == STATUS_WON)
        note_win(review);
    start_over(review, STAGE_WATCHING);
}

static void watch_tick(Review *review, const Question *question)
{
    world_step(review->world, 0);
    if (idle_guards_watch(&review->idle, review->world, ++review->ticks))
        return;
    if (question->ask == ASK_GUARDS && review->idle.ids.count < review->idle_before) {
        review->stage = STAGE_ASKING; /* again, and with those who were in the way put back */
        return;
    }
    if (question->ask == ASK_GUARDS && review->still_won)
        review->verdict.idle_guards = review->idle.ids;
    next_question(review);
}

bool review_work(Review *review)
{
    if (review->stage == STAGE_DONE)
        return false;
    Question *question = &review->questions.items[review->asked];
    if (review->stage == STAGE_SEARCHING)
        work_search(review, question);
    else if (review->stage == STAGE_PLAYING)
        play_tick(review, question);
    else if (review->stage == STAGE_WATCHING)
        watch_tick(review, question);
    else if (is_worth_asking(review, question))
        ask(review, question);
    else
        next_question(review);
    double part = review->search ? 1 - search_solution(review->search)->counts.remaining : 0;
    review->verdict.progress =
        greater(review->verdict.progress, (review->asked + part) / review->questions.count);
    return review->stage != STAGE_DONE;
}

static void ask_about_gate(Review *review, const char *signal)
{
    LIST_EACH (const Question, question, review->questions)
        if (question->signal && strcmp(question->signal, signal) == 0)
            return;
    LIST_PUSH(review->questions, (Question){ASK_SHORTCUT, WIN_ANY, SOLVE_DEFAULT_PACE, signal});
}

Review *review_open(World *world, int64_t effort, size_t memory)
{
    const Level *level = world->level;
    Review *review = memory_zeroed(1, sizeof *review);
    *review =
        (Review){world, .idle = idle_guards_open(world),
                 .verdict = {.route = memory_zeroed(cells_in(level), 1), .closest = level->start}};
    world_save(world, &review->start);
    size_t own = review->start.capacity + cells_in(level);
    review->limits = (SolveOptions){.effort = effort, .memory = memory > own ? memory - own : 0};
    for (int gem = 0; gem < level->gems.count; gem++)
        LIST_PUSH(review->verdict.missed_gems, gem);
    for (int i = 0; i < COUNT_OF(FIRST_QUESTIONS); i++)
        LIST_PUSH(review->questions, FIRST_QUESTIONS[i]);
    LIST_EACH (const Gate, gate, level->gates)
        if (gate->signal)
            ask_about_gate(review, gate->signal);
    LIST_PUSH(review->questions, (Question){ASK_GUARDS, WIN_ANY, SOLVE_DEFAULT_PACE, NULL});
    return review;
}

const Verdict *review_verdict(const Review *review)
{
    return &review->verdict;
}

void review_play_wins(Review *review)
{
    for (int kind = 0; kind < WIN_KINDS; kind++) {
        world_restore(review->world, &review->start);
        LIST_EACH (const Buttons, buttons, review->verdict.wins[kind].buttons)
            world_step(review->world, *buttons);
    }
}

void review_report(const Review *review, const Reporter *reporter)
{
    const Level *level = review->world->level;
    const Verdict *verdict = &review->verdict;
    LIST_EACH (const char *const, signal, verdict->shortcuts) {
        const Gate *gate = level->gates.items;
        while (gate->signal != *signal)
            gate++;
        report_at(reporter, level_place(level, gate->cell),
                  "shortcut: a win does without '%s', which this gate waits for", *signal);
    }
    LIST_EACH (const int, id, verdict->idle_guards)
        report_at(
            reporter, level_place(level, level->enemies.items[*id - 1].cell),
            "this %s makes no difference: a win that ignores it is never in its sight or its way",
            level->enemies.items[*id - 1].entry->name);
    LIST_EACH (const int, gem, verdict->missed_gems)
        report_at(reporter, level_place(level, level->gems.items[*gem]),
                  "no search reached this gem");
}

void review_close(Review *review)
{
    Verdict *verdict = &review->verdict;
    if (review->search)
        search_close(review->search);
    world_restore(review->world, &review->start);
    snapshot_free(&review->start);
    for (int kind = 0; kind < WIN_KINDS; kind++)
        LIST_FREE(verdict->wins[kind].buttons);
    LIST_FREE(verdict->shortcuts);
    LIST_FREE(verdict->missed_gems);
    free(verdict->route);
    idle_guards_close(&review->idle); /* whose list the verdict shares */
    LIST_FREE(review->questions);
    LIST_FREE(review->buttons);
    LIST_FREE(review->cells);
    free(review);
}
