/* Enemy parameters as Lua values and as the text of a legend. */
#ifndef GULCH_SCRIPT_PARAM_VALUES_H
#define GULCH_SCRIPT_PARAM_VALUES_H

#include "script/species.h"

/* Offers the names that Lua knows the parameters by. */
void param_offer_names(Guess *guess);

/* Among the parts of a group of parameters, such as vision. */
Guess param_guess_part(const char *group, const char *part);

/* Sets the parameter `key` from a value. False if there is no such parameter; a wrong value raises.
 */
bool param_read(lua_State *L, const char *key, int index, Overrides *overrides);

void param_push(lua_State *L, const Field *field, const Params *params);

/* Sets a parameter from a legend's text. */
bool param_parse(Scripts *scripts, const Field *field, const Setting *setting, Overrides *overrides,
                 Error *error);

#endif
