libshared_a_SOURCES += \
	%D%/cells.h \
	%D%/file.h \
	%D%/geometry.h \
	%D%/layer.h \
	%D%/map.h \
	%D%/property.h \
	%D%/tileset.h
