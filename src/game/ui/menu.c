#include "game/ui/menu.h"

#include "game/ui/widget.h"

#include <assert.h>
#include <math.h>

#define NO_PICK ((MenuPick){NO_WIDGET, 0, 0})
#define SLIDER_STEP 0.1f

void menu_clear(Menu *menu)
{
    menu->count = 0;
}

static Widget *add(Menu *menu, int id, WidgetKind kind, Rect rect, const char *label)
{
    assert(menu->count < MENU_MAX_WIDGETS);
    menu->count = int_min(menu->count + 1, MENU_MAX_WIDGETS);
    Widget *widget = &menu->widgets[menu->count - 1];
    *widget = (Widget){.id = id, .kind = kind, .rect = rect};
    SDL_utf8strlcpy(widget->label, label ? label : "", sizeof widget->label);
    return widget;
}

Widget *menu_button(Menu *menu, int id, Rect rect, const char *icon, const char *label)
{
    Widget *widget = add(menu, id, WIDGET_BUTTON, rect, label);
    widget->icon = icon;
    return widget;
}

Widget *menu_choice(Menu *menu, int id, Rect rect, const char *label, const char *value)
{
    Widget *widget = add(menu, id, WIDGET_CHOICE, rect, label);
    SDL_utf8strlcpy(widget->value, value, sizeof widget->value);
    return widget;
}

Widget *menu_slider(Menu *menu, int id, Rect rect, const char *label, float level)
{
    Widget *widget = add(menu, id, WIDGET_SLIDER, rect, label);
    widget->level = level;
    return widget;
}

Widget *menu_area(Menu *menu, int id, Rect rect)
{
    return add(menu, id, WIDGET_AREA, rect, NULL);
}

const Widget *menu_find(const Menu *menu, int id)
{
    for (int i = 0; i < menu->count; i++) {
        if (menu->widgets[i].id == id) {
            return &menu->widgets[i];
        }
    }
    return NULL;
}

int menu_nearest(const Menu *menu, Vec2 point)
{
    int best = NO_WIDGET;
    float least = 0;
    for (const Widget *widget = menu->widgets; widget < menu->widgets + menu->count; widget++) {
        Vec2 centre = rect_centre(widget->rect);
        float distance = hypotf(centre.x - point.x, centre.y - point.y);
        if (best == NO_WIDGET || distance < least) {
            best = widget->id;
            least = distance;
        }
    }
    return best;
}

static const Widget *focused(const Menu *menu)
{
    const Widget *widget = menu_find(menu, menu->focus);
    return widget || menu->count == 0 ? widget : &menu->widgets[0];
}

static void set_focus(Menu *menu, Ui ui, const Widget *widget)
{
    if (widget && widget->id != menu->focus) {
        menu->focus = widget->id;
        menu->focused_at = ui.seconds;
        audio_play(ui.audio, SOUND_MENU_MOVE);
    }
}

void menu_move_focus(Menu *menu, Ui ui, int id)
{
    set_focus(menu, ui, menu_find(menu, id));
}

/* The last one added, since that is drawn on top. */
static const Widget *widget_at(const Menu *menu, Vec2 point)
{
    for (int i = menu->count - 1; i >= 0; i--) {
        if (rect_contains(menu->widgets[i].rect, point)) {
            return &menu->widgets[i];
        }
    }
    return NULL;
}

/* The rectangle as it lies when the direction is turned to point along x. */
static Rect turned(Rect rect, Direction direction)
{
    if (direction_dx(direction) == 0) {
        rect = (Rect){rect.y, rect.x, rect.h, rect.w};
    }
    if (direction_dx(direction) + direction_dy(direction) < 0) {
        rect.x = -rect.x - rect.w;
    }
    return rect;
}

/* One in line beats a nearer one off to the side. With none ahead, it wraps round. */
static const Widget *neighbour(const Menu *menu, const Widget *from, Direction direction)
{
    Rect start = turned(from->rect, direction);
    const Widget *best = NULL;
    float least_cost = 0;
    for (int i = 0; i < menu->count; i++) {
        Rect end = turned(menu->widgets[i].rect, direction);
        float ahead = end.x - (start.x + start.w);
        float aside = fmaxf(0, fmaxf(end.y - (start.y + start.h), start.y - (end.y + end.h)) + 4);
        bool is_ahead = ahead > -4;
        if (menu->widgets[i].id == from->id || (!is_ahead && aside > 0)) {
            continue;
        }
        float cost = ahead + (aside > 0 ? 200 + 2 * aside : 0) + (is_ahead ? 0.0f : 10000.0f) +
                     0.05f * fabsf(rect_centre(end).y - rect_centre(start).y);
        if (!best || cost < least_cost) {
            best = &menu->widgets[i];
            least_cost = cost;
        }
    }
    return best;
}

static bool has_steps(const Widget *widget)
{
    return widget->kind == WIDGET_CHOICE || widget->kind == WIDGET_SLIDER || widget->has_arrows;
}

static MenuPick press(Ui ui, const Widget *widget, int step)
{
    if (widget->is_disabled) {
        audio_play(ui.audio, SOUND_MENU_ERROR);
        return NO_PICK;
    }
    audio_play(ui.audio, has_steps(widget) ? SOUND_MENU_CHANGE : SOUND_MENU_CONFIRM);
    return (MenuPick){widget->id, step, clamp01(widget->level + (float)step * SLIDER_STEP)};
}

