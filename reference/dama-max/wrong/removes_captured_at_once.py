# A captured piece leaves the board at once, so it no longer blocks the way.
import sys
from collections.abc import Iterator

Square = tuple[int, int]

with open(sys.argv[1]) as file:
    board = {(row, column): int(word)
             for row, line in enumerate(file) for column, word in enumerate(line.split())}


def captures(route: list[Square], taken: list[Square]) -> Iterator[list[Square]]:
    """Every way to add one or more jumps to the route."""
    is_king = board[route[0]] == 2
    row, column = route[-1]
    for down in (-1, 1) if is_king else (-1,):
        for right in (-1, 1):
            victim = None
            for steps in range(1, 8 if is_king else 3):
                square = row + steps * down, column + steps * right
                if board.get(square) == 0 or square == route[0] or square in taken:
                    if victim:
                        yield route + [square]
                        yield from captures(route + [square], taken + [victim])
                elif board.get(square) in (3, 4) and square not in taken and not victim:
                    victim = square
                else:
                    break


def length(route: list[Square]) -> tuple[int, int]:
    return len(route), sum(abs(a[0] - b[0]) for a, b in zip(route, route[1:]))


moves = [move for start in board if board[start] in (1, 2) for move in captures([start], [])]
if moves:
    print(*("abcdefgh"[column] + str(8 - row) for row, column in max(moves, key=length)))
