/* A judged program has no console. languages/c_adapting.py replaces its calls to one. */
#include <stdio.h>
