/* A hundred games at once on the campaign's first level, at an arcade that holds 100,000 runs.
 *
 * Usage: bench_arcade [SECONDS]. GULCH names the program, and GULCH_SOURCE its source tree. Each
 * game has a terminal of 80 by 24, at which the level's stored tape is typed as latched keys. */
#include "bench/measure.h"
#include "support/scratch.h"
#include "terminal/emulator.h"
#include "terminal/pty.h"

#include "arcade/runs.h"
#include "base/file.h"
#include "data/campaign.h"
#include "term/clock.h"

#include <poll.h>
#include <string.h>
#include <unistd.h>

#define PATIENCE_MS 60000
#define TICK_MS (1000.0 / TICKS_PER_SECOND)

#define CROWD 100
#define RUNS 100000
#define ASKINGS 9

/* These two have a level to themselves, so as to be each other's nearest. */
enum { MOVER = CROWD, OBSERVER, READER, GAMES };

typedef struct {
    Pty pty;
    Emulator emulator;
    Millis began; /* its tape; 0 while it follows none */
    Millis first_began;
    int tick;
} Game;

typedef LIST(double) Samples;

static Game games[GAMES];
static Tape tape;

/* Frees the samples. */
static double percentile_of(Samples *samples, double part)
{
    double sample = percentile(samples->items, samples->count, part);
    LIST_FREE(*samples);
    return sample;
}

static void type(const Game *game, const char *keys)
{
    require(write(game->pty.master, keys, strlen(keys)) >= 0, "a game has ended");
}

/* Short of the tape's end it restarts, so that every game is in play all the time. */
static void follow_tape(Game *game)
{
    while (game->began > 0 && game->began + game->tick * TICK_MS < clock_now()) {
        Buttons before = game->tick ? tape_buttons(&tape, game->tick) : 0;
        Buttons now = tape_buttons(&tape, ++game->tick);
        if (buttons_direction(now) != buttons_direction(before))
            type(game, now & BUTTON_RIGHT ? "d" : now & BUTTON_LEFT ? "a" : "s");
        if (now & ~before & BUTTON_JUMP)
            type(game, " ");
        if (now & ~before & (BUTTON_THROW | BUTTON_USE))
            type(game, now & BUTTON_THROW ? "f" : "e");
        if (game->tick + TICKS_PER_SECOND > tape_length(&tape)) {
            type(game, "ps\r");
            game->began = clock_now();
            game->tick = 0;
        }
    }
}

static void carry(void)
{
    struct pollfd ready[GAMES];
    for (int i = 0; i < GAMES; i++)
        ready[i] = (struct pollfd){games[i].pty.pid ? games[i].pty.master : -1, POLLIN};
    poll(ready, GAMES, 2);
    for (int i = 0; i < GAMES; i++) {
        Emulator *emulator = &games[i].emulator;
        char bytes[1 << 14];
        ssize_t size = ready[i].revents ? read(ready[i].fd, bytes, sizeof bytes) : 0;
        if (size > 0)
            emulator_feed(emulator, bytes, (size_t)size);
        if (emulator->replies.length)
            type(&games[i], emulator->replies.data);
        buffer_clear(&emulator->replies);
        follow_tape(&games[i]);
    }
}

static void carry_for(Millis duration)
{
    for (Millis end = clock_now() + duration; clock_now() < end;)
        carry();
}

static int column_of(Game *game, const char *text)
{
    return emulator_find(&game->emulator, text).col;
}

/* Returns how long it took. */
static Millis await(Game *game, const char *keys, const char *text)
{
    Millis start = clock_now();
    for (type(game, keys); column_of(game, text) < 0; carry())
        if (clock_now() > start + PATIENCE_MS)
            require(false, emulator_text(&game->emulator));
    return clock_now() - start;
}

