#include "game/text/languages.h"

#include "common/files.h"
#include "core/base/text.h"
#include "support/test.h"

#define ASSETS SOAK_SOURCE_DIR "/assets"

static Languages languages;

static Lang *lang_of(const char *text)
{
    Lang *lang = lang_create();
    Error error;
    assert_true(lang_parse(lang, text, strlen(text), &error));
    return lang;
}

static void values_are_filled_in_any_order_and_never_as_formats(void **state)
{
    Lang *lang = lang_of("line = {2} %s%n {1}{3} {\\n{0}");
    assert_string_equal(LANG_FILL(lang, "line", "{2}", "%d").text, "%d %s%n {2}{3} {\n{0}");
    lang_destroy(lang);
}

static void a_long_phrase_is_cut_between_characters(void **state)
{
    char many[PHRASE_SIZE * 3 + 1] = "";
    for (int i = 0; i < PHRASE_SIZE; i++) {
        SDL_strlcat(many, "水", sizeof many);
    }
    Phrase phrase = phrase_fill("{1}!", (const char *const[]){many, NULL});
    assert_int_equal(strlen(phrase.text), (PHRASE_SIZE - 1) / 3 * 3);
}

static void a_missing_key_is_shown_and_remembered(void **state)
{
    Lang *lang = lang_of("a = 1");
    assert_string_equal(lang_last_missing(lang), "");
    assert_string_equal(lang_name(lang, "item", "hat"), "hat");
    assert_string_equal(lang_last_missing(lang), "item.hat");
    lang_destroy(lang);
}

static void a_bad_line_is_named_and_the_rest_apply(void **state)
{
    static const char TEXT[] = "a = 1\nno sign here\nb = 2";
    Lang *lang = lang_create();
    Error error;
    assert_false(lang_parse(lang, TEXT, strlen(TEXT), &error));
    assert_int_equal(error.line, 2);
    assert_string_equal(lang_text(lang, "b"), "2");
    lang_destroy(lang);
}

static void add_file(const char *path, const char *text)
{
    Error error;
    assert_true(folder_make(SOAK_TEST_TMP "/lang", &error));
    assert_true(file_write(path, text, strlen(text), &error));
}

static void a_new_language_is_one_file_and_falls_back_on_english(void **state)
{
    Error error;
    add_file(SOAK_TEST_TMP "/lang/en.lang", "yes = Yes\nno = No\nmaybe = Maybe\n");
    add_file(SOAK_TEST_TMP "/lang/pt_BR.lang", "language.name = Português\nyes = Sim\nmaybe =\n");
    assert_true(languages_list(&languages, SOAK_TEST_TMP, &error));
    int index = languages_for_locales(&languages, (SDL_Locale[]){{"pt", "BR"}, {NULL, NULL}});
    assert_string_equal(languages.list[index].name, "Português");
    Lang *lang = languages_load(&languages, index);
    assert_string_equal(lang_text(lang, "yes"), "Sim");
    assert_string_equal(lang_text(lang, "no"), "No");
    assert_string_equal(lang_text(lang, "maybe"), "Maybe");
    lang_destroy(lang);
}

static const char *code_for(SDL_Locale first, SDL_Locale second)
{
    return languages
        .list[languages_for_locales(&languages, (SDL_Locale[]){first, second, {NULL, NULL}})]
        .code;
}

static void the_first_locale_with_a_file_is_chosen(void **state)
{
    Error error;
    assert_true(languages_list(&languages, ASSETS, &error));
    assert_string_equal(code_for((SDL_Locale){"zh", "CN"}, (SDL_Locale){"en", NULL}), "zh");
    assert_string_equal(code_for((SDL_Locale){"xx", NULL}, (SDL_Locale){"zh-Hans", "SG"}), "zh");
    assert_string_equal(code_for((SDL_Locale){"xx", NULL}, (SDL_Locale){"yy", NULL}), "en");
    assert_string_equal(languages.list[languages_for_locales(&languages, NULL)].code, "en");
}

static unsigned placeholders_in(const char *text)
{
    unsigned found = 0;
    for (text = strchr(text, '{'); text; text = strchr(text + 1, '{')) {
        found |= text[1] >= '1' && text[1] <= '9' ? 1U << (text[1] - '0') : 1;
    }
    return found;
}

