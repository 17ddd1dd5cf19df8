# Misses a word of two cells at the right border.
def positions(crossword):
    return [(y, x) for y, row in enumerate(crossword) for x in range(len(row) - 2)
            if row[x:x + 2] == ".." and (x == 0 or row[x - 1] == "#")]
