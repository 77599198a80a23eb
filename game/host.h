/* What differs between a desktop and a browser. The browser's half is build-aux/runtimes/web. */
#ifndef TS_GAME_HOST_H
#define TS_GAME_HOST_H

#include "design/languages.h"
#include "game/settings.h"

static inline bool ts_host_is_browser(void)
{
#ifdef __EMSCRIPTEN__
    return true;
#else
    return false;
#endif
}

/* Plays to the end, and frees `files`. In a browser it never returns, and the page gets the status.
 */
TsExitStatus ts_host_play(const TsSettings *settings, TsFiles *files);

/* For main to return, when it does not get as far as that. */
int ts_host_end(TsExitStatus status);

/* Tells a person why the game cannot go on. */
void ts_host_alert(const char *title, const char *text);

/* Call after changing the player's files. False when they will not outlast the game. */
bool ts_host_keep_files(void);

/* Shows a folder of the player's in the file manager. A browser downloads it as one archive. */
bool ts_host_offer_folder(const char *folder);

/* The place of the language that the system prefers, or -1. */
int ts_host_language(const TsLanguages *languages);

#endif
