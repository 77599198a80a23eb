/* The live preview of a prefab: a rehearsal in which it stands still and plays its clips, emitters
 * and sounds, or else runs its brain on a floor. Its fields may be read. */
#ifndef TS_EDITOR_DOCUMENT_SHOWCASE_H
#define TS_EDITOR_DOCUMENT_SHOWCASE_H

#include "editor/document/rehearsal.h"

typedef enum TsCueKind { TS_CUE_CLIP, TS_CUE_EMITTER, TS_CUE_SOUND, TS_CUE_KINDS } TsCueKind;

/* Something that can be played. */
typedef struct TsCue {
    TsCueKind kind;
    char *label;
    TsName clip;
    const TsNode *node; /* of the brain, or NULL */
    TsEntity emitter;
} TsCue;

typedef struct TsShowcase {
    TsWorkbench *workbench;
    TsDocument *document;
    TsRehearsal *rehearsal; /* NULL when there is a fault */
    char *fault;
    GArray *cues; /* by kind */
    bool thinks;
    TsName clip; /* that was chosen, or 0 */
    int held;    /* steps since a clip that does not loop has ended */
} TsShowcase;

TsShowcase *ts_showcase_new(TsWorkbench *workbench, TsDocument *document);
void ts_showcase_free(TsShowcase *self);

/* Starts again with the prefab as it is now, at the same frame of the same clip. */
void ts_showcase_restart(TsShowcase *self, bool thinks);

/* Both leave any sounds among the world's cues. */
void ts_showcase_step(TsShowcase *self);
void ts_showcase_play(TsShowcase *self, guint cue);

/* The clip that shows, and which of its frames. NULL without a sprite. */
const TsClip *ts_showcase_clip(const TsShowcase *self, uint32_t *frame);

/* Goes round at either end. */
void ts_showcase_turn_frame(TsShowcase *self, int by);

/* Changes whenever the picture does. */
uint64_t ts_showcase_digest(const TsShowcase *self);

#endif
