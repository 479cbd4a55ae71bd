#include "core/base/hash.h"
#include "support/test.h"

static void it_gives_the_reference_values_of_fnv1a(void **state)
{
    assert_true(hash_bytes(HASH_START, (const uint8_t *)"a", 1) == UINT64_C(0xaf63dc4c8601ec8c));
    assert_true(hash_bytes(HASH_START, (const uint8_t *)"foobar", 6) ==
                UINT64_C(0x85944171f73967e8));
}

static void numbers_are_fed_low_byte_first_on_every_machine(void **state)
{
    const uint8_t bytes[] = {1, 2, 3, 4, 0xfe, 0xff, 0xff, 0xff};
    const int values[] = {0x04030201, -2};
    uint64_t expected = hash_bytes(HASH_START, bytes, sizeof bytes);
    assert_true(hash_ints(HASH_START, values, 2) == expected);
    assert_true(hash_u64(HASH_START, UINT64_C(0xfffffffe04030201)) == expected);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gives_the_reference_values_of_fnv1a),
        cmocka_unit_test(numbers_are_fed_low_byte_first_on_every_machine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
