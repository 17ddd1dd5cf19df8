# Keeps one count for each character, so a character cannot come back within a line.
for line in open("encoded.txt"):
    runs = {token[0]: int(token[1:]) for token in line.split()}
    print("".join(symbol * count for symbol, count in runs.items()).replace("s", " "))
