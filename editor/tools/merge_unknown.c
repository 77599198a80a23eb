/* Merges the attributes, elements and keys that the model does not hold. They live only in the tree
 * that a file was read from, so theirs are put into our tree, where the writer finds them. */
#include "base/json.h"
#include "editor/tools/merge_parts.h"
#include "map/json_members.h"
#include "map/xml_members.h"

/* The element or object that a part was read from. At most one is set. */
typedef struct Source {
    TsXmlNode *xml;
    TsJson *json;
} Source;

typedef struct Unknown {
    const char *name;
    uint64_t key, digest;
    const char *attribute; /* its value; otherwise it is `child` */
    Source child;
} Unknown;

typedef TS_ARRAY(Unknown) Unknowns;

static Source source_of(const TsMerge *merge, const void *part)
{
    const TsOrigin *origin = part;
    for (TsMergeSide side = 0; part && origin->node && side < TS_MERGE_SIDES; side++) {
        const TsTiledFile *file = merge->maps[side]->file;
        if (origin->file == file->path && file->xml) {
            return (Source){.xml = ts_merge_writable(origin->node)};
        }
        if (origin->file == file->path && origin->spelled != TS_JSON_KEYED) {
            return (Source){.json = ts_merge_writable(origin->node)};
        }
    }
    return (Source){0};
}

/* Listing */

static uint64_t digest_xml(const TsXmlNode *node)
{
    uint64_t digest = ts_hash_text(TS_HASH_SEED, node->name);
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        digest += ts_hash_text(ts_hash_text(TS_HASH_SEED, node->attributes[i].name),
                               node->attributes[i].value);
    }
    for (const TsXmlNode *child = node->first; child; child = child->next) {
        digest = ts_hash_integer(digest, digest_xml(child));
    }
    return ts_slice_is_blank(node->text) ? digest
                                         : ts_hash_bytes(digest, node->text.data, node->text.size);
}

static uint64_t digest_json(const TsJson *value)
{
    uint64_t digest = ts_hash_text(TS_HASH_SEED + value->type, value->key ? value->key : "");
    for (const TsJson *child = value->first; child; child = child->next) {
        digest = ts_hash_integer(digest, digest_json(child));
    }
    for (size_t i = 0; value->type == TS_JSON_INTEGERS && i < value->spelling.size; i++) {
        char byte = value->spelling.data[i];
        digest = ts_is_space(byte) ? digest : ts_hash_integer(digest, (uint8_t)byte);
    }
    return value->text ? ts_hash_text(digest, value->text) : digest;
}

/* A word from a later Tiled, or a bad colour, is in the source alone too. */
static bool may_be_unknown(const TsMember *member)
{
    return member->type == TS_MEMBER_WORD || member->type == TS_MEMBER_COLOR;
}

static bool is_understood(const TsMember *member, const char *text)
{
    TsMemberValue value;
    return !may_be_unknown(member) || !text || ts_value_parse(member, text, NULL, &value);
}

const char *ts_merge_unknown_word(const TsMerge *merge, const TsMember *member, const void *part)
{
    Source source = source_of(merge, may_be_unknown(member) ? part : NULL);
    const char *text =
        source.xml ? ts_xml_get(source.xml, member->name) : ts_json_text(source.json, member->name);
    return is_understood(member, text) ? NULL : text;
}

static bool holds_cells(const TsElement *element)
{
    const TsMember *content = ts_xml_content_member(element);
    return content && content->type == TS_MEMBER_CELLS;
}

/* Of a child that a part has once, the model holds only the first. */
static bool is_repeat(const struct TsXmlMeaning *meaning, const TsXmlNode *child)
{
    return !ts_json_list_of(meaning->child) && ts_xml_child(child->parent, child->name) != child;
}

/* Elements of one name are told apart by their order. */
static void list_xml(const TsElement *element, TsXmlNode *node, Unknowns *unknowns)
{
    struct TsXmlMeaning meaning;
    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const TsXmlAttribute *attribute = &node->attributes[i];
        ts_xml_find_meaning(&meaning, element, attribute->name);
        if (!meaning.attribute || !is_understood(meaning.attribute, attribute->value)) {
            ts_array_push(unknowns, (Unknown){attribute->name, ts_hash_text(0, attribute->name),
                                              ts_hash_text(TS_HASH_SEED, attribute->value),
                                              attribute->value});
        }
    }
    TsIndex counts = {0};
    for (TsXmlNode *child = node->first; child; child = child->next) {
        if (holds_cells(element) && ts_equal(child->name, "tile")) {
            continue;
        }
        ts_xml_find_meaning(&meaning, element, child->name);
        if (!meaning.child || is_repeat(&meaning, child)) {
            uint64_t name = ts_hash_text(TS_HASH_SEED, child->name);
            const uint32_t *earlier = ts_index_find(&counts, name);
            uint32_t count = earlier ? *earlier + 1 : 1;
            ts_index_set(&counts, name, count);
            ts_array_push(unknowns, (Unknown){child->name, ts_hash_integer(name, count),
                                              digest_xml(child), .child.xml = child});
        }
    }
    ts_index_free(&counts);
}

