libshared_a_SOURCES += \
	%D%/assets.c \
	%D%/assets.h \
	%D%/catalog.c \
	%D%/catalog.h \
	%D%/font.c \
	%D%/font.h \
	%D%/image.c \
	%D%/image.h \
	%D%/image_decode.c \
	%D%/image_encode.c \
	%D%/sound.c \
	%D%/sound.h \
	%D%/sound_decoder.h \
	%D%/sound_vorbis.c \
	%D%/sound_wav.c
