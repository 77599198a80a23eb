/* Expressions such as `health < 0.2 * health.max`, compiled to code for a small stack machine.
 *
 * From loosest to tightest: `or`, `and`, `not`, comparisons (< <= > >= == !=), + and -, * / and %,
 * a leading -. There are parentheses, true and false, and the functions abs, floor, min and max.
 * A name is `component.field`, which is 0 on an entity that lacks the component. Truth is any
 * number but 0, and dividing by 0 gives 0. */
#ifndef TS_BRAIN_EXPRESSION_H
#define TS_BRAIN_EXPRESSION_H

#include "design/registry.h"
#include "ecs/ecs.h"

typedef struct TsInstruction {
    uint8_t operation;
    uint8_t component;
    const TsField *field;
    double value;
} TsInstruction;

typedef TS_ARRAY(TsInstruction) TsCode;

/* Appends to `code` a program whose result is held within the field's range. */
bool ts_expression_compile(const TsFieldReader *reader, const TsField *field, const char *text,
                           const TsRegistry *registry, TsCode *code, TsExpression *expression);

double ts_expression_run(const TsInstruction *program, const TsEcs *ecs, TsEntity entity);

static inline double ts_expression_value(const TsExpression *expression, const TsCode *code,
                                         const TsEcs *ecs, TsEntity entity)
{
    return expression->program
               ? ts_expression_run(&code->items[expression->program - 1], ecs, entity)
               : expression->constant;
}

#endif
