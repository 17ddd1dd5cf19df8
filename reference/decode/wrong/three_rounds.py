# Expands a fixed number of times.
def decode(text, dictionary):
    for _ in range(3):
        text = "".join(dict(dictionary).get(symbol, symbol) for symbol in text)
    return text
