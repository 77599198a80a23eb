#include "draw/skin.h"

#include "draw/shapes.h"

static const TsMention *mention_of(const TsProject *project, const char *path)
{
    for (size_t i = 0; i < project->mentions.count; i++) {
        if (project->mentions.items[i].text == path) {
            return &project->mentions.items[i];
        }
    }
    return NULL;
}

static TsFont *font_or(const TsSkin *skin, const char *path, TsFont *otherwise, TsReport *report)
{
    const TsMention *mention = mention_of(skin->project, path);
    TsFont *font = path ? ts_assets_font(skin->assets, path, report, mention ? mention->file : NULL,
                                         mention ? mention->line : 0)
                        : NULL;
    return font ? font : otherwise;
}

void ts_skin_use_font(TsSkin *skin, const char *path, TsReport *report)
{
    TsFont *standard = font_or(skin, TS_DEFAULT_FONT, NULL, report);
    TsFont *own = font_or(skin, path, NULL, report);
    skin->font = own ? own : font_or(skin, skin->theme->font, standard, report);
    skin->heading_font = own ? own : font_or(skin, skin->theme->heading_font, skin->font, report);
}

void ts_skin_init(TsSkin *skin, const TsProject *project, TsAssets *assets, TsReport *report)
{
    const TsTheme *theme = &project->theme;
    *skin = (TsSkin){project, theme, assets, .screen = {project->width, project->height}};
    double suited = round(ts_min(skin->screen.x / 26, skin->screen.y / 22.5));
    skin->size = theme->size > 0 ? theme->size : ts_max(suited, 6);
    skin->heading_size = theme->heading_size > 0 ? theme->heading_size : round(skin->size * 2.75);
    for (size_t i = 0; i < project->fonts.count; i++) {
        if (font_or(skin, project->fonts.items[i].source, NULL, report)) {
            ts_assets_add_fallback_font(assets, project->fonts.items[i].source);
        }
    }
    ts_skin_use_font(skin, NULL, report);
    for (size_t i = 0; i < project->mentions.count; i++) {
        const TsMention *mention = &project->mentions.items[i];
        if (mention->field->referent == TS_REFERS_TO_IMAGE &&
            !ts_table_find(&skin->images, mention->text)) {
            const TsImage **image = ts_alloc(1, sizeof(void *));
            *image =
                ts_assets_image(assets, mention->text, 0, report, mention->file, mention->line);
            ts_table_set(&skin->images, mention->text, image);
        }
    }
}

void ts_skin_free(TsSkin *skin)
{
    ts_table_free(&skin->images, free);
}

const TsImage *ts_skin_image(const TsSkin *skin, const char *path)
{
    const TsImage *const *image = path ? ts_table_get(&skin->images, path) : NULL;
    return image ? *image : NULL;
}

TsTextStyle ts_skin_text(const TsSkin *skin, uint32_t color)
{
    return (TsTextStyle){.font = skin->font, .size = skin->size, .color = color, .sharp = true};
}

double ts_skin_line_height(const TsSkin *skin)
{
    return ceil(skin->size * (skin->font ? ts_font_line_height(skin->font) : 1));
}

double ts_skin_padding(const TsSkin *skin)
{
    double rim = skin->theme->panel_image ? skin->theme->panel_edge / 2.0 : skin->theme->border;
    return round(skin->size / 2 + rim);
}

void ts_draw_panel(TsDrawList *list, const TsSkin *skin, TsBox box)
{
    const TsTheme *theme = skin->theme;
    const TsImage *image = ts_skin_image(skin, theme->panel_image);
    if (image) {
        ts_draw_nine_slices(list, image, theme->panel_edge, box);
        return;
    }
    ts_draw_rounded(list, box, theme->rounding, 0, theme->panel_color);
    if (theme->border > 0) {
        ts_draw_rounded(list, box, theme->rounding, theme->border, theme->border_color);
    }
}

static double placed(int side, double offset, double room)
{
    return round(side == 2 ? room - offset : side * room / 2 + offset);
}

TsBox ts_skin_place(const TsSkin *skin, TsAnchorage place, TsVec size)
{
    TsVec corner = {placed(place.corner % 3, place.x, skin->screen.x - size.x),
                    placed(place.corner / 3, place.y, skin->screen.y - size.y)};
    return (TsBox){corner, ts_vec_add(corner, size)};
}

void ts_draw_text_in(TsDrawList *list, const char *text, TsTextStyle style, TsBox box)
{
    /* A box that was measured from this text must not come out a hair too narrow for it. */
    style.box = ts_vec_add(ts_box_size(box), (TsVec){1e-6, 0});
    ts_draw_text(list, text, &style, ts_affine_at(box.min));
}
