/* Reads the controllers while a binding is asked for. */
#ifndef TS_EDITOR_UI_SETTINGS_PADS_H
#define TS_EDITOR_UI_SETTINGS_PADS_H

#include "design/controls.h"

/* Each start that succeeds needs a stop. */
bool ts_pads_start(void);
void ts_pads_stop(void);

/* Gives the controls that are held on any of them. Returns how many controllers there are. */
int ts_pads_read(TsBinding *held);

#endif
