print("Ann's strategy is loaded")


def choose(own: int, rival: int, turn_total: int) -> str:
    if turn_total == 20:
        print("holding at", own, "against", rival)
    return "hold" if turn_total >= 20 else "roll"
