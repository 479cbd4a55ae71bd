#include "common/flags.h"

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

/* `rest` is what follows the flag's name in its own word. */
static bool read_value(const FlagGroup *group, int index, const char *rest, Arguments *arguments,
                       Error *error)
{
    const Flag *flag = &group->flags[index];
    const char *value = *rest == '=' ? rest + 1 : NULL;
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

static bool read_flag(const CommandLine *line, const char *word, Arguments *arguments, Error *error)
{
    size_t length = strcspn(word, "=");
    for (const FlagGroup *group = line->groups; group < line->groups + MAX_FLAG_GROUPS; group++) {
        for (int i = 0; i < group->count; i++) {
            const char *name = group->flags[i].name;
            if (strlen(name) == length && strncmp(name, word, length) == 0) {
                return read_value(group, i, word + length, arguments, error);
            }
        }
    }
    return refuse_unknown(line, word, error);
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
        if (are_flags_over || word[0] != '-' || word[1] == '\0') {
            if (!add_operand(line, word, error)) {
                return FLAGS_WRONG;
            }
        } else if (strcmp(word, "--") == 0) {
            are_flags_over = true;
        } else if (strcmp(word, BUILT_IN[BUILT_IN_HELP].name) == 0 || strcmp(word, "-h") == 0) {
            return FLAGS_HELP;
        } else if (strcmp(word, BUILT_IN[BUILT_IN_VERSION].name) == 0) {
            return FLAGS_VERSION;
        } else if (!read_flag(line, word, &rest, error)) {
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
