// The least that running a case can cost. Usage: spawn_loop PROGRAM INPUT COUNT
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>

int main(int argc, char** argv) {
  if (argc != 4) {
    return 2;
  }
  char* command[] = {argv[1], NULL};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, 0, argv[2], O_RDONLY, 0);
  for (int left = atoi(argv[3]); left > 0; --left) {
    pid_t child = 0;
    int status = 0;
    if (posix_spawn(&child, command[0], &actions, NULL, command, command + 1) != 0 ||
        waitpid(child, &status, 0) != child || status != 0) {
      return 1;
    }
  }
  return 0;
}
