# Uses the number of rows of a for all three sizes.
def matMul(a, b):
    n = range(len(a))
    return [[sum(a[i][k] * b[k][j] for k in n) for j in n] for i in n]
