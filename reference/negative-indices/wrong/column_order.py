# Goes through the matrix column by column.
def negativeIndices(m):
    return [(i, j) for j in range(len(m[0])) for i in range(len(m)) if m[i][j] < 0]
