libeditor_a_SOURCES += \
	%D%/painter.h
