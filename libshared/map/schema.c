#include "map/schema.h"

#include "base/number.h"

enum { CORNER_COUNT = 4, WANG_COUNT = 8 };

const void *ts_member_part(const TsMember *member, const void *part)
{
    const void *child = ts_member_value(member, part);
    if (member->flags & TS_POINTER) {
        memcpy(&child, child, sizeof child);
    }
    return child;
}

TsPartList ts_member_list(const TsMember *member, const void *part)
{
    TsPartList list;
    memcpy(&list, ts_member_value(member, part), sizeof list);
    return list;
}

const TsMember *ts_element_member(const TsElement *element, const char *name)
{
    const TsMember *member = element->members;
    while (strcmp(member->name, name) != 0) {
        member++;
    }
    return member;
}

const TsElement *ts_element_of(const TsElement *element, const void *part)
{
    return element->kinds ? element->kinds[((const TsLayer *)part)->kind] : element;
}

static size_t size_of(const TsMember *member)
{
    switch (member->type) {
    case TS_MEMBER_NUMBER:
        return sizeof(double);
    case TS_MEMBER_BOOL:
        return sizeof(bool);
    case TS_MEMBER_POINTS:
        return sizeof(TsPoints);
    case TS_MEMBER_CORNERS:
        return CORNER_COUNT * sizeof(int32_t);
    case TS_MEMBER_WANG_ID:
        return WANG_COUNT * sizeof(int32_t);
    default:
        return ts_member_is_text(member) ? sizeof(const char *) : sizeof(int32_t);
    }
}

/* Integers, gids, colours and enums all take 32 bits. */
static void set_bits(void *value, int64_t number)
{
    uint32_t bits = (uint32_t)number;
    memcpy(value, &bits, sizeof bits);
}

static uint32_t bits_of(const void *value)
{
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    return bits;
}

void ts_value_reset(const TsMember *member, void *value)
{
    if (ts_member_is_text(member)) {
        *(const char **)value = member->text ? member->text : "";
    } else if (member->type == TS_MEMBER_NUMBER) {
        *(double *)value = member->fallback;
    } else if (member->type == TS_MEMBER_BOOL) {
        *(bool *)value = member->fallback != 0;
    } else if (member->type < TS_MEMBER_POINTS) {
        set_bits(value, (int64_t)member->fallback);
    } else {
        memset(value, member->type == TS_MEMBER_CORNERS ? -1 : 0, size_of(member));
    }
}

void ts_value_copy(const TsMember *member, void *to, const void *from)
{
    memcpy(to, from, size_of(member));
}

static bool points_equal(const TsPoints *a, const TsPoints *b)
{
    bool equal = a->count == b->count;
    for (size_t i = 0; equal && i < a->count; i++) {
        equal = a->items[i].x == b->items[i].x && a->items[i].y == b->items[i].y;
    }
    return equal;
}

bool ts_value_equal(const TsMember *member, const void *a, const void *b)
{
    if (ts_member_is_text(member)) {
        const char *text = *(const char *const *)a;
        const char *other = *(const char *const *)b;
        return text == other || (*text == *other && strcmp(text, other) == 0);
    }
    switch (member->type) {
    case TS_MEMBER_NUMBER:
        return *(const double *)a == *(const double *)b;
    case TS_MEMBER_BOOL:
        return *(const bool *)a == *(const bool *)b;
    case TS_MEMBER_POINTS:
        return points_equal(a, b);
    case TS_MEMBER_CORNERS:
    case TS_MEMBER_WANG_ID:
        return memcmp(a, b, size_of(member)) == 0;
    default:
        return bits_of(a) == bits_of(b);
    }
}

bool ts_value_is_default(const TsMember *member, const void *value)
{
    TsMemberValue fallback;
    ts_value_reset(member, &fallback);
    return ts_value_equal(member, value, &fallback);
}

/* Most numbers in a map are a few digits and nothing else. */
static bool parse_number(const char *text, double *number)
{
    int32_t whole = 0;
    size_t length = 0;
    for (; length < 9 && ts_is_digit(text[length]); length++) {
        whole = whole * 10 + (text[length] - '0');
    }
    *number = whole;
    return (length && !text[length]) || ts_parse_number(text, number);
}

