#include "game/config/settings.h"

#include "core/base/pasted.h"
#include "core/base/plain.h"
#include "core/base/words.h"
#include "game/audio/audio.h"
#include "game/text/typing.h"
#include "net/client/client.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { VALUE_SIZE = 3 * FILE_NAME_SIZE };

typedef enum {
    FIELD_NUMBER,
    FIELD_WORD,
    FIELD_TEXT,
    FIELD_PERSON,
    FIELD_RULE,
    FIELD_KEY
} FieldKind;

/* One line of the file. */
typedef struct {
    char key[32];
    FieldKind kind;
    size_t offset; /* in Settings, of a number, word, text or person's name */
    /* For a rule, `low` is its row, and for a text its least length. For a key, they are its layout
     * and its control. */
    int low, high;
    NameOf *name_of; /* of a word */
} Field;

static const char *switch_word(int value)
{
    return value ? "on" : "off";
}

static const char *window_state_word(int state)
{
    static const char *const WORDS[] = {"centred", "placed", "maximized"};
    return WORDS[state];
}

static const char *team_word(int team)
{
    static const char *const WORDS[MAX_TEAMS] = {"red",    "blue",   "green", "yellow",
                                                 "purple", "orange", "pink",  "teal"};
    return WORDS[team];
}

static const char *device_word(int device)
{
    static const char *const WORDS[DEVICE_COUNT] = {"keys1", "keys2", "keys3", "keys4",
                                                    "pad1",  "pad2",  "pad3",  "pad4",
                                                    "pad5",  "pad6",  "pad7",  "pad8"};
    return WORDS[device];
}

#define GENERAL(name, kind) #name, kind, offsetof(Settings, name)
#define OF_SEAT(name) #name, FIELD_WORD, offsetof(Settings, seating) + offsetof(Seat, name)

static const Field GENERAL_FIELDS[] = {
    {GENERAL(language, FIELD_TEXT), 1, 0, NULL},
    {GENERAL(music_volume, FIELD_NUMBER), 0, AUDIO_VOLUME_MAX, NULL},
    {GENERAL(effects_volume, FIELD_NUMBER), 0, AUDIO_VOLUME_MAX, NULL},
    {GENERAL(fullscreen, FIELD_WORD), 0, 1, switch_word},
    {GENERAL(shake, FIELD_WORD), 0, 1, switch_word},
    {GENERAL(rumble, FIELD_WORD), 0, 1, switch_word},
    {GENERAL(slow_motion, FIELD_WORD), 0, 1, switch_word},
    {GENERAL(wet_aid, FIELD_WORD), 0, 1, switch_word},
    {GENERAL(window_width, FIELD_NUMBER), WINDOW_MIN_WIDTH, WINDOW_MAX_SIZE, NULL},
    {GENERAL(window_height, FIELD_NUMBER), WINDOW_MIN_HEIGHT, WINDOW_MAX_SIZE, NULL},
    {GENERAL(window_x, FIELD_NUMBER), -WINDOW_MAX_SIZE, WINDOW_MAX_SIZE, NULL},
    {GENERAL(window_y, FIELD_NUMBER), -WINDOW_MAX_SIZE, WINDOW_MAX_SIZE, NULL},
    {GENERAL(window_state, FIELD_WORD), 0, WINDOW_MAXIMIZED, window_state_word},
    {GENERAL(name, FIELD_PERSON), 0, 0, NULL},
    {GENERAL(input_delay, FIELD_NUMBER), 0, MOST_INPUT_DELAY, NULL},
    {"listed", FIELD_WORD, offsetof(Settings, is_listed), 0, 1, switch_word},
    {"mute_chat", FIELD_WORD, offsetof(Settings, mutes_chat), 0, 1, switch_word},
    {"recent1", FIELD_TEXT, offsetof(Settings, recent_servers[0]), 0, 0, NULL},
    {"recent2", FIELD_TEXT, offsetof(Settings, recent_servers[1]), 0, 0, NULL},
    {"recent3", FIELD_TEXT, offsetof(Settings, recent_servers[2]), 0, 0, NULL},
    {"recent4", FIELD_TEXT, offsetof(Settings, recent_servers[3]), 0, 0, NULL},
    {GENERAL(place, FIELD_TEXT), 0, 0, NULL},
    {GENERAL(map, FIELD_TEXT), 1, 0, NULL},
};

