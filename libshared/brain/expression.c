/* Parses expressions. brain/evaluate.c runs them. */
#include "brain/expression.h"

#include "base/i18n.h"
#include "base/number.h"

enum { MOST_NESTING = 32, LOOSEST = 1, COMPARING = 3, TIGHTEST = 6 };

typedef struct Symbol {
    const char *text;
    TsOperation operation;
    int binding;
} Symbol;

/* Longer spellings come before their prefixes. */
static const Symbol INFIXES[] = {
    {"or", TS_OP_OR, 1},       {"and", TS_OP_AND, 2},     {"<=", TS_OP_AT_MOST, 3},
    {"<", TS_OP_LESS, 3},      {">=", TS_OP_AT_LEAST, 3}, {">", TS_OP_MORE, 3},
    {"==", TS_OP_EQUAL, 3},    {"!=", TS_OP_UNEQUAL, 3},  {"+", TS_OP_ADD, 4},
    {"-", TS_OP_SUBTRACT, 4},  {"*", TS_OP_MULTIPLY, 5},  {"/", TS_OP_DIVIDE, 5},
    {"%", TS_OP_REMAINDER, 5},
};

static const Symbol FUNCTIONS[] = {
    {"abs", TS_OP_ABS},           {"floor", TS_OP_FLOOR}, {"ceil", TS_OP_CEIL},
    {"round", TS_OP_ROUND},       {"sqrt", TS_OP_SQRT},   {"sin", TS_OP_SIN},
    {"cos", TS_OP_COS},           {"min", TS_OP_MIN},     {"max", TS_OP_MAX},
    {"angle", TS_OP_ANGLE},       {"clamp", TS_OP_CLAMP}, {"random", TS_OP_RANDOM},
    {"distance", TS_OP_DISTANCE},
};

const char *ts_expression_function(size_t index)
{
    return index < TS_COUNT(FUNCTIONS) ? FUNCTIONS[index].text : NULL;
}

typedef struct Parser {
    TsFieldReader *reader;
    const TsField *field;
    const TsScope *scope;
    const char *text, *at;
    TS_ARRAY(TsInstruction) code;
    /* For each value on the stack: the field whose type it has, or NULL for a number. */
    const TsField *types[TS_EXPRESSION_STACK + 1];
    int stack, nesting;
    bool is_random;
} Parser;

#define FAIL(parser, ...) ts_field_fail((parser)->reader, (parser)->field, __VA_ARGS__)

static bool take(Parser *parser, const char *symbol)
{
    const char *at = ts_skip_space(parser->at);
    const char *end = at + strlen(symbol);
    if (!ts_starts_with(at, symbol) ||
        (ts_is_name_letter(*symbol) && ts_name_end(at, true) != end)) {
        return false;
    }
    parser->at = end;
    return true;
}

/* For an operator of another language at the start of `rest`. */
static TsHint operator_hint(const char *rest)
{
    static const char *const MEANT[][2] = {
        {"==", NULL}, {"!=", NULL}, {"=<", "<="}, {"=>", ">="},    {"=", "=="},   {"~=", "!="},
        {"&", "and"}, {"|", "or"},  {"!", "not"}, {"AND ", "and"}, {"OR ", "or"},
    };
    for (size_t i = 0; i < TS_COUNT(MEANT); i++) {
        if (ts_starts_with(rest, MEANT[i][0])) {
            return ts_nearest_hint(&(TsNearest){.best = MEANT[i][1]});
        }
    }
    return (TsHint){""};
}

static bool expected(const Parser *parser, const char *what)
{
    const char *rest = ts_skip_space(parser->at);
    return *rest ? FAIL(parser, _("in \"%s\", expected %s before \"%s\"%s"), parser->text, what,
                        rest, operator_hint(rest).text)
                 : FAIL(parser, _("in \"%s\", expected %s at the end"), parser->text, what);
}

static bool too_deep(const Parser *parser)
{
    return FAIL(parser, _("the expression is nested deeper than the limit of %d levels"),
                MOST_NESTING);
}