/* Other programs write whole numbers such as `16.0`, and gids as signed numbers. */
static bool parse_whole(const TsMember *member, const char *text, void *value)
{
    double number = 0;
    double least = member->flags & TS_NOT_NEGATIVE ? 0 : INT32_MIN;
    double most = member->type == TS_MEMBER_GID ? UINT32_MAX : INT32_MAX;
    if (!parse_number(text, &number) || number < least || number > most) {
        return false;
    }
    set_bits(value, (int64_t)number);
    return true;
}

static bool parse_word(const TsMember *member, const char *text, void *value)
{
    for (int64_t i = 0; member->words[i]; i++) {
        if (ts_is_same_name(text, member->words[i])) {
            set_bits(value, i);
            return true;
        }
    }
    return false;
}

static bool parse_points(const char *text, TsArena *arena, TsPoints *points)
{
    size_t most = 0;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++) {
        most++;
    }
    TsVec *items = ts_arena_try_alloc(arena, most, sizeof *items);
    size_t count = 0;
    for (text = ts_skip_space(text); items && *text; text = ts_skip_space(text)) {
        TsVec point;
        text = ts_scan_number(text, &point.x);
        text = text && *ts_skip_space(text) == ',' ? ts_skip_space(ts_skip_space(text) + 1) : NULL;
        text = text ? ts_scan_number(text, &point.y) : NULL;
        if (!text) {
            return false;
        }
        items[count++] = point;
    }
    *points = (TsPoints){items, count};
    return items != NULL;
}

static bool parse_integers(const char *text, int32_t *numbers, size_t count, int32_t left_out)
{
    for (size_t i = 0; i < count; i++) {
        double number = 0;
        const char *end = ts_scan_number(ts_skip_space(text), &number);
        numbers[i] = end ? ts_floor(number) : left_out;
        text = ts_skip_space(end ? end : text);
        text += i + 1 < count && *text == ',';
    }
    return !*text;
}

/* Before Tiled 1.5 it was one number, with four bits for each colour. */
static bool parse_wang_id(const char *text, int32_t *colors)
{
    if (strchr(text, ',')) {
        return parse_integers(text, colors, WANG_COUNT, 0);
    }
    char *end = NULL;
    unsigned long packed = strtoul(text, &end, 16);
    for (int i = 0; i < WANG_COUNT; i++) {
        colors[i] = (int32_t)(packed >> (4 * i) & 0xf);
    }
    return !*end;
}

static bool parse(const TsMember *member, const char *text, TsArena *arena, void *value)
{
    switch (member->type) {
    case TS_MEMBER_NUMBER:
        return parse_number(text, value);
    case TS_MEMBER_BOOL:
        return ts_parse_bool(text, value);
    case TS_MEMBER_COLOR:
        return (*text == '#' || member->flags & TS_NO_HASH) && ts_parse_color(text, value);
    case TS_MEMBER_WORD:
        return parse_word(member, text, value);
    case TS_MEMBER_POINTS:
        return parse_points(text, arena, value);
    case TS_MEMBER_CORNERS:
        return parse_integers(text, value, CORNER_COUNT, -1);
    case TS_MEMBER_WANG_ID:
        return parse_wang_id(text, value);
    default:
        return parse_whole(member, text, value);
    }
}

bool ts_value_parse(const TsMember *member, const char *text, TsArena *arena, void *value)
{
    if (ts_member_is_text(member)) {
        *(const char **)value = text;
        return true;
    }
    if (*text && parse(member, text, arena, value)) {
        return true;
    }
    ts_value_reset(member, value);
    return !*text;
}

static void format_points(const TsPoints *points, TsBuffer *out)
{
    for (size_t i = 0; i < points->count; i++) {
        ts_buffer_printf(out, "%s%s,%s", i ? " " : "", ts_number_text(points->items[i].x).text,
                         ts_number_text(points->items[i].y).text);
    }
}

