#include "base/trig.h"

/* Constants split so that a whole multiple of the first part is exact. */
static const double HALF_PI_HIGH = 1.57079632673412561417, HALF_PI_LOW = 6.07710050650619224932e-11;
static const double LN2_HIGH = 6.93147180369123816490e-01, LN2_LOW = 1.90821492927058770002e-10;

/* (cos, sin) of `quarters` right angles plus `rest`, by Taylor series; |rest| <= pi/4. */
static Vec turn(double quarters, double rest)
{
    double square = rest * rest, cosine = 1, sine = 1;
    for (int n = 18; n > 0 && square != 0; n -= 2) {
        cosine = 1 - cosine * square / (n * (n - 1));
        sine = 1 - sine * square / (n * (n + 1));
    }
    sine *= rest;
    switch ((int)fmod(quarters, 4) & 3) {
    case 0: return (Vec){cosine, sine};
    case 1: return (Vec){-sine, cosine};
    case 2: return (Vec){-cosine, -sine};
    default: return (Vec){sine, -cosine};
    }
}

static Vec circle(double angle)
{
    if (!isfinite(angle))
        return (Vec){NAN, NAN};
    if (fabs(angle) > 1e6)
        angle = fmod(angle, 2 * TRIG_PI);
    double quarters = floor(angle / (TRIG_PI / 2) + 0.5);
    return turn(quarters, angle - quarters * HALF_PI_HIGH - quarters * HALF_PI_LOW);
}

Vec trig_degrees(double degrees)
{
    double quarters = floor(degrees / 90 + 0.5);
    return turn(quarters, (degrees - quarters * 90) * (TRIG_PI / 180));
}

double trig_sin(double angle)
{
    return circle(angle).y;
}

double trig_cos(double angle)
{
    return circle(angle).x;
}

double trig_tan(double angle)
{
    Vec point = circle(angle);
    return point.y / point.x;
}

/* x + sign x^3/3 + x^5/5 + sign x^7/7 ...: atan for a sign of -1, atanh for 1; |x| <= 0.2. */
static double odd_series(double x, double sign)
{
    double sum = 0;
    for (int n = 25; n > 0; n -= 2)
        sum = 1.0 / n + sign * x * x * sum;
    return x * sum;
}

/* For 0 <= slope <= 1: halve the angle twice, then sum. */
static double shallow_atan(double slope)
{
    if (slope == 1)
        return TRIG_PI / 4;
    for (int halvings = 0; halvings < 2; halvings++)
        slope /= 1 + sqrt(1 + slope * slope);
    return 4 * odd_series(slope, -1);
}

double trig_atan2(double y, double x)
{
    double rise = fabs(y), run = fabs(x), angle;
    if (rise == run)
        angle = rise == 0 ? 0 : TRIG_PI / 4;
    else
        angle = rise < run ? shallow_atan(rise / run) : TRIG_PI / 2 - shallow_atan(run / rise);
    return copysign(signbit(x) ? TRIG_PI - angle : angle, y);
}

double trig_asin(double sine)
{
    return trig_atan2(sine, sqrt((1 - sine) * (1 + sine)));
}

double trig_acos(double cosine)
{
    return trig_atan2(sqrt((1 - cosine) * (1 + cosine)), cosine);
}

double trig_exp(double power)
{
    if (isnan(power))
        return power;
    power = clamp(power, -800, 800); /* already 0 and infinity */
    double doublings = floor(power / (LN2_HIGH + LN2_LOW) + 0.5);
    double rest = power - doublings * LN2_HIGH - doublings * LN2_LOW, sum = 1;
    for (int n = 16; n > 0; n--)
        sum = 1 + sum * rest / n;
    return ldexp(sum, (int)doublings);
}

double trig_log(double value)
{
    if (value == 0)
        return -INFINITY;
    if (value < 0 || !isfinite(value))
        return value > 0 ? value : NAN;
    int doublings;
    double rest = frexp(value, &doublings);
    if (rest * rest < 0.5) {
        rest *= 2;
        doublings--;
    }
    return doublings * LN2_HIGH +
           (2 * odd_series((rest - 1) / (rest + 1), 1) + doublings * LN2_LOW);
}
