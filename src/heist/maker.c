/* Drafts a heist and sets the solver on it, until one is won. */
#include "heist/maker.h"

#include "heist/building.h"
#include "heist/deck.h"
#include "run/run.h"
#include "solve/solve.h"

enum { PACE = 18, MEGABYTES = 96 };

/* The solver's ticks: for each hall that is crossed, and without getting any nearer. */
enum { EFFORT_PER_CROSSING = 5000, PATIENCE = 16000 };
enum { MOST_DRAFTS = 1000, MOST_PROOFS = 30 };

/* The proof never hesitates, and a person has to look first. */
#define PAR_OVER_PROOF 1.25
enum { PAR_STEP = 5 };

struct Maker {
    HeistOrder order;
    Random random;
    RoomList rooms;
    Deck deck;
    Draft draft;
    Sheet sheet;
    int drafts, proofs;

    Run *run;
    Search *search;
    double remaining; /* of the present search, which must get nearer by the deadline */
    int64_t deadline;

    double progress;
    bool is_done;
    Replay heist; /* it has a level once one is proved */
    Error error;
};

Maker *maker_open(const HeistOrder *order)
{
    Maker *maker = memory_zeroed(1, sizeof *maker);
    maker->order = *order;
    maker->random = random_stream(order->seed, HEIST_GRADES + (uint64_t)order->grade);
    return maker;
}

/* A file's name may hold anything, even the end of a line. */
static void add_name(Buffer *text, const char *name)
{
    buffer_puts(text, " ");
    for (; *name; name++)
        buffer_add(text, *name > ' ' && *name <= '~' ? name : "?", 1);
}

/* The seed is left out, since an arcade's is its secret. */
static Text write_level(const Maker *maker, int par)
{
#define THEME_NAME(id, name) name,
    static const char *const THEMES[] = {THEME_LIST(THEME_NAME)};
    const Draft *draft = &maker->draft;
    Buffer text = {0};
    buffer_printf(&text, "# %s\n# Grade %d:", draft->story.line, draft->grade);
    for (int i = 0; i < draft->layout.hall_count; i++)
        add_name(&text, draft->variants[i].room->name);
    buffer_printf(&text,
                  "\nname = %s\ntheme = %s\ndark = %s\ngoal = " SIGNAL_TAKEN "\npar = %d\n\n",
                  draft->story.name, THEMES[draft->theme],
                  theme_is_dark(draft->theme) ? "true" : "false", par);
    sheet_write(&maker->sheet, &text);
    return (Text){memory_string("heist.level"), text.data};
}

static bool has_no_fault(const Run *run, Error *error)
{
    if (run->faults.count)
        *error = run->faults.items[0];
    return !run->faults.count;
}

/* Any fault of its scripts or its legend is then reported at its own file and line. */
static bool try_room(const Maker *maker, const Room *room, Error *error)
{
    Replay replay = {0};
    if (!text_load_promptly(&replay.level, room->level->path, error))
        return false;
    rooms_search_path(maker->order.rooms, &replay.library);
    Run *run = run_start(&replay, NULL, error);
    bool is_sound = run && has_no_fault(run, error);
    run_close(run);
    return is_sound;
}

static bool load_rooms(Maker *maker, Error *error)
{
    if (!rooms_load(&maker->rooms, maker->order.rooms, error))
        return false;
    LIST_EACH (const Room, room, maker->rooms)
        if (room->is_added && !try_room(maker, room, error))
            return false;
    maker->deck = deck_open(&maker->order, &maker->rooms);
    return true;
}

static bool open_search(Maker *maker, Error *error)
{
    Replay replay = {.level = write_level(maker, 0)};
    rooms_search_path(maker->order.rooms, &replay.library);
    maker->run = run_start(&replay, NULL, error);
    if (!maker->run)
        return false;
    SolveOptions options = {PACE, (size_t)MEGABYTES << 20, .in_legs = true, .sighted = true,
                            .unseen = true};
    options.effort = (int64_t)EFFORT_PER_CROSSING * maker->draft.layout.crossings;
    maker->search = search_open(maker->run->world, &options);
    maker->remaining = INFINITY;
    maker->proofs++;
    return true;
}

static void close_search(Maker *maker)
{
    if (maker->search)
        search_close(maker->search);
    run_close(maker->run);
    maker->search = NULL;
    maker->run = NULL;
}

static bool begin_draft(Maker *maker, Error *error)
{
    if (maker->drafts++ == MOST_DRAFTS || maker->proofs == MOST_PROOFS)
        return FAIL(
            error, (Place){0},
            "no heist that can be won was made of these rooms (try each with gulch solve --unseen --sighted)");
    if (!deck_draw(&maker->deck, &maker->draft, &maker->random))
        return true;
    maker->draft.story = story_tell(maker->draft.theme, &maker->random);
    sheet_free(&maker->sheet);
    maker->sheet = building_draw(&maker->draft);
    return maker->sheet.is_spoilt || open_search(maker, error);
}

static void keep_heist(Maker *maker, const ButtonList *proof)
{
    int par = PAR_STEP * int_ceil(proof->count * TICK_SECONDS * PAR_OVER_PROOF / (double)PAR_STEP);
    maker->heist = replay_copy_start(&maker->run->replay, maker->run->first_scripts);
    text_free(&maker->heist.level);
    maker->heist.level = write_level(maker, par);
    LIST_EACH (const Buttons, buttons, *proof)
        tape_add(&maker->heist.tape, *buttons, 1);
}

/* Another draft is quicker to prove than one in which the solver is stuck. */
static bool prove(Maker *maker, Error *error)
{
    const Solution *solution = search_solution(maker->search);
    bool goes_on = search_work(maker->search);
    if (!has_no_fault(maker->run, error))
        return false;
    if (solution->counts.remaining < maker->remaining) {
        maker->remaining = solution->counts.remaining;
        maker->deadline = solution->counts.ticks + PATIENCE;
        maker->progress = greater(maker->progress, 1 - maker->remaining);
    }
    if (solution->outcome == SOLVE_WON)
        keep_heist(maker, &solution->buttons);
    if (!goes_on || solution->counts.ticks > maker->deadline)
        close_search(maker);
    return true;
}

static bool take_step(Maker *maker, Error *error)
{
    if (!maker->rooms.count)
        return load_rooms(maker, error);
    return maker->search ? prove(maker, error) : begin_draft(maker, error);
}

bool maker_work(Maker *maker)
{
    if (maker->is_done)
        return false;
    maker->is_done = !take_step(maker, &maker->error) || maker->heist.level.data;
    return !maker->is_done;
}

double maker_progress(const Maker *maker)
{
    return maker->progress;
}

bool maker_take(Maker *maker, Replay *heist, Error *error)
{
    *heist = maker->heist;
    *error = maker->error;
    maker->heist = (Replay){0};
    return heist->level.data != NULL;
}

void maker_close(Maker *maker)
{
    if (!maker)
        return;
    close_search(maker);
    replay_free(&maker->heist);
    sheet_free(&maker->sheet);
    deck_close(&maker->deck);
    rooms_free(&maker->rooms);
    free(maker);
}
