#include "editor/document/part_copy.h"

#include <glib.h>

#include "base/path.h"
#include "map/elements.h"
#include "map/loader.h"

static void copy_members(const TsCopier *copier, const TsElement *element, void *to,
                         const void *from);

static const char *copy_text(const TsCopier *copier, const TsMember *member, const void *part)
{
    const char *text = *(const char *const *)ts_member_value(member, part);
    bool is_path =
        member->type == TS_MEMBER_PATH || (member->type == TS_MEMBER_PROPERTY_VALUE &&
                                           ((const TsProperty *)part)->type == TS_PROPERTY_FILE);
    if (!is_path || !*text || g_uri_peek_scheme(text)) {
        return ts_tiled_text(copier->to, text);
    }
    g_autofree char *path = ts_path_resolve(copier->from->path, text);
    return copier->absolute ? ts_tiled_text(copier->to, path)
                            : ts_tiled_reference(copier->to, path);
}

/* An object's own `finish` would put its template's values over those just copied. */
static void finish_object(const TsCopier *copier, TsObject *object, const TsObject *from)
{
    object->shape = from->shape;
    object->origin.spelled = from->origin.spelled;
    if (*object->template_source) {
        object->from_template = ts_tiled_follow(copier->to, object->template_source,
                                                TS_TILED_TEMPLATE, copier->report, 0);
    }
}

static void *copy_part(const TsCopier *copier, const TsElement *element, const void *from)
{
    void *part = ts_part_new(copier->to, element);
    copy_members(copier, element, part, from);
    if (element == &TS_OBJECT_ELEMENT) {
        finish_object(copier, part, from);
    } else if (element->finish) {
        element->finish(&(TsLoader){copier->to, copier->report}, part);
    }
    return part;
}

static void copy_list(const TsCopier *copier, const TsMember *member, void *to, const void *from)
{
    TsPartList items = ts_member_list(member, from);
    TsPartList copy = {0};
    for (size_t i = 0; i < items.count; i++) {
        void *item = copy_part(copier, member->element, items.items[i]);
        ts_list_insert(copier->to, &copy, i, item);
    }
    memcpy(ts_member_place(member, to), &copy, sizeof copy);
}

static void copy_value(const TsCopier *copier, const TsMember *member, void *to, const void *from)
{
    void *place = ts_member_place(member, to);
    ts_value_copy(member, place, ts_member_value(member, from));
    if (ts_member_is_text(member)) {
        *(const char **)place = copy_text(copier, member, from);
    } else if (member->type == TS_MEMBER_POINTS) {
        TsPoints *points = place;
        points->items =
            ts_arena_copy(&copier->to->arena, points->items, points->count, sizeof(TsVec));
    }
}

static void copy_members(const TsCopier *copier, const TsElement *element, void *to,
                         const void *from)
{
    for (size_t i = 0; i < element->count; i++) {
        const TsMember *member = &element->members[i];
        if (ts_member_is_value(member)) {
            copy_value(copier, member, to, from);
        } else if (member->type == TS_MEMBER_LIST && ts_member_applies(member, from)) {
            copy_list(copier, member, to, from);
        } else if (member->flags & TS_POINTER) {
            const void *child = ts_member_part(member, from);
            void *copy = child ? copy_part(copier, member->element, child) : NULL;
            memcpy(ts_member_place(member, to), &copy, sizeof copy);
        } else if ((member->type == TS_MEMBER_PART || member->type == TS_MEMBER_SHAPE) &&
                   ts_member_applies(member, from)) {
            copy_members(copier, member->element, ts_member_place(member, to),
                         ts_member_value(member, from));
        }
    }
}

TsObject *ts_copy_object(const TsCopier *copier, const TsObject *object)
{
    return copy_part(copier, &TS_OBJECT_ELEMENT, object);
}

TsTilesetLink *ts_copy_link(const TsCopier *copier, const TsTilesetLink *link)
{
    return copy_part(copier, &TS_TILESET_LINK_ELEMENT, link);
}

void ts_copy_tileset(const TsCopier *copier, TsTileset *to, const TsTileset *from)
{
    copy_members(copier, &TS_TILESET_ELEMENT, to, from);
    ts_tileset_refresh(to, copier->report);
}

TsProperty *ts_copy_property(const TsCopier *copier, const TsProperty *property)
{
    return copy_part(copier, &TS_PROPERTY_ELEMENT, property);
}
