libtest_a_SOURCES += \
	%D%/samples.c \
	%D%/samples.h \
	%D%/test.c \
	%D%/test.h
