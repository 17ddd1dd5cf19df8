# Gives lower case to whatever stands on the top three ranks.
def chess(white, black):
    pieces = {piece[1:]: piece[0].lower() if piece[2] > "5" else piece[0]
              for piece in white + black}
    return [rank + "".join(pieces.get(file + rank, ".") for file in "abcdefgh")
            for rank in "87654321"] + [" abcdefgh"]
