tests_paint_tests_SOURCES += \
	%D%/cases_test.c \
	%D%/far_test.c \
	%D%/features_test.c \
	%D%/pixels.c \
	%D%/pixels.h
