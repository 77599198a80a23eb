/* Writes JSON. New values are laid out as Tiled lays them out: keys in alphabetical order, and four
 * spaces for each level. */
#include "base/i18n.h"
#include "base/number.h"
#include "map/cell_data.h"
#include "map/elements.h"
#include "map/json_members.h"
#include "map/loader.h"
#include "map/project.h"
#include "map/writer.h"

/* An array or object that is being written. */
typedef struct Container {
    TsWriter *writer;
    const TsJson *source; /* NULL unless it is of the same type */
    bool keyed;
    int depth;
    size_t count;
    const TsJson *usual; /* a child of the source whose spacing new ones take */
    TsSlice trail;       /* to write before the next comma */
} Container;

/* A member, with the part that it belongs to and the source's value for it. */
typedef struct Entry {
    const TsElement *element;
    const TsMember *member;
    const void *part;
    const TsJson *source;
    bool added;   /* it is to be written, though the source lacks it */
    bool pending; /* and it has not been written yet */
    bool old;     /* the source has it as a list of the old form */
    bool renewed; /* and it has changed, so it takes today's form */
} Entry;

typedef struct Entries {
    Entry items[TS_MOST_MEMBERS];
    size_t count;
} Entries;

static void append_break(const TsWriter *writer, TsBuffer *out, int depth)
{
    ts_buffer_puts(out, writer->newline);
    for (int i = 0; i < depth; i++) {
        ts_buffer_puts(out, "    ");
    }
}

static Container open_container(TsWriter *writer, const TsJson *source, bool keyed, int depth)
{
    source = source && source->type == (keyed ? TS_JSON_OBJECT : TS_JSON_ARRAY) ? source : NULL;
    const TsJson *usual = source ? source->first : NULL;
    ts_writer_reach(writer, depth);
    ts_buffer_putc(writer->out, keyed ? '{' : '[');
    return (Container){writer, source, keyed, depth,
                       .usual = usual && usual->next ? usual->next : usual};
}

/* Starts a child: the source's `child`, or with NULL a new one, under `key` in an object. */
static void begin_child(Container *container, const TsJson *child, const char *key, bool is_object)
{
    TsBuffer *out = container->writer->out;
    bool first = !container->count++;
    ts_slice_append(out, container->trail);
    ts_buffer_puts(out, first ? "" : ",");
    container->trail = child ? child->trail : (TsSlice){0};
    const TsJson *spacing = container->usual;
    if (spacing && first) {
        spacing = container->source->first;
    } else if (spacing && child && child != container->source->first) {
        spacing = child;
    }
    if (spacing) {
        ts_slice_append(out, spacing->lead);
    } else if (container->keyed) {
        if (!first || container->depth) {
            append_break(container->writer, out, container->depth);
        }
        ts_buffer_putc(out, ' ');
    } else {
        ts_buffer_puts(out, first ? "" : " ");
    }
    if (child && container->keyed && ts_equal(child->key, key)) {
        ts_slice_append(out, child->label);
        return;
    }
    if (container->keyed) {
        ts_json_append_string(out, key);
        ts_buffer_putc(out, ':');
    }
    if (is_object && (container->keyed || !spacing)) {
        append_break(container->writer, out, container->depth + 1);
    }
}

static void close_container(const Container *container)
{
    TsBuffer *out = container->writer->out;
    const TsJson *source = container->source;
    if (source && (source->first != NULL) == (container->count > 0)) {
        TsSlice inside = ts_json_inside(source);
        size_t content = ts_slice_trim_end(inside).size;
        ts_buffer_append(out, inside.data + content, inside.size - content);
    } else if (container->keyed) {
        append_break(container->writer, out, container->depth);
    }
    ts_buffer_putc(out, container->keyed ? '}' : ']');
}

static void keep_child(Container *container, const TsJson *child)
{
    begin_child(container, child, child->key, false);
    ts_slice_append(container->writer->out, child->spelling);
}

static void write_object(TsWriter *writer, const TsElement *element, const void *part,
                         const TsJson *source, int depth);

