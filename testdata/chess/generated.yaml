- name: "empty board"
  hidden: false
  args: [[], []]
  returns: ["8........", "7........", "6........", "5........", "4........", "3........", "2........", "1........", " abcdefgh"]
- name: "two kings"
  hidden: false
  args: [["Kg1"], ["Kb6"]]
  returns: ["8........", "7........", "6.k......", "5........", "4........", "3........", "2........", "1......K.", " abcdefgh"]
- name: "opening position"
  hidden: false
  args: [["Ra1", "Nb1", "Bc1", "Qd1", "Ke1", "Bf1", "Ng1", "Rh1", "Pa2", "Pb2", "Pc2", "Pd2", "Pe2", "Pf2", "Pg2", "Ph2"], ["Ra8", "Nb8", "Bc8", "Qd8", "Ke8", "Bf8", "Ng8", "Rh8", "Pa7", "Pb7", "Pc7", "Pd7", "Pe7", "Pf7", "Pg7", "Ph7"]]
  returns: ["8rnbqkbnr", "7pppppppp", "6........", "5........", "4........", "3........", "2PPPPPPPP", "1RNBQKBNR", " abcdefgh"]
- name: "only White"
  hidden: true
  args: [["Qd4", "Nf3"], []]
  returns: ["8........", "7........", "6........", "5........", "4...Q....", "3.....N..", "2........", "1........", " abcdefgh"]
- name: "only Black"
  hidden: true
  args: [[], ["Qd5", "Nf6"]]
  returns: ["8........", "7........", "6.....n..", "5...q....", "4........", "3........", "2........", "1........", " abcdefgh"]
- name: "white corners"
  hidden: true
  args: [["Ka1", "Qa8", "Rh1", "Bh8"], ["Kd4"]]
  returns: ["8Q......B", "7........", "6........", "5........", "4...k....", "3........", "2........", "1K......R", " abcdefgh"]
- name: "black corners"
  hidden: true
  args: [["Ke5"], ["Ka1", "Qa8", "Rh1", "Bh8"]]
  returns: ["8q......b", "7........", "6........", "5....K...", "4........", "3........", "2........", "1k......r", " abcdefgh"]
- name: "every white piece"
  hidden: true
  args: [["Ka4", "Qb4", "Rc4", "Bd4", "Ne4", "Pf4"], ["Kh7"]]
  returns: ["8........", "7.......k", "6........", "5........", "4KQRBNP..", "3........", "2........", "1........", " abcdefgh"]
- name: "every black piece"
  hidden: true
  args: [["Kh2"], ["Ka5", "Qb5", "Rc5", "Bd5", "Ne5", "Pf5"]]
  returns: ["8........", "7........", "6........", "5kqrbnp..", "4........", "3........", "2.......K", "1........", " abcdefgh"]
- name: "a letter that is also a file"
  hidden: true
  args: [["Bb2", "Bc4"], ["Bb7", "Bg5", "Pb5"]]
  returns: ["8........", "7.b......", "6........", "5.p....b.", "4..B.....", "3........", "2.B......", "1........", " abcdefgh"]
- name: "a shared rank"
  hidden: true
  args: [["Pa4", "Pc4", "Ph4"], ["Pg4", "Pb4", "Pd4"]]
  returns: ["8........", "7........", "6........", "5........", "4PpPp..pP", "3........", "2........", "1........", " abcdefgh"]
- name: "a shared file"
  hidden: true
  args: [["Re1", "Pe4", "Ke7"], ["Qe8", "Pe5", "Ne2"]]
  returns: ["8....q...", "7....K...", "6........", "5....p...", "4....P...", "3........", "2....n...", "1....R...", " abcdefgh"]
- name: "sides exchanged"
  hidden: true
  args: [["Ra8", "Nb8", "Bc8", "Qd8", "Ke8", "Bf8", "Ng8", "Rh8"], ["Ra1", "Nb1", "Bc1", "Qd1", "Ke1", "Bf1", "Ng1", "Rh1"]]
  returns: ["8RNBQKBNR", "7........", "6........", "5........", "4........", "3........", "2........", "1rnbqkbnr", " abcdefgh"]
- name: "in falling order"
  hidden: true
  args: [["Nh3", "Pg3", "Kf3", "Qe3", "Rd3", "Bc3", "Nb3", "Pa3"], ["Ph6", "Ng6", "Bf6", "Re6", "Qd6", "Kc6", "Pb6", "Na6"]]
  returns: ["8........", "7........", "6npkqrbnp", "5........", "4........", "3PNBRQKPN", "2........", "1........", " abcdefgh"]
- name: "several queens"
  hidden: true
  args: [["Qa2", "Qc7", "Qg3"], ["Qh5", "Qf1"]]
  returns: ["8........", "7..Q.....", "6........", "5.......q", "4........", "3......Q.", "2Q.......", "1.....q..", " abcdefgh"]
- name: "random 1"
  hidden: true
  args: [["Ba3", "Qf4", "Rc7"], ["Pf7", "Qh6", "Pd4"]]
  returns: ["8........", "7..R..p..", "6.......q", "5........", "4...p.Q..", "3B.......", "2........", "1........", " abcdefgh"]
- name: "random 2"
  hidden: true
  args: [["Pf1", "Nh6", "Be3"], ["Rc2", "Qc4"]]
  returns: ["8........", "7........", "6.......N", "5........", "4..q.....", "3....B...", "2..r.....", "1.....P..", " abcdefgh"]
- name: "random 3"
  hidden: true
  args: [["Qg5", "Re1"], ["Nb3", "Kh8", "Qf7"]]
  returns: ["8.......k", "7.....q..", "6........", "5......Q.", "4........", "3.n......", "2........", "1....R...", " abcdefgh"]
- name: "random 5"
  hidden: true
  args: [["Be8", "Bc8", "Pe4"], ["Ng1", "Qh2", "Re5"]]
  returns: ["8..B.B...", "7........", "6........", "5....r...", "4....P...", "3........", "2.......q", "1......n.", " abcdefgh"]
- name: "random 6"
  hidden: true
  args: [["Qa3", "Pc6", "Qb7", "Qa7"], ["Bb4", "Rd6", "Kc5", "Bh2"]]
  returns: ["8........", "7QQ......", "6..Pr....", "5..k.....", "4.b......", "3Q.......", "2.......b", "1........", " abcdefgh"]
