#include "base/i18n.h"
#include "design/project_sections.h"

enum { MOST_STEPS = 64 };

static const TsField INPUT_FIELDS[] = {
    {TS_NUMBER(TsInputSettings, dead_zone, "dead-zone"), "0.2", 0, 0.9,
     .help = N_("How far a controller's stick can lean without counting, as a share of its way.")},
    {TS_BOOL(TsInputSettings, aims, "aim"), "false",
     .help = N_("Players aim with the mouse, the right stick, or a second stick on the screen.")},
    {TS_CHOICE(TsInputSettings, stick_fire, "stick-fires"), "never",
     .help = N_("When the aiming stick on a touch screen presses the fire action."),
     .choices = (const char *const[]){"never", "while-held", "on-release", NULL}},
    {TS_TEXT(TsInputSettings, fire_action, "fire", ACTION), "attack",
     .help = N_("The action that the aiming stick presses.")},
};

const TsSection TS_INPUT_SECTION = {
    TS_SCHEMA("input", TsInputSettings, INPUT_FIELDS, N_("Sticks and aiming.")),
    TS_SECTION_SINGLE,
    offsetof(TsProject, input),
};

static const TsField ACTION_FIELDS[] = {
    {TS_TEXT(TsAction, name, "name", NOTHING),
     .help = N_("What runs and brains call it. A standard name changes that action.")},
    {TS_TEXT(TsAction, label, "label", NOTHING),
     .help = N_("What players see instead of its name."), .translated = true},
    {TS_TEXT(TsAction, controls, "controls", CONTROLS),
     .help =
         N_("The keys, mouse buttons and controller buttons that press it. A + joins a chord.")},
    {TS_TEXT(TsAction, second, "second", CONTROLS),
     .help = N_("The second player's keys. While two play, the first player loses these.")},
    {TS_BOOL(TsAction, listed, "listed"), "true",
     .help = N_("Whether the options show it, and let players bind it.")},
    {TS_BOOL(TsAction, touch, "touch"), "false",
     .help = N_("Whether it has a button on a touch screen.")},
};

const TsSection TS_ACTION_SECTION = {
    TS_SCHEMA("action", TsAction, ACTION_FIELDS,
              N_("Something that a player can do. One for each.")),
    TS_SECTION_NAMED,
    offsetof(TsProject, actions),
    TS_MOST_ACTIONS,
};

static const TsField PRESS_FIELDS[] = {
    {TS_TEXT(TsInputStep, actions, "actions", ACTION),
     .help = N_("The actions that must come to be held together.")},
    {TS_NUMBER(TsInputStep, seconds, "within"), "0.3", 0, 60, N_("s"),
     N_("The longest wait since the press before.")},
};

static const TsSection PRESS = {
    TS_SCHEMA("press", TsInputStep, PRESS_FIELDS, N_("One press of a combo.")),
    TS_SECTION_LISTED,
    offsetof(TsInputSequence, steps),
    MOST_STEPS,
};

static const TsField COMBO_FIELDS[] = {
    {TS_TEXT(TsInputSequence, action, "action", ACTION),
     .help = N_("The action that is held from the last press until that is let go.")},
};

const TsSection TS_COMBO_SECTION = {
    TS_SCHEMA("combo", TsInputSequence, COMBO_FIELDS,
              N_("Presses in quick succession that make another action. One for each.")),
    TS_SECTION_LISTED,
    offsetof(TsProject, combos),
    TS_MOST_SEQUENCES,
    .children = (const TsSection *const[]){&PRESS, NULL},
};

static const TsField HOLD_FIELDS[] = {
    {TS_TEXT(TsInputStep, actions, "actions", ACTION),
     .help = N_("The actions that are held. With none, the macro waits.")},
    {TS_NUMBER(TsInputStep, seconds, "seconds"), "0.1", 0, 60, N_("s"), N_("For how long.")},
};

static const TsSection HOLD = {
    TS_SCHEMA("hold", TsInputStep, HOLD_FIELDS, N_("One part of a macro.")),
    TS_SECTION_LISTED,
    offsetof(TsInputSequence, steps),
    MOST_STEPS,
};

static const TsField MACRO_FIELDS[] = {
    {TS_TEXT(TsInputSequence, action, "action", ACTION),
     .help = N_("The action whose press starts it.")},
};

const TsSection TS_MACRO_SECTION = {
    TS_SCHEMA("macro", TsInputSequence, MACRO_FIELDS,
              N_("Actions that are played in turn for the player. One for each.")),
    TS_SECTION_LISTED,
    offsetof(TsProject, macros),
    TS_MOST_SEQUENCES,
    .children = (const TsSection *const[]){&HOLD, NULL},
};
