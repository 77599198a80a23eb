#include "editor/document/brain_clips.h"

#include "base/path.h"
#include "base/text.h"
#include "design/brain_file.h"
#include "editor/document/brain_creation.h"
#include "editor/document/debugger.h"

/* Respells the paths within `top`, which are relative to the file `from`, for the file `to`. With
 * NULL they become full ones. */
static void rebase(TsXml *xml, TsXmlNode *top, const char *from, const char *to)
{
    g_autofree char *folder = to ? ts_path_folder(to) : NULL;
    for (TsXmlNode *at = top; at; at = ts_xml_next(top, at)) {
        const TsSchema *schema = ts_brain_schema(at);
        for (size_t i = 0; schema && i < schema->field_count; i++) {
            const char *value = ts_xml_get(at, schema->fields[i].name);
            if (ts_field_is_path(&schema->fields[i]) && value && *value && *value != '$' &&
                !ts_path_is_standard(value)) {
                g_autofree char *full = ts_path_resolve(from, value);
                g_autofree char *spelled = to ? ts_path_relative(folder, full) : ts_strdup(full);
                ts_xml_set(xml, at, schema->fields[i].name, spelled);
            }
        }
    }
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; *at;) {
        const char *end = ts_name_end(at, false);
        if (ts_starts_with(at, word) && end == at + strlen(word)) {
            return true;
        }
        at = MAX(end, at + 1);
    }
    return false;
}

static bool is_mentioned(const TsXmlNode *declaration, const TsXmlNode *top)
{
    const char *name = ts_xml_get(declaration, "name");
    g_autofree char *as_parameter = g_strconcat("$", name, NULL);
    bool is_variable = ts_equal(declaration->name, "variable");
    for (const TsXmlNode *at = top; name && at; at = ts_xml_next(top, at)) {
        for (uint32_t i = 0; i < at->attribute_count; i++) {
            const char *value = at->attributes[i].value;
            if (has_word(value, name) && (is_variable || strstr(value, as_parameter))) {
                return true;
            }
        }
    }
    return false;
}

/* Gives a brain those declarations of `root` that it lacks and that `top` mentions. */
static void declare(TsXml *xml, const TsXmlNode *root, const TsXmlNode *top)
{
    for (const TsXmlNode *child = root->first; child; child = child->next) {
        if (ts_equal(root->name, "brain") && ts_brain_part(child) == TS_PART_VALUE &&
            ts_brain_may_hold(xml->root, child) && is_mentioned(child, top) &&
            !ts_brain_child_named(xml->root, child->name, ts_xml_get(child, "name"))) {
            ts_xml_add_copy(xml, xml->root, ts_brain_usual_place(xml->root, child), child);
        }
    }
}

static void copy_into(TsXml *xml, TsXmlNode *parent, TsDesignDocument *document, const GArray *ids,
                      const char *path)
{
    for (guint i = 0; i < ids->len; i++) {
        const TsXmlNode *element = ts_design_document_element(document, g_array_index(ids, int, i));
        rebase(xml, ts_xml_add_copy(xml, parent, NULL, element), ts_design_document_base(document),
               path);
        declare(xml, ts_design_document_element(document, 0), element);
    }
}

char *ts_brain_copy(TsDesignDocument *document, const GArray *ids)
{
    TsXml *xml = ts_design_new("clip", TS_DESIGN_BRAIN);
    copy_into(xml, ts_xml_add(xml, xml->root, NULL, "clip"), document, ids, NULL);
    TsBuffer text = {0};
    ts_xml_write(xml, &text);
    ts_xml_free(xml);
    return ts_buffer_take(&text);
}

/* Copies that are being added to a document. */
typedef struct Pasting {
    TsRewrite *edit;
    GPtrArray *copies;
    GHashTable *renamed; /* the new names of their states, by the old */
} Pasting;

static Pasting begin_pasting(TsDesignDocument *document)
{
    return (Pasting){ts_rewrite_begin(document), g_ptr_array_new(),
                     g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free)};
}

static TsXmlNode *add_copy(Pasting *pasting, TsSpot spot, const TsXmlNode *model)
{
    TsRewrite *edit = pasting->edit;
    TsXmlNode *parent = ts_rewrite_element(edit, spot.parent);
    if (!ts_brain_may_hold(parent, model)) {
        return NULL;
    }
    TsXmlNode *copy =
        ts_xml_add_copy(edit->xml, parent, ts_rewrite_place(edit, spot, model), model);
    for (TsXmlNode *at = copy; at; at = ts_xml_next(copy, at)) {
        TsBrainPart part = ts_brain_part(at);
        g_autofree char *old = g_strdup(ts_xml_get(at, "name"));
        if (old && (part == TS_PART_STATE || (part == TS_PART_VALUE && at == copy))) {
            ts_xml_set(edit->xml, at, "name", "");
            g_autofree char *name = ts_brain_unused_name(
                part == TS_PART_STATE ? edit->xml->root : parent, at->name, old);
            ts_xml_set(edit->xml, at, "name", name);
            if (part == TS_PART_STATE) {
                g_hash_table_insert(pasting->renamed, g_strdup(old), g_strdup(name));
            }
        }
    }
    g_ptr_array_add(pasting->copies, copy);
    return copy;
}

