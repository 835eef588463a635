#include "edit/analyst.h"

#include "edit/scrubber.h"
#include "edit/things.h"
#include "heist/room.h"
#include "solve/review.h"

#include <string.h>
#include <unistd.h>

enum { MOST_BEAT_TURNS = 500000 }; /* of enemies, in all */

typedef struct {
    FILE *out;
    pid_t parent;
    const char *path;
    Block map;
    const Level *level; /* or NULL */
    RemarkList remarks;
    Severity severity; /* of those being reported */
} Analyst;

static void send(const Analyst *analyst, Sent sent, const void *bytes, size_t size)
{
    fwrite(&(Envelope){size, sent}, sizeof(Envelope), 1, analyst->out);
    if (size)
        fwrite(bytes, size, 1, analyst->out);
    fflush(analyst->out);
}

#define SEND_LIST(analyst, sent, list)                                                             \
    send(analyst, sent, (list).items, (size_t)(list).count * sizeof *(list).items)

/* What is wrong with a line of the legend shows where its letter first stands, and what is wrong
 * with the goal at the first exit. */
static Cell cell_of_line(const Analyst *analyst, ErrorParts parts)
{
    const Level *level = analyst->level;
    Cell cell = {0, -1};
    if (!level || !parts.line)
        return cell;
    if (parts.line >= level->map_line)
        return (Cell){int_max(parts.column - 1, 0), parts.line - level->map_line};
    for (int i = 0; i < LEVEL_LETTERS; i++)
        if (level->legend[i].place.line == parts.line)
            block_find(&analyst->map, LETTERS[i], &cell);
    if (parts.line == level->goal_line)
        block_find(&analyst->map, TILE_TYPES[TILE_EXIT].glyph, &cell);
    return cell;
}

static void add_remark(void *context, const Error *error)
{
    static const char WARNING[] = "warning: ";
    Analyst *analyst = context;
    ErrorParts parts = error_parts(error);
    bool is_own = (size_t)parts.file_length == strlen(analyst->path) &&
                  strncmp(error->text, analyst->path, strlen(analyst->path)) == 0;
    Remark remark = {analyst->severity, is_own ? cell_of_line(analyst, parts) : (Cell){0, -1}};
    const char *name = error->text + parts.file_length;
    while (name > error->text && name[-1] != '/')
        name--;
    if (strncmp(parts.message, WARNING, strlen(WARNING)) == 0)
        parts.message += strlen(WARNING);
    if (remark.cell.row >= 0)
        snprintf(remark.text, sizeof remark.text, "%.250s", parts.message);
    else if (is_own && parts.line)
        snprintf(remark.text, sizeof remark.text, "line %d: %.230s", parts.line, parts.message);
    else
        snprintf(remark.text, sizeof remark.text, "%.250s", name);
    LIST_PUSH(analyst->remarks, remark);
}

/* One that no heist can use is still a level, and can be played. */
static void check_room(CheckWorld *check, const Text *text)
{
    Room room;
    Error error;
    Reporter warnings = findings_warnings(&check->findings);
    if (room_parse(&room, text, &error))
        room_free(&room);
    else
        warnings.report(warnings.context, &error);
}

/* A script may give the win too. */
static bool may_be_won(const CheckWorld *check)
{
    bool may = check->level->has_exit;
    LIST_EACH (const Script, script, check->library.scripts)
        may |= strstr(script->text.data, "win(") || strstr(script->text.data, "win (");
    return may || check->level->script.name;
}

/* Returns how far a proof can go. */
static ProofState check(Analyst *analyst, const RunOptions *options, const LevelFile *file,
                        const Text *text)
{
    CheckWorld check = {0};
    if (check_world_open_level(&check, options, file, text))
        check_world_examine(&check);
    if (!check.findings.errors && room_recognise(text))
        check_room(&check, text);
    analyst->level = check.level;
    for (analyst->severity = REMARK_ERROR; analyst->severity <= REMARK_WARNING; analyst->severity++)
        LIST_EACH (const Finding, finding, check.findings.list)
            if (finding->is_warning == (analyst->severity == REMARK_WARNING))
                add_remark(analyst, &finding->error);
    ProofState state = PROOF_IMPOSSIBLE;
    if (check.level && !check.findings.errors)
        state = may_be_won(&check) ? PROOF_SEARCHING : PROOF_NO_EXIT;
    analyst->level = NULL;
    check_world_close(&check);
    return state;
}

