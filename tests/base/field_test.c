#include "base/field.h"
#include "base/hash.h"
#include "tests/support/test.h"

typedef struct Lamp {
    bool lit;
    double watts;
    uint8_t kind;
    int32_t bulbs;
    uint32_t glow;
    TsName room;
    int32_t hours[2];
} Lamp;

static const char *const KINDS[] = {"desk", "floor", NULL};
static const TsField FIELDS[] = {
    {TS_BOOL(Lamp, lit, "lit"), "true"},
    {TS_NUMBER(Lamp, watts, "watts"), "7.5", .min = -1, .max = 100},
    {TS_CHOICE(Lamp, kind, "kind"), "floor", .choices = KINDS},
    {TS_INTEGER(Lamp, bulbs, "bulbs"), "2", .min = 1, .max = 9},
    {TS_COLOR(Lamp, glow, "glow"), "#ff8800", .cosmetic = true},
    {TS_NAME(Lamp, room, "room", NOTHING)},
    {TS_WORDS(Lamp, hours, "hours")},
};
static const TsSchema LAMP = TS_SCHEMA("lamp", Lamp, FIELDS, "");

static bool resolve_to_length(TsFieldReader *reader, const TsField *field, const char *text,
                              void *slot)
{
    *(TsName *)slot = (TsName)strlen(text);
    return *text || ts_field_fail(reader, field, "no room");
}

static TsFieldReader reader_for(TsReport *report)
{
    return (TsFieldReader){report, "a.prefab", 4, "object 9", &LAMP, resolve_to_length};
}

static bool set(Lamp *lamp, const char *name, const char *text, TsReport *report)
{
    TsFieldReader reader = reader_for(report);
    const TsField *field = ts_field_named(&reader, name);
    return field && ts_field_read(&reader, field, text, lamp);
}

static Lamp default_lamp(void)
{
    Lamp lamp = {0};
    TsFieldReader reader = reader_for(NULL);
    ck_assert(ts_field_read_defaults(&reader, &lamp));
    return lamp;
}

static uint64_t hash_of(const Lamp *lamp)
{
    return ts_schema_hash(&LAMP, lamp, TS_HASH_SEED);
}

TEST(reads_defaults_and_values_as_people_write_them)
{
    Lamp lamp = default_lamp();
    ck_assert(lamp.lit && lamp.watts == 7.5 && lamp.kind == 1 && lamp.glow == 0xffff8800U);
    ck_assert(set(&lamp, "kind", " Desk ", NULL) && lamp.kind == 0);
    ck_assert(set(&lamp, "room", "hall", NULL) && lamp.room == 4);
    ck_assert(set(&lamp, "bulbs", "3.0", NULL));
    ck_assert_double_eq(ts_field_number(ts_schema_field(&LAMP, "bulbs"), &lamp), 3);
}

TEST(a_bad_value_is_explained_and_changes_nothing)
{
    static const char *const cases[][3] = {
        {"watts", "lots", "a.prefab:4: object 9: lamp.watts: \"lots\" is not a number"},
        {"watts", "101", "101 is out of range, which is -1 to 100"},
        {"bulbs", "1.5", "1.5 is not a whole number"},
        {"lit", "dim", "neither true nor false"},
        {"kind", "lava", "not one of: desk, floor"},
        {"room", "", "lamp.room: no room"},
        {"hours", "1", "cannot be set"},
        {"wats", "1", "lamp has no field \"wats\"; did you mean \"watts\"?"},
    };
    Lamp untouched = default_lamp();
    for (size_t i = 0; i < TS_COUNT(cases); i++) {
        Lamp lamp = untouched;
        TsReport report = {0};
        ck_assert(!set(&lamp, cases[i][0], cases[i][1], &report));
        assert_reported(&report, cases[i][2]);
        ck_assert_uint_eq(hash_of(&lamp), hash_of(&untouched));
    }
    assert_contains(test_own(ts_field_objection(&FIELDS[4], "red")), "is not a colour");
}

TEST(the_hash_covers_every_gameplay_byte_and_no_other)
{
    Lamp lamp = default_lamp();
    uint64_t before = hash_of(&lamp);
    for (size_t at = 0; at < sizeof lamp; at++) {
        bool matters = false;
        for (size_t i = 0; i < TS_COUNT(FIELDS); i++) {
            matters |= !FIELDS[i].cosmetic && at - FIELDS[i].offset < FIELDS[i].size;
        }
        ((unsigned char *)&lamp)[at] ^= 1;
        ck_assert_int_eq(hash_of(&lamp) != before, matters);
        ((unsigned char *)&lamp)[at] ^= 1;
    }
}
