/* The types that homework takes from Windows. languages/c.py replaces its calls. */
#pragma once
#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef int BOOL;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned UINT;
typedef unsigned long DWORD;
typedef void *HANDLE;
typedef struct { short X, Y; } COORD;
typedef struct { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
enum {
    FOREGROUND_BLUE, FOREGROUND_GREEN, FOREGROUND_RED, FOREGROUND_INTENSITY,
    BACKGROUND_BLUE, BACKGROUND_GREEN, BACKGROUND_RED, BACKGROUND_INTENSITY
};
#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif
