#include "game/text/languages.h"

#include "common/files.h"
#include "common/report.h"
#include "core/base/plain.h"
#include "core/base/text.h"
#include "core/base/words.h"
#include "game/text/program.h"

#include <stdio.h>
#include <string.h>

#define EXTENSION ".lang"

static bool add_file(Lang *lang, const char *path, Error *error)
{
    FileContents contents;
    if (!file_read(&contents, path, TEXT_FILE_LIMIT, error)) {
        return false;
    }
    bool is_clean = lang_parse(lang, contents.bytes, contents.length, error);
    file_contents_free(&contents);
    return is_clean;
}

static void describe(Language *language, const char *path)
{
    char code[FILE_NAME_SIZE];
    path_stem(code, path);
    SDL_utf8strlcpy(language->code, code, sizeof language->code);
    Lang *lang = lang_create();
    Error error;
    if (lang && !add_file(lang, path, &error)) {
        report_error(GAME_PROGRAM, path, &error);
    }
    const char *name = lang ? lang_find(lang, "language.name") : NULL;
    SDL_utf8strlcpy(language->name, name ? name : code, sizeof language->name);
    lang_destroy(lang);
}

bool languages_list(Languages *languages, const char *assets_dir, Error *error)
{
    FolderList files;
    path_join(languages->folder, assets_dir, "lang");
    if (!folder_list(&files, languages->folder, EXTENSION, error)) {
        return false;
    }
    languages->count = int_min(files.count, MAX_LANGUAGES);
    for (int i = 0; i < languages->count; i++) {
        char path[PATH_SIZE];
        path_join(path, languages->folder, files.names[i]);
        describe(&languages->list[i], path);
    }
    folder_list_free(&files);
    return languages_find(languages, LANGUAGE_ENGLISH) != NO_LANGUAGE ||
           error_set(error, ERROR_NO_ENGLISH, LANGUAGE_ENGLISH EXTENSION);
}

static int plain_letter(char letter)
{
    return letter == '_' ? '-' : letter_lower(letter);
}

static int find_exactly(const Languages *languages, const char *code)
{
    for (int index = 0; index < languages->count; index++) {
        const char *listed = languages->list[index].code;
        for (int i = 0; plain_letter(listed[i]) == plain_letter(code[i]); i++) {
            if (code[i] == '\0') {
                return index;
            }
        }
    }
    return NO_LANGUAGE;
}

int languages_find(const Languages *languages, const char *code)
{
    int index = find_exactly(languages, code);
    Plain plain = plain_value(code);
    /* Takes "zh_Hans_CN.UTF-8" apart from its end. */
    for (size_t end = strlen(plain.text); end > 0 && index == NO_LANGUAGE; end--) {
        if (plain.text[end] == '\0' || strchr("-_.@", plain.text[end])) {
            plain.text[end] = '\0';
            index = find_exactly(languages, plain.text);
        }
    }
    return index;
}

int languages_for_locales(const Languages *languages, const SDL_Locale *locales)
{
    for (; locales && locales->language; locales++) {
        char regional[LANGUAGE_TEXT_SIZE];
        snprintf(regional, sizeof regional, "%s-%s", locales->language,
                 locales->country ? locales->country : "");
        int index = languages_find(languages, regional);
        if (index != NO_LANGUAGE) {
            return index;
        }
    }
    return languages_find(languages, LANGUAGE_ENGLISH);
}

Lang *languages_load(const Languages *languages, int index)
{
    const char *codes[] = {LANGUAGE_ENGLISH, languages->list[index].code};
    Lang *lang = lang_create();
    for (int i = 0; lang && i < COUNT_OF(codes); i++) {
        char name[FILE_NAME_SIZE];
        char path[PATH_SIZE];
        Error already_named;
        snprintf(name, sizeof name, "%s" EXTENSION, codes[i]);
        path_join(path, languages->folder, name);
        add_file(lang, path, &already_named);
    }
    return lang;
}
