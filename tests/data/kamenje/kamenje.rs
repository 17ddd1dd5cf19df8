use std::io::Read;

fn main() {
    let mut text = String::new();
    std::io::stdin().read_to_string(&mut text).unwrap();
    let words: Vec<&str> = text.split_whitespace().collect();
    let height: usize = words[0].parse().unwrap();
    // A wall on each side saves the checks of the borders.
    let mut board: Vec<Vec<u8>> =
        words[2..2 + height].iter().map(|row| format!("#{}#", row).into_bytes()).collect();
    for word in &words[3 + height..] {
        let (mut row, mut column) = (0, word.parse::<usize>().unwrap());
        while row + 1 < height && board[row + 1][column] != b'#' {
            if board[row + 1][column] == b'o' {
                let is_free = |&side: &usize| board[row][side] == b'.' && board[row + 1][side] == b'.';
                match [column + 1, column - 1].into_iter().find(is_free) {
                    Some(side) => column = side,
                    None => break,
                }
            }
            row += 1;
        }
        board[row][column] = b'o';
    }
    for row in &board {
        println!("{}", String::from_utf8_lossy(&row[1..row.len() - 1]));
    }
}
