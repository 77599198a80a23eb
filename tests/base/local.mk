tests_core_tests_SOURCES += \
	%D%/containers_test.c \
	%D%/field_test.c \
	%D%/files_test.c \
	%D%/json_test.c \
	%D%/maths_test.c \
	%D%/number_test.c \
	%D%/options_test.c \
	%D%/path_test.c \
	%D%/pattern_test.c \
	%D%/report_test.c \
	%D%/text_test.c \
	%D%/xml_test.c
