- name: "no moves"
  hidden: false
  args: [["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWX "], ""]
  returns: ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWX "]
- name: "one move"
  hidden: false
  args: [["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWX "], "X"]
  returns: ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVW X"]
- name: "there and back"
  hidden: false
  args: [["ABCDE", "FGHIJ", "KL MN", "OPQRS", "TUVWX"], "HH"]
  returns: ["ABCDE", "FGHIJ", "KL MN", "OPQRS", "TUVWX"]
- name: "a tile moves up"
  hidden: true
  args: [["ABCDE", "FG HI", "JKLMN", "OPQRS", "TUVWX"], "L"]
  returns: ["ABCDE", "FGLHI", "JK MN", "OPQRS", "TUVWX"]
- name: "a tile moves down"
  hidden: true
  args: [["ABCDE", "FGHIJ", "KLMNO", "PQ RS", "TUVWX"], "M"]
  returns: ["ABCDE", "FGHIJ", "KL NO", "PQMRS", "TUVWX"]
- name: "a tile moves left"
  hidden: true
  args: [["ABCDE", "FGHIJ", "K LMN", "OPQRS", "TUVWX"], "L"]
  returns: ["ABCDE", "FGHIJ", "KL MN", "OPQRS", "TUVWX"]
- name: "a tile moves right"
  hidden: true
  args: [["ABCDE", "FGHIJ", "KLM N", "OPQRS", "TUVWX"], "M"]
  returns: ["ABCDE", "FGHIJ", "KL MN", "OPQRS", "TUVWX"]
- name: "no moves on a mixed board"
  hidden: true
  args: [[" DURG", "LKPTB", "AVJSC", "MQFXW", "EHNOI"], ""]
  returns: [" DURG", "LKPTB", "AVJSC", "MQFXW", "EHNOI"]
- name: "the gap ends in the first cell"
  hidden: true
  args: [["ABCDE", "F GHI", "JKLMN", "OPQRS", "TUVWX"], "BA"]
  returns: [" ACDE", "FBGHI", "JKLMN", "OPQRS", "TUVWX"]
- name: "the gap starts in the first cell"
  hidden: true
  args: [[" ABCD", "EFGHI", "JKLMN", "OPQRS", "TUVWX"], "EFK"]
  returns: ["EABCD", "FKGHI", "J LMN", "OPQRS", "TUVWX"]
- name: "along every border"
  hidden: true
  args: [["ABCDE", "FGHIJ", "KLMNO", "PQRST", "UVWX "], "TOJEDCBAFKPUVWXT"]
  returns: ["FABCD", "KGHIE", "PLMNJ", "UQRSO", "VWXT "]
- name: "along every border the other way"
  hidden: true
  args: [["XWVU ", "TSRQP", "ONMLK", "JIHGF", "EDCBA"], "PKFABCDEJOTXWVUP"]
  returns: ["WVUP ", "XSRQK", "TNMLF", "OIHGA", "JEDCB"]
- name: "round and round"
  hidden: true
  args: [["ABCDE", "F GHI", "JKLMN", "OPQRS", "TUVWX"], "GLKGLKGLKGLKGLKG"]
  returns: ["ABCDE", "F LHI", "JGKMN", "OPQRS", "TUVWX"]
- name: "one tile again and again"
  hidden: true
  args: [["ABCDE", "FGHIJ", "KLMNO", "PQRST", " UVWX"], "UUUUU"]
  returns: ["ABCDE", "FGHIJ", "KLMNO", "PQRST", "U VWX"]
- name: "through every cell"
  hidden: true
  args: [[" FKAG", "MOHEI", "PLBWS", "TDXVC", "NRUQJ"], "FKAGIEHOMPLBWSCVXDTNRUQJ"]
  returns: ["FKAGI", "PMOHE", "LBWSC", "NTDXV", "RUQJ "]
- name: "most moves"
  hidden: true
  args: [[" TPGN", "VUKMA", "ESIDO", "RQFJL", "WHCBX"], "TPGNAOLXBCHWREVTPUTPUGNAOLXBCHWREVPUGTUGTNAOLXBCHWREVPGTNUTNUAOLXBCHWREVPGNUATUATOLXBCHWREVPGNATOUTOULXBCHWREVPGNAOULTULTXBCHWREVPGNAOLTXUTXUBCHWREVPGNAOLXUBTUBTCHWREVPGNAOLXBTCUTCUHWREVPGNAOLXBCUHTUH"]
  returns: [" TWRE", "HUKMV", "CSIDP", "BQFJG", "XLOAN"]
- name: "random 1"
  hidden: true
  args: [["PTC A", "UKRBL", "QGXVD", "EMWIH", "NFJOS"], "BVI"]
  returns: ["PTCBA", "UKRVL", "QGXID", "EMW H", "NFJOS"]
- name: "random 2"
  hidden: true
  args: [["CURPH", "NMLDJ", "ITXWK", "GEABQ", "OSV F"], ""]
  returns: ["CURPH", "NMLDJ", "ITXWK", "GEABQ", "OSV F"]
- name: "random 3"
  hidden: true
  args: [["BAUHG", " XMTL", "PEQVK", "ROCSJ", "FDWIN"], ""]
  returns: ["BAUHG", " XMTL", "PEQVK", "ROCSJ", "FDWIN"]
- name: "random 4"
  hidden: true
  args: [["MGDCH", " WTSR", "EJPQV", "UALNK", "BIFXO"], "EJPLLTDC"]
  returns: ["MGC H", "EWDSR", "JPTQV", "UALNK", "BIFXO"]
- name: "random 5"
  hidden: true
  args: [["NOAFH", "WSDTE", "PCBVJ", " IXUK", "RMQGL"], "PWSCCSNOSD"]
  returns: ["OSAFH", "ND TE", "WCBVJ", "PIXUK", "RMQGL"]
- name: "random 6"
  hidden: true
  args: [["QENTG", "UPVHB", "SRJCD", "MIXL ", "FOKWA"], "AWLLLLLXKO"]
  returns: ["QENTG", "UPVHB", "SRJCD", "MIKXA", "F OLW"]
