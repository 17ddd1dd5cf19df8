function:
  name: f
  params:
    m: list<tuple<int, optional<char>>>
    p: picture
  returns: optional<list<real>>
unordered: true
generate: {random: 3, ranges: {m: {values: -5..5, length: 0..3}}}
cases:
  - args: [[[1, "a"], [2, null]], [".#"]]
    returns: [1.5, 2]
  - {args: {m: [], p: "#"}, returns: null}
