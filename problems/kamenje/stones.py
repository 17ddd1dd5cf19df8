"""How a stone falls: the generator and the validator must know which top cells are still empty."""


def drop(board: list[list[str]], column: int) -> None:
    for row, (level, below) in enumerate(zip(board, board[1:])):
        sides = [column] if below[column] == "." else []
        if below[column] == "o":
            sides = [side for side in (column + 1, column - 1)
                     if 0 <= side < len(level) and level[side] == below[side] == "."]
        if not sides:
            board[row][column] = "o"
            return
        column = sides[0]
    board[-1][column] = "o"
