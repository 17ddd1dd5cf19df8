# Uses a space to say that no code word matches.
def toText(bits, code):
    symbols = {word: symbol for symbol, word in code}
    text, pending = "", ""
    for bit in bits:
        pending += bit
        if symbols.get(pending, " ") != " ":
            text, pending = text + symbols[pending], ""
    return text
