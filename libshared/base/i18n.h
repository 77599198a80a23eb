/* Marks and translates user-visible text. ts_install_init_locale binds the catalogues. */
#ifndef TS_BASE_I18N_H
#define TS_BASE_I18N_H

#include "config.h"

#ifdef ENABLE_NLS
#include <libintl.h>
#define ts_gettext(text) dgettext(GETTEXT_PACKAGE, text)
#define ts_ngettext(one, many, count) dngettext(GETTEXT_PACKAGE, one, many, count)
#else
#define ts_gettext(text) (text)
#define ts_ngettext(one, many, count) ((count) == 1 ? (one) : (many))
#endif

#define _(text) ts_gettext(text)
#define N_(text) text

#endif
