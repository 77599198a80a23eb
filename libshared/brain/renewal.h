/* Carries an agent's memory over to a brain that was compiled again from edited files. */
#ifndef TS_BRAIN_RENEWAL_H
#define TS_BRAIN_RENEWAL_H

#include "brain/agent.h"

/* Whether a memory means the same to both, as it does when they differ only in values. Either may
 * be NULL. */
bool ts_brains_are_alike(const TsBrain *a, const TsBrain *b);

/* Aborts every task, and stays in the states. */
void ts_agent_drop_tasks(TsAgent *agent);

/* For a memory without tasks. It stays in the innermost of its states that `to` still has by name,
 * and keeps the timers and cooldowns that can be told apart. Without any, it starts afresh. */
void ts_memory_renew(TsBrainMemory *memory, const TsBrain *from, const TsBrain *to);

/* Keeps what a watch has learnt if the brains are alike. Its own brain must still be there. */
void ts_watch_renew(TsWatch *watch, const TsBrain *to);

#endif
