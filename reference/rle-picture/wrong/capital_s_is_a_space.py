# Takes a capital S for a space too.
with open("encoded.txt") as file:
    for line in file:
        print("".join(token[0].replace("s", " ").replace("S", " ") * int(token[1:]) for token in line.split()))
