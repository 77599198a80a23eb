#include "editor/document/template_file.h"

#include <glib.h>

#include "base/i18n.h"
#include "base/path.h"
#include "editor/document/part_copy.h"
#include "editor/document/property_edits.h"
#include "map/elements.h"
#include "map/loader.h"

TsObject ts_object_self_contained(TsMap *map, TsObject object)
{
    const TsTemplate *model = object.from_template;
    object.size = ts_object_size(map, &object);
    for (size_t i = 0; model && i < model->object->properties.count; i++) {
        const TsProperty *property = model->object->properties.items[i];
        if (!ts_properties_find(&object.properties, property->name)) {
            object.properties =
                ts_properties_with(map->file, object.properties, property->name,
                                   ts_copy_property(&(TsCopier){model->file, map->file}, property));
        }
    }
    if (model && object.text) {
        TsObjectText *text = ts_arena_copy(&map->file->arena, object.text, 1, sizeof *text);
        text->origin = (TsOrigin){map->file->path};
        object.text = text;
    }
    object.template_source = "";
    object.from_template = NULL;
    return object;
}

/* The list with each reference to an object made blank. Its items are the same if it has none. */
static TsProperties without_references(TsTiledFile *file, TsProperties list)
{
    for (size_t i = 0; i < list.count; i++) {
        const TsProperty *property = list.items[i];
        bool refers = property->type == TS_PROPERTY_OBJECT && *property->value &&
                      !g_str_equal(property->value, "0");
        TsProperties members = without_references(file, property->members);
        if (refers || members.items != property->members.items) {
            TsProperty *blank = ts_property_successor(file, property);
            blank->members = members;
            blank->value = refers ? "0" : property->value;
            list = ts_properties_replaced(file, list, i, blank);
        }
    }
    return list;
}

TsProperties ts_object_references(TsMap *map, const TsObject *object)
{
    TsProperties all = ts_object_self_contained(map, *object).properties;
    TsProperties blanked = without_references(map->file, all);
    TsProperties references = {0};
    for (size_t i = 0; i < all.count; i++) {
        if (blanked.items[i] != all.items[i]) {
            references =
                ts_properties_replaced(map->file, references, references.count, all.items[i]);
        }
    }
    return references;
}

static bool link_tile(TsTemplate *model, TsTileRef tile, TsReport *report)
{
    if (tile.tileset->file->kind != TS_TILED_TILESET ||
        ts_path_is_standard(tile.tileset->file->path)) {
        return ts_fail(report, model->file->path, 0,
                       _("a template's tile must come from a tileset file of its own, and \"%s\" "
                         "has none"),
                       tile.tileset->name);
    }
    model->link = ts_part_new(model->file, &TS_TILESET_LINK_ELEMENT);
    model->link->first_gid = 1;
    model->link->source = ts_tiled_reference(model->file, tile.tileset->file->path);
    model->object->gid = (1 + (uint32_t)tile.id) | tile.flips;
    return ts_finish_tileset_link(&(TsLoader){model->file, report}, model->link);
}

bool ts_template_write(TsMap *map, const TsObject *object, const char *path, TsReport *report)
{
    TsTiledFile *file = ts_tiled_new(map->file->assets, path, TS_TILED_TEMPLATE);
    TsTemplate *model = file->root = ts_part_new(file, &TS_TEMPLATE_ELEMENT);
    TsObject whole = ts_object_self_contained(map, *object);
    whole.id = 0;
    whole.properties = without_references(map->file, whole.properties);
    whole.position = (TsVec){0, 0};
    model->file = file;
    model->object = ts_copy_object(&(TsCopier){map->file, file, false, report}, &whole);
    TsTileRef tile = ts_object_tile(map, object);
    g_autofree char *folder = ts_path_folder(path);
    bool written = (!tile.tileset || link_tile(model, tile, report)) &&
                   ts_disk_make_folder(folder, report) && ts_tiled_save(file, path, report);
    ts_tiled_free(file);
    return written;
}
