#include "screens/courses.h"

Courses courses_open(const LevelSet *set)
{
    return (Courses){set, memory_zeroed((size_t)set->campaign.levels.count, sizeof(Board))};
}

void courses_close(Courses *courses)
{
    free(courses->boards);
}

void courses_doubt(Courses *courses, bool all)
{
    courses->looked_at = 0;
    for (int index = 0; all && index < courses->set->campaign.levels.count; index++)
        courses->boards[index].course.version = 0;
}

bool courses_find(Courses *courses, const Ui *ui)
{
    Database *database = ui->visit->database;
    int count = courses->set->campaign.levels.count;
    for (Millis end = clock_now() + LOOP_SLICE_MS;
         courses->looked_at < count && clock_now() < end;) {
        ChosenLevel level = level_set_choose(courses->set, courses->looked_at);
        Course *course = &courses->boards[courses->looked_at++].course;
        if (course->version)
            continue;
        database_begin(database, TO_READ);
        *course = board_course(database, ui->run_options, &level.file);
        database_end(database, &(Error){0}); /* reading the board will meet it again */
    }
    return courses->looked_at == count;
}
