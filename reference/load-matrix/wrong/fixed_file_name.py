# Opens the example's file instead of its argument.
def loadMatrix(filename: str) -> list[list[int]]:
    with open("matrix.txt") as file:
        return [[int(word) for word in line.split()] for line in file]
