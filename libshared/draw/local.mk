libshared_a_SOURCES += \
	%D%/list.h \
	%D%/map.h \
	%D%/text.h \
	%D%/view.h
