libshared_a_SOURCES += \
	%D%/limiter.c \
	%D%/limiter.h \
	%D%/mixer.c \
	%D%/mixer.h \
	%D%/voice.c \
	%D%/voice.h
