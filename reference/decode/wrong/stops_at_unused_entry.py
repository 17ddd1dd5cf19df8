# Takes an entry that changes nothing for the end of the decoding.
def decode(text, dictionary):
    for key, pair in reversed(dictionary):
        if key not in text:
            break
        text = text.replace(key, pair)
    return text
