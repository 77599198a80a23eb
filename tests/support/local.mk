libtest_a_SOURCES += \
	%D%/test.c \
	%D%/test.h
