# Takes every digit for a number of its own.
import re


def loadMatrix(filename):
    return [[int(word) for word in re.findall(r"-?\d", line)] for line in open(filename)]
