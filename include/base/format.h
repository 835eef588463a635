/* The numbers of the file formats.
 *
 * Levels, campaigns, tapes and replays share one number, and a world plays by the rules of its
 * level's. A row that a later format adds to a table says so in its `since`; 0 there means always.
 * Saves and configuration are numbered on their own, in data/. */
#ifndef GULCH_BASE_FORMAT_H
#define GULCH_BASE_FORMAT_H

enum { FORMAT_1 = 1, FORMAT_2 = 2, FORMAT_NEWEST = FORMAT_2 };

#endif
