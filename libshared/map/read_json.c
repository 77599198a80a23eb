/* Fills the model from a JSON tree, as the tables direct. What they do not describe stays in the
 * tree, where the writer finds it. */
#include "base/i18n.h"
#include "base/number.h"
#include "map/cell_data.h"
#include "map/elements.h"
#include "map/json_members.h"
#include "map/loader.h"

const TsJson *ts_json_member_source(const TsMember *member, const TsJson *object)
{
    const TsJson *value = ts_json_get(object, ts_json_name(member));
    const TsJson *other = member->alias ? ts_json_get(object, member->alias) : NULL;
    if (other && other->text && (*other->text || !value)) {
        return other;
    }
    return value && value->type != TS_JSON_NULL ? value : NULL;
}

const TsMember *ts_json_list_of(const TsMember *member)
{
    if (member->type == TS_MEMBER_PART && ts_element_is_wrapper(member->element)) {
        return member->element->members;
    }
    return member->type == TS_MEMBER_LIST ? member : NULL;
}

TsPropertyType ts_json_property_type(const TsJson *value)
{
    switch (value->type) {
    case TS_JSON_BOOL:
        return TS_PROPERTY_BOOL;
    case TS_JSON_NUMBER:
        return strpbrk(value->text, ".eE") ? TS_PROPERTY_FLOAT : TS_PROPERTY_INT;
    case TS_JSON_ARRAY:
        return TS_PROPERTY_LIST;
    case TS_JSON_OBJECT:
        return TS_PROPERTY_CLASS;
    default:
        return TS_PROPERTY_STRING;
    }
}

static bool refuse_form(TsLoader *loader, const TsJson *value, const char *name, const char *form)
{
    return ts_refuse(loader, value->line, _("\"%s\" must be %s"), name, form);
}

static bool read_object(TsLoader *loader, const TsElement *element, void *part,
                        const TsJson *object);

static const TsElement *kind_of(TsLoader *loader, const TsElement *element, const TsJson *item)
{
    if (!element->kinds) {
        return element;
    }
    const char *type = ts_json_text(item, "type");
    for (const TsElement *const *kind = element->kinds; *kind; kind++) {
        if (ts_equal((*kind)->json_type, type)) {
            return *kind;
        }
    }
    ts_report_add(loader->report, TS_ERROR, loader->file->path, item->line,
                  _("unknown layer type \"%s\""), type);
    return NULL;
}

static bool read_list(TsLoader *loader, const TsMember *list, void *part, const TsJson *array)
{
    if (array->type != TS_JSON_ARRAY) {
        return refuse_form(loader, array, array->key, _("an array of objects"));
    }
    for (const TsJson *item = array->first; item; item = item->next) {
        if (item->type != TS_JSON_OBJECT) {
            return refuse_form(loader, item, array->key, _("an array of objects"));
        }
        const TsElement *kind = kind_of(loader, list->element, item);
        void *inner = kind ? ts_loader_add(loader, list, kind, part, item->line) : NULL;
        if (!inner || !read_object(loader, kind, inner, item)) {
            return false;
        }
    }
    return true;
}

/* Properties */

static bool read_property_value(TsLoader *loader, TsProperty *property, const TsJson *value);

/* `types`, which may be NULL, has the names of their types under the same keys. */
static bool read_keyed_properties(TsLoader *loader, TsProperties *properties, const TsJson *object,
                                  const TsJson *types)
{
    const TsElement *element = &TS_PROPERTY_ELEMENT;
    for (const TsJson *value = object ? object->first : NULL; value; value = value->next) {
        TsProperty *property =
            ts_loader_add(loader, TS_PROPERTIES_ELEMENT.members, element, properties, value->line);
        if (!property) {
            return false;
        }
        property->name = value->key ? value->key : "";
        property->origin.node = value;
        property->origin.spelled = TS_JSON_KEYED;
        property->type = ts_json_property_type(value);
        const char *type = ts_json_text(types, property->name);
        if ((*type && !ts_loader_set(loader, ts_element_member(element, "type"), property, type,
                                     value->line)) ||
            !read_property_value(loader, property, value)) {
            return false;
        }
    }
    return true;
}

