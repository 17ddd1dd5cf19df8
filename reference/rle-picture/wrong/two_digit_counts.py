# Reads at most two digits of a count.
with open("encoded.txt") as file:
    for line in file:
        print("".join(token[0].replace("s", " ") * int(token[1:3]) for token in line.split()))
