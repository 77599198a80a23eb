#include "editor/document/settings_outline.h"

#include "base/i18n.h"
#include "base/path.h"
#include "sim/tables/tables.h"

static const TsSettingsTopic TOPICS[] = {
    {"game",
     N_("Game"),
     N_("What the game is called, where it starts, and how large its picture is."),
     {{"game", N_("Game")}, {"display", N_("Display")}, {"limits", N_("Limits")}}},
    {"camera",
     N_("Camera"),
     N_("How the view follows the players. A map’s properties camera.FIELD change it there."),
     {{"camera", N_("Camera")}}},
    {"variables", N_("Variables"),
     N_("Values of the whole game, of each map or of each player, such as lives or a score. An "
        "entity’s own are declared in its prefab."),
     .lists = {"variable"}},
    {"input",
     N_("Input"),
     N_("Keys and buttons press actions, which brains and movers obey. A combo makes an action of "
        "several presses, and a macro plays several for one."),
     {{"input", N_("Sticks and Aiming")}},
     {"action", "combo", "macro"}},
    {"materials", N_("Materials"), N_("What tiles and shapes are made of."), .lists = {"material"}},
    {"sounds",
     N_("Sounds"),
     N_("The balance of the buses. Add a sound to give one recording its own volume, pitch or "
        "variants."),
     {{"audio", N_("Buses")}},
     {"sound"}},
    {"theme",
     N_("Theme"),
     N_("How menus, dialogue and the HUD look and sound."),
     {{"theme", N_("Theme")}},
     .has_picture = true},
    {"hud", N_("HUD"),
     N_("What is shown over the game. Click a widget in the picture, or drag it. The values there "
        "are samples."),
     .has_picture = true},
    {"screens", N_("Screens"), N_("The screens around the game. Each can hold what the HUD holds."),
     .lists = {"screen"}, .has_picture = true},
    {"scores",
     N_("High Scores"),
     N_("There is a table of high scores once it has a value to rank."),
     {{"scores", N_("High Scores")}}},
    {"dialogues", N_("Dialogue"),
     N_("Conversations, which signs, triggers and brains start by their names."),
     .lists = {"dialogue"}},
    {"languages", N_("Languages"),
     N_("The first language is the one that the game is written in. Fonts supply the letters that "
        "the theme’s font lacks."),
     .lists = {"language", "font"}},
};

TsSection ts_settings_section(const char *name)
{
    for (const TsSection *const *section = TS_PROJECT_SECTIONS; *section; section++) {
        if (ts_equal((*section)->schema.name, name)) {
            return **section;
        }
    }
    const TsSection of_simulation[] = {{TS_CAMERA_KIND.schema, TS_SECTION_SINGLE},
                                       {TS_VARIABLE_SCHEMA, TS_SECTION_NAMED, 0, INT_MAX},
                                       {TS_DIALOGUE_SCHEMA, TS_SECTION_NAMED, 0, INT_MAX}};
    for (size_t i = 0; i < TS_COUNT(of_simulation); i++) {
        if (ts_equal(of_simulation[i].schema.name, name)) {
            return of_simulation[i];
        }
    }
    return (TsSection){0};
}

bool ts_settings_match(const TsXmlNode *element, const TsSection *section, const char *name)
{
    const char *own = ts_xml_get(element, "name");
    /* The simulation's names are exact, and they have no place in the project's struct. */
    return ts_equal(element->name, section->schema.name) &&
           (!name ||
            (section->offset ? ts_is_word(own ? own : "", name) : ts_equal(own ? own : "", name)));
}

static const TsXmlNode *last_match(const TsXmlNode *root, const TsSection *section,
                                   const char *name)
{
    const TsXmlNode *last = NULL;
    for (const TsXmlNode *child = root->first; child; child = child->next) {
        last = ts_settings_match(child, section, name) ? child : last;
    }
    return last;
}

static const char *keep(TsSettingsOutline *outline, char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    g_free(text);
    return ts_arena_strdup(&outline->arena, g_strdelimit(valid, "\r\n", ' '));
}

/* The first text that it sets tells most about it. */
static const char *gist_of(TsSettingsOutline *outline, const TsSettingsItem *item)
{
    const TsSchema *schema = &item->section.schema;
    for (size_t i = 0; i < schema->field_count; i++) {
        const TsField *field = &schema->fields[i];
        const char *text = item->own ? ts_xml_get(item->own, field->name) : NULL;
        text = text || !item->standard ? text : ts_xml_get(item->standard, field->name);
        if (text && field->type == TS_FIELD_TEXT &&
            (item->name ? field->referent == TS_REFERS_TO_CONTROLS : !field->choices)) {
            return keep(outline, g_strdup(ts_field_is_path(field) ? ts_path_name(text) : text));
        }
    }
    return "";
}

static void add_children(TsSettingsOutline *outline, const TsSettingsItem *parent);

static void add_item(TsSettingsOutline *outline, TsSettingsItem model)
{
    TsSettingsItem *item = ts_arena_copy(&outline->arena, &model, 1, sizeof model);
    for (size_t i = 0; item->section.children && item->section.children[i]; i++) {
        item->holds[i] = *item->section.children[i];
    }
    if (item->parent) {
        item->topic = item->parent->topic;
        item->depth = item->parent->depth + 1;
        item->label =
            keep(outline, g_strdup(item->name ? item->name : ts_term(item->section.schema.name)));
    }
    item->detail = item->parent ? gist_of(outline, item) : "";
    ts_array_push(&outline->items, item);
    if (item->section.children) {
        add_children(outline, item);
    }
}

