/* What the names in brains mean. A place is a variable or a component's field, perhaps of another
 * entity: `coins`, `mover.speed`, `target.health`, `door.open`. */
#ifndef TS_DESIGN_PLACE_H
#define TS_DESIGN_PLACE_H

#include "base/text.h"
#include "design/registry.h"
#include "design/variable.h"

typedef enum TsWhoKind {
    TS_WHO_NOBODY,
    TS_WHO_SELF,
    TS_WHO_OTHER, /* of the event being handled */
    TS_WHO_TARGET,
    TS_WHO_PARENT,
    TS_WHO_OWNER,    /* that emitted it */
    TS_WHO_PLAYER,   /* the nearest living one */
    TS_WHO_PLAYER_1, /* and the three after it */
    TS_WHO_HOME = TS_WHO_PLAYER_1 + 4,
    TS_WHO_AWAY,     /* from the target */
    TS_WHO_VARIABLE, /* the object that a variable refers to */
} TsWhoKind;

struct TsWho {
    TsWhoKind kind;
    const TsVariable *variable;
};

struct TsPlace {
    TsWho who;
    const TsField *field;       /* NULL for no place */
    const TsVariable *variable; /* NULL for a component's field */
    int component;
};

#define TS_WHO(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_WHO, TsWho, 0)
#define TS_DESTINATION(S, member, name)                                                            \
    TS_MEMBER(S, member, name, TS_FIELD_WHO, TsWho, TS_REFERS_TO_DESTINATION)
#define TS_PLACE(S, member, name) TS_MEMBER(S, member, name, TS_FIELD_PLACE, TsPlace, 0)

/* The names that can be used. Either list may be NULL, and `own` comes first. */
typedef struct TsScope {
    const TsRegistry *registry;
    const TsVariables *own, *known;
} TsScope;

/* When they fail, these leave the name that was probably meant in `hint`. */
bool ts_who_find(const TsScope *scope, const char *name, bool destination, TsWho *who,
                 TsHint *hint);
bool ts_place_find(const TsScope *scope, const char *name, TsPlace *place, TsHint *hint);

bool ts_place_is_writable(const TsPlace *place);

/* Whether a value of one field means the same in the other. */
bool ts_fields_agree(const TsField *a, const TsField *b);

/* As a file would spell it. */
const char *ts_who_name(const TsWho *who);

#endif
