/* Put before the editor's sources for clang-tidy, whose checks walk every function in every header.
 * GLib defines five for each of a thousand types, of which g_autoptr needs one to be declared. */
#pragma GCC system_header

#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(Type, Parent, cleanup)                                  \
    typedef Type *Type##_autoptr;                                                                  \
    void glib_autoptr_cleanup_##Type(void *);
