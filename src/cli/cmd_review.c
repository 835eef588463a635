#include "cli/commands.h"

#include "base/utf8.h"
#include "cli/solving.h"
#include "solve/review.h"

static const struct {
    const char *key, *label;
} KINDS[WIN_KINDS] = {
    [WIN_ANY] = {"won", "Won"},
    [WIN_MERCY] = {"mercy", "With no takedown"},
    [WIN_UNSEEN] = {"unseen", "Unseen"},
    [WIN_GEMS] = {"gems", "With every gem"},
    [WIN_STAR] = {"unseen_gems", "Unseen, with every gem"},
};

/* Controls are spelt out, so that only two characters are special. */
static void print_json_string(const char *string)
{
    Error printable;
    utf8_copy_printable(printable.text, sizeof printable.text, string);
    putchar('"');
    for (const char *c = printable.text; *c; c++)
        printf(*c == '"' || *c == '\\' ? "\\%c" : "%c", *c);
    putchar('"');
}

static void print_json_count(const char *key, int count)
{
    printf(count ? ",\"%s\":%d" : ",\"%s\":null", key, count);
}

static const Placement *placement_of(const Level *level, int id)
{
    return &level->enemies.items[id - 1];
}

static void print_json(const Level *level, const Verdict *verdict)
{
    fputs("{\"level\":", stdout);
    print_json_string(level->path);
    for (int kind = 0; kind < WIN_KINDS; kind++)
        print_json_count(KINDS[kind].key, verdict->wins[kind].buttons.count);
    print_json_count("par", verdict->par);
    fputs(",\"shortcuts\":[", stdout);
    for (int i = 0; i < verdict->shortcuts.count; i++) {
        fputs(i ? "," : "", stdout);
        print_json_string(verdict->shortcuts.items[i]);
    }
    fputs("],\"idle_guards\":[", stdout);
    for (int i = 0; i < verdict->idle_guards.count; i++) {
        const Placement *guard = placement_of(level, verdict->idle_guards.items[i]);
        Place place = level_place(level, guard->cell);
        printf("%s{\"line\":%d,\"column\":%d,\"kind\":", i ? "," : "", place.line, place.column);
        print_json_string(guard->entry->name);
        putchar('}');
    }
    fputs("],\"missed_gems\":[", stdout);
    for (int i = 0; i < verdict->missed_gems.count; i++) {
        Place place = level_place(level, level->gems.items[verdict->missed_gems.items[i]]);
        printf("%s{\"line\":%d,\"column\":%d}", i ? "," : "", place.line, place.column);
    }
    puts("]}");
}

static void print_line(void *context, const Error *line)
{
    (void)context;
    puts(line->text);
}

static const Reporter OUTPUT = {print_line, NULL};

static void print_win(WinKind kind, const BestWin *win)
{
    static const char *const CAUSES[] = {
        [SOLVE_SEARCHING] = "",
        [SOLVE_OUT_OF_MOVES] = " (the search ran out of moves)",
        [SOLVE_OUT_OF_EFFORT] = " (allow more with --effort)",
        [SOLVE_OUT_OF_MEMORY] = " (allow more with --memory)",
    };
    printf("  %-24s", KINDS[kind].label);
    if (win->outcome == SOLVE_WON)
        printf("in %.2f s\n", win->buttons.count * TICK_SECONDS);
    else
        printf("not found%s\n", CAUSES[win->outcome]);
}

static void print_words(const Run *run, const Review *review)
{
    const Verdict *verdict = review_verdict(review);
    const Level *level = run->level;
    bool won = verdict->wins[WIN_ANY].outcome == SOLVE_WON;
    solving_print_map(run, verdict->route, won ? NULL : &verdict->closest, stdout);
    printf("'%c', or '%c' in grass, is ", MAP_PASSED, MAP_PASSED_IN_GRASS);
    if (won)
        printf("the route of \"%s\". The letters are the legend's.\n\n",
               KINDS[verdict->hardest].label);
    else
        printf("where the player got to, and '%c' the nearest to a win.\n\n", MAP_CLOSEST);
    report_at(&OUTPUT, (Place){0}, "%s", level->path);
    bool found_all = true;
    for (WinKind kind = WIN_ANY; kind < WIN_KINDS; kind++) {
        print_win(kind, &verdict->wins[kind]);
        found_all &= verdict->wins[kind].outcome == SOLVE_WON;
    }
    if (won) {
        printf("  %-24s%d s", "Suggested par", verdict->par);
        if (level->par > 0)
            printf(" (the level says %g)", level->par);
        putchar('\n');
    }
    if (!found_all)
        puts("What was not found may still be there.");
    review_report(review, &OUTPUT);
}

static bool review_run(Run *run, const Options *options)
{
    int64_t effort = options->effort ? options->effort * (int64_t)1000 : REVIEW_DEFAULT_EFFORT;
    Review *review = review_open(run->world, effort, (size_t)options->memory << 20);
    const Verdict *verdict = review_verdict(review);
    ProgressLine progress = progress_start();
    run->muted = true;
    while (review_work(review))
        progress_show(&progress, "reviewing", verdict->progress);
    progress_erase(&progress);
    run->muted = false;
    review_play_wins(review);
    if (options->json)
        print_json(run->level, verdict);
    else
        print_words(run, review);
    bool won = verdict->wins[WIN_ANY].outcome == SOLVE_WON;
    review_close(review);
    return won;
}

/* A level that cannot be reviewed still gets its line of JSON. */
static int review_level(const Options *options, const LevelFile *file)
{
    Error error;
    Run *run = run_open(&options->run, file, NULL, &error);
    bool opened = run && !run->faults.count, won = opened && review_run(run, options);
    if (!opened && options->json)
        print_json(&(Level){.path = file->path}, &(Verdict){0});
    fflush(stdout);
    if (!run)
        return complain(&error);
    int status = won ? EXIT_OK : EXIT_FAULT;
    LIST_EACH (const Error, fault, run->faults)
        status = complain(fault);
    run_close(run);
    return status;
}

static int review_folder(const Options *options, const char *folder)
{
    Error error;
    PathList paths = {0};
    int status = solving_list_levels(folder, &paths, &error) ? EXIT_OK : complain(&error);
    for (int i = 0; i < paths.count; i++) {
        if (i && !options->json)
            putchar('\n');
        status |= review_level(options, &(LevelFile){.path = paths.items[i]});
    }
    path_list_free(&paths);
    return status;
}

int cmd_review(const Options *options)
{
    const char *name = options->operands.items[0];
    LevelFile file;
    Error error;
    if (!folders_find_level(&options->run, name, &file, &error))
        return path_is_folder(name) ? review_folder(options, name) : complain(&error);
    int status = review_level(options, &file);
    free(file.path);
    return status;
}
