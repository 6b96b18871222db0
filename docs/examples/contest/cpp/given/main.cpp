// Makes a Pig bot of a student's MyPlayer. The compiler's -include puts their file before this one.
#include "player.hpp"

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <sstream>
#include <vector>

#include <unistd.h>

static FILE *positions;
static FILE *moves;

// The protocol gets private copies of the two streams, even before the student's global objects
// are made. Whatever their code prints then goes to the log.
__attribute__((constructor(101))) static void take_streams() {
    positions = fdopen(dup(STDIN_FILENO), "r");
    moves = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    setvbuf(stdout, nullptr, _IOLBF, BUFSIZ);
    if (freopen("/dev/null", "r", stdin) == nullptr) {
        perror("/dev/null");
    }
}

int main() {
    MyPlayer student;
    Player &player = student;
    char line[256];
    if (fgets(line, sizeof line, positions) == nullptr) { // the header
        return 0;
    }
    while (fgets(line, sizeof line, positions) != nullptr) {
        std::istringstream words(line);
        const std::vector<int> numbers{std::istream_iterator<int>(words), {}};
        const int rival = *std::max_element(numbers.begin() + 1, numbers.end() - 1);
        fputs(player.roll(numbers.front(), rival, numbers.back()) ? "roll\n" : "hold\n", moves);
        fflush(moves);
    }
}
