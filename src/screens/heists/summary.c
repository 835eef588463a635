#include "screens/heists/summary.h"

void summary_add(Attempt *attempt, const char *format, ...)
{
    Buffer text = {0};
    buffer_printf(&text, "%s%s", attempt->summary, *attempt->summary ? "\n" : "");
    va_list arguments;
    va_start(arguments, format);
    buffer_vprintf(&text, format, arguments);
    va_end(arguments);
    snprintf(attempt->summary, sizeof attempt->summary, "%s", text.data);
    buffer_free(&text);
}

void summary_add_day(Attempt *attempt, Day day)
{
    Progress *progress = attempt->view.ui->progress;
    progress_add_heists(progress, &(HeistLog){.days_won = {&day, 1}});
    const HeistLog *log = &progress_records(progress)->heists;
    summary_add(attempt, "Days won: %d. In a row: %d.", log->days_won.count,
                heist_log_streak(log, day));
}

static const char *manner(const Attempt *attempt)
{
    const World *world = attempt->view.run->world;
    const char *unranked = ranking_reason(&attempt->best.ranking);
    if (unranked)
        return unranked;
    if (medals_have(medals_earned(world), MEDAL_STAR))
        return "star";
    return world->tally.spotted ? "spotted" : "unseen";
}

void summary_add_share(Attempt *attempt, const char *text)
{
    Error *line = &attempt->view.ui->parting;
    error_set(line, (Place){0}, "%s %s, %s", text,
              label_time(attempt->view.run->world->tally.tick).text, manner(attempt));
    summary_add(attempt, "%s", line->text);
}

void summary_add_command(Attempt *attempt, HeistCommand command)
{
    char text[sizeof command + 16];
    snprintf(text, sizeof text, "gulch %s  #", command.text);
    summary_add_share(attempt, text);
}
