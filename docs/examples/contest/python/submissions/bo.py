def choose(own: int, rival: int, turn_total: int) -> str:
    return "hold" if turn_total >= 10 + (rival - own) // 8 else "roll"


if __name__ == "__main__":
    print(choose(int(input("Own score: ")), 0, 12))
