/* The keys and codes that open a visitor's account, each of which can be revoked. */
#ifndef GULCH_SCREENS_CREDENTIAL_LIST_H
#define GULCH_SCREENS_CREDENTIAL_LIST_H

#include "screens/ui.h"

void credential_list_push(Ui *ui);

#endif