static void format_integers(const TsMember *member, const int32_t *numbers, TsBuffer *out)
{
    for (size_t i = 0; i < size_of(member) / sizeof *numbers; i++) {
        bool left_out = member->type == TS_MEMBER_CORNERS && numbers[i] == -1;
        ts_buffer_printf(out, "%s%s", i ? "," : "",
                         left_out ? "" : ts_integer_text(numbers[i]).text);
    }
}

void ts_value_format(const TsMember *member, const void *value, TsBuffer *out)
{
    switch (member->type) {
    case TS_MEMBER_INT:
        ts_buffer_puts(out, ts_integer_text((int32_t)bits_of(value)).text);
        break;
    case TS_MEMBER_GID:
        ts_buffer_puts(out, ts_integer_text(bits_of(value)).text);
        break;
    case TS_MEMBER_NUMBER:
        ts_buffer_puts(out, ts_number_text(*(const double *)value).text);
        break;
    case TS_MEMBER_BOOL:
        ts_buffer_putc(out, *(const bool *)value ? '1' : '0');
        break;
    case TS_MEMBER_COLOR:
        ts_buffer_puts(out, ts_color_text(bits_of(value)).text + !!(member->flags & TS_NO_HASH));
        break;
    case TS_MEMBER_WORD:
        ts_buffer_puts(out, member->words[bits_of(value)]);
        break;
    case TS_MEMBER_POINTS:
        format_points(value, out);
        break;
    case TS_MEMBER_CORNERS:
    case TS_MEMBER_WANG_ID:
        format_integers(member, value, out);
        break;
    default:
        ts_buffer_puts(out, *(const char *const *)value);
    }
}

void ts_part_init(const TsElement *element, void *part)
{
    for (const TsMember *member = element->members; member < element->members + element->count;
         member++) {
        if (ts_member_is_value(member)) {
            ts_value_reset(member, ts_member_place(member, part));
        } else if (member->type == TS_MEMBER_PART && !(member->flags & TS_POINTER)) {
            ts_part_init(member->element, ts_member_place(member, part));
        }
    }
}

void *ts_part_new(TsTiledFile *file, const TsElement *element)
{
    TsOrigin *part = ts_arena_alloc(&file->arena, 1, element->size);
    part->file = file->path;
    ts_part_init(element, part);
    return part;
}

bool ts_part_is_default(const TsElement *element, const void *part)
{
    bool plain = true;
    for (size_t i = 0; plain && i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (ts_member_is_value(member)) {
            plain = ts_value_is_default(member, ts_member_value(member, part));
        } else if (member->type == TS_MEMBER_LIST) {
            plain = !ts_member_list(member, part).count;
        } else if (member->type == TS_MEMBER_PART) {
            plain = ts_part_is_default(member->element, ts_member_value(member, part));
        }
    }
    return plain;
}

static bool parts_equal(const TsElement *element, const void *part, const void *other)
{
    if (!part || !other || part == other) {
        return part == other;
    }
    bool equal = true;
    for (size_t i = 0; equal && i < element->count; i++) {
        equal = ts_member_equal(&element->members[i], part, other);
    }
    return equal;
}

static bool lists_equal(const TsElement *element, TsPartList list, TsPartList other)
{
    bool equal = list.count == other.count;
    for (size_t i = 0; equal && i < list.count; i++) {
        const TsElement *kind = ts_element_of(element, list.items[i]);
        equal = kind == ts_element_of(element, other.items[i]) &&
                parts_equal(kind, list.items[i], other.items[i]);
    }
    return equal;
}

bool ts_member_equal(const TsMember *member, const void *part, const void *other)
{
    if (ts_member_is_value(member)) {
        return ts_value_equal(member, ts_member_value(member, part),
                              ts_member_value(member, other));
    }
    if (member->type == TS_MEMBER_LIST) {
        return !ts_member_applies(member, part) ||
               lists_equal(member->element, ts_member_list(member, part),
                           ts_member_list(member, other));
    }
    if (member->type == TS_MEMBER_SHAPE &&
        ((const TsObject *)part)->shape != ((const TsObject *)other)->shape) {
        return false;
    }
    return !member->element || member->flags & TS_JSON_FLAT ||
           parts_equal(member->element, ts_member_part(member, part),
                       ts_member_part(member, other));
}