/* As the player whose id is one more than its index. */
static void start(int index, const char *pack)
{
    char *name = string_format("auth-%d", index),
         *text = string_format("publickey %d\n", index + 1);
    char *variable = string_format("SSH_USER_AUTH=%s", name);
    scratch_write(name, text);
    const char *const command[] = {
        getenv("GULCH"), "--arcade=state", "--camera=follow", pack ? "play" : NULL, pack, NULL};
    const char *const environment[] = {variable, "SSH_CONNECTION", "SSH_ORIGINAL_COMMAND", NULL};
    games[index].pty = pty_spawn(command, environment, 80, 24);
    emulator_open(&games[index].emulator, 80, 24);
    await(&games[index], "", "Welcome back");
    free(name);
    free(text);
    free(variable);
}

static Run *open_level(const CampaignLevel *level)
{
    Error error;
    Run *run =
        run_open(&(RunOptions){.guest = true}, &(LevelFile){level->path, true}, NULL, &error);
    require(run, error.text);
    return run;
}

/* Every player has a run on every level, and each is the stored win of the first. */
static void fill_boards(Database *database, const Campaign *campaign, Run *win)
{
    Buffer replay = {0};
    run_write(win, &replay);
    SQL(database,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1) "
        "INSERT INTO players (name, unlisted) SELECT 'player' || i, i = ?2 FROM n",
        {AS_INT(RUNS / campaign->levels.count + 1), AS_INT(OBSERVER + 1)});
    SQL(database, "INSERT INTO keys SELECT id, id FROM players");
    LIST_EACH (const CampaignLevel, level, campaign->levels) {
        Run *run = open_level(level);
        runs_add(database, &(Win){course_of(&run->replay), 5000, false, replay.data}, 1);
        run_close(run);
    }
    SQL(database, "INSERT INTO runs (board, player, ticks, preamble, tape) "
                  "SELECT board, players.id, 1000 + abs(random() % 9000), preamble, tape "
                  "FROM players CROSS JOIN runs WHERE players.id > 1");
    SQL(database, "REPLACE INTO entries SELECT player, board, 1, ticks, id FROM runs");
    buffer_free(&replay);
}

static void prepare(void)
{
    Error error;
    Campaign campaign;
    char *levels = source_path("levels");
    require(campaign_load(&campaign, levels, &error), error.text);
    char *path = string_format("%s/tapes/%s.tape", levels, campaign.levels.items[0].name);
    static Replay stored;
    require(replay_load(&stored, path, &error), error.text);
    tape = stored.tape;
    Run *win = open_level(&campaign.levels.items[0]);
    require(file_make_folders("state", &error), error.text);
    for (int tick = 1; tick <= tape_length(&tape); tick++)
        run_step(win, tape_buttons(&tape, tick));
    Database *database = database_open("state", 0, &error);
    require(database, error.text);
    database_begin(database, TO_WRITE);
    fill_boards(database, &campaign, win);
    require(database_end(database, &error), error.text);
    database_close(database);
    printf("The arcade: %d games on %s at 80x24\n", CROWD, campaign.levels.items[0].name);
    run_close(win);
    campaign_free(&campaign);
    free(path);
    free(levels);
    scratch_write("pair/campaign", "yard\n");
    scratch_write("pair/yard.level", "[map]\n#                                        #\n"
                                     "#                  @                     #\n"
                                     "##########################################\n");
}

/* Ends the game, and returns the processor time of its whole life. */
static double close_and_charge(Game *game)
{
    double before = children_cpu_milliseconds();
    pty_close(&game->pty);
    game->pty.pid = 0;
    game->began = 0;
    return children_cpu_milliseconds() - before;
}

/* Samples the machine's speed, for as long as the games are carried. Returns its mean slowness. */
static double carry_and_sample(Millis duration)
{
    double sum = 0;
    int samples = 0;
    for (Millis end = clock_now() + duration; clock_now() < end; samples++) {
        carry_for(SLOWNESS_EVERY_MS);
        sum += slowness();
    }
    return sum / samples;
}

static double proportional_megabytes(const Game *game)
{
    char line[128];
    double kilobytes = NAN;
    snprintf(line, sizeof line, "/proc/%ld/smaps_rollup", (long)game->pty.pid);
    FILE *file = fopen(line, "r");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, "Pss:", 4) == 0)
            kilobytes = strtod(line + 4, NULL);
    if (file)
        fclose(file);
    return kilobytes * 1024 / 1e6;
}

