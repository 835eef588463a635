/* Makes the heists of 200 seeds, 40 of each grade, and holds them to docs/heists.md. It leaves the
 * plot of that page in $HOME. An argument gives another number of seeds. */
#include "bench/heist_plot.h"
#include "bench/measure.h"
#include "heist/crossing.h"
#include "heist/making.h"

#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { SEEDS = 200, THROWING_GRADE = 3, STEPS_PER_LAP = 200, PACE = 18 };

/* As many ticks without getting nearer as the maker itself would wait. */
enum { PATIENCE = 16000 };

typedef struct {
    int count;
    Walkthrough walks[SEEDS];
    RoomNames rooms[SEEDS];
    double seconds[SEEDS];
    int unchecked, throwing, need_a_throw;
} Survey;

static int grade_of(int seed)
{
    return 1 + seed % HEIST_GRADES;
}

static bool make(int seed, Replay *heist, double *seconds)
{
    Stopwatch watch = stopwatch_start();
    Maker *maker = maker_open(&(HeistOrder){(uint64_t)seed, grade_of(seed)});
    for (int step = 1; maker_work(maker); step++)
        if (step % STEPS_PER_LAP == 0)
            stopwatch_lap(&watch);
    bool is_made = maker_take(maker, heist, &(Error){0});
    maker_close(maker);
    *seconds = stopwatch_lap(&watch) / 1000;
    return is_made;
}

/* With no error and no warning. */
static bool passes_check(int seed, const Replay *heist)
{
    char *path = string_format("%d.level", seed);
    Buffer text = {0};
    buffer_puts(&text, heist->level.data);
    require(file_replace(path, &text, &(Error){0}), "cannot write a level");
    buffer_free(&text);
    pid_t child = fork();
    if (!child) {
        execl(
            "/bin/sh", "sh", "-c",
            "said=$(\"$GULCH\" check \"$0\" 2>&1 >/dev/null) && [ -z \"$said\" ] || ! echo \"$said\"",
            path, (char *)NULL);
        _exit(EXIT_FAILURE);
    }
    int status = 1;
    waitpid(child, &status, 0);
    free(path);
    return status == 0;
}

/* Turns each tool into a harmless thing of the same number of letters. */
static void spoil_tools(char *text)
{
    static const char *const SWAPS[][2] = {{"= dust", "=lever"}, {"= bucket", "=  lever"}};
    for (int i = 0; i < COUNT_OF(SWAPS); i++)
        for (char *at; (at = strstr(text, SWAPS[i][0]));)
            memcpy(at, SWAPS[i][1], strlen(SWAPS[i][1]));
}

static bool is_won_with_bare_hands(const Replay *heist)
{
    Replay start = replay_copy_start(heist, heist->library.scripts.count);
    spoil_tools(start.level.data);
    Run *run = run_start(&start, stderr, &(Error){0});
    require(run && !run->faults.count, "a heist does not start without its tools");
    Search *search = search_open(run->world, &(SolveOptions){.pace = PACE,
                                                             .memory = (size_t)96 << 20,
                                                             .in_legs = true,
                                                             .sighted = true,
                                                             .unseen = true,
                                                             .no_throw = true});
    const Solution *solution = search_solution(search);
    double remaining = INFINITY;
    for (int64_t deadline = PATIENCE; search_work(search) && solution->counts.ticks < deadline;) {
        deadline =
            solution->counts.remaining < remaining ? solution->counts.ticks + PATIENCE : deadline;
        remaining = solution->counts.remaining;
    }
    bool is_won = solution->outcome == SOLVE_WON;
    search_close(search);
    run_close(run);
    return is_won;
}

static void survey_seed(Survey *survey, int seed)
{
    Replay heist;
    require(make(seed, &heist, &survey->seconds[seed]), "a seed gave no heist");
    survey->walks[seed] = heist_walk(&heist);
    survey->rooms[seed] = heist_rooms(&heist);
    survey->unchecked += !passes_check(seed, &heist);
    if (grade_of(seed) >= THROWING_GRADE) {
        survey->throwing++;
        survey->need_a_throw += !is_won_with_bare_hands(&heist);
    }
    replay_free(&heist);
}

static int pairs_sharing_half(const Survey *survey)
{
    int pairs = 0;
    for (const RoomNames *a = survey->rooms; a < survey->rooms + survey->count; a++)
        for (const RoomNames *b = survey->rooms; b < a; b++)
            pairs += rooms_share_half(a, b);
    return pairs;
}

