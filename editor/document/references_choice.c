/* Decides which of the references that were found mean the symbol. */
#include "base/path.h"
#include "editor/document/references_parts.h"

static bool is_called(const TsReference *reference, TsSymbolKind kind, const char *name)
{
    bool is_loose = kind == TS_SYMBOL_ACTION || kind == TS_SYMBOL_MATERIAL;
    return reference->kind == kind && reference->name && name &&
           (is_loose ? ts_equal_any_case(reference->name, name) : ts_equal(reference->name, name));
}

static bool is_linked(const TsFindings *findings, const char *tileset, bool as_sheet)
{
    for (size_t i = 0; i < findings->sources.count; i++) {
        TS_EACH_REFERENCE (reference, findings->sources.items[i]) {
            if (!reference->name && ts_equal(reference->path, tileset) &&
                (reference->referent == TS_REFERS_TO_SHEET) == as_sheet) {
                return true;
            }
        }
    }
    return false;
}

/* In a sprite sheet a tile's class names a clip. If maps use those tiles too it may be both. */
static bool means_prefab(const TsFindings *findings, TsReference *reference)
{
    if (!is_called(reference, TS_SYMBOL_FILE, findings->prefab)) {
        return false;
    }
    if (!reference->is_tile_class || !is_linked(findings, reference->usage.path, true)) {
        return true;
    }
    reference->role = TS_ROLE_COMPOSED;
    return is_linked(findings, reference->usage.path, false);
}

static bool means_symbol(const TsFindings *findings, TsReference *reference)
{
    const TsSymbol *symbol = &findings->symbol;
    if (symbol->kind == TS_SYMBOL_FILE && !reference->name) {
        return ts_path_inside(symbol->path, reference->path) != NULL;
    }
    if (symbol->kind == TS_SYMBOL_FILE) {
        return means_prefab(findings, reference);
    }
    return is_called(reference, symbol->kind, symbol->name) &&
           (symbol->kind != TS_SYMBOL_STATE || ts_equal(reference->path, symbol->path));
}

/* What is known of one variable's name while its kin are gathered. */
typedef struct Kinship {
    TsFindings *findings;
    TsTable naming; /* the prefabs, brains and scripts in which it stands as the entity's own */
    TsTable kin;    /* those of them in which it is the symbol */
    TsTable originals;
    GArray *holders; /* each way in which an entity is put together */
    bool is_global, is_read_from_afar;
} Kinship;

static void note_mention(Kinship *kinship, const TsReference *reference)
{
    const char *file = reference->usage.path;
    if (reference->holder.brain) {
        g_array_append_val(kinship->holders, reference->holder);
    }
    if (!is_called(reference, TS_SYMBOL_VARIABLE, kinship->findings->symbol.name) ||
        reference->role == TS_ROLE_ECHO) {
        return;
    }
    if (ts_equal(reference->holder.path, file)) {
        ts_table_set(&kinship->naming, file, NULL);
    } else if (!reference->holder.path && reference->role == TS_ROLE_DECLARATION) {
        kinship->is_global = true;
    } else if (!reference->holder.path && !ts_path_is_standard(file)) {
        kinship->is_read_from_afar = true;
    }
}

static bool has_any(const TsTable *paths, const TsTable *wanted)
{
    for (size_t i = 0; i < paths->entries.count; i++) {
        if (ts_table_find(wanted, paths->entries.items[i].key)) {
            return true;
        }
    }
    return false;
}

static const TsTable *files_of(TsFindings *findings, TsHolder holder)
{
    return &ts_glossary_entity(&findings->glossary, holder)->paths;
}

static void adopt(Kinship *kinship, const TsTable *paths)
{
    for (size_t i = 0; i < paths->entries.count; i++) {
        const char *path = paths->entries.items[i].key;
        ts_table_set(&kinship->findings->neighbours, path, NULL);
        if (ts_table_find(&kinship->naming, path)) {
            ts_table_set(&kinship->kin, path, NULL);
        }
    }
}

