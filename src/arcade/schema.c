#include "arcade/schema.h"

#define OR_ADD                                                                                     \
    "ON CONFLICT DO UPDATE SET levels = levels + excluded.levels, ticks = ticks + excluded.ticks;"
#define ADD_NEW_RUN                                                                                \
    "INSERT INTO totals SELECT new.player, unseen, 1, new.ticks FROM boards "                      \
    "WHERE id = new.board AND counted AND NOT new.hidden " OR_ADD
#define TAKE_OLD_RUN                                                                               \
    "UPDATE totals SET levels = levels - 1, ticks = ticks - old.ticks WHERE player = old.player "  \
    "AND NOT old.hidden AND unseen = (SELECT unseen FROM boards WHERE id = old.board AND counted);"

/* ISO C promises only shorter strings, and every compiler takes these. */
#pragma GCC diagnostic ignored "-Woverlength-strings"

/* Dates are seconds since 1970, and a version is the 64 bits of a hash. */
static const char FIRST_TABLES[] =
    /* An id is never used again, so a visit that outlives its account writes to no other. */
    "CREATE TABLE players ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  name TEXT NOT NULL UNIQUE COLLATE NOCASE,"
    "  banned INTEGER NOT NULL DEFAULT 0,"
    "  unlisted INTEGER NOT NULL DEFAULT 0,"
    "  last_visit INTEGER NOT NULL DEFAULT (unixepoch()));"
    "CREATE INDEX banned_players ON players (id) WHERE banned;"

    "CREATE TABLE keys ("
    "  key TEXT PRIMARY KEY,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE) WITHOUT ROWID;"
    "CREATE INDEX keys_by_player ON keys (player);"

    /* A code to resume with never expires. */
    "CREATE TABLE codes ("
    "  code TEXT PRIMARY KEY,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  expires INTEGER) WITHOUT ROWID;"
    "CREATE INDEX codes_by_player ON codes (player);"
    "CREATE TABLE wrong_codes (address TEXT NOT NULL, expires INTEGER NOT NULL);"

    /* These three hold the game's own texts, so they need no change when those gain a field. */
    "CREATE TABLE options ("
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  name TEXT NOT NULL,"
    "  line TEXT NOT NULL,"
    "  PRIMARY KEY (player, name)) WITHOUT ROWID;"
    "CREATE TABLE saves ("
    "  player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,"
    "  text TEXT NOT NULL);"
    "CREATE TABLE bests ("
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  record TEXT NOT NULL,"
    "  version INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  preamble INTEGER NOT NULL REFERENCES preambles,"
    "  tape TEXT NOT NULL,"
    "  UNIQUE (player, record, version, ticks));"

    /* A replay is a preamble, which holds a level and its scripts, followed by a tape. */
    "CREATE TABLE preambles (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);"

    /* `scripts` has the names of those that its level starts with, a line each. */
    "CREATE TABLE boards ("
    "  id INTEGER PRIMARY KEY,"
    "  level TEXT NOT NULL,"
    "  version INTEGER NOT NULL,"
    "  unseen INTEGER NOT NULL,"
    "  scripts TEXT NOT NULL,"
    "  counted INTEGER NOT NULL DEFAULT 0,"
    "  UNIQUE (level, version, unseen));"
    /* Of equal times, the lower id came first. */
    "CREATE TABLE runs ("
    "  id INTEGER PRIMARY KEY AUTOINCREMENT,"
    "  board INTEGER NOT NULL REFERENCES boards,"
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  ticks INTEGER NOT NULL,"
    "  hidden INTEGER NOT NULL DEFAULT 0,"
    "  played INTEGER NOT NULL DEFAULT (unixepoch()),"
    "  preamble INTEGER NOT NULL REFERENCES preambles,"
    "  tape TEXT NOT NULL);"
    "CREATE INDEX runs_by_time ON runs (board, hidden, ticks, id, player);"
    "CREATE INDEX runs_by_player ON runs (player, hidden, board, ticks);"
    "CREATE VIEW shown_runs AS SELECT id, board, player, ticks FROM runs"
    "  WHERE hidden = 0 AND player NOT IN (SELECT id FROM players WHERE banned);"

    /* The triggers keep these as the sums of the runs, but for hidden ones, on counted boards. */
    "CREATE TABLE totals ("
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  unseen INTEGER NOT NULL,"
    "  levels INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  PRIMARY KEY (player, unseen)) WITHOUT ROWID;"
    "CREATE INDEX totals_in_order ON totals (unseen, levels DESC, ticks, player);"
    "CREATE VIEW shown_totals AS SELECT * FROM totals"
    "  WHERE levels > 0 AND player NOT IN (SELECT id FROM players WHERE banned);"
    "CREATE TRIGGER run_added AFTER INSERT ON runs BEGIN " ADD_NEW_RUN "END;"
    "CREATE TRIGGER run_removed AFTER DELETE ON runs BEGIN " TAKE_OLD_RUN "END;"
    "CREATE TRIGGER run_changed AFTER UPDATE ON runs BEGIN " TAKE_OLD_RUN ADD_NEW_RUN "END;"
    "CREATE TRIGGER board_changed AFTER UPDATE OF counted ON boards BEGIN"
    "  INSERT INTO totals SELECT player, new.unseen, new.counted - old.counted,"
    "  ticks * (new.counted - old.counted) FROM runs WHERE board = new.id AND hidden = 0 " OR_ADD
    "END;"

    "PRAGMA application_id = 0x676c6368;"
    "PRAGMA user_version = 1;";