/* A project's own children replace the standard ones. */
static void add_children(TsSettingsOutline *outline, const TsSettingsItem *parent)
{
    const TsXmlNode *holder = parent->own ? parent->own : parent->standard;
    int places[TS_MOST_SETTING_KINDS] = {0};
    int index = 0;
    for (const TsXmlNode *child = holder ? holder->first : NULL; child;
         child = child->next, index++) {
        for (size_t i = 0; i < TS_MOST_SETTING_KINDS; i++) {
            const TsSection *section = &parent->holds[i];
            if (ts_equal(section->schema.name, child->name)) {
                add_item(
                    outline,
                    (TsSettingsItem){
                        .parent = parent,
                        keep(outline, g_strdup_printf("%s/%d", parent->key, index)),
                        .section = *section,
                        .own = parent->own ? child : NULL,
                        parent->own ? NULL : child,
                        .place = places[section->offset == parent->holds[0].offset ? 0 : i]++});
            }
        }
    }
}

static bool is_listed(const TsSettingsOutline *outline, const TsXmlNode *element,
                      const TsSection *section)
{
    for (size_t i = outline->items.count; i-- > 0 && outline->items.items[i]->parent;) {
        const TsSettingsItem *item = outline->items.items[i];
        if (item->name && ts_equal(item->section.schema.name, element->name) &&
            ts_settings_match(element, section, item->name)) {
            return true;
        }
    }
    return false;
}

static void add_list(TsSettingsOutline *outline, const TsSettingsItem *topic,
                     const TsSection *section)
{
    const TsXmlNode *roots[] = {outline->project->standard_xml->root,
                                ts_design_document_element(outline->document, 0)};
    int place = 0;
    for (size_t i = 0; i < TS_COUNT(roots); i++) {
        for (const TsXmlNode *child = roots[i]->first; child; child = child->next) {
            if (!ts_equal(child->name, section->schema.name) ||
                is_listed(outline, child, section)) {
                continue;
            }
            TsSettingsItem item = {
                .parent = topic, .section = *section, .own = child, .place = place++};
            const char *name = ts_xml_get(child, "name");
            if (section->kind == TS_SECTION_NAMED) {
                item.name = ts_arena_strdup(&outline->arena, name ? name : "");
                item.standard = last_match(roots[0], section, item.name);
                item.own = last_match(roots[1], section, item.name);
            }
            g_autofree char *mark = item.name ? g_uri_escape_string(item.name, NULL, TRUE)
                                              : g_strdup_printf("%d", item.place);
            item.key = keep(outline, g_strdup_printf("%s/%s:%s", topic->key, child->name, mark));
            add_item(outline, item);
        }
    }
}

static void add_topic(TsSettingsOutline *outline, const TsSettingsTopic *topic)
{
    TsSettingsItem item = {topic, .key = topic->key, .label = _(topic->title)};
    if (ts_settings_section(topic->key).children) {
        item.section = ts_settings_section(topic->key);
        item.standard = last_match(outline->project->standard_xml->root, &item.section, NULL);
        item.own =
            last_match(ts_design_document_element(outline->document, 0), &item.section, NULL);
    }
    for (size_t i = 0; i < TS_COUNT(topic->lists) && topic->lists[i]; i++) {
        item.holds[i] = ts_settings_section(topic->lists[i]);
    }
    size_t index = outline->items.count;
    add_item(outline, item);
    for (size_t i = 0; i < TS_COUNT(topic->lists) && topic->lists[i]; i++) {
        add_list(outline, outline->items.items[index], &item.holds[i]);
    }
}

TsSettingsOutline *ts_settings_outline_new(TsWorkbench *workbench, TsDesignDocument *document)
{
    TsSettingsOutline *outline = g_new0(TsSettingsOutline, 1);
    outline->workbench = workbench;
    outline->document = document;
    outline->project = ts_project_share(ts_workbench_content(workbench)->project);
    for (size_t i = 0; i < TS_COUNT(TOPICS); i++) {
        add_topic(outline, &TOPICS[i]);
    }
    return outline;
}

void ts_settings_outline_free(TsSettingsOutline *outline)
{
    ts_project_free(outline->project);
    ts_array_free(&outline->items);
    ts_arena_free(&outline->arena);
    g_free(outline);
}

const TsSettingsItem *ts_settings_item(const TsSettingsOutline *outline, const char *key)
{
    const TsSettingsItem *nearest = outline->items.items[0];
    for (size_t i = 0; key && i < outline->items.count; i++) {
        const TsSettingsItem *item = outline->items.items[i];
        if (ts_starts_with(key, item->key) && strchr("/", key[strlen(item->key)])) {
            nearest = item;
        }
    }
    return nearest;
}

static bool shows(const TsSettingsItem *item, const TsXmlNode *element)
{
    bool is_top = element->parent && !element->parent->parent;
    for (size_t i = 0; is_top && !item->parent && i < TS_COUNT(item->topic->forms); i++) {
        if (ts_equal(item->topic->forms[i][0], element->name)) {
            return true;
        }
    }
    return item->own == element ||
           (is_top && item->name && ts_settings_match(element, &item->section, item->name));
}

const TsSettingsItem *ts_settings_item_of(const TsSettingsOutline *outline,
                                          const TsXmlNode *element)
{
    for (; element; element = element->parent) {
        for (size_t i = 0; i < outline->items.count; i++) {
            if (shows(outline->items.items[i], element)) {
                return outline->items.items[i];
            }
        }
    }
    return outline->items.items[0];
}
