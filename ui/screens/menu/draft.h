#include "screens/shell/draft.h" /* FORWARD */
