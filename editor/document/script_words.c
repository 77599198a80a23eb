#include "editor/document/script_words.h"

#include "base/i18n.h"
#include "base/path.h"
#include "brain/script_tokens.h"
#include "editor/document/script_document.h"
#include "sim/vocabulary.h"

const TsScriptWord TS_SCRIPT_WORDS[] = {
    {"get", "name", N_("Reads a variable or a field. It gives nil for what is not there.")},
    {"set", "name, value", N_("Writes a variable or a field.")},
    {"where", "who", N_("Gives x and y, or nil.")},
    {"clear", "x, y", N_("Whether the entity can see that point.")},
    {"steer", "x, y", N_("Steers for this step, from -1 to 1.")},
    {"emit", "prefab, degrees, speed", N_("Sends one out. The speed is optional.")},
    {"signal", "name, who", N_("Sends a signal: without who, to all others.")},
    {"print", "...", N_("Shows a message, once for each line.")},
    {"assert", "value, message"},
    {"error", "message"},
    {"ipairs", "list"},
    {"pairs", "table"},
    {"pcall", "function, ..."},
    {"tonumber", "text"},
    {"tostring", "value"},
    {"type", "value"},
    {"math"},
    {"math.abs", "x"},
    {"math.atan", "y, x"},
    {"math.ceil", "x"},
    {"math.cos", "radians"},
    {"math.deg", "radians"},
    {"math.floor", "x"},
    {"math.huge"},
    {"math.max", "x, ..."},
    {"math.min", "x, ..."},
    {"math.pi"},
    {"math.rad", "degrees"},
    {"math.random", "low, high"},
    {"math.sin", "radians"},
    {"math.sqrt", "x"},
    {"string"},
    {"string.byte", "text, place"},
    {"string.find", "text, part, start"},
    {"string.sub", "text, first, last"},
    {"table"},
    {"table.concat", "list, divider"},
    {"table.insert", "list, place, value"},
    {"table.remove", "list, place"},
    {"table.sort", "list, is_before"},
    {"table.unpack", "list"},
    {0},
};

typedef struct Known {
    TsContent *content;
    TsVariables variables;
    TsArena arena;
} Known;

static void free_known(gpointer data)
{
    Known *known = data;
    ts_content_unref(known->content);
    ts_array_free(&known->variables);
    ts_arena_free(&known->arena);
    g_free(known);
}

static void learn_of_brain(Known *known, const char *path)
{
    TsXml *xml = ts_design_load(known->content->project->files, path, TS_DESIGN_BRAIN, NULL);
    for (const TsXmlNode *child = xml ? xml->root->first : NULL; child; child = child->next) {
        if (ts_equal(child->name, TS_VARIABLE_SCHEMA.name) &&
            !ts_variables_find(&known->variables, ts_xml_get(child, "name"))) {
            ts_variables_declare(&known->variables, child, path, TS_SCOPE_ENTITY, &known->arena,
                                 NULL);
        }
    }
    ts_xml_free(xml);
}

const TsVariables *ts_script_variables(TsWorkbench *workbench)
{
    Known *known = g_object_get_data(G_OBJECT(workbench), "script-variables");
    if (known && known->content == ts_workbench_content(workbench)) {
        return &known->variables;
    }
    known = g_new0(Known, 1);
    known->content = ts_content_ref(ts_workbench_content(workbench));
    for (size_t i = 0; i < known->content->variables.count; i++) {
        ts_array_push(&known->variables, known->content->variables.items[i]);
    }
    g_autoptr(GPtrArray) brains = ts_workbench_list(workbench, TS_FILE_TYPE_BRAIN);
    for (guint i = 0; i < brains->len; i++) {
        learn_of_brain(known, brains->pdata[i]);
    }
    g_object_set_data_full(G_OBJECT(workbench), "script-variables", known, free_known);
    return &known->variables;
}

typedef struct Offer {
    GArray *suggestions;
    char *typed;
} Offer;

static void offer(const Offer *self, const char *word, const char *detail, const char *help)
{
    bool is_new = g_str_has_prefix(word, self->typed) && !ts_equal(word, self->typed);
    for (guint i = 0; is_new && i < self->suggestions->len; i++) {
        is_new = !ts_equal(g_array_index(self->suggestions, TsSuggestion, i).word, word);
    }
    if (is_new) {
        TsSuggestion suggestion = {g_utf8_make_valid(word, -1), g_strdup(detail), g_strdup(help)};
        g_array_append_val(self->suggestions, suggestion);
    }
}

/* Fields come once their component is typed, since there are hundreds. */
static void offer_places(const Offer *self, TsWorkbench *workbench, const char *who)
{
    const TsVariables *variables = ts_script_variables(workbench);
    for (size_t i = 0; i < variables->count; i++) {
        const TsVariable *variable = variables->items[i];
        g_autofree char *name = g_strconcat(who, variable->field.name, NULL);
        offer(self, name, ts_variable_type_name(variable), variable->field.help);
    }
    for (size_t i = 0; i < TS_VOCABULARY.component_count; i++) {
        const TsSchema *schema = &TS_VOCABULARY.components[i]->schema;
        for (size_t j = 0; j < schema->field_count && self->typed[strlen(who)]; j++) {
            const TsField *field = &schema->fields[j];
            g_autofree char *name = g_strconcat(who, schema->name, ".", field->name, NULL);
            if (ts_field_is_scalar(field) && field->help && !field->cosmetic) {
                offer(self, name, field->unit ? _(field->unit) : NULL, _(field->help));
            }
        }
    }
}

