/* Project, prefab and brain files. Each is a lossless XML tree (base/xml.h), which editors change
 * in place. This is the one place that knows their versions: a newer file is refused, and an older
 * one is migrated here. */
#ifndef TS_DESIGN_DOCUMENT_H
#define TS_DESIGN_DOCUMENT_H

#include "base/field.h"
#include "base/xml.h"

#define TS_PROJECT_FILE "project.tilestage"
#define TS_PREFAB_EXTENSION ".prefab"
#define TS_BRAIN_EXTENSION ".brain"

typedef enum TsDesignKind {
    TS_DESIGN_PROJECT,
    TS_DESIGN_PREFAB,
    TS_DESIGN_BRAIN,
} TsDesignKind;

TsXml *ts_design_load(const TsFiles *files, const char *path, TsDesignKind kind, TsReport *report);

/* Takes over `source`, even on failure. */
TsXml *ts_design_parse(TsBuffer *source, const char *path, TsDesignKind kind, TsReport *report);

/* An empty document of the current version. */
TsXml *ts_design_new(const char *path, TsDesignKind kind);

/* Sets the fields of `object` that an element's attributes name, using `reader->schema`. */
bool ts_design_read_fields(TsFieldReader *reader, const TsXmlNode *element, void *object);

/* The text of a field as an element has it: the attribute, else the default, else "". */
const char *ts_design_value(const TsXmlNode *element, const TsField *field);

#endif
