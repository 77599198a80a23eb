/* Variables that designers declare. A project declares those of the game, of each map and of each
 * player. A prefab or a brain declares those of its entities.
 *
 *     <variable name="coins" type="whole" min="0"/>
 *     <variable name="door" type="object"/>
 *
 * Every value is kept as a double, which holds a name or an object's id exactly. */
#ifndef TS_DESIGN_VARIABLE_H
#define TS_DESIGN_VARIABLE_H

#include "design/document.h"

/* A map's or an object's property of this prefix sets a variable's starting value. */
#define TS_VARIABLE_PREFIX "variable."

typedef enum TsVariableScope {
    TS_SCOPE_GAME,
    TS_SCOPE_MAP,
    TS_SCOPE_PLAYER,
    TS_SCOPE_ENTITY,
} TsVariableScope;

/* What an occasion does to a variable. */
typedef enum TsReset { TS_RESET_KEEP, TS_RESET_START, TS_RESET_CHECKPOINT } TsReset;

typedef struct TsVariable {
    TsField field; /* its name, type, range and help; the default is its starting value */
    uint8_t type, scope;
    uint8_t on_death, on_checkpoint, on_leave;
    uint32_t given;   /* a bit for each field of the table that a declaration names */
    uint64_t key;     /* a hash of its name */
    uint32_t slot;    /* in the list that it was declared into */
    const char *file; /* where its starting value stands */
    int line;
} TsVariable;

typedef TS_ARRAY(const TsVariable *) TsVariables;

extern const TsSchema TS_VARIABLE_SCHEMA;

/* Reads a <variable> into the list. Declaring a name again changes only what the element says.
 * `scope` is TS_SCOPE_GAME in a project, which may choose another, else TS_SCOPE_ENTITY. */
bool ts_variables_declare(TsVariables *variables, const TsXmlNode *element, const char *file,
                          TsVariableScope scope, TsArena *arena, TsReport *report);

/* Why no variable can have that name, translated, or NULL. */
const char *ts_variable_name_objection(const char *name);

/* A copy in `arena`, which takes what `variable` leaves unsaid from `base`, if that is not NULL. */
TsVariable *ts_variable_over(const TsVariable *base, const TsVariable *variable, TsArena *arena);

/* Adds a copy to the list, over any of that name. */
void ts_variables_merge(TsVariables *variables, const TsVariable *variable, TsArena *arena);

/* A copy that starts with another value, which stands in that file and line. */
TsVariable *ts_variable_with_value(const TsVariable *variable, const char *value, const char *file,
                                   int line, TsArena *arena);

/* Covers all but its starting value. */
uint64_t ts_variable_hash(const TsVariable *variable, uint64_t hash);

/* Whether a declaration of it names its type. */
bool ts_variable_is_typed(const TsVariable *variable);

/* NULL for a name that is not among them. */
const TsVariable *ts_variables_find(const TsVariables *variables, const char *name);

/* "number", "object" and so on, as files spell it. */
const char *ts_variable_type_name(const TsVariable *variable);

static inline bool ts_variable_is_global(const TsVariable *variable)
{
    return variable->scope <= TS_SCOPE_MAP;
}

/* What the names of variables and parameters are made of, besides hyphens between letters. */
static inline bool ts_is_name_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80);
}

/* Where the name at the start of `text` ends. With `dotted`, it may have several parts. */
const char *ts_name_end(const char *text, bool dotted);

#endif
