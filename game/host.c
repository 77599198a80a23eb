#include "game/host.h"

#include <SDL.h>

#include "base/text.h"
#include "game/clock.h"
#include "game/program.h"

#ifdef __EMSCRIPTEN__

#include <emscripten.h>

void ts_page_end(int status);
void ts_page_alert(const char *text);
bool ts_page_keep_files(void);
bool ts_page_offer_folder(const char *folder);

typedef struct Play {
    TsSettings settings;
    TsFiles *files;
    TsProgram *program;
} Play;

/* SDL paces the browser's loop as it opens the window, so that waits until the loop exists. */
static void on_frame(void *context)
{
    Play *play = context;
    play->program = play->program ? play->program : ts_program_init(&play->settings, play->files);
    if (!ts_program_frame(play->program, ts_now())) {
        emscripten_cancel_main_loop();
        ts_page_end((int)ts_program_quit(play->program));
        ts_files_free(play->files);
        free(play);
    }
}

TsExitStatus ts_host_play(const TsSettings *settings, TsFiles *files)
{
    Play *play = TS_NEW(Play);
    *play = (Play){*settings, files};
    emscripten_set_main_loop_arg(on_frame, play, 0, true);
    return TS_EXIT_DONE;
}

int ts_host_end(TsExitStatus status)
{
    ts_page_end((int)status);
    return (int)status;
}

void ts_host_alert(const char *title, const char *text)
{
    (void)title;
    ts_page_alert(text);
}

bool ts_host_keep_files(void)
{
    return ts_page_keep_files();
}

bool ts_host_offer_folder(const char *folder)
{
    return ts_page_offer_folder(folder);
}

#else

enum { BOX_COLUMNS = 70 };

TsExitStatus ts_host_play(const TsSettings *settings, TsFiles *files)
{
    TsProgram *program = ts_program_init(settings, files);
    while (ts_program_frame(program, ts_now())) {
        ts_program_rest(program);
    }
    TsExitStatus status = ts_program_quit(program);
    ts_files_free(files);
    return status;
}

int ts_host_end(TsExitStatus status)
{
    return (int)status;
}

/* Only Windows wraps the lines of a message box. */
void ts_host_alert(const char *title, const char *text)
{
    TsBuffer folded = {0};
    for (int column = 0; *text; column++) {
        uint32_t character = ts_utf8_next(&text);
        bool folds = column >= BOX_COLUMNS && !ts_equal(SDL_GetPlatform(), "Windows") &&
                     (character == ' ' || character == '/');
        ts_utf8_append(&folded, character);
        ts_buffer_puts(&folded, folds ? "\n" : "");
        column = folds || character == '\n' ? 0 : column;
    }
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title, ts_buffer_text(&folded), NULL);
    ts_buffer_free(&folded);
}

bool ts_host_keep_files(void)
{
    return true;
}

/* xdg-open and Windows both take a plain path, which needs no escaping. */
bool ts_host_offer_folder(const char *folder)
{
    return SDL_OpenURL(folder) == 0;
}

#endif

int ts_host_language(const TsLanguages *languages)
{
    SDL_Locale *locales = SDL_GetPreferredLocales();
    int found = -1;
    for (const SDL_Locale *locale = locales; locale && locale->language && found < 0; locale++) {
        char *code = ts_format("%s_%s", locale->language, locale->country ? locale->country : "");
        found = ts_languages_find(languages, code);
        free(code);
    }
    SDL_free(locales);
    return found;
}
