/* The overlay's panel: the task queue, what the route costs, the drop check, and a legend. */
#include <string.h>

#include "game/draw/art/creature_figure.h"
#include "game/draw/art/icons.h"
#include "game/draw/art/tiles.h"
#include "game/draw/hud/minds.h"

#define HEAD_HEIGHT 54.0f
#define TASK_PITCH 28.0f
#define LINE_PITCH 21.0f
#define OPTIONS_HEIGHT (LINE_PITCH + 1 + MINDS_SHOWN_OPTIONS * TASK_PITCH)
#define FAINT_INK 0x7c84a3ffu

enum { FACT_LINES = 2, LEGEND_LINES = MARK_COUNT, FULL_BAR_PRIORITY = 100 };

/* NULL for one that is shown by its target, or as a crate. */
static const char *icon_of_task(const char *name)
{
    static const char *const ICONS[][2] = {
        {"wander", "ui/dice"},     {"paint", "ui/paint"},       {"steal", "fx/pearl"},
        {"carry", "fx/pearl"},     {"salvage", "fx/pearl"},     {"guard", "fx/pearl"},
        {"gather", "stage/shell"}, {"exit", "stage/exit-open"}, {"defend", "stage/castle-0"},
        {"solve", "ui/dice"}};
    for (int i = 0; i < COUNT_OF(ICONS); i++) {
        if (strcmp(name, ICONS[i][0]) == 0) {
            return ICONS[i][1];
        }
    }
    return NULL;
}

static void draw_task_icon(Gfx *gfx, const MatchHud *hud, const MindTask *task, Rect box)
{
    if (task->item != ITEM_NONE) {
        icon_item(gfx, task->item, box);
    } else if (task->seat != NO_SEAT) {
        gfx_team_badge(gfx, hud->lineup->roster.teams[task->seat], task->seat + 1, rect_centre(box),
                       box.h * 0.45f);
    } else if (task->creature != CREATURE_NONE) {
        creature_icon(gfx, task->creature, box, (SpriteStyle){0});
    } else if (strcmp(task->name, "escape") == 0 || strcmp(task->name, "survive") == 0) {
        minds_draw_mark(gfx, MARK_REFUGE, box);
    } else if (icon_of_task(task->name)) {
        gfx_icon(gfx, icon_of_task(task->name), box, (SpriteStyle){0});
    } else {
        tile_draw_standing(gfx, hud->scene->map.theme, TILE_CRATE, 0, rect_inset(box, 1),
                           (SpriteStyle){0});
    }
}

static Phrase task_label(const MatchHud *hud, const MindTask *task)
{
    const char *target = "";
    if (task->item != ITEM_NONE) {
        target = lang_name(hud->lang, "item", item_name((int)task->item));
    } else if (task->seat != NO_SEAT) {
        target = hud_seat_name(hud, task->seat);
    } else if (task->creature != CREATURE_NONE) {
        target = lang_name(hud->lang, "creature", creature_name((int)task->creature));
    }
    return phrase_fill(lang_name(hud->lang, "mind.task", task->name),
                       (const char *const[]){target, NULL});
}

static void draw_task(Gfx *gfx, const MatchHud *hud, const MindTask *task, bool is_running,
                      Rect row)
{
    gfx_round_rect(gfx, row, 8, is_running ? COLOR_GOLD : 0xf3eedcffu);
    float share = clamp01((float)task->priority / FULL_BAR_PRIORITY);
    if (!is_running && task->has_route && share * row.w > 16) {
        gfx_round_rect(gfx, (Rect){row.x, row.y, row.w * share, row.h}, 8, 0xd5e8fbffu);
    }
    if (is_running) {
        gfx_round_outline(gfx, row, 8, 2, COLOR_NAVY);
    }
    draw_task_icon(gfx, hud, task, (Rect){row.x + 5, row.y + 3, row.h - 6, row.h - 6});
    TextStyle style = {.size = 15, .color = task->has_route || is_running ? COLOR_NAVY : FAINT_INK};
    gfx_text_fit(gfx, task_label(hud, task).text,
                 (Rect){row.x + row.h + 4, row.y, row.w - row.h - 48, row.h}, style);
    style.align = ALIGN_RIGHT;
    gfx_text_fit(gfx, phrase_number(task->priority).text,
                 (Rect){row.x + row.w - 43, row.y, 36, row.h}, style);
}

/* Each draws from the top of `line`, and moves it down past what it drew. */
static void draw_heading(Gfx *gfx, const char *left, const char *right, Rect *line)
{
    TextStyle style = {.size = 13, .color = FAINT_INK};
    gfx_text_fit(gfx, left, (Rect){line->x + 2, line->y, line->w * 0.6f, line->h}, style);
    style.align = ALIGN_RIGHT;
    gfx_text_fit(gfx, right, (Rect){line->x + line->w * 0.6f, line->y, line->w * 0.4f - 4, line->h},
                 style);
    line->y += LINE_PITCH + 1;
}

