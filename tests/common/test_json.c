#include "support/test.h"

#include "common/json.h"
#include "support/scratch.h"

static void values_nest_on_one_line_with_commas_between(void **state)
{
    Json json = json_begin(scratch_stream());
    json_array(&json, "list");
    json_int(&json, NULL, -1);
    json_object(&json, NULL);
    json_close(&json);
    json_text(&json, NULL, NULL);
    json_close(&json);
    json_seed(&json, "seed", UINT64_MAX);
    json_hash(&json, "hash", 0xab);
    json_bool(&json, "ok", true);
    json_close(&json);
    assert_string_equal(scratch_stream_text(json.stream),
                        "{\"list\":[-1,{},null],\"seed\":18446744073709551615,"
                        "\"hash\":\"00000000000000ab\",\"ok\":true}\n");
}

static void any_text_comes_out_as_valid_json(void **state)
{
    Json json = json_begin(scratch_stream());
    json_text(&json, "name", "\"%s\\\n后院\xff");
    json_close(&json);
    assert_string_equal(scratch_stream_text(json.stream),
                        "{\"name\":\"\\\"%s\\\\\\u000a后院\\ufffd\"}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(values_nest_on_one_line_with_commas_between),
        cmocka_unit_test(any_text_comes_out_as_valid_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
