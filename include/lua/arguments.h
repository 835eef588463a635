/* Checked arguments. Whatever enters C through these is finite and in range, or an error. */
#ifndef GULCH_LUA_ARGUMENTS_H
#define GULCH_LUA_ARGUMENTS_H

#include "base/field.h"
#include "lua/vm.h"

/* `what` names the value in the error. */
double arg_number(lua_State *L, int index, const char *what, double low, double high);

/* A string of 1 to NAME_MAX_LENGTH printable bytes. */
const char *arg_name(lua_State *L, int index, const char *what);

/* A string of one printable character. */
uint32_t arg_glyph(lua_State *L, int index);

/* A whole number becomes an integer, so that hp prints as 2 and not as 2.0. */
void push_number(lua_State *L, double number);

/* Sets one field from a value, or says what is wrong with it. */
bool arg_to_field(lua_State *L, int index, const Field *field, void *record, Error *error);

/* Reads an optional table of options into the record. The caller reads any FIELD_OTHER. */
void arg_options(lua_State *L, int index, const Field *table, void *record);

#endif
