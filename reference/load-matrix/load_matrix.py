def loadMatrix(filename: str) -> list[list[int]]:
    with open(filename) as file:
        return [[int(word) for word in line.split()] for line in file]
