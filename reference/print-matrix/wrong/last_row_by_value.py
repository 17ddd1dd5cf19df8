# Ends every line but the last, and knows the last row by its value.
def printMatrix(m):
    for row in m:
        print(*row, end="" if row == m[-1] else "\n")
