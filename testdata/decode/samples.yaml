- name: sample
  args: ["HAHA", [["E", "AB"], ["F", "CD"], ["G", "EF"], ["H", "GG"]]]
  returns: "ABCDABCDAABCDABCDA"
