/* Compiles to steps whose jumps are relative, so that a run of them can be moved or repeated, and
 * matches by backtracking that never tries a step twice at one place. */
#include "base/pattern.h"

#include "base/i18n.h"

enum { MOST_STEPS = 512, MOST_DEPTH = 32, UNBOUNDED = -1 };

typedef enum StepKind { BYTE, FORK, JUMP, MARK, AT_START, AT_END } StepKind;

struct TsPatternStep {
    StepKind kind;
    int first, second; /* a fork's two ways, a jump's one, or the mark's number */
    uint8_t bytes[32]; /* a bit for each that matches */
};

typedef struct Compiler {
    TsPattern *pattern;
    const char *at;
    const char *failure;
    int depth;
} Compiler;

static void fail(Compiler *compiler, const char *cause)
{
    compiler->failure = compiler->failure ? compiler->failure : cause;
    compiler->at = "";
}

static bool take(Compiler *compiler, const char *mark)
{
    bool found = ts_starts_with(compiler->at, mark);
    compiler->at += found ? strlen(mark) : 0;
    return found;
}

static int end_of(const Compiler *compiler)
{
    return (int)compiler->pattern->steps.count;
}

static void insert(Compiler *compiler, int place, TsPatternStep step)
{
    ts_array_insert(&compiler->pattern->steps, (size_t)place, step);
    if (end_of(compiler) > MOST_STEPS) {
        fail(compiler, _("it is too long"));
    }
}

static void append(Compiler *compiler, TsPatternStep step)
{
    insert(compiler, end_of(compiler), step);
}

static void allow(TsPatternStep *step, int low, int high)
{
    for (int byte = low; byte <= high; byte++) {
        step->bytes[byte / 8] |= (uint8_t)(1 << byte % 8);
    }
}

static bool is_in_class(char name, char byte)
{
    bool letter = (byte | 0x20) >= 'a' && (byte | 0x20) <= 'z';
    return name == 's' ? ts_is_space(byte)
                       : ts_is_digit(byte) || (name == 'w' && (letter || byte == '_'));
}

/* Allows one character or a class such as \d. Returns the character, or -1. */
static int take_character(Compiler *compiler, TsPatternStep *step)
{
    bool escaped = take(compiler, "\\");
    char character = *compiler->at;
    compiler->at += character != '\0';
    char lower = (char)(character | 0x20);
    if (escaped && character > '@' && strchr("dws", lower)) {
        for (int byte = 1; byte < 256; byte++) {
            if (is_in_class(lower, (char)byte) == (lower == character)) {
                allow(step, byte, byte);
            }
        }
        return -1;
    }
    if (!character || (escaped && character != '_' && is_in_class('w', character))) {
        fail(compiler,
             character ? _("it has an escape that is not supported") : _("it ends too soon"));
    }
    allow(step, (unsigned char)character, (unsigned char)character);
    return (unsigned char)character;
}

static void take_class(Compiler *compiler, TsPatternStep *step)
{
    bool inverted = take(compiler, "^");
    do {
        int low = take_character(compiler, step);
        if (low >= 0 && !ts_starts_with(compiler->at, "-]") && take(compiler, "-")) {
            allow(step, low, take_character(compiler, step));
        }
    } while (!compiler->failure && !take(compiler, "]"));
    for (size_t i = 0; inverted && i < sizeof step->bytes; i++) {
        step->bytes[i] = (uint8_t)~step->bytes[i];
    }
}

static void take_choices(Compiler *compiler);

static void take_group(Compiler *compiler)
{
    TsPattern *pattern = compiler->pattern;
    int mark = take(compiler, "?:") ? -1 : 2 * (int)pattern->group_count++;
    if (++compiler->depth > MOST_DEPTH || pattern->group_count > TS_MOST_PATTERN_GROUPS) {
        fail(compiler, _("it has too many groups"));
    }
    append(compiler, mark < 0 ? (TsPatternStep){JUMP, 1} : (TsPatternStep){MARK, mark});
    take_choices(compiler);
    append(compiler, mark < 0 ? (TsPatternStep){JUMP, 1} : (TsPatternStep){MARK, mark + 1});
    compiler->depth--;
    if (!take(compiler, ")")) {
        fail(compiler, _("a group is not closed"));
    }
}

static void take_atom(Compiler *compiler)
{
    TsPatternStep step = {BYTE};
    if (take(compiler, "(")) {
        take_group(compiler);
        return;
    }
    if (take(compiler, "[")) {
        take_class(compiler, &step);
    } else if (take(compiler, ".")) {
        allow(&step, 0, 255);
    } else if (*compiler->at == '^' || *compiler->at == '$') {
        step.kind = *compiler->at++ == '^' ? AT_START : AT_END;
    } else if (strchr("*+?", *compiler->at)) {
        fail(compiler, _("it repeats nothing, or has a kind of group that is not supported"));
    } else {
        take_character(compiler, &step);
    }
    append(compiler, step);
}

