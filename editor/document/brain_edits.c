#include "editor/document/brain_edits.h"

#include "base/i18n.h"
#include "base/text.h"
#include "design/variable.h"

static int id_at(const GArray *ids, guint index)
{
    return g_array_index(ids, int, index);
}

static TsSpot spot_before(TsDesignDocument *document, const TsXmlNode *parent,
                          const TsXmlNode *child)
{
    return (TsSpot){ts_design_document_id(document, parent),
                    child ? ts_design_document_id(document, child) : TS_LAST};
}

bool ts_brain_spot_near(TsDesignDocument *document, int id, const TsXmlNode *element, TsSpot *spot)
{
    const TsXmlNode *at = ts_design_document_element(document, id);
    const TsXmlNode *end = ts_brain_owner(at)->parent;
    for (const TsXmlNode *from = NULL; at != end; from = at, at = at->parent) {
        if (ts_brain_may_hold(at, element)) {
            bool follows = from && ts_part_is_node(ts_brain_part(from)) &&
                           ts_part_is_node(ts_brain_part(element));
            *spot = spot_before(document, at, follows ? from->next : NULL);
            spot->before = follows ? spot->before : TS_USUAL;
            return true;
        }
    }
    return false;
}

GArray *ts_brain_outermost(TsDesignDocument *document)
{
    GArray *ids = g_array_new(FALSE, FALSE, sizeof(int));
    const GArray *all = ts_design_document_ids(document);
    const TsXmlNode *last = NULL;
    for (guint i = 0; i < all->len; i++) {
        int id = id_at(all, i);
        const TsXmlNode *element = ts_design_document_element(document, id);
        if (ts_design_document_is_selected(document, id) && !ts_brain_is_within(element, last)) {
            g_array_append_val(ids, id);
            last = element;
        }
    }
    return ids;
}

TsXmlNode *ts_brain_child_named(const TsXmlNode *parent, const char *kind, const char *name)
{
    TsXmlNode *child = parent->first;
    while (child && !(ts_equal(child->name, kind) && ts_equal(ts_xml_get(child, "name"), name))) {
        child = child->next;
    }
    return child;
}

char *ts_brain_unused_name(const TsXmlNode *root, const char *kind, const char *stem)
{
    char *name = g_strdup(stem);
    for (int number = 2; ts_equal(kind, "state") ? ts_brain_find_state(root, name)
                                                 : ts_brain_child_named(root, kind, name);
         number++) {
        g_free(name);
        name = g_strdup_printf("%s%d", stem, number);
    }
    return name;
}

TsXmlNode *ts_rewrite_place(TsRewrite *edit, TsSpot spot, const TsXmlNode *element)
{
    const TsXmlNode *parent = ts_rewrite_element(edit, spot.parent);
    TsXmlNode *wanted = spot.before > 0 ? ts_rewrite_element(edit, spot.before) : NULL;
    return spot.before == TS_USUAL ? ts_brain_usual_place(parent, element)
                                   : ts_brain_place_at(parent, wanted, element);
}

int ts_rewrite_finish_at(TsRewrite *edit, TsXmlNode *element, const char *label)
{
    TsDesignDocument *document = edit->document;
    int id = ts_rewrite_id(edit, element);
    if (!ts_rewrite_finish(edit, label)) {
        return 0;
    }
    ts_design_document_select(document, id);
    return id;
}

/* What it cannot do without. */
static void furnish(TsXml *xml, TsXmlNode *element)
{
    TsBrainPart part = ts_brain_part(element);
    if (part == TS_PART_VALUE) {
        const char *stem = ts_equal(element->name, "variable") ? "counter" : "setting";
        g_autofree char *name = ts_brain_unused_name(element->parent, element->name, stem);
        ts_xml_set(xml, element, "name", name);
    } else if (part == TS_PART_TRANSITION) {
        const char *own = ts_xml_get(element->parent, "name");
        ts_xml_set(xml, element, own ? "to" : "back", own ? own : "true");
        ts_xml_set(xml, element, "on", "done");
    }
}

int ts_brain_add(TsDesignDocument *document, TsSpot spot, const char *name)
{
    const TsXmlNode model = {name};
    if (!ts_brain_may_hold(ts_design_document_element(document, spot.parent), &model)) {
        return 0;
    }
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *added = ts_xml_add(edit->xml, ts_rewrite_element(edit, spot.parent),
                                  ts_rewrite_place(edit, spot, &model), name);
    furnish(edit->xml, added);
    g_autofree char *label = g_strdup_printf(_("Add %s"), name);
    return ts_rewrite_finish_at(edit, added, label);
}

bool ts_brain_may_move(TsDesignDocument *document, const GArray *ids, int parent)
{
    bool may = ids->len > 0;
    for (guint i = 0; may && i < ids->len; i++) {
        may = ts_brain_may_hold(ts_design_document_element(document, parent),
                                ts_design_document_element(document, id_at(ids, i)));
    }
    return may;
}

void ts_brain_move(TsDesignDocument *document, const GArray *ids, TsSpot spot)
{
    if (!ts_brain_may_move(document, ids, spot.parent)) {
        return;
    }
    /* The mark must be an element that stays where it is. */
    for (guint i = 0; i < ids->len; i++) {
        const TsXmlNode *element = ts_design_document_element(document, id_at(ids, i));
        if (spot.before == id_at(ids, i)) {
            spot = spot_before(document, element->parent, element->next);
        }
    }
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *parent = ts_rewrite_element(edit, spot.parent);
    for (guint i = 0; i < ids->len; i++) {
        TsXmlNode *element = ts_rewrite_element(edit, id_at(ids, i));
        TsXmlNode *before = ts_rewrite_place(edit, spot, element);
        if (ts_brain_may_hold(parent, element) && before != element &&
            (element->parent != parent || element->next != before)) {
            ts_xml_move(edit->xml, element, parent, before);
        }
    }
    ts_rewrite_finish(edit, _("Move"));
    ts_design_document_select_all(document, &g_array_index(ids, int, 0), ids->len);
}

/* Arrows are reordered among arrows, since that is their priority. */
static TsXmlNode *neighbour_of(const TsXmlNode *element, bool earlier)
{
    bool is_arrow = ts_brain_part(element) == TS_PART_TRANSITION;
    TsXmlNode *found = NULL;
    for (TsXmlNode *other = earlier ? element->parent->first : element->next;
         other && other != element && (earlier || !found); other = other->next) {
        found = is_arrow == (ts_brain_part(other) == TS_PART_TRANSITION) ? other : found;
    }
    return found;
}

bool ts_brain_spot_toward(TsDesignDocument *document, int id, TsVec way, TsSpot *spot)
{
    const TsXmlNode *element = ts_design_document_element(document, id);
    TsXmlNode *parent = element->parent;
    if (element == ts_brain_owner(element)) {
        return false;
    }
    TsXmlNode *other = way.x < 0 ? parent : neighbour_of(element, way.y <= 0);
    if (!other || other == ts_brain_owner(element)) {
        return false;
    }
    const TsXmlNode *holder = way.x > 0 ? other : other->parent;
    TsXmlNode *before = way.x > 0 ? NULL : way.y < 0 ? other : other->next;
    *spot = spot_before(document, holder, before);
    return ts_brain_may_hold(holder, element) &&
           (way.y == 0 || ts_brain_place_at(holder, before, element) == before);
}

bool ts_brain_may_wrap(TsDesignDocument *document, const GArray *ids, const char *name)
{
    TsXmlNode *parent = ids->len ? ts_design_document_element(document, id_at(ids, 0))->parent : 0;
    const TsXmlNode wrapper = {name, .parent = parent};
    bool may = parent && ts_brain_may_hold(parent, &(TsXmlNode){name});
    for (guint i = 0; may && i < ids->len; i++) {
        const TsXmlNode *element = ts_design_document_element(document, id_at(ids, i));
        may = element->parent == parent && ts_brain_may_hold(&wrapper, element);
    }
    return may;
}

int ts_brain_wrap(TsDesignDocument *document, const GArray *ids, const char *name)
{
    if (!ts_brain_may_wrap(document, ids, name)) {
        return 0;
    }
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *last = ts_rewrite_element(edit, id_at(ids, ids->len - 1));
    TsXmlNode *wrapper = ts_xml_add(edit->xml, last->parent, last->next, name);
    furnish(edit->xml, wrapper);
    for (guint i = 0; i < ids->len; i++) {
        ts_xml_move(edit->xml, ts_rewrite_element(edit, id_at(ids, i)), wrapper, NULL);
    }
    g_autofree char *label = g_strdup_printf(_("Wrap in %s"), name);
    return ts_rewrite_finish_at(edit, wrapper, label);
}

/* Whether a name is that of a state that the edit has removed. */
static bool is_gone(TsRewrite *edit, const char *name)
{
    return ts_brain_find_state(ts_design_document_element(edit->document, 0), name) &&
           !ts_brain_find_state(edit->xml->root, name);
}

