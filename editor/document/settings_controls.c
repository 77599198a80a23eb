#include "editor/document/settings_controls.h"

#include "base/array.h"

enum { FIRST_MODIFIER = 224, X_CODE_OFFSET = 8 };

TsControl ts_control_of_keycode(unsigned code)
{
    /* Linux's code for each USB usage number. */
    static const uint8_t KEYS[] = {
        0,  0,  0,  0,  30,  48,  46,  32,  18,  33,  34,  35,  23,  36,  37,  38, 50,
        49, 24, 25, 16, 19,  31,  20,  22,  47,  17,  45,  21,  44,  2,   3,   4,  5,
        6,  7,  8,  9,  10,  11,  28,  1,   14,  15,  57,  12,  13,  26,  27,  43, 0,
        39, 40, 41, 51, 52,  53,  58,  59,  60,  61,  62,  63,  64,  65,  66,  67, 68,
        87, 88, 99, 70, 119, 110, 102, 104, 111, 107, 109, 106, 105, 108, 103, 69, 98,
        55, 74, 78, 96, 79,  80,  81,  75,  76,  77,  71,  72,  73,  82,  83,  86};
    static const uint8_t MODIFIERS[] = {29, 42, 56, 125, 97, 54, 100, 126};
    for (size_t i = 0; code > X_CODE_OFFSET && i < TS_COUNT(KEYS); i++) {
        if (KEYS[i] == code - X_CODE_OFFSET) {
            return (TsControl)i;
        }
        if (i < TS_COUNT(MODIFIERS) && MODIFIERS[i] == code - X_CODE_OFFSET) {
            return (TsControl)(FIRST_MODIFIER + i);
        }
    }
    return 0;
}

char *ts_bindings_with(const char *bindings, const TsBinding *binding)
{
    TsBindings list = {0};
    free(ts_bindings_parse(bindings, &list));
    for (size_t i = 0; i < list.count; i++) {
        if (memcmp(&list.items[i], binding, sizeof *binding) == 0) {
            return NULL;
        }
    }
    if (list.count == TS_MOST_BINDINGS) {
        return NULL;
    }
    list.items[list.count++] = *binding;
    TsBuffer text = {0};
    ts_bindings_write(&list, &text);
    return ts_buffer_take(&text);
}
