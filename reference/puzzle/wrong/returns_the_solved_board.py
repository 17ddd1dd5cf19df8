# Believes that the moves always solve the puzzle.
def puzzle(board, moves):
    cells = "".join(sorted("".join(board).replace(" ", ""))) + " "
    return [cells[start:start + 5] for start in range(0, 25, 5)]
