# Lists each word once.
def words(lines):
    return list({word: 0 for line in lines for word in line.split() if len(word) > 1})


def answers(crossword):
    columns = ["".join(row[x] for row in crossword) for x in range(len(crossword[0]))]
    return words(crossword), words(columns)