static void offer_entities(const Offer *self, TsWorkbench *workbench, TsWhoKind end,
                           bool with_places)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
    for (TsWhoKind kind = TS_WHO_SELF; kind < end; kind++) {
        g_ptr_array_add(names,
                        g_strconcat(ts_who_name(&(TsWho){kind}), with_places ? "." : "", NULL));
    }
    const TsVariables *variables = ts_script_variables(workbench);
    for (size_t i = 0; i < variables->count; i++) {
        if (variables->items[i]->field.type == TS_FIELD_OBJECT) {
            g_ptr_array_add(
                names, g_strconcat(variables->items[i]->field.name, with_places ? "." : "", NULL));
        }
    }
    for (guint i = 0; i < names->len; i++) {
        offer(self, names->pdata[i], NULL, NULL);
        if (with_places && g_str_has_prefix(self->typed, names->pdata[i])) {
            offer_places(self, workbench, names->pdata[i]);
        }
    }
}

static void offer_argument(const Offer *self, TsWorkbench *workbench, TsScriptToken function)
{
    const TsTable *prefabs = &ts_workbench_project(workbench)->prefabs;
    if (ts_token_is(function, "get") || ts_token_is(function, "set")) {
        offer_places(self, workbench, "");
        offer_entities(self, workbench, TS_WHO_HOME, true);
    } else if (ts_token_is(function, "where")) {
        offer_entities(self, workbench, TS_WHO_VARIABLE, false);
    }
    for (size_t i = 0; ts_token_is(function, "emit") && i < prefabs->entries.count; i++) {
        offer(self, prefabs->entries.items[i].key, NULL, NULL);
    }
}

static void offer_code(const Offer *self, const char *text)
{
    for (const TsScriptWord *word = TS_SCRIPT_WORDS; word->name; word++) {
        g_autofree char *detail = word->arguments ? g_strdup_printf("(%s)", word->arguments) : NULL;
        if (!strchr(word->name, '.') == !strchr(self->typed, '.')) {
            offer(self, word->name, detail, word->help ? _(word->help) : NULL);
        }
    }
    TsScriptTokens tokens = ts_script_tokens(text, strlen(text));
    for (size_t i = 0; i < tokens.count; i++) {
        g_autofree char *name = g_strndup(tokens.items[i].text.data, tokens.items[i].text.size);
        if (tokens.items[i].kind == TS_TOKEN_NAME &&
            (i == 0 || !ts_token_is(tokens.items[i - 1], "."))) {
            offer(self, name, NULL, NULL);
        }
    }
    ts_array_free(&tokens);
}

static void clear_suggestion(gpointer data)
{
    TsSuggestion *suggestion = data;
    g_free(suggestion->word);
    g_free(suggestion->detail);
    g_free(suggestion->help);
}

GArray *ts_script_suggest(TsWorkbench *workbench, const char *text, size_t cursor)
{
    GArray *suggestions = g_array_new(FALSE, FALSE, sizeof(TsSuggestion));
    g_array_set_clear_func(suggestions, clear_suggestion);
    g_autofree char *before = g_strndup(text, cursor);
    TsScriptTokens tokens = ts_script_tokens(before, cursor);
    TsScriptToken last[3] = {0}; /* from the cursor backwards */
    for (size_t i = 0; i < MIN(tokens.count, TS_COUNT(last)); i++) {
        last[i] = tokens.items[tokens.count - 1 - i];
    }
    ts_array_free(&tokens);
    if (!last[0].text.data || last[0].text.data + last[0].text.size != before + cursor) {
        return suggestions;
    }
    const char *start = last[0].text.data;
    bool is_member = ts_token_is(last[0], ".") || ts_token_is(last[1], ".");
    if (strchr("\"'", *start) && last[0].kind != TS_TOKEN_QUOTED) {
        g_autofree char *typed = g_strdup(start + 1);
        offer_argument(&(Offer){suggestions, typed}, workbench,
                       last[1 + ts_token_is(last[1], "(")]);
    } else if (is_member || last[0].kind != TS_TOKEN_OTHER) {
        TsScriptToken first = is_member ? last[1 + !ts_token_is(last[0], ".")] : last[0];
        g_autofree char *typed = g_strdup(first.text.data ? first.text.data : start);
        offer_code(&(Offer){suggestions, typed}, text);
    }
    return suggestions;
}

static char *path_for(TsWorkbench *workbench, const char *name)
{
    return g_strdup_printf("%s/scripts/%s.lua", ts_workbench_project(workbench)->folder, name);
}

const char *ts_script_name_objection(TsWorkbench *workbench, const char *name)
{
    if (!*name || *name == '.' || strpbrk(name, "/\\")) {
        return _("A name cannot be empty, start with a dot or hold a slash.");
    }
    g_autofree char *path = path_for(workbench, name);
    return ts_workbench_find(workbench, path) || ts_disk_kind(path) != TS_FILE_NONE
               ? _("There is already a script of that name.")
               : NULL;
}

TsDocument *ts_create_script(TsWorkbench *workbench, const char *name)
{
    g_autofree char *path = path_for(workbench, name);
    g_autofree char *text = g_strdup_printf(
        "-- %s\n-- %s\n", _("A brain runs this from the top, with a script or if-script node."),
        _("It can call get, set, where, clear, steer, emit, signal and print."));
    TsDocument *document = TS_DOCUMENT(ts_script_document_new(path, text));
    ts_workbench_add(workbench, document);
    ts_workbench_refresh(workbench);
    return document;
}
