# Takes the number of rows for the number of columns.
def printMatrix(m):
    for i in range(len(m)):
        print(*(m[i][j] for j in range(len(m))))
