#include "games/four/solver/book.h"

/* A letter for each place. A is a score of 1, B of 2 and so on; a small letter is the negative, and
 * an equals sign a draw. A dot marks a place that no game reaches. */
#include "games/four/solver/book_scores.h"

enum { ROW = sizeof *book_scores - 1 };

/* The ways to choose `k` of `n` things. */
static int choose(int n, int k) {
    int ways = 1;
    for (int i = 0; i < k; i++) {
        ways = ways * (n - i) / (i + 1);
    }
    return ways;
}

/* The place of `bits` among the numbers that have as many bits set. */
static int rank_of(unsigned bits) {
    int rank = 0;
    for (int found = 1; bits != 0; bits &= bits - 1, found++) {
        rank += choose(__builtin_ctz(bits), found);
    }
    return rank;
}

/* The ways to choose the mover's among so many discs. */
static int colourings(int discs) {
    return choose(discs, discs / 2);
}

int pl_four_book_place(const FourPosition *position) {
    const FourCells own = position->discs[position->mover];
    const FourCells filled = position->discs[0] | position->discs[1];
    const int discs = four_count(filled);
    if (!four_has_book(position) || discs > FOUR_BOOK_DISCS || four_count(own) != discs / 2) {
        return -1;
    }
    /* Going through the discs column by column, `shape` has a one for each disc and a zero for each
     * change of column, and `colours` a one for each of the mover's. */
    unsigned shape = 0;
    unsigned colours = 0;
    int seen = 0;
    for (FourCells rest = filled; rest != 0; rest &= rest - 1, seen++) {
        shape |= 1U << (seen + four_first_column(rest));
        colours |= (unsigned)((own & four_lowest(rest)) != 0) << seen;
    }
    int place = rank_of(shape) * colourings(discs) + rank_of(colours);
    for (int fewer = 0; fewer < discs; fewer++) {
        place += choose(fewer + FOUR_USUAL_WIDTH - 1, fewer) * colourings(fewer);
    }
    return place;
}

bool pl_four_book_score(const FourPosition *position, int *score) {
    const int place = pl_four_book_place(position);
    const int letter = place >= 0 ? book_scores[place / ROW][place % ROW] : '.';
    if (letter == '.') {
        return false;
    }
    *score = letter == '=' ? 0 : letter >= 'a' ? 'a' - 1 - letter : letter - 'A' + 1;
    return true;
}
