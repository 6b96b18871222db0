#include "store/record_folder.h" /* FORWARD */
