#include "game/screens/shared/coach_button.h"

#include "game/input/shortcut.h"

void coach_button_add(Menu *menu, const App *app, int id, Rect rect)
{
    Phrase label = LANG_FILL(app->lang, "coach.button", app_hint_label(app, "C", UI_EXTRA));
    menu_button(menu, id, rect, "ui/whistle", label.text)->color = COLOR_GOLD;
}

bool coach_button_is_key(const UiEvent *event)
{
    return shortcut_letter(event) == SDLK_c || (event->action == UI_EXTRA && event->pad != NO_PAD);
}
