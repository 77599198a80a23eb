/* Reads and scans every file of a project. */
#include "base/hash.h"
#include "base/i18n.h"
#include "base/json.h"
#include "base/path.h"
#include "editor/document/references_parts.h"

typedef struct Search {
    TsJob job;
    TsUsages *usages;
    TsFindings *findings;
    GPtrArray *paths;
    TsTable rule_lists;
} Search;

static bool is_design(const char *path)
{
    TsFileType type = ts_file_type(path);
    return type == TS_FILE_TYPE_PREFAB || type == TS_FILE_TYPE_BRAIN ||
           ts_equal(ts_path_name(path), TS_PROJECT_FILE);
}

static bool is_tiled(const char *path)
{
    return ts_tiled_has_extension(path) || ts_path_has_extension(path, ".tiled-project") ||
           ts_path_has_extension(path, ".json") || ts_path_has_extension(path, ".xml");
}

/* Of the standard files only these can name anything of a project's. */
static bool may_hold_references(const char *path)
{
    return is_design(path) ||
           (!ts_path_is_standard(path) &&
            (is_tiled(path) || ts_file_type(path) == TS_FILE_TYPE_SCRIPT ||
             ts_path_has_extension(path, ".run") || ts_path_has_extension(path, ".po") ||
             ts_equal(ts_path_name(path), "rules.txt")));
}

/* Takes over the bytes. */
static void add_source(TsFindings *findings, TsSource model, TsBuffer *bytes)
{
    TsSource *source = ts_arena_copy(&findings->arena, &model, 1, sizeof model);
    const char *start = ts_buffer_text(bytes);
    source->path = ts_arena_strdup(&findings->arena, model.path);
    source->digest = ts_hash_bytes(TS_HASH_SEED, start, bytes->size);
    source->encoding = ts_starts_with(start, "\xff\xfe")   ? TS_XML_UTF16_LITTLE
                       : ts_starts_with(start, "\xfe\xff") ? TS_XML_UTF16_BIG
                                                           : TS_XML_UTF8;
    if (source->encoding != TS_XML_UTF8) {
        ts_text_to_utf8(bytes);
    }
    source->text = *bytes;
    ts_array_push(&findings->sources, source);
}

/* A file with unsaved edits is two sources, of which the edited one comes first. */
static void read_file(Search *search, const char *path)
{
    TsFindings *findings = search->findings;
    TsDocument *document = ts_workbench_find(findings->workbench, path);
    bool is_edited = document && ts_document_is_modified(document);
    if (is_edited) {
        TsBuffer edited = {0};
        ts_document_write(document, path, &edited);
        add_source(findings, (TsSource){path}, &edited);
    }
    if (is_edited && (!document->on_disk || ts_disk_kind(path) == TS_FILE_NONE)) {
        return;
    }
    TsBuffer saved = {0};
    const char *cause = ts_path_is_standard(path)
                            ? ts_files_try_read(findings->project->files, path, &saved)
                            : ts_disk_read(path, &saved);
    if (cause) {
        ts_report_add(&search->usages->unreadable, TS_ERROR, path, 0, "%s", cause);
    } else {
        add_source(findings, (TsSource){path, true, is_edited}, &saved);
    }
}

static TsXml *parse_design(TsSource *source, TsReport *report)
{
    TsFileType type = ts_file_type(source->path);
    TsDesignKind kind = type == TS_FILE_TYPE_PREFAB  ? TS_DESIGN_PREFAB
                        : type == TS_FILE_TYPE_BRAIN ? TS_DESIGN_BRAIN
                                                     : TS_DESIGN_PROJECT;
    TsBuffer bytes = {0};
    ts_buffer_append(&bytes, source->text.data, source->text.size);
    ts_xml_encode(&bytes, 0, source->encoding);
    TsXml *xml = ts_design_parse(&bytes, source->path, kind, report);
    source->encoding = xml ? xml->encoding : source->encoding;
    return xml;
}

static bool is_of_another_project(const TsFindings *findings, const char *path)
{
    g_autofree char *home =
        ts_path_is_standard(path) ? NULL : ts_project_locate(findings->project->files, path);
    return !ts_path_is_standard(path) && !ts_equal(home, findings->project->path);
}

/* JSON gives the members of a class no types. */
static void learn_file_members(TsGlossary *glossary, const TsSource *source)
{
    TsBuffer text = {0};
    ts_buffer_append(&text, source->text.data, source->text.size);
    TsJsonFile *json = ts_json_parse(&text, source->path, NULL);
    const TsJson *types = json ? ts_json_get(json->root, "propertyTypes") : NULL;
    for (const TsJson *type = types ? types->first : NULL; type; type = type->next) {
        const TsJson *members = ts_json_get(type, "members");
        for (const TsJson *member = members ? members->first : NULL; member;
             member = member->next) {
            if (ts_equal(ts_json_text(member, "type"), "file")) {
                ts_table_set(&glossary->file_members, ts_json_text(member, "name"), NULL);
            }
        }
    }
    ts_json_free(json);
}

static void learn_from(TsFindings *findings, TsSource *source)
{
    if (ts_path_has_extension(source->path, ".tiled-project")) {
        learn_file_members(&findings->glossary, source);
    } else if (is_design(source->path) && !source->is_hidden &&
               !is_of_another_project(findings, source->path)) {
        TsXml *xml = parse_design(source, NULL);
        if (xml) {
            ts_glossary_add(&findings->glossary, xml);
        }
    }
}

