noinst_LIBRARIES += libshared.a
libshared_a_CFLAGS = $(AM_CFLAGS) $(CORE_CFLAGS)
libshared_a_SHORTNAME = core
libshared_a_SOURCES =

# What a program adds to its LDADD.
SHARED_LIBS = libshared.a $(CORE_LIBS) $(LIBINTL)

include %D%/base/local.mk
include %D%/asset/local.mk
include %D%/map/local.mk
include %D%/design/local.mk
include %D%/ecs/local.mk
include %D%/physics/local.mk
include %D%/brain/local.mk
include %D%/sim/local.mk
include %D%/draw/local.mk
include %D%/audio/local.mk
include %D%/link/local.mk