/* Any value can be asked whether it is set, and compared with one of its own type. */
static bool check_operands(const Parser *parser, TsOperation operation)
{
    const TsField *const *top = &parser->types[parser->stack];
    if (operation == TS_OP_NOT || operation == TS_OP_AND || operation == TS_OP_OR ||
        ((operation == TS_OP_EQUAL || operation == TS_OP_UNEQUAL) && top[-1] && top[-2] &&
         ts_fields_agree(top[-1], top[-2]))) {
        return true;
    }
    for (int i = ts_operand_count(operation); i > 0; i--) {
        if (top[-i]) {
            return FAIL(parser, _("in \"%s\", \"%s\" is not a number"), parser->text,
                        top[-i]->name);
        }
    }
    return true;
}

/* `start` is where the text begins that the result stands for. */
static bool emit(Parser *parser, const char *start, TsInstruction instruction, const TsField *type)
{
    if (!check_operands(parser, instruction.operation)) {
        return false;
    }
    parser->stack -= ts_operand_count(instruction.operation);
    parser->types[parser->stack++] = type && !ts_field_is_numeric(type) ? type : NULL;
    instruction.start = (uint32_t)(start - parser->text);
    instruction.end = (uint32_t)(parser->at - parser->text);
    ts_array_push(&parser->code, instruction);
    parser->is_random |= instruction.operation == TS_OP_RANDOM;
    return parser->stack <= TS_EXPRESSION_STACK || too_deep(parser);
}

static bool emit_operation(Parser *parser, const char *start, TsOperation operation)
{
    return emit(parser, start, (TsInstruction){operation}, NULL);
}

static bool emit_number(Parser *parser, const char *start, double value)
{
    return emit(parser, start, (TsInstruction){TS_OP_PUSH, .value = value}, NULL);
}

static bool emit_place(Parser *parser, const char *start, const TsPlace *place)
{
    if (place->field->cosmetic) {
        return FAIL(parser, _("\"%s\" is only for the eye, and cannot be read"),
                    place->field->name);
    }
    bool is_own = place->who.kind == TS_WHO_SELF && !place->variable &&
                  !parser->scope->registry->components[place->component]->single;
    return emit(parser, start,
                (TsInstruction){is_own ? TS_OP_OWN_FIELD : TS_OP_PLACE, .place = *place},
                place->field);
}

/* A hyphen is part of a name or else a minus, so the longest known name wins. */
static bool parse_name(Parser *parser)
{
    const char *start = parser->at;
    const char *end = ts_name_end(start, true);
    TsHint first_hint = {0};
    for (const char *cut = end; cut > start; cut--) {
        if (cut != end && *cut != '-') {
            continue;
        }
        char *name = ts_strndup(start, (size_t)(cut - start));
        TsPlace place;
        TsHint hint = {0};
        bool is_time = ts_equal(name, "time");
        bool found = is_time || ts_place_find(parser->scope, name, &place, &hint);
        free(name);
        first_hint = *first_hint.text ? first_hint : hint;
        if (found) {
            parser->at = cut;
            return is_time ? emit_operation(parser, start, TS_OP_TIME)
                           : emit_place(parser, start, &place);
        }
    }
    return FAIL(parser, _("there is no variable or field \"%.*s\"%s"), (int)(end - start), start,
                first_hint.text);
}

/* Its type is that of what it is compared with, as in `weapon == 'bow'`. */
static bool parse_quoted(Parser *parser)
{
    const char *start = parser->at;
    const char *end = strchr(start + 1, *start);
    const TsField *type = parser->stack ? parser->types[parser->stack - 1] : NULL;
    if (!end || !type) {
        return FAIL(parser,
                    end ? _("in \"%s\", a name in quotes must follow what it is compared with")
                        : _("in \"%s\", a quote is not closed"),
                    parser->text);
    }
    char *name = ts_strndup(start + 1, (size_t)(end - start - 1));
    TsField like = *type;
    like.name = parser->field->name;
    TsInstruction push = {TS_OP_PUSH};
    bool good = ts_field_read_scalar(parser->reader, &like, name, &push.value);
    free(name);
    parser->at = end + 1;
    return good && emit(parser, start, push, type);
}

static bool parse(Parser *parser, int binding);

static bool require(Parser *parser, const char *symbol)
{
    char quoted[] = {'"', *symbol, '"', '\0'};
    return take(parser, symbol) || expected(parser, quoted);
}

static bool parse_who(Parser *parser, TsWho *who)
{
    const char *start = ts_skip_space(parser->at);
    parser->at = ts_name_end(start, false);
    char *name = ts_strndup(start, (size_t)(parser->at - start));
    TsHint hint;
    bool found = ts_who_find(parser->scope, name, true, who, &hint) ||
                 FAIL(parser, _("\"%s\" names no entity or object%s"), name, hint.text);
    free(name);
    return found;
}

