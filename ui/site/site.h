#include "site/pages.h" /* FORWARD */
