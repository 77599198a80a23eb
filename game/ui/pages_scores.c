/* The table of high scores, and signing a new one. A score is written before it is signed, so
 * closing the window does not lose it. */
#include "base/i18n.h"
#include "game/ui/pages.h"

static const char LETTERS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-";

static const char *score_text(TsFlow *flow, TsPage *page, double value)
{
    TsBuffer text = {0};
    ts_wording_append_value(&text, value, flow->project->scores.format);
    const char *kept = ts_page_keep(page, ts_buffer_text(&text));
    ts_buffer_free(&text);
    return kept;
}

static void build_scores(TsFlow *flow, TsPage *page)
{
    ts_begin_subpage(flow, page, "scores", N_("High scores"));
    page->text = flow->scores.count ? NULL : ts_flow_say(flow, N_("There are none yet."));
    for (size_t i = 0; i < flow->scores.count; i++) {
        const TsScore *score = &flow->scores.items[i];
        char *label = ts_format("%d.  %s", (int)i + 1, score->name);
        ts_menu_add(&page->menu, (TsItem){TS_ITEM_FACT, label, ts_go_back,
                                          .values = {score_text(flow, page, score->value)}});
        free(label);
    }
    ts_add_back(flow, page);
}

void ts_open_scores(TsFlow *flow, const TsMenuEvent *event)
{
    (void)event;
    ts_flow_open_page(flow, build_scores);
    flow->pages[flow->depth - 1].menu.selected = flow->new_score < 0 ? 0 : (size_t)flow->new_score;
}

static void finish_signing(TsFlow *flow)
{
    flow->last_signed = flow->scores.items[flow->new_score];
    ts_scores_save(&flow->scores, &flow->store, flow->report);
    ts_flow_close_page(flow);
    ts_open_scores(flow, NULL);
}

static void sign(TsFlow *flow, const TsMenuEvent *event)
{
    char *name = flow->scores.items[flow->new_score].name;
    int *column = &flow->pages[flow->depth - 1].menu.column;
    int count = (int)strlen(LETTERS);
    bool on_letter = name[*column] != '\0';
    if (event->kind == TS_MENU_STEPPED) {
        int place = (int)(strchr(LETTERS, name[*column]) - LETTERS);
        name[*column] = LETTERS[(place + event->step + count) % count];
    } else if (event->kind == TS_MENU_CLEARED) {
        *column -= *column > 0;
        name[*column] = '-';
    } else if (on_letter) {
        if (event->kind == TS_MENU_TYPED) {
            name[*column] = event->letter;
        }
        ++*column;
    } else if (event->kind == TS_MENU_CHOSEN) {
        finish_signing(flow);
    }
}

static void build_signing(TsFlow *flow, TsPage *page)
{
    const TsScore *score = &flow->scores.items[flow->new_score];
    ts_begin_subpage(flow, page, "signing", N_("A high score!"));
    page->leave = finish_signing;
    char *text = ts_format("%s\n%s", page->heading, score_text(flow, page, score->value));
    page->text = ts_page_keep(page, text);
    free(text);
    page->heading = ts_filled_in(flow, page, flow->project->screens.items[flow->seen].heading);
    page->hint = ts_flow_say(flow, N_("Enter your name."));
    ts_menu_add(&page->menu,
                (TsItem){TS_ITEM_DIAL, ts_flow_say(flow, N_("OK")), sign, .values = {score->name}});
}

void ts_enter_score(TsFlow *flow)
{
    const TsScoreSettings *settings = &flow->project->scores;
    TsScore score = flow->last_signed;
    if (!*score.name) {
        memset(score.name, 'A', (size_t)settings->letters);
    }
    if (!flow->has_title || !settings->value ||
        !ts_wording_value(&flow->wording, settings->value, &score.value) ||
        !isfinite(score.value) ||
        (settings->lowest ? flow->seen != TS_PHASE_ENDING : score.value == 0)) {
        return;
    }
    flow->new_score = ts_scores_add(&flow->scores, settings, score);
    if (flow->new_score >= 0) {
        ts_scores_save(&flow->scores, &flow->store, flow->report);
        if (settings->letters) {
            ts_flow_open_page(flow, build_signing);
        } else {
            ts_open_scores(flow, NULL);
        }
    }
}
