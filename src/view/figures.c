#include "view/figures.h"

#include "view/camera.h"
#include "view/label.h"

#include <string.h>

enum { BLINK_TICKS = 4, RUN_POSE_COLUMNS = 2 };

typedef enum {
    POSE_STAND,
    POSE_RUN,
    POSE_RUN_OTHER_LEG,
    POSE_CROUCH,
    POSE_SNEAK,
    POSE_SNEAK_OTHER_LEG,
    POSE_TEETER,
    POSE_RISE,
    POSE_FALL,
    POSE_SLIDE,
    POSE_HIDE,
    POSE_CREEP,
    POSE_CHEER,
    POSE_DEAD,
    POSE_COUNT
} Pose;

/* Facing right, with a scarf that trails behind. */
static const char POSES[POSE_COUNT][2][4] = {
    [POSE_STAND] = {",@ ", "/|\\"},         [POSE_RUN] = {"~@ ", "/|>"},
    [POSE_RUN_OTHER_LEG] = {"~@ ", " |\\"}, [POSE_TEETER] = {"~@/", "/| "},
    [POSE_RISE] = {",@/", "/ >"},           [POSE_FALL] = {"\\@/", "< \\"},
    [POSE_SLIDE] = {"\\@ ", "<| "},         [POSE_HIDE] = {"   ", " @ "},
    [POSE_CREEP] = {"   ", "~@ "},          [POSE_CHEER] = {"\\@/", "/ \\"},
    [POSE_DEAD] = {"\\X/", "/ \\"},         [POSE_CROUCH] = {"_@_", "/>\\"},
    [POSE_SNEAK] = {"_@_", "/> "},          [POSE_SNEAK_OTHER_LEG] = {"_@_", " >\\"},
};

static uint32_t mirrored(uint32_t glyph)
{
    static const char PAIRS[] = "/\\<>()[]{}`'bdpq";
    const char *found = glyph && glyph < 0x80 ? strchr(PAIRS, (int)glyph) : NULL;
    return found ? (uint32_t)PAIRS[(found - PAIRS) ^ 1] : glyph;
}

/* The pose goes by the buttons as well as the speed, so that a key shows on the tick that it
 * arrives. */
static Pose pose_of(const Player *player, const Terrain *terrain)
{
    const Body *body = &player->body;
    if (player->sliding)
        return POSE_SLIDE;
    if (!body->on_ground)
        return body->velocity.y < 0 ? POSE_RISE : POSE_FALL;
    bool moving = buttons_direction(player->buttons) != 0;
    bool sneaks = player->buttons & BUTTON_SNEAK;
    /* One who moves while a script conceals them is in disguise, and stays on their feet. */
    if (terrain_hides(terrain, cell_of_feet(body->position)) || (body->concealed_at && !moving))
        return moving ? POSE_CREEP : POSE_HIDE;
    if (!moving || (player->tailing && camera_is_still(body)))
        return sneaks ? POSE_CROUCH : POSE_STAND;
    if (player->at_brink && !player->tailing)
        return POSE_TEETER;
    bool other_leg = camera_cell(body).column / RUN_POSE_COLUMNS % 2;
    if (sneaks)
        return other_leg ? POSE_SNEAK_OTHER_LEG : POSE_SNEAK;
    return other_leg ? POSE_RUN_OTHER_LEG : POSE_RUN;
}

static void draw_pose(const Stage *stage, const Player *player, Pose pose, Pen pen)
{
    Cell feet = camera_cell(&player->body);
    int facing = pose == POSE_SLIDE ? player->sliding : player->body.facing;
    for (int row = 0; row < 2; row++) {
        for (int dx = -1; dx <= 1; dx++) {
            uint32_t glyph = (uint32_t)POSES[pose][row][1 + dx * facing];
            Cell cell = cell_offset(feet, dx, row - 1);
            /* The body is one column wide, so its limbs must not hide the wall beside it. */
            bool buried = terrain_is(&stage->world->terrain, cell.column, cell.row, TRAIT_SOLID);
            if (glyph != ' ' && !(dx && buried))
                stage_draw(stage, cell, facing < 0 ? mirrored(glyph) : glyph, pen);
        }
    }
}

