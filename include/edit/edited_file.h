/* A level's file while it is being edited: its document, what was last saved, and its draft. */
#ifndef GULCH_EDIT_EDITED_FILE_H
#define GULCH_EDIT_EDITED_FILE_H

#include "edit/document.h"
#include "edit/draft.h"
#include "run/folders.h"

typedef struct {
    LevelFile level;
    Document document;
    Buffer saved;  /* or, for a file that is not there yet, what it started as */
    uint64_t base; /* the draft_hash of what this believes to be on disk; 0 for no file */
    Draft draft;
    bool has_left_work; /* of an earlier editor, which awaits an answer and is kept until then */
    Work left;
    Work now; /* the document's bytes at `revision` */
    int revision;
} EditedFile;

/* A file that does not exist starts as a floor with a start and an exit. On failure there is
 * nothing to close. */
bool edited_file_open(EditedFile *file, const RunOptions *options, const char *path, Error *error);

/* Unsaved work stays in the draft, unless it is `discarded`. False if that cannot be written. */
bool edited_file_close(EditedFile *file, bool discarded);

/* They last until the document changes. */
const Buffer *edited_file_bytes(EditedFile *file);
bool edited_file_is_modified(EditedFile *file);

/* Brings the draft up to date. */
bool edited_file_keep_draft(EditedFile *file);

/* The answer about the work that was left. Restoring it is a change like any other. */
void edited_file_settle_left_work(EditedFile *file, bool restore);

/* Whether saving would overwrite something that this has not seen. */
bool edited_file_has_conflict(const EditedFile *file);
bool edited_file_save(EditedFile *file, Error *error);

/* Takes what is on disk now, as a change like any other. */
bool edited_file_reload(EditedFile *file, Error *error);

/* Adds a file's bytes as they are. */
bool edited_file_read(const char *path, Buffer *bytes, Error *error);

/* Adds the text of a new level with that name. */
void edited_file_blank(const char *name, Buffer *out);

#endif
