/* What the tests of a running game share: a level, and how to tell what the screen shows. */
#ifndef GULCH_TESTS_GAME_H
#define GULCH_TESTS_GAME_H

#include "session.h"

#define SHOWN_ON_TITLE "Quit"
#define SHOWN_IN_PLAY "deaths 0"
#define SHOWN_WHEN_PAUSED "Paused"
#define SHOWN_WHEN_WON "Level complete"

/* Two walls with a floor between them. It fits the smallest screen, so the camera never moves. */
#define YARD_MAP                                                                                   \
    "[map]\n"                                                                                      \
    "#                                                #\n"                                         \
    "#                                                #\n"                                         \
    "#                                                #\n"                                         \
    "#                       @                        #\n"                                         \
    "##################################################\n"
#define YARD "name = The Yard\n" YARD_MAP

enum { YARD_HALF_WIDTH = 24 };

/* Plays `level` from the file test.level, and waits for it to show. `options` may be NULL. */
Session *game_play(const char *level, const char *const *options, Setup setup);

/* Where the player's head is; a column of -1 if it is not shown. */
VTermPos game_player(Session *session);

/* Waits until the level's clock has gone on by half a second. */
void game_let_run(Session *session);

/* Waits for the pause menu, and for the keyboard to be given back. */
void game_expect_paused(Session *session);

/* Makes `folder` an installation of its own, whose campaign is `level` and then the yard. */
void game_install(const char *folder, const char *level);

/* Runs a line of shell to its end, apart from any session, and returns whether it succeeded. */
bool game_shell(const char *line);

#endif