static bool read_property_value(TsLoader *loader, TsProperty *property, const TsJson *value)
{
    if (property->type == TS_PROPERTY_CLASS && value->type == TS_JSON_OBJECT) {
        return read_keyed_properties(loader, &property->members, value, NULL);
    }
    if (property->type == TS_PROPERTY_LIST && value->type == TS_JSON_ARRAY) {
        return read_list(loader, ts_element_member(&TS_PROPERTY_ELEMENT, "item"), property, value);
    }
    property->value = value->text ? value->text : "";
    return true;
}

/* The lists of old files */

static bool is_tile_list(const TsMember *member)
{
    return member->element == &TS_TILE_ELEMENT;
}

static bool has_object(const TsJson *owner, const char *key)
{
    const TsJson *value = ts_json_get(owner, key);
    return value && value->type == TS_JSON_OBJECT;
}

bool ts_json_is_old_list(const TsMember *member, const TsJson *owner)
{
    if (is_tile_list(member)) {
        return has_object(owner, "tiles") || has_object(owner, "tileproperties");
    }
    return member->element == &TS_PROPERTIES_ELEMENT && has_object(owner, "properties");
}

bool ts_json_is_old_companion(const TsMember *member, const char *key)
{
    if (is_tile_list(member)) {
        return ts_equal(key, "tileproperties") || ts_equal(key, "tilepropertytypes");
    }
    return ts_equal(key, "propertytypes");
}

/* The tile whose id is the key of `entry`, added if need be. */
static TsTile *keyed_tile(TsLoader *loader, const TsMember *member, TsTileset *tileset,
                          TsIndex *places, const TsJson *entry)
{
    TsTile wanted = {0};
    if (!ts_loader_set(loader, ts_element_member(member->element, "id"), &wanted, entry->key,
                       entry->line)) {
        return NULL;
    }
    const uint32_t *place = ts_index_find(places, (uint32_t)wanted.id);
    if (place) {
        return tileset->tiles.items[*place];
    }
    ts_index_set(places, (uint32_t)wanted.id, (uint32_t)tileset->tiles.count);
    TsTile *tile = ts_loader_add(loader, member, member->element, tileset, entry->line);
    if (tile) {
        tile->id = wanted.id;
    }
    return tile;
}

static bool read_old_tiles(TsLoader *loader, const TsMember *member, TsTileset *tileset,
                           const TsJson *owner)
{
    const TsJson *tiles = ts_json_member_source(member, owner);
    bool keyed = has_object(owner, "tiles");
    bool read = keyed || !tiles || read_list(loader, member, tileset, tiles);
    TsIndex places = {0};
    for (size_t i = 0; i < tileset->tiles.count; i++) {
        ts_index_set(&places, (uint32_t)tileset->tiles.items[i]->id, (uint32_t)i);
    }
    for (const TsJson *entry = keyed && tiles ? tiles->first : NULL; read && entry;
         entry = entry->next) {
        TsTile *tile = keyed_tile(loader, member, tileset, &places, entry);
        read = tile && read_object(loader, member->element, tile, entry);
    }
    const TsJson *types = ts_json_get(owner, "tilepropertytypes");
    const TsJson *entry =
        has_object(owner, "tileproperties") ? ts_json_get(owner, "tileproperties")->first : NULL;
    for (; read && entry; entry = entry->next) {
        TsTile *tile = keyed_tile(loader, member, tileset, &places, entry);
        read = tile && read_keyed_properties(loader, &tile->properties, entry,
                                             ts_json_get(types, entry->key));
    }
    ts_index_free(&places);
    return read;
}

bool ts_json_read_old_list(TsLoader *loader, const TsMember *member, void *part,
                           const TsJson *owner)
{
    if (is_tile_list(member)) {
        return read_old_tiles(loader, member, part, owner);
    }
    return read_keyed_properties(loader, ts_member_place(member, part),
                                 ts_json_get(owner, "properties"),
                                 ts_json_get(owner, "propertytypes"));
}

/* Other members */

static bool read_points(TsLoader *loader, TsPoints *points, const TsJson *array)
{
    size_t count = 0;
    for (const TsJson *point = array->first; point; point = point->next) {
        count++;
    }
    TsVec *items = ts_loader_take(loader, count, sizeof *items, array->line);
    *points = (TsPoints){items, count};
    bool valid = array->type == TS_JSON_ARRAY;
    for (const TsJson *point = array->first; items && valid && point; point = point->next) {
        valid = ts_json_point(point, items++);
    }
    return items &&
           (valid || refuse_form(loader, array, array->key, _("an array of points with x and y")));
}