static void send_beats(const Analyst *analyst, const RunOptions *options, const LevelFile *file,
                       const Text *text)
{
    Scrubber scrubber = {0};
    Table known = {0};
    CellList cells = {0};
    scrubber_open(&scrubber, options, file, text);
    for (int turns = 0; turns < MOST_BEAT_TURNS && scrubber_seek(&scrubber, SCRUBBER_TICKS);) {
        LIST_EACH (Enemy *const, enemy, scrubber.check.world->enemies) {
            const Params *params = &(*enemy)->params;
            Cell feet = cell_of_feet((*enemy)->body.position);
            if ((params->body == BODY_WALKER || params->route.count) &&
                !(*table_at(&known, hash_int(hash_int(0, feet.column), feet.row)))++)
                LIST_PUSH(cells, feet);
            turns++;
        }
    }
    SEND_LIST(analyst, SENT_BEATS, cells);
    LIST_FREE(cells);
    table_free(&known);
    scrubber_close(&scrubber);
}

static Proof proof_of(const Verdict *verdict)
{
    SolveOutcome outcome = verdict->wins[WIN_ANY].outcome;
    ProofState state = outcome == SOLVE_WON         ? PROOF_WON
                       : outcome == SOLVE_SEARCHING ? PROOF_SEARCHING
                                                    : PROOF_NO_WIN;
    return (Proof){state, false, verdict->wins[WIN_UNSEEN].outcome == SOLVE_WON, verdict->par,
                   verdict->closest};
}

static void send_verdict(const Analyst *analyst, const Verdict *verdict, Proof proof)
{
    const Level *level = analyst->level;
    CellList cells = {0};
    for (int i = 0; i < level->columns * level->rows; i++)
        if (verdict->route[i])
            LIST_PUSH(cells, (Cell){i % level->columns, i / level->columns});
    SEND_LIST(analyst, SENT_REACH, cells);
    SEND_LIST(analyst, SENT_WIN, verdict->wins[verdict->hardest].buttons);
    send(analyst, SENT_PROOF, &proof, sizeof proof);
    LIST_FREE(cells);
}

/* Whoever shows the proof is woken only when there is news of what kind of win there is. */
static void prove(Analyst *analyst, Run *run)
{
    Review *review =
        review_open(run->world, REVIEW_DEFAULT_EFFORT, (size_t)SOLVE_DEFAULT_MEGABYTES << 20);
    const Verdict *verdict = review_verdict(review);
    analyst->level = run->level;
    run->muted = true;
    for (Proof told = {0}; review_work(review) && getppid() == analyst->parent;) {
        Proof proof = proof_of(verdict);
        if (proof.state != told.state || proof.unseen != told.unseen)
            send_verdict(analyst, verdict, told = proof);
    }
    run->muted = false;
    review_play_wins(review);
    Proof proof = proof_of(verdict);
    proof.is_final = true;
    proof.state = run->faults.count ? PROOF_IMPOSSIBLE : proof.state;
    analyst->severity = REMARK_ERROR;
    LIST_EACH (const Error, fault, run->faults)
        add_remark(analyst, fault);
    analyst->severity = REMARK_ADVICE;
    if (proof.state == PROOF_WON)
        review_report(review, &(Reporter){add_remark, analyst});
    SEND_LIST(analyst, SENT_REMARKS, analyst->remarks);
    send_verdict(analyst, verdict, proof);
    review_close(review);
}

void analyst_work(FILE *out, const RunOptions *options, const LevelFile *file, const Buffer *bytes)
{
    Document document;
    document_open(&document, bytes);
    Analyst analyst = {out, getppid(), file->path, grid_read_all(&document)};
    document_close(&document);
    Proof proof = {PROOF_IMPOSSIBLE, true};
    Text text = {0};
    Error error;
    if (text_decode(&text, file->path, buffer_text(bytes), bytes->length, &error))
        proof.state = check(&analyst, options, file, &text);
    else
        add_remark(&analyst, &error);
    SEND_LIST(&analyst, SENT_REMARKS, analyst.remarks);
    send_beats(&analyst, options, file, text.data ? &text : NULL);
    Run *run = proof.state == PROOF_SEARCHING ? analyst_open_run(options, file, bytes, NULL, &error)
                                              : NULL;
    if (run)
        prove(&analyst, run);
    else
        send(&analyst, SENT_PROOF, &proof, sizeof proof);
    run_close(run);
    text_free(&text);
    block_free(&analyst.map);
    LIST_FREE(analyst.remarks);
}

Run *analyst_open_run(const RunOptions *options, const LevelFile *file, const Buffer *bytes,
                      const Cell *start, Error *error)
{
    Replay replay = {.seed = options->seed};
    if (!text_decode(&replay.level, file->path, buffer_text(bytes), bytes->length, error))
        return NULL;
    folders_search_path(options, file, &replay.library);
    Run *run = run_start(&replay, NULL, error);
    if (run && run->faults.count) {
        *error = run->faults.items[0];
        run_close(run);
        return NULL;
    }
    if (run && start) {
        world_put_player(run->world, cell_feet(*start));
        run->world->tally.checkpoint = run->world->player.body.position;
    }
    return run;
}
