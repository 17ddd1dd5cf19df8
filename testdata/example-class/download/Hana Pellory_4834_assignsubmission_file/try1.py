def trace(m):
    return m[0][0]
