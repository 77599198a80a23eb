#include "map/loader.h"

#include "base/i18n.h"
#include "map/elements.h"

enum { QUOTED_CHARACTERS = 60 };

void *ts_loader_take(TsLoader *loader, size_t count, size_t size, int line)
{
    void *piece = ts_arena_try_alloc(&loader->file->arena, count, size);
    if (!piece) {
        ts_report_add(loader->report, TS_ERROR, loader->file->path, line, _("out of memory"));
    }
    return piece;
}

const char *ts_loader_keep(TsLoader *loader, TsSlice text, int line)
{
    char *copy = ts_loader_take(loader, text.size + 1, 1, line);
    if (copy) {
        ts_copy(copy, text.data, text.size);
    }
    return copy;
}

static void *make_part(TsLoader *loader, const TsElement *element, int line)
{
    TsOrigin *part = ts_loader_take(loader, 1, element->size, line);
    if (part) {
        *part = (TsOrigin){loader->file->path, line};
        ts_part_init(element, part);
        loader->object = element == &TS_OBJECT_ELEMENT ? (const TsObject *)part : loader->object;
    }
    return part;
}

bool ts_loader_append(TsLoader *loader, void *list, const void *item, int line)
{
    TsPartList parts;
    memcpy(&parts, list, sizeof parts);
    if (parts.count == parts.capacity) {
        parts.capacity = parts.capacity ? parts.capacity * 2 : 4;
        void **items = ts_loader_take(loader, parts.capacity, sizeof *items, line);
        if (!items) {
            return false;
        }
        ts_copy(items, parts.items, parts.count * sizeof *items);
        parts.items = items;
    }
    memcpy(&parts.items[parts.count++], &item, sizeof item);
    memcpy(list, &parts, sizeof parts);
    return true;
}

void *ts_loader_add(TsLoader *loader, const TsMember *member, const TsElement *element, void *part,
                    int line)
{
    void *item = make_part(loader, element, line);
    return item && ts_loader_append(loader, ts_member_place(member, part), item, line) ? item
                                                                                       : NULL;
}

void *ts_loader_open(TsLoader *loader, const TsMember *member, void *part, int line)
{
    if (member->type == TS_MEMBER_SHAPE) {
        ((TsObject *)part)->shape = (TsObjectShape)member->fallback;
    }
    void *child = ts_member_place(member, part);
    if (member->flags & TS_POINTER) {
        void *made = make_part(loader, member->element, line);
        memcpy(child, &made, sizeof made);
        return made;
    }
    return child;
}

static const char *expectation(const TsMember *member)
{
    switch (member->type) {
    case TS_MEMBER_INT:
    case TS_MEMBER_GID:
        return member->flags & TS_NOT_NEGATIVE ? _("a whole number from 0 to 2147483647")
                                               : _("a whole number of at most 32 bits");
    case TS_MEMBER_NUMBER:
        return _("a number");
    case TS_MEMBER_BOOL:
        return _("1 or 0");
    case TS_MEMBER_COLOR:
        return _("a colour such as #ff8000");
    case TS_MEMBER_POINTS:
        return _("points such as \"0,0 16,8\"");
    default:
        return _("numbers divided by commas");
    }
}

/* An unknown word may come from a later Tiled, and a colour from another program. */
static TsSeverity severity_of(const TsMember *member)
{
    bool dispensable = member->type == TS_MEMBER_WORD || member->type == TS_MEMBER_COLOR;
    return dispensable && !(member->flags & TS_ESSENTIAL) ? TS_WARNING : TS_ERROR;
}

/* What a message starts with, to free(). An object is named once its id has been read. */
static char *subject_of(const TsLoader *loader)
{
    char *title = loader->object && loader->object->id ? ts_object_title(loader->object) : NULL;
    char *subject = title ? ts_format("%s: ", title) : ts_strdup("");
    free(title);
    return subject;
}

bool ts_loader_set(TsLoader *loader, const TsMember *member, void *part, const char *text, int line)
{
    if (ts_value_parse(member, text, &loader->file->arena, ts_member_place(member, part))) {
        return true;
    }
    const char *end = text;
    for (int i = 0; i < QUOTED_CHARACTERS && *end; i++) {
        ts_utf8_next(&end);
    }
    int length = (int)(end - text);
    TsSeverity severity = severity_of(member);
    char *subject = subject_of(loader);
    if (member->type == TS_MEMBER_WORD) {
        TsNearest nearest = {.wanted = text};
        for (const char *const *word = member->words; *word; word++) {
            ts_nearest_offer(&nearest, *word);
        }
        ts_report_add(loader->report, severity, loader->file->path, line,
                      _("%sunknown %s \"%.*s\"%s"), subject, member->name, length, text,
                      ts_nearest_hint(&nearest).text);
    } else {
        ts_report_add(loader->report, severity, loader->file->path, line,
                      _("%s%s is \"%.*s\", but must be %s"), subject, member->name, length, text,
                      expectation(member));
    }
    free(subject);
    return severity != TS_ERROR;
}

bool ts_loader_finish(TsLoader *loader, const TsElement *element, void *part, TsOrigin origin)
{
    if (element->size) {
        loader->object = part == loader->object ? NULL : loader->object;
        origin.file = loader->file->path;
        *(TsOrigin *)part = origin;
    }
    return !element->finish || element->finish(loader, part);
}
