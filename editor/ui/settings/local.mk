bin_tilestage_SOURCES += \
	%D%/binding_dialog.c \
	%D%/binding_dialog.h \
	%D%/pads.c \
	%D%/pads.h \
	%D%/screen_picture.c \
	%D%/screen_picture.h \
	%D%/settings_actions.c \
	%D%/settings_page.c \
	%D%/settings_page.h \
	%D%/settings_parts.h
