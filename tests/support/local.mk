libtest_a_SOURCES += \
	%D%/allocations.c \
	%D%/allocations.h \
	%D%/maps.c \
	%D%/maps.h \
	%D%/samples.c \
	%D%/samples.h \
	%D%/soak.c \
	%D%/soak.h \
	%D%/stage.c \
	%D%/stage.h \
	%D%/test.c \
	%D%/test.h
