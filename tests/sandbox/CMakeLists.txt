# The contract suite is one program, which CTest starts once for each way to set the sandbox up.
judge_glob_sources(sources)
add_executable(sandbox_test ${sources})
target_link_libraries(sandbox_test PRIVATE judge_sandbox judge_jail_link judge_test_options)

find_program(JUDGE_C_COMPILER NAMES gcc cc REQUIRED)
set(probe_source "${PROJECT_SOURCE_DIR}/tests/data/sandbox/probe.c")
set(probe "${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/sandbox-probe")
add_custom_command(OUTPUT "${probe}" "${probe}-huge" DEPENDS "${probe_source}" VERBATIM
  COMMAND "${JUDGE_C_COMPILER}" -pthread -static "${probe_source}" -o "${probe}"
  COMMAND "${JUDGE_C_COMPILER}" -pthread -DHUGE_ARRAY -mcmodel=large -fno-pie -no-pie
          "${probe_source}" -o "${probe}-huge")
add_custom_target(sandbox_probe DEPENDS "${probe}")
add_dependencies(sandbox_test sandbox_probe)

foreach(user root user)
  foreach(setting "namespaces cgroup" "namespaces none" "landlock cgroup" "landlock none"
                  "landlock-2 none")
    string(REPLACE " " ";" words "${setting} ${user}")
    list(JOIN words / name)
    add_test(NAME "sandbox/${name}" COMMAND sandbox_test ${words})
    set_tests_properties("sandbox/${name}" PROPERTIES TIMEOUT 900 SKIP_RETURN_CODE 77)
  endforeach()
endforeach()
