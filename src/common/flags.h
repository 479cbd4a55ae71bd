/* Reads a command line from tables of flags, and prints `--help` from the same tables. A value
 * follows its flag as `--flag value` or `--flag=value`; after `--` nothing is a flag. A flag's
 * name may be typed in look-alikes (see plain.h); its value is handed on as it is. */
#ifndef SOAK_COMMON_FLAGS_H
#define SOAK_COMMON_FLAGS_H

#include "common/report.h"

enum { MAX_FLAG_GROUPS = 2 };

typedef struct {
    const char *name;  /* with its dashes */
    const char *value; /* what the help calls its value; NULL if it takes none */
    const char *help;  /* a newline starts a further line */
} Flag;

/* Stores the flag in row `index` of its table. `value` is NULL if it takes none. */
typedef bool FlagReader(void *options, int index, const char *value, Error *error);

typedef struct {
    const Flag *flags;
    int count;
    FlagReader *read;
    void *options;
} FlagGroup;

typedef struct {
    const char *program;
    const char *usage; /* what follows the program's name */
    const char *about;
    FlagGroup groups[MAX_FLAG_GROUPS];
    const char *operand; /* what the words that are not flags are; NULL if none is allowed */
    bool takes_many;     /* one or more of them, not exactly one */

    /* Set by flags_parse, which moves these words to the front of the arguments. */
    char **operands;
    int operand_count;
} CommandLine;

typedef enum { FLAGS_READ, FLAGS_HELP, FLAGS_VERSION, FLAGS_WRONG } FlagsResult;

/* `arguments` leaves out the program's name. Prints nothing. */
FlagsResult flags_parse(CommandLine *line, int count, char **arguments, Error *error);
/* As flags_parse, but prints the help, the version or the error. Returns whether the program should
 * go on; if not, it should exit with `status`. */
bool flags_handle(CommandLine *line, int count, char **arguments, ExitStatus *status);

#endif
