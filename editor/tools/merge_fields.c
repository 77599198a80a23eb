/* Merges a part field by field, as the tables of map/elements.h describe it. */
#include "editor/tools/merge_parts.h"

enum { QUOTED_CHARACTERS = 60 };

void ts_merge_deletion_conflict(TsMerge *merge, TsMergeSpot spot, TsMergeSide deleter)
{
    ts_merge_note(merge, TS_ERROR, spot,
                  deleter == TS_OURS ? _("we deleted it, but they changed it")
                                     : _("they deleted it, but we changed it"));
}

/* Adopting */

/* These two return whether unknown content was lost. */
static bool adopt_part(TsMerge *merge, const TsElement *element, void *part, bool keeps_source);

static bool adopt_member(TsMerge *merge, const TsMember *member, void *part, bool keeps_source)
{
    bool lost = false;
    if (member->type == TS_MEMBER_LIST) {
        TsPartList list = ts_member_list(member, part);
        for (size_t i = 0; i < list.count; i++) {
            lost |= adopt_part(merge, member->element, list.items[i], keeps_source);
        }
    } else if (member->element && ts_member_part(member, part)) {
        void *inner = ts_merge_writable(ts_member_part(member, part));
        lost = adopt_part(merge, member->element, inner, keeps_source);
        if (member->element == &TS_OBJECT_LAYER_ELEMENT) { /* a tile's shapes */
            lost |= adopt_member(merge, ts_element_member(member->element, "object"), inner,
                                 keeps_source);
        }
    }
    return lost;
}

/* The writer reuses the source of the parts that name its file. */
static bool adopt_part(TsMerge *merge, const TsElement *element, void *part, bool keeps_source)
{
    bool lost = element->size && !keeps_source && ts_merge_digest_unknown(merge, element, part);
    if (element->size && keeps_source) {
        ((TsOrigin *)part)->file = merge->maps[TS_OURS]->file->path;
    } else if (element->size) {
        ((TsOrigin *)part)->node = NULL;
    }
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (member->flags & TS_JSON_FLAT && !keeps_source) {
            ((TsLayer *)part)->stored = NULL;
        } else if (member->flags & TS_JSON_FLAT || ts_merge_is_field(element, member)) {
            lost |= adopt_member(merge, member, part, keeps_source);
        }
    }
    return lost;
}

static void report_loss(TsMerge *merge, TsMergeSpot spot)
{
    ts_merge_conflict(merge, spot, _("their unknown content has no place in our file"));
}

void ts_merge_adopt(TsMerge *merge, const TsElement *element, void *part, TsMergeSpot spot)
{
    bool other_storage =
        element->kinds && ((const TsLayer *)part)->stored &&
        merge->maps[TS_OURS]->loaded_infinite != merge->maps[TS_THEIRS]->loaded_infinite;
    bool keeps_source = merge->same_spelling && !other_storage;
    if (adopt_part(merge, ts_element_of(element, part), part, keeps_source)) {
        report_loss(merge, spot);
    }
}

/* Fields */

/* The same member of a part on each side. */
typedef struct Field {
    TsMerge *merge;
    const TsElement *element;
    const TsMember *member;
    void *const *parts;
    TsMergeSpot spot;
} Field;

/* Over the members from the field's to just before `end`, which change as one. */
static TsVerdict judge(const Field *field, const TsMember *end)
{
    uint64_t digests[TS_MERGE_SIDES] = {0};
    for (TsMergeSide side = 0; side < TS_MERGE_SIDES; side++) {
        for (const TsMember *member = field->member; member < end; member++) {
            digests[side] =
                ts_hash_integer(digests[side], ts_merge_digest_member(field->merge, field->element,
                                                                      member, field->parts[side]));
        }
    }
    return ts_merge_verdict(digests[TS_BASE], digests[TS_OURS], digests[TS_THEIRS]);
}

static const char *quoted(const Field *field, const TsMember *member, TsMergeSide side)
{
    const char *text = ts_merge_value_text(field->merge, member, field->parts[side]);
    const char *end = text;
    for (int i = 0; i < QUOTED_CHARACTERS && *end; i++) {
        ts_utf8_next(&end);
    }
    return ts_merge_text(field->merge, "%.*s%s", (int)(end - text), text, *end ? "..." : "");
}

/* Gids are not quoted, since at this point they are those of neither file. */
static void report_field(const Field *field, const TsMember *member)
{
    if (ts_member_is_value(member) && member->type != TS_MEMBER_GID) {
        ts_merge_conflict(
            field->merge, field->spot, _("both sides changed %s: ours is \"%s\", theirs is \"%s\""),
            member->name, quoted(field, member, TS_OURS), quoted(field, member, TS_THEIRS));
    } else {
        ts_merge_conflict(field->merge, field->spot, _("both sides changed %s"), member->name);
    }
}

/* An instance of a template overrides exactly what it spells. */
static void take_override(const Field *field, const TsMember *member)
{
    TsObject *ours = field->parts[TS_OURS];
    const TsObject *theirs = field->parts[TS_THEIRS];
    TsMemberSet bit = ts_member_bit(field->element, member);
    ours->origin.spelled = (ours->origin.spelled & ~bit) | (theirs->origin.spelled & bit);
    if (*theirs->template_source && !(theirs->origin.spelled & bit)) {
        ts_merge_unspell(field->merge, ours, member->name);
    }
}

