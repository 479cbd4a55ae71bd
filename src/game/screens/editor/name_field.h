/* The box that a map's name is typed in. It is the only place where SDL's text input is on, so an
 * input method for Chinese works here and takes no keys anywhere else. */
#ifndef SOAK_EDITOR_NAME_FIELD_H
#define SOAK_EDITOR_NAME_FIELD_H

#include "core/sim/maps/map.h"
#include "game/app/app.h"

typedef struct {
    bool is_active;
    Rect rect;
    char text[MAP_NAME_SIZE];
    int caret;                     /* in bytes */
    char composing[MAP_NAME_SIZE]; /* what the input method has not settled on yet */
} NameField;

typedef enum { NAME_TYPING, NAME_ACCEPTED, NAME_CANCELLED } NameOutcome;

void name_field_start(NameField *field, const App *app, const char *name);
/* Turns text input off and trims `text`. */
void name_field_stop(NameField *field);
/* For an active field. Stop it when the outcome is anything but NAME_TYPING. */
NameOutcome name_field_event(NameField *field, const UiEvent *event);
/* Shows `name` while the field is not active. */
void name_field_draw(const NameField *field, App *app, const char *name);

#endif