static const Field SEAT_FIELDS[] = {
    {OF_SEAT(player), 0, PLAYER_KIND_COUNT - 1, seat_player_name},
    {OF_SEAT(character), 0, CHARACTER_CHOICE_COUNT - 1, character_choice_name},
    {OF_SEAT(team), 0, MAX_TEAMS - 1, team_word},
    {OF_SEAT(device), 0, DEVICE_COUNT - 1, device_word},
};

enum {
    KEYS_A_LAYOUT = CONTROL_COUNT - CONTROL_UP,
    FIRST_RULE = COUNT_OF(GENERAL_FIELDS),
    FIRST_SEAT = FIRST_RULE + RULE_SETTING_COUNT,
    FIRST_NAME = FIRST_SEAT + MAX_SEATS * COUNT_OF(SEAT_FIELDS),
    FIRST_KEY = FIRST_NAME + MAX_SEATS - 1 + KNOWN_NAMES,
    FIELD_COUNT = FIRST_KEY + LAYOUT_COUNT * KEYS_A_LAYOUT,
};

/* The names of the seats from the second on, and then the known ones. */
static Field name_field(int row)
{
    Field field = {.kind = FIELD_PERSON};
    int known = row - (MAX_SEATS - 1);
    if (known < 0) {
        field.offset = offsetof(Settings, other_names) + (size_t)row * NAME_SIZE;
        snprintf(field.key, sizeof field.key, "seat%d.name", row + 2);
    } else {
        field.offset = offsetof(Settings, known_names) + (size_t)known * NAME_SIZE;
        snprintf(field.key, sizeof field.key, "known%d", known + 1);
    }
    return field;
}

static Field field_at(int index)
{
    if (index < FIRST_RULE) {
        return GENERAL_FIELDS[index];
    }
    Field field = {.kind = FIELD_RULE, .low = index - FIRST_RULE};
    if (index < FIRST_SEAT) {
        snprintf(field.key, sizeof field.key, "%s", rule_setting_key(field.low));
    } else if (index < FIRST_NAME) {
        int seat = (index - FIRST_SEAT) / COUNT_OF(SEAT_FIELDS);
        const Field *part = &SEAT_FIELDS[(index - FIRST_SEAT) % COUNT_OF(SEAT_FIELDS)];
        field = *part;
        field.offset += (size_t)seat * sizeof(Seat);
        snprintf(field.key, sizeof field.key, "seat%d.%.12s", seat + 1, part->key);
    } else if (index < FIRST_KEY) {
        field = name_field(index - FIRST_NAME);
    } else {
        field.kind = FIELD_KEY;
        field.low = (index - FIRST_KEY) / KEYS_A_LAYOUT;
        field.high = (index - FIRST_KEY) % KEYS_A_LAYOUT + CONTROL_UP;
        snprintf(field.key, sizeof field.key, "%s.%s", device_word(field.low),
                 control_name(field.high));
    }
    return field;
}

void settings_default(Settings *settings)
{
    memset(settings, 0, sizeof *settings);
    snprintf(settings->language, sizeof settings->language, LANGUAGE_AUTO);
    snprintf(settings->map, sizeof settings->map, USUAL_MAP);
    settings->music_volume = 80;
    settings->effects_volume = 90;
    settings->shake = settings->rumble = settings->slow_motion = 1;
    settings->window_width = 1280;
    settings->window_height = 720;
    settings->bindings = bindings_default();
    settings->seating = seating_default();
    settings->rules = rules_default();
    settings->input_delay = USUAL_INPUT_DELAY;
    settings->is_listed = 1;
}

void settings_remember_server(Settings *settings, const char *invitation)
{
    int replaced = 0;
    while (replaced < RECENT_SERVERS - 1 &&
           strcmp(settings->recent_servers[replaced], invitation) != 0) {
        replaced++;
    }
    memmove(settings->recent_servers[1], settings->recent_servers[0],
            (size_t)replaced * FILE_NAME_SIZE);
    SDL_strlcpy(settings->recent_servers[0], invitation, FILE_NAME_SIZE);
}

/* Takes off what other programs' ini files allow round a value: quotes, and a # comment. */
static const char *bare_value(char *value)
{
    const char *comment = strstr(value, " #");
    size_t length = comment ? (size_t)(comment - value) : strlen(value);
    while (length > 0 && value[length - 1] == ' ') {
        length--;
    }
    bool is_quoted = length >= 2 && value[0] == '"' && value[length - 1] == '"';
    value[length - is_quoted] = '\0';
    return value + is_quoted;
}

