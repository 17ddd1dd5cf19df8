from judge_kit import Input


def validate(case: Input) -> None:
    board, moves = case["args"]
    assert [len(row) for row in board] == [5] * 5, "the board is not 5 by 5"
    assert sorted("".join(board)) == list(" ABCDEFGHIJKLMNOPQRSTUVWX"), "expected A to X and a gap"
    assert len(moves) <= 200, "too many moves"
    places = {tile: (y, x) for y, row in enumerate(board) for x, tile in enumerate(row)}
    for tile in moves:
        assert tile in places, f"{tile!r} is no tile"
        (y, x), (gap_y, gap_x) = places[tile], places[" "]
        assert abs(y - gap_y) + abs(x - gap_x) == 1, f"{tile!r} is not next to the gap"
        places[tile], places[" "] = places[" "], places[tile]