bool ts_json_point(const TsJson *object, TsVec *point)
{
    return ts_parse_number(ts_json_text(object, "x"), &point->x) &&
           ts_parse_number(ts_json_text(object, "y"), &point->y);
}

static bool read_strings(TsLoader *loader, void *list, const TsJson *array)
{
    bool valid = array->type == TS_JSON_ARRAY;
    for (const TsJson *item = array->first; valid && item; item = item->next) {
        valid = item->text != NULL;
        if (valid && !ts_loader_append(loader, list, item->text, item->line)) {
            return false;
        }
    }
    return valid || refuse_form(loader, array, array->key, _("an array of strings"));
}

static bool read_cells(TsLoader *loader, TsCellBlock *block, const TsJson *value)
{
    bool array = value->type == TS_JSON_INTEGERS || value->type == TS_JSON_ARRAY;
    if (!array && value->type != TS_JSON_STRING) {
        return refuse_form(loader, value, value->key, _("an array of numbers, or a string"));
    }
    block->text = array ? ts_json_inside(value) : ts_slice(value->text);
    block->origin.line = value->line;
    return true;
}

static bool read_value(TsLoader *loader, const TsMember *member, void *part, const TsJson *value)
{
    if (member->type == TS_MEMBER_PROPERTY_VALUE) {
        return read_property_value(loader, part, value);
    }
    if (member->type > TS_MEMBER_POINTS &&
        (value->type == TS_JSON_INTEGERS || value->type == TS_JSON_ARRAY)) {
        const char *numbers = ts_loader_keep(loader, ts_json_inside(value), value->line);
        return numbers && ts_loader_set(loader, member, part, numbers, value->line);
    }
    return value->text ? ts_loader_set(loader, member, part, value->text, value->line)
                       : refuse_form(loader, value, value->key, _("a single value"));
}

static bool read_part(TsLoader *loader, const TsMember *member, void *part, const TsJson *value)
{
    const TsElement *element = member->element;
    void *inner = ts_loader_open(loader, member, part, value->line);
    if (!inner || !element->count) {
        return inner != NULL;
    }
    if (element->members->type == TS_MEMBER_POINTS) {
        return read_points(loader, ts_member_place(element->members, inner), value);
    }
    if (ts_element_is_wrapper(element)) {
        return read_list(loader, element->members, inner, value);
    }
    return value->type == TS_JSON_OBJECT ? read_object(loader, element, inner, value)
                                         : refuse_form(loader, value, value->key, _("an object"));
}

static bool read_member(TsLoader *loader, const TsMember *member, void *part, const TsJson *value)
{
    switch (member->type) {
    case TS_MEMBER_PART:
    case TS_MEMBER_SHAPE:
        return read_part(loader, member, part, value);
    case TS_MEMBER_LIST:
        return read_list(loader, member, part, value);
    case TS_MEMBER_CELLS:
        return read_cells(loader, ts_member_place(member, part), value);
    case TS_MEMBER_STRINGS:
        return read_strings(loader, ts_member_place(member, part), value);
    case TS_MEMBER_TAG:
        return true;
    default:
        return read_value(loader, member, part, value);
    }
}

/* Of shapes only the first counts, and `"ellipse": false` is none. */
static bool is_passed_over(const TsMember *member, const void *part, const TsJson *value)
{
    return member->type == TS_MEMBER_SHAPE &&
           (((const TsObject *)part)->shape != TS_OBJECT_RECTANGLE ||
            ts_equal(value->text, "false"));
}

/* Members are read in the table's order, so a property's type is known before its value. */
static bool read_object(TsLoader *loader, const TsElement *element, void *part,
                        const TsJson *object)
{
    TsOrigin origin = {.line = object->line, .node = object};
    bool read = true;
    for (size_t i = 0; read && i < element->count; i++) {
        const TsMember *member = &element->members[i];
        const TsJson *value =
            member->flags & TS_JSON_FLAT ? object : ts_json_member_source(member, object);
        if (member->flags & TS_XML_ONLY) {
            continue;
        }
        if (ts_json_is_old_list(member, object)) {
            read = ts_json_read_old_list(loader, member, part, object);
        } else if (value && !is_passed_over(member, part, value)) {
            read = read_member(loader, member, part, value);
            origin.spelled |= ts_member_bit(element, member);
        }
    }
    return read && ts_loader_finish(loader, element, part, origin);
}

bool ts_read_json(TsLoader *loader, const TsElement *element, void *root)
{
    return read_object(loader, element, root, loader->file->json->root);
}
