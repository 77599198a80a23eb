/* Works out what a new name changes, and why it may not be given. */
#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/references_parts.h"
#include "sim/vocabulary.h"

char *ts_findings_destination(const TsFindings *findings, const char *path, const char *new_name)
{
    const char *rest = findings->symbol.kind == TS_SYMBOL_FILE
                           ? ts_path_inside(findings->symbol.path, path)
                           : NULL;
    return rest ? ts_path_join(new_name, rest) : ts_strdup(path);
}

/* As much of the old spelling stays as still leads there. */
static char *new_path(const TsFindings *findings, const TsReference *reference,
                      const char *new_name)
{
    g_autofree char *old =
        g_strndup(reference->usage.text + reference->usage.start, reference->usage.length);
    g_autofree char *target = ts_findings_destination(findings, reference->path, new_name);
    g_autofree char *base = ts_findings_destination(findings, reference->base, new_name);
    if (ts_equal(target, reference->path) && ts_equal(base, reference->base)) {
        return NULL;
    }
    g_autofree char *alike =
        g_strdup_printf("%.*s%s", (int)(ts_path_name(old) - old), old, ts_path_name(target));
    g_autofree char *reached = ts_path_resolve(base, alike);
    if (ts_equal(reached, target)) {
        return ts_equal(alike, old) ? NULL : g_steal_pointer(&alike);
    }
    g_autofree char *folder = ts_path_folder(base);
    char *way = ts_path_is_absolute(old) ? ts_strdup(target) : ts_path_relative(folder, target);
    return strchr(old, '\\') && !strchr(old, '/') ? g_strdelimit(way, "/", '\\') : way;
}

/* To g_free. NULL when it stays as it is. */
static char *replacement_for(const TsFindings *findings, const TsReference *reference,
                             const char *new_name)
{
    if (reference->role == TS_ROLE_COMPOSED && !reference->is_chosen) {
        return NULL;
    }
    if (!reference->name) {
        return new_path(findings, reference, new_name);
    }
    if (!reference->is_chosen) {
        return NULL;
    }
    g_autofree char *name =
        reference->kind == TS_SYMBOL_FILE ? ts_path_stem(new_name) : g_strdup(new_name);
    return ts_equal(name, reference->name) ? NULL : g_steal_pointer(&name);
}

bool ts_findings_rewrite(const TsFindings *findings, const TsSource *source, const char *new_name,
                         TsBuffer *out)
{
    size_t done = 0;
    TS_EACH_REFERENCE (reference, source) {
        g_autofree char *text = replacement_for(findings, reference, new_name);
        if (text && reference->start >= done && reference->role < TS_ROLE_COMPOSED) {
            ts_buffer_append(out, source->text.data + done, reference->start - done);
            ts_reference_spell(source, reference, text, out);
            done = reference->end;
        }
    }
    if (done) {
        ts_buffer_append(out, source->text.data + done, source->text.size - done);
        ts_xml_encode(out, 0, source->encoding);
    }
    return done > 0;
}

static void clear_change(gpointer change)
{
    g_free(((TsUsageChange *)change)->replacement);
}

GArray *ts_usages_changes(const TsUsages *usages, const char *new_name)
{
    GArray *changes = g_array_new(FALSE, FALSE, sizeof(TsUsageChange));
    g_array_set_clear_func(changes, clear_change);
    const TsFindings *findings = usages->findings;
    for (size_t i = 0; i < findings->sources.count; i++) {
        const TsSource *source = findings->sources.items[i];
        TS_EACH_REFERENCE (reference, source) {
            TsUsageChange change = {
                reference->usage,
                source->is_hidden ? NULL : replacement_for(findings, reference, new_name)};
            if (change.replacement) {
                g_array_append_val(changes, change);
            }
        }
    }
    return changes;
}

/* Whether that name is declared, or for a prefab used, besides the symbol. */
static bool is_taken(const TsFindings *findings, const char *name)
{
    TsSymbol symbol = findings->symbol;
    bool is_loose = symbol.kind == TS_SYMBOL_ACTION || symbol.kind == TS_SYMBOL_MATERIAL;
    for (size_t i = 0; i < findings->sources.count; i++) {
        const TsSource *source = findings->sources.items[i];
        TS_EACH_REFERENCE (reference, source) {
            bool counts = symbol.kind == TS_SYMBOL_FILE ? !ts_equal(source->path, symbol.path)
                                                        : reference->role == TS_ROLE_DECLARATION;
            if (counts && reference->name && !reference->is_chosen && !source->is_hidden &&
                (is_loose ? ts_equal_any_case : ts_equal)(reference->name, name) &&
                (symbol.kind != TS_SYMBOL_STATE || ts_equal(reference->path, symbol.path))) {
                return true;
            }
        }
    }
    return false;
}

