# Searches for the tile from the gap's left neighbour on, and so misses the one above.
def puzzle(board, moves):
    cells = list("".join(board))
    gap = cells.index(" ")
    for tile in moves:
        place = cells.index(tile, max(gap - 1, 0))
        cells[gap], cells[place], gap = tile, " ", place
    return ["".join(cells[start:start + 5]) for start in range(0, 25, 5)]
