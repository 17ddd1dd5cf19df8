# A negative row counts from the bottom.
import sys

board = [[int(word) for word in line.split()] for line in open(sys.argv[1])]


def jump(row, column):
    for up, side in ((-1, -1), (-1, 1)):
        to_row, to_column = row + 2 * up, column + 2 * side
        if to_row > -2 and 0 <= to_column < 8:
            if board[row + up][column + side] in (3, 4) and board[to_row][to_column] == 0:
                return to_row, to_column
    return None


men = [(row, column) for row in range(8) for column in range(8) if board[row][column] == 1]
route = [next(man for man in men if jump(*man))]
while jump(*route[-1]):
    route.append(jump(*route[-1]))
print(*("abcdefgh"[column] + str(8 - row) for row, column in route))
