/* Edits one line of UTF-8 as it is typed. A caret is a count of bytes. */
#ifndef SOAK_TEXT_TYPING_H
#define SOAK_TEXT_TYPING_H

typedef struct {
    int size; /* of the line's buffer */
    int characters;
    char banned; /* a sign that it cannot hold, or 0 */
} TypingLimit;

/* Inserts typed or pasted text, less what is invisible, what is banned and what does not fit.
 * Returns the caret after it. */
int typing_insert(char *line, TypingLimit limit, int caret, const char *text);
/* The caret one character back (`direction` is -1) or on (1), within the line. */
int typing_step(const char *line, int caret, int direction);
/* Removes the character before (-1) or after (1) the caret, and returns the caret. */
int typing_erase(char *line, int caret, int direction);
void typing_trim(char *line);

#endif
