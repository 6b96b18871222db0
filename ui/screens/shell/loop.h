#include "screens/shell/app.h" /* FORWARD */
