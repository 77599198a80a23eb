#include "brain/expression.h"

#include "base/i18n.h"
#include "base/maths.h"
#include "base/number.h"
#include "base/text.h"

enum { STACK_SIZE = 32, MOST_NESTING = 32, LOOSEST = 1, COMPARING = 3, TIGHTEST = 6 };

/* By how many operands they take: none, one, two. */
typedef enum Operation {
    OP_PUSH,
    OP_LOAD,
    OP_END,
    OP_NEGATE,
    OP_NOT,
    OP_ABS,
    OP_FLOOR,
    OP_OR,
    OP_AND,
    OP_LESS,
    OP_AT_MOST,
    OP_MORE,
    OP_AT_LEAST,
    OP_EQUAL,
    OP_UNEQUAL,
    OP_ADD,
    OP_SUBTRACT,
    OP_MULTIPLY,
    OP_DIVIDE,
    OP_REMAINDER,
    OP_MIN,
    OP_MAX,
} Operation;

typedef struct Symbol {
    const char *text;
    Operation operation;
    int binding;
} Symbol;

/* Longer spellings come before their prefixes. */
static const Symbol INFIXES[] = {
    {"or", OP_OR, 1},       {"and", OP_AND, 2},    {"<=", OP_AT_MOST, 3}, {"<", OP_LESS, 3},
    {">=", OP_AT_LEAST, 3}, {">", OP_MORE, 3},     {"==", OP_EQUAL, 3},   {"!=", OP_UNEQUAL, 3},
    {"+", OP_ADD, 4},       {"-", OP_SUBTRACT, 4}, {"*", OP_MULTIPLY, 5}, {"/", OP_DIVIDE, 5},
    {"%", OP_REMAINDER, 5},
};

static const Symbol FUNCTIONS[] = {
    {"abs", OP_ABS, 0}, {"floor", OP_FLOOR, 0}, {"min", OP_MIN, 0}, {"max", OP_MAX, 0}};

typedef struct Parser {
    const TsFieldReader *reader;
    const TsField *field;
    const TsRegistry *registry;
    const char *text, *at;
    TsCode *code;
    int stack, nesting;
} Parser;

static bool is_letter(char c)
{
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || (c & 0x80);
}

static bool take(Parser *parser, const char *symbol)
{
    const char *at = ts_skip_space(parser->at);
    size_t length = strlen(symbol);
    if (!ts_starts_with(at, symbol) ||
        (is_letter(*symbol) && (is_letter(at[length]) || at[length] == '.'))) {
        return false;
    }
    parser->at = at + length;
    return true;
}

static bool expected(const Parser *parser, const char *what)
{
    const char *rest = ts_skip_space(parser->at);
    return *rest
               ? ts_field_fail(parser->reader, parser->field,
                               _("in \"%s\", expected %s before \"%s\""), parser->text, what, rest)
               : ts_field_fail(parser->reader, parser->field,
                               _("in \"%s\", expected %s at the end"), parser->text, what);
}

static bool too_deep(const Parser *parser)
{
    return ts_field_fail(parser->reader, parser->field,
                         _("the expression is nested deeper than the limit of %d levels"),
                         MOST_NESTING);
}

static bool emit(Parser *parser, TsInstruction instruction)
{
    parser->stack += (instruction.operation <= OP_LOAD) - (instruction.operation >= OP_OR);
    ts_array_push(parser->code, instruction);
    return parser->stack <= STACK_SIZE || too_deep(parser);
}

static bool emit_operation(Parser *parser, Operation operation)
{
    return emit(parser, (TsInstruction){.operation = (uint8_t)operation});
}

static bool emit_number(Parser *parser, double value)
{
    return emit(parser, (TsInstruction){.operation = OP_PUSH, .value = value});
}

/* Splits `name` at its dot. */
static bool look_up(const TsRegistry *registry, char *name, TsInstruction *load, TsNearest *nearest)
{
    char *dot = strchr(name, '.');
    if (dot) {
        *dot = '\0';
    }
    int component = ts_registry_component(registry, name);
    if (component < 0) {
        nearest->best = ts_registry_nearest_component(registry, name);
        return false;
    }
    const TsComponentKind *kind = registry->components[component];
    const char *wanted = dot ? dot + 1 : kind->value;
    *nearest = (TsNearest){.wanted = wanted};
    for (size_t i = 0; wanted && i < kind->schema.field_count; i++) {
        const TsField *field = &kind->schema.fields[i];
        if (!ts_field_is_numeric(field) || field->cosmetic) {
            continue;
        }
        if (ts_equal(field->name, wanted)) {
            *load = (TsInstruction){OP_LOAD, (uint8_t)component, field, 0};
            return true;
        }
        ts_nearest_offer(nearest, field->name);
    }
    return false;
}

/* A hyphen is part of a field's name or else a minus, so the longest known name wins. */
static bool parse_name(Parser *parser)
{
    const char *start = parser->at;
    const char *end = start;
    while (is_letter(*end) || ts_is_digit(*end) || *end == '.' ||
           (*end == '-' && is_letter(end[1]))) {
        end++;
    }
    const char *hint = NULL;
    for (const char *cut = end; cut > start; cut--) {
        if (cut != end && *cut != '-') {
            continue;
        }
        char *name = ts_strndup(start, (size_t)(cut - start));
        TsInstruction load;
        TsNearest nearest = {0};
        bool found = look_up(parser->registry, name, &load, &nearest);
        free(name);
        hint = hint ? hint : nearest.best;
        if (found) {
            parser->at = cut;
            return emit(parser, load);
        }
    }
    return ts_field_fail(parser->reader, parser->field, _("there is no number called \"%.*s\"%s"),
                         (int)(end - start), start,
                         ts_nearest_hint(&(TsNearest){.best = hint}).text);
}

