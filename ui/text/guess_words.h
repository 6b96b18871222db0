#include "text/catalog.h" /* FORWARD */
