#include "run/examiner.h"

#include "lua/lexer.h"

#include <string.h>

static bool ends_a_value(Token token)
{
    static const char *const BEFORE_A_VALUE[] = {"and",    "or", "not",   "return", "if",
                                                 "elseif", "in", "while", "until"};
    for (int i = 0; i < COUNT_OF(BEFORE_A_VALUE); i++)
        if (token_is(token, BEFORE_A_VALUE[i]))
            return false;
    if (token.type == TOKEN_SYMBOL) /* a lone dot ends a number */
        return token.length == 1 && strchr(")]}.", *token.start);
    return token.type != TOKEN_END;
}

/* Lua's # goes before a value, so one that follows a value starts the tape's comment. */
static char *without_comment(const char *expression)
{
    Lexer lexer = lexer_open(expression);
    const char *end = expression;
    for (Token last = {0}, token; (token = lexer_next(&lexer)).type != TOKEN_END; last = token) {
        if (token_is(token, "#") && ends_a_value(last))
            return string_format("%.*s", (int)(end - expression), expression);
        end = lexer.next;
    }
    return memory_string(expression);
}

static const Expectation *next_of(const Examiner *examiner)
{
    const Tape *tape = examiner->tape;
    return examiner->tried < tape->expectations.count ? &tape->expectations.items[examiner->tried]
                                                      : NULL;
}

void examiner_look(Examiner *examiner, Run *run)
{
    for (const Expectation *next;
         (next = next_of(examiner)) && next->tick == run->world->tally.tick; examiner->tried++) {
        char *expression = without_comment(next->expression);
        Error error;
        if (!scripts_expect(run->scripts, expression, (Place){examiner->path, next->line, 0},
                            &error)) {
            examiner->reporter.report(examiner->reporter.context, &error);
            examiner->failed++;
        }
        free(expression);
    }
}

bool examiner_finish(Examiner *examiner, const Run *run)
{
    bool won = run->world->status == STATUS_WON;
    for (const Expectation *next; (next = next_of(examiner)); examiner->tried++) {
        report_at(&examiner->reporter, (Place){examiner->path, next->line, 0},
                  "the run %s at tick %d, and this comes after tick %d (%s)",
                  won ? "was won" : "ended", run->world->tally.tick, next->tick,
                  won ? "put fewer ticks above it" : "let it run for longer");
        examiner->failed++;
    }
    return !examiner->failed;
}
