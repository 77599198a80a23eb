#include "editor/document/settings_edits.h"

#include "base/i18n.h"
#include "editor/document/rewrite.h"

/* After those of its kind, so that the file stays in order. */
static TsXmlNode *add_beside_its_like(TsRewrite *edit, const char *kind)
{
    TsXmlNode *before = NULL;
    for (const TsXmlNode *child = edit->xml->root->first; child; child = child->next) {
        before = ts_equal(child->name, kind) ? child->next : before;
    }
    return ts_xml_add(edit->xml, edit->xml->root, before, kind);
}

static TsXmlNode *copy_of(TsRewrite *edit, const TsXmlNode *element)
{
    return ts_rewrite_element(edit, ts_design_document_id(edit->document, element));
}

/* The children of a project's element replace the standard ones, so they come along. */
static TsXmlNode *own_element(TsRewrite *edit, const TsSettingsItem *item)
{
    if (item->own) {
        return copy_of(edit, item->own);
    }
    if (item->section.kind == TS_SECTION_LISTED) {
        TsXmlNode *element = own_element(edit, item->parent)->first;
        for (const TsXmlNode *at = item->standard->parent->first; at != item->standard;
             at = at->next) {
            element = element->next;
        }
        return element;
    }
    TsXmlNode *element = add_beside_its_like(edit, item->section.schema.name);
    ts_xml_set(edit->xml, element, "name", item->name);
    for (const TsXmlNode *child = item->standard ? item->standard->first : NULL; child;
         child = child->next) {
        ts_xml_add_copy(edit->xml, element, NULL, child);
    }
    return element;
}

static void revert(TsRewrite *edit, const TsSettingsItem *item, const TsSection *section,
                   const char *field)
{
    bool may_go = !item->name || (item->standard && !item->standard->first);
    for (TsXmlNode *child = edit->xml->root->first, *next = NULL; child; child = next) {
        next = child->next;
        if (ts_settings_match(child, section, item->name) && ts_xml_get(child, field)) {
            ts_xml_set(edit->xml, child, field, NULL);
            if (may_go && !child->first && child->attribute_count == (item->name != NULL)) {
                ts_xml_remove(edit->xml, child);
            }
        }
    }
}

/* Of several elements for one thing, the later wins. */
static TsXmlNode *element_for(TsRewrite *edit, const TsSettingsItem *item, const TsSection *section,
                              const char *field)
{
    TsXmlNode *found = NULL;
    for (TsXmlNode *child = edit->xml->root->first; child; child = child->next) {
        if (ts_settings_match(child, section, item->name) && (!found || ts_xml_get(child, field))) {
            found = child;
        }
    }
    return found          ? found
           : item->parent ? own_element(edit, item)
                          : add_beside_its_like(edit, section->schema.name);
}

void ts_settings_set(const TsSettingsOutline *outline, const TsSettingsItem *item,
                     const char *section, const char *field, const char *text)
{
    TsSection kind = item->parent ? item->section : ts_settings_section(section);
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    if (kind.kind == TS_SECTION_LISTED) {
        ts_xml_set(edit->xml, own_element(edit, item), field, text);
    } else if (text) {
        ts_xml_set(edit->xml, element_for(edit, item, &kind, field), field, text);
    } else {
        revert(edit, item, &kind, field);
    }
    ts_rewrite_finish(edit, _("Change Setting"));
}

static const TsSection *held_kind(const TsSettingsItem *item, const char *kind)
{
    for (size_t i = 0; i < TS_MOST_SETTING_KINDS; i++) {
        if (ts_equal(item->holds[i].schema.name, kind)) {
            return &item->holds[i];
        }
    }
    return NULL;
}

const TsSettingsItem *ts_settings_holder(const TsSettingsOutline *outline,
                                         const TsSettingsItem *item, const char *kind)
{
    while (item && !held_kind(item, kind)) {
        item = item->parent;
    }
    for (size_t i = 0; !item && i < outline->items.count; i++) {
        const TsSettingsItem *other = outline->items.items[i];
        item = !other->parent && held_kind(other, kind) ? other : NULL;
    }
    const TsSection *section = item ? held_kind(item, kind) : NULL;
    int count = 0;
    for (size_t i = 0; section && i < outline->items.count; i++) {
        const TsSettingsItem *other = outline->items.items[i];
        count += other->parent == item && other->section.offset == section->offset;
    }
    return section && count < section->most ? item : NULL;
}

