/* The functions of damero.h. judge/runner.py says what the random numbers are. */

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#ifdef __linux__
#include <stdio_ext.h>
#endif

#include "damero.h"

enum { FIRST_DRAWS = 3, SEED = 3, LOW_BITS = 63, FIRST_SECOND = 1700000000, MOST_TARGETS = 8 };

static unsigned of_case(int place) {
    unsigned n[4] = {0};
    const char *written = getenv("DAMERO_DRAWS");
    if (written) sscanf(written, "%u %u %u %u", &n[0], &n[1], &n[2], &n[3]);
    return n[place];
}

/* The case's first draws, and then those of Knuth's MMIX generator. */
unsigned damero_draw(void) {
    static int drawn;
    static unsigned long long state;
    if (drawn == 0) state = of_case(SEED);
    if (drawn < FIRST_DRAWS) return of_case(drawn++);
    state = state * 6364136223846793005ULL + 1442695040888963407ULL;
    return (unsigned) (state >> 32);
}

/* A draw that is cut to the width of rand(), with its highest and its lowest bits kept. */
int damero_rand(void) {
    unsigned long long draw = damero_draw();
    unsigned long long scaled = (draw * (RAND_MAX + 1ULL)) >> 32;
    return (int) ((scaled & ~LOW_BITS) | (draw & LOW_BITS));
}

/* The clock starts when it is first read, so that a slow start changes nothing. */
long damero_time(void) {
    static time_t first;
    time_t now = time(NULL);
    if (!first) first = now;
    return FIRST_SECOND + of_case(SEED) + (long) (now - first);
}

/* Input comes a line at a time, so the buffer holds no more than the rest of one. */
int damero_drop_line(void) {
#if defined(__linux__)
    __fpurge(stdin);
#elif defined(_WIN32)
    rewind(stdin);
#else
    fpurge(stdin);
#endif
    return 0;
}

/* A key needs no Enter after it. With no input left, the key is Enter. */
int damero_getch(void) {
    int key;
    do key = getchar(); while (key == '\n');
    return key == EOF ? '\r' : key;
}

/* A line, without its end. */
char *damero_gets(char *line, ...) {
    int length = 0, key;
    while ((key = getchar()) != EOF && key != '\n') line[length++] = (char) key;
    line[length] = 0;
    return key == EOF && length == 0 ? NULL : line;
}

/* What is drawn row by row with the cursor then reads as lines of text. */
int damero_goto(int column, int row) {
    static int last_row;
    (void) column;
    putchar(row == last_row ? ' ' : '\n');
    last_row = row;
    return 1;
}

/* scanf, but a size follows the target of each %c, %s and %[. */
int damero_scanf_s(const char *format, ...) {
    void *to[MOST_TARGETS] = {0};
    int count = 0;
    const char *at = format;
    va_list arguments;
    va_start(arguments, format);
    while (count < MOST_TARGETS && (at = strchr(at, '%'))) {
        int has_target = at[1] != '%' && at[1] != '*';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (!*at) break;
        if (has_target) to[count++] = va_arg(arguments, void *);
        if (has_target && strchr("cs[", *at)) va_arg(arguments, unsigned);
        at++;
    }
    va_end(arguments);
    return scanf(format, to[0], to[1], to[2], to[3], to[4], to[5], to[6], to[7]);
}
