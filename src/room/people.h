#include "store/settings.h" /* FORWARD */
