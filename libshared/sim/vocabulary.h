/* Every component and node that prefabs and brains can name. */
#ifndef TS_SIM_VOCABULARY_H
#define TS_SIM_VOCABULARY_H

#include "design/registry.h"

/* Its components stand in the order of TsComponent. */
extern const TsRegistry TS_VOCABULARY;

#endif
