/* A box that one line is typed in. SDL's text input is on only while one is active, so an input
 * method for Chinese works in it and takes no keys anywhere else. */
#ifndef SOAK_UI_TEXT_FIELD_H
#define SOAK_UI_TEXT_FIELD_H

#include "game/input/ui_event.h"
#include "game/text/typing.h"
#include "game/ui/ui.h"

enum { TEXT_FIELD_SIZE = 288 };

/* Set the first three. */
typedef struct {
    Rect rect;
    const char *icon;
    TypingLimit limit; /* of at most TEXT_FIELD_SIZE */
    bool is_active;
    char text[TEXT_FIELD_SIZE];
    int caret;
    bool is_selected;                /* all of it, so that what is typed next replaces it */
    char composing[TEXT_FIELD_SIZE]; /* what the input method has not settled on yet */
} TextField;

typedef enum { FIELD_TYPING, FIELD_ACCEPTED, FIELD_CANCELLED } FieldOutcome;

/* What came of an event. */
typedef struct {
    FieldOutcome outcome; /* FIELD_TYPING unless it ended the typing */
    bool is_for_screen;   /* the field was not active, or this is a click that still counts */
} FieldTurn;

/* `text` may be the field's own. */
void text_field_start(TextField *field, Ui ui, const char *text);
/* Turns text input off and trims `text`. */
void text_field_stop(TextField *field);
/* For an active field. Stop it when the outcome is anything but FIELD_TYPING. */
FieldOutcome text_field_event(TextField *field, const UiEvent *event);
/* The same for a field in any state, which it stops when the typing ends. A click that ends it
 * also presses what it is on. */
FieldTurn text_field_take(TextField *field, const UiEvent *event);
/* Adds the clipboard's text at the caret. */
void text_field_paste(TextField *field);
/* While it is not active it shows `text`. With nothing else to show, it shows `prompt` faintly. */
void text_field_draw(const TextField *field, Ui ui, const char *text, const char *prompt);

#endif
