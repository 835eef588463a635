#include "run/findings.h"

#include "base/random.h"

#include <stdio.h>
#include <string.h>

enum { MOST_KEPT = 20 * FAULTS_MAX };

/* The loader and the lint may find the same fault, and differ in their advice. */
static uint64_t identity(const Error *error)
{
    Error gist = *error;
    char *message = gist.text + (error_parts(error).message - error->text);
    char *callers = strstr(message, "; called from"), *advice = strstr(message, " (");
    if (callers)
        *callers = '\0';
    if (advice)
        *advice = '\0';
    return hash_string(0, gist.text);
}

static bool in_same_file(const Error *a, const Error *b)
{
    int length = error_parts(a).file_length;
    return length == error_parts(b).file_length && memcmp(a->text, b->text, (size_t)length) == 0;
}

static void add(Findings *findings, const Error *error, bool is_warning)
{
    findings->errors += !is_warning;
    if (findings->list.count == MOST_KEPT || (*table_at(&findings->known, identity(error)))++)
        return;
    int file = 0;
    while (file < findings->list.count && !in_same_file(&findings->list.items[file].error, error))
        file++;
    ErrorParts parts = error_parts(error);
    Finding finding = {*error, is_warning, file, parts.line, parts.column, findings->list.count};
    LIST_PUSH(findings->list, finding);
}

static void add_error(void *findings, const Error *error)
{
    add(findings, error, false);
}

static void add_warning(void *findings, const Error *error)
{
    add(findings, error, true);
}

Reporter findings_errors(Findings *findings)
{
    return (Reporter){add_error, findings};
}

Reporter findings_warnings(Findings *findings)
{
    return (Reporter){add_warning, findings};
}

void findings_add_error(Findings *findings, const Error *error)
{
    add(findings, error, false);
}

static int compare(const void *first, const void *second)
{
    const Finding *a = first, *b = second;
    if (a->file != b->file)
        return a->file - b->file;
    if (a->line != b->line)
        return a->line < b->line ? -1 : 1;
    return a->column != b->column ? (a->column < b->column ? -1 : 1) : a->number - b->number;
}

void findings_print(Findings *findings, Table *said)
{
    if (findings->list.count)
        qsort(findings->list.items, (size_t)findings->list.count, sizeof(Finding), compare);
    int file = -1, errors = 0;
    LIST_EACH (const Finding, finding, findings->list) {
        const Error *error = &finding->error;
        errors = finding->file == file ? errors : 0;
        file = finding->file;
        if (errors == FAULTS_MAX || (*table_at(said, identity(error)))++)
            continue;
        fprintf(stderr, "%s\n", error->text);
        errors += !finding->is_warning;
        if (errors == FAULTS_MAX)
            fprintf(stderr, "%.*s: the list stops at %d errors (mend these, then check again)\n",
                    error_parts(error).file_length, error->text, FAULTS_MAX);
    }
    findings_free(findings);
}

void findings_free(Findings *findings)
{
    LIST_FREE(findings->list);
    table_free(&findings->known);
    findings->errors = 0;
}
