#include "screens/menus/pack_list.h"

#include <string.h>

void pack_list_open(PackList *list, const Ui *ui)
{
    *list = (PackList){ui, packs_find(ui->run_options)};
    list->texts = memory_zeroed((size_t)list->packs.count + 1, sizeof *list->texts);
}

void pack_list_close(PackList *list)
{
    for (int i = 0; i < list->read; i++) {
        free(list->texts[i].name);
        free(list->texts[i].about);
    }
    free(list->texts);
    packs_free(&list->packs);
}

void pack_list_recount(PackList *list)
{
    list->counted = list->level = list->wins = 0;
}

/* The row says which folder it is, and has no room to say it again. */
static char *short_fault(const Pack *pack)
{
    size_t length = strlen(pack->folder);
    bool has_folder = strncmp(pack->fault, pack->folder, length) == 0 && pack->fault[length];
    return memory_string(pack->fault +
                         (has_folder ? length + strspn(pack->fault + length, "/: ") : 0));
}

static void read_pack(PackList *list, int index, MenuItem *row)
{
    const Pack *pack = &list->packs.items[index];
    PackText *text = &list->texts[index];
    packs_read(&list->packs, index);
    text->name = pack->fault ? memory_string(path_name(pack->folder))
                             : pack_name(&pack->campaign, pack->folder);
    text->about = pack->fault ? short_fault(pack) : pack_byline(&pack->campaign);
    *row = (MenuItem){text->name, text->about, pack->fault ? "broken" : text->score};
}

static void count_level(PackList *list, MenuItem *row)
{
    const Pack *pack = &list->packs.items[list->counted];
    PackText *text = &list->texts[list->counted];
    int levels = pack->fault ? 0 : pack->campaign.levels.count;
    if (list->level < levels) {
        LevelSet set = {pack->campaign};
        level_set_carry_over(&set, list->ui, list->level);
        list->wins += level_set_record(&set, list->ui, list->level).won &&
                      pack->campaign.levels.items[list->level].number;
        list->level++;
        return;
    }
    snprintf(text->score, sizeof text->score, "%d/%d", list->wins, pack->campaign.numbered);
    row->done = levels && list->wins == pack->campaign.numbered;
    list->counted++;
    list->level = list->wins = 0;
}

bool pack_list_work(PackList *list, MenuItem *rows)
{
    if (list->counted == list->packs.count)
        return false;
    if (list->counted < list->read) {
        count_level(list, &rows[list->counted]);
    } else {
        read_pack(list, list->read, &rows[list->read]);
        list->read++;
    }
    return true;
}
