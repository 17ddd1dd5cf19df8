# Black-box tests of the built program, one CTest test for each file.
# The system's Python comes first because pytest is installed for that one.
find_program(JUDGE_PYTHON python3 HINTS /usr/bin REQUIRED)
file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  cmake_path(GET file STEM name)
  string(REGEX REPLACE "^test_(.*)" "e2e/\\1" name "${name}")
  add_test(NAME "${name}" COMMAND "${JUDGE_PYTHON}" -B -m pytest -q -rs -p no:cacheprovider "${file}")
  set_tests_properties("${name}" PROPERTIES TIMEOUT 1200
    ENVIRONMENT "JUDGE_BINARY=${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/judge;JUDGE_SANITIZE=${JUDGE_SANITIZE}")
endforeach()

add_test(NAME e2e/verify_all COMMAND judge verify --all)
set_tests_properties(e2e/verify_all PROPERTIES TIMEOUT 1200 PROCESSORS 2
  ENVIRONMENT "JUDGE_CACHE=${PROJECT_BINARY_DIR}/test-cache")

if(NOT JUDGE_SANITIZE)
  add_test(NAME e2e/install COMMAND "${PROJECT_SOURCE_DIR}/scripts/check-install"
    --build "${PROJECT_BINARY_DIR}" prefix tarball)
  set_tests_properties(e2e/install PROPERTIES TIMEOUT 1200)
endif()
