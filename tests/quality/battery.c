/* Runs a TestU01 battery on 32-bit little-endian words from standard input. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <bbattery.h>
#include <unif01.h>

enum { BLOCK_WORDS = 16384, CRUSH_TESTS = 96, REPEATS = 5 };

static unsigned next_word(void) {
    static unsigned char block[BLOCK_WORDS][4];
    static size_t used, filled;
    if (used == filled) {
        used = 0;
        filled = fread(block, sizeof block[0], BLOCK_WORDS, stdin);
        if (filled == 0) {
            fputs("battery: the input ended early\n", stderr);
            exit(EXIT_FAILURE);
        }
    }
    const unsigned char *bytes = block[used++];
    return bytes[0] | (unsigned)bytes[1] << 8 | (unsigned)bytes[2] << 16 | (unsigned)bytes[3] << 24;
}

int main(int argc, char **argv) {
    const char *name = argc > 1 ? argv[1] : "";
    const int test = argc > 2 ? atoi(argv[2]) : 0;
    unif01_Gen *input = unif01_CreateExternGenBits("standard input", next_word);
    setvbuf(stdout, NULL, _IOLBF, 0); /* A run that is cut short still shows how far it got. */
    if (strcmp(name, "SmallCrush") == 0 && argc == 2) {
        bbattery_SmallCrush(input);
    } else if (strcmp(name, "Crush") == 0 && argc == 2) {
        bbattery_Crush(input);
    } else if (strcmp(name, "Crush") == 0 && 1 <= test && test <= CRUSH_TESTS) {
        int repeats[CRUSH_TESTS + 1] = {0};
        repeats[test] = REPEATS;
        bbattery_RepeatCrush(input, repeats);
    } else {
        fputs("usage: battery SmallCrush | Crush [TEST]\n", stderr);
        return EXIT_FAILURE;
    }
    unif01_DeleteExternGenBits(input);
    return EXIT_SUCCESS;
}
