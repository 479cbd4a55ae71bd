#include "game/input/bindings.h"

#include "core/base/words.h"

#include <stdio.h>
#include <string.h>

#define KEY(name) SDL_SCANCODE_##name

Bindings bindings_default(void)
{
    /* Shift is in none of them: five presses of it open Sticky Keys on Windows. */
    return (Bindings){{
        {KEY(UNKNOWN), KEY(W), KEY(D), KEY(S), KEY(A), KEY(SPACE), KEY(E)},
        {KEY(UNKNOWN), KEY(UP), KEY(RIGHT), KEY(DOWN), KEY(LEFT), KEY(RETURN), KEY(SLASH)},
        {KEY(UNKNOWN), KEY(I), KEY(L), KEY(K), KEY(J), KEY(U), KEY(O)},
        {KEY(UNKNOWN), KEY(KP_8), KEY(KP_6), KEY(KP_5), KEY(KP_4), KEY(KP_0), KEY(KP_9)},
    }};
}

ControlChange bindings_find(const Bindings *bindings, SDL_Scancode key)
{
    for (int layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (Control control = CONTROL_UP; control < CONTROL_COUNT; control++) {
            if (bindings->keys[layout][control] == key) {
                return (ControlChange){layout, (int)key, control};
            }
        }
    }
    return NO_CHANGE;
}

ControlChange bindings_assign(Bindings *bindings, int layout, Control control, SDL_Scancode key)
{
    if (bindings->keys[layout][control] == key) {
        return NO_CHANGE;
    }
    ControlChange holder = bindings_find(bindings, key);
    if (holder.device != NO_DEVICE) {
        bindings->keys[holder.device][holder.control] = bindings->keys[layout][control];
    }
    bindings->keys[layout][control] = key;
    return holder;
}

static bool is_changed(const Bindings *bindings, int layout, Control control)
{
    Bindings usual = bindings_default();
    return bindings->keys[layout][control] != usual.keys[layout][control];
}

int bindings_count_changed(const Bindings *bindings, int layout)
{
    int count = 0;
    for (Control control = CONTROL_UP; control < CONTROL_COUNT; control++) {
        count += is_changed(bindings, layout, control);
    }
    return count;
}

bool bindings_enter_uses_alone(const Bindings *bindings)
{
    return !is_changed(bindings, LAYOUT_RIGHT, CONTROL_DROP) &&
           !is_changed(bindings, LAYOUT_RIGHT, CONTROL_USE);
}

bool key_is_bindable(SDL_Scancode key)
{
    bool is_for_minds = key >= KEY(F1) && key <= KEY(F5);
    return key != KEY(UNKNOWN) && key != KEY(ESCAPE) && key != KEY(TAB) && key != KEY(F11) &&
           !is_for_minds;
}

void key_to_word(SDL_Scancode key, char word[KEY_WORD_SIZE])
{
    /* Some keys have no name or share one, and ; or # would start a comment. */
    const char *name = SDL_GetScancodeName(key);
    if (SDL_GetScancodeFromName(name) == key && !strpbrk(name, ";#")) {
        snprintf(word, KEY_WORD_SIZE, "%s", name);
    } else {
        snprintf(word, KEY_WORD_SIZE, "code %d", (int)key);
    }
}

bool key_from_word(const char *word, SDL_Scancode *key, Error *error)
{
    static const char PREFIX[] = "code ";
    int code = (int)(word_equals(word, "enter") ? KEY(RETURN) : SDL_GetScancodeFromName(word));
    if (SDL_strncasecmp(word, PREFIX, strlen(PREFIX)) == 0 &&
        !word_to_int(word + strlen(PREFIX), "a key's code", 1, SDL_NUM_SCANCODES - 1, &code,
                     error)) {
        return false;
    }
    *key = (SDL_Scancode)code;
    if (*key == KEY(UNKNOWN)) {
        return error_set(error, ERROR_UNKNOWN_KEY, ERROR_QUOTE(word));
    }
    return key_is_bindable(*key) || error_set(error, ERROR_RESERVED_KEY, word);
}

const char *control_name(int control)
{
    if (control < CONTROL_DROP) {
        return direction_name(control);
    }
    return control == CONTROL_DROP ? "drop" : "use";
}
