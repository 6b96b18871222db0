#include "support/impatience.h"

#include "support/check.h"

bool stop_often(void *context, double progress) {
    Impatience *impatience = context;
    assert_true(progress >= impatience->progress && progress <= 1);
    impatience->progress = progress;
    return ++impatience->calls % 10 != 0;
}
