#include "editor/document/settings_sketch.h"

#include "base/i18n.h"
#include "base/number.h"
#include "draw/shapes.h"
#include "editor/document/brain_diagram.h"
#include "editor/document/settings_edits.h"
#include "sim/readout.h"
#include "sim/runner.h"

static const uint32_t SKY = 0xff4f6f9e, GROUND = 0xff3d5a48;

/* `world` may be NULL. */
static bool read_start(const TsWorld *world, const char *name, TsWordingValue *value)
{
    TsReadout readout = {0};
    bool is_known = world && ts_readout(world, ts_subject_of_players(world), name, &readout) &&
                    (!readout.text || *readout.text);
    *value = is_known ? (TsWordingValue){readout.number, readout.text} : (TsWordingValue){0};
    return is_known;
}

static bool read_sample(const char *name, TsWordingValue *value, void *world)
{
    if (!read_start(world, name, value)) {
        value->number = strstr(name, "max") ? 100 : strstr(name, "health") ? 70 : 3;
    }
    return true;
}

/* A row of icons is to be short, and to have one that can be clicked. */
static bool read_icon_count(const char *name, TsWordingValue *value, void *world)
{
    if (!read_start(world, name, value)) {
        value->number = strstr(name, "max") ? 5 : 3;
    }
    value->number = value->number > 0 ? value->number : 1;
    return true;
}

static bool name_control(const char *action, TsBuffer *out, void *context G_GNUC_UNUSED)
{
    ts_buffer_printf(out, "[%s]", action);
    return true;
}

/* `widget` may be NULL. */
static TsWording wording_for(const TsSketch *self, const TsWidget *widget)
{
    bool is_icon = widget && widget->kind == TS_WIDGET_ICON;
    return (TsWording){NULL, is_icon ? read_icon_count : read_sample, name_control, self->start};
}

static TsWorld *start_of(TsWorkbench *workbench)
{
    const TsProject *project = ts_workbench_project(workbench);
    TsReport faults = {0};
    TsWorld *world =
        project->path && project->first_map
            ? ts_runner_launch(ts_workbench_files(workbench), ts_workbench_assets(workbench),
                               &(TsLaunch){project->path}, &faults)
            : NULL;
    ts_report_free(&faults);
    if (world) {
        ts_world_step(world, &(TsCommands){0}, NULL, NULL);
    }
    return world;
}

/* NULL for an item that is none of the widgets shown. */
static const TsWidget *widget_of(const TsSketch *self, const TsSettingsItem *item)
{
    bool is_widget = self->holder && item->parent == self->holder &&
                     item->section.offset == self->holder->holds[0].offset;
    return is_widget && (size_t)item->place < self->widgets->count
               ? &self->widgets->items[item->place]
               : NULL;
}

/* Without its condition. Distances from the right and the bottom count inward. */
static TsWidget as_drawn(const TsSketch *self, const TsWidget *widget)
{
    TsWidget moved = *widget;
    moved.when = NULL;
    if (widget == widget_of(self, self->chosen)) {
        moved.place.x += widget->place.corner % 3 == 2 ? -self->shift.x : self->shift.x;
        moved.place.y += widget->place.corner / 3 == 2 ? -self->shift.y : self->shift.y;
    }
    return moved;
}

static bool box_of(const TsSketch *self, const TsWidget *widget, TsBox *box)
{
    TsWidget drawn = as_drawn(self, widget);
    TsWording wording = wording_for(self, widget);
    return ts_widget_box(&self->skin, &drawn, &wording, box);
}

static bool has_condition(const TsWidget *widget)
{
    return widget->when && *widget->when;
}

/* Those of one condition lie over each other on purpose. */
static bool clash(const TsSketch *self, const TsWidget *a, const TsWidget *b)
{
    TsBox boxes[2];
    return g_strcmp0(a->when, b->when) != 0 && box_of(self, a, &boxes[0]) &&
           box_of(self, b, &boxes[1]) && ts_box_overlap(boxes[0], boxes[1]) > 0;
}

/* First what the game starts with, unless it is in the way of a chosen widget that it would not
 * show. Then whatever else has room. */
static void choose_widgets(TsSketch *self)
{
    const TsWidget *widgets = self->widgets->items;
    const TsWidget *chosen = widget_of(self, self->chosen);
    size_t count = self->widgets->count;
    self->is_shown = g_new0(bool, count + 1);
    for (size_t i = 0; i < count; i++) {
        TsWordingValue holds;
        self->is_shown[i] = !has_condition(&widgets[i]) ||
                            (read_start(self->start, widgets[i].when, &holds) && holds.number != 0);
    }
    if (chosen && !self->is_shown[chosen - widgets]) {
        for (size_t i = 0; i < count; i++) {
            self->is_shown[i] &= !has_condition(&widgets[i]) || !clash(self, &widgets[i], chosen);
        }
        self->is_shown[chosen - widgets] = true;
    }
    for (size_t i = 0; i < count; i++) {
        bool has_room = !self->is_shown[i];
        for (size_t other = 0; has_room && other < count; other++) {
            has_room = !self->is_shown[other] || !clash(self, &widgets[i], &widgets[other]);
        }
        self->is_shown[i] |= has_room;
    }
}

