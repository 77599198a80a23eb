EXTRA_DIST += \
	%D%/check_layers.py \
	%D%/count-tests \
	%D%/eslint.json \
	%D%/lean_glib.h \
	%D%/lint \
	%D%/list-translatable \
	%D%/make-deb \
	%D%/make-manual \
	%D%/packages.txt \
	%D%/tidy \
	%D%/translations.py \
	po/terms.h \
	setup.cfg

.PHONY: print-lint-flags
print-lint-flags: $(BUILT_SOURCES) config.h
	@echo -I$(abs_top_builddir) -I. -Ilibshared -D_XOPEN_SOURCE=700 -std=c11 $(WARNING_CFLAGS) \
		'-DTS_DATADIR="" -DTS_LOCALEDIR="" -DTS_LIBEXECDIR=""' \
		$(CORE_CFLAGS) $(SDL_CFLAGS) $(TOOLS_CFLAGS) $(GTK_CFLAGS) $(CHECK_CFLAGS)

check_PROGRAMS += bin/make-reference
bin_make_reference_LDADD = $(SHARED_LIBS)
bin_make_reference_SOURCES = %D%/make_reference.c

WEB_FILES = %D%/runtimes/web/host.js %D%/runtimes/web/index.html %D%/runtimes/web/player.js
EXTRA_DIST += \
	$(WEB_FILES) \
	%D%/runtimes/blank_icon.py \
	%D%/runtimes/build \
	%D%/runtimes/fetch-sources \
	%D%/runtimes/runtime.mk \
	%D%/runtimes/stamp \
	%D%/runtimes/windows.manifest \
	%D%/runtimes/windows.rc
