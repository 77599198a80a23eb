#include "editor/verify/range.h"

static TsRange truth(bool may_hold, bool may_fail)
{
    return (TsRange){may_fail ? 0 : 1, may_hold ? 1 : 0};
}

static TsRange opposite(TsRange a)
{
    return truth(ts_range_may_fail(a), ts_range_may_hold(a));
}

static TsRange negative(TsRange a)
{
    return (TsRange){-a.most, -a.least};
}

static TsRange less(TsRange a, TsRange b)
{
    return truth(a.least < b.most, a.most >= b.least);
}

static TsRange equal(TsRange a, TsRange b)
{
    bool overlap = a.least <= b.most && b.least <= a.most;
    return truth(overlap, !overlap || !ts_range_is_known(a) || !ts_range_is_known(b));
}

static TsRange sum(TsRange a, TsRange b)
{
    return (TsRange){a.least + b.least, a.most + b.most};
}

static TsRange operate(TsOperation operation, TsRange a, TsRange b)
{
    switch (operation) {
    case TS_OP_NEGATE:
        return negative(a);
    case TS_OP_NOT:
        return opposite(a);
    case TS_OP_OR:
        return truth(ts_range_may_hold(a) || ts_range_may_hold(b),
                     ts_range_may_fail(a) && ts_range_may_fail(b));
    case TS_OP_AND:
        return truth(ts_range_may_hold(a) && ts_range_may_hold(b),
                     ts_range_may_fail(a) || ts_range_may_fail(b));
    case TS_OP_LESS:
        return less(a, b);
    case TS_OP_AT_MOST:
        return opposite(less(b, a));
    case TS_OP_MORE:
        return less(b, a);
    case TS_OP_AT_LEAST:
        return opposite(less(a, b));
    case TS_OP_EQUAL:
        return equal(a, b);
    case TS_OP_UNEQUAL:
        return opposite(equal(a, b));
    case TS_OP_ADD:
        return sum(a, b);
    case TS_OP_SUBTRACT:
        return sum(a, negative(b));
    case TS_OP_MULTIPLY:
        return ts_range_is_known(a) && ts_range_is_known(b) ? ts_range_of(a.least * b.least)
                                                            : TS_ANY_VALUE;
    default:
        return TS_ANY_VALUE;
    }
}

TsRange ts_range_of_expression(const TsExpression *expression,
                               TsRange (*read)(void *context, const TsPlace *place), void *context)
{
    TsRange stack[TS_EXPRESSION_STACK + 1] = {0};
    int count = 0;
    for (const TsInstruction *at = expression->code; at->operation != TS_OP_END; at++) {
        count -= ts_operand_count(at->operation);
        TsRange result = TS_ANY_VALUE;
        if (at->operation == TS_OP_PUSH) {
            result = ts_range_of(at->value);
        } else if (at->operation != TS_OP_PLACE) {
            result = operate(at->operation, stack[count], stack[count + 1]);
        } else if (at->place.variable) {
            result = read(context, &at->place);
        }
        /* Sums of infinities are no numbers. */
        stack[count++] = result.least <= result.most ? result : TS_ANY_VALUE;
    }
    return stack[0];
}

TsRange ts_ranges_get(const TsRanges *ranges, uint64_t key)
{
    const uint32_t *place = ts_index_find(&ranges->places, key);
    return place ? ranges->ranges.items[*place] : TS_NO_VALUE;
}

bool ts_ranges_widen(TsRanges *ranges, uint64_t key, TsRange range)
{
    TsRange old = ts_ranges_get(ranges, key);
    TsRange wider = ts_range_union(old, range);
    if (wider.least == old.least && wider.most == old.most) {
        return false;
    }
    const uint32_t *place = ts_index_find(&ranges->places, key);
    if (place) {
        ranges->ranges.items[*place] = wider;
    } else {
        ts_index_set(&ranges->places, key, (uint32_t)ranges->keys.count);
        ts_array_push(&ranges->keys, key);
        ts_array_push(&ranges->ranges, wider);
    }
    return true;
}

bool ts_ranges_widen_all(TsRanges *ranges, const TsRanges *others)
{
    bool has_grown = false;
    for (size_t i = 0; i < others->keys.count; i++) {
        has_grown |= ts_ranges_widen(ranges, others->keys.items[i], others->ranges.items[i]);
    }
    return has_grown;
}

void ts_ranges_free(TsRanges *ranges)
{
    ts_index_free(&ranges->places);
    ts_array_free(&ranges->ranges);
    ts_array_free(&ranges->keys);
}
