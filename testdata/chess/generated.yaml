# Written by `judge generate`. Change the generator or the reference and run it again.
- name: empty board
  args: [[], []]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5........"
    - "4........"
    - "3........"
    - "2........"
    - "1........"
    - " abcdefgh"
- name: two kings
  args: [["Kg1"], ["Kb6"]]
  returns:
    - "8........"
    - "7........"
    - "6.k......"
    - "5........"
    - "4........"
    - "3........"
    - "2........"
    - "1......K."
    - " abcdefgh"
- name: opening position
  args:
    - ["Ra1", "Nb1", "Bc1", "Qd1", "Ke1", "Bf1", "Ng1", "Rh1", "Pa2", "Pb2", "Pc2", "Pd2", "Pe2", "Pf2", "Pg2", "Ph2"]
    - ["Ra8", "Nb8", "Bc8", "Qd8", "Ke8", "Bf8", "Ng8", "Rh8", "Pa7", "Pb7", "Pc7", "Pd7", "Pe7", "Pf7", "Pg7", "Ph7"]
  returns:
    - "8rnbqkbnr"
    - "7pppppppp"
    - "6........"
    - "5........"
    - "4........"
    - "3........"
    - "2PPPPPPPP"
    - "1RNBQKBNR"
    - " abcdefgh"
- name: only White
  hidden: true
  args: [["Qd4", "Nf3"], []]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5........"
    - "4...Q...."
    - "3.....N.."
    - "2........"
    - "1........"
    - " abcdefgh"
- name: only Black
  hidden: true
  args: [[], ["Qd5", "Nf6"]]
  returns:
    - "8........"
    - "7........"
    - "6.....n.."
    - "5...q...."
    - "4........"
    - "3........"
    - "2........"
    - "1........"
    - " abcdefgh"
- name: white corners
  hidden: true
  args: [["Ka1", "Qa8", "Rh1", "Bh8"], ["Kd4"]]
  returns:
    - "8Q......B"
    - "7........"
    - "6........"
    - "5........"
    - "4...k...."
    - "3........"
    - "2........"
    - "1K......R"
    - " abcdefgh"
- name: black corners
  hidden: true
  args: [["Ke5"], ["Ka1", "Qa8", "Rh1", "Bh8"]]
  returns:
    - "8q......b"
    - "7........"
    - "6........"
    - "5....K..."
    - "4........"
    - "3........"
    - "2........"
    - "1k......r"
    - " abcdefgh"
- name: every white piece
  hidden: true
  args: [["Ka4", "Qb4", "Rc4", "Bd4", "Ne4", "Pf4"], ["Kh7"]]
  returns:
    - "8........"
    - "7.......k"
    - "6........"
    - "5........"
    - "4KQRBNP.."
    - "3........"
    - "2........"
    - "1........"
    - " abcdefgh"
- name: every black piece
  hidden: true
  args: [["Kh2"], ["Ka5", "Qb5", "Rc5", "Bd5", "Ne5", "Pf5"]]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5kqrbnp.."
    - "4........"
    - "3........"
    - "2.......K"
    - "1........"
    - " abcdefgh"
- name: a letter that is also a file
  hidden: true
  args: [["Bb2", "Bc4"], ["Bb7", "Bg5", "Pb5"]]
  returns:
    - "8........"
    - "7.b......"
    - "6........"
    - "5.p....b."
    - "4..B....."
    - "3........"
    - "2.B......"
    - "1........"
    - " abcdefgh"
- name: a shared rank
  hidden: true
  args: [["Pa4", "Pc4", "Ph4"], ["Pg4", "Pb4", "Pd4"]]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5........"
    - "4PpPp..pP"
    - "3........"
    - "2........"
    - "1........"
    - " abcdefgh"
