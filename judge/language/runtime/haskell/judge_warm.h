// The warm process's side of the exchange that WarmStart in model/run.hpp describes.
#pragma once

#include <signal.h>
#include <stdint.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

enum { warm_socket = 3, warm_failure = 125, warm_max_request = 65536, warm_max_streams = 4 };

static void warm_require(int condition) {
  if (!condition) {
    _exit(warm_failure);
  }
}

static void warm_mask_signals(int how) {
  sigset_t all;
  sigfillset(&all);
  warm_require(sigprocmask(how, &all, NULL) == 0);
}

static void warm_report(pid_t child) {
  int status = 0;
  struct rusage usage;
  warm_require(wait4(child, &status, 0, &usage) == child);
  const int64_t seconds = usage.ru_utime.tv_sec + usage.ru_stime.tv_sec;
  const int64_t report[] = {
      status, seconds * 1000000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec, usage.ru_maxrss};
  warm_require(write(warm_socket, report, sizeof report) == sizeof report);
}

// Descriptors 0 to 3 are open, so the received ones lie above them.
static void warm_take_streams(const struct cmsghdr* rights) {
  warm_require(rights != NULL && rights->cmsg_type == SCM_RIGHTS);
  int streams[warm_max_streams];
  const int count = (int)((rights->cmsg_len - CMSG_LEN(0)) / sizeof(int));
  warm_require(count >= 3 && count <= warm_max_streams);
  memcpy(streams, CMSG_DATA(rights), count * sizeof(int));
  close(warm_socket);
  for (int i = 0; i < count; ++i) {
    warm_require(dup2(streams[i], i) == i && close(streams[i]) == 0);
  }
}

static char** warm_take_request(void) {
  static char text[warm_max_request];
  static char* words[warm_max_request + 1];
  _Alignas(struct cmsghdr) char control[CMSG_SPACE(warm_max_streams * sizeof(int))];
  struct iovec part = {text, sizeof text};
  struct msghdr message = {
      .msg_iov = &part, .msg_iovlen = 1, .msg_control = control, .msg_controllen = sizeof control};
  const ssize_t size = recvmsg(warm_socket, &message, 0);
  warm_require(size > 0 && text[size - 1] == '\0' &&
               (message.msg_flags & (MSG_TRUNC | MSG_CTRUNC)) == 0);
  warm_take_streams(CMSG_FIRSTHDR(&message));
  char** next = words;
  for (char* word = text; word < text + size; word += strlen(word) + 1) {
    *next++ = word;
  }
  warm_require(words[1] != NULL && chdir(words[0]) == 0);
  warm_mask_signals(SIG_UNBLOCK);
  return words + 1;
}

// Returns once for each request, in a child that has the request's streams and working directory.
// The result is its argv, ending in NULL. Only the child reads the request, so the parent holds
// nothing of any run.
static char** warm_serve(void) {
  char byte = 0;
  warm_mask_signals(SIG_BLOCK);
  warm_require(write(warm_socket, &byte, 1) == 1);
  while (recv(warm_socket, &byte, 1, MSG_PEEK) > 0) {
    const pid_t child = fork();
    warm_require(child >= 0);
    if (child == 0) {
      return warm_take_request();
    }
    warm_report(child);
  }
  _exit(0);
}
