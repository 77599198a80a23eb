libeditor_a_SOURCES += \
	%D%/cases.c \
	%D%/cases.h \
	%D%/delivery.c \
	%D%/delivery.h \
	%D%/export.c \
	%D%/export.h \
	%D%/fonts.c \
	%D%/fonts.h \
	%D%/branding.c \
	%D%/branding.h \
	%D%/inventory.c \
	%D%/inventory.h \
	%D%/notices.c \
	%D%/notices.h \
	%D%/packing.c \
	%D%/packing.h \
	%D%/parcel.c \
	%D%/parcel.h \
	%D%/runtime.c \
	%D%/runtime.h \
	%D%/target_linux.c \
	%D%/target_web.c \
	%D%/target_windows.c \
	%D%/targets.h

# It is written only when it differs, so that little is compiled again.
BUILT_SOURCES += runtime_stamp.h
CLEANFILES += runtime_stamp.h
runtime_stamp.h: $(libshared_a_SOURCES) $(libgame_a_SOURCES) $(libexec_tilestage_runtime_SOURCES) \
		$(WEB_FILES)
	$(AM_V_at)stamp=$$($(top_srcdir)/build-aux/runtimes/stamp) && \
		{ grep -qs "$$stamp" $@ || echo "#define TS_RUNTIME_STAMP \"$$stamp\"" >$@; }
