/* Everyone's lasting records against the bots: a row for each person, a column for each level. */
#ifndef SOAK_TITLE_RECORDS_PAGE_H
#define SOAK_TITLE_RECORDS_PAGE_H

#include "game/app/screen.h"

void records_page_open(App *app);

#endif
