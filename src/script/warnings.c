/* What is probably a mistake in a level's scripts and its legend, though all of it would run. */
#include "base/table.h"
#include "script/api.h"
#include "script/sources.h"
#include "script/vars.h"
#include "sim/signals.h"

#include <string.h>

static void warn_of_entry(Species *species, const LegendEntry *entry, const Reporter *warnings)
{
    LIST_EACH (const Setting, setting, entry->settings)
        if (rules_find_field(species->vm.rules, PARAM_FIELDS, setting->key) &&
            vars_has_default(species, setting->key))
            report_at(
                warnings, setting->key_place,
                "warning: '%s' is both a parameter and a var of %s, and this sets only the parameter (write vars.%s=... for the var)",
                setting->key, entry->name, setting->key);
}

void scripts_warn_of_legend(Scripts *scripts, const Reporter *warnings)
{
    const LegendEntry *legend = scripts->world->level->legend;
    for (const LegendEntry *entry = legend; entry < legend + LEVEL_LETTERS; entry++)
        LIST_EACH (Species *, species, scripts->species)
            if (entry->name && !(*species)->broken &&
                strcmp((*species)->kind.name, entry->name) == 0)
                warn_of_entry(*species, entry, warnings);
}

/* The kind that a call such as enemies("guard") asks about, if it is written there. */
static const Node *kind_asked(const Node *call)
{
    if (call->token.type != TOKEN_WORD || !node_opens_call(call + 1) || call->local)
        return NULL;
    bool is_method = node_is(call - 1, ":");
    const ApiEntry *entry =
        is_method || call->is_variable ? api_find(node_word(call).text, is_method) : NULL;
    const Node *kind = entry && entry->kind_at ? node_argument(call + 1, entry->kind_at) : NULL;
    return node_is_text(kind) ? kind : NULL;
}

static void warn_of_kinds(Scripts *scripts, const Outline *outline, const Reporter *warnings)
{
    OUTLINE_EACH(node, outline)
    {
        const Node *kind = kind_asked(node);
        Error error;
        if (kind && !species_find(scripts, node_word(kind).text, (Place){0}, &error))
            report_at(warnings, (Place){outline->text.path, kind->token.line, 0},
                      "warning: this finds nobody, since %s", error.text);
    }
}

void scripts_warn_of_kinds(Scripts *scripts, const Reporter *warnings)
{
    /* By index, because a kind that exists is loaded. */
    for (int i = 0; i < scripts->species.count; i++) {
        Sources sources = sources_gather(scripts->species.items[i], NULL);
        LIST_EACH (const Source, source, sources.files)
            warn_of_kinds(scripts, &source->outline, warnings);
        sources_free(&sources);
    }
}

static bool sets_var(const LegendEntry *entry, const char *name)
{
    LIST_EACH (const Setting, setting, entry->settings) {
        const char *dot = strchr(setting->key, '.');
        if (name_equal(dot ? dot + 1 : setting->key, name))
            return true;
    }
    return false;
}

/* Whether a string is the default of a var that the legend sets for each of that kind on the map.
 */
static bool is_unused_default(const Species *species, const Node *string)
{
    if (!node_is(string - 1, "=") || !node_is(string->parent, "{") ||
        !node_is(string->parent - 2, "vars"))
        return false;
    bool placed = false;
    LIST_EACH (const Placement, placement, species->scripts->world->level->enemies) {
        if (strcmp(placement->entry->name, species->kind.name) != 0)
            continue;
        if (!sets_var(placement->entry, node_word(string - 2).text))
            return false;
        placed = true;
    }
    return placed;
}

/* What might be raised as a signal. */
typedef struct {
    Word word;
    bool is_part; /* of a name that a script puts together */
} Mention;

typedef LIST(Mention) Mentions;

static void note_strings(Species *species, Mentions *mentions)
{
    Sources sources = sources_gather(species, NULL);
    LIST_EACH (const Source, source, sources.files) {
        OUTLINE_EACH(node, &source->outline)
        {
            if (node->token.type != TOKEN_STRING || is_unused_default(species, node))
                continue;
            Mention mention = {node_word(node), node_is(node - 1, "..") || node_is(node + 1, "..")};
            char *format = strchr(mention.word.text, '%');
            if (format)
                *format = '\0';
            mention.is_part = (mention.is_part || format) && species->kind.raises_signals;
            LIST_PUSH(*mentions, mention);
        }
    }
    sources_free(&sources);
}

static bool might_be_raised(const Level *level, const Mentions *mentions, Guess *signal)
{
    LIST_EACH (const Mention, mention, *mentions)
        if (mention->is_part ? strstr(signal->typed, mention->word.text) != NULL
                             : strcmp(signal->typed, mention->word.text) == 0)
            return true;
    LIST_EACH (const Placement, placement, level->enemies) {
        LIST_EACH (const Setting, setting, placement->entry->settings) {
            if (name_equal(setting->key, "appears"))
                continue;
            if (strcmp(setting->value, signal->typed) == 0)
                return true;
            guess_offer(signal, setting->value);
        }
    }
    return false;
}

typedef struct {
    const Level *level;
    const Reporter *warnings;
    Mentions mentions;
    Table tried;
} SignalCheck;

static void check_signal(SignalCheck *check, const char *name, Place place, const char *outcome)
{
    if (!name || (*table_at(&check->tried, hash_string(0, name)))++)
        return;
    Guess signal = guess_start(name);
    if (!might_be_raised(check->level, &check->mentions, &signal))
        report_at(check->warnings, place, "warning: nothing raises the signal '%s', so %s (%s)",
                  name, outcome,
                  signal.best[0] ? guess_advice(&signal, "")
                                 : "name it in the legend of what should raise it");
}

static void check_sign(SignalCheck *check, const char *text, Cell cell)
{
    for (; text && *text; text++) {
        SignMark mark = sign_mark_at(text);
        if (mark.length)
            check_signal(check, mark.signal, level_place(check->level, cell),
                         "this sign never changes");
    }
}

void scripts_warn_of_signals(Scripts *scripts, const Reporter *warnings)
{
    const Level *level = scripts->world->level;
    SignalCheck check = {level, warnings};
    LIST_EACH (Species *, species, scripts->species)
        note_strings(*species, &check.mentions);
    check_signal(&check, level->goal, (Place){level->path, level->goal_line, 0},
                 "the exits never open");
    LIST_EACH (const Gate, gate, level->gates) {
        check_signal(&check, gate->signal, level_place(level, gate->cell), "this gate never opens");
        check_signal(&check, gate->close, level_place(level, gate->cell), "this gate never shuts");
    }
    LIST_EACH (Enemy *const, enemy, scripts->world->absent)
        check_signal(&check, (*enemy)->params.appears,
                     level_place(level, cell_of_feet((*enemy)->home)), "this never appears");
    LIST_EACH (const Sign, sign, level->signs) {
        check_sign(&check, sign->text, sign->cell);
        check_sign(&check, sign->latched_text, sign->cell);
    }
    table_free(&check.tried);
    LIST_FREE(check.mentions);
}