/* The value that a part was read from, if it had the form that is wanted now. */
static const TsJson *source_of(const TsWriter *writer, const void *part, bool keyed)
{
    bool was_keyed = ((const TsOrigin *)part)->spelled == TS_JSON_KEYED;
    const TsJson *source = ts_writer_source(writer, part);
    return source && was_keyed == keyed && (source->key != NULL) == keyed ? source : NULL;
}

static void write_list(TsWriter *writer, const TsMember *member, const void *part,
                       const TsJson *source, int depth)
{
    TsPartList list = ts_member_list(member, part);
    Container array = open_container(writer, source, false, depth);
    for (size_t i = 0; i < list.count; i++) {
        const TsJson *item = source_of(writer, list.items[i], false);
        begin_child(&array, item, NULL, true);
        write_object(writer, ts_element_of(member->element, list.items[i]), list.items[i], item,
                     depth + 1);
    }
    close_container(&array);
}

/* Properties */

/* Text that is not the number or boolean that its type promises stays text. */
static void write_typed(TsBuffer *out, TsPropertyType type, const char *text)
{
    bool truth = false;
    int64_t whole = 0;
    double number = 0;
    bool numeric =
        type == TS_PROPERTY_INT || type == TS_PROPERTY_FLOAT || type == TS_PROPERTY_OBJECT;
    if (type == TS_PROPERTY_BOOL && ts_parse_bool(text, &truth)) {
        ts_buffer_puts(out, truth ? "true" : "false");
    } else if (numeric && ts_parse_integer(text, &whole)) {
        ts_buffer_puts(out, ts_integer_text(whole).text);
    } else if (numeric && ts_parse_number(text, &number)) {
        ts_buffer_puts(out, ts_number_text(number).text);
    } else {
        ts_json_append_string(out, text);
    }
}

static void note_lost_type(TsWriter *writer, const TsProperty *property, const TsProperty *member)
{
    bool needs_class = *member->custom_type ||
                       (member->type >= TS_PROPERTY_COLOR && member->type <= TS_PROPERTY_OBJECT);
    if (needs_class && !writer->untyped &&
        !ts_tiled_project_type(writer->file->project, property->custom_type)) {
        writer->untyped = member;
    }
}

static void write_property_value(TsWriter *writer, const TsProperty *property, const TsJson *source,
                                 int depth)
{
    const TsElement *element = &TS_PROPERTY_ELEMENT;
    TsMemberValue room;
    const char *text = *(const char *const *)ts_writer_value(
        writer, ts_element_member(element, "value"), property, &room);
    bool nests = property->type >= TS_PROPERTY_CLASS;
    bool nested = source && ts_json_property_type(source) == property->type && nests;
    bool same_text = source && (source->text ? ts_equal(source->text, text) : !*text);
    if (same_text && !nested && !property->members.count) {
        ts_slice_append(writer->out, source->spelling);
    } else if (property->type == TS_PROPERTY_LIST) {
        write_list(writer, ts_element_member(element, "item"), property, source, depth);
    } else if (property->type == TS_PROPERTY_CLASS) {
        Container object = open_container(writer, source, true, depth);
        for (size_t i = 0; i < property->members.count; i++) {
            const TsProperty *member = property->members.items[i];
            const TsJson *value = source_of(writer, member, true);
            note_lost_type(writer, property, member);
            begin_child(&object, value, member->name, member->type == TS_PROPERTY_CLASS);
            write_property_value(writer, member, value, depth + 1);
        }
        close_container(&object);
    } else {
        write_typed(writer->out, property->type, text);
    }
}

/* Other members */

static bool has_points(const TsJson *array, const TsPoints *points)
{
    const TsJson *item = array->first;
    size_t same = 0;
    for (TsVec point; item && same < points->count; item = item->next, same++) {
        if (!ts_json_point(item, &point) ||
            !ts_vec_is_zero(ts_vec_sub(point, points->items[same]))) {
            return false;
        }
    }
    return !item && same == points->count;
}

