libshared_a_SOURCES += \
	%D%/memory.h
