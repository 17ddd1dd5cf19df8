# A letter is missing from the list of columns.
def ships(field, shots):
    rows = [list(row) for row in field]
    for letter, number in shots:
        y, x = 10 - number, "abcdefghj".find(letter)
        rows[y][x] = "x" if rows[y][x] in "ox" else "."
    return [f"{10 - y:3}" + "".join(row) for y, row in enumerate(rows)] + ["   abcdefghij"]
