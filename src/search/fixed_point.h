/* Finds the vector that a contraction leaves unchanged, in far fewer steps than repeating it would
 * take. This is Anderson's method: the next guess is the mix of the latest results whose errors
 * cancel best. */
#ifndef PARLOR_SEARCH_FIXED_POINT_H
#define PARLOR_SEARCH_FIXED_POINT_H

typedef struct FixedPoint FixedPoint;

/* For vectors of `size` numbers, mixing up to `depth` steps. A linear map gains by many; any other
 * is misled by old ones. The caller frees it. Returns NULL when memory runs out. */
FixedPoint *pl_fixed_point_new(int size, int depth);

/* Replaces `guess`, which the map took to `image`, with a better one. Returns the largest gap
 * between the two, as a share of the largest number if that is above 1. */
double pl_fixed_point_step(FixedPoint *search, double guess[], const double image[]);

#endif
