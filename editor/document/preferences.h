/* What the editor remembers between runs: the sizes of panels, switches, recent projects. They are
 * kept in `tilestage/preferences.ini` of the user's configuration folder, which is written a moment
 * after each change. A damaged file or value counts as absent. */
#ifndef TS_EDITOR_DOCUMENT_PREFERENCES_H
#define TS_EDITOR_DOCUMENT_PREFERENCES_H

#include <glib.h>

int ts_preference(const char *key, int fallback);
void ts_preference_set(const char *key, int value);

/* Never NULL. To g_strfreev. The items need not be UTF-8. */
GStrv ts_preference_list(const char *key);
void ts_preference_set_list(const char *key, const char *const *items);

/* Puts an item first, and keeps at most `most`. */
void ts_preference_promote(const char *key, const char *item, guint most);

/* Writes what is waiting to be written. */
void ts_preferences_flush(void);

#endif