static void write_points(TsWriter *writer, const TsPoints *points, const TsJson *source, int depth)
{
    if (source && has_points(source, points)) {
        ts_slice_append(writer->out, source->spelling);
        return;
    }
    Container array = open_container(writer, NULL, false, depth);
    for (size_t i = 0; i < points->count; i++) {
        begin_child(&array, NULL, NULL, true);
        Container point = open_container(writer, NULL, true, depth + 1);
        begin_child(&point, NULL, "x", false);
        ts_buffer_puts(writer->out, ts_number_text(points->items[i].x).text);
        begin_child(&point, NULL, "y", false);
        ts_buffer_puts(writer->out, ts_number_text(points->items[i].y).text);
        close_container(&point);
    }
    close_container(&array);
}

static void write_strings(TsWriter *writer, TsPartList list, const TsJson *source, int depth)
{
    Container array = open_container(writer, source, false, depth);
    const TsJson *item = source ? source->first : NULL;
    for (size_t i = 0; i < list.count; i++, item = item ? item->next : NULL) {
        if (item && ts_equal(item->text, list.items[i])) {
            keep_child(&array, item);
        } else {
            begin_child(&array, NULL, NULL, false);
            ts_json_append_string(writer->out, list.items[i]);
        }
    }
    close_container(&array);
}

static void write_cells(TsWriter *writer, const TsCellBlock *block, const TsJson *source, int depth)
{
    TsBuffer *out = writer->out;
    bool binary = block->layer->encoding >= TS_CELLS_BASE64;
    bool patchable = !binary && block->fits_source && source && source->type != TS_JSON_STRING;
    if (source && !patchable && (block->omitted || ts_cell_block_is_unchanged(writer, block))) {
        ts_slice_append(out, source->spelling);
        return;
    }
    ts_buffer_putc(out, binary ? '"' : '[');
    if (binary) {
        ts_cell_block_append_base64(writer, block, out);
    } else if (patchable) {
        ts_cell_block_patch(block, block->text, out);
    } else {
        ts_buffer_truncate(&writer->text, 0);
        ts_buffer_putc(&writer->text, ',');
        append_break(writer, &writer->text, depth);
        ts_cell_block_append_csv(block, (TsCellLayout){true, ts_buffer_text(&writer->text)}, out);
    }
    ts_buffer_putc(out, binary ? '"' : ']');
}

static bool is_spelled(TsWriter *writer, const Entry *entry)
{
    const TsJson *source = entry->source;
    const char *text = source->text;
    if (!text) {
        TsSlice numbers = ts_json_inside(source);
        text = ts_arena_strndup(&writer->scratch, numbers.data, numbers.size);
    }
    return ts_writer_is_spelled(writer, entry->element, entry->member, entry->part, text);
}

static void write_value(TsWriter *writer, const TsMember *member, const void *value)
{
    TsBuffer *out = writer->out;
    if (member->type == TS_MEMBER_BOOL) {
        ts_buffer_puts(out, *(const bool *)value ? "true" : "false");
    } else if (member->type < TS_MEMBER_BOOL) {
        ts_value_format(member, value, out);
    } else if (member->type > TS_MEMBER_POINTS) {
        for (int i = 0; i < (member->type == TS_MEMBER_CORNERS ? 4 : 8); i++) {
            ts_buffer_printf(out, "%s%d", i ? ", " : "[", (int)((const int32_t *)value)[i]);
        }
        ts_buffer_putc(out, ']');
    } else {
        ts_buffer_truncate(&writer->text, 0);
        ts_value_format(member, value, &writer->text);
        ts_json_append_string(out, ts_buffer_text(&writer->text));
    }
}

static void write_part(TsWriter *writer, const Entry *entry, int depth)
{
    const TsElement *element = entry->member->element;
    const void *inner = ts_member_part(entry->member, entry->part);
    if (!element->count) {
        ts_slice_append(writer->out, entry->source && !ts_equal(entry->source->text, "false")
                                         ? entry->source->spelling
                                         : ts_slice("true"));
    } else if (element->members->type == TS_MEMBER_POINTS) {
        write_points(writer, ts_member_value(element->members, inner), entry->source, depth);
    } else if (ts_element_is_wrapper(element)) {
        write_list(writer, element->members, inner, entry->source, depth);
    } else {
        write_object(writer, element, inner, entry->source, depth);
    }
}

