"""Lists every jump that a man could make on this board, then follows them from a white man."""

import sys

with open(sys.argv[1]) as file:
    board = {(row, column): int(word)
             for row, line in enumerate(file) for column, word in enumerate(line.split())}

jumps = {(row, column): (row - 2, column + 2 * side)
         for row, column in board for side in (-1, 1)
         if board.get((row - 1, column + side)) in (3, 4)
         and board.get((row - 2, column + 2 * side)) == 0}

for start in jumps:
    if board[start] == 1:
        route = [start]
        while route[-1] in jumps:
            route.append(jumps[route[-1]])
        print(*("abcdefgh"[column] + str(8 - row) for row, column in route))
        break
