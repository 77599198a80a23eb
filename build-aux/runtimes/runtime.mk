# Builds the game for one target, with its libraries linked in. ./dev runtimes calls it:
#
#     make -f runtime.mk TARGET=linux|windows|web TOP=checkout SOURCES=folder OUT=folder
#
# It works in the current folder. OUT gets the runtime, and the licences of what is in it.

VERSION := $(shell awk -F '[][]' '/^AC_INIT/ { print $$4 }' $(TOP)/configure.ac)
# SDL's build has a TARGET and SOURCES of its own.
MAKEOVERRIDES =
unexport TARGET SOURCES
HERE := $(TOP)/build-aux/runtimes
S := $(SOURCES)
# No path of the machine that builds it goes into a player's program.
OPTIMISE = -O2 -ffunction-sections -fdata-sections -ffile-prefix-map=$(TOP)/= -ffile-prefix-map=$(S)/=
SDL_OPTIONS = --disable-shared --disable-video-vulkan --disable-render-d3d

ifeq ($(TARGET),linux)
CC = gcc
PROGRAM = runtime
LDFLAGS = -s -Wl,--gc-sections
LDLIBS = -lm -ldl -lpthread
else ifeq ($(TARGET),windows)
HOST = x86_64-w64-mingw32
CC = $(HOST)-gcc
CONFIGURE_FLAGS = --host=$(HOST)
PROGRAM = runtime.exe
EXTRAS = resources.o sdl/build/.libs/libSDL2main.a
LDFLAGS = -s -static -mwindows -Wl,--gc-sections,--no-insert-timestamp,--stack,8388608 -lmingw32
LDLIBS = -Wl,-u,WinMain -lws2_32 -limm32 -lole32 -loleaut32 -lsetupapi -luuid -lversion -lwinmm
NOTICES = /usr/share/doc/mingw-w64-common/copyright
else ifeq ($(TARGET),web)
export NODE_PATH = /usr/share/nodejs
CC = emcc
CONFIGURE_FLAGS = --host=wasm32-unknown-none
PROGRAM = runtime.js
LDFLAGS = -O2 -sENVIRONMENT=web -sALLOW_MEMORY_GROWTH -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB \
	-sMODULARIZE -sEXPORT_NAME=createRuntime -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain \
	-sDYNAMIC_EXECUTION=0 --js-library $(HERE)/web/host.js
COMPANIONS = runtime.wasm $(addprefix $(HERE)/web/,index.html player.js)
NOTICES = /usr/share/doc/emscripten/copyright
else
$(error TARGET must be linux, windows or web)
endif

