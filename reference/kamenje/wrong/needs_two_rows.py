# Looks below the stone before it checks for the bottom row.
height, width = map(int, input().split())
board = [list(input()) for _ in range(height)]
input()  # The number of stones is the length of the next line.


def can_slide(row: int, side: int) -> bool:
    return 0 <= side < width and board[row][side] == "." and board[row + 1][side] == "."


for word in input().split():
    row, column = 0, int(word) - 1
    while board[row + 1][column] != "#":
        if board[row + 1][column] == "o":
            if can_slide(row, column + 1):
                column += 1
            elif can_slide(row, column - 1):
                column -= 1
            else:
                break
        row += 1
        if row == height - 1:
            break
    board[row][column] = "o"

for cells in board:
    print("".join(cells))
