/* Routes as lists of cells. An enemy goes to the nearest of each digit that its route names, so
 * this chooses digits by which it means the cells given, and nobody else is led astray. */
#ifndef GULCH_EDIT_WAYPOINTS_H
#define GULCH_EDIT_WAYPOINTS_H

#include "edit/things.h"

/* Gives the enemy there a route through the cells, and takes away the waypoints of its old one that
 * nobody else uses. It may have changed the document if it fails. */
bool waypoints_set_route(Document *document, Cell enemy, const CellList *stops, Error *error);

#endif