TsSketch *ts_sketch_new(TsWorkbench *workbench, TsDesignDocument *document, const char *key)
{
    TsSketch *self = g_new0(TsSketch, 1);
    self->outline = ts_settings_outline_new(workbench, document);
    const TsProject *project = self->outline->project;
    const TsSettingsItem *item = self->chosen = ts_settings_item(self->outline, key);
    ts_skin_init(&self->skin, project, ts_workbench_assets(workbench), NULL);
    if (ts_equal(item->topic->key, "hud")) {
        self->holder = item->parent ? item->parent : item;
    } else if (ts_equal(item->topic->key, "screens")) {
        self->holder = item->depth > 1 ? item->parent
                       : item->parent  ? item
                                       : ts_settings_item(self->outline, "screens/screen:title");
        self->screen =
            &project->screens.items[MIN((size_t)self->holder->place, project->screens.count - 1)];
    }
    self->widgets = self->screen ? &self->screen->widgets : &project->hud.widgets;
    self->start = start_of(workbench);
    choose_widgets(self);
    return self;
}

void ts_sketch_free(TsSketch *sketch)
{
    g_free(sketch->is_shown);
    ts_world_free(sketch->start);
    ts_skin_free(&sketch->skin);
    ts_settings_outline_free(sketch->outline);
    g_free(sketch);
}

static void draw_image_in(TsDrawList *list, const TsImage *image, TsBox box)
{
    TsVec size = ts_box_size(box);
    ts_draw_quad(list, image, (TsRect){0, 0, image->width, image->height},
                 (TsAffine){{size.x / image->width, 0}, {0, size.y / image->height}, box.min},
                 TS_WHITE);
}

static void draw_backdrop(const TsSketch *self, TsDrawList *list)
{
    TsVec screen = self->skin.screen;
    const TsImage *image = self->screen ? ts_skin_image(&self->skin, self->screen->image) : NULL;
    ts_draw_rounded(list, (TsBox){{0, 0}, screen}, 0, 0, SKY);
    ts_draw_rounded(list, (TsBox){{0, screen.y * 0.75}, screen}, 0, 0, GROUND);
    if (image) {
        double scale = ts_max(screen.x / image->width, screen.y / image->height);
        draw_image_in(list, image,
                      ts_skin_place(&self->skin, (TsAnchorage){TS_MIDDLE},
                                    (TsVec){image->width * scale, image->height * scale}));
    } else if (self->screen) {
        ts_draw_rounded(list, (TsBox){{0, 0}, screen}, 0, 0, self->skin.theme->shade_color);
    }
}

static GPtrArray *menu_lines(const TsSketch *self, const TsScreen *screen)
{
    static const char *const MENUS[TS_SCREEN_COUNT][3] = {
        [TS_SCREEN_TITLE] = {N_("New game"), N_("Options"), N_("Quit")},
        [TS_SCREEN_PAUSE] = {N_("Resume"), N_("Options"), N_("Quit")},
        [TS_SCREEN_GAME_OVER] = {N_("Try again"), N_("Back to title"), N_("Quit")},
        [TS_SCREEN_ENDING] = {N_("Back to title"), N_("Quit")},
    };
    size_t index = (size_t)(screen - self->skin.project->screens.items);
    size_t openings = index == TS_SCREEN_TITLE ? screen->openings.count : 0;
    GPtrArray *lines = g_ptr_array_new_with_free_func(g_free);
    for (size_t i = 0; i < openings; i++) {
        g_ptr_array_add(lines, g_strdup(ts_wording_translate(&(TsWording){0},
                                                             screen->openings.items[i].label)));
    }
    for (size_t i = openings > 0; i < TS_COUNT(MENUS[index]) && MENUS[index][i]; i++) {
        g_ptr_array_add(lines, g_strdup(_(MENUS[index][i])));
    }
    return lines;
}

static void write_line(TsDrawList *list, const char *text, TsTextStyle style, TsBox *room,
                       double height)
{
    style.across = style.down = TS_TEXT_CENTRE;
    ts_draw_text_in(list, text, style, (TsBox){room->min, {room->max.x, room->min.y + height}});
    room->min.y += height;
}

