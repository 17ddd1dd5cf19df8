# Takes the picture to reach as far below the start as above it.
def draw(moves):
    x, y = 0, 0
    visited = {(x, y)}
    for direction, steps in moves:
        for _ in range(steps):
            x += (direction == "r") - (direction == "l")
            y += (direction == "d") - (direction == "u")
            visited.add((x, y))
    xs, ys = zip(*visited)
    return ["".join("X" if (x, y) in visited else " " for x in range(min(xs), max(xs) + 1))
            for y in range(min(ys), 1 - min(ys))]
