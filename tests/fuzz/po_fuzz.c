/* PO files, and filling in what they translate. */
#include "draw/wording.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    TsReport report = {0};
    TsFiles *files = ts_files_new("");
    ts_files_overlay(files, "/a.po", data, size);
    TsCatalog catalog = {0};
    bool good = ts_catalog_read(&catalog, files, "/a.po", &report);
    fuzz_require(good == !ts_report_errors(&report), "a failure has an error");
    for (size_t i = 0; i < catalog.entries.entries.count; i++) {
        const char *original = catalog.entries.entries.items[i].key;
        fuzz_require(*ts_wording_translate(&(TsWording){&catalog}, original),
                     "no translation is empty");
        TsBuffer text = {0};
        ts_wording_fill(&(TsWording){&catalog}, original, &text);
        ts_buffer_free(&text);
    }
    ts_catalog_free(&catalog);
    ts_files_free(files);
    ts_report_free(&report);
    return 0;
}
