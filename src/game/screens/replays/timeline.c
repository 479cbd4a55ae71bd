#include "game/screens/replays/timeline.h"

#include <math.h>

#define TRACK ((Rect){96, 645, 1088, 12})
#define MARK_PITCH 16.0f

typedef struct {
    EventType type;
    const char *name;
    Symbol symbol;
    Color color;
} MarkLook;

static const MarkLook LOOKS[] = {
    {EVENT_PLAYER_TRAPPED, "trap", SYMBOL_CIRCLE, 0x6fd3ffffu},
    {EVENT_PLAYER_FREED, "rescue", SYMBOL_HEART, 0x6fe07affu},
    {EVENT_PLAYER_OUT, "pop", SYMBOL_STAR, COLOR_GOLD},
};

static const MarkLook *look_of(const ReplayMark *mark)
{
    const MarkLook *look = LOOKS;
    while (look < LOOKS + COUNT_OF(LOOKS) - 1 && look->type != mark->event.type) {
        look++;
    }
    return look;
}

static float x_of(const Playback *playback, int tick)
{
    return TRACK.x +
           TRACK.w * (float)tick / (float)int_max(playback_round(playback)->tick_count, 1);
}

/* A trap and its pop are often a second apart, so a mark steps back from the one `after` it. */
static Vec2 mark_centre(const Playback *playback, const ReplayMark *mark, Vec2 after)
{
    float x = x_of(playback, mark->tick);
    return (Vec2){fmaxf(fminf(x, after.x - MARK_PITCH), x - 3 * MARK_PITCH), TRACK.y - 13};
}

int timeline_tick_at(const Playback *playback, Vec2 point)
{
    float part = clamp01((point.x - TRACK.x) / TRACK.w);
    return (int)lroundf(part * (float)playback_round(playback)->tick_count);
}

const ReplayMark *timeline_mark_at(const Playback *playback, Vec2 point)
{
    const ReplayPlayer *player = playback->player;
    const ReplayMark *topmost = NULL;
    Vec2 centre = {CANVAS_WIDTH, 0};
    for (int i = player->mark_count - 1; i >= 0; i--) {
        const ReplayMark *mark = &player->marks[i];
        if (mark->round == player->match.round) {
            centre = mark_centre(playback, mark, centre);
            topmost = rect_contains(rect_around(centre, MARK_PITCH, 22), point) ? mark : topmost;
        }
    }
    return topmost;
}

int timeline_lead_in(const ReplayMark *mark)
{
    return int_max(mark->tick - 3 * TICKS_PER_SECOND / 2, 0);
}

static Phrase seat_name(const Lang *lang, const Roster *roster, int seat)
{
    const char *character = lang_name(lang, "character", character_name(roster->characters[seat]));
    return LANG_FILL(lang, "replay.seat", character, phrase_number(seat + 1).text);
}

static Phrase mark_story(const Lang *lang, const Roster *roster, const ReplayMark *mark)
{
    const Event *event = &mark->event;
    bool is_alone = event->other == NO_SEAT || event->other == event->seat;
    const char *pattern =
        lang_name(lang, is_alone ? "replay.alone" : "replay.by", look_of(mark)->name);
    Phrase subject = seat_name(lang, roster, event->seat);
    Phrase other = seat_name(lang, roster, is_alone ? event->seat : event->other);
    return phrase_fill(pattern, (const char *[]){subject.text, other.text, NULL});
}

static void draw_tip(App *app, const char *text, float x)
{
    float width = gfx_text_width(app->gfx, text, 18) + 32;
    Rect tip = {fminf(fmaxf(x - width / 2, 8), CANVAS_WIDTH - 8 - width), 580, width, 34};
    gfx_panel(app->gfx, tip, 17, COLOR_WHITE);
    gfx_text_fit(app->gfx, text, tip,
                 (TextStyle){.size = 18, .color = COLOR_NAVY, .align = ALIGN_CENTRE});
}

static void draw_marks(const Playback *playback, Gfx *gfx)
{
    const ReplayPlayer *player = playback->player;
    Vec2 centre = {CANVAS_WIDTH, 0};
    for (int i = player->mark_count - 1; i >= 0; i--) {
        const ReplayMark *mark = &player->marks[i];
        if (mark->round != player->match.round) {
            continue;
        }
        centre = mark_centre(playback, mark, centre);
        Color team = team_color(player->replay->lineup.roster.teams[mark->event.seat]);
        gfx_rect(gfx, (Rect){x_of(playback, mark->tick) - 2, TRACK.y, 4, TRACK.h}, team);
        gfx_symbol(gfx, look_of(mark)->symbol, centre, 7, look_of(mark)->color, COLOR_WHITE);
    }
}

void timeline_draw(const Playback *playback, App *app, Vec2 pointer)
{
    Gfx *gfx = app->gfx;
    const ReplayPlayer *player = playback->player;
    Vec2 knob = {x_of(playback, player->match.world.tick), rect_centre(TRACK).y};
    gfx_round_rect(gfx, rect_inset(TRACK, -2), 8, 0x121a3affu);
    gfx_push_clip(gfx, (Rect){TRACK.x, TRACK.y, knob.x - TRACK.x, TRACK.h});
    gfx_round_rect(gfx, TRACK, 6, COLOR_FOAM);
    gfx_pop_clip(gfx);
    draw_marks(playback, gfx);
    gfx_icon(gfx, "fx/balloon", rect_around((Vec2){knob.x, knob.y - 3}, 30, 30), (SpriteStyle){0});

    TextStyle style = {.size = 20, .color = COLOR_WHITE, .align = ALIGN_CENTRE};
    gfx_text(gfx, phrase_clock(player->match.world.tick / TICKS_PER_SECOND).text,
             (Vec2){TRACK.x - 44, knob.y - 2}, style);
    gfx_text(gfx, phrase_clock(playback_round(playback)->tick_count / TICKS_PER_SECOND).text,
             (Vec2){TRACK.x + TRACK.w + 44, knob.y - 2}, style);

    const ReplayMark *mark = timeline_mark_at(playback, pointer);
    if (mark) {
        draw_tip(app, mark_story(app->lang, &player->replay->lineup.roster, mark).text, pointer.x);
    } else if (rect_contains(TIMELINE_AREA, pointer)) {
        int seconds = timeline_tick_at(playback, pointer) / TICKS_PER_SECOND;
        draw_tip(app, phrase_clock(seconds).text, pointer.x);
    }
}

void timeline_draw_legend(App *app, Rect box)
{
    const TextStyle style = {.size = 16, .color = COLOR_WHITE};
    for (int i = 0; i < COUNT_OF(LOOKS); i++) {
        gfx_symbol(app->gfx, LOOKS[i].symbol, (Vec2){box.x + 10, rect_centre(box).y}, 7,
                   LOOKS[i].color, COLOR_WHITE);
        float used = 30 + gfx_text_fit(app->gfx, lang_name(app->lang, "replay.mark", LOOKS[i].name),
                                       (Rect){box.x + 23, box.y, box.w - 23, box.h}, style);
        box = (Rect){box.x + used, box.y, box.w - used, box.h};
    }
}
