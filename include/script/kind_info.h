/* What a script lets a legend set, for those who write legends. */
#ifndef GULCH_SCRIPT_KIND_INFO_H
#define GULCH_SCRIPT_KIND_INFO_H

#include "script/scripts.h"

typedef struct {
    char *name, *value; /* as a legend would have them */
    FieldType type;     /* a number, a flag, or FIELD_OTHER for a string */
    bool is_signal;     /* the script passes it to `signal` */
} VarInfo;

typedef struct {
    Params params; /* these point into the world */
    bool is_thing;
    bool raises_others; /* signals, besides those that its vars name */
    LIST(VarInfo) vars; /* in order of name */
} KindInfo;

/* Loads the script. False if it is not that of an enemy or a thing. Of a broken one, it tells what
 * had loaded. */
bool kind_info_read(KindInfo *info, Scripts *scripts, const char *name);
void kind_info_free(KindInfo *info);

#endif
