/* Finds the names that a script reads and nothing defines. Lua gives nil for them, and fails only
 * when it gets there. This follows blocks and declarations through the tokens, and where the
 * grammar would be needed to be sure, takes a name for defined. */
#include "base/i18n.h"
#include "brain/script_tokens.h"
#include "editor/document/script_words.h"

typedef struct Block {
    char opener; /* a bracket, or 0 for a block of statements */
    size_t locals;
} Block;

typedef struct Reading {
    TsScriptTokens tokens;
    TS_ARRAY(Block) blocks;
    TS_ARRAY(TsSlice) locals;
    TS_ARRAY(size_t) strangers; /* the tokens that are read, and are no local */
    TsTable defined;            /* the game's names, and those that the script assigns to */
    TsTable mentioned;          /* its locals, of any block */
    size_t loop_locals;         /* of a `for` that waits for its `do` */
} Reading;

static TsScriptToken token_at(const Reading *self, size_t index)
{
    return index < self->tokens.count ? self->tokens.items[index] : (TsScriptToken){0};
}

static bool is_at(const Reading *self, size_t index, const char *text)
{
    return ts_token_is(token_at(self, index), text);
}

/* With `dotted`, a member's name is that of its table too. To g_free. */
static char *name_at(const Reading *self, size_t index, bool dotted)
{
    TsSlice name = token_at(self, index).text;
    TsScriptToken member = token_at(self, index + 2);
    return dotted && is_at(self, index + 1, ".") && member.kind == TS_TOKEN_NAME
               ? g_strdup_printf("%.*s.%.*s", (int)name.size, name.data, (int)member.text.size,
                                 member.text.data)
               : g_strndup(name.data, name.size);
}

static void open_block(Reading *self, char opener, size_t locals_within)
{
    ts_array_push(&self->blocks,
                  (Block){opener, self->locals.count - MIN(locals_within, self->locals.count)});
}

static void close_block(Reading *self, bool drops_locals)
{
    if (self->blocks.count) {
        size_t locals = self->blocks.items[--self->blocks.count].locals;
        self->locals.count = drops_locals ? MIN(locals, self->locals.count) : self->locals.count;
    }
}

/* Declares the names of a list that starts there. Returns the place of the token after it. */
static size_t declare(Reading *self, size_t index)
{
    for (; token_at(self, index).kind == TS_TOKEN_NAME; index++) {
        g_autofree char *name = name_at(self, index, false);
        ts_table_set(&self->mentioned, name, NULL);
        ts_array_push(&self->locals, token_at(self, index).text);
        index += is_at(self, index + 1, "<") ? 4 : 1;
        if (!is_at(self, index, ",")) {
            break;
        }
    }
    return index;
}

static void define(Reading *self, size_t index)
{
    g_autofree char *name = name_at(self, index, true);
    ts_table_set(&self->defined, name, NULL);
}

static size_t read_function(Reading *self, size_t index)
{
    if (is_at(self, index - 1, "local")) {
        declare(self, index + 1);
    } else if (token_at(self, index + 1).kind == TS_TOKEN_NAME) {
        define(self, index + 1);
    }
    open_block(self, 0, 0);
    for (; index < self->tokens.count && !is_at(self, index, "("); index++) {
        if (is_at(self, index, ":")) {
            ts_array_push(&self->locals, ts_slice("self"));
        }
    }
    for (index = declare(self, index + 1);
         index < self->tokens.count && !is_at(self, index, ")");) {
        index++;
    }
    return index + 1;
}

static bool is_assigned(const Reading *self, size_t index)
{
    while (is_at(self, index + 1, ".") || is_at(self, index + 1, ",")) {
        index += 2;
    }
    return is_at(self, index + 1, "=");
}

