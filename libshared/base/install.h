/* Finds the suite's own files from where the running program lies. A build tree has the layout of
 * an install prefix, so both work, and so does a prefix that was moved. */
#ifndef TS_BASE_INSTALL_H
#define TS_BASE_INSTALL_H

/* The folder of the standard files, to free(). */
char *ts_install_standard_folder(void);

/* The folder that has one for each sample game, to free(). */
char *ts_install_samples_folder(void);

/* The folder of what exporting builds games from, to free(). */
char *ts_install_runtimes_folder(void);

/* Another of the suite's programs, to free(): beside this one, or else a bare name for PATH. */
char *ts_install_program(const char *name);

/* Takes the user's locale and binds the translations. Call it first in main. */
void ts_install_init_locale(void);

#endif