static void draw_line(Gfx *gfx, const char *text, Rect *line)
{
    gfx_text_fit(gfx, text, (Rect){line->x + 26, line->y, line->w - 26, line->h},
                 (TextStyle){.size = 14, .color = COLOR_NAVY});
    line->y += LINE_PITCH;
}

static Rect bullet_of(Rect line)
{
    return (Rect){line.x + 2, line.y + 1.5f, 18, 18};
}

static void draw_facts(Gfx *gfx, const MatchHud *hud, Rect *line)
{
    const Mind *mind = hud->mind;
    Phrase route = phrase_of(lang_text(hud->lang, "mind.no_route"));
    if (mind->route_length > 0) {
        route = LANG_FILL(hud->lang, "mind.route", phrase_number(mind->route_length).text,
                          phrase_number(mind->route_cost).text);
    }
    gfx_symbol(gfx, SYMBOL_RIGHT, rect_centre(bullet_of(*line)), 7, COLOR_NAVY, COLOR_NONE);
    draw_line(gfx, route.text, line);
    gfx_symbol(gfx, mind->may_drop ? SYMBOL_CHECK : SYMBOL_CROSS, rect_centre(bullet_of(*line)), 7,
               mind->may_drop ? COLOR_GREEN : COLOR_RED, COLOR_NONE);
    draw_line(gfx, lang_text(hud->lang, mind->may_drop ? "mind.may_drop" : "mind.no_drop"), line);
}

static void draw_legend(Gfx *gfx, const MatchHud *hud, Rect *line)
{
    static const char *const KEYS[MARK_COUNT] = {"mind.danger", "mind.safe", "mind.semi_safe",
                                                 "mind.refuge", "mind.path", "mind.crate"};
    for (MindMark mark = 0; mark < MARK_COUNT; mark++) {
        minds_draw_mark(gfx, mark, bullet_of(*line));
        draw_line(gfx,
                  LANG_FILL(hud->lang, KEYS[mark], phrase_number(hud->mind->crate_cost).text).text,
                  line);
    }
    if (hud->mind->looks_ahead) {
        minds_draw_line_mark(gfx, bullet_of(*line));
        draw_line(gfx, lang_text(hud->lang, "mind.taken"), line);
    }
}

static void draw_rule(Gfx *gfx, Rect *line)
{
    gfx_rect(gfx, (Rect){line->x, line->y + 3, line->w, 2}, COLOR_SAND);
    line->y += 8;
}

static void draw_options(Gfx *gfx, const MatchHud *hud, Rect line, float top)
{
    line.y = top;
    draw_heading(gfx, lang_text(hud->lang, "mind.lines"), lang_text(hud->lang, "mind.sum"), &line);
    for (int i = 0; i < int_min(hud->mind->option_count, MINDS_SHOWN_OPTIONS); i++) {
        minds_draw_option(gfx, hud, i,
                          (Rect){line.x, line.y + TASK_PITCH * (float)i, line.w, TASK_PITCH - 3});
    }
    if (hud->mind->option_count == 0) {
        draw_line(gfx, lang_text(hud->lang, "mind.no_lines"), &line);
    }
}

void minds_draw_panel(Gfx *gfx, const MatchHud *hud, Rect panel)
{
    const Mind *mind = hud->mind;
    hud_draw_card_head(gfx, hud, hud->mind_seat, panel, HEAD_HEIGHT);
    Rect line = {panel.x + 11, panel.y + HEAD_HEIGHT + 4, panel.w - 22, LINE_PITCH};
    draw_heading(gfx, lang_text(hud->lang, "mind.queue"), lang_text(hud->lang, "mind.priority"),
                 &line);
    float foot = panel.y + panel.h - (FACT_LINES + LEGEND_LINES) * LINE_PITCH - 26;
    if (mind->looks_ahead) {
        foot -= LINE_PITCH; /* its legend is a line longer */
        draw_options(gfx, hud, line, foot - OPTIONS_HEIGHT);
    }
    float bottom = mind->looks_ahead ? foot - OPTIONS_HEIGHT : foot;
    int rows = int_min(mind->task_count, (int)((bottom - line.y) / TASK_PITCH));
    for (int i = 0; i < rows; i++) {
        draw_task(gfx, hud, &mind->tasks[i], i == 0,
                  (Rect){line.x, line.y + TASK_PITCH * (float)i, line.w, TASK_PITCH - 3});
    }
    line.y = foot;
    draw_rule(gfx, &line);
    draw_facts(gfx, hud, &line);
    draw_rule(gfx, &line);
    draw_legend(gfx, hud, &line);
}
