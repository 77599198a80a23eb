/* Runs and explains the code of expressions. */
#include "base/number.h"
#include "brain/agent.h"

static inline double fetch(const TsInstruction *instruction, const TsAgent *agent)
{
    const TsPlace *place = &instruction->place;
    switch (instruction->operation) {
    case TS_OP_PUSH:
        return instruction->value;
    case TS_OP_OWN_FIELD:
        return agent->lacks & TS_BIT(place->component)
                   ? 0
                   : ts_field_number(place->field, ts_ecs_at(agent->ecs, agent->entity,
                                                             (uint32_t)place->component));
    case TS_OP_PLACE:
        return agent->brain->registry->read(agent, place);
    case TS_OP_TIME:
        return (double)ts_agent_ticks_in_state(agent) / agent->ticks_per_second;
    default:
        return agent->brain->registry->distance(agent, &place->who);
    }
}

static double apply_to_one(TsOperation operation, double a)
{
    switch (operation) {
    case TS_OP_NEGATE:
        return -a;
    case TS_OP_NOT:
        return a == 0;
    case TS_OP_ABS:
        return fabs(a);
    case TS_OP_FLOOR:
        return floor(a);
    case TS_OP_CEIL:
        return ceil(a);
    case TS_OP_ROUND:
        return floor(a + 0.5);
    case TS_OP_SQRT:
        return a > 0 ? sqrt(a) : 0;
    case TS_OP_SIN:
        return isfinite(a) ? ts_vec_from_angle(a).y : 0;
    default:
        return isfinite(a) ? ts_vec_from_angle(a).x : 0;
    }
}

static inline double apply_to_two(TsOperation operation, double a, double b, TsRandom *dice)
{
    switch (operation) {
    case TS_OP_OR:
        return a != 0 || b != 0;
    case TS_OP_AND:
        return a != 0 && b != 0;
    case TS_OP_LESS:
        return a < b;
    case TS_OP_AT_MOST:
        return a <= b;
    case TS_OP_MORE:
        return a > b;
    case TS_OP_AT_LEAST:
        return a >= b;
    case TS_OP_EQUAL:
        return a == b;
    case TS_OP_UNEQUAL:
        return a != b;
    case TS_OP_ADD:
        return a + b;
    case TS_OP_SUBTRACT:
        return a - b;
    case TS_OP_MULTIPLY:
        return a * b;
    case TS_OP_DIVIDE:
        return b != 0 ? a / b : 0;
    case TS_OP_REMAINDER:
        return b != 0 ? a - b * floor(a / b) : 0;
    case TS_OP_MIN:
        return ts_min(a, b);
    case TS_OP_MAX:
        return ts_max(a, b);
    case TS_OP_ANGLE:
        return isfinite(a + b) ? ts_vec_angle((TsVec){a, b}) : 0;
    default:
        return ts_random_between(dice, a, b);
    }
}

/* The operands start at `values`, and the parser has seen to it that they are there.
 * NOLINTBEGIN(clang-analyzer-core.*) */
static inline double apply(const TsInstruction *instruction, const double *values,
                           const TsAgent *agent, TsRandom *dice)
{
    TsOperation operation = instruction->operation;
    if (operation < TS_OP_END) {
        return fetch(instruction, agent);
    }
    if (operation < TS_OP_OR) {
        return apply_to_one(operation, values[0]);
    }
    return operation < TS_OP_CLAMP ? apply_to_two(operation, values[0], values[1], dice)
                                   : ts_clamp(values[0], values[1], values[2]);
}

double ts_expression_run(const TsExpression *expression, const TsAgent *agent, TsRandom *dice)
{
    double stack[TS_EXPRESSION_STACK];
    double *top = stack;
    for (const TsInstruction *next = expression->code; next->operation != TS_OP_END; next++) {
        top -= ts_operand_count(next->operation);
        *top = apply(next, top, agent, dice);
        top++;
    }
    return stack[0];
}
/* NOLINTEND(clang-analyzer-core.*) */

/* The part of an expression that decides a value: a comparison, or else any value. */
typedef struct Reason {
    const TsInstruction *subject; /* what is measured */
    const TsInstruction *against; /* NULL unless it is a comparison */
    double measured, bound;
    TsOperation comparison;
    bool denied; /* it stands under a `not` */
} Reason;

static Reason reason_for(const TsInstruction *instruction, const Reason *operands,
                         const TsInstruction *const *sources, const double *values, double result)
{
    TsOperation operation = instruction->operation;
    if (operation == TS_OP_NOT) {
        Reason reason = operands[0];
        reason.denied = !reason.denied;
        return reason;
    }
    if (operation == TS_OP_AND || operation == TS_OP_OR) {
        return operands[(values[0] != 0) == (operation == TS_OP_AND)];
    }
    if (operation >= TS_OP_LESS && operation <= TS_OP_UNEQUAL) {
        return (Reason){sources[0], sources[1], values[0], values[1], operation};
    }
    return (Reason){instruction, .measured = result};
}

static void put_text(const TsExpression *expression, const TsInstruction *part, TsBuffer *out)
{
    ts_buffer_append(out, expression->text + part->start, part->end - part->start);
}

static void put_reason(const TsExpression *expression, const Reason *reason, TsBuffer *out)
{
    static const char *const NEEDS[][2] = {
        {N_("needs under"), N_("needs at least")},
        {N_("needs at most"), N_("needs over")},
        {N_("needs over"), N_("needs at most")},
        {N_("needs at least"), N_("needs under")},
        {N_("needs to be"), N_("needs to differ from")},
        {N_("needs to differ from"), N_("needs to be")},
    };
    const TsField *field = reason->subject->place.field;
    bool is_number = !field || ts_field_is_numeric(field);
    TsBuffer measured = {0};
    TsBuffer bound = {0};
    put_text(expression, reason->subject, &measured);
    if (is_number) {
        ts_buffer_printf(&measured, " %s", ts_number_rounded(reason->measured, 6).text);
    }
    if (reason->against && !is_number) {
        put_text(expression, reason->against, &bound);
    } else {
        ts_buffer_puts(&bound, ts_number_rounded(reason->bound, 6).text);
    }
    TsOperation comparison = reason->against ? reason->comparison : TS_OP_UNEQUAL;
    ts_buffer_printf(out, "%s, %s %s", ts_buffer_text(&measured),
                     _(NEEDS[comparison - TS_OP_LESS][reason->denied]), ts_buffer_text(&bound));
    ts_buffer_free(&bound);
    ts_buffer_free(&measured);
}

void ts_expression_explain(const TsExpression *expression, const TsAgent *agent, TsRandom dice,
                           TsBuffer *out)
{
    double values[TS_EXPRESSION_STACK + 2] = {0};
    Reason reasons[TS_EXPRESSION_STACK + 2] = {0};
    const TsInstruction *sources[TS_EXPRESSION_STACK + 2] = {0};
    int top = 0;
    for (const TsInstruction *next = expression->code; next->operation != TS_OP_END; next++) {
        top -= ts_operand_count(next->operation);
        double result = apply(next, &values[top], agent, &dice);
        reasons[top] = reason_for(next, &reasons[top], &sources[top], &values[top], result);
        sources[top] = next;
        values[top++] = result;
    }
    if (reasons[0].subject) {
        put_reason(expression, &reasons[0], out);
    }
}
