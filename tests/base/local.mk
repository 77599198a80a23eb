tests_core_tests_SOURCES += \
	%D%/xml_test.c
