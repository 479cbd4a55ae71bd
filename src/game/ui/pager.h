/* A long list shown a page at a time, with arrows at the top right. The wheel, the shoulders and
 * Page Up and Down turn it too. */
#ifndef SOAK_UI_PAGER_H
#define SOAK_UI_PAGER_H

#include "game/ui/menu.h"

enum { PAGER_ID = 1001 };

typedef struct {
    int item_count;
    int page_size;
    int page;
} Pager;

int pager_first(const Pager *pager);
/* How many items are on this page. */
int pager_shown(const Pager *pager);
/* Adds the arrows, unless there is only one page. */
void pager_add(const Pager *pager, Menu *menu, Ui ui);
/* As page_handle, but it turns the page itself and then picks nothing. */
MenuPick pager_handle(Pager *pager, Menu *menu, Ui ui, const UiEvent *event);

#endif
