libshared_a_SOURCES += \
	%D%/assets.h \
	%D%/font.h \
	%D%/image.h \
	%D%/sound.c \
	%D%/sound.h \
	%D%/sound_decoder.h \
	%D%/sound_vorbis.c \
	%D%/sound_wav.c