static void report_pars(const Survey *survey)
{
    double below = 0;
    for (int grade = 1; grade <= HEIST_GRADES; grade++) {
        double pars[SEEDS];
        int count = 0;
        for (int seed = grade - 1; seed < survey->count; seed += HEIST_GRADES)
            pars[count++] = survey->walks[seed].par;
        double median = percentile(pars, count, 0.5);
        report_at_least(median, "s", below + 1, "the median par of grade %d (%.0f to %.0f)", grade,
                        pars[0], pars[count - 1]);
        below = median;
    }
}

static void report_survey(Survey *survey)
{
    int unproved = 0, repeats = 0, loopless = 0, hidden_locks = 0;
    for (int seed = 0; seed < survey->count; seed++) {
        unproved += !survey->walks[seed].is_won_unseen;
        loopless += !survey->walks[seed].has_loop;
        hidden_locks += !survey->walks[seed].shows_locks;
        repeats += rooms_repeat(&survey->rooms[seed]);
    }
    report(unproved, "", 0, "heists whose proof does not win unseen, of %d", survey->count);
    report(survey->unchecked, "", 0, "that gulch check has a word to say of");
    report(repeats, "", 0, "that have a room twice");
    report(loopless, "", 0, "whose proof makes no loop");
    report(hidden_locks, "", 0, "whose proof has a key before it is near its lock");
    report(pairs_sharing_half(survey), "", 0, "pairs that share half of their rooms in order");
    report_at_least(100.0 * survey->need_a_throw / survey->throwing, "%", 50,
                    "from grade 3, not won with no throw and no tool");
    report_pars(survey);
    int slowest = 0;
    for (int seed = 0; seed < survey->count; seed++)
        slowest = survey->seconds[seed] > survey->seconds[slowest] ? seed : slowest;
    report(survey->seconds[slowest], "s", 10, "making a heist, at worst: seed %d", slowest);
    report(percentile(survey->seconds, survey->count, 0.5), "s", 2, "and at the median");
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    report((double)usage.ru_maxrss / 1024, "MB", 256, "peak resident memory");
}

static bool differ(Answer a, Answer b)
{
    return a.throws != b.throws || a.takes_down != b.takes_down || a.carries != b.carries ||
           a.highest != b.highest || a.lowest != b.lowest;
}

static bool has_two_answers(const Room *room)
{
    enum { RULES = 4, PACES = 4, EFFORT = 12000 };
    Answer first = {0};
    for (int i = 0; i < RULES * PACES; i++) {
        Crossing crossing = {variant_lightest(room), .no_throw = i % RULES == 1,
                             .no_takedown = i % RULES == 2, .no_tools = i % RULES == 3};
        Answer answer = crossing_solve(&crossing, PACE - i / RULES, EFFORT);
        if (first.ticks && answer.ticks && differ(first, answer))
            return true;
        first = first.ticks ? first : answer;
    }
    printf("only one answer was found for %s\n", room->name);
    return false;
}

/* With all its extras, and for each of its gems. */
static bool is_crossed_at_its_hardest(const Room *room)
{
    Crossing crossing = {variant_heaviest(room)};
    do {
        if (!crossing_is_possible(&crossing)) {
            printf("%s was not crossed with gem %d\n", room->name, crossing.variant.gem);
            return false;
        }
    } while (--crossing.variant.gem >= 0);
    return true;
}

static void report_rooms(void)
{
    RoomList rooms = {0};
    require(rooms_load(&rooms, (FolderList){0}, &(Error){0}), "the rooms do not load");
    int plain = 0, too_hard = 0;
    LIST_EACH (const Room, room, rooms) {
        plain += !has_two_answers(room);
        too_hard += !is_crossed_at_its_hardest(room);
    }
    report(plain, "", 0, "rooms without two answers, of %d", rooms.count);
    report(too_hard, "", 0, "not crossed with each gem at their hardest");
    rooms_free(&rooms);
}

int main(int argc, char **argv)
{
    static Survey survey = {SEEDS};
    if (argc > 1)
        survey.count = int_clamp((int)strtol(argv[1], NULL, 10), HEIST_GRADES, SEEDS);
    const char *home = getenv("HOME");
    require(home && chdir(home) == 0, "cannot enter the home folder");
    report_rooms();
    for (int seed = 0; seed < survey.count; seed++)
        survey_seed(&survey, seed);
    heist_plot("heists.svg", survey.walks, survey.count);
    report_survey(&survey);
    return report_status();
}