const char *ts_settings_name_objection(const TsSettingsOutline *outline, const char *kind,
                                       const char *name)
{
    if (ts_equal(kind, TS_VARIABLE_SCHEMA.name) && ts_variable_name_objection(name)) {
        return ts_variable_name_objection(name);
    }
    if (!*name || strpbrk(name, " \t\r\n,.#{}@$\\/\"'")) {
        return _("The name must be one word.");
    }
    bool is_taken = ts_equal(kind, TS_VARIABLE_SCHEMA.name) &&
                    ts_variables_find(&ts_workbench_content(outline->workbench)->variables, name);
    for (size_t i = 0; i < outline->items.count; i++) {
        const TsSettingsItem *item = outline->items.items[i];
        is_taken |= item->name && ts_equal(item->section.schema.name, kind) &&
                    ts_equal_any_case(item->name, name);
    }
    return is_taken ? _("That name is taken.") : NULL;
}

static char *finish_at(const TsSettingsOutline *outline, TsRewrite *edit, TsXmlNode *element,
                       const char *label)
{
    int id = ts_rewrite_id(edit, element);
    ts_rewrite_finish(edit, label);
    g_autoptr(TsSettingsOutline) now =
        ts_settings_outline_new(outline->workbench, outline->document);
    return g_strdup(ts_settings_item_of(now, ts_design_document_element(now->document, id))->key);
}

/* Enough for a new item to show, and to be no fault. */
static void furnish(const TsSettingsOutline *outline, TsXml *xml, TsXmlNode *element)
{
    static const char *const STARTS[][3] = {
        {"text", "text", N_("Text")},         {"text", "anchor", "centre"},
        {"bar", "value", "player.health"},    {"bar", "max", "player.health.max"},
        {"bar", "anchor", "centre"},          {"icon", "image", ":/art/key.png"},
        {"icon", "anchor", "centre"},         {"start", "label", N_("New game")},
        {"combo", "action", "attack"},        {"macro", "action", "attack"},
        {"press", "actions", "down"},         {"hold", "actions", "right"},
        {"material", "stops-bodies", "true"},
    };
    for (size_t i = 0; i < TS_COUNT(STARTS); i++) {
        if (ts_equal(STARTS[i][0], element->name)) {
            bool is_words = g_ascii_isupper(*STARTS[i][2]);
            ts_xml_set(xml, element, STARTS[i][1], is_words ? _(STARTS[i][2]) : STARTS[i][2]);
        }
    }
    if (ts_equal(element->name, "language") && outline->project->languages.count) {
        g_autofree char *source = g_strdup_printf("po/%s.po", ts_xml_get(element, "name"));
        ts_xml_set(xml, element, "source", source);
    } else if (ts_equal(element->name, "dialogue")) {
        ts_xml_set(xml, ts_xml_add(xml, element, NULL, "say"), "text", _("Hello!"));
    }
}

char *ts_settings_add(const TsSettingsOutline *outline, const TsSettingsItem *holder,
                      const char *kind, const char *name)
{
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    TsXmlNode *element = holder->section.schema.name
                             ? ts_xml_add(edit->xml, own_element(edit, holder), NULL, kind)
                             : add_beside_its_like(edit, kind);
    ts_xml_set(edit->xml, element, "name", name);
    furnish(outline, edit->xml, element);
    g_autofree char *label = g_strdup_printf(_("Add %s"), name ? name : kind);
    return finish_at(outline, edit, element, label);
}

bool ts_settings_can_remove(const TsSettingsItem *item)
{
    return item->own || item->section.kind == TS_SECTION_LISTED;
}

char *ts_settings_remove(const TsSettingsOutline *outline, const TsSettingsItem *item)
{
    bool stays = item->section.kind != TS_SECTION_LISTED && item->standard;
    g_autofree char *label = g_strdup_printf(stays ? _("Revert %s") : _("Remove %s"), item->label);
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    if (item->section.kind == TS_SECTION_LISTED) {
        ts_xml_remove(edit->xml, own_element(edit, item));
    }
    for (TsXmlNode *child = edit->xml->root->first, *next = NULL;
         child && item->section.kind != TS_SECTION_LISTED; child = next) {
        next = child->next;
        if (ts_settings_match(child, &item->section, item->name)) {
            ts_xml_remove(edit->xml, child);
        }
    }
    ts_rewrite_finish(edit, label);
    return g_strdup(item->key);
}

