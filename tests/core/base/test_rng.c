#include "core/base/rng.h"
#include "support/test.h"

static void it_gives_the_reference_numbers_of_splitmix64(void **state)
{
    Rng rng = {0};
    assert_true(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
    assert_true(rng_next(&rng) == UINT64_C(0x6e789e6aa1b965f4));
}

static void neighbouring_seeds_and_streams_start_apart(void **state)
{
    uint64_t firsts[64];
    for (int i = 0; i < 64; i++) {
        Rng rng = rng_seeded((uint64_t)(i / 8), i % 8);
        firsts[i] = rng_next(&rng);
        for (int earlier = 0; earlier < i; earlier++) {
            assert_true(firsts[earlier] != firsts[i]);
        }
    }
}

static void chances_come_up_as_often_as_they_say(void **state)
{
    Rng rng = rng_seeded(1, 0);
    int hits = 0;
    for (int i = 0; i < 10000; i++) {
        hits += rng_chance(&rng, 30);
        assert_false(rng_chance(&rng, 0));
        assert_true(rng_chance(&rng, 100));
    }
    assert_in_range(hits, 2850, 3150);
}

static void a_shuffle_makes_every_order_equally_often(void **state)
{
    Rng rng = rng_seeded(2, 0);
    int counts[3][3] = {{0}};
    for (int i = 0; i < 6000; i++) {
        uint8_t values[] = {0, 1, 2};
        rng_shuffle(&rng, values, 3);
        counts[values[0]][values[1]]++;
    }
    for (int i = 0; i < 9; i++) {
        int expected = i / 3 == i % 3 ? 0 : 1000;
        assert_in_range(counts[i / 3][i % 3], expected * 9 / 10, expected * 11 / 10);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_reference_numbers_of_splitmix64),
        cmocka_unit_test(neighbouring_seeds_and_streams_start_apart),
        cmocka_unit_test(chances_come_up_as_often_as_they_say),
        cmocka_unit_test(a_shuffle_makes_every_order_equally_often),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
