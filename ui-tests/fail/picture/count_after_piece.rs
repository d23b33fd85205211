use sashite::sfen;

fn main() {
    let _ = sfen!(
        "
            9  8  7  6  5  4  3  2  1
        a   .  .  .  .  k  .  .  .  .
        b   .  .  .  .  .  .  .  .  .
        c   .  .  .  .  .  .  .  .  .
        d   .  .  .  .  .  .  .  .  .
        e   .  .  .  .  .  .  .  .  .
        f   .  .  .  .  .  .  .  .  .
        g   .  .  .  .  .  .  .  .  .
        h   .  .  .  .  .  .  .  .  .
        i   .  .  .  .  .  .  .  .  .
        first hand: P2",
        diagram
    );
}