/* Arrows between the copied states lead to the copies. */
static void reconnect(const Pasting *pasting, TsXmlNode *copy)
{
    for (TsXmlNode *at = copy; at; at = ts_xml_next(copy, at)) {
        TsBrainPart part = ts_brain_part(at);
        const char *field = part == TS_PART_MACHINE ? "initial" : "to";
        const char *old = ts_xml_get(at, field);
        const char *name = old ? g_hash_table_lookup(pasting->renamed, old) : NULL;
        if (name && (part == TS_PART_MACHINE || part == TS_PART_TRANSITION)) {
            ts_xml_set(pasting->edit->xml, at, field, name);
        }
    }
}

static void move_states(const Pasting *pasting, TsVec to)
{
    TsVec corner = {INFINITY, INFINITY};
    TsVec at = {0};
    for (guint i = 0; i < pasting->copies->len; i++) {
        if (ts_brain_is_state(pasting->copies->pdata[i]) &&
            ts_brain_place(pasting->copies->pdata[i], &at)) {
            corner = (TsVec){ts_min(corner.x, at.x), ts_min(corner.y, at.y)};
        }
    }
    for (guint i = 0; i < pasting->copies->len; i++) {
        TsXmlNode *copy = pasting->copies->pdata[i];
        if (ts_brain_is_state(copy) && ts_brain_place(copy, &at)) {
            ts_rewrite_set_place(pasting->edit, copy, ts_vec_add(to, ts_vec_sub(at, corner)));
        }
    }
}

static bool finish_pasting(Pasting *pasting, TsVec at, const char *label)
{
    TsDesignDocument *document = pasting->edit->document;
    g_autoptr(GArray) ids = g_array_new(FALSE, FALSE, sizeof(int));
    move_states(pasting, at);
    for (guint i = 0; i < pasting->copies->len; i++) {
        int id = ts_rewrite_id(pasting->edit, pasting->copies->pdata[i]);
        reconnect(pasting, pasting->copies->pdata[i]);
        g_array_append_val(ids, id);
    }
    g_ptr_array_unref(pasting->copies);
    g_hash_table_unref(pasting->renamed);
    if (!ids->len) {
        ts_rewrite_abandon(pasting->edit);
        return false;
    }
    bool done = ts_rewrite_finish(pasting->edit, label);
    ts_design_document_select_all(document, &g_array_index(ids, int, 0), ids->len);
    return done;
}

static bool find_any_state(TsRewrite *edit, const TsXmlNode *machine, TsSpot *spot)
{
    TsXmlNode *holder = ts_rewrite_element(edit, ts_design_document_id(edit->document, machine));
    TsXmlNode *any = ts_xml_child(holder, "any");
    if (!any && ts_brain_may_hold(holder, &(TsXmlNode){"any"})) {
        any = ts_xml_add(edit->xml, holder, holder->first, "any");
    }
    *spot = (TsSpot){any ? ts_rewrite_id(edit, any) : 0, TS_USUAL};
    return any != NULL;
}

static bool find_spot(TsRewrite *edit, int near, const TsXmlNode *model, TsSpot *spot)
{
    TsDesignDocument *document = edit->document;
    const TsXmlNode *beside = ts_design_document_element(document, near);
    const TsXmlNode *machine = ts_brain_machine_of(beside);
    if (ts_equal(model->name, "transition") && machine && (beside == machine || !beside->parent)) {
        return find_any_state(edit, machine, spot);
    }
    if (!ts_equal(model->name, "state") && !ts_equal(model->name, "any")) {
        return ts_brain_spot_near(document, near, model, spot);
    }
    if (ts_design_document_kind(document) != TS_DESIGN_BRAIN) {
        return false;
    }
    int owner = machine ? ts_design_document_id(document, machine->parent) : 0;
    *spot = (TsSpot){ts_rewrite_id(edit, ts_rewrite_machine(edit, owner)), TS_USUAL};
    return true;
}

static TsXml *parse_clip(TsDesignDocument *document, const char *clip)
{
    TsBuffer text = {0};
    ts_buffer_puts(&text, clip);
    return ts_xml_parse(&text, ts_design_document_base(document), NULL);
}

TsVec ts_brain_room_for_clip(TsDesignDocument *document, const char *clip, int near, TsVec wanted,
                             TsRuler ruler)
{
    TsXml *xml = parse_clip(document, clip);
    const TsXmlNode *holder = xml ? ts_xml_child(xml->root, "clip") : NULL;
    TsBox corners = {{INFINITY, INFINITY}, {-INFINITY, -INFINITY}};
    for (const TsXmlNode *model = holder ? holder->first : NULL; model; model = model->next) {
        TsVec at = {0};
        if (ts_brain_place(model, &at)) {
            corners = ts_box_union(corners, (TsBox){at, at});
        }
    }
    ts_xml_free(xml);
    if (corners.min.x > corners.max.x) {
        return wanted;
    }
    g_autoptr(TsDiagram) graph = ts_diagram_of_machine(
        document, ts_brain_machine_of(ts_design_document_element(document, near)), ruler);
    return ts_diagram_free_room(graph, wanted, ts_box_size(corners));
}

