#include "design/document.h"

#include "base/i18n.h"
#include "base/number.h"

enum { CURRENT_VERSION = 1 };

static const char *const ROOT_NAMES[] = {"project", "prefab", "brain"};

static bool accept(const TsXml *xml, TsDesignKind kind, TsReport *report)
{
    const TsXmlNode *root = xml->root;
    if (strcmp(root->name, ROOT_NAMES[kind]) != 0) {
        return ts_fail(report, xml->path, root->line, _("expected <%s>, but the file holds <%s>"),
                       ROOT_NAMES[kind], root->name);
    }
    const char *text = ts_xml_get(root, "version");
    int64_t version = 0;
    if (!text || !ts_parse_integer(text, &version) || version < 1) {
        return ts_fail(report, xml->path, root->line,
                       _("<%s> needs a version, such as version=\"%d\""), root->name,
                       CURRENT_VERSION);
    }
    if (version > CURRENT_VERSION) {
        return ts_fail(report, xml->path, root->line,
                       _("the file has version %s, from a newer Tilestage; this one reads up to "
                         "version %d"),
                       text, CURRENT_VERSION);
    }
    return true;
}

TsXml *ts_design_parse(TsBuffer *source, const char *path, TsDesignKind kind, TsReport *report)
{
    TsXml *xml = ts_xml_parse(source, path, report);
    if (xml && !accept(xml, kind, report)) {
        ts_xml_free(xml);
        return NULL;
    }
    return xml;
}

TsXml *ts_design_load(const TsFiles *files, const char *path, TsDesignKind kind, TsReport *report)
{
    TsBuffer source = {0};
    return ts_files_read(files, path, &source, report)
               ? ts_design_parse(&source, path, kind, report)
               : NULL;
}

TsXml *ts_design_new(const char *path, TsDesignKind kind)
{
    TsXml *xml = ts_xml_new(path, ROOT_NAMES[kind]);
    ts_xml_set(xml, xml->root, "version", ts_integer_text(CURRENT_VERSION).text);
    return xml;
}

bool ts_design_read_fields(TsFieldReader *reader, const TsXmlNode *element, void *object)
{
    reader->line = element->line;
    bool good = true;
    for (uint32_t i = 0; i < element->attribute_count; i++) {
        const TsXmlAttribute *attribute = &element->attributes[i];
        const TsField *field = ts_field_named(reader, attribute->name);
        good &= field && ts_field_read(reader, field, attribute->value, object);
    }
    return good;
}

const char *ts_design_value(const TsXmlNode *element, const TsField *field)
{
    const char *text = ts_xml_get(element, field->name);
    if (text) {
        return text;
    }
    return field->fallback ? field->fallback : "";
}
