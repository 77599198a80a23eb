ACLOCAL_AMFLAGS = -I m4
SUBDIRS = . po

AM_CPPFLAGS = -I$(top_srcdir) -I$(top_srcdir)/libshared -D_XOPEN_SOURCE=700 \
	-DTS_DATADIR='"$(datadir)"' -DTS_LOCALEDIR='"$(localedir)"' \
	-DTS_LIBEXECDIR='"$(libexecdir)"'
# Without contraction, a * b + c rounds twice on every processor, as the simulation requires.
AM_CFLAGS = -std=c11 -ffp-contract=off -fno-math-errno $(WARNING_CFLAGS)
AM_DISTCHECK_CONFIGURE_FLAGS = --enable-werror
ARFLAGS = cr

bin_PROGRAMS =
check_PROGRAMS =
EXTRA_PROGRAMS =
noinst_LIBRARIES =
check_LIBRARIES =
TESTS =
BUILT_SOURCES =
CLEANFILES =
dist_pkgdata_DATA = COPYING
EXTRA_DIST = README.md autogen.sh dev docs .ci/run .clang-format .clang-tidy

LANGUAGES := $(shell sed '/^\#/d' $(top_srcdir)/po/LINGUAS)
PO_FILES = $(LANGUAGES:%=po/%.po)

include build-aux/local.mk
include libshared/local.mk
include game/local.mk
include editor/local.mk
include data/local.mk
include tests/local.mk

# The programs look for their files in ../share, in the build tree as under a prefix.
all-local: $(LANGUAGES:%=share/locale/%/LC_MESSAGES/$(PACKAGE).mo)
	$(AM_V_at)$(MKDIR_P) share/$(PACKAGE)
	$(AM_V_at)for name in standard samples; do \
		test "$$(readlink share/$(PACKAGE)/$$name)" = "$(abs_top_srcdir)/data/$$name" || \
		ln -sfn "$(abs_top_srcdir)/data/$$name" share/$(PACKAGE)/$$name; \
	done
	$(AM_V_at)test -f share/$(PACKAGE)/COPYING || ln -sf "$(abs_top_srcdir)/COPYING" share/$(PACKAGE)

share/locale/%/LC_MESSAGES/$(PACKAGE).mo: po/%.po
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) --check-format -o $@ $<

clean-local:
	rm -rf share
