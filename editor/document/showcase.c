#include "editor/document/showcase.h"

#include "base/i18n.h"
#include "base/path.h"
#include "base/text.h"
#include "sim/look.h"
#include "sim/systems/systems.h"

/* An emitter whose shots never end would fill the world. */
enum { HOLD_STEPS = 30, MOST_ENTITIES = 2000 };

static void clear_cue(gpointer cue)
{
    g_free(((TsCue *)cue)->label);
}

static const char *text_of(const TsShowcase *self, TsName name)
{
    return ts_names_text(&self->rehearsal->world->content->names, name);
}

static void add_cue(TsShowcase *self, TsCue cue, const char *label)
{
    bool wanted = *label;
    for (guint i = 0; i < self->cues->len; i++) {
        const TsCue *other = &g_array_index(self->cues, TsCue, i);
        wanted &= other->kind != cue.kind || !ts_equal(other->label, label);
    }
    if (wanted) {
        cue.label = g_utf8_make_valid(label, -1);
        g_array_append_val(self->cues, cue);
    }
}

static void add_node(TsShowcase *self, const TsAgent *agent, const TsNode *node, TsCueKind kind)
{
    const TsSchema *schema = ts_node_schema(node);
    TsSettingsRoom room;
    const char *field = NULL;
    if (kind == TS_CUE_EMITTER && ts_equal(schema->name, "particles")) {
        int count = (int)ts_field_number(ts_schema_field(schema, "count"),
                                         ts_node_settings(agent, node, &room));
        g_autofree char *label =
            g_strdup_printf(ts_ngettext("%d particle", "%d particles", (unsigned)count), count);
        add_cue(self, (TsCue){kind, .node = node}, label);
    } else if (ts_equal(schema->name, kind == TS_CUE_SOUND ? "sound" : "emit")) {
        field = kind == TS_CUE_SOUND ? "source" : "prefab";
    }
    if (field) {
        TsName subject = (TsName)ts_field_number(ts_schema_field(schema, field),
                                                 ts_node_settings(agent, node, &room));
        add_cue(self, (TsCue){kind, .node = node}, ts_path_name(text_of(self, subject)));
    }
}

static void list_cues(TsShowcase *self)
{
    const TsRehearsal *rehearsal = self->rehearsal;
    TsWorld *world = rehearsal->world;
    TsLook look;
    bool has_sheet = ts_look_of_entity(world, rehearsal->entity, &look);
    for (uint32_t i = 0; has_sheet && i < look.sheet->clip_count; i++) {
        TsName clip = look.sheet->clips[i].name;
        add_cue(self, (TsCue){TS_CUE_CLIP, .clip = clip}, text_of(self, clip));
    }
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_EMITTER)) {
        add_cue(self, (TsCue){TS_CUE_EMITTER, .emitter = entity},
                text_of(self, COMPONENT(TsEmitter, TS_EMITTER, entity)->volley.prefab));
    }
    TsAgent agent;
    size_t count = ts_rehearsal_agent(rehearsal, &agent) ? rehearsal->brain->nodes.count : 0;
    for (TsCueKind kind = TS_CUE_EMITTER; kind <= TS_CUE_SOUND; kind++) {
        for (size_t i = 0; i < count; i++) {
            add_node(self, &agent, rehearsal->brain->nodes.items[i], kind);
        }
    }
}

/* Keeps the entity where it started, whatever it is. */
static void pin(const TsRehearsal *rehearsal)
{
    TsBody *body = ts_rehearsal_get(rehearsal, TS_BODY);
    TsHealth *health = ts_rehearsal_get(rehearsal, TS_HEALTH);
    TsVec *velocity = ts_rehearsal_get(rehearsal, TS_VELOCITY);
    if (body) {
        body->gravity = 0;
        body->solid = false;
    }
    if (health) {
        health->invulnerable = true;
    }
    if (velocity) {
        *velocity = (TsVec){0, 0};
    }
    *(TsVec *)ts_rehearsal_get(rehearsal, TS_POSITION) =
        ((const TsIdentity *)ts_rehearsal_get(rehearsal, TS_IDENTITY))->home;
    ts_ecs_remove(&rehearsal->world->ecs, rehearsal->entity, TS_SHOT);
    ts_ecs_remove(&rehearsal->world->ecs, rehearsal->entity, TS_LIFETIME);
    ts_place_children(rehearsal->world);
}

static TsSprite *sprite_of(const TsShowcase *self)
{
    return self->rehearsal ? ts_rehearsal_get(self->rehearsal, TS_SPRITE) : NULL;
}

static void show(TsShowcase *self, TsName clip, double time)
{
    TsSprite *sprite = sprite_of(self);
    if (sprite) {
        sprite->clip = clip ? clip : sprite->clip;
        sprite->time = time;
        sprite->frame = -1;
        ts_place_children(self->rehearsal->world);
    }
    self->held = 0;
}