/* A run stays on the board that it was played on, and may also stand on others. The columns
 * `scripts` and `counted` of the boards are of no more use. */
static const char ENTRIES[] =
    "DROP TRIGGER run_added; DROP TRIGGER run_removed; DROP TRIGGER run_changed;"
    "DROP TRIGGER board_changed; DROP VIEW shown_runs; DROP VIEW shown_totals; DROP TABLE totals;"

    /* Whether a run's buttons still win on another version of its level. */
    "CREATE TABLE verdicts ("
    "  run INTEGER NOT NULL REFERENCES runs ON DELETE CASCADE,"
    "  board INTEGER NOT NULL REFERENCES boards,"
    "  stands INTEGER NOT NULL,"
    "  PRIMARY KEY (run, board)) WITHOUT ROWID;"

    /* An overall board has no level, and sums these. */
    "CREATE TABLE parts ("
    "  board INTEGER NOT NULL REFERENCES boards,"
    "  overall INTEGER NOT NULL REFERENCES boards,"
    "  PRIMARY KEY (board, overall)) WITHOUT ROWID;"

    /* Each player's row on each board, which arcade/board.c works out from the tables above. */
    "CREATE TABLE entries ("
    "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
    "  board INTEGER NOT NULL REFERENCES boards,"
    "  levels INTEGER NOT NULL,"
    "  ticks INTEGER NOT NULL,"
    "  run INTEGER NOT NULL,"
    "  PRIMARY KEY (player, board)) WITHOUT ROWID;"
    "INSERT OR IGNORE INTO entries SELECT player, board, 1, ticks, id FROM runs"
    "  WHERE hidden = 0 ORDER BY player, board, ticks, id;"
    "CREATE INDEX entries_in_order ON entries (board, levels DESC, ticks, run);"
    "CREATE VIEW shown_entries AS SELECT * FROM entries"
    "  WHERE player NOT IN (SELECT id FROM players WHERE banned);"

    /* One row, of what the last visit played. The pack is '' for the installed campaign. */
    "CREATE TABLE hosted (pack TEXT NOT NULL, seed INTEGER NOT NULL);"

    "CREATE INDEX certificates ON keys (key) WHERE key GLOB '*-cert-v01@*';";

/* A day is counted from 1970-01-01. */
static const char DAILIES[] = "CREATE TABLE dailies ("
                              "  day INTEGER PRIMARY KEY,"
                              "  secret INTEGER NOT NULL,"
                              "  preamble INTEGER NOT NULL REFERENCES preambles,"
                              "  proof TEXT NOT NULL);"

                              /* The lower id came first. Only a try that was left has a replay. */
                              "CREATE TABLE first_tries ("
                              "  id INTEGER PRIMARY KEY,"
                              "  player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,"
                              "  day INTEGER NOT NULL REFERENCES dailies,"
                              "  state INTEGER NOT NULL,"
                              "  claim INTEGER NOT NULL UNIQUE,"
                              "  pauses INTEGER NOT NULL DEFAULT 0,"
                              "  preamble INTEGER REFERENCES preambles,"
                              "  tape TEXT,"
                              "  UNIQUE (player, day));"

                              "CREATE TABLE key_marks ("
                              "  day INTEGER NOT NULL REFERENCES dailies,"
                              "  mark INTEGER NOT NULL,"
                              "  PRIMARY KEY (day, mark)) WITHOUT ROWID;";

const SchemaStep SCHEMA_STEPS[] = {
    {"players", FIRST_TABLES}, {"entries", ENTRIES}, {"dailies", DAILIES}};
