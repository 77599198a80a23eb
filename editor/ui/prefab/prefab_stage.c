#include "base/i18n.h"
#include "draw/world.h"
#include "editor/ui/common/audition.h"
#include "editor/ui/common/figures.h"
#include "editor/ui/common/portrait.h"
#include "editor/ui/prefab/prefab_stage_parts.h"

#define GROUND 0x40808080U
#define CAPTION 0xc0303038U
#define FAULT 0xffc01c28U

enum { LARGEST_SCALE = 6, MARGIN = 24, BRAIN_ROOM = 112, MOST_STEPS_AT_ONCE = 8 };

static const gint64 STEP_MICROSECONDS = G_USEC_PER_SEC / TS_TICKS_PER_SECOND;

G_DEFINE_FINAL_TYPE(TsPrefabStage, ts_prefab_stage, TS_TYPE_VIEWPORT)

static guint changed_signal;

const TsShowcase *ts_prefab_stage_showcase(TsPrefabStage *self)
{
    return self->showcase;
}

GArray *ts_prefab_stage_guides(TsPrefabStage *self)
{
    bool ranges = self->switches[TS_STAGE_SHOWS_RANGES];
    GArray *guides = ts_guides_of(self->showcase, ranges);
    if (!ranges && !self->switches[TS_STAGE_SHOWS_GUIDES]) {
        g_array_set_size(guides, 0);
    }
    if (self->dragging && self->grip_guide < guides->len) {
        g_array_index(guides, TsGuide, self->grip_guide) = self->dragged;
    }
    return guides;
}

static TsBox bounds(TsViewport *viewport)
{
    TsPrefabStage *self = TS_PREFAB_STAGE(viewport);
    const TsRehearsal *rehearsal = self->showcase->rehearsal;
    TsBox box =
        rehearsal ? ts_sprite_extent(rehearsal->world->content, rehearsal->archetype) : (TsBox){0};
    g_autoptr(GArray) guides = ts_guides_of(self->showcase, self->switches[TS_STAGE_SHOWS_RANGES]);
    for (guint i = 0; i < guides->len; i++) {
        TsFigure *figure = ts_guide_figure(&g_array_index(guides, TsGuide, i));
        for (guint j = 0; j < figure->points->len; j++) {
            box = ts_box_including(box, g_array_index(figure->points, TsVec, j));
        }
        ts_figure_free(figure);
    }
    TsVec room = {BRAIN_ROOM, BRAIN_ROOM};
    return ts_box_grown(
        self->showcase->thinks ? ts_box_union(box, ts_box_around((TsVec){0, 0}, room)) : box,
        MARGIN);
}

static void frame(TsViewport *viewport)
{
    double scale = ts_viewport_fitting_scale(viewport);
    ts_viewport_show(viewport, ts_box_centre(bounds(viewport)),
                     scale > 1 ? ts_min(floor(scale), LARGEST_SCALE) : scale);
}

static char *caption_of(const TsShowcase *showcase)
{
    const TsRehearsal *rehearsal = showcase->rehearsal;
    uint32_t frame = 0;
    const TsClip *clip = ts_showcase_clip(showcase, &frame);
    if (showcase->thinks) {
        const char *state = ts_world_state(rehearsal->world, rehearsal->entity);
        return *state ? g_strdup_printf(_("state %s"), state) : g_strdup(_("Its brain runs"));
    }
    if (!clip) {
        return g_strdup(ts_rehearsal_get(rehearsal, TS_SPRITE)
                            ? _("Choose a sheet for its sprite to see it")
                            : _("It has no sprite of its own. Add Component gives it one."));
    }
    const char *name = ts_names_text(&rehearsal->world->content->names, clip->name);
    return g_strdup_printf(_("%s · frame %u of %u"), *name ? name : _("picture"), frame + 1,
                           clip->frame_count);
}

