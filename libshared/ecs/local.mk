libshared_a_SOURCES += \
	%D%/changes.c \
	%D%/ecs.c \
	%D%/ecs.h \
	%D%/sparse_set.c \
	%D%/sparse_set.h