static bool knows_key(const TsElement *element, const TsJson *child)
{
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (member->flags & TS_JSON_FLAT && knows_key(member->element, child)) {
            return true;
        }
        if (ts_json_is_key(member) &&
            (ts_equal(child->key, ts_json_name(member)) || ts_equal(child->key, member->alias))) {
            return is_understood(member, child->text);
        }
        if (ts_json_list_of(member) && ts_json_is_old_companion(member, child->key)) {
            return true;
        }
    }
    return false;
}

static Unknowns list_unknowns(const TsElement *element, Source source)
{
    Unknowns unknowns = {0};
    if (source.xml) {
        list_xml(element, source.xml, &unknowns);
    }
    for (TsJson *child = source.json ? source.json->first : NULL; child; child = child->next) {
        if (child->key && !knows_key(element, child)) {
            ts_array_push(&unknowns, (Unknown){child->key, ts_hash_text(0, child->key),
                                               digest_json(child), .child.json = child});
        }
    }
    return unknowns;
}

/* The source of a child that is no item of a list, such as <data> or <polygon>. */
static Source inner_source(const TsMember *member, Source source)
{
    if (member->type != TS_MEMBER_PART && member->type != TS_MEMBER_SHAPE) {
        return (Source){0};
    }
    const TsJson *value =
        source.json && ts_json_is_key(member) ? ts_json_member_source(member, source.json) : NULL;
    bool is_object = value && value->type == TS_JSON_OBJECT && member->element->size;
    return (Source){source.xml ? ts_xml_child(source.xml, member->name) : NULL,
                    is_object ? ts_merge_writable(value) : NULL};
}

/* A part may have several <properties>. */
static Source next_wrapper(const TsMember *member, Source inner)
{
    TsXmlNode *next = inner.xml && ts_json_list_of(member) ? inner.xml->next : NULL;
    while (next && !ts_equal(next->name, member->name)) {
        next = next->next;
    }
    return (Source){next};
}

static uint64_t digest_source(const TsElement *element, Source source)
{
    if (!source.xml && !source.json) {
        return 0;
    }
    uint64_t digest = 0;
    Unknowns unknowns = list_unknowns(element, source);
    for (size_t i = 0; i < unknowns.count; i++) {
        digest += ts_hash_integer(unknowns.items[i].key, unknowns.items[i].digest);
    }
    ts_array_free(&unknowns);
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        Source inner = inner_source(member, source);
        for (uint64_t weight = 1; inner.xml || inner.json; weight += 2) {
            digest += weight * digest_source(member->element, inner);
            inner = next_wrapper(member, inner);
        }
    }
    return digest;
}

/* The attributes of <data> are left out, since they merge as those of any part do. */
static void list_at(const TsElement *element, Source source, TsCellUnknown place,
                    TsCellUnknowns *found)
{
    bool is_data = ts_equal(element->name, "data");
    uint64_t seed = ts_hash_text(ts_index_key(place.at.x, place.at.y), element->name);
    Unknowns unknowns = list_unknowns(element, source);
    for (size_t i = 0; i < unknowns.count; i++) {
        place.key = ts_hash_integer(seed, unknowns.items[i].key);
        place.digest = unknowns.items[i].digest;
        if (!is_data || !unknowns.items[i].attribute) {
            ts_array_push(found, place);
        }
    }
    ts_array_free(&unknowns);
}

static void list_block(const TsElement *element, TsCellBlock *block, TsCellUnknowns *found)
{
    static const TsMember GID[] = {{"gid", TS_MEMBER_GID}};
    static const TsElement CELL = {"tile", TS_MEMBERS(GID)};
    TsRect rect = block->rect;
    Source source = {ts_merge_writable(block->xml),
                     block->xml ? NULL : ts_merge_writable(block->origin.node)};
    list_at(element, source, (TsCellUnknown){.at = {rect.x, rect.y}, .block = block}, found);
    int32_t index = 0;
    for (TsXmlNode *tile = source.xml ? source.xml->first : NULL; tile; tile = tile->next) {
        if (rect.width && ts_equal(tile->name, "tile")) {
            TsCell at = {rect.x + index % rect.width, rect.y + index / rect.width};
            list_at(&CELL, (Source){tile}, (TsCellUnknown){.at = at, block, tile}, found);
            index++;
        }
    }
}

