/* Globals and states that do not exist. */
#include "lua/keys.h"
#include "lua/sandbox.h"
#include "script/lint.h"

#include <string.h>

typedef struct {
    const char *name, *member; /* `member` is NULL unless the name is a library's */
    char message[320];         /* stays empty if the global exists */
} Question;

static int ask_global(lua_State *L)
{
    Question *question = lua_touserdata(L, 1);
    lua_pushglobaltable(L);
    lua_pushstring(L, question->name);
    if (lua_rawget(L, -2) == LUA_TNIL) {
        sandbox_explain_global(L, question->name, question->message, sizeof question->message);
    } else if (question->member && lua_getfield(L, -1, question->member) == LUA_TNIL) {
        Guess guess = guess_start(question->member);
        int library = lua_gettop(L) - 1;
        TABLE_EACH (L, library)
            if (lua_type(L, -2) == LUA_TSTRING)
                guess_offer(&guess, lua_tostring(L, -2));
        snprintf(question->message, sizeof question->message, "unknown function '%s.%s' (%s)",
                 question->name, question->member, guess_advice(&guess, "see gulch-enemy(5)"));
    }
    return 0;
}

void lint_globals(Linter *linter, const Node *node)
{
    if (!linter->knows_globals || !node->is_variable || node->local ||
        *lint_name(&linter->assigned, node))
        return;
    Word name = node_word(node), member = node_word(node + 2);
    Question question = {.name = name.text};
    if (node_is(node, "math string table utf8") && node_is(node + 1, ".") &&
        node_is(node + 3, "(") && !*lint_name(&linter->assigned, node + 2))
        question.member = member.text;
    Error ignored;
    if (species_call(linter->species, NULL, ask_global, &question, &ignored) && question.message[0])
        lint_complain(linter, node, "%s", question.message);
}

/* Unless `is_loaded`, the states that are only written count too. */
static void check_state(Linter *linter, const Node *name, bool is_loaded)
{
    const Species *species = linter->species;
    Word word = node_word(name);
    if (species_state(species, word.text))
        return;
    Guess guess = guess_start(word.text);
    LIST_EACH (State *const, state, species->states)
        if ((*state)->place.file || !species->broken)
            guess_offer(&guess, (*state)->name);
    for (int i = 0; !is_loaded && i < linter->state_names.count; i++) {
        Word other = node_word(linter->state_names.items[i]);
        if (strcmp(other.text, word.text) == 0)
            return;
        if (!species_state(species, other.text))
            guess_offer(&guess, other.text);
    }
    lint_complain(linter, name, "unknown state '%s' (%s)", word.text,
                  guess_advice(&guess, "define it with state"));
}

/* A string that a callback returns is a state's name. */
static void check_return(Linter *linter, const Node *node)
{
    int uses = lint_uses(linter, node->function);
    if (!(uses & USED_AS_CALLBACK & ~(1 << ON_EXIT | 1 << CAN_USE)) ||
        (linter->source->is_module && !(uses & USED_FOR_SURE)))
        return;
    TERM_EACH(term, node_returned(node))
    if (node_is_text_term(term) && !node_is(term + 1, "and"))
        check_state(linter, term, (uses & USED_FOR_SURE) && !linter->species->broken);
}

void lint_states(Linter *linter, const Node *node)
{
    if (!linter->knows_states)
        return;
    if (node_is(node, "return"))
        check_return(linter, node);
    /* The rules of a script that has loaded have been linked already. */
    if (linter->species->broken && !node->function && node_is(node, "when once after") &&
        lint_api(linter, node) && node_is_text(node_argument(node + 1, 2)))
        check_state(linter, node_argument(node + 1, 2), false);
}