static void take(const Field *field, const TsMember *member)
{
    void *ours = ts_member_place(member, field->parts[TS_OURS]);
    const void *theirs = ts_member_value(member, field->parts[TS_THEIRS]);
    if (ts_member_is_value(member)) {
        ts_value_copy(member, ours, theirs);
    } else {
        if (adopt_member(field->merge, member, field->parts[TS_THEIRS],
                         field->merge->same_spelling)) {
            report_loss(field->merge, field->spot);
        }
        memcpy(ours, theirs, member->flags & TS_POINTER ? sizeof(void *) : sizeof(TsPartList));
    }
    if (member->flags & TS_INHERITED) {
        take_override(field, member);
    } else if (field->element == &TS_OBJECT_ELEMENT && member->type == TS_MEMBER_PATH) {
        ((TsObject *)field->parts[TS_OURS])->from_template =
            ((const TsObject *)field->parts[TS_THEIRS])->from_template;
    }
}

/* Which program saved last is nothing to quarrel over. */
static bool is_version(const TsMember *member)
{
    return ts_equal(member->name, "version") || ts_equal(member->name, "tiledversion");
}

static void merge_whole(const Field *field)
{
    TsVerdict verdict = judge(field, field->member + 1);
    if (verdict == TS_TAKE_THEIRS) {
        take(field, field->member);
    } else if (verdict == TS_BOTH_CHANGED && !is_version(field->member)) {
        report_field(field, field->member);
    }
}

static void merge_fields(TsMerge *merge, const TsElement *element, void *const *parts,
                         TsMergeSpot spot);

static void merge_inner(const Field *field, const TsMember *member)
{
    void *const *parts = field->parts;
    void *inner[] = {
        parts[TS_BASE] ? ts_merge_writable(ts_member_part(member, parts[TS_BASE])) : NULL,
        ts_merge_writable(ts_member_part(member, parts[TS_OURS])),
        ts_merge_writable(ts_member_part(member, parts[TS_THEIRS])),
    };
    merge_fields(field->merge, member->element, inner,
                 member->element->size
                     ? ts_merge_spot_within(field->merge, field->spot, member->name)
                     : field->spot);
}

static bool has_own_text(const TsObject *object)
{
    return object && object->shape == TS_OBJECT_TEXT &&
           !(object->from_template && object->from_template->object->text == object->text);
}

/* The shapes are the last members of an object, in the order of TsObjectShape. */
static void merge_shape(const Field *field)
{
    const TsMember *end = field->element->members + field->element->count;
    TsObject *ours = field->parts[TS_OURS];
    const TsObject *theirs = field->parts[TS_THEIRS];
    TsVerdict verdict = judge(field, end);
    if (has_own_text(field->parts[TS_BASE]) && has_own_text(ours) && has_own_text(theirs)) {
        merge_inner(field, end - 1);
    } else if (verdict == TS_BOTH_CHANGED) {
        ts_merge_conflict(field->merge, field->spot, _("both sides changed its shape"));
    } else if (verdict == TS_TAKE_THEIRS) {
        if (!ts_merge_take_points(field->merge, ours, theirs)) {
            report_loss(field->merge, field->spot);
        }
        ours->shape = theirs->shape;
        ours->points = theirs->points;
        ours->text = theirs->text;
        if (ours->shape != TS_OBJECT_RECTANGLE) {
            take_override(field, field->member + (ours->shape - TS_OBJECT_ELLIPSE));
        }
    }
}

static bool is_same_class(const TsProperty *property, const TsProperty *other)
{
    return property->type == TS_PROPERTY_CLASS && other->type == TS_PROPERTY_CLASS &&
           ts_equal(property->custom_type, other->custom_type);
}

/* A value means nothing without its type, so they change as one. */
static void merge_property(Field *field)
{
    const TsElement *element = field->element;
    TsProperty *ours = field->parts[TS_OURS];
    const TsProperty *theirs = field->parts[TS_THEIRS];
    const TsProperty *base = field->parts[TS_BASE];
    if (is_same_class(ours, theirs) && (!base || is_same_class(ours, base))) {
        merge_inner(field, ts_element_member(element, "properties"));
        return;
    }
    field->member = element->members;
    TsVerdict verdict = judge(field, element->members + element->count);
    if (verdict == TS_TAKE_THEIRS) {
        ours->type = theirs->type;
        ours->custom_type = theirs->custom_type;
        ours->value = theirs->value;
        take(field, ts_element_member(element, "item"));
    } else if (verdict == TS_BOTH_CHANGED && !ts_equal(ours->value, theirs->value)) {
        report_field(field, ts_element_member(element, "value"));
    } else if (verdict == TS_BOTH_CHANGED) {
        ts_merge_conflict(field->merge, field->spot, _("both sides changed it"));
    }
}

static void merge_fields(TsMerge *merge, const TsElement *element, void *const *parts,
                         TsMergeSpot spot)
{
    Field field = {merge, element, element->members, parts, spot};
    if (element == &TS_PROPERTY_ELEMENT) {
        merge_property(&field);
        return;
    }
    for (; field.member < element->members + element->count; field.member++) {
        const TsMember *member = field.member;
        if (!ts_merge_is_field(element, member)) {
            continue;
        }
        if (member->type == TS_MEMBER_SHAPE) {
            merge_shape(&field);
            break;
        }
        if (member->type == TS_MEMBER_PART && !(member->flags & TS_POINTER)) {
            merge_inner(&field, member);
        } else if (member->type == TS_MEMBER_LIST && ts_merge_has_keys(member)) {
            ts_merge_list(merge, member, parts, spot);
        } else {
            merge_whole(&field);
        }
    }
}

void ts_merge_part(TsMerge *merge, const TsElement *element, void *const parts[TS_MERGE_SIDES],
                   TsMergeSpot spot)
{
    element = ts_element_of(element, parts[TS_OURS]);
    merge_fields(merge, element, parts, spot);
    ts_merge_unknown(merge, element, parts, spot);
}
