# Expects later keys to come later in the alphabet.
def decode(text, dictionary):
    for key, pair in sorted(dictionary, reverse=True):
        text = text.replace(key, pair)
    return text