static void gather_kin(Kinship *kinship)
{
    TsFindings *findings = kinship->findings;
    const TsTable *designs = &findings->glossary.designs;
    for (size_t i = 0; i < designs->entries.count; i++) {
        TsHolder holder = {designs->entries.items[i].key};
        g_array_append_val(kinship->holders, holder);
    }
    adopt(kinship, files_of(findings, (TsHolder){findings->symbol.path}));
    for (size_t known = 0; known != kinship->kin.entries.count;) {
        known = kinship->kin.entries.count;
        for (guint i = 0; i < kinship->holders->len; i++) {
            const TsTable *paths = files_of(findings, g_array_index(kinship->holders, TsHolder, i));
            if (has_any(paths, &kinship->kin)) {
                adopt(kinship, paths);
            }
        }
    }
}

static bool is_kin(const Kinship *kinship, const TsReference *reference)
{
    const char *file = reference->usage.path;
    if (kinship->is_global) {
        return !ts_path_is_standard(file) || reference->role != TS_ROLE_DECLARATION ||
               !reference->holder.path;
    }
    if (kinship->is_read_from_afar) {
        return reference->holder.path || !ts_path_is_standard(file);
    }
    if (ts_equal(reference->holder.path, file)) {
        return ts_table_find(&kinship->kin, file) != NULL;
    }
    return reference->holder.path &&
           has_any(files_of(kinship->findings, reference->holder), &kinship->kin);
}

static void narrow_down(Kinship *kinship, bool echoes)
{
    const TsFindings *findings = kinship->findings;
    for (size_t i = 0; i < findings->sources.count; i++) {
        TS_EACH_REFERENCE (reference, findings->sources.items[i]) {
            if (!reference->is_chosen || (reference->role == TS_ROLE_ECHO) != echoes) {
                continue;
            }
            reference->is_chosen = echoes
                                       ? findings->is_everywhere ||
                                             ts_table_find(&kinship->originals, reference->original)
                                       : is_kin(kinship, reference);
            if (reference->is_chosen && reference->original) {
                ts_table_set(&kinship->originals, reference->original, NULL);
            }
        }
    }
}

static void choose_variable(TsFindings *findings)
{
    g_autoptr(GArray) holders = g_array_new(FALSE, FALSE, sizeof(TsHolder));
    Kinship kinship = {findings, .holders = holders};
    for (size_t i = 0; i < findings->sources.count; i++) {
        TS_EACH_REFERENCE (reference, findings->sources.items[i]) {
            note_mention(&kinship, reference);
        }
    }
    findings->is_everywhere = kinship.is_global || kinship.is_read_from_afar;
    gather_kin(&kinship);
    narrow_down(&kinship, false);
    narrow_down(&kinship, true);
    ts_table_free(&kinship.naming, NULL);
    ts_table_free(&kinship.kin, NULL);
    ts_table_free(&kinship.originals, NULL);
}

void ts_findings_choose(TsFindings *findings)
{
    for (size_t i = 0; i < findings->sources.count; i++) {
        TS_EACH_REFERENCE (reference, findings->sources.items[i]) {
            reference->is_chosen = means_symbol(findings, reference);
        }
    }
    if (findings->symbol.kind == TS_SYMBOL_VARIABLE) {
        choose_variable(findings);
    }
}

bool ts_findings_know_variable(const TsFindings *findings, const char *name)
{
    for (size_t i = 0; i < findings->sources.count; i++) {
        const TsSource *source = findings->sources.items[i];
        bool is_near =
            findings->is_everywhere || ts_table_find(&findings->neighbours, source->path);
        TS_EACH_REFERENCE (reference, source) {
            bool is_shared = !reference->holder.path && (reference->role == TS_ROLE_DECLARATION ||
                                                         !ts_path_is_standard(source->path));
            if (is_called(reference, TS_SYMBOL_VARIABLE, name) && !source->is_hidden &&
                reference->role != TS_ROLE_ECHO && (is_near || is_shared)) {
                return true;
            }
        }
    }
    return false;
}
