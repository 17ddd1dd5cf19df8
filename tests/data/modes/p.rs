fn depth(n: i64) -> i64 {
    let local = [n; 12];
    if n == 0 { 0 } else { depth(n - 1) % 7 + unsafe { std::ptr::read_volatile(&local)[3] } }
}

fn keep(bytes: Vec<u8>) {
    unsafe { std::ptr::read_volatile(&bytes.leak().as_ptr()) };
}

fn main() {
    let mut mode = String::new();
    std::io::stdin().read_line(&mut mode).unwrap();
    match mode.trim() {
        "wrong" => print!("no"),
        "loop" => loop {},
        "crash" => print!("{}", mode.as_bytes()[99]), // HERE
        "hoard" => (0..160).for_each(|_| keep(vec![1; 1 << 20])),
        "huge" => keep(vec![1; 1 << 50]),
        "deep" => eprint!("{}", depth(200000)),
        "endless" => eprint!("{}", depth(-1)),
        "fits" => keep(vec![1; 60 << 20]),
        _ => {}
    }
    println!("č");
}
