/* Expressions such as `health < 0.2 * health.max`, compiled to code for a small stack machine.
 *
 * From loosest to tightest: `or`, `and`, `not`, comparisons (< <= > >= == !=), + and -, * / and %,
 * a leading -. A name is a place (design/place.h), which is 0 on an entity that lacks it. Truth is
 * any number but 0, and dividing by 0 gives 0. docs/behaviours.md lists the functions. */
#ifndef TS_BRAIN_EXPRESSION_H
#define TS_BRAIN_EXPRESSION_H

#include "base/random.h"
#include "design/place.h"

enum { TS_EXPRESSION_STACK = 32 };

/* By how many operands they take: none, one, two, three. */
typedef enum TsOperation {
    TS_OP_PUSH,
    TS_OP_OWN_FIELD,
    TS_OP_PLACE,
    TS_OP_TIME,
    TS_OP_DISTANCE,
    TS_OP_END,
    TS_OP_NEGATE,
    TS_OP_NOT,
    TS_OP_ABS,
    TS_OP_FLOOR,
    TS_OP_CEIL,
    TS_OP_ROUND,
    TS_OP_SQRT,
    TS_OP_SIN,
    TS_OP_COS,
    TS_OP_OR,
    TS_OP_AND,
    TS_OP_LESS,
    TS_OP_AT_MOST,
    TS_OP_MORE,
    TS_OP_AT_LEAST,
    TS_OP_EQUAL,
    TS_OP_UNEQUAL,
    TS_OP_ADD,
    TS_OP_SUBTRACT,
    TS_OP_MULTIPLY,
    TS_OP_DIVIDE,
    TS_OP_REMAINDER,
    TS_OP_MIN,
    TS_OP_MAX,
    TS_OP_ANGLE,
    TS_OP_RANDOM,
    TS_OP_CLAMP,
} TsOperation;

typedef struct TsInstruction {
    TsOperation operation;
    uint32_t start, end; /* of the text that its result stands for */
    double value;
    TsPlace place;
} TsInstruction;

typedef struct TsExpression {
    const char *text;
    const TsInstruction *code; /* up to TS_OP_END */
    bool is_random;
} TsExpression;

/* Faults are reported against `field`. Names in quotes are resolved by the reader. */
bool ts_expression_compile(TsFieldReader *reader, const TsField *field, const char *text,
                           const TsScope *scope, TsArena *arena, TsExpression *expression);

/* The name of each function in turn, then NULL. */
const char *ts_expression_function(size_t index);

/* An expression that is just one place, of any type. */
TsExpression ts_expression_of_place(const TsPlace *place, const char *text, TsArena *arena);

double ts_expression_run(const TsExpression *expression, const TsAgent *agent, TsRandom *dice);

/* Says which comparison decides it, with the values: "health 35, needs under 20". */
void ts_expression_explain(const TsExpression *expression, const TsAgent *agent, TsRandom dice,
                           TsBuffer *out);

static inline int ts_operand_count(TsOperation operation)
{
    return (operation > TS_OP_END) + (operation >= TS_OP_OR) + (operation >= TS_OP_CLAMP);
}

#endif
