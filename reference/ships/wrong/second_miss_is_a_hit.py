# Takes anything but water for a ship, an earlier miss too.
def ships(field, shots):
    rows = [list(row) for row in field]
    for letter, number in shots:
        y, x = 10 - number, "abcdefghij".find(letter)
        rows[y][x] = "x" if rows[y][x] != " " else "."
    return [f"{10 - y:3}" + "".join(row) for y, row in enumerate(rows)] + ["   abcdefghij"]
