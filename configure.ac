AC_PREREQ([2.69])
AC_INIT([Tilestage], [0.1.0], [], [tilestage])
AC_CONFIG_SRCDIR([libshared/base/report.h])
AC_CONFIG_AUX_DIR([build-aux])
AC_CONFIG_MACRO_DIRS([m4])
AC_CONFIG_HEADERS([config.h])
AC_REQUIRE_AUX_FILE([tap-driver.sh])
AM_INIT_AUTOMAKE([1.16 foreign subdir-objects tar-ustar -Wall -Wno-portability])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_PROG_AWK
AC_PROG_LN_S
PKG_PROG_PKG_CONFIG
AC_SEARCH_LIBS([sqrt], [m])

AM_GNU_GETTEXT([external])
AM_GNU_GETTEXT_VERSION([0.21])
AC_DEFINE([GETTEXT_PACKAGE], [PACKAGE], [The domain of the translations.])

# Other people's headers are system headers, so that the strict warnings judge only ours.
AC_DEFUN([TS_REQUIRE], [
  PKG_CHECK_MODULES([$1], [$2])
  $1_CFLAGS=$(echo " $$1_CFLAGS" | sed 's/ -I/ -isystem /g')
])
TS_REQUIRE([CORE], [libxml-2.0 libdeflate libzstd libjpeg libpng stb ogg vorbisfile freetype2 lua5.4])
TS_REQUIRE([SDL], [sdl2 >= 2.0.18])
TS_REQUIRE([TOOLS], [glib-2.0 >= 2.74 gio-2.0 gio-unix-2.0 cairo libarchive harfbuzz-subset])
TS_REQUIRE([GTK], [gtk4 >= 4.8 libadwaita-1 >= 1.2 gtksourceview-5 >= 5.6])
TS_REQUIRE([CHECK], [check >= 0.15])
PKG_CHECK_VAR([GLIB_COMPILE_RESOURCES], [gio-2.0], [glib_compile_resources])

# The end-to-end tests need the interpreter that the distribution's AT-SPI bindings belong to.
AC_ARG_VAR([PYTHON], [Python 3 for the end-to-end tests])
AC_PATH_PROG([PYTHON], [python3], [python3], [/usr/bin:$PATH])

WARNING_CFLAGS="-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wformat=2 -Wundef -Wvla \
-Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wcast-qual -Wimplicit-fallthrough \
-Wno-missing-field-initializers"
AC_ARG_ENABLE([werror],
  [AS_HELP_STRING([--enable-werror], [treat compiler warnings as errors])],
  [AS_IF([test "$enableval" = yes], [WARNING_CFLAGS="$WARNING_CFLAGS -Werror"])])
AC_SUBST([WARNING_CFLAGS])

AC_CONFIG_FILES([Makefile po/Makefile.in])
AC_OUTPUT
