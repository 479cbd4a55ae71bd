#include "core/sim/maps/map_check.h"
#include "support/scenario.h"
#include "support/test.h"

static Findings check(const char *rows)
{
    Map map = scenario_map(rows);
    Findings findings;
    bool is_fit = map_check(&map, &findings);
    assert_int_equal(is_fit, findings.count == 0);
    return findings;
}

static Finding only_finding(const char *rows, FindingKind kind, int spawn)
{
    Findings findings = check(rows);
    assert_int_equal(findings.count, 1);
    assert_string_equal(finding_kind_name(findings.list[0].kind), finding_kind_name(kind));
    assert_int_equal(findings.list[0].spawn, spawn);
    return findings.list[0];
}

/* Whether spawn 1 has a safe first drop, when its corner of the map starts with these rows. */
#define CORNER_IS_SAFE(top, second) (check(top "\n" second "\nxxxxx\nxxxx.\nxxx.2\n").count == 0)

static void spawns_may_be_parted_by_wood(void **state)
{
    assert_int_equal(check("1.x#.\n.#o#.\nxxxxx\n.#x#.\n.#x.2\n").count, 0);
}

static void a_spawn_with_shelter_at_range_one_only_gets_a_warning(void **state)
{
    Findings findings = check("name = a\n..xxx\n1xxxx\nxxxxx\nxxxxx\nxx..2\n");
    assert_int_equal(findings.count, 0);
    assert_int_equal(findings.warning_count, 1);
    const Finding *warning = &findings.warnings[0];
    assert_string_equal(finding_kind_name(warning->kind), "no_shelter");
    assert_int_equal(warning->cell, cell_at(4, 4));
    assert_int_equal(warning->error.line, 6);
    assert_contains(warning->error.cause, "spawn 2 has no shelter");
    assert_int_equal(check("1...x\nxxxxx\nxxxxx\nxxxx.\nxxx.2\n").warning_count, 0);
}

static void a_spawn_with_no_safe_drop_at_all_gets_no_warning_besides(void **state)
{
    Findings findings = check("1xxxx\nxxxxx\nxxxxx\nxxxx.\nxxx.2\n");
    assert_int_equal(findings.count, 1);
    assert_int_equal(findings.warning_count, 0);
}

static void the_warning_is_for_the_longest_range_that_a_character_starts_with(void **state)
{
    Rules rules = rules_default();
    int longest = 0;
    for (int i = 0; i < CHARACTER_COUNT; i++) {
        longest = int_max(longest, rules.tuning.characters[i].start[STAT_RANGE]);
    }
    assert_int_equal(longest, LONGEST_FIRST_RANGE);
}

static void a_small_map_is_told_the_least_size(void **state)
{
    Finding finding = only_finding("name = a\n1..2\n....\n....\n....\n....", FINDING_TOO_SMALL, 0);
    assert_contains(finding.error.cause, "at least 5x5");
    assert_int_equal(finding.error.line, 2);
}

static void two_spawns_are_the_least(void **state)
{
    only_finding(".....\n.....\n.....\n.....\n.....", FINDING_TOO_FEW_SPAWNS, 1);
    Finding finding = only_finding("1....\n.....\n.....\n.....\n.....", FINDING_TOO_FEW_SPAWNS, 2);
    assert_contains(finding.error.cause, "put a 2");
    assert_int_equal(finding.cell, NO_CELL);
}

static void a_gap_is_shown_at_the_spawn_after_it(void **state)
{
    Finding finding = only_finding("1...2\n\n  ..4..\n.....\n.....\n.....", FINDING_SPAWN_GAP, 4);
    assert_contains(finding.error.cause, "no spawn 3");
    assert_int_equal(finding.cell, cell_at(2, 1));
    assert_int_equal(finding.error.line, 3);
    assert_int_equal(finding.error.column, 5);
}

static void the_spawn_that_is_cut_off_is_the_one_apart_from_most(void **state)
{
    Finding finding = only_finding("1.#.2\n..#..\n##...\n.....\n....3", FINDING_SPAWN_CUT_OFF, 1);
    assert_contains(finding.error.cause, "stone cuts spawn 1 off");
}

static void a_first_drop_needs_a_dry_cell_to_shelter_on(void **state)
{
    assert_true(CORNER_IS_SAFE("1.xxx", ".xxxx"));
    assert_true(CORNER_IS_SAFE("1..xx", "xxxxx"));
    assert_true(CORNER_IS_SAFE("1.xxx", "%xxxx"));
    assert_false(CORNER_IS_SAFE("1xxxx", "xxxxx"));
    assert_false(CORNER_IS_SAFE("1.xxx", "xxxxx"));
    Finding finding = only_finding("1.xxx\nxxxxx\nxxxxx\nxxxx.\nxxx.2", FINDING_NO_SAFE_DROP, 1);
    assert_contains(finding.error.cause, "spawn 1 has no safe first drop; clear floor");
}

static void spikes_are_no_place_to_drop_and_a_conveyor_is_no_shelter(void **state)
{
    assert_true(CORNER_IS_SAFE("1.xxx", "!#xxx"));
    assert_false(CORNER_IS_SAFE("1!xxx", "!#xxx"));
    assert_false(CORNER_IS_SAFE("1.xxx", "^#xxx"));
}

static void a_safe_drop_that_breaks_nothing_is_no_way_out(void **state)
{
    assert_false(CORNER_IS_SAFE(".1.#x", "#x#xx"));
}

static void a_map_from_the_editor_has_cells_but_no_lines(void **state)
{
    Map map = scenario_map("x1xxx\nxxxxx\nxxxxx\nxxxx.\nxxx.2");
    memset(map.row_lines, 0, sizeof map.row_lines);
    Findings findings;
    assert_false(map_check(&map, &findings));
    assert_int_equal(findings.list[0].cell, cell_at(1, 0));
    assert_int_equal(findings.list[0].error.line, 0);
    assert_int_equal(findings.list[0].error.column, 0);
}

static void a_corridor_can_be_dug_only_while_the_range_is_short(void **state)
{
    Map map = scenario_map("1..xxx");
    assert_int_equal(cellset_count(map_dig_from(&map, map.spawns[0], 1)), 6);
    assert_int_equal(cellset_count(map_dig_from(&map, map.spawns[0], 2)), 3);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(spawns_may_be_parted_by_wood),
        cmocka_unit_test(a_spawn_with_shelter_at_range_one_only_gets_a_warning),
        cmocka_unit_test(a_spawn_with_no_safe_drop_at_all_gets_no_warning_besides),
        cmocka_unit_test(the_warning_is_for_the_longest_range_that_a_character_starts_with),
        cmocka_unit_test(a_small_map_is_told_the_least_size),
        cmocka_unit_test(two_spawns_are_the_least),
        cmocka_unit_test(a_gap_is_shown_at_the_spawn_after_it),
        cmocka_unit_test(the_spawn_that_is_cut_off_is_the_one_apart_from_most),
        cmocka_unit_test(a_first_drop_needs_a_dry_cell_to_shelter_on),
        cmocka_unit_test(spikes_are_no_place_to_drop_and_a_conveyor_is_no_shelter),
        cmocka_unit_test(a_safe_drop_that_breaks_nothing_is_no_way_out),
        cmocka_unit_test(a_map_from_the_editor_has_cells_but_no_lines),
        cmocka_unit_test(a_corridor_can_be_dug_only_while_the_range_is_short),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