static void drop_loose_ends(TsRewrite *edit, TsXmlNode *parent)
{
    for (TsXmlNode *child = parent->first, *next; child; child = next) {
        next = child->next;
        TsBrainPart part = ts_brain_part(child);
        if (part == TS_PART_MACHINE && is_gone(edit, ts_xml_get(child, "initial"))) {
            ts_xml_set(edit->xml, child, "initial", NULL);
        }
        if (part != TS_PART_TRANSITION || !is_gone(edit, ts_xml_get(child, "to"))) {
            drop_loose_ends(edit, child);
        } else if (ts_xml_get(child, "back")) {
            ts_xml_set(edit->xml, child, "to", NULL);
        } else {
            ts_xml_remove(edit->xml, child);
        }
    }
}

/* What is selected in its stead. */
static TsXmlNode *heir_of(const TsXmlNode *element)
{
    bool is_node = ts_part_is_node(ts_brain_part(element)) &&
                   ts_brain_part(element->parent) != TS_PART_TRANSITION;
    TsXmlNode *next = is_node ? neighbour_of(element, false) : NULL;
    return next && ts_part_is_node(ts_brain_part(next)) ? next : element->parent;
}

void ts_brain_delete(TsDesignDocument *document, const GArray *ids)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    int heir = 0;
    for (guint i = 0; i < ids->len; i++) {
        TsXmlNode *element = ts_rewrite_element(edit, id_at(ids, i));
        heir = ts_rewrite_id(edit, heir_of(element));
        ts_xml_remove(edit->xml, element);
    }
    drop_loose_ends(edit, edit->xml->root);
    if (ts_rewrite_finish(edit, _("Delete"))) {
        ts_design_document_select(document, heir);
    }
}

void ts_brain_mark(TsDesignDocument *document, const GArray *ids, const char *remark, bool on,
                   const char *label)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    for (guint i = 0; i < ids->len; i++) {
        ts_xml_set(edit->xml, ts_rewrite_element(edit, id_at(ids, i)), remark, on ? "true" : NULL);
    }
    ts_rewrite_finish(edit, label);
}

const char *ts_value_name_objection(TsDesignDocument *document, const char *kind, const char *name)
{
    if (!*name || *ts_name_end(name, false)) {
        return _("A name has letters, digits, underscores and hyphens, and starts with a letter.");
    }
    return ts_brain_child_named(ts_design_document_element(document, 0), kind, name)
               ? _("The brain already has one of that name.")
               : NULL;
}

static char *with_parameter_renamed(const char *text, const char *old, const char *name)
{
    GString *out = g_string_new(NULL);
    for (const char *at = text; *at;) {
        g_string_append_c(out, *at);
        if (*at++ == '$' && ts_starts_with(at, old) && ts_name_end(at, false) == at + strlen(old)) {
            g_string_append(out, name);
            at += strlen(old);
        }
    }
    return g_string_free(out, FALSE);
}

void ts_brain_rename_parameter(TsDesignDocument *document, int id, const char *name)
{
    const char *old = ts_xml_get(ts_design_document_element(document, id), "name");
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *root = edit->xml->root;
    for (TsXmlNode *at = root; old && *old && at; at = ts_xml_next(root, at)) {
        for (uint32_t i = 0; i < at->attribute_count; i++) {
            g_autofree char *text = with_parameter_renamed(at->attributes[i].value, old, name);
            if (!ts_equal(text, at->attributes[i].value)) {
                ts_xml_set(edit->xml, at, at->attributes[i].name, text);
            }
        }
    }
    ts_xml_set(edit->xml, ts_rewrite_element(edit, id), "name", name);
    ts_rewrite_finish(edit, _("Rename Parameter"));
}

void ts_brain_pass(TsDesignDocument *document, int id, const char *name, const char *value)
{
    TsRewrite *edit = ts_rewrite_begin(document);
    TsXmlNode *usage = ts_rewrite_element(edit, id);
    TsXmlNode *with = ts_brain_child_named(usage, "with", name);
    if (value && !with) {
        with = ts_xml_add(edit->xml, usage, NULL, "with");
        ts_xml_set(edit->xml, with, "name", name);
    }
    if (value) {
        ts_xml_set(edit->xml, with, "value", value);
    } else if (with) {
        ts_xml_remove(edit->xml, with);
    }
    ts_rewrite_finish(edit, _("Set Parameter"));
}
