#include "common/flags.h"

#include "core/base/plain.h"

#include <stdio.h>
#include <string.h>

enum { HELP_COLUMN = 28 };

enum { BUILT_IN_HELP, BUILT_IN_VERSION };

static const Flag BUILT_IN[] = {
    [BUILT_IN_HELP] = {"--help", NULL, "Print this help"},
    [BUILT_IN_VERSION] = {"--version", NULL, "Print the version"},
};

typedef struct {
    char **next;
    char **end;
} Arguments;

static bool refuse_unknown(const CommandLine *line, const char *word, Error *error)
{
    char names[ERROR_CAUSE_SIZE] = "";
    for (const FlagGroup *group = line->groups; group < line->groups + MAX_FLAG_GROUPS; group++) {
        for (int i = 0; i < group->count; i++) {
            size_t used = strlen(names);
            (void)snprintf(names + used, sizeof names - used, "%s, ", group->flags[i].name);
        }
    }
    return error_set(error, ERROR_UNKNOWN_FLAG, ERROR_QUOTE(word), names);
}

/* Whether the word is this flag. If so, `*value` is what follows in the same word, or NULL. */
static bool is_flag(const char *word, const Flag *flag, const char **value)
{
    const char *name = flag->name;
    const char *at = word;
    *value = NULL;
    while (*at != '\0' && !*value) {
        bool is_ascii = (unsigned char)*at < 0x80;
        int32_t code = plain_take(&at);
        if (code == '=' || (code == ' ' && !is_ascii)) {
            *value = at;
        } else if (code != PLAIN_INVISIBLE) {
            /* A chat window makes one long dash of the two. */
            name += name == flag->name + 1 && code != '-' && *word != '-';
            if (code < 0 || code > '~' || code != *name++) {
                return false;
            }
        }
    }
    return *name == '\0';
}

/* NULL if the word is no flag of this command. */
static const FlagGroup *find_flag(const CommandLine *line, const char *word, int *index,
                                  const char **value)
{
    for (const FlagGroup *group = line->groups; group < line->groups + MAX_FLAG_GROUPS; group++) {
        for (*index = 0; *index < group->count; ++*index) {
            if (is_flag(word, &group->flags[*index], value)) {
                return group;
            }
        }
    }
    return NULL;
}

static bool read_value(const FlagGroup *group, int index, const char *value, Arguments *arguments,
                       Error *error)
{
    const Flag *flag = &group->flags[index];
    if (value && !flag->value) {
        return error_set(error, ERROR_FLAG_TAKES_NO_VALUE, flag->name);
    }
    if (!value && flag->value && arguments->next < arguments->end &&
        strncmp(*arguments->next, "--", 2) != 0) {
        value = *arguments->next++;
    }
    if (flag->value && (!value || *value == '\0')) {
        return error_set(error, ERROR_FLAG_NEEDS_VALUE, flag->name, flag->name, flag->value);
    }
    return group->read(group->options, index, value, error);
}

static bool is_built_in(const char *word, int which)
{
    const char *value = NULL;
    return is_flag(word, &BUILT_IN[which], &value) && !value;
}

static bool add_operand(CommandLine *line, char *word, Error *error)
{
    if (!line->operand || (line->operand_count > 0 && !line->takes_many)) {
        return error_set(error, ERROR_EXTRA_ARGUMENT, ERROR_QUOTE(word), line->program,
                         line->usage);
    }
    line->operands[line->operand_count++] = word;
    return true;
}

FlagsResult flags_parse(CommandLine *line, int count, char **arguments, Error *error)
{
    Arguments rest = {arguments, arguments + count};
    bool are_flags_over = false;
    line->operands = arguments;
    line->operand_count = 0;
    while (rest.next < rest.end) {
        char *word = *rest.next++;
        int index = 0;
        const char *value = NULL;
        const FlagGroup *group = are_flags_over ? NULL : find_flag(line, word, &index, &value);
        bool is_read = true;
        if (!are_flags_over && (is_built_in(word, BUILT_IN_HELP) || strcmp(word, "-h") == 0)) {
            return FLAGS_HELP;
        }
        if (!are_flags_over && is_built_in(word, BUILT_IN_VERSION)) {
            return FLAGS_VERSION;
        }
        if (group) {
            is_read = read_value(group, index, value, &rest, error);
        } else if (are_flags_over || word[0] != '-' || word[1] == '\0') {
            is_read = add_operand(line, word, error);
        } else if (strcmp(word, "--") == 0) {
            are_flags_over = true;
        } else {
            is_read = refuse_unknown(line, word, error);
        }
        if (!is_read) {
            return FLAGS_WRONG;
        }
    }
    if (line->operand && line->operand_count == 0) {
        error_set(error, ERROR_MISSING_ARGUMENT, line->operand, line->program, line->usage);
        return FLAGS_WRONG;
    }
    return FLAGS_READ;
}

static void print_flags(const Flag *flags, int count)
{
    for (int i = 0; i < count; i++) {
        int column = printf("  %s %s", flags[i].name, flags[i].value ? flags[i].value : "");
        for (const char *help = flags[i].help; *help != '\0'; column = 0) {
            int length = (int)strcspn(help, "\n");
            printf("%*s%.*s\n", int_max(HELP_COLUMN - column, 1), "", length, help);
            help += length + (help[length] == '\n');
        }
    }
}

static void print_help(const CommandLine *line)
{
    printf("Usage: %s %s\n\n%s\n\nFlags:\n", line->program, line->usage, line->about);
    for (int i = 0; i < MAX_FLAG_GROUPS; i++) {
        print_flags(line->groups[i].flags, line->groups[i].count);
    }
    print_flags(BUILT_IN, COUNT_OF(BUILT_IN));
}

bool flags_handle(CommandLine *line, int count, char **arguments, ExitStatus *status)
{
    Error error;
    FlagsResult result = flags_parse(line, count, arguments, &error);
    if (result == FLAGS_HELP) {
        print_help(line);
    } else if (result == FLAGS_VERSION) {
        printf("%s %s\n", line->program, SOAK_VERSION);
    } else if (result == FLAGS_WRONG) {
        report_error(line->program, NULL, &error);
    }
    *status = result == FLAGS_WRONG ? STATUS_WRONG_CALL : STATUS_OK;
    return result == FLAGS_READ;
}
