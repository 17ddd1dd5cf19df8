# Draws a rank from the white pieces if it has any, and only otherwise from the black ones.
def chess(white, black):
    rows = []
    for rank in "87654321":
        pieces = ({piece[1]: piece[0] for piece in white if piece[2] == rank}
                  or {piece[1]: piece[0].lower() for piece in black if piece[2] == rank})
        rows.append(rank + "".join(pieces.get(file, ".") for file in "abcdefgh"))
    return rows + [" abcdefgh"]