in = $(addprefix $(S)/$(1)/,$(addsuffix .c,$(2)))
LIBRARY_SOURCES = \
	$(call in,libdeflate/lib,adler32 crc32 deflate_compress deflate_decompress gzip_compress \
		gzip_decompress utils zlib_compress zlib_decompress x86/cpu_features) \
	$(wildcard $(addprefix $(S)/libzstd/lib/,common/*.c compress/*.c decompress/*.c)) \
	$(call in,zlib,adler32 crc32 inffast inflate inftrees zutil) \
	$(call in,libpng1.6,png pngerror pngget pngmem pngpread pngread pngrio pngrtran pngrutil pngset pngtrans) \
	$(call in,libjpeg-turbo,jaricom jcomapi jdapimin jdapistd jdarith jdatasrc jdcoefct jdcolor jddctmgr \
		jdhuff jdinput jdmainct jdmarker jdmaster jdmerge jdphuff jdpostct jdsample jerror jidctflt \
		jidctfst jidctint jidctred jmemmgr jmemnobs jquant1 jquant2 jsimd_none jutils) \
	$(call in,libogg/src,bitwise framing) \
	$(call in,libvorbis/lib,bitrate block codebook envelope floor0 floor1 info lookup lpc lsp mapping0 \
		mdct psy registry res0 sharedbook smallft synthesis vorbisfile window) \
	$(call in,freetype/src,autofit/autofit base/ftbase base/ftbitmap base/ftdebug base/ftinit base/ftmm \
		base/ftsystem cff/cff gzip/ftgzip psaux/psaux pshinter/pshinter psnames/psnames raster/raster \
		sfnt/sfnt smooth/smooth truetype/truetype) \
	$(call in,lua5.4/src,lapi lauxlib lcode lctype ldebug ldo ldump lfunc lgc llex lmem lobject lopcodes \
		lparser lstate lstring ltable ltm lundump lvm lzio) \
	$(call in,libxml2,SAX2 buf chvalid dict encoding entities error globals hash list parser \
		parserInternals threads tree uri valid xmlIO xmlmemory xmlstring)

ifeq ($(TARGET),web)
LIBRARY_SOURCES += $(wildcard $(addprefix $(S)/libsdl2/src/,*.c $(addsuffix /*.c,atomic audio \
	audio/disk audio/dummy audio/emscripten cpuinfo events file filesystem/emscripten haptic haptic/dummy hidapi \
	joystick joystick/emscripten libm loadso/dlopen locale locale/emscripten power power/emscripten \
	render render/opengles2 render/software sensor sensor/dummy stdlib thread thread/generic timer \
	timer/unix video video/dummy video/emscripten video/yuv2rgb)))
else
SDL = sdl/build/.libs/libSDL2.a
own/game/%.o: FLAGS = -include sdl/include/SDL_config.h
endif

INCLUDES = -Iinclude -DLIBXML_STATIC $(addprefix -isystem ,xml/include jpeg \
	$(addprefix $(S)/,libsdl2/include libxml2/include libdeflate libzstd/lib zlib libpng1.6 libjpeg-turbo \
	libogg/include libvorbis/include freetype/include lua5.4/src libstb))
HEADERS = include/.made xml/config.h jpeg/jconfig.h $(if $(SDL),sdl/Makefile)

OWN_SOURCES = $(filter-out %/game/main.c %/design/template.c, \
	$(wildcard $(addprefix $(TOP)/,libshared/*/*.c libshared/*/*/*.c game/*.c game/*/*.c)))
OBJECTS = $(OWN_SOURCES:$(TOP)/%.c=own/%.o) $(LIBRARY_SOURCES:$(S)/%.c=libraries/%.o) stb_image.o

# The notice of each library is the one in its source package.
NOTICES += $(wildcard $(addprefix $(S)/,libsdl2/LICENSE.txt libxml2/Copyright libdeflate/COPYING \
	libzstd/LICENSE libjpeg-turbo/LICENSE.md libjpeg-turbo/README.ijg libpng1.6/LICENSE zlib/LICENSE \
	libogg/COPYING libvorbis/COPYING freetype/docs/FTL.TXT lua5.4/debian/copyright libstb/LICENSE))

