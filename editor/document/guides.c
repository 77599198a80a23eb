/* Finds the guides of a prefab. */
#include "editor/document/guides.h"

#include "base/path.h"
#include "base/text.h"
#include "editor/document/prefab_edits.h"
#include "sim/look.h"

typedef struct Survey {
    const TsRehearsal *rehearsal;
    const char *prefab; /* its path */
    TsVec centre;
    TsAffine ahead; /* from the centre */
    GArray *guides;
} Survey;

static TsGuide *add(const Survey *survey, TsGuide guide)
{
    guide.name = g_intern_string(guide.name);
    guide.file = g_intern_string(guide.file ? guide.file : survey->prefab);
    g_array_append_val(survey->guides, guide);
    return &g_array_index(survey->guides, TsGuide, survey->guides->len - 1);
}

static TsGuide *add_box(const Survey *survey, TsFigureKind kind, const char *part, TsBox box)
{
    return add(survey, (TsGuide){kind,
                                 TS_GUIDE_BOX,
                                 part,
                                 survey->ahead,
                                 {box.min, box.max},
                                 2,
                                 .holder = TS_HELD_BY_PART});
}

static void add_body(const Survey *survey, const TsBody *body)
{
    TsGuide *guide =
        add_box(survey, TS_FIGURE_BODY, "body",
                ts_box_around((TsVec){0, 0}, (TsVec){body->width / 2, body->height / 2}));
    guide->form = body->shape == TS_BODY_CIRCLE ? TS_GUIDE_BALL : TS_GUIDE_STANDING_BOX;
    guide->place = body->rotates ? ts_pose_transform(ts_rehearsal_get(survey->rehearsal, TS_POSE))
                                 : TS_AFFINE_IDENTITY;
    guide->place.origin = survey->centre;
    if (body->shape == TS_BODY_POLYGON) {
        const TsShape *polygon =
            ts_content_polygon(survey->rehearsal->world->content, body->points);
        guide->form = TS_GUIDE_POLYGON;
        guide->count = polygon->count;
        ts_copy(guide->points, polygon->points, polygon->count * sizeof(TsVec));
    }
}

static void add_offset(const Survey *survey, const char *part, TsName socket, TsVec offset)
{
    TsGuide guide = {TS_FIGURE_SOCKET,         TS_GUIDE_POINT, part, survey->ahead, {offset}, 1,
                     .holder = TS_HELD_BY_PART};
    guide.place.origin = ts_vec_add(
        survey->centre,
        ts_look_socket(survey->rehearsal->world, survey->rehearsal->entity, socket, (TsVec){0, 0}));
    add(survey, guide);
}

static void add_parts(const Survey *survey)
{
    const TsBody *body = ts_rehearsal_get(survey->rehearsal, TS_BODY);
    const TsHitbox *hit = ts_rehearsal_get(survey->rehearsal, TS_HITBOX);
    const TsHurtbox *hurt = ts_rehearsal_get(survey->rehearsal, TS_HURTBOX);
    const TsEmitter *emitter = ts_rehearsal_get(survey->rehearsal, TS_EMITTER);
    if (hit && hit->area == TS_HIT_BOX) {
        add_box(survey, TS_FIGURE_HIT, "hitbox",
                (TsBox){{hit->x, hit->y - hit->height / 2},
                        {hit->x + hit->width, hit->y + hit->height / 2}});
    }
    if (hurt) {
        add_box(
            survey, TS_FIGURE_HURT, "hurtbox",
            ts_box_around((TsVec){hurt->x, hurt->y}, (TsVec){hurt->width / 2, hurt->height / 2}));
    }
    if (body) {
        add_body(survey, body);
    }
    if (emitter) {
        const TsVolley *volley = &emitter->volley;
        add_offset(survey, "emitter", volley->socket, (TsVec){volley->x, volley->y});
    }
    for (uint32_t i = 0; i < survey->rehearsal->archetype->child_count; i++) {
        const TsParent *link = &survey->rehearsal->archetype->children[i].link;
        g_autofree char *part = ts_child_part(i);
        add_offset(survey, part, link->socket, (TsVec){link->x, link->y});
    }
}

/* False for a shape that means nothing to the game. */
static bool read_shape(const TsObject *shape, TsGuide *guide)
{
    const char *class_name = ts_object_class(NULL, shape);
    bool hits = ts_is_word(class_name, "hit");
    TsVec turn = ts_vec_from_angle(shape->rotation);
    guide->place =
        ts_affine_compose(guide->place, (TsAffine){turn, {-turn.y, turn.x}, shape->position});
    guide->kind = hits ? TS_FIGURE_HIT : TS_FIGURE_HURT;
    guide->name = class_name;
    guide->count = 2;
    guide->points[1] = shape->size;
    if (shape->shape == TS_OBJECT_POINT) {
        guide->kind = TS_FIGURE_SOCKET;
        guide->form = TS_GUIDE_POINT;
        guide->name = shape->name;
        guide->count = 1;
        return true;
    }
    if (shape->points.count && shape->points.count <= TS_GUIDE_MOST_POINTS) {
        guide->form = TS_GUIDE_POLYGON;
        guide->count = shape->points.count;
        ts_copy(guide->points, shape->points.items, guide->count * sizeof(TsVec));
    }
    return (hits || ts_is_word(class_name, "hurt")) && shape->points.count <= TS_GUIDE_MOST_POINTS;
}