static const char *prefab_objection(const TsFindings *findings, const char *path)
{
    g_autofree char *name = ts_path_stem(path);
    const char *other = ts_table_get(&findings->project->prefabs, name);
    if (strpbrk(name, "\"'$")) {
        return _("A prefab’s name cannot hold a quote or a dollar sign.");
    }
    if (other && !ts_equal(other, findings->symbol.path) &&
        (!ts_path_is_standard(other) || is_taken(findings, name))) {
        return _("There is already a prefab of that name.");
    }
    return NULL;
}

static const char *file_objection(const TsFindings *findings, const char *path)
{
    const char *old = findings->symbol.path;
    const char *folder = findings->project->folder;
    const char *rest =
        folder && ts_path_inside(folder, old) ? ts_path_inside(folder, path) : ts_path_name(path);
    if (ts_path_is_standard(old)) {
        return _("A standard file cannot be renamed or moved.");
    }
    if (ts_equal(old, findings->project->path) || ts_equal(old, folder)) {
        return _("The project’s own file and folder must stay where they are.");
    }
    if (!rest) {
        return _("It must stay within the project’s folder.");
    }
    if (!*rest || *rest == '.' || strstr(rest, "/.") || strpbrk(rest, "\\\r\n") ||
        !g_utf8_validate(rest, -1, NULL)) {
        return _("A name cannot be empty, start with a dot or hold a slash.");
    }
    if (ts_workbench_find(findings->workbench, path) || ts_disk_kind(path) != TS_FILE_NONE ||
        ts_disk_is_link(path)) {
        return _("There is already a file of that name.");
    }
    if (ts_path_inside(old, path)) {
        return _("A folder cannot be moved into itself.");
    }
    if (ts_disk_kind(old) != TS_FILE_FOLDER &&
        !ts_path_has_extension(path, ts_path_extension(old))) {
        return _("A file must keep its extension.");
    }
    return findings->prefab ? prefab_objection(findings, path) : NULL;
}

static const char *variable_objection(const TsFindings *findings, const char *name)
{
    const char *cause = ts_variable_name_objection(name);
    if (cause) {
        return cause;
    }
    if (ts_registry_component(&TS_VOCABULARY, name) >= 0) {
        const TsVariable *own =
            ts_variables_find(&findings->glossary.variables, findings->symbol.name);
        if (own && own->field.type == TS_FIELD_OBJECT) {
            return _("A component has that name.");
        }
    }
    return ts_findings_know_variable(findings, name)
               ? _("There is already a variable of that name.")
               : NULL;
}

static const char *name_objection(const TsFindings *findings, const char *name)
{
    TsSymbolKind kind = findings->symbol.kind;
    if (kind == TS_SYMBOL_FILE) {
        return file_objection(findings, name);
    }
    if (kind == TS_SYMBOL_VARIABLE) {
        return variable_objection(findings, name);
    }
    if (ts_slice_is_blank(ts_slice(name)) || strpbrk(name, "\"'$\r\n")) {
        return _("A name cannot be empty, or hold a quote or a dollar sign.");
    }
    if ((kind == TS_SYMBOL_ACTION || kind == TS_SYMBOL_MATERIAL) && strpbrk(name, " \t,.#{}@\\")) {
        return _("The name must be one word.");
    }
    return is_taken(findings, name) ? _("That name is taken.") : NULL;
}

static char *obstacle_at(const TsReference *reference)
{
    g_autofree char *file = g_filename_display_name(ts_path_name(reference->usage.path));
    int line = reference->usage.line;
    if (ts_path_is_standard(reference->usage.path)) {
        return g_strdup_printf(_("The standard %s depends on this name, and cannot be changed."),
                               file);
    }
    if (reference->role == TS_ROLE_MATCHED) {
        return g_strdup_printf(_("%s finds this map by the pattern on line %d."), file, line);
    }
    if (reference->role == TS_ROLE_COMPOSED) {
        return g_strdup_printf(reference->is_tile_class
                                   ? _("In %s, on line %d, this name is also a clip’s.")
                                   : _("%s puts this name together from a parameter on line %d."),
                               file, line);
    }
    return NULL;
}

char *ts_usages_objection(const TsUsages *usages, const char *new_name)
{
    const TsFindings *findings = usages->findings;
    TsSymbol symbol = findings->symbol;
    if (ts_equal(new_name, symbol.kind == TS_SYMBOL_FILE ? symbol.path : symbol.name)) {
        return NULL;
    }
    if (usages->unreadable.problems.count) {
        g_autofree char *problem = ts_problem_text(&usages->unreadable.problems.items[0]);
        g_autofree char *shown = g_utf8_make_valid(problem, -1);
        return g_strdup_printf(_("A file that may refer to it cannot be read. %s"), shown);
    }
    char *objection = g_strdup(name_objection(findings, new_name));
    for (size_t i = 0; !objection && i < findings->sources.count; i++) {
        TS_EACH_REFERENCE (reference, findings->sources.items[i]) {
            g_autofree char *text =
                objection ? NULL : replacement_for(findings, reference, new_name);
            objection = text ? obstacle_at(reference) : objection;
        }
    }
    return objection;
}