static void draw_menu(const TsSketch *self, TsDrawList *list, const TsScreen *screen)
{
    const TsSkin *skin = &self->skin;
    const TsImage *logo = ts_skin_image(skin, screen->logo);
    bool is_title = screen == skin->project->screens.items;
    const char *heading = screen->heading ? screen->heading
                          : is_title      ? skin->project->title
                                          : NULL;
    TsTextStyle large = ts_skin_text(skin, skin->theme->accent_color);
    large.font = skin->heading_font;
    large.size = is_title ? skin->heading_size : (skin->heading_size + skin->size) / 2;
    TsBuffer text = {0};
    TsWording wording = wording_for(self, NULL);
    ts_wording_fill(&wording, screen->text, &text);
    g_autoptr(GPtrArray) lines = menu_lines(self, screen);
    double row = ts_skin_line_height(skin) * 1.2;
    double top = logo ? logo->height : heading ? large.size * 1.5 : 0;
    double width = ts_max(skin->screen.x / 3, logo ? logo->width : 0);
    width = ts_max(width, heading && !logo ? ts_text_measure(heading, &large).x : 0);
    double padding = ts_skin_padding(skin);
    TsBox panel = ts_skin_place(
        skin, screen->place,
        (TsVec){width + 2 * padding, top + (lines->len + (text.size > 0)) * row + 2 * padding});
    TsBox room = ts_box_grown(panel, -padding);
    if (screen->panel) {
        ts_draw_panel(list, skin, panel);
    }
    if (logo) {
        TsVec corner = {ts_box_centre(room).x - logo->width / 2.0, room.min.y};
        draw_image_in(list, logo, (TsBox){corner, {corner.x + logo->width, corner.y + top}});
    }
    write_line(list, heading && !logo ? heading : "", large, &room, top);
    write_line(list, ts_buffer_text(&text), ts_skin_text(skin, skin->theme->faint_color), &room,
               text.size ? row : 0);
    for (guint i = 0; i < lines->len; i++) {
        write_line(list, lines->pdata[i],
                   ts_skin_text(skin, i ? skin->theme->text_color : skin->theme->accent_color),
                   &room, row);
    }
    ts_buffer_free(&text);
}

void ts_sketch_draw(const TsSketch *sketch, TsDrawList *list)
{
    draw_backdrop(sketch, list);
    for (size_t i = 0; i < sketch->widgets->count; i++) {
        TsWidget widget = as_drawn(sketch, &sketch->widgets->items[i]);
        TsWording wording = wording_for(sketch, &widget);
        if (sketch->is_shown[i]) {
            ts_draw_widgets(list, &sketch->skin, &(TsWidgets){&widget, 1}, &wording);
        }
    }
    if (sketch->screen || !sketch->holder) {
        draw_menu(sketch, list,
                  sketch->screen ? sketch->screen : sketch->skin.project->screens.items);
    }
}

bool ts_sketch_chosen_box(const TsSketch *sketch, TsBox *box)
{
    const TsWidget *widget = widget_of(sketch, sketch->chosen);
    return widget && box_of(sketch, widget, box);
}

const char *ts_sketch_pick(const TsSketch *sketch, TsVec at, double slack)
{
    for (size_t i = sketch->outline->items.count; i-- > 0;) {
        const TsSettingsItem *item = sketch->outline->items.items[i];
        const TsWidget *widget = widget_of(sketch, item);
        TsBox box;
        if (widget && sketch->is_shown[item->place] && box_of(sketch, widget, &box) &&
            ts_box_contains(ts_box_grown(box, slack), at)) {
            return item->key;
        }
    }
    return NULL;
}

/* Gives which third of the screen the span lies in, and its distance from that anchor. */
static int anchor_along(double low, double high, double screen, double *distance)
{
    int third = (int)ts_clamp((low + high) / 2 / screen * 3, 0, 2);
    *distance = round(third == 0   ? low
                      : third == 1 ? (low + high - screen) / 2
                                   : screen - high) +
                0.0;
    return third;
}

void ts_sketch_apply_shift(TsSketch *sketch)
{
    TsBox box;
    if ((sketch->shift.x == 0 && sketch->shift.y == 0) || !ts_sketch_chosen_box(sketch, &box)) {
        return;
    }
    TsVec away;
    int corner = anchor_along(box.min.x, box.max.x, sketch->skin.screen.x, &away.x) +
                 3 * anchor_along(box.min.y, box.max.y, sketch->skin.screen.y, &away.y);
    const TsSchema *schema = &sketch->chosen->section.schema;
    TsNumberText x = ts_number_text(away.x);
    TsNumberText y = ts_number_text(away.y);
    const char *const values[][2] = {{"anchor", ts_schema_field(schema, "anchor")->choices[corner]},
                                     {"x", x.text},
                                     {"y", y.text}};
    TsDocument *document = TS_DOCUMENT(sketch->outline->document);
    ts_document_begin(document, _("Move Widget"));
    for (size_t i = 0; i < TS_COUNT(values); i++) {
        g_autoptr(TsSettingsOutline) now =
            ts_settings_outline_new(sketch->outline->workbench, sketch->outline->document);
        ts_settings_set(now, ts_settings_item(now, sketch->chosen->key), schema->name, values[i][0],
                        values[i][1]);
    }
    ts_document_commit(document);
}
