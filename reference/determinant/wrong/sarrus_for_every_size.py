# The rule of Sarrus holds for three rows only.
from math import prod


def determinant(m):
    n = len(m)
    return sum(prod(m[i][(j + i) % n] for i in range(n)) - prod(m[i][(j - i) % n] for i in range(n))
               for j in range(n))
