/* Routes as lists of cells. An enemy goes to the nearest of each digit that its route names, so
 * this chooses digits by which it means the cells given, and nobody else is led astray. A function
 * that fails may have changed the document. */
#ifndef GULCH_EDIT_WAYPOINTS_H
#define GULCH_EDIT_WAYPOINTS_H

#include "edit/things.h"

/* Gives the enemy there a route through the cells, and takes away the waypoints of its old one that
 * nobody else uses. */
bool waypoints_set_route(Document *document, Cell enemy, const CellList *stops, Error *error);

/* Replaces `stops` with the cells that an enemy so defined would go to, if the block were the whole
 * map. They are none unless it has them all. */
void waypoints_find(const Block *block, Cell enemy, const char *definition, CellList *stops);

/* Puts such an enemy on the map, with those stops. It keeps the digits that it can, and `liked` is
 * as thing_letter takes it. */
bool waypoints_put_enemy(Document *document, Cell enemy, const char *definition, char liked,
                         const CellList *stops, Error *error);

#endif