bool ts_settings_can_duplicate(const TsSettingsOutline *outline, const TsSettingsItem *item)
{
    return item->parent && ts_settings_holder(outline, item->parent, item->section.schema.name);
}

static char *unused_name(const TsSettingsOutline *outline, const TsSettingsItem *item)
{
    const char *kind = item->section.schema.name;
    g_autofree char *first = g_strconcat(item->name, "_", NULL);
    const char *stem = ts_settings_name_objection(outline, kind, first) ? kind : item->name;
    for (int number = 2;; number++) {
        g_autofree char *name = g_strdup_printf("%s%d", stem, number);
        if (!ts_settings_name_objection(outline, kind, name)) {
            return g_steal_pointer(&name);
        }
    }
}

char *ts_settings_duplicate(const TsSettingsOutline *outline, const TsSettingsItem *item)
{
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    TsXmlNode *copy = NULL;
    if (item->name) {
        copy = add_beside_its_like(edit, item->section.schema.name);
        const TsXmlNode *models[] = {item->standard, item->own};
        for (size_t i = 0; i < TS_COUNT(models); i++) {
            for (uint32_t j = 0; models[i] && j < models[i]->attribute_count; j++) {
                ts_xml_set(edit->xml, copy, models[i]->attributes[j].name,
                           models[i]->attributes[j].value);
            }
        }
        const TsXmlNode *holder = item->own ? item->own : item->standard;
        for (const TsXmlNode *child = holder ? holder->first : NULL; child; child = child->next) {
            ts_xml_add_copy(edit->xml, copy, NULL, child);
        }
        g_autofree char *name = unused_name(outline, item);
        ts_xml_set(edit->xml, copy, "name", name);
    } else {
        TsXmlNode *model = own_element(edit, item);
        copy = ts_xml_add_copy(edit->xml, model->parent, model->next, model);
    }
    g_autofree char *label = g_strdup_printf(_("Duplicate %s"), item->label);
    return finish_at(outline, edit, copy, label);
}

/* Standard items that have names keep their places. */
static const TsSettingsItem *neighbour(const TsSettingsOutline *outline, const TsSettingsItem *item,
                                       int way)
{
    for (size_t i = 0; item->parent && i < outline->items.count; i++) {
        const TsSettingsItem *other = outline->items.items[i];
        if (other->parent == item->parent && other->section.offset == item->section.offset &&
            other->place == item->place + way) {
            return item->name && (item->standard || other->standard) ? NULL : other;
        }
    }
    return NULL;
}

bool ts_settings_can_move(const TsSettingsOutline *outline, const TsSettingsItem *item, int way)
{
    return neighbour(outline, item, way) != NULL;
}

char *ts_settings_move(const TsSettingsOutline *outline, const TsSettingsItem *item, int way)
{
    const TsSettingsItem *other = neighbour(outline, item, way);
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    TsXmlNode *element = own_element(edit, item);
    TsXmlNode *passed = other->own ? copy_of(edit, other->own) : element->parent->first;
    for (const TsXmlNode *at = other->own ? NULL : other->standard->parent->first;
         at && at != other->standard; at = at->next) {
        passed = passed->next;
    }
    ts_xml_move(edit->xml, way < 0 ? element : passed, element->parent, way < 0 ? passed : element);
    g_autofree char *label = g_strdup_printf(_("Move %s"), item->label);
    return finish_at(outline, edit, element, label);
}

void ts_settings_adopt(const TsSettingsOutline *outline, const TsSettingsItem *item)
{
    TsRewrite *edit = ts_rewrite_begin(outline->document);
    own_element(edit, item);
    g_autofree char *label = g_strdup_printf(_("Copy the Standard %s"), item->label);
    ts_rewrite_finish(edit, label);
}

bool ts_settings_symbol(const TsSettingsOutline *outline, const TsSettingsItem *item,
                        TsSymbol *symbol)
{
    static const char *const KINDS[] = {[TS_SYMBOL_VARIABLE] = "variable",
                                        [TS_SYMBOL_ACTION] = "action",
                                        [TS_SYMBOL_MATERIAL] = "material",
                                        [TS_SYMBOL_DIALOGUE] = "dialogue"};
    for (TsSymbolKind kind = 0; item->name && kind < TS_COUNT(KINDS); kind++) {
        if (ts_equal(KINDS[kind], item->section.schema.name)) {
            *symbol = (TsSymbol){kind, TS_DOCUMENT(outline->document)->path, item->name};
            return true;
        }
    }
    return false;
}
