/* The head of a draft that a crash has left. The document after it is for the other targets. */
#include "editor/document/drafts.h"
#include "tests/fuzz/fuzz.h"

#define STATE "fuzz/draft/state"
#define FOLDER STATE "/tilestage/drafts/window"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_autofree char *state = g_canonicalize_filename(STATE, NULL);
    g_setenv("XDG_STATE_HOME", state, TRUE);
    g_mkdir_with_parents(FOLDER, 0700);
    fuzz_require(g_file_set_contents_full(FOLDER "/a.draft", (const char *)data, (gssize)size,
                                          G_FILE_SET_CONTENTS_NONE, 0600, NULL),
                 "the draft can be written");
    g_autoptr(GPtrArray) drafts = ts_drafts_left_behind();
    for (guint i = 0; i < drafts->len; i++) {
        fuzz_require(*((const TsDraft *)drafts->pdata[i])->path, "a draft has a path");
    }
    return 0;
}
