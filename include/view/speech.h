/* What is shown over enemies' heads: how suspicious they are, and what they say. */
#ifndef GULCH_VIEW_SPEECH_H
#define GULCH_VIEW_SPEECH_H

#include "view/stage.h"

void speech_draw(const Stage *stage);

#endif
