# Collects the diagonal in a set, which drops repeated values.
def trace(m):
    return sum({m[i][i] for i in range(len(m))})
