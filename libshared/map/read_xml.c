/* Fills the model from an XML tree, as the tables direct. What they do not describe stays in the
 * tree, where the writer finds it. */
#include "map/cell_data.h"
#include "map/loader.h"
#include "map/xml_members.h"

static bool read_element(TsLoader *loader, const TsElement *element, void *part,
                         const TsXmlNode *node);

static bool read_attributes(TsLoader *loader, const TsElement *element, void *part,
                            const TsXmlNode *node, TsMemberSet *spelled)
{

    for (uint32_t i = 0; i < node->attribute_count; i++) {
        const TsXmlAttribute *attribute = &node->attributes[i];
        const TsMember *member = ts_xml_meaning(loader->names, element, attribute->name)->attribute;
        if (!member || (member->alias && ts_xml_is_shadowed(member, node, attribute))) {
            continue;
        }
        if (!ts_loader_set(loader, member, part, attribute->value, node->line)) {
            return false;
        }
        *spelled |= ts_member_bit(element, member);
    }
    return true;
}

static bool read_content(TsLoader *loader, const TsElement *element, void *part,
                         const TsXmlNode *node)
{
    const TsMember *member = ts_xml_content_member(element);
    if (member && member->type == TS_MEMBER_CELLS) {
        TsCellBlock *block = ts_member_place(member, part);
        block->text = node->text;
        block->xml = node;
        block->origin.line = node->line;
    } else if (member && ts_xml_has_content(member, node)) {
        const char *text = ts_loader_keep(loader, node->text, node->line);
        return text && ts_loader_set(loader, member, part, text, node->line);
    }
    return true;
}

static bool read_children(TsLoader *loader, const TsElement *element, void *part,
                          const TsXmlNode *node, TsMemberSet *spelled)
{
    for (TsXmlChildren walk = {loader->names, element, part}; ts_xml_next_child(&walk, node);) {
        const TsMember *member = walk.member;
        const TsXmlNode *child = walk.node;
        if (!member) {
            continue;
        }
        void *inner = member->type == TS_MEMBER_LIST
                          ? ts_loader_add(loader, member, walk.kind, part, child->line)
                          : ts_loader_open(loader, member, part, child->line);
        if (!inner || !read_element(loader, walk.kind, inner, child)) {
            return false;
        }
        *spelled |= ts_member_bit(element, member);
    }
    return true;
}

static bool read_element(TsLoader *loader, const TsElement *element, void *part,
                         const TsXmlNode *node)
{
    TsOrigin origin = {.line = node->line, .node = node};
    return read_attributes(loader, element, part, node, &origin.spelled) &&
           (!node->close.size || read_content(loader, element, part, node)) &&
           read_children(loader, element, part, node, &origin.spelled) &&
           ts_loader_finish(loader, element, part, origin);
}

bool ts_read_xml(TsLoader *loader, const TsElement *element, void *root)
{
    loader->names = TS_NEW(TsXmlNames);
    bool read = read_element(loader, element, root, loader->file->xml->root);
    free(loader->names);
    return read;
}
