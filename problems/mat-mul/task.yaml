title: Product of two matrices
hand_in: mat_mul
function:
  name: matMul
  params:
    a: list<list<int>>
    b: list<list<int>>
  returns: list<list<int>>
limits: {time: 2s}
reference: ../../reference/mat-mul
generator:
  file: generator.py
  with: [../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/mat-mul/generated.yaml, random: 6}
cases:
  - include: ../../testdata/mat-mul/samples.yaml
  - include: ../../testdata/mat-mul/generated.yaml
