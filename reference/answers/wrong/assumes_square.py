# Takes the number of rows for the number of columns.
def words(lines):
    return [word for line in lines for word in line.split() if len(word) > 1]


def answers(crossword):
    columns = ["".join(row[x] for row in crossword) for x in range(len(crossword))]
    return words(crossword), words(columns)
