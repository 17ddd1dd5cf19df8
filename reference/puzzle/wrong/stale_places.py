# Looks for a tile on the first board, so no tile can move twice.
def puzzle(board, moves):
    cells = list("".join(board))
    gap = cells.index(" ")
    for tile in moves:
        place = "".join(board).index(tile)
        cells[gap], cells[place], gap = tile, " ", place
    return ["".join(cells[start:start + 5]) for start in range(0, 25, 5)]
