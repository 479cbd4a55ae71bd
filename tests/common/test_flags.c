#include "support/test.h"

#include "common/match_flags.h"

typedef struct {
    char text[256];
    char *words[16];
    bool is_loud;
    MatchFlags match;
    CommandLine line;
    Error error;
} Call;

static bool read_loud(void *options, int index, const char *value, Error *error)
{
    *(bool *)options = true;
    return true;
}

static FlagsResult parse_with(Call *call, const char *text, const char *operand, bool takes_many)
{
    static const Flag LOUD[] = {{"--loud", NULL, ""}};
    *call = (Call){.match = {.outsider = SEAT_HUMAN}};
    call->line = (CommandLine){
        .program = "toy",
        .usage = "[flags]",
        .groups = {{LOUD, 1, read_loud, &call->is_loud}, match_flags_group(&call->match)},
        .operand = operand,
        .takes_many = takes_many,
    };
    int count = 0;
    memcpy(call->text, text, strlen(text));
    for (char *word = strtok(call->text, " "); word; word = strtok(NULL, " ")) {
        call->words[count++] = word;
    }
    return flags_parse(&call->line, count, call->words, &call->error);
}

static FlagsResult parse(Call *call, const char *text)
{
    return parse_with(call, text, NULL, false);
}

static void a_value_follows_a_space_or_an_equals_sign(void **state)
{
    Call call;
    assert_int_equal(parse(&call, "--seed 18446744073709551615 --map=a=b --loud"), FLAGS_READ);
    assert_true(call.match.has_seed && call.match.seed == UINT64_MAX);
    assert_string_equal(call.match.map, "a=b");
    assert_true(call.is_loud);
    assert_false(call.match.has_teams);
}

static void teams_become_a_lineup(void **state)
{
    Call call;
    assert_int_equal(parse(&call, "--teams human:cat+hard,easy"), FLAGS_READ);
    assert_true(call.match.has_teams);
    assert_int_equal(call.match.lineup.roster.seat_count, 3);
    assert_int_equal(call.match.lineup.kinds[0], SEAT_HUMAN);
}

static void settings_change_only_the_rules_that_they_name(void **state)
{
    Call call;
    Rules saved = rules_default();
    saved.rounds_to_win = 7;
    assert_int_equal(parse(&call, "--set mode=captain --set=TIDE=off --set mode=score"),
                     FLAGS_READ);
    Rules rules = match_flags_rules(&call.match, saved);
    saved.mode = MODE_SCORE;
    saved.tide = 0;
    assert_memory_equal(&rules, &saved, sizeof rules);
}

static void operands_may_stand_among_the_flags(void **state)
{
    Call call;
    assert_int_equal(parse_with(&call, "a --seed 1 b -- --loud", "file", true), FLAGS_READ);
    assert_int_equal(call.line.operand_count, 3);
    assert_string_equal(call.line.operands[0], "a");
    assert_string_equal(call.line.operands[1], "b");
    assert_string_equal(call.line.operands[2], "--loud");
    assert_false(call.is_loud);
}

static void too_few_or_too_many_operands_are_wrong(void **state)
{
    Call call;
    assert_int_equal(parse_with(&call, "--loud", "file", true), FLAGS_WRONG);
    assert_contains(call.error.cause, "name a file");
    assert_int_equal(parse_with(&call, "a b", "file", false), FLAGS_WRONG);
    assert_contains(call.error.cause, "unexpected argument \"b\"");
}

static void help_and_version_need_no_operand(void **state)
{
    Call call;
    assert_int_equal(parse_with(&call, "--loud --help", "file", true), FLAGS_HELP);
    assert_int_equal(parse_with(&call, "--version", "file", true), FLAGS_VERSION);
}

static void a_wrong_call_names_its_cause(void **state)
{
    static const char *const CASES[][2] = {
        {"--lou", "unknown flag \"--lou\"; choose from: --loud, --seed, --map"},
        {"--loud=1", "--loud takes no value"},
        {"--map", "--map needs a value"},
        {"--map=", "--map needs a value"},
        {"--map --loud", "--map needs a value"},
        {"--seed -1", "--seed must be a whole number"},
        {"--seed 7x", "not \"7x\""},
        {"--seed 18446744073709551616", "--seed must be a whole number"},
        {"--set tide", "write --set KEY=VALUE"},
        {"--set tied=off", "choose from: mode, tide"},
        {"--set mode=tag", "choose from: survival, score, captain"},
        {"--teams remote,easy", "unknown seat \"remote\""},
        {"stray", "unexpected argument \"stray\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Call call;
        assert_int_equal(parse(&call, CASES[i][0]), FLAGS_WRONG);
        assert_contains(call.error.cause, CASES[i][1]);
    }
}

static void the_help_of_set_names_every_setting_and_value(void **state)
{
    MatchFlags flags;
    FlagGroup group = match_flags_group_without_teams(&flags);
    const char *help = group.flags[group.count - 1].help;
    for (const RuleValue *row = RULE_SETTINGS; row < RULE_SETTINGS + RULE_SETTING_COUNT; row++) {
        assert_contains(help, row->key);
        for (int value = row->low; row->name_of && value <= row->high; value++) {
            assert_contains(help, row->name_of(value));
        }
    }
}

static void flags_may_be_typed_in_look_alikes_but_a_file_keeps_its_name(void **state)
{
    Call call;
    assert_int_equal(
        parse(&call,
              "—seed＝７ －－teams human：cat，easy –loud --set　ｔｉｄｅ＝FALSE --map ａ：.map"),
        FLAGS_READ);
    assert_true(call.match.seed == 7 && call.is_loud);
    assert_int_equal(call.match.lineup.roster.seat_count, 2);
    assert_int_equal(match_flags_rules(&call.match, rules_default()).tide, 0);
    assert_string_equal(call.match.map, "ａ：.map");
    assert_int_equal(parse_with(&call, "—draft.map", "file", false), FLAGS_READ);
    assert_int_equal(parse(&call, "—help"), FLAGS_HELP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_value_follows_a_space_or_an_equals_sign),
        cmocka_unit_test(teams_become_a_lineup),
        cmocka_unit_test(settings_change_only_the_rules_that_they_name),
        cmocka_unit_test(operands_may_stand_among_the_flags),
        cmocka_unit_test(too_few_or_too_many_operands_are_wrong),
        cmocka_unit_test(help_and_version_need_no_operand),
        cmocka_unit_test(a_wrong_call_names_its_cause),
        cmocka_unit_test(the_help_of_set_names_every_setting_and_value),
        cmocka_unit_test(flags_may_be_typed_in_look_alikes_but_a_file_keeps_its_name),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
