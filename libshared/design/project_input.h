/* What a project says of input. project_input.c describes each member. */
#ifndef TS_DESIGN_PROJECT_INPUT_H
#define TS_DESIGN_PROJECT_INPUT_H

#include "base/array.h"

enum { TS_MOST_ACTIONS = 32, TS_MOST_SEQUENCES = 32 };

typedef struct TsAction {
    const char *name;
    const char *label;
    const char *controls, *second; /* as design/controls.h reads them */
    bool listed, touch;
} TsAction;

typedef struct TsInputStep {
    const char *actions;
    double seconds;
} TsInputStep;

/* A combo or a macro. */
typedef struct TsInputSequence {
    const char *action;
    TS_ARRAY(TsInputStep) steps;
} TsInputSequence;

typedef enum TsStickFire { TS_FIRE_NEVER, TS_FIRE_WHILE_HELD, TS_FIRE_ON_RELEASE } TsStickFire;

typedef struct TsInputSettings {
    double dead_zone;
    bool aims;
    uint8_t stick_fire;
    const char *fire_action;
} TsInputSettings;

#endif
