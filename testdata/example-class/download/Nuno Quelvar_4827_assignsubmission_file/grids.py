def trace(m):
    return m[0][0] + m[1][1] + m[2][2]
