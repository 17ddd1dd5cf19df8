cpp:
  flags: -std=c++17 -O2 -Wall -Werror
fortran:
  name: Fortran
  extensions: [.f90]
  tool: gfortran
  flags: -O2
  build: "{tool} {flags} -o program {main}"
  keep: [program]
  run: "{program}/program"
  errors: ["{file}:{line}:{*}\n\n{*}\n{*}\nError: {message}"]
  self_test: |
    read *, i, j
    print '(I0)', i + j
    end
