/* A menu is a table of widgets and a focus, worked by keyboard, mouse and gamepad alike. A screen
 * keeps one Menu, and lists its widgets afresh from its own state before each menu_handle and
 * menu_draw, so that what is shown can never go stale:
 *
 *     menu_clear(menu);
 *     menu_button(menu, ID_PLAY, rect, "ui/play", lang_text(lang, "title.play"));
 *
 * Directions move the focus to the nearest widget that lies that way, except that left and right
 * step a widget that has arrows or a slider. */
#ifndef SOAK_UI_MENU_H
#define SOAK_UI_MENU_H

#include "game/input/ui_event.h"
#include "game/ui/ui.h"

enum { MENU_MAX_WIDGETS = 64, WIDGET_TEXT_SIZE = 160, NO_WIDGET = -1 };

typedef enum {
    WIDGET_BUTTON, /* an icon, a label or both */
    WIDGET_CHOICE, /* a label and a value, which left and right step through */
    WIDGET_SLIDER, /* a label and a level */
    WIDGET_AREA,   /* drawn by the screen; the menu adds only the focus ring */
} WidgetKind;

typedef struct {
    int id; /* 0 or more */
    WidgetKind kind;
    Rect rect;
    const char *icon; /* a sprite's name, or NULL */
    char label[WIDGET_TEXT_SIZE];
    char value[WIDGET_TEXT_SIZE];
    float level;      /* of a slider, 0 to 1 */
    Color color;      /* of a button; cream if left at 0 */
    bool is_disabled; /* greyed, and pressing it does nothing */
    bool has_arrows;  /* an area with an arrow at each end, which steps as a choice does */
} Widget;

/* All zeros is an empty menu with the focus on id 0. */
typedef struct {
    Widget widgets[MENU_MAX_WIDGETS];
    int count;
    int focus;        /* an id; if no widget has it, the first takes it */
    bool hide_focus;  /* for a toolbar, while the keys are busy elsewhere */
    bool is_dragging; /* a slider */
    float focused_at; /* Ui.seconds */
} Menu;

typedef struct {
    int id;      /* what was pressed or changed, or NO_WIDGET */
    int step;    /* -1 or 1: which way a choice goes. A plain press is 1. */
    float level; /* a slider's new level */
} MenuPick;

typedef struct {
    int focus;        /* an id */
    float focused_at; /* Ui.seconds */
    Color color;
    const char *label; /* whose it is; may be empty */
} MenuCursor;

void menu_clear(Menu *menu);
/* Each copies its texts, and returns the widget for further setting. */
Widget *menu_button(Menu *menu, int id, Rect rect, const char *icon, const char *label);
Widget *menu_choice(Menu *menu, int id, Rect rect, const char *label, const char *value);
Widget *menu_slider(Menu *menu, int id, Rect rect, const char *label, float level);
Widget *menu_area(Menu *menu, int id, Rect rect);

/* Moves the focus and plays the menu sounds. UI_BACK is left to the screen. */
MenuPick menu_handle(Menu *menu, Ui ui, const UiEvent *event);
/* As a direction would, with its sound. */
void menu_move_focus(Menu *menu, Ui ui, int id);
void menu_draw(const Menu *menu, Ui ui);
/* For a menu that several people work at once: it draws their cursors in place of the focus. */
void menu_draw_with_cursors(const Menu *menu, Ui ui, const MenuCursor cursors[], int count);
/* The id of the widget whose middle is nearest; NO_WIDGET in an empty menu. */
int menu_nearest(const Menu *menu, Vec2 point);
/* NULL if there is none with that id. */
const Widget *menu_find(const Menu *menu, int id);

/* The value `step` places on in a ring of `count`. */
static inline int menu_cycle(int value, int step, int count)
{
    return (value + step + count) % count;
}

#endif
