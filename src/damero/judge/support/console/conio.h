/* A judged program has no console. languages/c.py replaces its calls to one. */
#include <stdio.h>
