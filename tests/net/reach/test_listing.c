#include "support/test.h"

#include "net/reach/listing.h"

static Listing longest_listing(void)
{
    RoomState room = {.host = 2, .phase = ROOM_PLAYING, .is_locked = true};
    room.members[2] = (RoomMember){.is_present = true, .waiting = 2};
    room.seats[0].occupant = OCCUPANT_PERSON;
    room.seats[1].occupant = OCCUPANT_BOT;
    memset(room.members[2].name, 'n', NAME_SIZE - 1);
    room.members[2].name[0] = '\033';
    return listing_of_room(&room, "ABCDEFGH12345678", UINT16_MAX);
}

static void the_longest_listing_fits_in_a_query_and_arrives_harmless(void **state)
{
    Listing sent = longest_listing();
    Listing read;
    uint8_t bytes[QUERY_SIZE];
    uint64_t nonce = 0;
    assert_true(listing_decode(&read, &nonce, bytes, listing_encode(&sent, 77, bytes)));
    assert_int_equal(nonce, 77);
    assert_int_equal(read.name[0], '?');
    assert_string_equal(read.name + 1, sent.name + 1);
    assert_string_equal(read.code, sent.code);
    assert_int_equal(read.port, UINT16_MAX);
    assert_int_equal(read.people, 3);
    assert_int_equal(read.phase, ROOM_PLAYING);
    assert_true(read.is_locked);
    assert_int_equal(version_compare(read.version), 0);
}

static void a_listing_may_grow_but_not_be_cut_short(void **state)
{
    Listing listing = longest_listing();
    uint8_t bytes[QUERY_SIZE] = {0};
    uint64_t nonce = 0;
    size_t whole = listing_encode(&listing, 1, bytes);
    for (size_t length = 0; length <= QUERY_SIZE; length++) {
        assert_int_equal(listing_decode(&listing, &nonce, bytes, length), length >= whole);
    }
    assert_false(query_decode(&nonce, bytes, QUERY_SIZE));
}

static void a_query_without_its_padding_is_not_one(void **state)
{
    uint8_t bytes[QUERY_SIZE];
    uint64_t nonce = 0;
    query_encode(5, bytes);
    assert_false(query_decode(&nonce, bytes, QUERY_SIZE - 1));
    assert_true(query_decode(&nonce, bytes, QUERY_SIZE));
    assert_int_equal(nonce, 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_longest_listing_fits_in_a_query_and_arrives_harmless),
        cmocka_unit_test(a_listing_may_grow_but_not_be_cut_short),
        cmocka_unit_test(a_query_without_its_padding_is_not_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
