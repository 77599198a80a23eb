libeditor_a_SOURCES += \
	%D%/check.c \
	%D%/check.h \
	%D%/settings.c \
	%D%/settings.h \
	%D%/translations.c \
	%D%/translations.h