- name: a shared file
  hidden: true
  args: [["Re1", "Pe4", "Ke7"], ["Qe8", "Pe5", "Ne2"]]
  returns:
    - "8....q..."
    - "7....K..."
    - "6........"
    - "5....p..."
    - "4....P..."
    - "3........"
    - "2....n..."
    - "1....R..."
    - " abcdefgh"
- name: sides exchanged
  hidden: true
  args:
    - ["Ra8", "Nb8", "Bc8", "Qd8", "Ke8", "Bf8", "Ng8", "Rh8"]
    - ["Ra1", "Nb1", "Bc1", "Qd1", "Ke1", "Bf1", "Ng1", "Rh1"]
  returns:
    - "8RNBQKBNR"
    - "7........"
    - "6........"
    - "5........"
    - "4........"
    - "3........"
    - "2........"
    - "1rnbqkbnr"
    - " abcdefgh"
- name: in falling order
  hidden: true
  args:
    - ["Nh3", "Pg3", "Kf3", "Qe3", "Rd3", "Bc3", "Nb3", "Pa3"]
    - ["Ph6", "Ng6", "Bf6", "Re6", "Qd6", "Kc6", "Pb6", "Na6"]
  returns:
    - "8........"
    - "7........"
    - "6npkqrbnp"
    - "5........"
    - "4........"
    - "3PNBRQKPN"
    - "2........"
    - "1........"
    - " abcdefgh"
- name: several queens
  hidden: true
  args: [["Qa2", "Qc7", "Qg3"], ["Qh5", "Qf1"]]
  returns:
    - "8........"
    - "7..Q....."
    - "6........"
    - "5.......q"
    - "4........"
    - "3......Q."
    - "2Q......."
    - "1.....q.."
    - " abcdefgh"
- name: random 1
  hidden: true
  args: [["Rg4"], ["Nb4", "Ng3", "Qf4"]]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5........"
    - "4.n...qR."
    - "3......n."
    - "2........"
    - "1........"
    - " abcdefgh"
- name: random 2
  hidden: true
  args: [["Be3"], ["Pb3", "Qd1", "Pc1"]]
  returns:
    - "8........"
    - "7........"
    - "6........"
    - "5........"
    - "4........"
    - "3.p..B..."
    - "2........"
    - "1..pq...."
    - " abcdefgh"
- name: random 3
  hidden: true
  args: [["Ra7"], ["Pb6", "Kd5", "Re3", "Pd1"]]
  returns:
    - "8........"
    - "7R......."
    - "6.p......"
    - "5...k...."
    - "4........"
    - "3....r..."
    - "2........"
    - "1...p...."
    - " abcdefgh"
- name: random 4
  hidden: true
  args: [["Qh1", "Pg8", "Rd3", "Bb7", "Pb3", "Nd4"], ["Rc3", "Rc6"]]
  returns:
    - "8......P."
    - "7.B......"
    - "6..r....."
    - "5........"
    - "4...N...."
    - "3.PrR...."
    - "2........"
    - "1.......Q"
    - " abcdefgh"
- name: random 5
  hidden: true
  args: [["Qh1", "Ra3", "Pa4", "Bg4", "Rf7", "Nd8", "Rc4", "Qf3"], ["Qf6", "Qc5"]]
  returns:
    - "8...N...."
    - "7.....R.."
    - "6.....q.."
    - "5..q....."
    - "4P.R...B."
    - "3R....Q.."
    - "2........"
    - "1.......Q"
    - " abcdefgh"
- name: random 6
  hidden: true
  args:
    - ["Pb7", "Ph2", "Ph6", "Bg4", "Qb4", "Ph1", "Ba1", "Pb6", "Qg7", "Bf4"]
    - ["Kc5", "Bc1", "Qf8", "Bg2", "Qc4"]
  returns:
    - "8.....q.."
    - "7.P....Q."
    - "6.P.....P"
    - "5..k....."
    - "4.Qq..BB."
    - "3........"
    - "2......bP"
    - "1B.b....P"
    - " abcdefgh"
