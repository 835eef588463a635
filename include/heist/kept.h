/* The heists that have a record in the save. A record belongs to the level's text, which its best
 * run holds, so it can be played again whatever its seed makes in a later release. */
#ifndef GULCH_HEIST_KEPT_H
#define GULCH_HEIST_KEPT_H

#include "data/progress.h"
#include "heist/maker.h"

/* Only so many, lest the save grow for ever. */
enum { HEISTS_KEPT = 50 };

/* What follows "gulch" to play a heist, such as "daily 2026-12-29". */
typedef struct {
    char text[56];
} HeistCommand;

HeistCommand heist_command(const HeistOrder *order);
HeistCommand heist_command_of_day(Day day);

typedef struct {
    HeistCommand command;
    char key[sizeof(HeistCommand) + 16]; /* of its record */
} KeptHeist;

KeptHeist kept_heist(HeistCommand command, const Replay *heist);

/* The latest to be won for the first time comes first. The caller's to free. */
typedef LIST(KeptHeist) KeptHeists;
KeptHeists kept_heists(const Progress *progress);

/* Its best run. False if it has none, as after only assisted wins. */
bool kept_heist_load(const Progress *progress, const KeptHeist *kept, Replay *heist);

/* Forgets the oldest of too many. */
void kept_heists_trim(Progress *progress);

#endif