static void draw_player(const Stage *stage)
{
    const World *world = stage->world;
    const Player *player = &world->player;
    if (world->status == STATUS_DEAD)
        draw_pose(stage, player, POSE_DEAD, PEN_DANGER);
    else if (world->status == STATUS_WON)
        draw_pose(stage, player, POSE_CHEER, PEN_PLAYER);
    else if (stage->ghostly)
        draw_pose(stage, player, pose_of(player, &world->terrain), PEN_GHOST);
    else if (player->body.concealed_at)
        draw_pose(stage, player, pose_of(player, &world->terrain), PEN_GOOD);
    else
        draw_pose(stage, player, pose_of(player, &world->terrain),
                  world->player_lit ? PEN_PLAYER : PEN_SHADOWED);
}

/* A walker's legs stop when it does, also at a post. What can neither walk nor see has none. */
static int frame_of(const Enemy *enemy, int time)
{
    const Params *params = &enemy->params;
    bool has_legs = params->body == BODY_WALKER && (params->speed > 0 || params->vision.range > 0);
    if (enemy->failed || (has_legs && enemy->body.velocity.x == 0))
        return 0;
    return int_floor(time * TICK_SECONDS * enemy->params.fps) % enemy->params.sprite->frames;
}

Cell figures_overhead(const Enemy *enemy)
{
    return cell_offset(camera_cell(&enemy->body), 0, -enemy->params.sprite->rows);
}

Rect figures_area(const Enemy *enemy)
{
    const Sprite *sprite = enemy->params.sprite;
    Cell overhead = figures_overhead(enemy);
    int middle = sprite->columns % 2 ? overhead.column : int_round(enemy->body.position.x);
    return (Rect){middle - sprite->columns / 2, overhead.row + 1, sprite->columns, sprite->rows};
}

static void draw_enemy(const Stage *stage, const Enemy *enemy, Rect area)
{
    const Sprite *sprite = enemy->params.sprite;
    bool flipped = enemy->body.facing < 0, blinks = enemy->recovering / BLINK_TICKS % 2;
    Pen pen =
        enemy->failed || enemy->body.concealed_at ? PEN_FAINT : pen_of_color(enemy->params.color);
    int next = frame_of(enemy, stage->world->time) * sprite->rows * sprite->columns;
    for (int row = 0; row < sprite->rows; row++) {
        for (int i = 0; i < sprite->columns; i++) {
            uint32_t glyph = label_glyph(sprite->cells[next++]);
            Cell cell = {area.left + (flipped ? sprite->columns - 1 - i : i), area.top + row};
            if (glyph != ' ')
                stage_draw(stage, cell, flipped ? mirrored(glyph) : glyph,
                           blinks ? PEN_ALARM : pen);
        }
    }
}

/* A held thing goes beside the player's head and body, and over their arm. */
static void draw_held(const Stage *stage, const Enemy *thing)
{
    const Body *player = &stage->world->player.body;
    Cell feet = camera_cell(player);
    Rect area = figures_area(thing);
    area.left = player->facing > 0 ? feet.column + 1 : feet.column - area.columns;
    area.top = feet.row - int_max(area.rows - 1, 1);
    draw_enemy(stage, thing, area);
}

/* Where a ghost's name goes on the canvas: in the row above its head. */
static Rect name_area(const Stage *stage, const NamedGhost *ghost)
{
    Cell feet = camera_cell(&ghost->player.body);
    int width = label_width(ghost->name);
    return (Rect){feet.column - stage->window.left - width / 2, feet.row - stage->window.top - 2,
                  width, 1};
}

void figures_draw_named(const Stage *stage, NamedGhosts ghosts)
{
    for (int i = 0; i < ghosts.count; i++) {
        const NamedGhost *ghost = &ghosts.items[i];
        if (!stage_near(stage, camera_cell(&ghost->player.body), 0))
            continue;
        Rect area = name_area(stage, ghost);
        for (int j = 0; j < i; j++) {
            Rect other = name_area(stage, &ghosts.items[j]);
            area.top -= abs(other.top - name_area(stage, ghost).top) < ghosts.count &&
                        other.left <= area.left + area.columns &&
                        area.left <= other.left + other.columns;
        }
        label_draw(stage->canvas, area.left, area.top, area.columns, ghost->name, PEN_GHOST);
        draw_pose(stage, &ghost->player, pose_of(&ghost->player, &stage->world->terrain),
                  PEN_GHOST);
    }
}