static int take_count(Compiler *compiler, int fallback)
{
    int count = ts_is_digit(*compiler->at) ? 0 : fallback;
    for (; ts_is_digit(*compiler->at); compiler->at++) {
        count = count > MOST_STEPS ? count : count * 10 + (*compiler->at - '0');
    }
    return count;
}

static bool take_bounds(Compiler *compiler, int *least, int *most)
{
    char mark = *compiler->at;
    if (mark == '{' && ts_is_digit(compiler->at[1])) {
        compiler->at++;
        *least = take_count(compiler, 0);
        *most = take(compiler, ",") ? take_count(compiler, UNBOUNDED) : *least;
        if (!take(compiler, "}")) {
            fail(compiler, _("a count is not closed"));
        }
        return true;
    }
    *least = mark == '+';
    *most = mark == '?' ? 1 : UNBOUNDED;
    return take(compiler, "*") || take(compiler, "+") || take(compiler, "?");
}

/* Replaces the steps from `start` onward by as many copies as a quantifier asks for. */
static void take_repetition(Compiler *compiler, int start)
{
    int least = 0;
    int most = 0;
    if (!take_bounds(compiler, &least, &most)) {
        return;
    }
    bool lazy = take(compiler, "?");
    int length = end_of(compiler) - start;
    TsPatternStep *atom = ts_alloc((size_t)length, sizeof *atom);
    ts_copy(atom, compiler->pattern->steps.items + start, (size_t)length * sizeof *atom);
    compiler->pattern->steps.count = (size_t)start;
    int copies = most == UNBOUNDED ? least + 1 : most;
    for (int copy = 0; copy < copies && !compiler->failure; copy++) {
        int past = length + 1 + (most == UNBOUNDED);
        if (copy >= least) {
            append(compiler, (TsPatternStep){FORK, lazy ? past : 1, lazy ? 1 : past});
        }
        for (int i = 0; i < length; i++) {
            append(compiler, atom[i]);
        }
    }
    if (most == UNBOUNDED) {
        append(compiler, (TsPatternStep){JUMP, -length - 1});
    }
    free(atom);
}

static void take_choices(Compiler *compiler)
{
    int start = end_of(compiler);
    while (*compiler->at && !strchr("|)", *compiler->at)) {
        int atom = end_of(compiler);
        take_atom(compiler);
        take_repetition(compiler, atom);
    }
    if (take(compiler, "|")) {
        insert(compiler, start, (TsPatternStep){FORK, 1, end_of(compiler) - start + 2});
        int jump = end_of(compiler);
        append(compiler, (TsPatternStep){JUMP});
        take_choices(compiler);
        compiler->pattern->steps.items[jump].first = end_of(compiler) - jump;
    }
}

const char *ts_pattern_compile(TsPattern *pattern, const char *expression)
{
    Compiler compiler = {pattern, expression};
    take_choices(&compiler);
    if (*compiler.at) {
        fail(&compiler, _("it closes a group that is not open"));
    }
    return compiler.failure;
}

void ts_pattern_free(TsPattern *pattern)
{
    ts_array_free(&pattern->steps);
}

typedef struct Attempt {
    int step;
    size_t place;
    size_t marks[2 * TS_MOST_PATTERN_GROUPS];
} Attempt;

typedef TS_ARRAY(Attempt) Attempts;

/* Takes one step, leaving a fork's second way for later. False at a dead end. */
static bool advance(const TsPatternStep *step, TsSlice text, Attempt *attempt, Attempts *later)
{
    unsigned char byte = (unsigned char)text.data[attempt->place];
    if (step->kind == FORK) {
        ts_array_push(later, *attempt);
        later->items[later->count - 1].step += step->second;
    } else if (step->kind == MARK) {
        attempt->marks[step->first] = attempt->place;
    }
    attempt->step += step->kind == FORK || step->kind == JUMP ? step->first : 1;
    if (step->kind == BYTE) {
        return attempt->place++ < text.size && step->bytes[byte / 8] >> byte % 8 & 1;
    }
    return step->kind < AT_START || attempt->place == (step->kind == AT_START ? 0 : text.size);
}

bool ts_pattern_match(const TsPattern *pattern, const char *text,
                      TsSlice groups[TS_MOST_PATTERN_GROUPS])
{
    TsSlice whole = ts_slice(text);
    size_t count = pattern->steps.count;
    bool *tried = ts_alloc(whole.size + 1, count);
    Attempts later = {0};
    Attempt attempt = {0};
    bool matched = false;
    for (size_t start = 0; !matched && (later.count || start <= whole.size);) {
        attempt = later.count ? later.items[--later.count] : (Attempt){.place = start++};
        bool alive = true;
        while (alive && (size_t)attempt.step < count) {
            bool *was_tried = &tried[attempt.place * count + (size_t)attempt.step];
            alive = !*was_tried &&
                    advance(&pattern->steps.items[attempt.step], whole, &attempt, &later);
            *was_tried = true;
        }
        matched = alive;
    }
    for (size_t i = 0; matched && i < pattern->group_count; i++) {
        groups[i] = ts_slice_between(text + attempt.marks[2 * i], text + attempt.marks[2 * i + 1]);
    }
    ts_array_free(&later);
    free(tried);
    return matched;
}
