desktopdir = $(datadir)/applications
desktop_DATA = %D%/org.tilestage.Tilestage.desktop
metainfodir = $(datadir)/metainfo
metainfo_DATA = %D%/org.tilestage.Tilestage.metainfo.xml
mimedir = $(datadir)/mime/packages
mime_DATA = %D%/org.tilestage.Tilestage.xml
man1_MANS = %D%/tilestage.1 %D%/tilestage-game.1 %D%/tilestage-cli.1
completiondir = $(datadir)/bash-completion/completions
completion_DATA = %D%/completions/tilestage %D%/completions/tilestage-game \
	%D%/completions/tilestage-cli

TRANSLATED_FILES = $(desktop_DATA) $(metainfo_DATA) $(mime_DATA)
EXTRA_DIST += $(TRANSLATED_FILES:=.in) %D%/tilestage.bash
CLEANFILES += $(TRANSLATED_FILES) $(man1_MANS) $(completion_DATA)

$(TRANSLATED_FILES): %: %.in $(PO_FILES)
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(MSGFMT) $(if $(filter %.xml,$@),--xml,--desktop) \
		-d $(top_srcdir)/po --template $< -o $@

%D%/%.1: bin/%$(EXEEXT) build-aux/make-manual
	$(AM_V_GEN)$(MKDIR_P) $(@D) && $(top_srcdir)/build-aux/make-manual $< >$@.tmp && mv $@.tmp $@

$(completion_DATA): %D%/tilestage.bash
	$(AM_V_GEN)$(MKDIR_P) $(@D) && cp -f $< $@

# A package leaves these caches to the system.
REFRESH_DESKTOP = test -n "$(DESTDIR)" || { \
	update-mime-database "$(datadir)/mime"; update-desktop-database -q "$(desktopdir)"; \
	test ! -f "$(datadir)/icons/hicolor/icon-theme.cache" || \
	gtk4-update-icon-cache -qtf "$(datadir)/icons/hicolor"; } >/dev/null 2>&1 || true

install-data-hook:
	$(REFRESH_DESKTOP)

# Caches that describe nothing are removed too.
uninstall-hook:
	$(REFRESH_DESKTOP)
	test -n "$$(ls "$(DESTDIR)$(mimedir)" 2>/dev/null)" || rm -rf "$(DESTDIR)$(datadir)/mime"
	test "$$(ls "$(DESTDIR)$(desktopdir)" 2>/dev/null)" != mimeinfo.cache || \
		rm -f "$(DESTDIR)$(desktopdir)/mimeinfo.cache"
	find "$(DESTDIR)$(pkgdatadir)" "$(DESTDIR)$(pkglibexecdir)" "$(DESTDIR)$(docdir)" \
		-depth -type d -empty -delete 2>/dev/null || true
