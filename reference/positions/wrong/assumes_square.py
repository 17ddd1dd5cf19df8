# Takes the number of rows for the number of columns.
def positions(crossword):
    return [(y, x) for y, row in enumerate(crossword) for x in range(len(crossword) - 1)
            if row[x:x + 2] == ".." and (x == 0 or row[x - 1] == "#")]
