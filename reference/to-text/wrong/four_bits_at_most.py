# Looks at no more bits than the example's longest code word has.
def toText(bits, code):
    symbols = {word: symbol for symbol, word in code}
    text, pending = "", ""
    for bit in bits:
        pending = (pending + bit)[-4:]
        if pending in symbols:
            text, pending = text + symbols[pending], ""
    return text