static MenuPick drag(Ui ui, const Widget *slider, Vec2 point)
{
    Rect track = widget_track(slider);
    float level = roundf(20 * clamp01((point.x - track.x) / track.w)) / 20;
    if (slider->is_disabled || fabsf(level - slider->level) < 0.001f) {
        return NO_PICK;
    }
    audio_play(ui.audio, SOUND_MENU_CHANGE);
    return (MenuPick){slider->id, level > slider->level ? 1 : -1, level};
}

static MenuPick click(Menu *menu, Ui ui, Vec2 point)
{
    const Widget *widget = widget_at(menu, point);
    if (!widget) {
        return NO_PICK;
    }
    menu->focus = widget->id;
    if (widget->kind == WIDGET_SLIDER) {
        menu->is_dragging = point.x >= widget_control(widget).x;
        return menu->is_dragging ? drag(ui, widget, point) : NO_PICK;
    }
    Rect control = widget_control(widget);
    bool is_back =
        has_steps(widget) && point.x >= control.x - 8 && point.x < control.x + control.w / 3;
    return press(ui, widget, is_back ? -1 : 1);
}

MenuPick menu_handle(Menu *menu, Ui ui, const UiEvent *event)
{
    const Widget *widget = focused(menu);
    if (!widget || event->action == UI_NONE) {
        return NO_PICK;
    }
    menu->focus = widget->id;
    if (event->action == UI_POINT && menu->is_dragging) {
        return drag(ui, widget, event->point);
    }
    menu->is_dragging = false;
    switch (event->action) {
    case UI_POINT:
        set_focus(menu, ui, widget_at(menu, event->point));
        return NO_PICK;
    case UI_CLICK:
        return click(menu, ui, event->point);
    case UI_CONFIRM:
        return press(ui, widget, 1);
    case UI_PREVIOUS:
    case UI_NEXT:
        return has_steps(widget) ? press(ui, widget, event->action == UI_NEXT ? 1 : -1) : NO_PICK;
    default:
        break;
    }
    if (has_steps(widget) && (event->action == UI_LEFT || event->action == UI_RIGHT)) {
        return press(ui, widget, event->action == UI_RIGHT ? 1 : -1);
    }
    if (event->action <= UI_LEFT) {
        set_focus(menu, ui, neighbour(menu, widget, (Direction)event->action));
    }
    return NO_PICK;
}

void menu_draw(const Menu *menu, Ui ui)
{
    const Widget *focus = menu->hide_focus ? NULL : focused(menu);
    for (int i = 0; i < menu->count; i++) {
        widget_draw(ui.gfx, &menu->widgets[i], &menu->widgets[i] == focus, ui.seconds);
    }
    if (focus) {
        float age = menu->focused_at > 0 ? ui.seconds - menu->focused_at : 1;
        widget_draw_focus(ui.gfx, focus, age);
    }
}

static Rect cursor_ring(const Widget *widget, const MenuCursor *cursor, float seconds)
{
    float age = cursor->focused_at > 0 ? seconds - cursor->focused_at : 1;
    return rect_inset(widget->rect, -5 - 7 * (1 - ease_out(age * 6)));
}

/* Where several share a widget, each has its own stretch of the ring. */
static void draw_cursors_on(Ui ui, const Widget *widget, const MenuCursor cursors[], int count)
{
    int sharers = 0;
    for (int i = 0; i < count; i++) {
        sharers += cursors[i].focus == widget->id;
    }
    float corner = fminf(widget->rect.h * 0.36f, 20) + 5;
    for (int i = 0, place = 0; i < count; i++) {
        if (cursors[i].focus != widget->id) {
            continue;
        }
        Rect ring = cursor_ring(widget, &cursors[i], ui.seconds);
        Rect share = {ring.x + ring.w * (float)place++ / (float)sharers, ring.y - 14,
                      ring.w / (float)sharers, ring.h + 16};
        gfx_push_clip(ui.gfx, share);
        gfx_round_outline(ui.gfx, ring, corner, 8.5f, COLOR_NAVY);
        gfx_round_outline(ui.gfx, rect_inset(ring, 2), corner - 2, 4.5f, cursors[i].color);
        gfx_pop_clip(ui.gfx);
        if (cursors[i].label[0] != '\0') {
            TextStyle style = {
                .size = 15, .color = COLOR_NAVY, .align = ALIGN_CENTRE, .may_cut = true};
            float width = fminf(gfx_text_width(ui.gfx, cursors[i].label, style.size) + 16, share.w);
            /* Off the middle, where the row above has its words. */
            Rect tag = {share.x +
                            (share.w - width) * (widget->kind == WIDGET_CHOICE ? 0.42f : 0.9f),
                        ring.y - 9, width, 20};
            gfx_round_rect(ui.gfx, tag, 10, cursors[i].color);
            gfx_round_outline(ui.gfx, tag, 10, 2, COLOR_NAVY);
            gfx_text_fit(ui.gfx, cursors[i].label, rect_inset(tag, 2), style);
        }
    }
}

void menu_draw_with_cursors(const Menu *menu, Ui ui, const MenuCursor cursors[], int count)
{
    const Widget *end = menu->widgets + menu->count;
    for (const Widget *widget = menu->widgets; widget < end; widget++) {
        bool has_focus = false;
        for (int i = 0; i < count; i++) {
            has_focus = has_focus || cursors[i].focus == widget->id;
        }
        widget_draw(ui.gfx, widget, has_focus, ui.seconds);
    }
    for (const Widget *widget = menu->widgets; widget < end; widget++) {
        draw_cursors_on(ui, widget, cursors, count);
    }
}