static bool parse_call(Parser *parser, const char *start, TsOperation function)
{
    TsInstruction call = {function};
    bool good = function != TS_OP_DISTANCE || parse_who(parser, &call.place.who);
    for (int i = 0; good && i < ts_operand_count(function); i++) {
        good = (i == 0 || require(parser, ",")) && parse(parser, LOOSEST);
    }
    return good && require(parser, ")") && emit(parser, start, call, NULL);
}

static bool parse_word(Parser *parser)
{
    const char *start = parser->at;
    if (take(parser, "not")) {
        return parse(parser, COMPARING) && emit_operation(parser, start, TS_OP_NOT);
    }
    bool truth = take(parser, "true");
    if (truth || take(parser, "false")) {
        return emit_number(parser, start, truth);
    }
    const char *end = ts_name_end(start, true);
    if (*ts_skip_space(end) != '(') {
        return parse_name(parser);
    }
    for (size_t i = 0; i < TS_COUNT(FUNCTIONS); i++) {
        if (take(parser, FUNCTIONS[i].text)) {
            return require(parser, "(") && parse_call(parser, start, FUNCTIONS[i].operation);
        }
    }
    if (memchr(start, '-', (size_t)(end - start))) {
        return parse_name(parser);
    }
    char *name = ts_strndup(start, (size_t)(end - start));
    TsNearest nearest = {.wanted = name};
    for (size_t i = 0; i < TS_COUNT(FUNCTIONS); i++) {
        ts_nearest_offer(&nearest, FUNCTIONS[i].text);
    }
    FAIL(parser, _("there is no function \"%s\"%s"), name, ts_nearest_hint(&nearest).text);
    free(name);
    return false;
}

static bool parse_operand(Parser *parser)
{
    const char *start = ts_skip_space(parser->at);
    if (take(parser, "(")) {
        return parse(parser, LOOSEST) && require(parser, ")");
    }
    if (take(parser, "-")) {
        return parse(parser, TIGHTEST) && emit_operation(parser, start, TS_OP_NEGATE);
    }
    parser->at = start + (*start == '$' && ts_is_name_letter(start[1]));
    if (ts_is_name_letter(*parser->at)) {
        return parse_word(parser);
    }
    if (*start == '\'' || *start == '"') {
        return parse_quoted(parser);
    }
    double value = 0;
    const char *end = ts_scan_number(start, &value);
    if (!end) {
        return expected(parser, _("a number or a name"));
    }
    parser->at = end;
    return emit_number(parser, start, value);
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
    const char *start = ts_skip_space(parser->at);
    bool good = ++parser->nesting <= MOST_NESTING ? parse_operand(parser) : too_deep(parser);
    for (const Symbol *infix = NULL; good && (infix = take_infix(parser, binding));) {
        good = parse(parser, infix->binding + 1) && emit_operation(parser, start, infix->operation);
    }
    parser->nesting--;
    return good;
}

bool ts_expression_compile(TsFieldReader *reader, const TsField *field, const char *text,
                           const TsScope *scope, TsArena *arena, TsExpression *expression)
{
    Parser parser = {reader, field, scope, text, text};
    bool good = parse(&parser, LOOSEST) &&
                (!*ts_skip_space(parser.at) || expected(&parser, _("an operator")));
    if (good && parser.types[0] && field->type != TS_FIELD_BOOL) {
        good = FAIL(&parser, _("\"%s\" is not a number"), text);
    }
    if (good) {
        ts_array_push(&parser.code, (TsInstruction){TS_OP_END});
        *expression = (TsExpression){
            ts_arena_strdup(arena, text),
            ts_arena_copy(arena, parser.code.items, parser.code.count, sizeof(TsInstruction)),
            parser.is_random};
    }
    ts_array_free(&parser.code);
    return good;
}

TsExpression ts_expression_of_place(const TsPlace *place, const char *text, TsArena *arena)
{
    TsInstruction code[] = {{TS_OP_PLACE, 0, (uint32_t)strlen(text), .place = *place}, {TS_OP_END}};
    return (TsExpression){ts_arena_strdup(arena, text),
                          ts_arena_copy(arena, code, TS_COUNT(code), sizeof *code)};
}
