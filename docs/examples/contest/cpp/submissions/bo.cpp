#include "player.hpp"

class MyPlayer : public Player {
public:
    bool roll(int own, int rival, int turn_total) override {
        return turn_total < 10 + (rival - own) / 8;
    }
};