void ts_showcase_restart(TsShowcase *self, bool thinks)
{
    double time = sprite_of(self) && !self->thinks ? sprite_of(self)->time : 0;
    TsReport report = {0};
    g_array_set_size(self->cues, 0);
    g_clear_pointer(&self->rehearsal, ts_rehearsal_free);
    g_clear_pointer(&self->fault, g_free);
    self->thinks = thinks;
    self->rehearsal =
        ts_rehearsal_of_prefab(self->workbench, self->document->path, thinks, &report);
    for (size_t i = 0; !self->rehearsal && !self->fault && i < report.problems.count; i++) {
        TsProblem problem = report.problems.items[i];
        g_autofree char *name = problem.file ? g_strdup(ts_path_name(problem.file)) : NULL;
        problem.file = name;
        self->fault = problem.severity == TS_ERROR ? ts_problem_text(&problem) : NULL;
    }
    ts_report_free(&report);
    if (self->rehearsal) {
        list_cues(self);
    }
    if (self->rehearsal && !thinks) {
        pin(self->rehearsal);
        show(self, self->clip, time);
    }
}

TsShowcase *ts_showcase_new(TsWorkbench *workbench, TsDocument *document)
{
    TsShowcase *self = g_new(TsShowcase, 1);
    *self = (TsShowcase){workbench, document, .cues = g_array_new(FALSE, FALSE, sizeof(TsCue))};
    g_array_set_clear_func(self->cues, clear_cue);
    ts_showcase_restart(self, false);
    return self;
}

void ts_showcase_free(TsShowcase *self)
{
    g_array_unref(self->cues);
    g_clear_pointer(&self->rehearsal, ts_rehearsal_free);
    g_free(self->fault);
    g_free(self);
}

const TsClip *ts_showcase_clip(const TsShowcase *self, uint32_t *frame)
{
    const TsSprite *sprite = sprite_of(self);
    const TsSheet *sheet =
        sprite ? ts_content_sheet(self->rehearsal->world->content, sprite->sheet) : NULL;
    const TsClip *clip =
        sheet ? ts_look_clip(sheet, sprite, ts_rehearsal_get(self->rehearsal, TS_POSE)) : NULL;
    *frame = clip ? ts_clip_frame_at(clip, sprite->time) : 0;
    return clip;
}

void ts_showcase_step(TsShowcase *self)
{
    if (!self->rehearsal) {
        return;
    }
    TsWorld *world = self->rehearsal->world;
    ts_world_step(world, &(TsCommands){0}, NULL, NULL);
    if (!ts_ecs_alive(&world->ecs, self->rehearsal->entity) || world->ecs.alive > MOST_ENTITIES) {
        ts_showcase_restart(self, self->thinks);
    } else if (!self->thinks) {
        uint32_t frame = 0;
        const TsClip *clip = ts_showcase_clip(self, &frame);
        pin(self->rehearsal);
        if (clip && sprite_of(self)->time >= ts_clip_length(clip) && ++self->held > HOLD_STEPS) {
            show(self, 0, 0);
        }
    }
}

void ts_showcase_play(TsShowcase *self, guint cue)
{
    const TsCue *chosen = &g_array_index(self->cues, TsCue, cue);
    TsWorld *world = self->rehearsal->world;
    ts_world_prepare(world, &(TsCommands){0}, NULL);
    if (chosen->kind == TS_CUE_CLIP) {
        show(self, self->clip = chosen->clip, 0);
        return;
    }
    const TsEmitter *emitter = MAYBE(TsEmitter, TS_EMITTER, chosen->emitter);
    TsAgent agent;
    ts_ecs_defer(&world->ecs);
    if (emitter) {
        ts_fire_volley(world, chosen->emitter, &emitter->volley, 0, MOST_ENTITIES);
    } else if (chosen->node && ts_rehearsal_agent(self->rehearsal, &agent)) {
        ts_node_run(&agent, chosen->node);
    }
    ts_ecs_flush(&world->ecs);
}

void ts_showcase_turn_frame(TsShowcase *self, int by)
{
    uint32_t frame = 0;
    const TsClip *clip = ts_showcase_clip(self, &frame);
    if (clip) {
        frame = (frame + clip->frame_count + (uint32_t)by) % clip->frame_count;
        show(self, 0, frame ? clip->frames[frame - 1].ends : 0);
    }
}

uint64_t ts_showcase_digest(const TsShowcase *self)
{
    const TsWorld *world = self->rehearsal ? self->rehearsal->world : NULL;
    if (!world) {
        return 0;
    }
    uint64_t digest = world->particles.count ? (uint32_t)ts_world_game(world)->tick : 0;
    TS_EACH (entity, ts_ecs_holders(&world->ecs, TS_POSITION)) {
        TsLook look = {0};
        bool seen = ts_look_of_entity(world, entity, &look);
        digest = ts_vec_hash(ts_vec_hash(digest, ts_position(world, entity)), look.place.x);
        digest = ts_hash_integer(digest, seen ? look.frame->tile : 0);
    }
    return digest;
}
