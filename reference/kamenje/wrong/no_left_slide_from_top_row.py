# The test for the left side checks the row's bound as well as the column's.
height, width = map(int, input().split())
board = [list(input()) for _ in range(height)]
input()  # The number of stones is the length of the next line.


def can_slide(row: int, side: int) -> bool:
    return 0 <= side < width and board[row][side] == "." and board[row + 1][side] == "."


for word in input().split():
    row, column = 0, int(word) - 1
    while row + 1 < height and board[row + 1][column] != "#":
        if board[row + 1][column] == "o":
            if can_slide(row, column + 1):
                column += 1
            elif row > 0 and can_slide(row, column - 1):
                column -= 1
            else:
                break
        row += 1
    board[row][column] = "o"

for cells in board:
    print("".join(cells))
