#include <stdio.h>

int main(void) {
  int count = 0;
  for (scanf("%d", &count); count > 0; --count) {
    fputs("1234 6789 1234 6789\n", stdout);
  }
}
