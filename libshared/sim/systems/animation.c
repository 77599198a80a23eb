/* Plays clips, and moves particles. */
#include "sim/look.h"
#include "sim/systems/systems.h"

/* Raises the markers of the frames after the last one seen, up to `frame`. */
static void pass_frames(TsWorld *world, TsEntity entity, const TsClip *clip, int32_t frame)
{
    TsSprite *sprite = COMPONENT(TsSprite, TS_SPRITE, entity);
    while (sprite->frame < frame) {
        sprite->frame++;
        if ((uint32_t)sprite->frame == clip->frame_count) {
            ts_raise(world, entity, TS_ON_ANIMATION_END, (TsEntity){0}, 0);
        } else if (clip->frames[sprite->frame].marker) {
            ts_raise(world, entity, TS_ON_MARKER, (TsEntity){0},
                     clip->frames[sprite->frame].marker);
        }
    }
}

static void play(TsWorld *world, TsEntity entity, const TsSheet *sheet)
{
    TsSprite *sprite = COMPONENT(TsSprite, TS_SPRITE, entity);
    const TsClip *clip = ts_look_clip(sheet, sprite, COMPONENT(TsPose, TS_POSE, entity));
    double length = ts_clip_length(clip);
    /* A clip that has just started shows its first frame for this step. */
    sprite->time += sprite->frame < 0 ? 0 : sprite->speed * 1000 * TS_STEP_SECONDS;
    if (sprite->time + TS_CLIP_TOLERANCE >= length) {
        pass_frames(world, entity, clip, (int32_t)clip->frame_count);
        if (!clip->loops || length == 0) {
            sprite->time = length;
            return;
        }
        sprite->time =
            ts_max(sprite->time - length * floor((sprite->time + TS_CLIP_TOLERANCE) / length), 0);
        sprite->frame = -1;
    }
    pass_frames(world, entity, clip, (int32_t)ts_clip_frame_at(clip, sprite->time));
}

void ts_animate(TsWorld *world)
{
    TS_EACH (entity, ts_ecs_query(&world->ecs, TS_QUERY_ANIMATED)) {
        TsSprite *sprite = COMPONENT(TsSprite, TS_SPRITE, entity);
        const TsSheet *sheet = ts_content_sheet(world->content, sprite->sheet);
        ts_count_down(&sprite->flash);
        if (sheet) {
            play(world, entity, sheet);
        }
    }
}

void ts_move_particles(TsWorld *world)
{
    size_t kept = 0;
    for (size_t i = 0; i < world->particles.count; i++) {
        TsParticle particle = world->particles.items[i];
        particle.velocity.y += particle.gravity * TS_STEP_SECONDS;
        particle.position = ts_vec_along(particle.position, particle.velocity, TS_STEP_SECONDS);
        if (++particle.age < particle.life) {
            world->particles.items[kept++] = particle;
        }
    }
    world->particles.count = kept;
}
