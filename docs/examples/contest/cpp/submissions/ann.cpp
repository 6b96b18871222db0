#include "player.hpp"

#include <iostream>

class MyPlayer : public Player {
public:
    MyPlayer() { std::cout << "Ann's player is ready" << std::endl; }

    bool roll(int own, int rival, int turn_total) override {
        if (turn_total == 20) {
            std::cout << "holding at " << own << " against " << rival << std::endl;
        }
        return turn_total < 20;
    }
};
