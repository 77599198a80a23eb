# libFuzzer targets, one for each reader. They need clang, and a library that was compiled with
# -fsanitize=fuzzer-no-link, which `./dev fuzz` arranges. tests/fuzz/run names their first inputs.
FUZZ_LINK = -fsanitize=fuzzer
FUZZ_WITHOUT_DISK = -Wl,--wrap=ts_disk_read,--wrap=ts_disk_list,--wrap=ts_disk_kind
FUZZ_SECONDS = 600
FUZZERS =

FUZZERS += %D%/xml-fuzz
%C%_xml_fuzz_SOURCES = %D%/xml_fuzz.c %D%/tiled.c %D%/tiled.h
%C%_xml_fuzz_LDFLAGS = $(FUZZ_LINK) $(FUZZ_WITHOUT_DISK)
%C%_xml_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/json-fuzz
%C%_json_fuzz_SOURCES = %D%/json_fuzz.c %D%/tiled.c %D%/tiled.h
%C%_json_fuzz_LDFLAGS = $(FUZZ_LINK) $(FUZZ_WITHOUT_DISK)
%C%_json_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/image-fuzz
%C%_image_fuzz_SOURCES = %D%/image_fuzz.c %D%/stb_image.c
%C%_image_fuzz_CFLAGS = $(AM_CFLAGS) $(CORE_CFLAGS)
%C%_image_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_image_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/font-fuzz
%C%_font_fuzz_SOURCES = %D%/font_fuzz.c
%C%_font_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_font_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/sound-fuzz
%C%_sound_fuzz_SOURCES = %D%/sound_fuzz.c
%C%_sound_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_sound_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/link-fuzz
%C%_link_fuzz_SOURCES = %D%/link_fuzz.c
%C%_link_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_link_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/run-fuzz
%C%_run_fuzz_SOURCES = %D%/run_fuzz.c
%C%_run_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_run_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/po-fuzz
%C%_po_fuzz_SOURCES = %D%/po_fuzz.c
%C%_po_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_po_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/pack-fuzz
%C%_pack_fuzz_SOURCES = %D%/pack_fuzz.c
%C%_pack_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_pack_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/level-fuzz
%C%_level_fuzz_SOURCES = %D%/level_fuzz.c
%C%_level_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_level_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/script-fuzz
%C%_script_fuzz_SOURCES = %D%/script_fuzz.c
%C%_script_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_script_fuzz_LDADD = $(SHARED_LIBS)

FUZZERS += %D%/player-fuzz
%C%_player_fuzz_SOURCES = %D%/player_fuzz.c
%C%_player_fuzz_LDFLAGS = $(FUZZ_LINK) -Wl,--wrap=ts_store_read
%C%_player_fuzz_LDADD = $(GAME_LIBS)

FUZZERS += %D%/rules-fuzz
%C%_rules_fuzz_SOURCES = %D%/rules_fuzz.c %D%/tiled.c %D%/tiled.h
%C%_rules_fuzz_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
%C%_rules_fuzz_LDFLAGS = $(FUZZ_LINK) $(FUZZ_WITHOUT_DISK)
%C%_rules_fuzz_LDADD = $(EDITOR_LIBS)

FUZZERS += %D%/aseprite-fuzz
%C%_aseprite_fuzz_SOURCES = %D%/aseprite_fuzz.c %D%/tiled.c %D%/tiled.h
%C%_aseprite_fuzz_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
%C%_aseprite_fuzz_LDFLAGS = $(FUZZ_LINK) $(FUZZ_WITHOUT_DISK)
%C%_aseprite_fuzz_LDADD = $(EDITOR_LIBS)

FUZZERS += %D%/draft-fuzz
%C%_draft_fuzz_SOURCES = %D%/draft_fuzz.c
%C%_draft_fuzz_CFLAGS = $(AM_CFLAGS) $(TOOLS_CFLAGS)
%C%_draft_fuzz_LDFLAGS = $(FUZZ_LINK)
%C%_draft_fuzz_LDADD = $(EDITOR_LIBS)

EXTRA_PROGRAMS += $(FUZZERS)
CLEANFILES += $(FUZZERS)
EXTRA_DIST += %D%/fuzz.h %D%/run

# make fuzz [FUZZ_SECONDS=N] [FUZZ='xml image']
.PHONY: fuzz
fuzz: $(BUILT_SOURCES) config.h all-local $(FUZZERS)
	$(top_srcdir)/%D%/run $(FUZZ_SECONDS) $${FUZZ:-$(FUZZERS)}