# Its stamp comes last, and says which sources it was built from.
.PHONY: install
install: $(PROGRAM)
	rm -rf $(OUT) && mkdir -p $(OUT)/licences
	cp $(PROGRAM) $(COMPANIONS) $(OUT)
	for file in $(NOTICES); do \
		name=$${file#$(S)/} && name=$${name#/usr/share/doc/} && \
		cat "$$file" >>"$(OUT)/licences/$${name%%/*}.txt" || exit 1; \
	done
	$(TOP)/build-aux/runtimes/stamp >$(OUT)/stamp

$(PROGRAM): $(OBJECTS) $(EXTRAS) $(SDL) $(HERE)/runtime.mk $(HERE)/web/host.js
	$(CC) -o $@ $(LDFLAGS) $(filter %.o %.a,$^) $(LDLIBS)

own/%.o: $(TOP)/%.c | $(HEADERS)
	mkdir -p $(@D)
	$(CC) -std=c11 $(OPTIMISE) -ffp-contract=off -fno-math-errno -Wall -Wextra -Werror \
		-Wno-missing-field-initializers -D_XOPEN_SOURCE=700 -DTS_DATADIR='""' -DTS_LIBEXECDIR='""' \
		-I$(TOP) -I$(TOP)/libshared $(FLAGS) $(INCLUDES) -MMD -MP -c $< -o $@

libraries/libxml2/%.o: FLAGS = -Ixml
libraries/freetype/%.o: FLAGS = -DFT2_BUILD_LIBRARY -DFT_CONFIG_OPTION_SYSTEM_ZLIB
libraries/libzstd/%.o: FLAGS = -DZSTD_DISABLE_ASM
libraries/libjpeg-turbo/%.o libraries/libxml2/%.o libraries/freetype/%.o libraries/libsdl2/%.o: SIZE = -Os
libraries/%.o: $(S)/%.c | $(HEADERS)
	mkdir -p $(@D)
	$(CC) $(OPTIMISE) $(SIZE) -ffp-contract=off -w $(FLAGS) $(INCLUDES) -c $< -o $@

stb_image.o:
	$(CC) $(OPTIMISE) -w -x c -DSTB_IMAGE_IMPLEMENTATION -DSTBI_ONLY_BMP -DSTBI_ONLY_GIF \
		-DSTBI_NO_STDIO -c $(S)/libstb/stb_image.h -o $@

FONT_MODULES = Module_Class:autofit_module_class Driver_ClassRec:tt_driver_class \
	Driver_ClassRec:cff_driver_class Module_Class:psaux_module_class Module_Class:psnames_module_class \
	Module_Class:pshinter_module_class Module_Class:sfnt_module_class \
	Renderer_Class:ft_smooth_renderer_class Renderer_Class:ft_raster1_renderer_class

include/.made: $(TOP)/configure.ac
	mkdir -p include/freetype/config include/ogg
	printf '#define %s "%s"\n' PACKAGE tilestage PACKAGE_NAME Tilestage PACKAGE_VERSION $(VERSION) >include/config.h
	printf 'FT_USE_MODULE(FT_%s, %s)\n' $(subst :, ,$(FONT_MODULES)) >include/freetype/config/ftmodule.h
	{ echo '#include <stdint.h>' && for bits in 16 32 64; do \
		printf 'typedef %s_t ogg_%s_t;\n' int$$bits int$$bits uint$$bits uint$$bits; done; } >include/ogg/config_types.h
	sed '/WRITE_.*SUPPORTED\|SAVE_INT_32/d' $(S)/libpng1.6/scripts/pnglibconf.h.prebuilt >include/pnglibconf.h
	echo '#define DEB_HOST_MULTIARCH ""' >include/lua5.4-deb-multiarch.h
	touch $@

xml/config.h:
	mkdir -p xml && cd xml && $(S)/libxml2/configure --quiet $(CONFIGURE_FLAGS) CC=$(CC) --with-minimum \
		--with-iso8859x --with-tree --without-python --without-zlib --without-lzma --without-iconv >configure.out 2>&1

# Its own build system would only fill in these.
jpeg/jconfig.h:
	mkdir -p jpeg
	for name in jconfigint jversion jconfig; do \
		sed -e 's/@JPEG_LIB_VERSION@/62/; s/@BITS_IN_JSAMPLE@/8/; s/@INLINE@/inline/; s/@THREAD_LOCAL@//' \
			-e 's/@SIZE_T@/__SIZEOF_SIZE_T__/; s/@[A-Z_]*@/0/g' \
			-e 's/^#cmakedefine \(MEM_SRCDST_SUPPORTED\|D_ARITH_CODING_SUPPORTED\|HAVE_STD[A-Z_]*\).*/#define \1 1/' \
			-e '/^#cmakedefine/d' $(S)/libjpeg-turbo/$$name.h.in >jpeg/$$name.h || exit 1; \
	done

sdl/Makefile:
	mkdir -p sdl && cd sdl && $(S)/libsdl2/configure --quiet $(CONFIGURE_FLAGS) $(SDL_OPTIONS) CC=$(CC) \
		CFLAGS='$(OPTIMISE)' >configure.out 2>&1

sdl/build/.libs/libSDL2.a: sdl/Makefile
	$(MAKE) -C sdl >sdl/make.out 2>&1 || { tail -n 30 sdl/make.out && false; }

sdl/build/.libs/libSDL2main.a: sdl/build/.libs/libSDL2.a

resources.o: $(HERE)/windows.rc $(HERE)/windows.manifest $(HERE)/blank_icon.py
	python3 $(HERE)/blank_icon.py blank.ico
	$(HOST)-windres -I . -I $(HERE) $< $@

-include $(OBJECTS:.o=.d)
