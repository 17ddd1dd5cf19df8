# Script behind judge_embed(): writes OUTPUT, a C++ file that holds the FILES of FOLDER.
set(code "#include <stdexcept>\n#include <string_view>\nnamespace judge::${NAME} {\n")
string(APPEND code "std::string_view embedded_file(std::string_view path) {\n")
foreach(file IN LISTS FILES)
  file(READ "${FOLDER}/${file}" text)
  string(APPEND code "if (path == \"${file}\") return R\"judge_embed(${text})judge_embed\";\n")
endforeach()
string(APPEND code "throw std::logic_error(\"no such embedded file\");\n}\n}\n")
file(WRITE "${OUTPUT}" "${code}")
