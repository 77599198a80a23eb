bin_tilestage_SOURCES += \
	%D%/live_panel.c \
	%D%/live_panel.h \
	%D%/live_row.c \
	%D%/live_row.h \
	%D%/mark_lane.c \
	%D%/mark_lane.h \
	%D%/profiler_panel.c \
	%D%/profiler_panel.h \
	%D%/stray_keys.c \
	%D%/stray_keys.h \
	%D%/time_bar.c \
	%D%/time_bar.h \
	%D%/timeline_bar.c \
	%D%/timeline_bar.h
