#include "editor/document/project_templates.h"

#include "base/i18n.h"
#include "base/text.h"
#include "design/template.h"

const TsProjectTemplate TS_PROJECT_TEMPLATES[] = {
    {"blank", N_("Blank Project"), N_("A starter level with a hero, a guard and a goal"),
     ts_template_create_blank},
    {NULL},
};

const TsProjectTemplate *ts_project_template(const char *name)
{
    const TsProjectTemplate *model = TS_PROJECT_TEMPLATES;
    while (model->name && !ts_equal(model->name, name)) {
        model++;
    }
    return model->name ? model : NULL;
}