static void draw(TsViewport *viewport, cairo_t *cairo, const TsView *view)
{
    TsPrefabStage *self = TS_PREFAB_STAGE(viewport);
    const TsRehearsal *rehearsal = self->showcase->rehearsal;
    GtkWidget *widget = GTK_WIDGET(self);
    if (!rehearsal) {
        ts_draw_tag(widget, cairo, _("It has a fault, which is named below"),
                    ts_vec_scale(view->size, 0.5), (TsVec){0.5, 0.5}, FAULT);
        return;
    }
    TsDrawList list = {0};
    TsBox seen = ts_view_box(view);
    ts_draw_begin(&list, ts_view_transform(view));
    if (rehearsal->has_floor && seen.max.y > 0) {
        ts_draw_fill_box(&list, (TsBox){{seen.min.x, ts_max(seen.min.y, 0)}, seen.max}, GROUND);
    }
    ts_draw_world(&list, &(TsScene){0}, rehearsal->world, view, 1);
    ts_paint(self->workbench, cairo, &list);
    ts_prefab_stage_draw_guides(self, cairo, view);
    g_autofree char *caption = caption_of(self->showcase);
    g_autofree char *valid = g_utf8_make_valid(caption, -1);
    ts_draw_tag(widget, cairo, valid, (TsVec){10, 10}, (TsVec){0, 0}, CAPTION);
}

static void sound_cues(const TsPrefabStage *self)
{
    if (self->showcase->rehearsal) {
        ts_audition_cues(self->workbench, self->showcase->rehearsal->world);
    }
}

/* A frame must not turn under a handle, whose shape may belong to it. */
static gboolean tick(gpointer data)
{
    TsPrefabStage *self = data;
    gint64 now = g_get_monotonic_time();
    self->stepped_until = MAX(self->stepped_until, now - MOST_STEPS_AT_ONCE * STEP_MICROSECONDS);
    for (; self->stepped_until < now; self->stepped_until += STEP_MICROSECONDS) {
        if (!self->has_grip && !ts_workbench_is_busy(self->workbench)) {
            ts_showcase_step(self->showcase);
            sound_cues(self);
        }
    }
    uint64_t digest = ts_showcase_digest(self->showcase);
    if (digest != self->drawn) {
        self->drawn = digest;
        gtk_widget_queue_draw(GTK_WIDGET(self));
    }
    return G_SOURCE_CONTINUE;
}

static void restart(TsPrefabStage *self)
{
    self->is_stale = self->has_grip = self->dragging = false;
    ts_showcase_restart(self->showcase, self->switches[TS_STAGE_THINKS]);
    g_autofree char *sheet = ts_showcase_sheet(self->showcase);
    bool looks_new = sheet && g_intern_string(sheet) != self->sheet;
    self->sheet = sheet ? g_intern_string(sheet) : self->sheet;
    ts_viewport_refresh(TS_VIEWPORT(self), looks_new);
}

/* Out of sight it neither runs nor follows the project. */
static void review(TsPrefabStage *self)
{
    bool seen = gtk_widget_get_mapped(GTK_WIDGET(self));
    if (seen && self->is_stale) {
        restart(self);
    }
    g_clear_handle_id(&self->clock, g_source_remove);
    if (seen && self->switches[TS_STAGE_PLAYS]) {
        self->stepped_until = g_get_monotonic_time();
        self->clock =
            g_timeout_add_full(G_PRIORITY_LOW, 1000 / TS_TICKS_PER_SECOND, tick, self, NULL);
    }
    gtk_widget_queue_draw(GTK_WIDGET(self));
    g_signal_emit(self, changed_signal, 0);
}

bool ts_prefab_stage_is(TsPrefabStage *self, TsStageSwitch which)
{
    return self->switches[which];
}