TsCellUnknowns ts_merge_cell_unknowns(const TsLayer *layer)
{
    TsCellUnknowns found = {0};
    TsCellData *stored = layer ? layer->stored : NULL;
    if (stored) {
        const TsElement *data =
            ts_element_member(ts_element_of(&TS_LAYER_ELEMENT, layer), "data")->element;
        list_block(data, &stored->whole, &found);
        for (size_t i = 0; i < stored->chunks.count; i++) {
            list_block(ts_element_member(data, "chunk")->element, stored->chunks.items[i], &found);
        }
    }
    return found;
}

static const TsJson *points_source(const TsMerge *merge, const TsObject *object)
{
    const char *key = object->shape == TS_OBJECT_POLYGON ? "polygon" : "polyline";
    bool has_points = object->shape == TS_OBJECT_POLYGON || object->shape == TS_OBJECT_POLYLINE;
    const TsJson *source = has_points ? source_of(merge, object).json : NULL;
    return source ? ts_json_get(source, key) : NULL;
}

uint64_t ts_merge_digest_points(const TsMerge *merge, const TsObject *object)
{
    const TsJson *points = points_source(merge, object);
    uint64_t digest = 0;
    uint64_t place = TS_HASH_SEED;
    for (const TsJson *point = points ? points->first : NULL; point; point = point->next, place++) {
        for (const TsJson *child = point->first; child; child = child->next) {
            if (!ts_equal(child->key, "x") && !ts_equal(child->key, "y")) {
                digest += ts_hash_integer(place, digest_json(child));
            }
        }
    }
    return digest;
}

uint64_t ts_merge_digest_unknown(TsMerge *merge, const TsElement *element, const void *part)
{
    uint64_t digest = digest_source(element, source_of(merge, part));
    digest += element == &TS_OBJECT_ELEMENT ? ts_merge_digest_points(merge, part) : 0;
    bool has_cells = element == TS_LAYER_ELEMENT.kinds[TS_LAYER_TILES];
    TsCellUnknowns unknowns = ts_merge_cell_unknowns(has_cells ? part : NULL);
    for (size_t i = 0; i < unknowns.count; i++) {
        digest += ts_hash_integer(unknowns.items[i].key, unknowns.items[i].digest);
    }
    ts_array_free(&unknowns);
    return digest;
}

/* Editing our tree */

static void put_element(TsXml *xml, TsXmlNode *parent, TsXmlNode *old, const TsXmlNode *model)
{
    if (!model) {
        ts_xml_remove(xml, old);
        return;
    }
    TsXmlNode *node = old ? old : ts_xml_add(xml, parent, NULL, model->name);
    TsXmlNode place = *node;
    *node = *model;
    node->parent = parent;
    node->next = place.next;
    node->lead = place.lead;
}

static void remove_key(TsJson *object, const char *key)
{
    TsJson **link = &object->first;
    while (*link && !ts_equal((*link)->key, key)) {
        link = &(*link)->next;
    }
    if (*link && (*link)->next && link == &object->first) {
        (*link)->next->lead = (*link)->lead;
    }
    *link = *link ? (*link)->next : NULL;
}

/* In alphabetical order, as Tiled has them, but never first: that key is spaced differently. */
static void put_key(TsMerge *merge, TsJson *object, const TsJson *model)
{
    TsJson *old = ts_merge_writable(ts_json_get(object, model->key));
    if (old) {
        old->type = model->type;
        old->text = model->text;
        old->first = model->first;
        old->spelling = model->spelling;
        return;
    }
    TsJson *copy = ts_arena_copy(&merge->arena, model, 1, sizeof *copy);
    TsJson *before = object->first;
    while (before && before->next && strcmp(before->next->key, model->key) < 0) {
        before = before->next;
    }
    copy->next = before ? before->next : NULL;
    copy->trail = (TsSlice){0};
    if (before) {
        copy->lead = (before->next ? before->next : before)->lead;
        before->trail = copy->trail;
    }
    *(before ? &before->next : &object->first) = copy;
}

void ts_merge_unspell(TsMerge *merge, void *part, const char *name)
{
    Source source = source_of(merge, part);
    if (source.xml) {
        ts_xml_set(merge->maps[TS_OURS]->file->xml, source.xml, name, NULL);
    } else if (source.json) {
        remove_key(source.json, name);
    }
}