const char *ts_brain_paste(TsDesignDocument *document, const char *clip, int near, TsVec at)
{
    const char *base = ts_design_document_base(document);
    TsXml *xml = parse_clip(document, clip);
    const TsXmlNode *holder = xml ? ts_xml_child(xml->root, "clip") : NULL;
    if (!holder) {
        ts_xml_free(xml);
        return _("The clipboard holds no states or nodes");
    }
    Pasting pasting = begin_pasting(document);
    for (const TsXmlNode *model = holder->first; model; model = model->next) {
        TsSpot spot;
        TsXmlNode *copy =
            find_spot(pasting.edit, near, model, &spot) ? add_copy(&pasting, spot, model) : NULL;
        if (copy) {
            rebase(pasting.edit->xml, copy, base, base);
            declare(pasting.edit->xml, xml->root, copy);
        }
    }
    ts_xml_free(xml);
    return finish_pasting(&pasting, at, _("Paste")) ? NULL : _("What was copied cannot stand here");
}

void ts_brain_duplicate(TsDesignDocument *document, const GArray *ids, TsVec at)
{
    Pasting pasting = begin_pasting(document);
    for (guint i = 0; i < ids->len; i++) {
        const TsXmlNode *model = ts_design_document_element(document, g_array_index(ids, int, i));
        TsSpot spot = {ts_design_document_id(document, model->parent),
                       model->next ? ts_design_document_id(document, model->next) : TS_LAST};
        add_copy(&pasting, spot, model);
    }
    finish_pasting(&pasting, at, _("Duplicate"));
}

static bool runs_in_turn(const TsXmlNode *parent)
{
    static const char *const NAMES[] = {"sequence", "enter",    "exit", "when",   "repeat",
                                        "timeout",  "cooldown", "try",  "invert", "option",
                                        "weighted", "dialogue", NULL};
    return g_strv_contains(NAMES, parent->name);
}

bool ts_brain_may_extract(TsDesignDocument *document, const GArray *ids)
{
    const TsXmlNode *previous = NULL;
    for (guint i = 0; i < ids->len; i++) {
        const TsXmlNode *element = ts_design_document_element(document, g_array_index(ids, int, i));
        const TsNodeKind *kind = ts_brain_kind(element);
        if (!kind || kind->parent ||
            (previous && (previous->next != element || !runs_in_turn(element->parent)))) {
            return false;
        }
        previous = element;
    }
    return previous != NULL;
}

/* The originals keep theirs, for an undo. */
static void copy_breakpoints(TsDebugger *debugger, TsDesignDocument *from, const GArray *ids,
                             TsDesignDocument *to)
{
    guint i = 0;
    for (const TsXmlNode *top = ts_design_document_element(to, 0)->first; top && i < ids->len;
         top = top->next) {
        if (!ts_brain_kind(top)) {
            continue;
        }
        const TsXmlNode *model = ts_design_document_element(from, g_array_index(ids, int, i++));
        for (const TsXmlNode *at = model, *copy = top; at && copy;
             at = ts_xml_next(model, at), copy = ts_xml_next(top, copy)) {
            if (ts_debugger_has_breakpoint(debugger, from, ts_design_document_id(from, at))) {
                ts_debugger_set_breakpoint(debugger, to, ts_design_document_id(to, copy), true);
            }
        }
    }
}

TsDesignDocument *ts_brain_extract(TsWorkbench *workbench, TsDesignDocument *document,
                                   const GArray *ids, const char *name)
{
    TsXml *draft = ts_brain_draft(workbench, name);
    copy_into(draft, draft->root, document, ids, draft->path);
    TsDesignDocument *extracted = ts_brain_open_draft(workbench, draft);
    copy_breakpoints(ts_workbench_debugger(workbench), document, ids, extracted);

    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *first = ts_rewrite_element(edit, g_array_index(ids, int, 0));
    TsXmlNode *use = ts_xml_add(edit->xml, first->parent, first, "use");
    g_autofree char *source = ts_design_document_reference(document, TS_DOCUMENT(extracted)->path);
    ts_xml_set(edit->xml, use, "source", source);
    for (const TsXmlNode *child = ts_design_document_element(extracted, 0)->first; child;
         child = child->next) {
        if (ts_equal(child->name, "parameter")) {
            TsXmlNode *with = ts_xml_add(edit->xml, use, NULL, "with");
            g_autofree char *value = g_strconcat("$", ts_xml_get(child, "name"), NULL);
            ts_xml_set(edit->xml, with, "name", value + 1);
            ts_xml_set(edit->xml, with, "value", value);
        }
    }
    for (guint i = 0; i < ids->len; i++) {
        ts_xml_remove(edit->xml, ts_rewrite_element(edit, g_array_index(ids, int, i)));
    }
    ts_rewrite_finish_at(edit, use, _("Extract Sub-Brain"));
    return extracted;
}
