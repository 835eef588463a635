/* The themes that a level can name. They change no rule. */
#ifndef GULCH_SIM_THEME_H
#define GULCH_SIM_THEME_H

/* The first is the default. Each needs a ThemeLook called ID_LOOK in view/theme_look.c. */
#define THEME_LIST(X)                                                                              \
    X(CANYON, "canyon")                                                                            \
    X(MINE, "mine")                                                                                \
    X(FORT, "fort")

#define THEME_ID(id, name) THEME_##id,
typedef enum { THEME_LIST(THEME_ID) THEME_COUNT } Theme;

#endif
