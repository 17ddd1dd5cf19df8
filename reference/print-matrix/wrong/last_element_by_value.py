# Ends the line at any element that equals the row's last one.
def printMatrix(m):
    for row in m:
        for x in row:
            print(x, end="\n" if x == row[-1] else " ")
