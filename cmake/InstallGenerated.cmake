# Runs during installation: adds the link in bin/, and what `judge_program` prints about itself.
cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX OUTPUT_VARIABLE prefix)

function(make_room_for name)
  cmake_path(GET name PARENT_PATH folder)
  file(MAKE_DIRECTORY "$ENV{DESTDIR}${prefix}/${folder}")
  message(STATUS "Installing: $ENV{DESTDIR}${prefix}/${name}")
  set(CMAKE_INSTALL_MANIFEST_FILES ${CMAKE_INSTALL_MANIFEST_FILES} "${prefix}/${name}" PARENT_SCOPE)
  set(path "$ENV{DESTDIR}${prefix}/${name}" PARENT_SCOPE)
endfunction()

make_room_for(bin/judge)
file(CREATE_LINK ../lib/judge/judge "${path}" SYMBOLIC)

make_room_for(share/man/man1/judge.1.gz)
execute_process(COMMAND "${judge_program}" manual man COMMAND gzip -9n
  OUTPUT_FILE "${path}" COMMAND_ERROR_IS_FATAL ANY)

make_room_for(share/bash-completion/completions/judge)
execute_process(COMMAND "${judge_program}" manual bash
  OUTPUT_FILE "${path}" COMMAND_ERROR_IS_FATAL ANY)
