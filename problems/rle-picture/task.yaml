title: A run-length encoded picture
hand_in: rle_picture
limits: {time: 2s}
reference: ../../reference/rle-picture
generate: {output: ../../testdata/rle-picture/generated.yaml, random: 6}
cases:
  - include: ../../testdata/rle-picture/samples.yaml
  - include: ../../testdata/rle-picture/generated.yaml
