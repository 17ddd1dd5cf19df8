# Written by `judge generate`. Change the generator or the reference and run it again.
- name: words of two letters
  args:
    - - "GO"
      - "O "
  returns: [["GO"], ["GO"]]
- name: a repeated word
  args: [["HA HA"]]
  returns: [["HA", "HA"], []]
- name: wider than tall
  args:
    - - "CAT S"
      - "O ODD"
  returns: [["CAT", "ODD"], ["CO", "TO", "SD"]]
- name: one letter
  hidden: true
  args: [["A"]]
  returns: [[], []]
- name: one space
  hidden: true
  args: [[" "]]
  returns: [[], []]
- name: only spaces
  hidden: true
  args:
    - - "   "
      - "   "
  returns: [[], []]
- name: single letters
  hidden: true
  args:
    - - "A B"
      - " C "
      - "D E"
  returns: [[], []]
- name: one row
  hidden: true
  args: [[" ONE  A TWO"]]
  returns: [["ONE", "TWO"], []]
- name: one column
  hidden: true
  args:
    - - "U"
      - "P"
      - " "
      - "I"
      - " "
      - "D"
      - "O"
      - "W"
      - "N"
      - " "
  returns: [[], ["UP", "DOWN"]]
- name: no spaces
  hidden: true
  args:
    - - "ABC"
      - "DEF"
      - "GHI"
  returns: [["ABC", "DEF", "GHI"], ["ADG", "BEH", "CFI"]]
- name: taller than wide
  hidden: true
  args:
    - - "AB"
      - "C "
      - " D"
      - "EF"
      - "GH"
  returns: [["AB", "EF", "GH"], ["AC", "EG", "DFH"]]
- name: the order of words down
  hidden: true
  args:
    - - "  X"
      - "  Y"
      - "A  "
      - "B Z"
      - "  W"
  returns: [[], ["AB", "XY", "ZW"]]
- name: words do not wrap
  hidden: true
  args:
    - - "  AB"
      - "CD  "
      - "E  F"
      - "G  H"
  returns: [["AB", "CD"], ["CEG", "FH"]]
- name: equal rows
  hidden: true
  args:
    - - "NO ON"
      - "NO ON"
  returns: [["NO", "ON", "NO", "ON"], ["NN", "OO", "OO", "NN"]]
- name: an empty row and column
  hidden: true
  args:
    - - "AB CD"
      - "     "
      - "EF GH"
      - "IJ KL"
  returns: [["AB", "CD", "EF", "GH", "IJ", "KL"], ["EI", "FJ", "GK", "HL"]]
- name: longest word
  hidden: true
  args: [["GHIJKLMNOPQRSTUVWXYZ"]]
  returns: [["GHIJKLMNOPQRSTUVWXYZ"], []]
- name: largest
  hidden: true
  args:
    - - "E  IRPW DA P APZI  B"
      - "AS NHOBHPRIIHQKA TWG"
      - "  ELZY O XKU  RUBI O"
      - "GTYXNPR SNRBBY UNFR "
      - " S IR UQJT A   Z STO"
      - "B TGRQMMSVVQAIGU    "
      - "I XCAA IDVMCFSFJYPLQ"
      - "ANOGD RHV AAFZFYXTH "
      - " SHWNULWCK  K K  OIA"
      - " B  TG  YRNMHXPGDXKR"
      - "L  AHL  LHX  M YQ IZ"
      - "CF H V MLK V  ETDBC "
      - "  LV NTHCJ T QJ  AXD"
      - "E BI OEFI D N  KIQDW"
      - "BA KUPKC   DHV TYXJS"
      - "KICJ PWW NKLL  KLTUU"
      - "IAICTCCWK R FR C G  "
      - " LDS K E BL     YGPF"
      - "ZXIC  TS PNLJAWOTCME"
      - "EJ NOVIASRWPYZIRQHOT"
  returns: [["IRPW", "DA", "APZI", "AS", "NHOBHPRIIHQKA", "TWG", "ELZY", "XKU", "RUBI", "GTYXNPR", "SNRBBY", "UNFR", "IR", "UQJT", "STO", "TGRQMMSVVQAIGU", "XCAA", "IDVMCFSFJYPLQ", "ANOGD", "RHV", "AAFZFYXTH", "SHWNULWCK", "OIA", "TG", "YRNMHXPGDXKR", "AHL", "LHX", "YQ", "IZ", "CF", "MLK", "ETDBC", "LV", "NTHCJ", "QJ", "AXD", "BI", "OEFI", "KIQDW", "BA", "KUPKC", "DHV", "TYXJS", "KICJ", "PWW", "NKLL", "KLTUU", "IAICTCCWK", "FR", "LDS", "BL", "YGPF", "ZXIC", "TS", "PNLJAWOTCME", "EJ", "NOVIASRWPYZIRQHOT"], ["EA", "BIA", "LC", "EBKI", "ZE", "TS", "NSB", "AIALXJ", "EY", "TXOH", "LB", "CIDI", "INLXIGCGW", "AHVIKJCSCN", "RHZNRRADNTH", "POYP", "QA", "UGLVNOPPCK", "WB", "RUM", "RL", "TEKWC", "TI", "HO", "QMIHW", "MHFCWWESA", "DP", "SJSDVCYLLCI", "ARXNTVV", "KRHKJ", "BPR", "IKR", "VMA", "NX", "KRLNW", "PIUBAQCA", "VT", "DL", "LP", "AFFKH", "NHLF", "JY", "AQ", "ISZ", "XM", "AZ", "PKR", "GFFKP", "EJ", "WI", "ZAUUZUJY", "GYT", "KTKC", "OR", "BN", "YX", "DQD", "IYL", "YTQ", "TIFS", "PTOX", "BAQXTGGCH", "RT", "LHIKICXDJU", "PMO", "BGO", "ARZ", "DWSU", "FET"]]