static void write_entry(TsWriter *writer, const Entry *entry, int depth)
{
    const TsMember *member = entry->member;
    TsMemberValue room;
    switch (member->type) {
    case TS_MEMBER_PART:
    case TS_MEMBER_SHAPE:
        write_part(writer, entry, depth);
        break;
    case TS_MEMBER_LIST:
        write_list(writer, member, entry->part, entry->source, depth);
        break;
    case TS_MEMBER_CELLS:
        write_cells(writer, ts_member_value(member, entry->part), entry->source, depth);
        break;
    case TS_MEMBER_STRINGS:
        write_strings(writer, ts_member_list(member, entry->part), entry->source, depth);
        break;
    case TS_MEMBER_TAG:
        ts_json_append_string(writer->out, entry->element->json_type);
        break;
    case TS_MEMBER_PROPERTY_VALUE:
        write_property_value(writer, entry->part, entry->source, depth);
        break;
    default:
        write_value(writer, member, ts_writer_value(writer, member, entry->part, &room));
    }
}

/* Objects */

/* Reads the list again, since the old form has no place for much of what a part can hold. */
static bool old_list_is_unchanged(const TsWriter *writer, const Entry *entry, const TsJson *owner)
{
    TsTiledFile *scratch =
        ts_tiled_new(writer->file->assets, writer->file->path, writer->file->kind);
    TsLoader loader = {.file = scratch};
    void *again = ts_part_new(scratch, entry->element);
    bool same = ts_json_read_old_list(&loader, entry->member, again, owner) &&
                ts_member_equal(entry->member, entry->part, again);
    ts_tiled_free(scratch);
    return same && !writer->new_folder;
}

static bool is_wanted(const TsWriter *writer, const Entry *entry, const TsJson *owner)
{
    const TsMember *member = entry->member;
    if (member->type == TS_MEMBER_CELLS) {
        const TsCellBlock *block = ts_member_value(member, entry->part);
        return ts_member_applies(member, entry->part) && !block->omitted;
    }
    if (member->type == TS_MEMBER_PROPERTY_VALUE) {
        const TsProperty *property = entry->part;
        return !owner || *property->value || property->members.count;
    }
    return ts_writer_adds(writer, entry->element, member, entry->part, owner);
}

static void collect(TsWriter *writer, const TsElement *element, const void *part,
                    const TsJson *owner, Entries *entries)
{
    for (const TsMember *member = element->members; member < element->members + element->count;
         member++) {
        if (member->flags & TS_JSON_FLAT && ts_member_part(member, part)) {
            collect(writer, member->element, ts_member_part(member, part), owner, entries);
        } else if (member->element == &TS_IMAGE_ELEMENT) {
            if (*((const TsImageLink *)ts_member_part(member, part))->embedded) {
                writer->fault = _("JSON has no place for an embedded image");
            }
        } else if (ts_json_is_key(member)) {
            Entry entry = {element, member, part, ts_json_member_source(member, owner)};
            entry.old = ts_json_is_old_list(member, owner);
            entry.renewed = entry.old && !old_list_is_unchanged(writer, &entry, owner);
            entry.added =
                !entry.source && (!entry.old || entry.renewed) && is_wanted(writer, &entry, owner);
            entry.pending = entry.added;
            entries->items[entries->count++] = entry;
        }
    }
}

static bool is_object(const Entry *entry)
{
    const TsMember *member = entry->member;
    if (member->type == TS_MEMBER_PROPERTY_VALUE) {
        return ((const TsProperty *)entry->part)->type == TS_PROPERTY_CLASS;
    }
    return member->type != TS_MEMBER_LIST && member->element && member->element->size;
}

