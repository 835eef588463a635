/* Replays need every operation on doubles to be rounded once, as IEEE 754 says. A build in which
 * that cannot hold stops here, and configure compiles this file to find out early. */
#include <float.h>

#if defined(__FAST_MATH__) || defined(__ASSOCIATIVE_MATH__) || defined(__RECIPROCAL_MATH__) ||     \
    defined(__NO_SIGNED_ZEROS__) || __FINITE_MATH_ONLY__
#error "with fast mathematics no replay would verify (leave out -ffast-math, its parts, and -Ofast)"
#endif

/* The other methods widen only types that are narrower than a double. */
_Static_assert(FLT_EVAL_METHOD >= 0 && FLT_EVAL_METHOD != 2,
               "with excess precision no replay would verify (use -msse2 -mfpmath=sse)");

#ifdef __i386__
void arithmetic_narrow_x87(void);

/* The system's Lua still uses the x87, which would round to 64 bits and then again to 53. Nothing
 * calls this, so configure names it to the linker. */
__attribute__((constructor)) void arithmetic_narrow_x87(void)
{
    static const unsigned short NEAREST_DOUBLE = 0x027f;
    __asm__ volatile("fldcw %0" : : "m"(NEAREST_DOUBLE));
}
#endif
