libeditor_a_SOURCES += \
	%D%/actions.c \
	%D%/actions.h \
	%D%/check.c \
	%D%/check.h \
	%D%/ledger.c \
	%D%/ledger.h \
	%D%/media.c \
	%D%/media.h \
	%D%/properties.c \
	%D%/properties.h \
	%D%/runs.c \
	%D%/runs.h \
	%D%/scripts.c \
	%D%/scripts.h \
	%D%/settings.c \
	%D%/settings.h \
	%D%/survey.c \
	%D%/survey.h \
	%D%/translating.c \
	%D%/translations.c \
	%D%/translations.h
