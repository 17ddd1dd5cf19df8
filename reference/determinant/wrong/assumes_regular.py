# Expects to find a pivot in every column.
def determinant(m):
    sign, product = 1, 1
    for k in range(len(m)):
        pivot = next(i for i in range(k, len(m)) if m[i][k] != 0)
        if pivot != k:
            m[k], m[pivot] = m[pivot], m[k]
            sign = -sign
        product *= m[k][k]
        for i in range(k + 1, len(m)):
            m[i] = [x - m[i][k] / m[k][k] * y for x, y in zip(m[i], m[k])]
    return sign * product
