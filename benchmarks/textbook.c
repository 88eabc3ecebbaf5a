/* The textbook queens counter: recursive bit masks and mirror symmetry. Its time for 16 is T. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

static uint32_t full;

static uint64_t count(uint32_t cols, uint32_t left, uint32_t right) {
    if (cols == full) return 1;
    uint64_t total = 0;
    for (uint32_t open = full & ~(cols | left | right); open; open &= open - 1) {
        uint32_t queen = open & -open;
        total += count(cols | queen, (left | queen) << 1, (right | queen) >> 1);
    }
    return total;
}

int main(int argc, char **argv) {
    int side = argc > 1 ? atoi(argv[1]) : 16;
    uint64_t total = 0;
    full = (1u << side) - 1;
    for (int col = 0; 2 * col < side; col++) {
        uint32_t queen = 1u << col;
        total += (2 * col + 1 == side ? 1 : 2) * count(queen, queen << 1, queen >> 1);
    }
    printf("%llu\n", (unsigned long long)total);
    return 0;
}
