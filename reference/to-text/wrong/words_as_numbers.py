# Compares code words as numbers, which loses their leading zeros.
def toText(bits, code):
    symbols = {int(word): symbol for symbol, word in code}
    text, pending = "", ""
    for bit in bits:
        pending += bit
        if int(pending) in symbols:
            text, pending = text + symbols[int(pending)], ""
    return text
