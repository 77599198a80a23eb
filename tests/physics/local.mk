tests_core_tests_SOURCES += \
	%D%/grid_test.c \
	%D%/polygon_test.c \
	%D%/shape_test.c \
	%D%/space_test.c