- name: random 1
  hidden: true
  args:
    - - "DD"
      - " A"
  returns: [["DD"], ["DA"]]
- name: random 2
  hidden: true
  args:
    - - "AA"
      - "AA"
  returns: [["AA", "AA"], ["AA", "AA"]]
- name: random 3
  hidden: true
  args:
    - - "AAAA"
      - "AAAA"
  returns: [["AAAA", "AAAA"], ["AA", "AA", "AA", "AA"]]
- name: random 4
  hidden: true
  args:
    - - " "
      - " "
      - " "
      - " "
      - " "
      - " "
      - " "
      - " "
  returns: [[], []]
- name: random 5
  hidden: true
  args:
    - - "AA"
      - "AA"
      - "AA"
      - "AA"
      - "AE"
      - "AA"
      - "AA"
      - "AA"
      - "AA"
      - "AA"
      - "AA"
  returns: [["AA", "AA", "AA", "AA", "AE", "AA", "AA", "AA", "AA", "AA", "AA"], ["AAAAAAAAAAA", "AAAAEAAAAAA"]]
- name: random 6
  hidden: true
  args:
    - - " AA DAA CAADAE A ACB"
      - "CA  AEABA  B  AA ADA"
      - "CCA BAAAADAE    A  A"
      - "  ECB EABEAC  AEAACA"
      - "ADBEEBAE    CE DBA D"
      - "BAED  AAECA ABBEA AA"
      - "A  AA  EAAAA ED CA  "
      - "BEDEEAA D AAD EAAABA"
      - "BAACC A AADAB AAABAB"
      - "DCAA AA CEABAAADAACA"
      - "EAC DED A A   A  ADE"
      - "CAB AAAB AE AADA AAE"
      - "C D  A  EA CDB ABAB "
  returns: [["AA", "DAA", "CAADAE", "ACB", "CA", "AEABA", "AA", "ADA", "CCA", "BAAAADAE", "ECB", "EABEAC", "AEAACA", "ADBEEBAE", "CE", "DBA", "BAED", "AAECA", "ABBEA", "AA", "AA", "EAAAA", "ED", "CA", "BEDEEAA", "AAD", "EAAABA", "BAACC", "AADAB", "AAABAB", "DCAA", "AA", "CEABAAADAACA", "EAC", "DED", "ADE", "CAB", "AAAB", "AE", "AADA", "AAE", "EA", "CDB", "ABAB"], ["CC", "ABABBDECC", "AAC", "DA", "EACAA", "AEBE", "DAACBD", "CEDAECA", "DABBE", "AEC", "DA", "AEA", "AEAA", "AAAEAA", "AAADA", "BAAEAE", "CAAB", "EADACA", "DE", "CA", "AE", "AA", "AA", "AAADAAE", "DBEC", "AAAB", "CA", "DBA", "AD", "EBE", "AB", "BDEAAAD", "AA", "EDE", "AAD", "AA", "AABACAAA", "AA", "AA", "AABAAAA", "CD", "BACDAB", "BAAADA", "ABAEE"]]