static void scan_source(Search *search, TsSource *source)
{
    const char *path = source->path;
    TsReport *report = &search->usages->unreadable;
    TsScan scan = {search->findings, source, ts_buffer_text(&source->text), .base = path,
                   .only_paths = is_of_another_project(search->findings, path)};
    if (is_design(path)) {
        TsXml *xml = parse_design(source, report);
        if (xml) {
            scan.start = xml->source.data;
            ts_scan_design(&scan, xml->root);
        }
        ts_xml_free(xml);
    } else if (is_tiled(path)) {
        ts_scan_tiled(&scan, report);
    } else if (ts_file_type(path) == TS_FILE_TYPE_SCRIPT) {
        ts_scan_script(&scan);
    } else if (ts_path_has_extension(path, ".run")) {
        ts_scan_run(&scan);
    } else if (ts_path_has_extension(path, ".po")) {
        ts_scan_translation(&scan);
    } else {
        ts_scan_rule_list(&scan);
    }
}

/* Only what names it tells a list of rules from any other text. */
static void follow_rule_lists(Search *search, const TsSource *source)
{
    if (!ts_path_has_extension(source->path, ".txt") &&
        !ts_path_has_extension(source->path, ".tiled-project")) {
        return;
    }
    TS_EACH_REFERENCE (reference, source) {
        const char *path = reference->path;
        if (!reference->name && ts_path_has_extension(path, ".txt") && !may_hold_references(path) &&
            !ts_table_find(&search->rule_lists, path) &&
            g_ptr_array_find_with_equal_func(search->paths, path, g_str_equal, NULL)) {
            ts_table_set(&search->rule_lists, path, NULL);
            read_file(search, path);
        }
    }
}

static int by_start(const void *a, const void *b)
{
    const TsReference *first = a;
    const TsReference *second = b;
    return (first->start > second->start) - (first->start < second->start);
}

static void search_project(TsJob *job)
{
    Search *search = (Search *)job;
    TsFindings *findings = search->findings;
    for (guint i = 0; i < search->paths->len && !job->cancelled; i++) {
        if (may_hold_references(search->paths->pdata[i])) {
            read_file(search, search->paths->pdata[i]);
        }
    }
    for (size_t i = 0; i < findings->sources.count; i++) {
        learn_from(findings, findings->sources.items[i]);
    }
    for (size_t i = 0;
         i < findings->sources.count && ts_job_goes_on(job, i, findings->sources.count); i++) {
        TsSource *source = findings->sources.items[i];
        scan_source(search, source);
        ts_sort(source->references.items, source->references.count, sizeof(TsReference), by_start);
        follow_rule_lists(search, source);
    }
    ts_findings_choose(findings);
}

static void list_places(TsUsages *usages)
{
    for (size_t i = 0; i < usages->findings->sources.count; i++) {
        const TsSource *source = usages->findings->sources.items[i];
        TS_EACH_REFERENCE (reference, source) {
            reference->usage.is_passive =
                reference->role == TS_ROLE_DECLARATION || reference->role == TS_ROLE_ECHO;
            if (reference->is_chosen && !source->is_hidden) {
                ts_array_push(&usages->places, reference->usage);
            }
        }
    }
}

static TsFindings *findings_new(TsWorkbench *workbench, TsSymbol symbol)
{
    TsFindings *findings = TS_NEW(TsFindings);
    findings->workbench = g_object_ref(workbench);
    findings->project = ts_project_share(ts_workbench_content(workbench)->project);
    findings->glossary.project = findings->project;
    findings->symbol =
        (TsSymbol){symbol.kind, ts_arena_strdup(&findings->arena, symbol.path ? symbol.path : ""),
                   ts_arena_strdup(&findings->arena, symbol.name)};
    g_autofree char *stem = ts_path_stem(findings->symbol.path);
    if (symbol.kind == TS_SYMBOL_FILE &&
        ts_equal(ts_table_get(&findings->project->prefabs, stem), symbol.path)) {
        findings->prefab = ts_arena_strdup(&findings->arena, stem);
    }
    return findings;
}

TsUsages *ts_usages_find(TsWorkbench *workbench, TsSymbol symbol)
{
    ts_workbench_notice_new_files(workbench);
    g_autoptr(TsUsages) usages = TS_NEW(TsUsages);
    usages->findings = findings_new(workbench, symbol);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
    for (TsFileType type = 0; type <= TS_FILE_TYPE_OTHER; type++) {
        g_ptr_array_extend_and_steal(paths, ts_workbench_list(workbench, type));
    }
    Search search = {
        {_("Looking for Usages"), search_project, true}, usages, usages->findings, paths};
    bool finished = ts_workbench_run(workbench, &search.job);
    ts_table_free(&search.rule_lists, NULL);
    if (!finished) {
        return NULL;
    }
    list_places(usages);
    return g_steal_pointer(&usages);
}

void ts_usages_free(TsUsages *usages)
{
    TsFindings *findings = usages->findings;
    for (size_t i = 0; i < findings->sources.count; i++) {
        ts_buffer_free(&findings->sources.items[i]->text);
        ts_array_free(&findings->sources.items[i]->references);
    }
    ts_array_free(&findings->sources);
    ts_table_free(&findings->neighbours, NULL);
    ts_glossary_free(&findings->glossary);
    ts_arena_free(&findings->arena);
    ts_project_free(findings->project);
    g_object_unref(findings->workbench);
    free(findings);
    ts_array_free(&usages->places);
    ts_report_free(&usages->unreadable);
    free(usages);
}