/* Writes the added entries whose keys come before `key`, or with NULL all that are left. */
static void add_entries(Container *object, Entries *entries, const char *key)
{
    for (;;) {
        Entry *next = NULL;
        for (Entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
            const char *limit = next ? ts_json_name(next->member) : key;
            if (entry->pending && (!limit || strcmp(ts_json_name(entry->member), limit) <= 0)) {
                next = entry;
            }
        }
        if (!next) {
            return;
        }
        next->pending = false;
        begin_child(object, NULL, ts_json_name(next->member), is_object(next));
        write_entry(object->writer, next, object->depth + 1);
    }
}

typedef enum Fate { KEEP, REWRITE, DROP } Fate;

static Fate fate_of_value(TsWriter *writer, const Entry *entry)
{
    if (is_spelled(writer, entry)) {
        return KEEP;
    }
    return ts_writer_would_state(writer, entry->element, entry->member, entry->part) ? REWRITE
                                                                                     : DROP;
}

static Fate fate_of(TsWriter *writer, const Entry *entry)
{
    const TsMember *member = entry->member;
    if (member->type == TS_MEMBER_TAG || (entry->old && !entry->renewed)) {
        return KEEP;
    }
    if (member->type == TS_MEMBER_PROPERTY_VALUE) {
        return REWRITE;
    }
    if (ts_member_is_value(member)) {
        return fate_of_value(writer, entry);
    }
    if (ts_writer_would_state(writer, entry->element, member, entry->part)) {
        return REWRITE;
    }
    if (member->type == TS_MEMBER_SHAPE) {
        return ((const TsOrigin *)entry->part)->spelled & ts_member_bit(entry->element, member)
                   ? DROP
                   : KEEP;
    }
    if (member->type == TS_MEMBER_CELLS) {
        return ((const TsCellBlock *)ts_member_value(member, entry->part))->omitted ? KEEP : DROP;
    }
    if (ts_json_list_of(member) || member->type == TS_MEMBER_STRINGS) {
        return entry->source->first ? DROP : KEEP;
    }
    return member->flags & TS_POINTER ? DROP : REWRITE;
}

/* Whether a key that no member was read from would now contradict one. */
static bool is_superseded(const Entries *entries, const TsJson *child)
{
    for (const Entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
        const TsMember *member = entry->member;
        bool named = ts_equal(child->key, ts_json_name(member));
        bool emptied = member->alias && entry->source && child->text && *child->text &&
                       ts_value_is_default(member, ts_member_value(member, entry->part)) &&
                       *entry->source->text;
        if ((named && (entry->added || emptied)) ||
            (entry->renewed && ts_json_is_old_companion(member, child->key))) {
            return true;
        }
    }
    return false;
}

static void write_object(TsWriter *writer, const TsElement *element, const void *part,
                         const TsJson *source, int depth)
{
    part = element->prepare ? element->prepare(writer, part) : part;
    Container object = open_container(writer, source, true, depth);
    Entries entries;
    entries.count = 0;
    collect(writer, element, part, object.source, &entries);
    for (const TsJson *child = object.source ? object.source->first : NULL; child;
         child = child->next) {
        add_entries(&object, &entries, child->key);
        const Entry *entry = entries.items;
        while (entry < entries.items + entries.count && entry->source != child) {
            entry++;
        }
        Fate fate = is_superseded(&entries, child) ? DROP : KEEP;
        fate = entry < entries.items + entries.count ? fate_of(writer, entry) : fate;
        if (fate == KEEP) {
            keep_child(&object, child);
        } else if (fate == REWRITE) {
            begin_child(&object, child, child->key, false);
            write_entry(writer, entry, depth + 1);
        }
    }
    add_entries(&object, &entries, NULL);
    close_container(&object);
}

void ts_write_json(TsWriter *writer, const TsElement *element)
{
    const TsJson *root = writer->keeps_source ? writer->file->json->root : NULL;
    ts_slice_append(writer->out, root ? root->lead : (TsSlice){0});
    write_object(writer, element, writer->file->root, root, 0);
    ts_slice_append(writer->out, root ? root->trail : (TsSlice){0});
}
