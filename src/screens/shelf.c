#include "screens/shelf.h"

#include <string.h>

void shelf_open(Shelf *shelf, const Ui *ui)
{
    *shelf = (Shelf){ui, packs_find(ui->run_options)};
    shelf->texts = memory_zeroed((size_t)shelf->packs.count + 1, sizeof *shelf->texts);
}

void shelf_close(Shelf *shelf)
{
    for (int i = 0; i < shelf->read; i++) {
        free(shelf->texts[i].name);
        free(shelf->texts[i].about);
    }
    free(shelf->texts);
    packs_free(&shelf->packs);
}

void shelf_recount(Shelf *shelf)
{
    shelf->counted = shelf->level = shelf->wins = 0;
}

/* The row says which folder it is, and has no room to say it again. */
static char *short_fault(const Pack *pack)
{
    size_t length = strlen(pack->folder);
    bool has_folder = strncmp(pack->fault, pack->folder, length) == 0 && pack->fault[length];
    return memory_string(pack->fault + (has_folder ? length + 1 : 0));
}

static void read_pack(Shelf *shelf, int index, MenuItem *row)
{
    const Pack *pack = &shelf->packs.items[index];
    ShelfText *text = &shelf->texts[index];
    packs_read(&shelf->packs, index);
    text->name = pack->fault ? memory_string(path_name(pack->folder))
                             : pack_name(&pack->campaign, pack->folder);
    text->about = pack->fault ? short_fault(pack) : pack_byline(&pack->campaign);
    *row = (MenuItem){text->name, text->about, pack->fault ? "broken" : text->score};
}

static void count_level(Shelf *shelf, MenuItem *row)
{
    const Pack *pack = &shelf->packs.items[shelf->counted];
    ShelfText *text = &shelf->texts[shelf->counted];
    int levels = pack->fault ? 0 : pack->campaign.levels.count;
    if (shelf->level < levels) {
        LevelSet set = {pack->campaign};
        level_set_carry_over(&set, shelf->ui, shelf->level);
        shelf->wins += level_set_record(&set, shelf->ui, shelf->level).won &&
                       pack->campaign.levels.items[shelf->level].number;
        shelf->level++;
        return;
    }
    snprintf(text->score, sizeof text->score, "%d/%d", shelf->wins, pack->campaign.numbered);
    row->done = levels && shelf->wins == pack->campaign.numbered;
    shelf->counted++;
    shelf->level = shelf->wins = 0;
}

bool shelf_work(Shelf *shelf, MenuItem *rows)
{
    if (shelf->counted == shelf->packs.count)
        return false;
    if (shelf->counted < shelf->read) {
        count_level(shelf, &rows[shelf->counted]);
    } else {
        read_pack(shelf, shelf->read, &rows[shelf->read]);
        shelf->read++;
    }
    return true;
}
