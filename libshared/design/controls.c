#include "design/controls.h"

#include <stdio.h>

#include "base/i18n.h"
#include "base/text.h"

/* Each names the controls from its first on. Keys that are left out are called key-NUMBER. */
static const struct {
    TsControl first;
    const char *names;
} RUNS[] = {
    {4, "a b c d e f g h i j k l m n o p q r s t u v w x y z 1 2 3 4 5 6 7 8 9 0 enter escape "
        "backspace tab space minus equals left-bracket right-bracket backslash"},
    {51, "semicolon apostrophe grave comma period slash caps-lock f1 f2 f3 f4 f5 f6 f7 f8 f9 f10 "
         "f11 f12 print-screen scroll-lock pause insert home page-up delete end page-down right "
         "left down up num-lock keypad-divide keypad-multiply keypad-minus keypad-plus "
         "keypad-enter keypad-1 keypad-2 keypad-3 keypad-4 keypad-5 keypad-6 keypad-7 keypad-8 "
         "keypad-9 keypad-0 keypad-period"},
    {224, "left-ctrl left-shift left-alt left-super right-ctrl right-shift right-alt right-super"},
    {TS_MOUSE_LEFT,
     "mouse-left mouse-middle mouse-right mouse-back mouse-forward wheel-up wheel-down wheel-left "
     "wheel-right pad-a pad-b pad-x pad-y pad-back pad-guide pad-start left-stick-click "
     "right-stick-click left-shoulder right-shoulder pad-up pad-down pad-left pad-right "
     "left-stick-left left-stick-right left-stick-up left-stick-down right-stick-left "
     "right-stick-right right-stick-up right-stick-down left-trigger right-trigger"},
};

/* Calls `visit` with each name until it returns true. Gives that name's control, or 0. */
static TsControl find(bool (*visit)(TsControl, const TsControlName *, void *), void *context)
{
    for (size_t i = 0; i < TS_COUNT(RUNS); i++) {
        TsControl control = RUNS[i].first;
        for (const char *at = RUNS[i].names; *at; control++) {
            TsControlName name = {""};
            size_t length = strcspn(at, " ");
            memcpy(name.text, at, length);
            if (visit(control, &name, context)) {
                return control;
            }
            at = ts_skip_space(at + length);
        }
    }
    return 0;
}

typedef struct Search {
    TsControl control;
    const char *wanted;
    TsControlName name;
    TsNearest nearest;
} Search;

static bool take_name(TsControl control, const TsControlName *name, void *context)
{
    Search *search = context;
    if (control == search->control) {
        search->name = *name;
    }
    return control == search->control;
}

static bool has_name(TsControl control, const TsControlName *name, void *context)
{
    (void)control;
    return ts_equal_any_case(name->text, ((const Search *)context)->wanted);
}

static bool offer_name(TsControl control, const TsControlName *name, void *context)
{
    (void)control;
    Search *search = context;
    ts_nearest_offer(&search->nearest, name->text);
    if (search->nearest.best == name->text) {
        search->name = *name;
        search->nearest.best = search->name.text;
    }
    return false;
}

TsControlName ts_control_name(TsControl control)
{
    Search search = {.control = control};
    if (!find(take_name, &search)) {
        snprintf(search.name.text, sizeof search.name.text, "key-%d", (int)control);
    }
    return search.name;
}

bool ts_binding_uses(const TsBinding *binding, TsControl control)
{
    bool found = false;
    for (size_t i = 0; control && i < TS_MOST_IN_CHORD; i++) {
        found |= binding->controls[i] == control;
    }
    return found;
}

bool ts_bindings_use(const TsBindings *bindings, TsControl control)
{
    bool found = false;
    for (size_t i = 0; i < bindings->count; i++) {
        found |= ts_binding_uses(&bindings->items[i], control);
    }
    return found;
}

/* What is commonly written for a control, though too unlike its name to be found as a slip. */
static const char *usual_meaning(const char *name)
{
    static const char *const MEANT[][2] = {
        {"ctrl", "left-ctrl"},  {"control", "left-ctrl"}, {"shift", "left-shift"},
        {"alt", "left-alt"},    {"super", "left-super"},  {"cmd", "left-super"},
        {"meta", "left-super"}, {"esc", "escape"},        {"return", "enter"},
        {"del", "delete"},      {"spacebar", "space"},    {"click", "mouse-left"},
    };
    for (size_t i = 0; i < TS_COUNT(MEANT); i++) {
        if (ts_equal_any_case(name, MEANT[i][0])) {
            return MEANT[i][1];
        }
    }
    return NULL;
}

static char *parse_control(const char *name, TsControl *control)
{
    Search search = {.wanted = name, .nearest = {.wanted = name}};
    *control = find(has_name, &search);
    if (ts_starts_with(name, "key-")) {
        char *end = NULL;
        long number = strtol(name + strlen("key-"), &end, 10);
        *control = !*end && number > 0 && number < TS_MOUSE_LEFT ? (TsControl)number : 0;
    }
    if (*control) {
        return NULL;
    }
    search.nearest.best = usual_meaning(name);
    if (!search.nearest.best) {
        find(offer_name, &search);
    }
    return ts_format(_("there is no key or button \"%s\"%s"), name,
                     ts_nearest_hint(&search.nearest).text);
}

/* Cuts `word` up. */
static char *parse_binding(char *word, TsBinding *binding)
{
    for (size_t i = 0; word; i++) {
        char *plus = strchr(word, '+');
        if (plus) {
            *plus = '\0';
        }
        char *objection = i < TS_MOST_IN_CHORD
                              ? parse_control(word, &binding->controls[i])
                              : ts_format(_("a chord has at most %d controls"), TS_MOST_IN_CHORD);
        if (objection) {
            return objection;
        }
        word = plus ? plus + 1 : NULL;
    }
    return NULL;
}

char *ts_bindings_parse(const char *text, TsBindings *bindings)
{
    TsBindings parsed = {0};
    char *objection = NULL;
    for (char *word = NULL; text && !objection && (word = ts_next_word(&text)); free(word)) {
        objection = parsed.count < TS_MOST_BINDINGS
                        ? parse_binding(word, &parsed.items[parsed.count++])
                        : ts_format(_("an action has at most %d bindings"), TS_MOST_BINDINGS);
    }
    if (!objection) {
        *bindings = parsed;
    }
    return objection;
}

void ts_bindings_write(const TsBindings *bindings, TsBuffer *out)
{
    for (size_t i = 0; i < bindings->count; i++) {
        const TsControl *controls = bindings->items[i].controls;
        for (size_t part = 0; part < TS_MOST_IN_CHORD && controls[part]; part++) {
            ts_buffer_puts(out, i && !part ? " " : "");
            ts_buffer_printf(out, "%s%s", part ? "+" : "", ts_control_name(controls[part]).text);
        }
    }
}
