#include "game/input/shortcut.h"

#include "support/test.h"

#define KEY(name) SDL_SCANCODE_##name

enum { CYRILLIC_YERU = 0x44b, CYRILLIC_IE = 0x435, GREEK_ZETA = 0x3b6, A_GRAVE = 0xe0 };

static SDL_Keycode letter_for(SDL_Keycode read(const UiEvent *), SDL_Scancode place,
                              SDL_Keycode printed, Uint16 modifiers)
{
    SDL_Event sdl = {.key = {.type = SDL_KEYDOWN, .keysym = {place, printed, modifiers, 0}}};
    return read(&(UiEvent){.action = ui_action_of_key(place), .sdl = &sdl});
}

static void on_azerty_and_dvorak_a_shortcut_follows_its_letter(void **state)
{
    assert_int_equal(letter_for(shortcut_chord, KEY(W), SDLK_z, KMOD_LCTRL), SDLK_z);
    assert_int_equal(letter_for(shortcut_chord, KEY(Z), SDLK_w, KMOD_LCTRL), SDLK_w);
    assert_int_equal(letter_for(shortcut_chord, KEY(SEMICOLON), SDLK_s, KMOD_RCTRL), SDLK_s);
    assert_int_equal(letter_for(shortcut_chord, KEY(Z), SDLK_SEMICOLON, KMOD_LCTRL), SDLK_UNKNOWN);
    assert_int_equal(letter_for(shortcut_chord, KEY(Z), A_GRAVE, KMOD_LCTRL), SDLK_UNKNOWN);
    assert_int_equal(letter_for(shortcut_letter, KEY(K), SDLK_t, KMOD_NONE), SDLK_t);
}

static void in_another_alphabet_it_follows_its_place(void **state)
{
    assert_int_equal(letter_for(shortcut_chord, KEY(S), CYRILLIC_YERU, KMOD_LCTRL), SDLK_s);
    assert_int_equal(letter_for(shortcut_chord, KEY(Z), GREEK_ZETA, KMOD_LCTRL), SDLK_z);
    assert_int_equal(letter_for(shortcut_letter, KEY(T), CYRILLIC_IE, KMOD_NONE), SDLK_t);
}

static void command_counts_as_ctrl_but_altgr_does_not(void **state)
{
    assert_int_equal(letter_for(shortcut_chord, KEY(S), SDLK_s, KMOD_LGUI), SDLK_s);
    assert_int_equal(letter_for(shortcut_chord, KEY(S), SDLK_s, KMOD_LCTRL | KMOD_RALT),
                     SDLK_UNKNOWN);
    assert_int_equal(letter_for(shortcut_chord, KEY(S), SDLK_s, KMOD_NONE), SDLK_UNKNOWN);
}

static void a_letter_alone_yields_to_directions_and_chords(void **state)
{
    assert_int_equal(letter_for(shortcut_letter, KEY(D), SDLK_t, KMOD_NONE), SDLK_UNKNOWN);
    assert_int_equal(letter_for(shortcut_letter, KEY(N), SDLK_n, KMOD_LCTRL), SDLK_UNKNOWN);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_azerty_and_dvorak_a_shortcut_follows_its_letter),
        cmocka_unit_test(in_another_alphabet_it_follows_its_place),
        cmocka_unit_test(command_counts_as_ctrl_but_altgr_does_not),
        cmocka_unit_test(a_letter_alone_yields_to_directions_and_chords),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