static bool is_fixture(const Enemy *enemy)
{
    return enemy->kind->is_thing && enemy->params.touch == TOUCH_NONE;
}

static void draw_enemies(const Stage *stage, bool fixtures)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies)
        if (is_fixture(*enemy) == fixtures && *enemy != stage->world->held &&
            stage_near(stage, figures_overhead(*enemy), SPRITE_MAX_COLUMNS))
            draw_enemy(stage, *enemy, figures_area(*enemy));
}

void figures_draw_fixtures(const Stage *stage)
{
    draw_enemies(stage, true);
}

void figures_draw_movers(const Stage *stage, const Player *ghost)
{
    const World *world = stage->world;
    if (ghost)
        draw_pose(stage, ghost, pose_of(ghost, &world->terrain), PEN_GHOST);
    draw_enemies(stage, false);
    LIST_EACH (Shot, shot, world->shots)
        stage_draw(stage, cell_at(shot->position), label_glyph(shot->glyph), PEN_ALARM);
    LIST_EACH (Pebble, pebble, world->thrown)
        stage_draw(stage, cell_of_feet(pebble->body.position), 'o', PEN_PEBBLE);
    draw_player(stage);
    if (world->held)
        draw_held(stage, world->held);
}

void figures_draw(const Stage *stage, const Player *ghost)
{
    figures_draw_fixtures(stage);
    figures_draw_movers(stage, ghost);
}

enum { LINE_COLUMNS = 34, CRY_COLUMNS = 5, GAUGE_COLUMNS = 5 };

/* A cry hangs in the air. Anything longer needs a paper of its own to be read. */
static void draw_words(const Stage *stage, Cell above, const char *text, Pen pen)
{
    Rect window = stage->window, area = label_measure(text, LINE_COLUMNS);
    if (area.rows > above.row - window.top + 1)
        area = label_measure(text, window.columns - 2);
    int padding = area.columns > CRY_COLUMNS || area.rows > 1;
    area.left = int_clamp(above.column - window.left - area.columns / 2, padding,
                          window.columns - area.columns - padding);
    area.top = int_max(above.row - window.top + 1 - area.rows, stage->top);
    if (padding)
        canvas_fill(stage->canvas, rect_grow(area, 1, 0), ' ', ink_of(pen, PAPER_PANEL));
    label_wrap(stage->canvas, area, text, pen);
}

static void draw_speech(const Stage *stage, const Enemy *enemy, Cell above)
{
    Buffer text = {0};
    wording_expand(stage->wording, enemy->speech.text, &text);
    bool alarmed =
        enemy->senses.sees && !stage->lean && label_width(buffer_text(&text)) <= CRY_COLUMNS;
    draw_words(stage, above, buffer_text(&text), alarmed ? PEN_ALARM : PEN_STRONG);
    buffer_free(&text);
}

/* The gauge is full only when the player has been spotted. */
static void draw_suspicion(const Stage *stage, Cell above, double suspicion)
{
    int filled = suspicion == 1 ? GAUGE_COLUMNS : int_ceil(suspicion * (GAUGE_COLUMNS - 1));
    for (int i = 0; i < GAUGE_COLUMNS; i++) {
        Cell cell = cell_offset(above, i - GAUGE_COLUMNS / 2, 0);
        if (suspicion == 1)
            stage_draw(stage, cell, '!', stage->lean ? PEN_DANGER : PEN_ALARM);
        else
            stage_draw(stage, cell, i < filled ? '?' : '_',
                       i < filled && !stage->lean ? PEN_DOUBT : PEN_WARY);
    }
}

static void draw_overhead(const Stage *stage, const Enemy *enemy)
{
    bool speaks = stage->world->time < enemy->speech.until;
    bool suspects = enemy->senses.suspicion > 0;
    if (!speaks && !suspects && !enemy->failed)
        return;
    Cell above = figures_overhead(enemy);
    if (!stage_near(stage, above, 0))
        return;
    if (enemy->failed) {
        draw_words(stage, above, "error", PEN_ALARM);
        return;
    }
    if (suspects)
        draw_suspicion(stage, above, enemy->senses.suspicion);
    if (speaks)
        draw_speech(stage, enemy, cell_offset(above, 0, -suspects));
}

void figures_draw_speech(const Stage *stage)
{
    LIST_EACH (Enemy *, enemy, stage->world->enemies)
        draw_overhead(stage, *enemy);
}