static bool parse(Parser *parser, int binding);

static bool require(Parser *parser, const char *symbol)
{
    char quoted[] = {'"', *symbol, '"', '\0'};
    return take(parser, symbol) || expected(parser, quoted);
}

static bool parse_call(Parser *parser, Operation function)
{
    bool takes_two = function >= OP_OR;
    return require(parser, "(") && parse(parser, LOOSEST) &&
           (!takes_two || (require(parser, ",") && parse(parser, LOOSEST))) &&
           require(parser, ")") && emit_operation(parser, function);
}

static bool parse_operand(Parser *parser)
{
    if (take(parser, "(")) {
        return parse(parser, LOOSEST) && require(parser, ")");
    }
    if (take(parser, "-")) {
        return parse(parser, TIGHTEST) && emit_operation(parser, OP_NEGATE);
    }
    if (take(parser, "not")) {
        return parse(parser, COMPARING) && emit_operation(parser, OP_NOT);
    }
    bool truth = take(parser, "true");
    if (truth || take(parser, "false")) {
        return emit_number(parser, truth);
    }
    for (size_t i = 0; i < TS_COUNT(FUNCTIONS); i++) {
        if (take(parser, FUNCTIONS[i].text)) {
            return parse_call(parser, FUNCTIONS[i].operation);
        }
    }
    parser->at = ts_skip_space(parser->at);
    if (is_letter(*parser->at)) {
        return parse_name(parser);
    }
    double value = 0;
    const char *end = ts_scan_number(parser->at, &value);
    if (!end) {
        return expected(parser, _("a number or a name"));
    }
    parser->at = end;
    return emit_number(parser, value);
}

static const Symbol *take_infix(Parser *parser, int binding)
{
    for (size_t i = 0; i < TS_COUNT(INFIXES); i++) {
        if (INFIXES[i].binding >= binding && take(parser, INFIXES[i].text)) {
            return &INFIXES[i];
        }
    }
    return NULL;
}

/* Takes the operators that bind at least this tightly. */
static bool parse(Parser *parser, int binding)
{
    bool good = ++parser->nesting <= MOST_NESTING ? parse_operand(parser) : too_deep(parser);
    for (const Symbol *infix = NULL; good && (infix = take_infix(parser, binding));) {
        good = parse(parser, infix->binding + 1) && emit_operation(parser, infix->operation);
    }
    parser->nesting--;
    return good;
}

bool ts_expression_compile(const TsFieldReader *reader, const TsField *field, const char *text,
                           const TsRegistry *registry, TsCode *code, TsExpression *expression)
{
    Parser parser = {reader, field, registry, text, text, code, 0, 0};
    size_t start = code->count;
    bool good = parse(&parser, LOOSEST) &&
                (!*ts_skip_space(parser.at) || expected(&parser, _("an operator"))) &&
                emit(&parser, (TsInstruction){.operation = OP_END, .field = field});
    if (good) {
        *expression = (TsExpression){.program = (uint32_t)start + 1};
    } else {
        code->count = start;
    }
    return good;
}

static double load(const TsInstruction *instruction, const TsEcs *ecs, TsEntity entity)
{
    const void *component = ecs->layout.singletons & TS_BIT(instruction->component)
                                ? ts_ecs_column(ecs, instruction->component)
                                : ts_ecs_get(ecs, entity, instruction->component);
    return component ? ts_field_number(instruction->field, component) : 0;
}

/* Operations on one value get it as `b`. */
static double apply(Operation operation, double a, double b)
{
    switch (operation) {
    case OP_NEGATE:
        return -b;
    case OP_NOT:
        return b == 0;
    case OP_ABS:
        return fabs(b);
    case OP_FLOOR:
        return floor(b);
    case OP_OR:
        return a != 0 || b != 0;
    case OP_AND:
        return a != 0 && b != 0;
    case OP_LESS:
        return a < b;
    case OP_AT_MOST:
        return a <= b;
    case OP_MORE:
        return a > b;
    case OP_AT_LEAST:
        return a >= b;
    case OP_EQUAL:
        return a == b;
    case OP_UNEQUAL:
        return a != b;
    case OP_ADD:
        return a + b;
    case OP_SUBTRACT:
        return a - b;
    case OP_MULTIPLY:
        return a * b;
    case OP_DIVIDE:
        return b != 0 ? a / b : 0;
    case OP_REMAINDER:
        return b != 0 ? a - b * floor(a / b) : 0;
    case OP_MIN:
        return ts_min(a, b);
    default:
        return ts_max(a, b);
    }
}

double ts_expression_run(const TsInstruction *program, const TsEcs *ecs, TsEntity entity)
{
    double below[STACK_SIZE];
    size_t count = 0;
    double top = 0;
    for (; program->operation != OP_END; program++) {
        if (program->operation <= OP_LOAD) {
            below[count++] = top;
            top = program->operation == OP_PUSH ? program->value : load(program, ecs, entity);
        } else {
            double left = program->operation >= OP_OR && count ? below[--count] : 0;
            top = apply(program->operation, left, top);
        }
    }
    return ts_clamp(top, program->field->min, program->field->max);
}
