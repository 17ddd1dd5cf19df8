title: Print a matrix
hand_in: print_matrix
function:
  name: printMatrix
  params:
    m: list<list<int>>
limits: {time: 2s}
reference: ../../reference/print-matrix
generator:
  file: generator.py
  with: [../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/print-matrix/generated.yaml, random: 6}
cases:
  - include: ../../testdata/print-matrix/samples.yaml
  - include: ../../testdata/print-matrix/generated.yaml