static void read_name(Reading *self, size_t index)
{
    TsSlice name = token_at(self, index).text;
    bool is_bracketed = self->blocks.count && self->blocks.items[self->blocks.count - 1].opener;
    if (is_at(self, index - 1, ".") || is_at(self, index - 1, ":") ||
        is_at(self, index - 1, "goto") ||
        (is_at(self, index - 1, "::") && is_at(self, index + 1, "::")) ||
        (is_bracketed && is_at(self, index + 1, "="))) {
        return;
    }
    for (size_t i = 0; i < self->locals.count; i++) {
        TsSlice local = self->locals.items[i];
        if (local.size == name.size && memcmp(local.data, name.data, name.size) == 0) {
            return;
        }
    }
    if (!is_bracketed && is_assigned(self, index)) {
        define(self, index);
    }
    ts_array_push(&self->strangers, index);
}

/* Returns the place of the next token to read. */
static size_t read_token(Reading *self, size_t index)
{
    TsScriptToken token = token_at(self, index);
    const char *symbol =
        token.kind == TS_TOKEN_OTHER && token.text.size == 1 ? token.text.data : " ";
    if (token.kind == TS_TOKEN_NAME) {
        read_name(self, index);
    } else if (ts_token_is(token, "function")) {
        return read_function(self, index);
    } else if (ts_token_is(token, "local") || ts_token_is(token, "for")) {
        size_t before = self->locals.count;
        size_t next = declare(self, index + 1);
        self->loop_locals =
            ts_token_is(token, "for") ? self->locals.count - before : self->loop_locals;
        return next;
    } else if (ts_token_is(token, "do")) {
        open_block(self, 0, self->loop_locals);
        self->loop_locals = 0;
    } else if (strchr(")}]", *symbol) || ts_token_is(token, "end") || ts_token_is(token, "else") ||
               ts_token_is(token, "elseif") || ts_token_is(token, "until")) {
        close_block(self, !ts_token_is(token, "until"));
    }
    if (strchr("({[", *symbol)) {
        open_block(self, *symbol, 0);
    } else if (ts_token_is(token, "then") || ts_token_is(token, "else") ||
               ts_token_is(token, "repeat")) {
        open_block(self, 0, 0);
    }
    return index + 1;
}

static bool is_library(const char *name)
{
    return ts_equal(name, "math") || ts_equal(name, "string") || ts_equal(name, "table");
}

static void judge(const Reading *self, size_t index, const char *path, TsReport *report)
{
    g_autofree char *first = name_at(self, index, false);
    g_autofree char *name = name_at(self, index, is_library(first));
    if (ts_table_find(&self->defined, name)) {
        return;
    }
    TsNearest nearest = {.wanted = name};
    const TsTable *tables[] = {&self->defined, &self->mentioned};
    for (size_t i = 0; i < TS_COUNT(tables); i++) {
        for (size_t j = 0; j < tables[i]->entries.count; j++) {
            ts_nearest_offer(&nearest, tables[i]->entries.items[j].key);
        }
    }
    int line = token_at(self, index).line;
    if (ts_table_find(&self->mentioned, name)) {
        ts_warn(report, path, line, _("\"%s\" is not defined here: it is local to another block"),
                name);
    } else {
        ts_warn(report, path, line, _("\"%s\" is not defined%s"), name,
                ts_nearest_hint(&nearest).text);
    }
}

void ts_script_check_names(const char *text, size_t size, const char *path, TsReport *report)
{
    Reading self = {ts_script_tokens(text, size)};
    for (const TsScriptWord *word = TS_SCRIPT_WORDS; word->name; word++) {
        ts_table_set(&self.defined, word->name, NULL);
    }
    bool is_certain = true;
    for (size_t i = 0; i < self.tokens.count; i++) {
        is_certain &= !is_at(&self, i, "_ENV");
    }
    for (size_t i = 0; is_certain && i < self.tokens.count;) {
        i = read_token(&self, i);
    }
    for (size_t i = 0; i < self.strangers.count; i++) {
        judge(&self, self.strangers.items[i], path, report);
    }
    ts_array_free(&self.tokens);
    ts_array_free(&self.blocks);
    ts_array_free(&self.locals);
    ts_array_free(&self.strangers);
    ts_table_free(&self.defined, NULL);
    ts_table_free(&self.mentioned, NULL);
}
