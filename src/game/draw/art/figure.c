#include "game/draw/art/figure.h"

#include <math.h>
#include <stdio.h>

/* In a sprite's own units, where it is 100 wide. */
#define FEET_Y 119.0f
#define RIDER_LIFT 26.0f
#define STEPS_PER_SECOND 11.0f
#define BLINK_PERIOD 3.7f
#define BLINK_SECONDS 0.13f

static const char *const VIEWS[DIR_COUNT] = {"front", "back", "side", "front", "side"};

typedef struct {
    Gfx *gfx;
    Rect box;
    SpriteStyle style;
} FigurePose;

Figure figure_of_seat(const Roster *roster, int seat)
{
    Figure figure = {.character = (Character)roster->characters[seat], .team = roster->teams[seat]};
    for (int before = 0; before < seat; before++) {
        figure.hat += roster->characters[before] == roster->characters[seat];
    }
    return figure;
}

const char *figure_hat_name(int hat)
{
    static const char *const HATS[MAX_SEATS] = {NULL,         "hats/top",   "hats/bow",
                                                "hats/party", "hats/chef",  "hats/flower",
                                                "hats/straw", "hats/bobble"};
    return HATS[hat];
}

void figure_head_name(char name[SPRITE_NAME_SIZE], Character character, Mood mood)
{
    static const char *const FACES[] = {"front", "blink", "happy", "sad"};
    snprintf(name, SPRITE_NAME_SIZE, "characters/%s-%s", character_name((int)character),
             FACES[mood]);
}

/* Every part stretches and turns about the same point on the ground, however far it is raised. */
static void draw_part(const FigurePose *puppet, const char *name, float raised, Color tint)
{
    SpriteStyle style = puppet->style;
    style.pivot = (Vec2){0, (FEET_Y + raised) / (100 * SPRITE_TALLNESS) - 0.5f};
    style.tint = tint ? tint : style.tint;
    gfx_sprite_styled(puppet->gfx, name, rect_moved(puppet->box, 0, -raised * puppet->box.w / 100),
                      style);
}

static void draw_body(const FigurePose *puppet, int team, const char *pose, float raised)
{
    char name[SPRITE_NAME_SIZE];
    snprintf(name, sizeof name, "characters/limbs-%s", pose);
    draw_part(puppet, name, raised, COLOR_NONE);
    snprintf(name, sizeof name, "characters/body-%s", pose);
    draw_part(puppet, name, raised, team_color(team));
}

static void draw_head(const FigurePose *puppet, const Figure *figure, Direction facing,
                      float raised)
{
    Mood mood = figure->is_dancing ? MOOD_HAPPY : figure->mood;
    float own_time = figure->seconds + (float)figure->character * 0.9f + 1;
    if (mood == MOOD_PLAIN && fmodf(own_time, BLINK_PERIOD) < BLINK_SECONDS) {
        mood = MOOD_BLINK;
    }
    char name[SPRITE_NAME_SIZE];
    if (facing == DIR_DOWN || facing == DIR_NONE) {
        figure_head_name(name, figure->character, mood);
    } else {
        snprintf(name, sizeof name, "characters/%s-%s", character_name((int)figure->character),
                 VIEWS[facing]);
    }
    draw_part(puppet, name, raised, COLOR_NONE);
    if (figure->hat != 0) {
        draw_part(puppet, figure_hat_name(figure->hat), raised, COLOR_NONE);
    }
}

/* Hops from foot to foot, arms up while in the air. Returns whether they are. */
static bool dance(FigurePose *puppet, float seconds)
{
    float beat = sinf(seconds * TAU * 1.1f);
    float hop = fabsf(beat);
    puppet->box.y -= hop * puppet->box.w * 0.24f;
    puppet->style.angle += beat * 9;
    puppet->style.stretch.y += (hop - 0.6f) * 0.12f;
    return hop > 0.35f;
}

void figure_draw(Gfx *gfx, const Figure *figure, Vec2 feet, float width)
{
    static const int WALK[] = {1, 0, 2, 0};
    Direction facing = figure->is_dancing ? DIR_DOWN : figure->facing;
    FigurePose puppet = {
        gfx,
        {feet.x - width / 2, feet.y - width * FEET_Y / 100, width, width * SPRITE_TALLNESS},
        figure->style};
    puppet.style.flip = facing == DIR_LEFT;
    bool is_riding = figure->mount != ITEM_NONE;
    int step =
        figure->is_walking ? WALK[(unsigned)(int)(figure->seconds * STEPS_PER_SECOND) % 4] : 0;
    float raised = is_riding ? RIDER_LIFT : 0;
    if (is_riding && step != 0) {
        puppet.box.y -= width * 0.03f;
    }

    char pose[16] = "cheer";
    if (!figure->is_dancing || !dance(&puppet, figure->seconds)) {
        snprintf(pose, sizeof pose, "%s-%d", VIEWS[facing], is_riding ? 0 : step);
    }
    draw_body(&puppet, figure->team, pose, raised);
    bool is_nodding = figure->is_walking ? step != 0 : sinf(figure->seconds * 3.5f) > 0.2f;
    draw_head(&puppet, figure, facing, raised - (is_nodding ? 2.0f : 0));
    if (is_riding) {
        char name[SPRITE_NAME_SIZE];
        snprintf(name, sizeof name, "mounts/%s-%s", item_name((int)figure->mount), VIEWS[facing]);
        draw_part(&puppet, name, 0, COLOR_NONE);
    }
}

void figure_draw_ring(Gfx *gfx, int team, Vec2 feet, float width)
{
    Rect ring = rect_around(feet, width * 0.88f, width * 0.32f);
    gfx_ellipse(gfx, ring, 0, color_faded(color_mix(team_color(team), COLOR_NAVY, 0.35f), 0.4f));
    gfx_ellipse(gfx, ring, width * 0.05f, team_color(team));
}
