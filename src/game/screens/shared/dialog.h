/* A question with up to three answers, shown over the screen that asks it. */
#ifndef SOAK_SHARED_DIALOG_H
#define SOAK_SHARED_DIALOG_H

#include "game/app/screen.h"

enum { DIALOG_MAX_ANSWERS = 3 };

/* The texts are already translated, and are copied. */
typedef struct {
    const char *title;
    const char *text;
    /* Up to the first NULL. The last should be the harmless one: it starts with the focus, and
     * Esc gives it. */
    const char *answers[DIALOG_MAX_ANSWERS];
    /* Called with the screen that was on top, once the dialog has closed. May be NULL. */
    void (*answered)(Screen *asker, App *app, int answer);
} Question;

void dialog_open(App *app, const Question *question);
/* A dialog that only says what went wrong. */
void dialog_tell_failure(App *app, const char *title, const char *text);
/* What an open dialog says. */
const char *dialog_text(const Screen *dialog);

#endif
