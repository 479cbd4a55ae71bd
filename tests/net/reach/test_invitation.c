#include "support/test.h"

#include "net/reach/invitation.h"

static void an_invitation_is_read_as_people_paste_it(void **state)
{
    static const char *const CASES[][2] = {
        {"192.168.1.20/kx7m4p", "192.168.1.20/KX7M4P"},
        {"Play.Example:4000/ABCD", "play.example:4000/ABCD"},
        {"play.example:27971/", "play.example"},
        {" \t\"10.0.0.1 : 5 / abcd\".\r\n", "10.0.0.1:5/ABCD"},
        {"“10.0.0.1:5/abcd”。", "10.0.0.1:5/ABCD"},
        {"「１０。０．０.１：５／ａｂｃｄ」！", "10.0.0.1:5/ABCD"},
        {"<http://10.0.0.1/abcd>", "10.0.0.1/ABCD"},
        {"\xe2\x80\x8b`010.0.0.1/abcd`\xc2\xa0", "10.0.0.1/ABCD"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Invitation invitation;
        Error error;
        char text[INVITATION_SIZE];
        assert_true(invitation_parse(&invitation, CASES[i][0], &error));
        invitation_format(text, &invitation);
        assert_string_equal(text, CASES[i][1]);
    }
}

static void a_bad_invitation_names_its_fault_and_changes_nothing(void **state)
{
    char endless[2000] = "";
    memset(endless, 'a', sizeof endless - 1);
    const struct {
        const char *text;
        ErrorCode code;
    } cases[] = {
        {"", ERROR_BAD_ADDRESS},
        {"/ABCD", ERROR_BAD_ADDRESS},
        {"two words/ABCD", ERROR_BAD_ADDRESS},
        {"192.168.1/ABCD", ERROR_BAD_ADDRESS},
        {"192.168.1.256", ERROR_BAD_ADDRESS},
        {"0.0.0.0", ERROR_BAD_ADDRESS},
        {"255.255.255.255", ERROR_BAD_ADDRESS},
        {"host:0", ERROR_BAD_ADDRESS},
        {"host:65536", ERROR_BAD_ADDRESS},
        {"host:/ABCD", ERROR_BAD_ADDRESS},
        {"host:1:ABCD", ERROR_BAD_ADDRESS},
        {"\xff", ERROR_BAD_ADDRESS},
        {endless, ERROR_BAD_ADDRESS},
        {"[fe80::1]:4000/ABCD", ERROR_NO_IPV6},
        {"::1", ERROR_NO_IPV6},
        {"host/ABC", ERROR_BAD_CODE},
        {"host/AB/CD", ERROR_BAD_CODE},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Invitation invitation = {.port = 7};
        Error error;
        assert_false(invitation_parse(&invitation, cases[i].text, &error));
        assert_string_equal(error_key(error.code), error_key(cases[i].code));
        assert_int_equal(invitation.port, 7);
    }
}

static void joining_takes_a_code(void **state)
{
    Error error;
    Invitation invitation = invitation_to(IP_LOOPBACK, 4000, "");
    assert_false(invitation_require_code(&invitation, &error));
    assert_contains(error.cause, "127.0.0.1:4000/");
    invitation = invitation_to(IP_LOOPBACK, 4000, "ABCD");
    assert_true(invitation_require_code(&invitation, &error));
}

static void each_kind_of_address_ends_where_it_should(void **state)
{
    /* Loopback, private, shared, or the world's. */
    static const char *const CASES[][2] = {
        {"127.9.0.1", "l"},      {"10.255.0.1", "p"},  {"11.0.0.0", "w"},
        {"172.15.255.255", "w"}, {"172.16.0.0", "p"},  {"172.31.255.255", "p"},
        {"172.32.0.0", "w"},     {"192.168.0.1", "p"}, {"169.254.1.1", "p"},
        {"100.63.255.255", "w"}, {"100.64.0.0", "s"},  {"100.127.255.255", "s"},
        {"100.128.0.0", "w"},    {"192.0.0.2", "-"},   {"0.0.0.0", "-"},
        {"224.0.0.1", "-"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        uint32_t ip = 0;
        char kind = CASES[i][1][0];
        assert_true(ip_parse(CASES[i][0], &ip));
        assert_string_equal(ip_text(ip).text, CASES[i][0]);
        assert_int_equal(ip_is_loopback(ip), kind == 'l');
        assert_int_equal(ip_is_private(ip), kind == 'p');
        assert_int_equal(ip_is_shared(ip), kind == 's');
        assert_int_equal(ip_is_public(ip), kind == 'w');
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invitation_is_read_as_people_paste_it),
        cmocka_unit_test(a_bad_invitation_names_its_fault_and_changes_nothing),
        cmocka_unit_test(joining_takes_a_code),
        cmocka_unit_test(each_kind_of_address_ends_where_it_should),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
