#include "arcade/live_tape.h"

#include "base/field.h"

#include <fcntl.h>
#include <inttypes.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define NAME "live tape"

enum { LONGEST_LINE = 256 };

static char *path_of(const Seats *seats, int seat)
{
    return string_format("%s/%d.tape", seats->folder, seat);
}

/* Whatever followed a gap would be another run, so a failure ends the file. */
static void append(LiveWriter *writer, Buffer *lines)
{
    if (write(writer->descriptor, buffer_text(lines), lines->length) != (ssize_t)lines->length)
        live_writer_close(writer);
    buffer_free(lines);
}

void live_writer_open(LiveWriter *writer, const Seats *seats)
{
    *writer = (LiveWriter){0};
    if (seats->own < 0)
        return;
    writer->path = path_of(seats, seats->own);
    unlink(writer->path); /* of a game that was killed */
    writer->descriptor = open(writer->path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
    Buffer line = {0};
    buffer_printf(&line, "%016" PRIx64 "\n", seats->seat.course.version);
    append(writer, &line);
}

void live_writer_add(LiveWriter *writer, const Tape *tape)
{
    if (!writer->path)
        return;
    Tape news = {0};
    while (writer->ticks < tape_length(tape))
        tape_add(&news, tape_buttons(tape, ++writer->ticks), 1);
    while (writer->checks < tape->checks.count)
        LIST_PUSH(news.checks, tape->checks.items[writer->checks++]);
    Buffer lines = {0};
    tape_write(&news, &lines);
    append(writer, &lines);
    tape_free(&news);
}

void live_writer_close(LiveWriter *writer)
{
    if (writer->path) {
        unlink(writer->path);
        close(writer->descriptor);
    }
    free(writer->path);
    *writer = (LiveWriter){0};
}

bool live_reader_open(LiveReader *reader, const Seats *seats, int seat)
{
    char *path = path_of(seats, seat);
    *reader = (LiveReader){fopen(path, "rb")};
    free(path);
    return reader->file != NULL;
}

void live_reader_close(LiveReader *reader)
{
    if (reader->file)
        fclose(reader->file);
    buffer_free(&reader->unread);
    *reader = (LiveReader){0};
}

static bool read_line(LiveReader *live, Reader *reader, Tape *tape, Error *error)
{
    if (live->has_version)
        return tape_read_line(tape, reader, error);
    live->has_version = unsigned_parse(reader->line, 16, &live->version);
    return live->has_version || FAIL(error, (Place){.file = NAME}, "it starts with no version");
}

static bool read_lines(LiveReader *live, Tape *tape, Error *error)
{
    Text text;
    if (!text_decode(&text, NAME, live->unread.data, live->unread.length, error))
        return false;
    Reader reader = reader_open(&text);
    bool sound = true;
    while (sound && reader_next(&reader))
        sound = read_line(live, &reader, tape, error);
    reader_close(&reader);
    text_free(&text);
    return sound;
}

bool live_reader_take(LiveReader *reader, const void *bytes, size_t size, Tape *tape, Error *error)
{
    size_t whole = size;
    while (whole && ((const char *)bytes)[whole - 1] != '\n')
        whole--;
    if (whole) {
        buffer_add(&reader->unread, bytes, whole);
        if (!read_lines(reader, tape, error))
            return false;
        buffer_clear(&reader->unread);
    }
    buffer_add(&reader->unread, (const char *)bytes + whole, size - whole);
    return reader->unread.length <= LONGEST_LINE ||
           FAIL(error, (Place){.file = NAME}, "a line is too long");
}

bool live_reader_read(LiveReader *reader, Tape *tape, Error *error)
{
    char bytes[4096];
    clearerr(reader->file);
    for (size_t size; (size = fread(bytes, 1, sizeof bytes, reader->file));)
        if (!live_reader_take(reader, bytes, size, tape, error))
            return false;
    return true;
}

bool live_reader_is_over(const LiveReader *reader)
{
    struct stat status;
    return fstat(fileno(reader->file), &status) != 0 || status.st_nlink == 0;
}
