#include "screens/menus/medal_words.h"

static const struct {
    const char *badge, *name;
} WORDS[MEDAL_COUNT] = {
    [MEDAL_UNSEEN] = {"(U)", "unseen"}, [MEDAL_GEMS] = {"($)", "all gems"},
    [MEDAL_PAR] = {"(P)", "under par"}, [MEDAL_MERCY] = {"(M)", "mercy"},
    [MEDAL_STAR] = {"(*)", "star"},
};

const char *medal_badge(Medal medal, Medals held)
{
    return medals_have(held, medal) ? WORDS[medal].badge : "( )";
}

const char *medal_name(Medal medal)
{
    return WORDS[medal].name;
}

void medal_words_row(Medals offered, Medals held, Buffer *out)
{
    /* A star stays when its level comes to offer another medal. */
    if (medals_have(held, MEDAL_STAR)) {
        buffer_puts(out, held == offered ? "* STAR * " : "( )* STAR * ");
        return;
    }
    /* Rows line up on the right, so mercy goes first, and takes no room in a list without it. */
    if (medals_have(offered, MEDAL_MERCY))
        buffer_puts(out, medal_badge(MEDAL_MERCY, held));
    for (Medal medal = 0; offered && medal < MEDAL_MERCY; medal++)
        buffer_puts(out, medals_have(offered, medal) ? medal_badge(medal, held) : "   ");
}

void medal_words_left(Medals offered, Medals held, Buffer *out)
{
    Medals left = offered & ~held;
    bool is_longest = left == (1U << MEDAL_COUNT) - 1;
    const char *before = is_longest ? "To earn: " : "Left to earn: ";
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        if (medals_have(left, medal)) {
            buffer_printf(out, "%s%s", before, WORDS[medal].name);
            before = ", ";
        }
    }
    if (left == medal_if(MEDAL_STAR, true))
        buffer_puts(out, ", for every medal in one run");
    if (offered)
        buffer_puts(out, left ? "." : "Nothing is left to earn.");
}
