/* The rows of custom properties, with those of their members and items. */
#include "base/i18n.h"
#include "base/number.h"
#include "base/text.h"
#include "editor/document/form_group.h"
#include "editor/document/form_trail.h"
#include "map/project.h"

/* Classes may hold each other, and a list may have any length. */
enum { DEEPEST = 8, MOST_ROWS = 400 };

/* The properties of one level, for each subject that has that level. */
typedef struct Level {
    TsForm *form;
    TsFormGroup *group;
    GArray *trail;  /* the TsTrailSteps that lead here */
    GArray *scopes; /* TsPropertyScopes, whose first lists are the subjects' own if `own` */
    bool own, is_list;
    int *rows_left;
} Level;

static void add_level(const Level *level);

static const TsProperty *member_of(const Level *level, guint subject, const TsTrailStep *step)
{
    const TsPropertyScope *scope = &g_array_index(level->scopes, TsPropertyScope, subject);
    if (!level->is_list) {
        return ts_scope_find(scope, step->name);
    }
    return step->index < scope->levels[0]->count ? scope->levels[0]->items[step->index] : NULL;
}

static TsField *field_for(const Level *level, const TsTrailStep *step)
{
    static const TsFieldType TYPES[] = {
        [TS_PROPERTY_STRING] = TS_FIELD_TEXT,   [TS_PROPERTY_INT] = TS_FIELD_INTEGER,
        [TS_PROPERTY_FLOAT] = TS_FIELD_NUMBER,  [TS_PROPERTY_BOOL] = TS_FIELD_BOOL,
        [TS_PROPERTY_COLOR] = TS_FIELD_COLOR,   [TS_PROPERTY_FILE] = TS_FIELD_TEXT,
        [TS_PROPERTY_OBJECT] = TS_FIELD_OBJECT, [TS_PROPERTY_CLASS] = TS_FIELD_TEXT,
        [TS_PROPERTY_LIST] = TS_FIELD_TEXT,
    };
    g_autoptr(GString) name = g_string_new(NULL);
    for (guint i = 0; i < level->trail->len; i++) {
        g_string_append_printf(name, "%s.", g_array_index(level->trail, TsTrailStep, i).name);
    }
    g_string_append(name, step->name);
    TsField *field = TS_ARENA_NEW(&level->form->arena, TsField, 1);
    double most = step->type == TS_PROPERTY_INT ? INT32_MAX : 1e300;
    *field = (TsField){ts_arena_strdup(&level->form->arena, name->str), TYPES[step->type],
                       .min = -most - 1, .max = most};
    return field;
}

static TsFormRow row_for(const Level *level, const TsTrailStep *step)
{
    TsFormRow row = {field_for(level, step),
                     ts_equal(level->group->owner, "map") ? "map-property" : "property"};
    row.subject = level->group->digest;
    row.group = level->group;
    row.label = step->name;
    row.depth = (int)level->trail->len;
    row.set = ts_trail_set;
    TsTrailStep *steps = TS_ARENA_NEW(&level->form->arena, TsTrailStep, level->trail->len + 1);
    ts_copy(steps, level->trail->data, level->trail->len * sizeof *steps);
    steps[level->trail->len] = *step;
    row.trail = steps;
    return row;
}

static void offer_values(TsFormRow *row, const TsCustomType *type)
{
    g_clear_pointer(&row->options, g_ptr_array_unref);
    row->options = g_ptr_array_new_with_free_func(g_free);
    row->option_labels = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < type->values.count; i++) {
        bool numbered = type->storage == TS_PROPERTY_INT;
        g_ptr_array_add(row->options, g_strdup(numbered ? ts_integer_text((int64_t)i).text
                                                        : type->values.items[i]));
        g_ptr_array_add(row->option_labels, g_strdup(type->values.items[i]));
    }
    if (!g_ptr_array_find_with_equal_func(row->options, row->text, g_str_equal, NULL)) {
        g_ptr_array_insert(row->options, 0, g_strdup(row->text));
        g_ptr_array_insert(row->option_labels, 0, g_strdup(row->text));
    }
}

static void add_members(const Level *level, const TsTrailStep *step, bool own)
{
    Level inner = *level;
    g_autoptr(GArray) scopes = g_array_new(FALSE, FALSE, sizeof(TsPropertyScope));
    for (guint i = 0; i < level->scopes->len; i++) {
        const TsProperty *property = member_of(level, i, step);
        if (property && property->type == step->type) {
            TsPropertyScope scope =
                ts_class_scope(level->group->file, &property->members, property->custom_type);
            g_array_append_val(scopes, scope);
        }
    }
    inner.scopes = scopes;
    inner.own = own;
    inner.is_list = step->type == TS_PROPERTY_LIST;
    g_array_append_vals(level->trail, step, 1);
    add_level(&inner);
    g_array_set_size(level->trail, level->trail->len - 1);
}

