title: Determinant
function:
  name: determinant
  params:
    m: list<list<int>>
  returns: real
tolerance: 1e-6
limits: {time: 2s}
reference: ../../reference/determinant
generator:
  file: generator.py
  with: [elimination.py, ../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [elimination.py, ../common/matrices.py]
generate: {output: ../../testdata/determinant/generated.yaml, random: 6}
cases:
  - include: ../../testdata/determinant/samples.yaml
  - include: ../../testdata/determinant/generated.yaml
