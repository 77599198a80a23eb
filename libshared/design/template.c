#include "design/template.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "design/document.h"

static const char *const COPIED_FOLDERS[] = {TS_STANDARD_ROOT "maps", TS_STANDARD_ROOT "tilesets"};

static bool is_free(const char *folder, TsReport *report)
{
    TsFileKind kind = ts_disk_kind(folder);
    if (kind != TS_FILE_NONE && kind != TS_FILE_FOLDER) {
        return ts_fail(report, folder, 0, _("a file of that name is in the way"));
    }
    TsStrings names = {0};
    ts_disk_list(folder, &names);
    bool empty = true;
    for (size_t i = 0; i < names.count; i++) {
        empty &= names.items[i][0] == '.';
    }
    ts_strings_free(&names);
    return empty || ts_fail(report, folder, 0, _("a new project needs an empty folder"));
}

/* Frees `content`. */
static bool write_into(const char *folder, const char *name, TsBuffer *content, TsReport *report)
{
    char *path = ts_path_join(folder, name);
    char *parent = ts_path_folder(path);
    bool written =
        ts_disk_make_folder(parent, report) && ts_disk_write_buffer(path, content, report);
    free(parent);
    free(path);
    ts_buffer_free(content);
    return written;
}

static bool copy_standard_files(const TsFiles *files, const char *folder, TsReport *report)
{
    TsStrings paths = {0};
    for (size_t i = 0; i < TS_COUNT(COPIED_FOLDERS); i++) {
        ts_files_list(files, COPIED_FOLDERS[i], NULL, &paths);
    }
    bool good = true;
    for (size_t i = 0; good && i < paths.count; i++) {
        TsBuffer content = {0};
        good = ts_files_read(files, paths.items[i], &content, report) &&
               write_into(folder, paths.items[i] + strlen(TS_STANDARD_ROOT), &content, report);
    }
    ts_strings_free(&paths);
    return good;
}

static bool write_settings(const TsXml *standard, const char *folder, TsReport *report)
{
    const TsXmlNode *standard_game = ts_xml_child(standard->root, "game");
    char *absolute = ts_disk_absolute(folder);
    TsXml *xml = ts_design_new(TS_PROJECT_FILE, TS_DESIGN_PROJECT);
    TsXmlNode *game = ts_xml_add(xml, xml->root, NULL, "game");
    ts_xml_set(xml, game, "title", ts_path_name(absolute));
    ts_xml_set(xml, game, "map", standard_game ? ts_xml_get(standard_game, "map") : NULL);
    TsBuffer content = {0};
    ts_xml_write(xml, &content);
    ts_xml_free(xml);
    free(absolute);
    return write_into(folder, TS_PROJECT_FILE, &content, report);
}

bool ts_template_create_blank(const TsFiles *files, const char *folder, TsReport *report)
{
    TsXml *standard =
        ts_design_load(files, TS_STANDARD_ROOT TS_PROJECT_FILE, TS_DESIGN_PROJECT, report);
    /* The settings come last, so that a folder which has them is complete. */
    bool good = standard && is_free(folder, report) && copy_standard_files(files, folder, report) &&
                write_settings(standard, folder, report);
    ts_xml_free(standard);
    return good;
}

/* With the sample's own id, every copy would share one player's saves and options. */
static bool copy_settings(TsXml *xml, const char *folder, TsReport *report)
{
    char *absolute = ts_disk_absolute(folder);
    TsXmlNode *game = ts_xml_child(xml->root, "game");
    if (game) {
        ts_xml_set(xml, game, "id", ts_path_name(absolute));
    }
    TsBuffer content = {0};
    ts_xml_write(xml, &content);
    free(absolute);
    return write_into(folder, TS_PROJECT_FILE, &content, report);
}

bool ts_template_create_copy(const TsFiles *files, const char *sample, const char *folder,
                             TsReport *report)
{
    char *settings = ts_path_join(sample, TS_PROJECT_FILE);
    TsXml *xml = ts_design_load(files, settings, TS_DESIGN_PROJECT, report);
    TsStrings paths = {0};
    bool good = xml && is_free(folder, report);
    ts_files_list(files, sample, NULL, &paths);
    for (size_t i = 0; good && i < paths.count; i++) {
        const char *name = ts_path_inside(sample, paths.items[i]);
        TsBuffer content = {0};
        good = ts_equal(name, TS_PROJECT_FILE) || ts_starts_with(name, "generators/") ||
               (ts_files_read(files, paths.items[i], &content, report) &&
                write_into(folder, name, &content, report));
    }
    good = good && copy_settings(xml, folder, report);
    ts_xml_free(xml);
    ts_strings_free(&paths);
    free(settings);
    return good;
}
