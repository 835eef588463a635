#include "base/file.h"
#include "data/config.h"
#include "support/check.h"
#include "support/scratch.h"

#define PATH "config/gulch/config"

static void assert_file(const char *expected)
{
    char *text = scratch_read(PATH);
    assert_string_equal(text, expected);
    free(text);
}

static bool store(const char *name, const char *value, Error *error)
{
    Config config = CONFIG_DEFAULTS;
    const Field *field = field_find(CONFIG_FIELDS, name);
    assert_true(field_parse(field, &config, value, (Place){0}, error));
    return config_store(PATH, field, &config, error);
}

TEST(a_missing_file_is_the_defaults)
{
    Config config;
    Error error;
    assert_true(config_load(&config, PATH, &error));
    assert_int_equal(config.input, CONFIG_INPUT_AUTO);
    assert_int_equal(config.camera, CONFIG_CAMERA_AUTO);
    assert_int_equal(config.speed, 100);
    assert_true(config.color && config.ghost && !config.no_deaths);
    assert_false(path_exists("config/gulch"));
    config_free(&config);
}

TEST(format_1_always_opens)
{
    char *path = source_path("tests/formats/1/config");
    Config config;
    Error error;
    assert_true(config_load(&config, path, &error));
    assert_int_equal(config.input, CONFIG_INPUT_LATCHED);
    assert_int_equal(config.camera, CONFIG_CAMERA_PAGE);
    assert_int_equal(config.speed, 70);
    assert_true(!config.color && !config.ghost && config.no_deaths);
    assert_int_equal(config.bindings.count, 1);
    const ConfigBinding *binding = &config.bindings.items[0];
    assert_string_equal(binding->action, "jump");
    assert_string_equal(binding->keys, "space up w k");
    assert_string_equal(binding->keys_place.file, path);
    assert_int_equal(binding->keys_place.line, 9);
    assert_int_equal(binding->keys_place.column, 12);
    config_free(&config);
    free(path);
}

TEST(a_faulty_file_is_refused_and_never_rewritten)
{
    static const char *const CASES[][3] = {
        {"speed = 60\ncamra = page\n", "config:2:", "did you mean 'camera'?"},
        {"speed = 49\n", "config:1:", "use 50 to 100"},
        {"speed = 60\nSPEED = 70\n", "config:2:", "line 1 sets it too"},
        {"key.jump = a\nKey.Jump = b\n", "config:2:", "line 1 sets it too"},
        {"input = fast\n", "config:1:", "latched"},
        {"ghost\n", "config:1:", "key = value"},
        {"format = 2\nshiny = yes\n", "config:1:", "newer"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(PATH, CASES[i][0]);
        Config config;
        Error error;
        assert_false(config_load(&config, PATH, &error));
        assert_contains(error.text, CASES[i][1]);
        assert_contains(error.text, CASES[i][2]);
        assert_int_equal(config.speed, 100);
        assert_false(store("color", "off", &error));
        assert_contains(error.text, CASES[i][2]);
        assert_file(CASES[i][0]);
    }
}

TEST(storing_makes_the_file_and_its_folder)
{
    Error error;
    assert_true(store("camera", "page", &error));
    assert_file("format = 1\ncamera = page\n");
}

TEST(storing_changes_one_line)
{
    scratch_write(PATH, "# Mine\n  Speed=80\n\nformat = 1\n  # speed = 50\nkey.hop =  z\n");
    Error error;
    assert_true(store("speed", "60", &error));
    assert_true(store("ghost", "off", &error));
    assert_file("format = 1\n# Mine\nspeed = 60\n\n  # speed = 50\nkey.hop =  z\nghost = false\n");
}

TEST(storing_says_when_it_cannot)
{
    scratch_write("config/gulch", "a file where the folder should be");
    Error error;
    assert_false(store("speed", "60", &error));
    assert_contains(error.text, "cannot write");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(a_missing_file_is_the_defaults),
        cmocka_unit_test(format_1_always_opens),
        scratch_test(a_faulty_file_is_refused_and_never_rewritten),
        scratch_test(storing_makes_the_file_and_its_folder),
        scratch_test(storing_changes_one_line),
        scratch_test(storing_says_when_it_cannot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