/* A name may be a file's, and so hold anything. In it, %3B stands for the byte 0x3B. */
static bool decode_name(const char *value, char name[FILE_NAME_SIZE])
{
    int length = 0;
    for (; *value != '\0' && length < FILE_NAME_SIZE - 1; length++) {
        bool is_code = value[0] == '%' && isxdigit((unsigned char)value[1]) &&
                       isxdigit((unsigned char)value[2]);
        name[length] =
            (char)(is_code ? strtol((char[]){value[1], value[2], '\0'}, NULL, 16) : *value);
        value += is_code ? 3 : 1;
    }
    name[length] = '\0';
    return *value == '\0';
}

static void encode_name(const char *name, char value[VALUE_SIZE])
{
    TextReader reader;
    TextLine line;
    Error error;
    char read_back[FILE_NAME_SIZE];
    bool survives = text_open(&reader, name, strlen(name), &error) &&
                    text_next_line(&reader, &line) &&
                    decode_name(bare_value(line.text), read_back) && strcmp(read_back, name) == 0;
    for (; *name != '\0'; name++) {
        if (survives || (letter_lower(*name) >= 'a' && letter_lower(*name) <= 'z')) {
            *value++ = *name;
        } else {
            value += snprintf(value, 4, "%%%02X", (unsigned char)*name);
        }
    }
    *value = '\0';
}

typedef struct {
    Settings *settings;
    PastedReader text;
    bool is_given[LAYOUT_COUNT][CONTROL_COUNT];
} Reading;

/* A key's name may itself be a comma or a quote, so the least that can be taken off is tried first.
 * The ideographic comma is left alone: it is not typed with the comma key. */
static bool key_from_typed(const char *value, SDL_Scancode *key, Error *error)
{
    if (key_from_word(value, key, error)) {
        return true;
    }
    return error->code == ERROR_UNKNOWN_KEY && !strstr(value, "、") &&
           (key_from_word(plain_text(value).text, key, error) ||
            (plain_value(value).text[0] != '\0' &&
             key_from_word(plain_value(value).text, key, error)));
}

static bool read_key(Reading *reading, const Field *field, const char *value, Error *error)
{
    SDL_Scancode key = SDL_SCANCODE_UNKNOWN;
    if (!key_from_typed(value, &key, error)) {
        return false;
    }
    ControlChange holder = bindings_find(&reading->settings->bindings, key);
    bool is_own = holder.device == field->low && (int)holder.control == field->high;
    if (holder.device != NO_DEVICE && !is_own && reading->is_given[holder.device][holder.control]) {
        return error_set(error, ERROR_KEY_TAKEN, value, device_word(holder.device),
                         control_name((int)holder.control));
    }
    bindings_assign(&reading->settings->bindings, field->low, (Control)field->high, key);
    reading->is_given[field->low][field->high] = true;
    return true;
}

/* It comes out as if it had been typed on a seat, with nothing invisible in it. */
static bool read_person(const Field *field, const char *value, char name[NAME_SIZE], Error *error)
{
    char given[FILE_NAME_SIZE];
    char typed[FILE_NAME_SIZE] = "";
    bool fits = decode_name(value, given);
    typing_insert(typed, (TypingLimit){sizeof typed, sizeof typed, 0}, 0, given);
    typing_trim(typed);
    if (!fits || strlen(typed) >= NAME_SIZE) {
        return error_set(error, ERROR_BAD_NAME, field->key, ERROR_NUMBER(NAME_SIZE - 1));
    }
    SDL_strlcpy(name, typed, NAME_SIZE);
    return true;
}

static bool read_field(Reading *reading, const Field *field, const char *value, Error *error)
{
    char *place = (char *)reading->settings + field->offset;
    if (field->kind == FIELD_KEY) {
        return read_key(reading, field, value, error);
    }
    if (field->kind == FIELD_RULE) {
        return rules_set(&reading->settings->rules, field->key, plain_value(value).text, error);
    }
    if (field->kind == FIELD_PERSON) {
        return read_person(field, value, place, error);
    }
    if (field->kind == FIELD_TEXT) {
        char name[FILE_NAME_SIZE];
        if (!decode_name(value, name) || (int)strlen(name) < field->low) {
            return error_set(error, ERROR_BAD_NAME, field->key, ERROR_NUMBER(FILE_NAME_SIZE - 1));
        }
        bool is_auto = place == reading->settings->language &&
                       word_equals(plain_value(name).text, LANGUAGE_AUTO);
        snprintf(place, FILE_NAME_SIZE, "%s", is_auto ? LANGUAGE_AUTO : name);
        return true;
    }
    int number = 0;
    Plain plain = plain_value(value);
    bool is_valid =
        field->kind == FIELD_WORD
            ? word_choose(plain.text, field->key, field->name_of, field->high + 1, &number, error)
            : word_to_int(plain.text, field->key, field->low, field->high, &number, error);
    if (is_valid) {
        memcpy(place, &number, sizeof number);
    }
    return is_valid;
}

