#include "game/ui/pager.h"

#include "game/ui/page.h"

static int page_count(const Pager *pager)
{
    return int_max(1, int_divide_up(pager->item_count, pager->page_size));
}

int pager_first(const Pager *pager)
{
    return pager->page * pager->page_size;
}

int pager_shown(const Pager *pager)
{
    return int_min(pager->page_size, pager->item_count - pager_first(pager));
}

void pager_add(const Pager *pager, Menu *menu, Ui ui)
{
    if (page_count(pager) > 1) {
        Phrase pages = LANG_FILL(ui.lang, "menu.page", phrase_number(pager->page + 1).text,
                                 phrase_number(page_count(pager)).text);
        menu_choice(menu, PAGER_ID, (Rect){1056, 20, 200, 44}, NULL, pages.text);
    }
}

MenuPick pager_handle(Pager *pager, Menu *menu, Ui ui, const UiEvent *event)
{
    if (event->action == UI_PREVIOUS || event->action == UI_NEXT) {
        int page = pager->page + (event->action == UI_NEXT ? 1 : -1);
        if (page >= 0 && page < page_count(pager)) {
            pager->page = page;
            audio_play(ui.audio, SOUND_MENU_CHANGE);
        }
        return (MenuPick){.id = NO_WIDGET};
    }
    MenuPick pick = page_handle(menu, ui, event);
    if (pick.id == PAGER_ID) {
        pager->page = menu_cycle(pager->page, pick.step, page_count(pager));
        pick.id = NO_WIDGET;
    }
    return pick;
}
