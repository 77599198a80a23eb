/* The nodes that combine other nodes, and those that need nothing but the brain itself. */
#ifndef TS_BRAIN_COMPOSITES_H
#define TS_BRAIN_COMPOSITES_H

#include "design/registry.h"

extern const TsNodeGroup TS_COMPOSITE_NODES;

#endif
