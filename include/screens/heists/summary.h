/* What the results say of a heist. */
#ifndef GULCH_SCREENS_HEISTS_SUMMARY_H
#define GULCH_SCREENS_HEISTS_SUMMARY_H

#include "heist/kept.h"
#include "screens/play/attempt.h"

/* Adds a line to the attempt's summary. */
void summary_add(Attempt *attempt, const char *format, ...) PRINTF_LIKE(2, 3);

/* Saves the day as won, and tells the streak. */
void summary_add_day(Attempt *attempt, Day day);

/* Adds a line to paste to a friend, which is printed again at exit: the text, and how the win went.
 * After a command, that is a comment, so the friend can paste the whole line into a shell. */
void summary_add_share(Attempt *attempt, const char *text);
void summary_add_command(Attempt *attempt, HeistCommand command);

#endif
