# Leaves out the words of two cells.
def positions(crossword):
    return [(y, x) for y, row in enumerate(crossword) for x in range(len(row) - 1)
            if row[x:x + 3] == "..." and (x == 0 or row[x - 1] == "#")]
