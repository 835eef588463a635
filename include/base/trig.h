/* Trigonometry, exp and log that give the same bits on every machine, which libm's do not.
 *
 * They use only operations that IEEE 754 defines exactly, and are good to about 1e-15. Replays
 * depend on these bits. Angles are in radians unless the name says degrees. */
#ifndef GULCH_BASE_TRIG_H
#define GULCH_BASE_TRIG_H

#include "base/vec.h"

#define TRIG_PI 3.14159265358979323846

double trig_sin(double angle);
double trig_cos(double angle);
double trig_tan(double angle);
double trig_asin(double sine);
double trig_acos(double cosine);
double trig_atan2(double y, double x);
double trig_exp(double power);
double trig_log(double value);

/* The unit vector (cos, sin); exact at multiples of 90. */
Vec trig_degrees(double degrees);

#endif
