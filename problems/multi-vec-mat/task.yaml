title: A matrix times a vector
hand_in: multi_vec_mat
function:
  name: multiVecMat
  params:
    v: list<int>
    m: list<list<int>>
  returns: optional<list<int>>
limits: {time: 2s}
reference: ../../reference/multi-vec-mat
generator:
  file: generator.py
  with: [../common/matrices.py, ../common/named_calls.py]
validator:
  file: validator.py
  with: [../common/matrices.py]
generate: {output: ../../testdata/multi-vec-mat/generated.yaml, random: 6}
cases:
  - include: ../../testdata/multi-vec-mat/samples.yaml
  - include: ../../testdata/multi-vec-mat/generated.yaml
