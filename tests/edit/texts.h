/* One document at a time, made from a string and compared with another. */
#ifndef GULCH_TESTS_EDIT_TEXTS_H
#define GULCH_TESTS_EDIT_TEXTS_H

#include "support/check.h"

#include "edit/document.h"

static inline Document *document_from(const char *text)
{
    static Document document;
    document_close(&document);
    document_open(&document, &(Buffer){(char *)text, strlen(text)});
    return &document;
}

/* It lasts until the next call. */
static inline const char *text_of(const Document *document)
{
    static Buffer bytes;
    document_write(document, &bytes);
    return buffer_text(&bytes);
}

#endif