static bool keep_unknown(Settings *settings, const char *line)
{
    size_t used = strlen(settings->unknown);
    size_t room = sizeof settings->unknown - used;
    if (strlen(line) + 2 > room) {
        return false;
    }
    snprintf(settings->unknown + used, room, "%s\n", line);
    return true;
}

static bool read_line(Reading *reading, TextLine *line, bool *is_kept, Error *error)
{
    if (line->fault) {
        return error_set(error, line->fault);
    }
    if (!line->is_pair) {
        pasted_split_columns(line);
    }
    /* Whoever sees seat2.name will try this one. */
    const char *key = strcmp(line->key, "seat1.name") == 0 ? "name" : line->key;
    for (int index = 0; index < FIELD_COUNT; index++) {
        Field field = field_at(index);
        if (strcmp(field.key, key) == 0 && (line->is_pair || line->value[0] != '\0')) {
            return read_field(reading, &field, bare_value(line->value), error);
        }
    }
    if (!line->is_pair || line->key[0] == '\0') {
        return error_set(error, ERROR_NOT_A_PAIR, ERROR_QUOTE(line->text));
    }
    /* A newer version writes its keys with a plain `=`. */
    const TextLine *raw = &reading->text.raw;
    *is_kept = raw->is_pair && strcmp(raw->text, line->text) == 0 &&
               keep_unknown(reading->settings, line->text);
    return error_set(error, ERROR_UNKNOWN_SETTING, ERROR_QUOTE(line->key));
}

void settings_parse(Settings *settings, const void *bytes, size_t length,
                    SettingsComplaint *complain, void *context)
{
    Reading reading = {.settings = settings};
    Error error;
    if (!pasted_open(&reading.text, bytes, length, &error)) {
        complain(context, &error, false);
        return;
    }
    for (TextLine line; pasted_next_line(&reading.text, &line);) {
        bool is_kept = false;
        if (!pasted_is_remark(&line) && !read_line(&reading, &line, &is_kept, &error)) {
            error_locate(&error, line.number, 0);
            complain(context, &error, is_kept);
        }
    }
}

static void write_value(const Settings *settings, const Field *field, char value[VALUE_SIZE])
{
    const char *place = (const char *)settings + field->offset;
    if (field->kind == FIELD_KEY) {
        key_to_word(settings->bindings.keys[field->low][field->high], value);
        return;
    }
    if (field->kind == FIELD_TEXT || field->kind == FIELD_PERSON) {
        encode_name(place, value);
        return;
    }
    int number = 0;
    NameOf *name_of = field->name_of;
    if (field->kind == FIELD_RULE) {
        number = rules_get(&settings->rules, &RULE_SETTINGS[field->low]);
        name_of = RULE_SETTINGS[field->low].name_of;
    } else {
        memcpy(&number, place, sizeof number);
    }
    if (name_of) {
        snprintf(value, VALUE_SIZE, "%s", name_of(number));
    } else {
        snprintf(value, VALUE_SIZE, "%d", number);
    }
}

size_t settings_format(const Settings *settings, char text[TEXT_FILE_LIMIT])
{
    size_t used = SDL_strlcpy(text, "; Soakabout's settings. The game rewrites this file.\n",
                              TEXT_FILE_LIMIT);
    for (int index = 0; index < FIELD_COUNT; index++) {
        Field field = field_at(index);
        char value[VALUE_SIZE];
        write_value(settings, &field, value);
        bool starts_part =
            index == FIRST_RULE || index == FIRST_SEAT || index == FIRST_NAME || index == FIRST_KEY;
        used += (size_t)snprintf(text + used, TEXT_FILE_LIMIT - used, "%s%s = %s\n",
                                 starts_part ? "\n" : "", field.key, value);
    }
    return used + SDL_strlcpy(text + used, settings->unknown, TEXT_FILE_LIMIT - used);
}
