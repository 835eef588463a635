/* Checked arguments. Whatever enters C through these is finite and in range, or an error. */
#ifndef GULCH_SCRIPT_VALUES_H
#define GULCH_SCRIPT_VALUES_H

#include "script/vm.h"

/* `what` names the value in the error. */
double value_number(lua_State *L, int index, const char *what, double low, double high);

/* A string of 1 to NAME_MAX_LENGTH printable bytes. */
const char *value_name(lua_State *L, int index, const char *what);

/* A string of one printable character. */
uint32_t value_glyph(lua_State *L, int index);

/* The glyph of a tile. */
Tile value_tile(lua_State *L, int index);

/* Anything with x and y. */
typedef struct {
    Vec feet, aim; /* the same for a plain point; a body is aimed at by its centre */
    Vec velocity;
    const Body *body; /* NULL for a plain point */
} Spot;

Spot value_spot(lua_State *L, int index);
void value_push_point(lua_State *L, Vec point);

/* A whole number becomes an integer, so that hp prints as 2 and not as 2.0. */
void value_push_number(lua_State *L, double number);

/* Sets one field from a value, or says what is wrong with it. */
bool value_to_field(lua_State *L, int index, const Field *field, void *record, Error *error);

/* Reads an optional table of options into the record. The caller reads any FIELD_OTHER. */
void value_options(lua_State *L, int index, const Field *table, void *record);

#endif
