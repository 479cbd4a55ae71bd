/* The invariants are what the other tests lean on, so each must be shown to notice. */
#include "support/scenario.h"
#include "support/test.h"

static Scenario scenario;
static World *const world = &scenario.world;
static Player *const first = &scenario.world.players[0];

static void start_sound(void)
{
    scenario_start(&scenario, "1.x#.", NULL);
    scenario_balloon(&scenario, 4, 0, 0, 1, 10);
    assert_null(world_find_fault(world));
}

#define assert_noticed(damage, words)                                                              \
    do {                                                                                           \
        start_sound();                                                                             \
        uint64_t hash = world_hash(world);                                                         \
        (damage);                                                                                  \
        const char *fault = world_find_fault(world);                                               \
        assert_contains(fault ? fault : "", words);                                                \
        assert_true(world_hash(world) != hash);                                                    \
    } while (0)

static void damage_to_a_player_is_named_and_changes_the_hash(void **state)
{
    assert_noticed(first->y--, "off the board");
    assert_noticed(first->x = 451, "overlaps a block");
    assert_noticed(first->stats[STAT_RANGE] = 8, "outside its character's range");
    assert_noticed(first->held = ITEM_DART, "count disagree");
    assert_noticed((first->state = PLAYER_OUT, first->mount = ITEM_OWL), "no free rider");
    assert_noticed(first->state = PLAYER_TRAPPED, "outlived");
}

static void damage_to_a_balloon_is_named_and_changes_the_hash(void **state)
{
    assert_noticed(world->tiles[cell_at(4, 0)] = TILE_BOX, "shares its cell");
    assert_noticed(world->tick = 10, "should have burst");
    assert_noticed(world->balloons[0].cell = cell_at(1, 0), "stale");
}

static void damage_to_a_cell_is_named_and_changes_the_hash(void **state)
{
    assert_noticed(world->items[cell_at(2, 0)] = ITEM_STAR, "lies in a block");
    assert_noticed(world->contents[cell_at(1, 0)] = ITEM_STAR, "no crate");
    assert_noticed(world->dry_at[cell_at(3, 0)] = 5, "entered a wall");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(damage_to_a_player_is_named_and_changes_the_hash),
        cmocka_unit_test(damage_to_a_balloon_is_named_and_changes_the_hash),
        cmocka_unit_test(damage_to_a_cell_is_named_and_changes_the_hash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