void ts_prefab_stage_set(TsPrefabStage *self, TsStageSwitch which, bool on)
{
    bool thought = self->switches[TS_STAGE_THINKS];
    bool showed_ranges = self->switches[TS_STAGE_SHOWS_RANGES];
    /* These three want the preview at sizes of their own, and so exclude each other. */
    for (int other = TS_STAGE_THINKS; on && which != TS_STAGE_PLAYS && other < TS_STAGE_SWITCHES;
         other++) {
        self->switches[other] = false;
    }
    self->switches[which] = on;
    self->has_grip = self->dragging = false;
    bool thinks = self->switches[TS_STAGE_THINKS];
    bool shows_ranges = self->switches[TS_STAGE_SHOWS_RANGES];
    if (thinks != thought) {
        self->switches[TS_STAGE_PLAYS] |= thinks;
        restart(self);
    }
    if (thinks != thought || shows_ranges != showed_ranges) {
        self->switches[TS_STAGE_SHOWS_GUIDES] = !thinks && !shows_ranges;
        ts_viewport_refresh(TS_VIEWPORT(self), true);
    }
    review(self);
}

void ts_prefab_stage_play(TsPrefabStage *self, guint cue)
{
    TsCueKind kind = g_array_index(self->showcase->cues, TsCue, cue).kind;
    if (kind == TS_CUE_CLIP) {
        ts_prefab_stage_set(self, TS_STAGE_THINKS, false);
    }
    ts_showcase_play(self->showcase, cue);
    sound_cues(self);
    self->switches[TS_STAGE_PLAYS] |= kind == TS_CUE_EMITTER;
    review(self);
}

void ts_prefab_stage_turn_frame(TsPrefabStage *self, int by)
{
    ts_prefab_stage_set(self, TS_STAGE_THINKS, false);
    ts_showcase_turn_frame(self->showcase, by);
    ts_prefab_stage_set(self, TS_STAGE_PLAYS, false);
}

static void follow_workbench(TsPrefabStage *self, const TsChange *change)
{
    if (change->kind == TS_CHANGE_PROJECT) {
        self->is_stale = true;
        review(self);
    }
}

static void finalize(GObject *object)
{
    TsPrefabStage *self = TS_PREFAB_STAGE(object);
    TsDocument *document = self->showcase->document;
    g_clear_handle_id(&self->clock, g_source_remove);
    ts_showcase_free(self->showcase);
    g_object_unref(document);
    g_object_unref(self->workbench);
    G_OBJECT_CLASS(ts_prefab_stage_parent_class)->finalize(object);
}

static void ts_prefab_stage_class_init(TsPrefabStageClass *klass)
{
    TsViewportClass *viewport_class = TS_VIEWPORT_CLASS(klass);
    G_OBJECT_CLASS(klass)->finalize = finalize;
    viewport_class->roomy = true;
    viewport_class->bounds = bounds;
    viewport_class->draw = draw;
    viewport_class->frame = frame;
    ts_prefab_stage_class_add_handles(viewport_class);
    changed_signal = g_signal_new("changed", G_TYPE_FROM_CLASS(klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void ts_prefab_stage_init(TsPrefabStage *self)
{
    self->switches[TS_STAGE_PLAYS] = self->switches[TS_STAGE_SHOWS_GUIDES] = true;
    ts_named(ts_styled(GTK_WIDGET(self), "stage"), _("Prefab preview"));
    g_signal_connect_after(self, "map", G_CALLBACK(review), NULL);
    g_signal_connect_after(self, "unmap", G_CALLBACK(review), NULL);
}

TsPrefabStage *ts_prefab_stage_new(TsWorkbench *workbench, TsDocument *document)
{
    TsPrefabStage *self = g_object_new(ts_prefab_stage_get_type(), NULL);
    self->workbench = g_object_ref(workbench);
    self->showcase = ts_showcase_new(workbench, g_object_ref(document));
    g_autofree char *sheet = ts_showcase_sheet(self->showcase);
    self->sheet = g_intern_string(sheet);
    ts_follow(workbench, follow_workbench, self);
    return self;
}
