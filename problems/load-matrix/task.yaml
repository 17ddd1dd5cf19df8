title: Read a matrix from a file
hand_in: load_matrix
function:
  name: loadMatrix
  params:
    filename: string
  returns: list<list<int>>
limits: {time: 2s}
reference: ../../reference/load-matrix
generator:
  file: generator.py
  with: [../common/matrices.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/load-matrix/generated.yaml, random: 6}
cases:
  - include: ../../testdata/load-matrix/samples.yaml
  - include: ../../testdata/load-matrix/generated.yaml
