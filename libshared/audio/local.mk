libshared_a_SOURCES += \
	%D%/feed.c \
	%D%/feed.h \
	%D%/jukebox.c \
	%D%/jukebox.h \
	%D%/limiter.c \
	%D%/limiter.h \
	%D%/mixer.c \
	%D%/mixer.h \
	%D%/voice.c \
	%D%/voice.h
