// Students derive a class MyPlayer from this one, and hand in that one file.
#ifndef PLAYER_HPP
#define PLAYER_HPP

class Player {
public:
    virtual ~Player() = default;

    // True to roll again, false to hold.
    virtual bool roll(int own, int rival, int turn_total) = 0;
};

#endif