bool ts_merge_take_points(TsMerge *merge, const TsObject *ours, const TsObject *theirs)
{
    TsJson *target = source_of(merge, ours).json;
    const TsJson *points = points_source(merge, theirs);
    bool brings_keys = ts_merge_digest_points(merge, theirs) != 0;
    if (target && points && (brings_keys || ts_merge_digest_points(merge, ours))) {
        put_key(merge, target, points);
    }
    return target || !brings_keys;
}

/* Merging */

/* An empty one when there is none. */
static Unknown find_unknown(const Unknowns *unknowns, uint64_t key)
{
    for (size_t i = 0; i < unknowns->count; i++) {
        if (unknowns->items[i].key == key) {
            return unknowns->items[i];
        }
    }
    return (Unknown){0};
}

static void take_unknown(TsMerge *merge, Source target, Unknown ours, Unknown theirs)
{
    TsXml *xml = merge->maps[TS_OURS]->file->xml;
    const char *name = theirs.name ? theirs.name : ours.name;
    if (target.json && theirs.child.json) {
        put_key(merge, target.json, theirs.child.json);
    } else if (target.json) {
        remove_key(target.json, name);
    } else if (ours.attribute || theirs.attribute) {
        ts_xml_set(xml, target.xml, name, theirs.attribute);
    } else {
        put_element(xml, target.xml, ours.child.xml, theirs.child.xml);
    }
}

/* An element cannot stand in a text, such as that of encoded cells. */
static bool has_place(const TsMerge *merge, Source target, Unknown theirs)
{
    if (theirs.name && !merge->same_spelling) {
        return false;
    }
    return target.json ||
           (target.xml && (!theirs.child.xml || ts_slice_is_blank(target.xml->text)));
}

static void merge_one(TsMerge *merge, Source target, const Unknowns *lists, Unknown which,
                      TsMergeSpot spot)
{
    Unknown ours = find_unknown(&lists[TS_OURS], which.key);
    Unknown theirs = find_unknown(&lists[TS_THEIRS], which.key);
    TsVerdict verdict = ts_merge_verdict(find_unknown(&lists[TS_BASE], which.key).digest,
                                         ours.digest, theirs.digest);
    if (verdict == TS_BOTH_CHANGED) {
        ts_merge_conflict(merge, spot, _("both sides changed %s"), which.name);
    } else if (verdict == TS_TAKE_THEIRS && has_place(merge, target, theirs)) {
        take_unknown(merge, target, ours, theirs);
    } else if (verdict == TS_TAKE_THEIRS) {
        ts_merge_conflict(merge, spot, _("their change to \"%s\" has no place in our file"),
                          which.name);
    }
}

static void merge_sources(TsMerge *merge, const TsElement *element, const Source *sources,
                          TsMergeSpot spot);

static void merge_inner(TsMerge *merge, const TsMember *member, const Source *sources,
                        TsMergeSpot spot)
{
    Source inner[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        inner[side] = inner_source(member, sources[side]);
    }
    do {
        merge_sources(merge, member->element, inner, spot);
        for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
            inner[side] = next_wrapper(member, inner[side]);
        }
    } while (inner[TS_BASE].xml || inner[TS_THEIRS].xml);
}

static void merge_sources(TsMerge *merge, const TsElement *element, const Source *sources,
                          TsMergeSpot spot)
{
    if (digest_source(element, sources[TS_BASE]) == digest_source(element, sources[TS_THEIRS])) {
        return;
    }
    Unknowns lists[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        lists[side] = list_unknowns(element, sources[side]);
    }
    for (size_t i = 0; i < lists[TS_THEIRS].count; i++) {
        merge_one(merge, sources[TS_OURS], lists, lists[TS_THEIRS].items[i], spot);
    }
    /* What they lack may only have been lost in a change of format, which we have not made. */
    for (size_t i = 0; merge->same_format && i < lists[TS_BASE].count; i++) {
        if (!find_unknown(&lists[TS_THEIRS], lists[TS_BASE].items[i].key).name) {
            merge_one(merge, sources[TS_OURS], lists, lists[TS_BASE].items[i], spot);
        }
    }
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        ts_array_free(&lists[side]);
    }
    for (size_t i = 0; i < element->count; i++) {
        merge_inner(merge, &element->members[i], sources, spot);
    }
}

void ts_merge_unknown(TsMerge *merge, const TsElement *element, void *const parts[TS_MERGE_SIDES],
                      TsMergeSpot spot)
{
    Source sources[TS_MERGE_SIDES];
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        sources[side] = source_of(merge, parts[side]);
    }
    merge_sources(merge, element, sources, spot);
}
