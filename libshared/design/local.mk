libshared_a_SOURCES += \
	%D%/brain_file.c \
	%D%/brain_file.h \
	%D%/document.c \
	%D%/document.h \
	%D%/prefab.c \
	%D%/prefab.h \
	%D%/project.c \
	%D%/project.h \
	%D%/registry.c \
	%D%/registry.h \
	%D%/template.c \
	%D%/template.h
