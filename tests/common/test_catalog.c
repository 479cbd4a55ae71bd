#include "support/test.h"

#include "common/catalog.h"
#include "core/sim/maps/map_generate.h"
#include "support/scratch.h"

#include <stdio.h>

#define FOR_TWO "1...2\n.....\n.....\n.....\n.....\n"
#define FOR_FOUR "1...3\n.....\n.....\n.....\n4...2\n"

static Catalog small_catalog(void)
{
    scratch_file("assets/maps/pond.map", FOR_FOUR);
    scratch_file("assets/maps/duel.map", FOR_TWO);
    scratch_file("assets/maps/yard.map", FOR_FOUR);
    scratch_file("data/maps/all.map", FOR_FOUR);
    scratch_file("data/maps/broken.map", "1.?.2");
    scratch_file("data/maps/mine.map", FOR_FOUR);
    scratch_file("data/maps/pond.map", FOR_TWO);
    ScratchPath assets = scratch_path("assets");
    ScratchPath data = scratch_path("data");
    Catalog catalog;
    catalog_load(&catalog, "expected", assets.text, data.text);
    return catalog;
}

static void shipped_maps_come_first_and_every_good_map_gets_a_name_of_its_own(void **state)
{
    static const char *const IDS[] = {"duel", "pond", "yard", "all.map", "mine", "pond.map"};
    Catalog catalog = small_catalog();
    assert_int_equal(catalog.shipped_count, 3);
    assert_string_equal(catalog.broken_name, "broken.map");
    assert_int_equal(catalog.count, COUNT_OF(IDS));
    for (int i = 0; i < COUNT_OF(IDS); i++) {
        MapChoice choice;
        Error error;
        assert_int_equal(catalog_choose(&catalog, IDS[i], 2, &choice, &error), STATUS_OK);
        assert_string_equal(catalog.entries[i].id, IDS[i]);
        assert_string_equal(choice.one.id, IDS[i]);
    }
    catalog_free(&catalog);
}

static void all_picks_evenly_among_the_shipped_maps_that_fit(void **state)
{
    Catalog catalog = small_catalog();
    MapChoice choice;
    Error error;
    int picks[6] = {0};
    assert_int_equal(catalog_choose(&catalog, "ALL", 4, &choice, &error), STATUS_OK);
    for (uint64_t seed = 0; seed < 1000; seed++) {
        MapEntry picked;
        catalog_pick(&catalog, &choice, seed, 4, &picked);
        picks[catalog_find(&catalog, picked.id) - catalog.entries]++;
    }
    assert_int_equal(picks[1] + picks[2], 1000);
    assert_in_range(picks[1], 450, 550);
    catalog_free(&catalog);
}

static void generated_gives_the_map_of_the_rounds_seed(void **state)
{
    Catalog none = {0};
    MapChoice choice;
    MapEntry picked;
    Map expected;
    Error error;
    assert_int_equal(catalog_choose(&none, "generated", 8, &choice, &error), STATUS_OK);
    catalog_pick(&none, &choice, 77, 8, &picked);
    map_generate(&expected, 77);
    assert_string_equal(picked.id, "generated");
    assert_memory_equal(picked.map.tiles, expected.tiles, sizeof expected.tiles);
}

static void a_file_goes_by_its_stem_and_its_faults_have_a_place(void **state)
{
    ScratchPath good = scratch_file("lane.map", FOR_TWO);
    ScratchPath bad = scratch_file("bad.map", "\n1.?.2");
    Catalog none = {0};
    MapChoice choice;
    Error error;
    assert_int_equal(catalog_choose(&none, good.text, 2, &choice, &error), STATUS_OK);
    assert_string_equal(choice.one.id, "lane");
    assert_int_equal(catalog_choose(&none, bad.text, 2, &choice, &error), STATUS_FAILED);
    assert_string_equal(choice.file, bad.text);
    assert_int_equal(error.line, 2);
    assert_int_equal(error.column, 3);
}

static void a_choice_that_cannot_be_played_says_why(void **state)
{
    static const struct {
        const char *name;
        int seat_count;
        ExitStatus status;
        const char *cause;
    } CASES[] = {
        {"pnod", 2, STATUS_WRONG_CALL, "choose from: all, generated, duel, pond, yard"},
        {"duel", 3, STATUS_WRONG_CALL, "duel: 3 seats need 3 spawns"},
        {"all", 5, STATUS_FAILED, "no shipped map has room for 5 seats"},
        {"missing.map", 2, STATUS_FAILED, "No such file"},
    };
    Catalog catalog = small_catalog();
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        MapChoice choice;
        Error error;
        assert_int_equal(
            catalog_choose(&catalog, CASES[i].name, CASES[i].seat_count, &choice, &error),
            CASES[i].status);
        assert_contains(error.cause, CASES[i].cause);
    }
    catalog_free(&catalog);
}

static void a_name_in_look_alikes_finds_its_map(void **state)
{
    Catalog catalog = small_catalog();
    MapChoice choice;
    Error error;
    assert_int_equal(catalog_choose(&catalog, "“ｐｏｎｄ”", 2, &choice, &error), STATUS_OK);
    assert_string_equal(choice.one.id, "pond");
    assert_int_equal(catalog_choose(&catalog, "pond #2", 2, &choice, &error), STATUS_WRONG_CALL);
    catalog_free(&catalog);
}

static void each_of_many_maps_is_found_in_any_case(void **state)
{
    enum { MANY = 100 };
    char name[FILE_NAME_SIZE];
    for (int i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "many/maps/m%03d.map", i);
        scratch_file(name, FOR_TWO);
    }
    Catalog catalog;
    catalog_load(&catalog, "expected", scratch_path("many").text, NULL);
    for (int i = 0; i < MANY; i++) {
        (void)snprintf(name, sizeof name, "M%03d", i);
        assert_ptr_equal(catalog_find(&catalog, name), &catalog.entries[i]);
    }
    assert_null(catalog_find(&catalog, "m100"));
    catalog_free(&catalog);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shipped_maps_come_first_and_every_good_map_gets_a_name_of_its_own),
        cmocka_unit_test(all_picks_evenly_among_the_shipped_maps_that_fit),
        cmocka_unit_test(generated_gives_the_map_of_the_rounds_seed),
        cmocka_unit_test(a_file_goes_by_its_stem_and_its_faults_have_a_place),
        cmocka_unit_test(a_choice_that_cannot_be_played_says_why),
        cmocka_unit_test(a_name_in_look_alikes_finds_its_map),
        cmocka_unit_test(each_of_many_maps_is_found_in_any_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
