/* What a new project can start as. The command line, the welcome page and New Project all offer
 * this one list. */
#ifndef TS_EDITOR_DOCUMENT_PROJECT_TEMPLATES_H
#define TS_EDITOR_DOCUMENT_PROJECT_TEMPLATES_H

#include "base/files.h"

typedef struct TsProjectTemplate {
    const char *name;
    const char *title, *summary; /* marked with N_ */
} TsProjectTemplate;

/* The first is the default, and the last has no name. */
extern const TsProjectTemplate TS_PROJECT_TEMPLATES[];

/* NULL when there is none of that name. */
const TsProjectTemplate *ts_project_template(const char *name);

bool ts_project_template_create(const TsProjectTemplate *model, const TsFiles *files,
                                const char *folder, TsReport *report);

/* The path of a sample's icon, to free(). NULL for the blank one. */
char *ts_project_template_icon(const TsProjectTemplate *model);

#endif
