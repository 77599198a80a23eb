#include "editor/document/project_templates.h"

#include "base/i18n.h"
#include "base/install.h"
#include "base/path.h"
#include "base/text.h"
#include "design/template.h"

const TsProjectTemplate TS_PROJECT_TEMPLATES[] = {
    {"blank", N_("Blank Project"), N_("A starter level with a hero, a guard and a goal")},
    {"platformer", N_("Platformer"), N_("Ravenspire: a fox rescues the princess")},
    {"arena", N_("Tank Arena"), N_("Tin Thunder: one or two tanks against bots")},
    {"shooter", N_("Shooter"), N_("Nightbloom: a ship among 2,000 bullets")},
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

static char *sample_folder(const TsProjectTemplate *model)
{
    char *samples = ts_install_samples_folder();
    char *folder = ts_path_join(samples, model->name);
    free(samples);
    return folder;
}

bool ts_project_template_create(const TsProjectTemplate *model, const TsFiles *files,
                                const char *folder, TsReport *report)
{
    if (model == TS_PROJECT_TEMPLATES) {
        return ts_template_create_blank(files, folder, report);
    }
    char *sample = sample_folder(model);
    bool made = ts_template_create_copy(files, sample, folder, report);
    free(sample);
    return made;
}

char *ts_project_template_icon(const TsProjectTemplate *model)
{
    char *sample = sample_folder(model);
    char *icon = model == TS_PROJECT_TEMPLATES ? NULL : ts_path_join(sample, "art/icon.png");
    free(sample);
    return icon;
}
