bin_tilestage_SOURCES += \
	%D%/files_panel.c \
	%D%/files_panel.h \
	%D%/messages_panel.c \
	%D%/messages_panel.h \
	%D%/new_map_dialog.c \
	%D%/new_map_dialog.h \
	%D%/window.c \
	%D%/window.h \
	%D%/window_actions.c \
	%D%/window_opening.c \
	%D%/window_parts.h \
	%D%/window_saving.c
