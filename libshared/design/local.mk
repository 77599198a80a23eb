libshared_a_SOURCES += \
	%D%/brain_file.c \
	%D%/brain_file.h \
	%D%/controls.c \
	%D%/controls.h \
	%D%/document.c \
	%D%/document.h \
	%D%/place.c \
	%D%/place.h \
	%D%/prefab.c \
	%D%/prefab.h \
	%D%/project.c \
	%D%/project.h \
	%D%/project_game.c \
	%D%/project_input.c \
	%D%/project_input.h \
	%D%/project_interface.c \
	%D%/project_interface.h \
	%D%/project_sections.c \
	%D%/project_sections.h \
	%D%/project_sound.c \
	%D%/project_sound.h \
	%D%/registry.c \
	%D%/registry.h \
	%D%/template.c \
	%D%/template.h \
	%D%/variable.c \
	%D%/variable.h
