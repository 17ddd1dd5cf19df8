# Reads as many lines as the first one has numbers.
def loadMatrix(filename):
    with open(filename) as file:
        m = [list(map(int, file.readline().split()))]
        while len(m) < len(m[0]):
            m.append(list(map(int, file.readline().split())))
    return m
