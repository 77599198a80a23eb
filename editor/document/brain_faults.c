/* The compiler reports by line, and several elements may share one. So it is given a copy of the
 * tree in which each element's line is its id plus one. */
#include "editor/document/brain_faults.h"

#include "base/hash.h"
#include "base/path.h"
#include "base/text.h"
#include "editor/document/brain_rules.h"
#include "sim/load/load.h"

G_DECLARE_FINAL_TYPE(TsFaultList, ts_fault_list, TS, FAULT_LIST, GObject)

typedef struct Finding {
    TsFault fault;
    uint64_t digest; /* of its element as it was checked */
} Finding;

struct _TsFaultList {
    GObject parent;
    GArray *faults; /* NULL while they are not known */
    GArray *findings;
};

G_DEFINE_FINAL_TYPE(TsFaultList, ts_fault_list, G_TYPE_OBJECT)

static void compile_tree(TsContent *content, const TsXml *xml, TsReport *report)
{
    TsBrainHost host = ts_content_brain_host(content, report);
    if (ts_equal(xml->root->name, "brain")) {
        ts_brain_free(ts_brain_compile(xml, &host));
        return;
    }
    for (const TsXmlNode *child = xml->root->first; child; child = child->next) {
        if (ts_equal(child->name, "dialogue")) {
            ts_brain_free(ts_brain_compile_sequence(child, xml->path, &host));
        }
    }
}

/* With a content of its own, since compiling uses up tags, and reports a missing file only once. */
static void compile(TsWorkbench *workbench, TsRewrite *copy, TsReport *report)
{
    TsXmlNode *root = copy->xml->root;
    root->line = 1;
    for (TsXmlNode *at = root->first; at; at = ts_xml_next(root, at)) {
        at->line = ts_rewrite_id(copy, at) + 1;
    }
    const char *path = ts_workbench_project(workbench)->path;
    TsProject *project =
        ts_project_open(ts_workbench_files(workbench), path ? path : copy->xml->path, NULL);
    if (project) {
        TsContent *content = ts_content_new(project, ts_workbench_assets(workbench));
        ts_content_load_rules(content, NULL);
        compile_tree(content, copy->xml, report);
        ts_content_unref(content);
    }
}

/* The element that names a file, or else the first that names any brain, or else the root. */
static int user_of(TsDesignDocument *document, const char *file)
{
    const TsXmlNode *root = ts_design_document_element(document, 0);
    const TsXmlNode *found = root;
    for (const TsXmlNode *at = root; at; at = ts_xml_next(root, at)) {
        const char *source = ts_xml_get(at, "source");
        g_autofree char *path =
            source ? ts_path_resolve(ts_design_document_base(document), source) : NULL;
        if (path && ts_equal(path, file)) {
            return ts_design_document_id(document, at);
        }
        found = found == root && path && ts_file_type(path) == TS_FILE_TYPE_BRAIN ? at : found;
    }
    return ts_design_document_id(document, found);
}

static void clear_fault(gpointer fault)
{
    g_free(((TsFault *)fault)->cause);
}

static int errors_first(gconstpointer a, gconstpointer b)
{
    return ((const TsFault *)b)->is_error - ((const TsFault *)a)->is_error;
}

static uint64_t digest_of(const TsXmlNode *element)
{
    uint64_t digest = ts_hash_text(TS_HASH_SEED, element->name);
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        digest = ts_hash_text(ts_hash_text(digest, element->attributes[i].name),
                              element->attributes[i].value);
    }
    return digest;
}

static void add_findings(GArray *faults, TsDesignDocument *document, const GArray *findings)
{
    for (guint i = 0; i < findings->len; i++) {
        Finding finding = g_array_index(findings, Finding, i);
        const TsXmlNode *element = ts_design_document_element(document, finding.fault.id);
        if (element && digest_of(element) == finding.digest) {
            finding.fault.cause = g_strdup(finding.fault.cause);
            g_array_append_val(faults, finding.fault);
        }
    }
}

static GArray *find_faults(TsWorkbench *workbench, TsDesignDocument *document,
                           const GArray *findings)
{
    GArray *faults = g_array_new(FALSE, FALSE, sizeof(TsFault));
    g_array_set_clear_func(faults, clear_fault);
    TsReport report = {0};
    TsRewrite *copy = ts_rewrite_begin(document);
    compile(workbench, copy, &report);
    ts_rewrite_abandon(copy);
    for (size_t i = 0; i < report.problems.count; i++) {
        const TsProblem *problem = &report.problems.items[i];
        TsFault fault = {MAX(problem->line - 1, 0), problem->severity == TS_ERROR};
        g_autofree char *cause = NULL;
        if (problem->file && !ts_equal(problem->file, ts_design_document_base(document))) {
            fault.id = user_of(document, problem->file);
            cause = g_strdup_printf("%s:%d: %s", ts_path_name(problem->file), problem->line,
                                    problem->cause);
        }
        fault.cause = g_utf8_make_valid(cause ? cause : problem->cause, -1);
        g_array_append_val(faults, fault);
    }
    ts_report_free(&report);
    add_findings(faults, document, findings);
    g_array_sort(faults, errors_first);
    return faults;
}

static void follow_workbench(TsFaultList *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT || change->kind == TS_CHANGE_ELEMENTS) {
        g_clear_pointer(&self->faults, g_array_unref);
    }
}

static void finalize(GObject *object)
{
    g_clear_pointer(&TS_FAULT_LIST(object)->faults, g_array_unref);
    g_array_unref(TS_FAULT_LIST(object)->findings);
    G_OBJECT_CLASS(ts_fault_list_parent_class)->finalize(object);
}

static void ts_fault_list_class_init(TsFaultListClass *klass)
{
    G_OBJECT_CLASS(klass)->finalize = finalize;
}

