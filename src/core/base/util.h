/* The few integer helpers that C leaves out. */
#ifndef SOAK_BASE_UTIL_H
#define SOAK_BASE_UTIL_H

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

#if defined(__GNUC__) && !defined(_WIN32)
#define PRINTF_LIKE(format_at, first_at) __attribute__((format(printf, format_at, first_at)))
#else
#define PRINTF_LIKE(format_at, first_at)
#endif

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_abs(int value)
{
    return value < 0 ? -value : value;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

/* For a dividend of zero or more. */
static inline int int_divide_up(int dividend, int divisor)
{
    return (dividend + divisor - 1) / divisor;
}

#endif