/* Ends the crowd's games, since only then can every system tell what they have used. */
static void measure_crowd(Millis duration)
{
    double cpu = 0, played = 0, bytes = 0, memory = 0;
    int paused = 0;
    for (Game *game = games; game < games + CROWD; game++)
        bytes -= (double)game->emulator.bytes;
    double scale = carry_and_sample(duration);
    for (Game *game = games; game < games + CROWD; game++) {
        bytes += (double)game->emulator.bytes;
        played += clock_now() - game->first_began;
        memory = greater(memory, proportional_megabytes(game));
        paused += column_of(game, "? help") < 0;
    }
    for (Game *game = games; game < games + CROWD; game++)
        cpu += close_and_charge(game);
    report(cpu / scale / played * 100, "%", 0.91, "share of a core that a game takes, mean");
    report(paused, "", 5, "  games that were not in play at the end");
    if (path_is_folder("/proc/self"))
        report(memory, "MB", 3, "proportional memory of a game, most");
    note(bytes / CROWD / duration, "kB/s", "output of a game, mean");
}

/* From when a step shows on the mover's screen to when it shows on the observer's. */
static void measure_ghost(void)
{
    Game *mover = &games[MOVER], *observer = &games[OBSERVER];
    Samples lags = {0};
    for (int i = 0; i < 2 * ASKINGS; i++) {
        carry_for(250);
        int head = column_of(mover, "@"), name = column_of(observer, "player");
        Millis moved = 0, seen = 0, end = clock_now() + PATIENCE_MS;
        for (type(mover, i % 2 ? "," : "."); moved == 0 || seen == 0; carry()) {
            require(clock_now() < end, "the ghost never moved");
            if (moved == 0 && column_of(mover, "@") != head)
                moved = clock_now();
            if (seen == 0 && column_of(observer, "player") != name)
                seen = clock_now();
        }
        LIST_PUSH(lags, seen - moved);
    }
    report(percentile_of(&lags, 1), "ms", 100, "a live ghost is behind by, most");
}

static void measure_boards(void)
{
    Game *reader = &games[READER];
    Samples overall = {0}, level = {0};
    await(reader, "sss", "> Boards");
    double scale = 0;
    for (int i = 0; i < ASKINGS; i++) {
        LIST_PUSH(overall, await(reader, "\r", " won"));
        carry_for(100);
        LIST_PUSH(level, await(reader, "d", "r races"));
        await(reader, "p", "> Boards");
        scale += carry_and_sample(500) / ASKINGS;
    }
    report(close_and_charge(reader) / scale, "ms", 450,
           "a visit that asks for both boards %d times", ASKINGS);
    note(percentile_of(&overall, 1), "ms", "  longest wait for the overall one on this machine");
    note(percentile_of(&level, 1), "ms", "  longest wait for a level's");
}

int main(int count, char **arguments)
{
    void *scratch;
    require(getenv("GULCH") && getenv("GULCH_SOURCE") && scratch_enter(&scratch) == 0,
            "usage: GULCH=PROGRAM GULCH_SOURCE=TREE bench_arcade [SECONDS]");
    double load = NAN;
    getloadavg(&load, 1);
    setvbuf(stdout, NULL, _IOLBF, 0);
    prepare();
    note(load, "", "load average before");
    for (int i = 0; i < GAMES; i++)
        start(i, i == MOVER || i == OBSERVER ? "pair" : NULL);
    for (int i = 0; i < READER; i++) {
        await(&games[i], "\r\r", "deaths"); /* past the story */
        games[i].began = games[i].first_began = i < CROWD ? clock_now() : 0;
        carry_for(30);
    }
    measure_ghost();
    measure_boards();
    measure_crowd(1000 * (count > 1 ? strtod(arguments[1], NULL) : 20));
    pty_close(&games[MOVER].pty);
    pty_close(&games[OBSERVER].pty);
    scratch_leave(&scratch);
    return report_status();
}