static void add_property(const Level *level, TsTrailStep step, const TsProperty *first)
{
    static const TsRowKind KINDS[TS_PROPERTY_LIST + 1] = {[TS_PROPERTY_STRING] = TS_ROW_LINES,
                                                          [TS_PROPERTY_FILE] = TS_ROW_FILE,
                                                          [TS_PROPERTY_CLASS] = TS_ROW_CLASS,
                                                          [TS_PROPERTY_LIST] = TS_ROW_LIST};
    step.type = first->type;
    step.custom_type = first->custom_type;
    TsFormRow row = row_for(level, &step);
    row.kind = KINDS[step.type];
    for (guint i = 0; i < level->scopes->len; i++) {
        const TsPropertyScope *scope = &g_array_index(level->scopes, TsPropertyScope, i);
        const TsProperty *property = member_of(level, i, &step);
        bool own = property && level->own &&
                   (level->is_list || ts_properties_find(scope->levels[0], step.name));
        TsPropertyScope below = *scope;
        below.levels[0] = &(TsProperties){0};
        row.mixed |= !property || !ts_equal(property->value, first->value);
        row.revertible |= own;
        row.removable |= own && (level->is_list || !ts_scope_find(&below, step.name));
    }
    row.inherited = !row.revertible;
    row.renamable = row.removable && !level->is_list;
    bool holds_others = step.type >= TS_PROPERTY_CLASS;
    row.mixed &= !holds_others;
    TsFormRow *added =
        ts_form_add_row(level->form, row, holds_others ? first->custom_type : first->value, NULL);
    const TsCustomType *type = ts_tiled_project_type(level->group->file->project, step.custom_type);
    if (type && type->kind == TS_CUSTOM_ENUM && !type->values_are_flags && !holds_others) {
        added->kind = TS_ROW_VALUE;
        offer_values(added, type);
    }
    if (holds_others && level->trail->len < DEEPEST) {
        add_members(level, &step, row.revertible);
    }
}

static int by_name(gconstpointer a, gconstpointer b)
{
    return strcmp(((const TsProperty *)a)->name, ((const TsProperty *)b)->name);
}

static void add_level(const Level *level)
{
    const TsProperties *items =
        level->scopes->len ? g_array_index(level->scopes, TsPropertyScope, 0).levels[0] : NULL;
    for (size_t i = 0; level->is_list && items && i < items->count && --*level->rows_left >= 0;
         i++) {
        const char *number =
            ts_arena_strdup(&level->form->arena, ts_integer_text((int64_t)i + 1).text);
        add_property(level, (TsTrailStep){number, i, .in_list = true}, items->items[i]);
    }
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    g_autoptr(GArray) named = g_array_new(FALSE, FALSE, sizeof(TsProperty));
    for (guint i = 0; !level->is_list && i < level->scopes->len; i++) {
        size_t cursor = 0;
        const TsPropertyScope *scope = &g_array_index(level->scopes, TsPropertyScope, i);
        for (const TsProperty *property = NULL; (property = ts_scope_next(scope, &cursor));) {
            bool shown =
                !level->trail->len && g_hash_table_contains(level->group->shown, property->name);
            if (!shown && !g_hash_table_contains(seen, property->name)) {
                g_hash_table_add(seen, ts_arena_strdup(&level->form->arena, property->name));
                g_array_append_vals(named, property, 1);
            }
        }
    }
    g_array_sort(named, by_name);
    for (guint i = 0; i < named->len && --*level->rows_left >= 0; i++) {
        const TsProperty *property = &g_array_index(named, TsProperty, i);
        add_property(level, (TsTrailStep){property->name}, property);
    }
}

TsFormSection *ts_form_add_properties(TsForm *form, TsFormGroup *group, const char *title)
{
    TsFormSection *section = ts_form_add_section(form, title, NULL);
    g_autoptr(GArray) trail = g_array_new(FALSE, FALSE, sizeof(TsTrailStep));
    g_autoptr(GArray) scopes = g_array_new(FALSE, FALSE, sizeof(TsPropertyScope));
    for (guint i = 0; i < group->subjects->len; i++) {
        g_array_append_val(scopes, g_array_index(group->subjects, TsFormSubject, i).scope);
    }
    int rows_left = MOST_ROWS;
    Level level = {form, group, trail, scopes, .own = true, .rows_left = &rows_left};
    add_level(&level);
    TsFormRow adder = row_for(&level, &(TsTrailStep){"", .type = TS_PROPERTY_CLASS});
    adder.kind = TS_ROW_ADDER;
    adder.depth = -1;
    adder.label = rows_left < 0 ? _("There are more properties than can be shown.") : "";
    ts_form_add_row(form, adder, "", NULL);
    return section;
}
