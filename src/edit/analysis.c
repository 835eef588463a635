#include "edit/analysis.h"

#include "edit/analyst.h"

#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { NICENESS = 10 };

/* A process that has been killed may take a while to go, so it is not waited for at once. */
static void reap(Analysis *analysis, int wait_options)
{
    int kept = 0;
    LIST_EACH (const pid_t, child, analysis->stopped)
        if (waitpid(*child, NULL, wait_options) == 0)
            analysis->stopped.items[kept++] = *child;
    analysis->stopped.count = kept;
}

static void end_child(Analysis *analysis)
{
    if (analysis->child.pid)
        LIST_PUSH(analysis->stopped, child_kill(&analysis->child));
    reap(analysis, WNOHANG);
}

void analysis_stop(Analysis *analysis)
{
    end_child(analysis);
    analysis->proof = (Proof){0};
    analysis->reach.count = analysis->win.count = 0;
}

void analysis_start(Analysis *analysis, const RunOptions *options, const LevelFile *file,
                    const Buffer *bytes, void (*in_child)(void))
{
    analysis_stop(analysis);
    FILE *out = child_fork(&analysis->child, NICENESS);
    if (out) {
        in_child();
        analyst_work(out, options, file, bytes);
        _exit(EXIT_SUCCESS);
    }
    analysis->proof.is_final = !analysis->child.pid;
}

#define TAKE_LIST(list, bytes, size)                                                               \
    ((list).items = memcpy(memory_resize((list).items, size), bytes, size),                        \
     (list).count = (list).capacity = (int)((size) / sizeof *(list).items))

static void take(Analysis *analysis, Sent sent, const char *bytes, size_t size)
{
    switch (sent) {
    case SENT_REMARKS: TAKE_LIST(analysis->remarks, bytes, size); break;
    case SENT_BEATS: TAKE_LIST(analysis->beats, bytes, size); break;
    case SENT_REACH: TAKE_LIST(analysis->reach, bytes, size); break;
    case SENT_WIN: TAKE_LIST(analysis->win, bytes, size); break;
    case SENT_PROOF: memcpy(&analysis->proof, bytes, size); break;
    }
}

/* False unless a whole message has come. */
static bool take_message(Analysis *analysis)
{
    Buffer *received = &analysis->child.said;
    Envelope envelope;
    if (received->length < sizeof envelope)
        return false;
    memcpy(&envelope, received->data, sizeof envelope);
    size_t whole = sizeof envelope + envelope.size;
    if (received->length < whole)
        return false;
    take(analysis, (Sent)envelope.sent, received->data + sizeof envelope, envelope.size);
    received->length -= whole;
    memmove(received->data, received->data + whole, received->length);
    return true;
}

bool analysis_receive(Analysis *analysis)
{
    if (!analysis->child.pid)
        return false;
    bool has_ended = !child_listen(&analysis->child), has_news = has_ended;
    while (take_message(analysis))
        has_news = true;
    analysis->proof.is_final |= has_ended;
    if (analysis->proof.is_final)
        end_child(analysis);
    return has_news;
}

void analysis_close(Analysis *analysis)
{
    end_child(analysis);
    reap(analysis, 0);
    LIST_FREE(analysis->stopped);
    LIST_FREE(analysis->remarks);
    LIST_FREE(analysis->beats);
    LIST_FREE(analysis->reach);
    LIST_FREE(analysis->win);
}
