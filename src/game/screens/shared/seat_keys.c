#include "game/screens/shared/seat_keys.h"

#include "game/input/labels.h"

static void copy_label(char label[HUD_LABEL_SIZE], const App *app, int device, Control control)
{
    Phrase phrase =
        label_of_control(app->lang, &app->settings.bindings, &app->pads, device, control);
    SDL_utf8strlcpy(label, phrase.text, HUD_LABEL_SIZE);
}

SeatKeys seat_keys_of(const Controls *controls, const App *app, int seat)
{
    SeatKeys keys = {"", "", ""};
    int device = controls->devices[seat];
    if (device == NO_DEVICE) {
        return keys;
    }
    const Bindings *bindings = &app->settings.bindings;
    /* Both layouts work for them, but the one to show is the one that they have made their own. */
    if (seat == controls->sole_typist && device <= LAYOUT_RIGHT) {
        bool prefers_left = bindings_count_changed(bindings, LAYOUT_LEFT) >
                            bindings_count_changed(bindings, LAYOUT_RIGHT);
        device = prefers_left ? LAYOUT_LEFT : LAYOUT_RIGHT;
    }
    bool enter_uses = seat == controls->sole_typist && device == LAYOUT_RIGHT &&
                      bindings_enter_uses_alone(bindings);
    copy_label(keys.move, app, device, CONTROL_UP);
    copy_label(keys.drop, app, enter_uses ? LAYOUT_LEFT : device, CONTROL_DROP);
    copy_label(keys.use, app, device, enter_uses ? CONTROL_DROP : CONTROL_USE);
    return keys;
}
