/* All that one agent remembers of its brain. A zeroed memory has not started. */
#ifndef TS_BRAIN_MEMORY_H
#define TS_BRAIN_MEMORY_H

#include <stdint.h>

/* As many as keep an agent's whole state within 256 bytes. */
enum { TS_BRAIN_WORDS = 50 };

typedef struct TsBrainMemory {
    uint32_t state; /* the innermost active state's place in the brain, plus one */
    uint32_t clock; /* steps that it has thought, so that sleep stops its timers */
    /* From the front: when each active state was entered, and what each running task keeps. States
     * that exclude each other share these words, and so do the children of all but a parallel. From
     * the back: what lasts, such as cooldowns and timers. */
    uint32_t words[TS_BRAIN_WORDS];
} TsBrainMemory;

#endif
