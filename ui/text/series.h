#include "text/records.h" /* FORWARD */
