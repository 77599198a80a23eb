/* Small questions that pop up on a board, at the place that they are about. An answer is dropped if
 * any of the elements has gone meanwhile, or if the document cannot be edited. */
#ifndef TS_EDITOR_UI_BRAIN_QUESTIONS_H
#define TS_EDITOR_UI_BRAIN_QUESTIONS_H

#include "editor/ui/brain/board.h"

typedef struct TsQuestion TsQuestion;

struct TsQuestion {
    TsBoard *board;
    const char *prompt; /* translated and static */
    void (*answered)(const TsQuestion *question, const char *answer);
    GArray *ids; /* that it is about; taken over. It points at the last, if there is any */
    TsVec at;    /* or else here */
    /* Why that is no answer, translated, or NULL. May be NULL. */
    const char *(*objection)(const TsQuestion *question, const char *answer);
};

void ts_ask_for_text(TsQuestion question, const char *text);

/* `offers` are of TsBrainOffer, and the answer is a name. */
void ts_ask_for_offer(TsQuestion question, const GArray *offers);

/* A list of that one id, or with TS_NO_CARD of none. */
GArray *ts_ids_of(int id);

static inline int ts_question_id(const TsQuestion *question)
{
    return g_array_index(question->ids, int, question->ids->len - 1);
}

#endif
