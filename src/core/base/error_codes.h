/* Everything that can go wrong with what a person gives us. error_codes.c has each one's key and
 * its English, in which {1} to {5} stand for the values that go with it. */
#ifndef SOAK_BASE_ERROR_CODES_H
#define SOAK_BASE_ERROR_CODES_H

typedef enum {
    ERROR_NONE,

    /* Files and the system. */
    ERROR_NO_MEMORY,
    ERROR_SYSTEM,
    ERROR_TOO_LARGE,
    ERROR_IS_FOLDER,
    ERROR_NOT_A_FILE,
    ERROR_IN_THE_WAY,
    ERROR_NAME_TAKEN,
    ERROR_NO_FREE_NAME,

    /* Any text file. */
    ERROR_TEXT_TOO_LARGE,
    ERROR_NOT_TEXT,
    ERROR_LONG_LINE,
    ERROR_NOT_A_PAIR,
    ERROR_UNKNOWN_WORD,
    ERROR_BAD_NUMBER,

    /* Maps. */
    ERROR_LONG_LABEL,
    ERROR_BAD_PATH,
    ERROR_TOO_MANY_PATHS,
    ERROR_BAD_STONES,
    ERROR_SPAWN_TWICE,
    ERROR_UNKNOWN_SIGN,
    ERROR_TOO_MANY_ROWS,
    ERROR_LONG_ROW,
    ERROR_UNEVEN_ROW,
    ERROR_ROW_GAP,
    ERROR_TITLE_OR_ROW,
    ERROR_QUOTE_OR_BELT,
    ERROR_ELLIPSIS,
    ERROR_SEMICOLON_ROWS,
    ERROR_NO_ROWS,
    ERROR_SMALL_MAP,
    ERROR_FEW_SPAWNS,

    /* Settings. */
    ERROR_UNKNOWN_SETTING,
    ERROR_BAD_NAME,
    ERROR_UNKNOWN_KEY,
    ERROR_RESERVED_KEY,
    ERROR_KEY_TAKEN,
    ERROR_UNKNOWN_LANGUAGE,

    /* Replays. */
    ERROR_NOT_A_REPLAY,
    ERROR_REPLAY_EMPTY,
    ERROR_REPLAY_CUT_SHORT,
    ERROR_REPLAY_TOO_LARGE,
    ERROR_REPLAY_TOO_NEW,
    ERROR_REPLAY_UNKNOWN_PART,
    ERROR_REPLAY_DAMAGED,
    ERROR_REPLAY_OUT_OF_SYNC,

    /* The window. */
    ERROR_NO_WINDOW,
    ERROR_NO_RENDERER,
    ERROR_NO_FONT_LIBRARY,
    ERROR_NO_FONT,

    /* From here on they are seen only in a terminal, so no language file has them. */
    ERROR_FIRST_UNTRANSLATED,
    ERROR_NO_PROGRAM_PATH = ERROR_FIRST_UNTRANSLATED,
    ERROR_NO_ASSETS,
    ERROR_NO_ENGLISH,
    ERROR_NO_DISPLAY,

    /* Command lines. */
    ERROR_UNKNOWN_FLAG,
    ERROR_FLAG_TAKES_NO_VALUE,
    ERROR_FLAG_NEEDS_VALUE,
    ERROR_FLAG_FORM,
    ERROR_FLAG_NEEDS_FLAG,
    ERROR_FLAGS_CLASH,
    ERROR_EXTRA_ARGUMENT,
    ERROR_MISSING_ARGUMENT,
    ERROR_BAD_SEED,
    ERROR_BAD_SET,
    ERROR_BAD_SIZE,
    ERROR_TOO_MANY_SEATS,
    ERROR_TWO_CHARACTERS,
    ERROR_ONE_TEAM,
    ERROR_UNKNOWN_MAP,
    ERROR_NO_MAP_FITS,
    ERROR_ABOUT,
    ERROR_SCREENSHOT,

    /* What `check` finds. The editor has words of its own for these. */
    ERROR_NEEDS_TWO_SPAWNS,
    ERROR_SPAWN_GAP,
    ERROR_SPAWN_CUT_OFF,
    ERROR_NO_SAFE_DROP,
    ERROR_NO_SHELTER,

    /* The arena's other commands, and outside bots. */
    ERROR_RULE_OUT_OF_RANGE,
    ERROR_TOO_MANY_BALLOONS,
    ERROR_BAD_SPOT,
    ERROR_NO_SPOT,
    ERROR_BROKEN_INVARIANT,
    ERROR_OUTPUT,
    ERROR_INPUT,
    ERROR_BAD_REPLY,
    ERROR_TWO_DIRECTIONS,
    ERROR_LONG_REPLY,
    ERROR_ZERO_BYTE,
    ERROR_REPLY_PARTS,
    ERROR_BOT_GONE,

    ERROR_CODE_COUNT
} ErrorCode;

/* Such as "long_row". A language file translates it as cause.long_row. */
const char *error_key(ErrorCode code);
const char *error_english(ErrorCode code);

#endif
