#include "editor/export/branding.h"

#include <glib.h>

#include "base/i18n.h"
#include "base/maths.h"
#include "base/path.h"
#include "base/text.h"

enum { LONGEST_NAME = 60, ICON_SIDE = 256 };

const char *ts_own_title(const TsProject *project)
{
    const TsXmlNode *game = project->xml ? ts_xml_child(project->xml->root, "game") : NULL;
    return game && ts_xml_get(game, "title") && project->title && *ts_skip_space(project->title)
               ? project->title
               : NULL;
}

char *ts_file_name_for(const char *title)
{
    GString *name = g_string_new("");
    for (bool follows_gap = false; *title && name->len < LONGEST_NAME;) {
        uint32_t character = ts_utf8_next(&title);
        bool is_kept = g_unichar_isalnum(character) || g_unichar_ismark(character);
        if (is_kept) {
            g_string_append(name, follows_gap && name->len ? "-" : "");
            g_string_append_unichar(name, character);
        }
        follows_gap = !is_kept && character != '\'' && character != 0x2019;
    }
    /* Windows keeps these for devices, and `lib` is ours. */
    if (g_regex_match_simple("^(con|prn|aux|nul|com.|lpt.|lib|)$", name->str, G_REGEX_CASELESS,
                             0)) {
        g_string_append(name, name->len ? "-game" : "game");
    }
    return g_string_free(name, FALSE);
}

bool ts_branding_init(TsBranding *branding, const TsProject *project, TsReport *report)
{
    g_autofree char *home = ts_disk_absolute(project->folder);
    const char *title = ts_own_title(project);
    branding->title = g_utf8_make_valid(title ? title : ts_path_name(home), -1);
    branding->version = g_utf8_make_valid(project->version ? project->version : "", -1);
    branding->name = ts_file_name_for(branding->title);

    const char *path = project->icon ? project->icon : TS_STANDARD_ROOT "icon.png";
    TsBuffer bytes = {0};
    const char *cause = ts_files_try_read(project->files, path, &bytes);
    cause = cause ? cause : ts_image_decode(&branding->icon, bytes.data, bytes.size);
    ts_buffer_free(&bytes);
    return !cause || ts_fail(report, project->path, project->game_line,
                             _("cannot use the image \"%s\": %s"), path, cause);
}

void ts_branding_free(TsBranding *branding)
{
    g_free(branding->title);
    g_free(branding->version);
    g_free(branding->name);
    ts_image_release(&branding->icon);
    *branding = (TsBranding){0};
}

/* The mean of what lies under a box, which keeps pixel art sharp and a photograph smooth. */
static uint32_t mean_under(const TsImage *image, TsBox box)
{
    double sums[4] = {0};
    for (int32_t y = MAX(ts_floor(box.min.y), 0); y < box.max.y && y < image->height; y++) {
        for (int32_t x = MAX(ts_floor(box.min.x), 0); x < box.max.x && x < image->width; x++) {
            uint32_t pixel = image->pixels[(size_t)y * (size_t)image->width + (size_t)x];
            double weight = (ts_min(x + 1, box.max.x) - ts_max(x, box.min.x)) *
                            (ts_min(y + 1, box.max.y) - ts_max(y, box.min.y)) * (pixel >> 24);
            for (int i = 0; i < 3; i++) {
                sums[i] += weight * (pixel >> (8 * i) & 0xff);
            }
            sums[3] += weight;
        }
    }
    TsVec size = ts_box_size(box);
    uint32_t mean = (uint32_t)lround(sums[3] / (size.x * size.y)) << 24;
    for (int i = 0; sums[3] > 0 && i < 3; i++) {
        mean |= (uint32_t)lround(sums[i] / sums[3]) << (8 * i);
    }
    return mean;
}

TsImage ts_branding_icon(const TsBranding *branding, int32_t side)
{
    const TsImage *source = &branding->icon;
    double step = (double)MAX(source->width, source->height) / side;
    TsVec origin = {(source->width - step * side) / 2, (source->height - step * side) / 2};
    TsImage icon = {side, side, ts_alloc((size_t)side * (size_t)side, sizeof(uint32_t))};
    for (int32_t y = 0; y < side; y++) {
        for (int32_t x = 0; x < side; x++) {
            TsVec corner = {origin.x + x * step, origin.y + y * step};
            icon.pixels[y * side + x] =
                mean_under(source, (TsBox){corner, {corner.x + step, corner.y + step}});
        }
    }
    return icon;
}

void ts_branding_write_icon(const TsBranding *branding, TsBuffer *png)
{
    TsImage icon = ts_branding_icon(branding, ICON_SIDE);
    ts_image_encode_png(&icon, png);
    ts_image_release(&icon);
}
