#include "widgets/art.h" /* FORWARD */
