import heapq
import sys

infinity = 1000000000
no_route = -1


def distances(towns: int, roads: list[tuple[int, int, int]]) -> list[int]:
    best = [0] + [infinity] * (towns - 1)
    pending = [(0, 0)]
    while pending:
        distance, town = heapq.heappop(pending)
        for start, end, length in roads:
            if start == town and distance + length < best[end]:
                best[end] = distance + length
                heapq.heappush(pending, (best[end], end))
    return [no_route if distance == infinity else distance for distance in best]


if __name__ == "__main__":
    numbers = [int(word) for word in sys.stdin.read().split()]
    for found in distances(numbers[0], list(zip(numbers[2::3], numbers[3::3], numbers[4::3]))):
        print(found)