static void ts_fault_list_init(TsFaultList *self)
{
    self->findings = g_array_new(FALSE, FALSE, sizeof(Finding));
    g_array_set_clear_func(self->findings, clear_fault);
}

static TsFaultList *list_of(TsWorkbench *workbench, TsDesignDocument *document)
{
    TsFaultList *list = g_object_get_data(G_OBJECT(document), "faults");
    if (!list) {
        list = g_object_new(ts_fault_list_get_type(), NULL);
        g_object_set_data_full(G_OBJECT(document), "faults", list, g_object_unref);
        ts_follow(workbench, follow_workbench, list);
    }
    return list;
}

const GArray *ts_brain_faults(TsWorkbench *workbench, TsDesignDocument *document)
{
    TsFaultList *list = list_of(workbench, document);
    if (!list->faults) {
        list->faults = find_faults(workbench, document, list->findings);
    }
    return list->faults;
}

static bool is_quoted_in(const TsXmlNode *element, const char *cause)
{
    bool found = false;
    for (uint32_t i = 0; !found && i < element->attribute_count; i++) {
        g_autofree char *quoted = g_strconcat("\"", element->attributes[i].value, "\"", NULL);
        found = strstr(cause, quoted) != NULL;
    }
    return found;
}

static TsXmlNode *around_both(TsXmlNode *one, const TsXmlNode *other)
{
    for (; one; one = one->parent) {
        for (const TsXmlNode *at = other; at; at = at->parent) {
            if (at == one) {
                return one;
            }
        }
    }
    return NULL;
}

/* Of several on the line, those with a value that the cause quotes count first. If several are
 * left, it is the element around them. NULL when none starts there. */
static TsXmlNode *culprit_of(TsXmlNode *root, const TsProblem *problem)
{
    TsXmlNode *any = NULL;
    TsXmlNode *quoted = NULL;
    for (TsXmlNode *at = root; at; at = ts_xml_next(root, at)) {
        if (at->line == problem->line) {
            any = any ? around_both(any, at) : at;
            if (is_quoted_in(at, problem->cause)) {
                quoted = quoted ? around_both(quoted, at) : at;
            }
        }
    }
    return quoted ? quoted : any;
}

/* The compiler tells those anew after each edit. */
static void drop_those_of_compiler(TsWorkbench *workbench, TsRewrite *checked, GArray *findings)
{
    TsReport report = {0};
    compile(workbench, checked, &report);
    for (size_t i = 0; i < report.problems.count; i++) {
        g_autofree char *cause = g_utf8_make_valid(report.problems.items[i].cause, -1);
        for (guint j = findings->len; j-- > 0;) {
            if (ts_equal(g_array_index(findings, Finding, j).fault.cause, cause)) {
                g_array_remove_index(findings, j);
            }
        }
    }
    ts_report_free(&report);
}

void ts_brain_take_problems(TsWorkbench *workbench, TsRewrite *checked, const TsReport *report)
{
    TsFaultList *list = list_of(workbench, checked->document);
    bool had_any = list->findings->len > 0;
    g_array_set_size(list->findings, 0);
    for (size_t i = 0; i < report->problems.count; i++) {
        const TsProblem *problem = &report->problems.items[i];
        bool is_own = problem->file &&
                      ts_workbench_find(workbench, problem->file) == TS_DOCUMENT(checked->document);
        TsXmlNode *element = is_own ? culprit_of(checked->xml->root, problem) : NULL;
        if (element) {
            Finding finding = {{ts_rewrite_id(checked, element), problem->severity == TS_ERROR,
                                g_utf8_make_valid(problem->cause, -1)},
                               digest_of(element)};
            g_array_append_val(list->findings, finding);
        }
    }
    if (list->findings->len) {
        drop_those_of_compiler(workbench, checked, list->findings);
    }
    if (had_any || list->findings->len) {
        g_clear_pointer(&list->faults, g_array_unref);
        ts_workbench_announce(workbench, TS_CHANGE_FAULTS);
    }
}

const TsFault *ts_brain_outer_fault(TsWorkbench *workbench, TsDesignDocument *document)
{
    const GArray *faults = ts_brain_faults(workbench, document);
    for (guint i = 0; i < faults->len; i++) {
        const TsFault *fault = &g_array_index(faults, TsFault, i);
        const TsXmlNode *at = ts_design_document_element(document, fault->id);
        while (at && !ts_brain_is_state(at)) {
            at = at->parent;
        }
        if (!at) {
            return fault;
        }
    }
    return NULL;
}

char *ts_brain_objection(TsWorkbench *workbench, TsDesignDocument *document, int id,
                         const char *field, const char *text)
{
    if (!ts_design_document_element(document, id)) {
        return NULL;
    }
    TsReport report = {0};
    TsRewrite *copy = ts_rewrite_begin(document);
    TsXmlNode *element = ts_rewrite_element(copy, id);
    g_autofree char *prefix = g_strdup_printf("%s.%s: ", element->name, field);
    ts_xml_set(copy->xml, element, field, text);
    for (TsXmlNode *outer = element; outer; outer = outer->parent) {
        ts_xml_set(copy->xml, outer, "disabled", NULL);
    }
    compile(workbench, copy, &report);
    char *cause = NULL;
    for (size_t i = 0; !cause && i < report.problems.count; i++) {
        const TsProblem *problem = &report.problems.items[i];
        if (problem->severity == TS_ERROR && problem->line == id + 1 &&
            ts_equal(problem->file, copy->xml->path) && ts_starts_with(problem->cause, prefix)) {
            cause = g_utf8_make_valid(problem->cause + strlen(prefix), -1);
        }
    }
    ts_rewrite_abandon(copy);
    ts_report_free(&report);
    return cause;
}
