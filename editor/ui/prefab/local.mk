bin_tilestage_SOURCES += \
	%D%/cue_list.c \
	%D%/cue_list.h \
	%D%/new_prefab_dialog.c \
	%D%/new_prefab_dialog.h \
	%D%/part_picker.c \
	%D%/part_picker.h \
	%D%/prefab_page.c \
	%D%/prefab_page.h \
	%D%/prefab_stage.c \
	%D%/prefab_stage.h \
	%D%/prefab_stage_handles.c \
	%D%/prefab_stage_parts.h \
	%D%/socket_dialog.c \
	%D%/socket_dialog.h \
	%D%/variable_dialog.c \
	%D%/variable_dialog.h
