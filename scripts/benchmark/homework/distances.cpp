#include <bits/stdc++.h>
using namespace std;

const int infinity = 1000000000;
const int no_route = -1;

int main() {
  int towns = 0;
  int count = 0;
  cin >> towns >> count;
  vector<vector<pair<int, int>>> roads(towns);
  for (int i = 0; i < count; ++i) {
    int from = 0;
    int to = 0;
    int length = 0;
    cin >> from >> to >> length;
    roads[from].push_back({to, length});
  }

  vector<int> best(towns, infinity);
  priority_queue<pair<int, int>> pending;
  best[0] = 0;
  pending.push({0, 0});
  while (!pending.empty()) {
    const auto [negated, town] = pending.top();
    pending.pop();
    if (-negated > best[town]) {
      continue;
    }
    for (const auto& [to, length] : roads[town]) {
      if (best[town] + length < best[to]) {
        best[to] = best[town] + length;
        pending.push({-best[to], to});
      }
    }
  }
  for (const int distance : best) {
    cout << (distance == infinity ? no_route : distance) << '\n';
  }
}