char *ts_showcase_sheet(const TsShowcase *showcase)
{
    const TsRehearsal *rehearsal = showcase->rehearsal;
    const TsSprite *sprite = rehearsal ? ts_rehearsal_get(rehearsal, TS_SPRITE) : NULL;
    return sprite && ts_content_sheet(rehearsal->world->content, sprite->sheet)
               ? ts_content_path(rehearsal->world->content, sprite->sheet)
               : NULL;
}

static void add_frame(const Survey *survey, const TsLook *look, const char *path)
{
    const TsTile *tile = ts_tileset_tile(look->sheet->tileset, (int32_t)look->frame->tile);
    for (size_t i = 0; tile && tile->shapes && i < tile->shapes->objects.count; i++) {
        TsGuide guide = {.place = look->place, .file = path, .tile = tile->id, .shape = i};
        guide.place.origin = ts_vec_add(look->place.origin, survey->centre);
        guide.holder = ts_path_is_standard(path) ? TS_HELD_OUT_OF_REACH : TS_HELD_BY_SHEET;
        if (read_shape(tile->shapes->objects.items[i], &guide)) {
            add(survey, guide);
        }
    }
}

static const TsBoundField *binding_of(const TsNode *node, const TsField *field)
{
    const TsBoundField *binding = node->bindings;
    while (binding && binding->field != field) {
        binding = binding->next;
    }
    return binding;
}

/* An expression can be dragged only if it is just one of the entity's variables. */
static void find_holder(const Survey *survey, const TsRange *range, TsGuide *guide)
{
    const TsBoundField *binding = binding_of(range->node, range->field);
    const TsField *cone = ts_schema_field(ts_node_schema(range->node), "cone");
    if (!binding) {
        guide->holder = TS_HELD_BY_BRAIN;
        guide->file = g_intern_string(range->node->file);
        guide->field = range->field->name;
        guide->has_cone = cone && !binding_of(range->node, cone);
        return;
    }
    const char *name = binding->expression.text;
    bool is_variable = ts_variables_find(&survey->rehearsal->archetype->variables, name) != NULL;
    g_autofree char *part = g_strconcat(TS_VARIABLE_PREFIX, name, NULL);
    guide->holder = is_variable ? TS_HELD_BY_VARIABLE : TS_HELD_OUT_OF_REACH;
    guide->name = is_variable ? g_intern_string(part) : guide->name;
}

/* Ranges that coincide are one guide, so that a drag keeps them alike. */
static void add_range(const Survey *survey, const GArray *ranges, guint index)
{
    static const TsFigureKind KINDS[] = {TS_FIGURE_SIGHT, TS_FIGURE_SENSE, TS_FIGURE_PATROL};
    const TsRange *range = &g_array_index(ranges, TsRange, index);
    const TsMover *mover = ts_rehearsal_get(survey->rehearsal, TS_MOVER);
    TsGuide guide = {KINDS[range->kind], TS_GUIDE_RANGE, ts_node_schema(range->node)->name,
                     .radius = range->radius, .cone = range->cone};
    TsVec aim = ts_vec_from_angle(((TsPose *)ts_rehearsal_get(survey->rehearsal, TS_POSE))->aim);
    guide.place = (TsAffine){aim, {-aim.y, aim.x}, survey->centre};
    if (range->kind == TS_RANGE_PATROL && mover && mover->kind == TS_MOVER_PLATFORM) {
        guide.form = TS_GUIDE_BEAT;
        guide.place = TS_AFFINE_IDENTITY;
    }
    for (guint i = 0; i < ranges->len && guide.count < TS_GUIDE_MOST_POINTS; i++) {
        const TsRange *other = &g_array_index(ranges, TsRange, i);
        bool alike =
            ts_ranges_coincide(range, other) && ts_equal(range->node->file, other->node->file) &&
            !binding_of(range->node, range->field) == !binding_of(other->node, other->field);
        if (alike && i < index) {
            return;
        }
        guide.lines[guide.count] = other->node->line;
        guide.count += alike;
    }
    find_holder(survey, range, &guide);
    add(survey, guide);
}

GArray *ts_guides_of(const TsShowcase *showcase, bool of_ranges)
{
    const TsRehearsal *rehearsal = showcase->rehearsal;
    Survey survey = {rehearsal, showcase->document->path,
                     .guides = g_array_new(FALSE, FALSE, sizeof(TsGuide))};
    if (!rehearsal || showcase->thinks) {
        return survey.guides;
    }
    survey.ahead = ts_look_forward(rehearsal->world, rehearsal->entity);
    survey.ahead.origin = survey.centre = *(const TsVec *)ts_rehearsal_get(rehearsal, TS_POSITION);
    if (of_ranges) {
        g_autoptr(GArray) ranges = ts_rehearsal_ranges(rehearsal);
        for (guint i = 0; i < ranges->len; i++) {
            add_range(&survey, ranges, i);
        }
        return survey.guides;
    }
    add_parts(&survey);
    TsLook look;
    if (ts_look_of_entity(rehearsal->world, rehearsal->entity, &look)) {
        g_autofree char *sheet = ts_showcase_sheet(showcase);
        add_frame(&survey, &look, sheet);
    }
    return survey.guides;
}