static FileContents read_language(const char *code)
{
    FileContents contents;
    Error error;
    Phrase path = phrase_fill(ASSETS "/lang/{1}.lang", (const char *const[]){code, NULL});
    assert_true(file_read(&contents, path.text, TEXT_FILE_LIMIT, &error));
    return contents;
}

static void assert_all_of_are_in(const char *code, const char *other_code)
{
    FileContents own = read_language(code);
    FileContents others = read_language(other_code);
    Lang *other = lang_of((const char *)others.bytes);
    TextReader reader;
    Error error;
    assert_true(text_open(&reader, own.bytes, own.length, &error));
    for (TextLine line; text_next_line(&reader, &line);) {
        const char *text = lang_find(other, line.key);
        bool is_optional = strncmp(line.key, "key.", 4) == 0 || strncmp(line.key, "cause.", 6) == 0;
        if (text ? placeholders_in(text) != placeholders_in(line.value) : !is_optional) {
            fail_msg("%s is missing from %s.lang, or has other placeholders than in %s.lang",
                     line.key, other_code, code);
        }
    }
    lang_destroy(other);
    file_contents_free(&own);
    file_contents_free(&others);
}

static void every_language_has_the_keys_and_placeholders_of_english(void **state)
{
    Error error;
    assert_true(languages_list(&languages, ASSETS, &error));
    assert_true(languages.count >= 2);
    for (int i = 0; i < languages.count; i++) {
        assert_all_of_are_in(LANGUAGE_ENGLISH, languages.list[i].code);
        assert_all_of_are_in(languages.list[i].code, LANGUAGE_ENGLISH);
    }
}

/* Their English is in the table of errors. A translation may leave a value out, but add none. */
static void every_language_has_every_cause_that_the_game_can_show(void **state)
{
    Error error;
    assert_true(languages_list(&languages, ASSETS, &error));
    for (int i = 0; i < languages.count; i++) {
        if (strcmp(languages.list[i].code, LANGUAGE_ENGLISH) == 0) {
            continue;
        }
        Lang *lang = languages_load(&languages, i);
        for (ErrorCode code = ERROR_NONE + 1; code < ERROR_FIRST_UNTRANSLATED; code++) {
            const char *text = lang_name(lang, "cause", error_key(code));
            assert_string_equal(lang_last_missing(lang), "");
            assert_int_equal(placeholders_in(text) & ~placeholders_in(error_english(code)), 0);
        }
        lang_destroy(lang);
    }
}

static void keys_may_be_typed_loosely_and_texts_keep_their_letters(void **state)
{
    Lang *lang = lang_of("```\n# mine\nａ＝“好”：x=1，\nb: c: d\nkey.: = colon\nkey., = comma\n"
                         "menu.back\tGo: back\n\"menu.next\",\"On, on\",\n```");
    assert_string_equal(lang_text(lang, "a"), "“好”：x=1，");
    assert_string_equal(lang_text(lang, "b"), "c: d");
    assert_string_equal(lang_text(lang, "key.:"), "colon");
    assert_string_equal(lang_text(lang, "key.,"), "comma");
    assert_string_equal(lang_text(lang, "menu.back"), "Go: back");
    assert_string_equal(lang_text(lang, "menu.next"), "On, on");
    lang_destroy(lang);
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_are_filled_in_any_order_and_never_as_formats),
        cmocka_unit_test(a_long_phrase_is_cut_between_characters),
        cmocka_unit_test(a_missing_key_is_shown_and_remembered),
        cmocka_unit_test(a_bad_line_is_named_and_the_rest_apply),
        cmocka_unit_test(a_new_language_is_one_file_and_falls_back_on_english),
        cmocka_unit_test(the_first_locale_with_a_file_is_chosen),
        cmocka_unit_test(every_language_has_the_keys_and_placeholders_of_english),
        cmocka_unit_test(every_language_has_every_cause_that_the_game_can_show),
        cmocka_unit_test(keys_may_be_typed_loosely_and_texts_keep_their_letters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
