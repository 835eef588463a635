/* What `check` and `review` find in a level's text, and where its enemies go.
 *
 * A child process does the work, at a low priority, and sends each result as it has it. So no key
 * ever waits for a script or a search, and stopping one takes no time and gives its memory back. */
#ifndef GULCH_EDIT_ANALYSIS_H
#define GULCH_EDIT_ANALYSIS_H

#include "base/child.h"
#include "run/run.h"
#include "solve/solve.h"

typedef enum { REMARK_ERROR, REMARK_WARNING, REMARK_ADVICE } Severity;

typedef struct {
    Severity severity;
    Cell cell; /* with a row of -1 if it is about no cell */
    char text[256];
} Remark;

typedef enum {
    PROOF_SEARCHING,
    PROOF_IMPOSSIBLE, /* the level has errors */
    PROOF_NO_EXIT,
    PROOF_NO_WIN,
    PROOF_WON,
} ProofState;

typedef struct {
    ProofState state;
    bool is_final;
    bool unseen;  /* there is such a win */
    int par;      /* in seconds */
    Cell closest; /* to a win, while there is none */
} Proof;

typedef LIST(Remark) RemarkList;

/* Zeroed to start. The remarks and beats of one text stay until those of the next have come. */
typedef struct {
    RemarkList remarks; /* errors first */
    CellList beats;     /* where those who walk, or have a route, go when left alone */
    CellList reach;     /* the cells of the win, or else all that a search got to */
    ButtonList win;     /* of the hardest kind so far */
    Proof proof;

    Child child;
    LIST(pid_t) stopped; /* and yet to be waited for */
} Analysis;

/* `in_child` runs first in the new process, which has no standard input or output. */
void analysis_start(Analysis *analysis, const RunOptions *options, const LevelFile *file,
                    const Buffer *bytes, void (*in_child)(void));

/* Takes what has come, without waiting, and returns whether there was anything. */
bool analysis_receive(Analysis *analysis);

/* For when the text has changed. It forgets the proof. */
void analysis_stop(Analysis *analysis);
void analysis_close(Analysis *analysis);

#endif
