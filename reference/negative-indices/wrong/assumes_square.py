# Takes the number of rows for the number of columns.
def negativeIndices(m):
    return [(i, j) for i in range(len(m)) for j in range(len(m)) if m[i][j] < 0]
