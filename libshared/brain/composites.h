/* The nodes that need nothing but the brain itself: those that combine other nodes, and those about
 * time and events. */
#ifndef TS_BRAIN_COMPOSITES_H
#define TS_BRAIN_COMPOSITES_H

#include "design/registry.h"

extern const TsNodeGroup TS_COMPOSITE_NODES, TS_TIMING_NODES;

/* The tick of a node that runs its children in turn, and keeps its place in its first word. */
TsStatus ts_node_sequence(TsAgent *agent, const TsNode *node);

#endif
