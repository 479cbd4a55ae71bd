/* The furniture that menu screens share, so that they look like one game. */
#ifndef SOAK_UI_PAGE_H
#define SOAK_UI_PAGE_H

#include "game/draw/art/figure.h"
#include "game/ui/menu.h"

/* Where a page's own content goes, below its heading. */
#define PAGE_BODY ((Rect){24, 84, 1232, 616})

enum { PAGE_BACK = 1000 };

/* Also asks for the menu music. */
void page_backdrop(Ui ui);
/* That, and a heading with an icon. Returns where the heading is. */
Rect page_draw(Ui ui, const char *icon, const char *heading);
/* Adds the button at the top left, with the id PAGE_BACK. */
void page_add_back(Menu *menu, Ui ui);
/* As menu_handle, but UI_BACK counts as a press of PAGE_BACK. */
MenuPick page_handle(Menu *menu, Ui ui, const UiEvent *event);
/* A panel with a coloured band across its top. */
void page_banded_panel(Gfx *gfx, Rect rect, Color band, float band_height);
/* The same, with a heading in the band. Returns the room below it. */
Rect page_card(Gfx *gfx, Rect rect, Color band, const char *heading);
/* One cell of an even grid, counted along the rows. */
Rect page_cell(Rect area, int columns, int rows, int index);
/* A line of advice across the foot of the page. */
void page_footnote(Ui ui, const char *text);
/* A character at the foot of the area, saying the text in a bubble above. */
void page_speaker(Gfx *gfx, const Figure *figure, Rect area, const char *text);
/* Darkens all that has been drawn, for an overlay of that age. */
void page_dim(Ui ui, int age);
/* What is drawn between these two drops into place as the overlay opens. */
void page_drop_in(Ui ui, int age);
void page_drop_done(Ui ui);

#endif
